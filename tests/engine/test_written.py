"""In a lesson with two written questions, each answer stays with its own."""

from dataclasses import replace
from itertools import product

import pytest

from autograder.course.lesson import Cell, load_lesson
from autograder.intake.written import read_written

WHY = "Because otherwise the units would decide which value looks large."
WHEN = "When one shop is open on many more days than another."


@pytest.fixture(scope="module")
def lesson(new_science):
    return load_lesson(new_science().root / "release" / "samples")


def typed(cells, id, how, text):
    place = [cell.id for cell in cells].index(id)
    if how == "in its cell":
        cells[place] = cells[place]._replace(source=text)
    elif how == "in the question":
        cells[place - 1] = cells[place - 1]._replace(source=f"{cells[place - 1].source}\n\n{text}")
    elif how == "in a new cell":
        cells.insert(place + 1, Cell(f"new-{id}", "markdown", text))
    return "" if how == "nowhere" else text


WAYS = ["in its cell", "in the question", "in a new cell", "nowhere"]
LOST = [{}, {"id": ""}, {"id": "", "grade_id": ""}]


@pytest.mark.parametrize("lost", LOST, ids=str)
@pytest.mark.parametrize(("first", "second"), list(product(WAYS, WAYS)))
@pytest.mark.slow
def test_wherever_each_is_typed(lesson, first, second, lost):
    cells = list(lesson.cells["en"])
    expected = {"why": typed(cells, "why", first, WHY), "when": typed(cells, "when", second, WHEN)}
    assert read_written([cell._replace(**lost) for cell in cells], lesson).answers == expected


def test_a_copy_of_one_answers_cell_under_the_other_question(lesson):
    cells = list(lesson.cells["en"])
    typed(cells, "why", "in its cell", WHY)
    cells[-1] = Cell("pasted", "markdown", WHEN, grade_id="why")
    assert read_written(cells, lesson).answers == {"why": WHY, "when": WHEN}


def test_with_the_questions_deleted_the_cells_marks_decide(lesson):
    cells = [Cell("", "markdown", WHY, "why"), Cell("", "markdown", WHEN, "when")]
    assert read_written(cells, lesson).answers == {"why": WHY, "when": WHEN}


@pytest.mark.parametrize("second", ["Explain.", "Explain. And give an example."])
def test_questions_that_read_alike(lesson, second):
    prompts = {"why-prompt": "Explain.", "when-prompt": second}
    cells = [cell._replace(source=prompts.get(cell.id, cell.source)) for cell in lesson.cells["en"]]
    alike = replace(lesson, cells={"en": cells[:]})
    typed(cells, "when", "in its cell", WHEN)
    stripped = [cell._replace(id="", grade_id="") for cell in cells]
    assert read_written(stripped, alike).answers == {"why": "", "when": WHEN}
