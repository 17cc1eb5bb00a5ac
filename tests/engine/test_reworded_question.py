"""A written answer is shown with the question that its notebook asked."""

import json
import shutil

import pytest

from autograder.course.settings import load_course
from autograder.intake.attempt import File
from autograder.intake.reading import read_work
from tests.toy import REPOSITORY, as_bytes

LESSON = "source/stats/lesson.md"
FIRST, SECOND, THIRD = "When does the mean mislead?", "Name a fault of means.", "Why use a median?"
ANSWER = "One far value drags it away from all the others."


@pytest.fixture
def releases(toy):
    """A filled-in notebook of each of three releases."""
    notebooks = {FIRST: toy.solved(written=ANSWER)}
    for old, new in (FIRST, SECOND), (SECOND, THIRD):
        toy.edit(LESSON, old, new)
        toy.run("build", "stats")
        notebooks[new] = toy.solved(written=ANSWER)
    return notebooks


def test_the_student_and_the_marker_see_the_question_that_was_answered(toy, releases):
    toy.grade({f"s{n}": notebook for n, notebook in enumerate(releases.values())})
    for n, asked in enumerate(releases):
        marking = (toy.root / f"autograded/s{n}/stats/stats.ipynb").read_text("utf-8")
        for page in toy.feedback(f"s{n}"), marking:
            assert [question for question in releases if question in page] == [asked]
            assert ANSWER in page
        assert ("an earlier release" in marking) == (asked != THIRD)


def test_the_question_is_known_whatever_happened_to_its_cell(toy, releases):
    def asked(notebook):
        course, data = load_course(toy.root), as_bytes(notebook)
        files = [File("hw.ipynb", len(data), lambda: data)]
        [copy] = read_work(files, [], course.limits, course.released("stats")).copies
        assert ANSWER in copy.written["written"]
        return copy.aside.asked["written"].en if copy.aside.asked else THIRD

    for question, notebook in releases.items():
        cells = notebook["cells"]
        bare = {"cells": [cell | {"id": "", "metadata": {}} for cell in cells]}
        deleted = notebook | {"cells": [c for c in cells if c["id"] != "written-prompt"]}
        edited = json.loads(json.dumps(notebook).replace(question, f"{question}\\n\\nSay little."))
        assert [asked(each) for each in (bare, deleted, edited)] == [question] * 3
        assert asked(deleted | {"metadata": {"course": {"questions": [7, [[]]]}}}) == THIRD


def test_a_stored_record_is_read_and_kept_by_a_build(toy):
    shutil.copy(REPOSITORY / "tests/stored/format-1/released.digests", toy.root / "source/stats")
    older = json.loads(json.dumps(toy.solved(written=ANSWER)).replace(FIRST, "Why average at all?"))
    toy.run("build", "stats")
    toy.grade({"a": older | {"metadata": {}}})
    assert "Why average at all?" in (page := toy.feedback("a")) and FIRST not in page
