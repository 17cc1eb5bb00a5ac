"""The notebooks of the first release, which students still hold, are graded as today's are."""

import json
from zipfile import ZipFile

import pytest

from autograder.course.lesson import answer_id
from autograder.course.settings import load_course
from autograder.intake.attempt import File
from autograder.intake.reading import read_work
from autograder.simulation import filled_in
from tests.student import references
from tests.toy import REPOSITORY, as_bytes

COURSE = load_course(REPOSITORY)


def stored(lesson, language, answers):
    with ZipFile(REPOSITORY / "tests/stored/format-1/notebooks.zip") as notebooks:
        notebook = json.loads(notebooks.read(f"{lesson}.{language}.ipynb"))
    for cell in notebook["cells"]:
        cell["source"] = answers.get(cell["id"], cell["source"])
    return notebook


def written_in(notebook, lesson):
    data = as_bytes(notebook)
    work = read_work([File("hw.ipynb", len(data), lambda: data)], [], COURSE.limits, lesson)
    return list(work.copies[0].written.values())


@pytest.mark.slow
def test_they_keep_their_scores_and_get_no_note(course, tmp_path):
    expected = {}
    for lesson in COURSE.lessons:
        right = {answer_id(name): code for name, code in references(lesson).items()}
        for language, answers, score in [("he", right, 10), ("en", {}, 0)]:
            path = tmp_path / f"{lesson}.{language}.ipynb"
            path.write_bytes(as_bytes(stored(lesson, language, answers)))
            expected[path] = (lesson, language, score, [], False)
    reports = json.loads(course.run("check", "--json", *expected).stdout)
    keys = ("lesson", "language", "score", "notes", "flagged")
    assert [tuple(report[key] for key in keys) for report in reports] == list(expected.values())


@pytest.mark.parametrize("language", COURSE.languages)
@pytest.mark.parametrize("lesson_id", COURSE.lessons)
def test_an_untouched_written_answer_is_blank(lesson_id, language):
    lesson = COURSE.released(lesson_id)
    for notebook in stored(lesson_id, language, {}), json.loads(filled_in(lesson, language, {})):
        assert written_in(notebook, lesson) == [""]
        for cell in notebook["cells"]:
            cell.update(id="", metadata={})
        assert written_in(notebook, lesson) == [""]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("YOUR ANSWER HERE / כתבו כאן את תשובתכם", "כדאי לבחור ב-Naive Bayes"),
        ("</div>", "</div>\nכדאי לבחור ב-Naive Bayes"),
        ("</div>", "כדאי לבחור ב-Naive Bayes"),
    ],
)
def test_an_answer_is_read_without_the_right_to_left_block(old, new):
    lesson = COURSE.released("01-accuracy")
    untouched = next(cell.source for cell in lesson.cells["he"] if cell.id == "written")
    notebook = filled_in(lesson, "he", {"written": untouched.replace(old, new)})
    assert written_in(notebook, lesson) == ["כדאי לבחור ב-Naive Bayes"]
