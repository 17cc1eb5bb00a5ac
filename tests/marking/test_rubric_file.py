"""rubric.toml, and how it meets the changes that markers make."""

import pytest

from autograder.course.errors import Refusal
from autograder.course.rubric import authored_items, prove_rubric
from autograder.course.settings import load_course
from tests.marking.samples import PATH, RUBRIC, Page, answer, with_items, written
from tests.toy import REPOSITORY


@pytest.mark.parametrize("lesson", load_course(REPOSITORY).lessons)
def test_our_items_reach_full_marks_and_speak_both_languages(lesson):
    course = load_course(REPOSITORY)
    for question in course.released(lesson).questions:
        items = authored_items(course, lesson)[question.name]
        assert sum(item.points for item in items[:4]) == question.points
        assert all(all([*item.ticked, *item.guide]) for item in items)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("points = 1.5", "points = 1,5", "line 3"),
        ("points = 1.5", "points = nan", "must be a number"),
        ("points = 1.5", "points = 3", "the whole question is worth 2"),
        ("points = 1.5", "point = 1.5", "unknown field `point`"),
        ("written.median", "writen.median", "no written question 'writen'"),
        ('ticked.he = "הצעתם את החציון."', "", r"\[written.median\]: ticked.he is missing"),
    ],
)
def test_a_fault_in_the_file_is_named(toy, old, new, message):
    course = load_course(with_items(toy, RUBRIC.replace(old, new)).root)
    with pytest.raises(Refusal, match=f"{PATH}.*{message}"):
        prove_rubric(course, course.released("stats"))


def test_the_file_as_notepad_saves_it(toy):
    course = load_course(with_items(toy).root)
    clean = authored_items(course, "stats")
    (toy.root / PATH).write_text(RUBRIC, "utf-8-sig", newline="\r\n")
    assert authored_items(course, "stats") == clean


def test_the_last_change_to_an_item_stands_wherever_it_was_made(toy):
    answer(with_items(toy), a="One", b="Two")
    page = Page(toy)
    page.mark("a", "outliers", "median")
    page.mark("b", "outliers", score="0.25")
    page.change_item("outliers", points="1")
    page.change_item("own", points="0")
    toy.edit(PATH, "points = 0.5", "points = 0.75")
    assert written(toy) == {"a": "1.75", "b": "0.25"}
    toy.edit(PATH, "points = 1.5", "points = 0.5")
    assert written(toy) == {"a": "1.25", "b": "0.25"}
    assert [*page.items()] == ["outliers", "median", "own"]
    assert "0 graded now" in toy.run("grade", "stats").stdout


def test_an_item_that_leaves_the_file_stays_while_somebody_has_it(toy):
    answer(with_items(toy), a="One")
    Page(toy).mark("a", "median")
    (toy.root / PATH).unlink()
    assert [*Page(toy).items()] == ["median"]
    assert written(toy) == {"a": "0.5"}
