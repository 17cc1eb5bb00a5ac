"""Finding a written answer, with or without its cell's metadata."""

from itertools import takewhile

from autograder.course.lesson import PLACEHOLDER, Cell, Lesson, letters, prompt_id
from autograder.intake.statements import split

_SENTENCE = 6  # words; fewer is a name or a heading


def written_answer(cells: list[Cell], lesson: Lesson, question: str) -> str | None:
    """What stands between the question and our next cell: "" if untouched, None if not found."""
    prompts = [
        cell.source
        for released in lesson.cells.values()
        for cell in released
        if cell.id == prompt_id(question)
    ]
    chosen: dict[int, Cell] = {}
    for position, cell in enumerate(cells):
        is_answer = question in (cell.grade_id, cell.id)
        is_prompt = cell.id == prompt_id(question) or (
            cell.kind != "code" and letters(cell.source).startswith(tuple(map(letters, prompts)))
        )
        if is_prompt and (added := _added_to(prompts, cell.source)):
            chosen[position] = cell._replace(source=added)
        elif is_answer and not lesson.is_own(cell):
            chosen[position] = cell
        if (is_answer or is_prompt) and position + 1 not in chosen:
            after = ((i, cells[i]) for i in range(position + 1, len(cells)))
            chosen.update(takewhile(lambda pair: _may_answer(pair[1], lesson, question), after))
    if not chosen:
        return None
    texts = [_without_placeholder(chosen[position].source) for position in sorted(chosen)]
    return "\n\n".join(dict.fromkeys(filter(None, texts)) or _prose_elsewhere(cells, lesson))


def _prose_elsewhere(cells: list[Cell], lesson: Lesson) -> list[str]:
    """With the placeholder untouched, any sentence of the student's own may be the answer."""
    texts = (cell for cell in cells if cell.kind != "code" and cell.id not in lesson.cell_ids)
    own = (_without_placeholder(cell.source) for cell in texts if not lesson.is_own(cell))
    return [text for text in own if len(text.split()) >= _SENTENCE and "def " not in text]


def _added_to(prompts: list[str], source: str) -> str:
    """The lines that a student typed into the question's own cell."""
    if letters(source) in map(letters, prompts):
        return ""
    ours = {letters(line) for prompt in prompts for line in prompt.splitlines()}
    return "\n".join(line for line in source.splitlines() if letters(line) not in {"", *ours})


def _may_answer(cell: Cell, lesson: Lesson, question: str) -> bool:
    if lesson.is_own(cell) or (cell.id != question and cell.id in lesson.cell_ids):
        return False
    return cell.kind != "code" or not any(piece.functions for piece in split(cell.source))


def _without_placeholder(text: str) -> str:
    for half in PLACEHOLDER.split(" / "):
        text = text.replace(PLACEHOLDER, "").replace(half, "")
    return text.strip() if text.strip("/ \n\t") else ""
