"""`course term` on the toy course, and its setting."""

import pytest

from autograder.course.errors import Refusal
from autograder.course.settings import load_course
from tests.toy import read_csv

LONGEST = "def longest(words):\n    return max(words, key=len)"


def term(toy, *options, exit):
    said = toy.run("term", "-o", "out", *options, exit=[exit]).stdout
    rows = read_csv(toy.root / "out" / "term.csv")
    return [[row[key] for key in ("student_id", "stats", "words", "total")] for row in rows], said


def test_a_term(toy):
    assert "No lesson has been graded yet" in toy.refuses("term", "-o", "out")
    assert not (toy.root / "out").exists() and not (toy.root / "gradebook.db").exists()

    toy.grade({"012345674": toy.solved(written="Outliers move it."), "123456782": toy.solved()})
    rows, said = term(toy, exit=1)
    assert rows == [["012345674", "pending", "", ""], ["123456782", "10", "", "83.33"]]
    assert "no part of the total: `words`" in said
    assert "\n! No total: answers pending in stats: 012345674." in said
    assert [row[3] for row in term(toy, "--autograded-only", exit=0)[0]] == ["100", "100"]

    toy.mark("012345674", "written", 1)
    words = toy.notebook(lesson="words", longest=LONGEST)
    toy.run("grade", "words", toy.hand_in({"12345674": words}, "second"))
    toy.configure('TERM = {"weights": {"words": 3}}')
    rows, _ = term(toy, "--language", "he", exit=0)
    assert rows == [["012345674", "11", "1", "97.92"], ["123456782", "10", "missing", "20.83"]]
    assert read_csv(toy.root / "out" / "moodle-import.csv") == [
        {"ID number": id, "Term total": total} for id, *_, total in rows
    ]
    assert "<b>97.92</b>" in (toy.root / "out" / "term.html").read_text("utf-8")

    toy.hand_in({"123456782/words": words}, "submitted")  # as `nbgrader collect` leaves it
    rows, said = term(toy, exit=1)
    assert rows[1][2:] == ["ungraded", ""] and "course grade words" in said
    toy.run("grade", "words")
    assert term(toy, exit=0)[0][1][2:] == ["1", "95.83"]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("[1, 2]", "TERM must be like"),
        ('{"weight": {}}', "did you mean 'weights'"),
        ('{"weights": {"onee": 1}}', "did you mean 'one'"),
        ('{"weights": {"one": -1}}', "a number from 0 up"),
        ('{"weights": {"one": "20%"}}', "a number from 0 up"),
        ('{"weights": {"one": 0, "two": 0}}', "every lesson the weight 0"),
        ('{"best": 0}', "a whole number from 1 up"),
        ('{"best": 2, "weights": {"one": 0}}', "can be 1 at most"),
        ('{"excused": {123: ["one"]}}', "all in quotes"),
        ('{"excused": {"123": "one"}}', "a list of lessons by student id"),
        ('{"excused": {"one": ["123"]}}', "'123' is not a known lesson"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(tmp_path, setting, message):
    (tmp_path / "course_config.py").write_text(f'LESSONS = ["one", "two"]\nTERM = {setting}')
    with pytest.raises(Refusal, match=message):
        load_course(tmp_path)
