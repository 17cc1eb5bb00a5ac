"""Any cell of any lesson, run too early, names the cell to run; and running that one works."""

import json
import re
from itertools import cycle

import pytest

from autograder.course.settings import load_course
from autograder.simulation import filled_in
from tests.student import references, student_at
from tests.toy import REPOSITORY

pytestmark = pytest.mark.slow

COURSE = load_course(REPOSITORY)
RUN_SETUP = {
    "en": "Run the setup cell, at the top, first.",
    "he": "הריצו קודם את תא ההכנה שבראש המחברת",
}


@pytest.fixture(scope="module")
def student():
    """One kernel for all the lessons, so each also finds the kit of the one before it loaded."""
    with student_at({"cells": []}, REPOSITORY) as student:
        yield student


def begin(student, lesson_id, language, answers):
    lesson = COURSE.released(lesson_id)
    student.open(json.loads(filled_in(lesson, language, answers)))
    student.run(f"import os; os.chdir({str(lesson.folder)!r})\n%reset -f")


@pytest.mark.parametrize(("lesson", "language"), list(zip(COURSE.lessons, cycle(["he", "en"]))))
def test_every_cell_run_first(student, lesson, language):
    begin(student, lesson, language, references(lesson))
    ours = [id for id in student.cells if id != "setup" and not id.endswith("-answer")]
    for id in ours:
        assert [message for _, message, _ in student.run(id).errors] == [RUN_SETUP[language]]
    student.run("setup")
    student.run("after_setup = {*dir(), 'after_setup'}")
    for id in ours:
        if not re.fullmatch(r".*\nfigures\.\w+\(\)", student.cells[id]):  # it needs no more
            student.run("[globals().pop(n) for n in set(dir()) - after_setup if n[0] != '_'];")
            assert "solid #8a8a8a" not in student.run_as_told(id).html


def test_a_cell_that_ran_before_its_function_was_written_is_named(student):
    begin(student, "06-choosing-a-model", "en", {})
    for id in student.cells:
        if "figures." not in student.cells[id]:
            assert not student.run(id).stopped
    for reference in references("06-choosing-a-model").values():
        student.run(reference)
    shown = student.run("interval-5")
    assert (shown.errors, shown.text) == (
        [],
        "This cell uses `thresholds`, from a cell that last ran before your functions were "
        "ready.\nFirst run the cell with the line `thresholds = {}`, in the section "
        "“Choose on validation, report on test”.",
    )
    assert student.run_as_told("paired-interval-4").text.startswith("bayes at 0.5 - forest [")


def test_an_answer_that_reads_a_variable_of_the_lesson_shows_its_bug(student):
    begin(student, "01-accuracy", "en", {})
    student.run("setup")
    student.run("def accuracy(y_true, y_pred):\n    return is_damp")
    assert student.run("accuracy([1], [1])").errors[0][0] == "NameError"
    assert "NameError: name 'is_damp'" in student.run("accuracy").text
