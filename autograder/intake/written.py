"""Finding the written answers, with or without their cells' metadata."""

from collections import Counter

from autograder.course.lesson import PLACEHOLDER, PLACEHOLDERS, Cell, Lesson, letters, prompt_id
from autograder.intake.statements import split

_SENTENCE = 6  # words; fewer is a name or a heading

Prompts = dict[str, list[str]]  # by question, its text in each language


def written_answers(cells: list[Cell], lesson: Lesson) -> dict[str, str | None]:
    """What stands between each question and our next cell: "" if untouched, None if not found.

    One pass gives each cell to at most one question, so no answer is taken for another's.
    """
    ours = [cell for released in lesson.cells.values() for cell in released]
    prompts = {
        q.name: [c.source for c in ours if c.id == prompt_id(q.name)] for q in lesson.questions
    }
    marks = [next((q for q in (c.id, c.grade_id) if q in prompts), "") for c in cells]
    times_marked = Counter(marks)
    found: dict[str, list[str]] = {}
    current, asked, elsewhere = "", set[str](), []
    for cell, mark in zip(cells, marks):
        question, text = _asked_in(cell, prompts, asked), cell.source
        if question and mark in ("", question):
            current, text = question, _added_to(prompts[question], text)
            asked.add(question)
            if not text:
                continue
        elif mark:  # a copied cell keeps its mark, and then only its place tells
            current = current if current and times_marked[mark] > 1 else mark
        elif not _may_answer(cell, lesson):
            current = ""
        if current and not (mark and lesson.is_own(cell)):
            found.setdefault(current, []).append(_without_placeholder(text))
        elif cell.kind != "code" and cell.id not in lesson.cell_ids and not lesson.is_own(cell):
            elsewhere.append(_without_placeholder(text))
    # With the placeholder untouched, any other sentence of the student's may be the answer.
    prose = [text for text in elsewhere if len(text.split()) >= _SENTENCE and "def " not in text]
    return {
        q: "\n\n".join(dict.fromkeys(filter(None, found[q])) or prose) if q in found else None
        for q in prompts
    }


def _asked_in(cell: Cell, prompts: Prompts, asked: set[str]) -> str:
    """The question that a cell asks, if any: by its id, or else by the longest likeness."""
    if by_id := [question for question in prompts if cell.id == prompt_id(question)]:
        return by_id[0]
    alike = [
        (question, len(start))
        for question, texts in prompts.items()
        for start in map(letters, texts)
        if cell.kind != "code" and start and letters(cell.source).startswith(start)
    ]
    return max(alike, key=lambda pair: (pair[1], pair[0] not in asked), default=("", 0))[0]


def _added_to(prompts: list[str], source: str) -> str:
    """The lines that a student typed into the question's own cell."""
    if letters(source) in map(letters, prompts):
        return ""
    ours = {letters(line) for prompt in prompts for line in prompt.splitlines()}
    return "\n".join(line for line in source.splitlines() if letters(line) not in {"", *ours})


def _may_answer(cell: Cell, lesson: Lesson) -> bool:
    if lesson.is_own(cell) or cell.id in lesson.cell_ids:
        return False
    return cell.kind != "code" or not any(each.functions for each in split(cell.source))


def _without_placeholder(text: str) -> str:
    """Also without the right-to-left block that a Hebrew notebook has around it."""
    before, opened, inside = text.partition('<div dir="rtl" lang="he">')
    if opened:
        text = before + "".join(inside.rsplit("</div>", 1))
    for placeholder in (PLACEHOLDER, *PLACEHOLDERS):
        text = text.replace(placeholder, "")
    return text.strip() if text.replace("</div>", "").strip("/ \n\t") else ""
