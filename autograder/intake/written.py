"""Finding a written answer, with or without its cell's metadata."""

from itertools import takewhile

from autograder.intake.statements import split
from autograder.model.lesson import PLACEHOLDER, Cell, Lesson, letters, prompt_id


def written_answer(cells: list[Cell], lesson: Lesson, question: str) -> str | None:
    """What stands between the question and our next cell: "" if untouched, None if not found."""
    prompts = {
        letters(cell.source)
        for released in lesson.cells.values()
        for cell in released
        if cell.id == prompt_id(question)
    }
    chosen: dict[int, Cell] = {}
    for position, cell in enumerate(cells):
        is_answer = question in (cell.grade_id, cell.id)
        is_prompt = cell.id == prompt_id(question) or (
            cell.kind != "code" and letters(cell.source) in prompts
        )
        if is_answer and not lesson.is_own(cell):
            chosen[position] = cell
        if (is_answer or is_prompt) and position + 1 not in chosen:
            after = ((i, cells[i]) for i in range(position + 1, len(cells)))
            chosen.update(takewhile(lambda pair: _may_answer(pair[1], lesson, question), after))
    if not chosen:
        return None
    texts = [_without_placeholder(chosen[position].source) for position in sorted(chosen)]
    return "\n\n".join(dict.fromkeys(filter(None, texts)))


def _may_answer(cell: Cell, lesson: Lesson, question: str) -> bool:
    if lesson.is_own(cell) or (cell.id != question and cell.id in lesson.cell_ids):
        return False
    return cell.kind != "code" or not any(piece.functions for piece in split(cell.source))


def _without_placeholder(text: str) -> str:
    for half in PLACEHOLDER.split(" / "):
        text = text.replace(PLACEHOLDER, "").replace(half, "")
    return text.strip() if text.strip("/ \n\t") else ""
