"""The notebook that formgrader shows: the student's work, our verdicts and the rubric."""

import html
import json
from functools import lru_cache

from autograder.course.cells import Json, code_cell, graded, markdown_cell, notebook
from autograder.course.folder import Course
from autograder.course.lesson import Lesson, Task, answer_id
from autograder.course.rubric import Item, Rubrics
from autograder.gradebook.marking.seen import seen_of
from autograder.gradebook.standing import Standing
from autograder.judge.result import Result, Verdict
from autograder.kit.text import Text, direction
from autograder.pages.render import TEMPLATES, markdown_anyway, render

_RUBRIC = Text(en="Rubric (students never see it)", he="מחוון (לא מוצג לסטודנטים)")
_STYLE = (TEMPLATES / "formgrader.css").read_text("utf-8")


def marking_notebook(course: Course, lesson: Lesson, standing: Standing, rubrics: Rubrics) -> str:
    result = standing.result
    assert result
    language = course.language_for(result.language)
    flags = [concern.why for concern in standing.concerns() if concern.kind == "flagged"]
    notes = "".join(
        f"<li>{_one_block(html.escape(note.en))}</li>"
        for note in dict.fromkeys(result.notes + flags)
    )
    # A save says which answer was on the page, and the grades are fetched apart from it.
    answers = {mark.name: seen_of(standing, mark.name).answer for mark in standing.marks}
    top = f'<ul class="tex2jax_ignore" data-answers="{html.escape(json.dumps(answers))}">'
    cells = [markdown_cell("notes", f"{top}{notes}</ul>\n\n<style>{_STYLE}</style>")]
    for question in lesson.questions:  # first: it is what the marker came for
        cells += _question(
            course, lesson, question, rubrics.get(question.name, []), result, language
        )
    verdicts = {verdict.name: verdict for verdict in result.verdicts}
    for name, points, *_ in lesson.exercises:
        verdict = verdicts.get(name)
        outputs = _outputs(lesson, verdict, language) if verdict else []
        cells.append(graded(code_cell(answer_id(name), verdict.code if verdict else ""), True))
        cells.append(graded(code_cell(name, f"# {name}", outputs), points=points))
    if result.other_code:
        cells.append(code_cell("other-code", f"# The student's other code\n{result.other_code}"))
    return json.dumps(notebook(cells), ensure_ascii=False)


def _question(
    course: Course, lesson: Lesson, question: Task, items: list[Item], result: Result, language: str
) -> list[Json]:
    assert question.prompt
    rubric = _rendered(course.rubric(lesson.id, language), language)
    rubric += _one_block(render("rubric.html", language, items=items))
    earlier = result.aside.asked.get(question.name)
    note = _one_block(render("reworded.html", language)) if earlier else ""
    brief = (
        f'<div dir="{direction(language)}" style="text-align:start">'
        f"{note}{_rendered((earlier or question.prompt).to(language), language)}"
        f"<details open><summary><b>{_RUBRIC.to(language)}</b></summary>{rubric}</details></div>"
    )
    is_last = question is lesson.questions[-1]
    answer = render("formgrader.html", language, result=result, name=question.name, is_last=is_last)
    return [
        markdown_cell(f"{question.name}-rubric", brief),
        graded(
            markdown_cell(question.name, _one_block(answer)), solution=True, points=question.points
        ),
    ]


def _outputs(lesson: Lesson, verdict: Verdict, language: str) -> list[Json]:
    """nbgrader reads a cell's score from its one result, which must be a plain float."""
    markup = render("verdict.html", language, lesson=lesson, verdict=verdict)  # styled inline
    shown = {"output_type": "display_data", "data": {"text/html": markup}, "metadata": {}}
    number = {"output_type": "execute_result", "data": {"text/plain": repr(float(verdict.score))}}
    return [shown, shown | number | {"execution_count": None}]


@lru_cache(maxsize=16)
def _rendered(text: str, language: str) -> str:
    """On one line, so that formgrader's own Markdown pass sees a single block of HTML."""
    page = str(markdown_anyway(text, language)).replace("\n", "&#10;")
    return page.replace("<p>", '<p style="text-align:start">')


def _one_block(markup: str) -> str:
    """HTML in which formgrader's Markdown pass finds nothing to interpret."""
    return markup.strip().replace("\n", "&#10;").replace("$", "&#36;").replace("\\", "&#92;")
