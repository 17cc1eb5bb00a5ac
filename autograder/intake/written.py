"""Finding the written answers, with or without their cells' metadata.

An answer is what stands between its question and our next cell. If that is blank, or so short that
it may only say where to look, whatever else the student added is part of it. So it is if they
added a picture, which is seldom a mere note.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from autograder.course.lesson import PLACEHOLDER, PLACEHOLDERS, Cell, Lesson, letters, prompt_id
from autograder.course.wording import digest_of_line
from autograder.intake.additions import additions, is_ours
from autograder.intake.aside import PICTURE, Aside
from autograder.intake.asked import earlier_questions
from autograder.intake.pictures import Album
from autograder.kit.text import Text

_POINTER = 12  # words, at most, in the likes of "see below"

Prompts = dict[str, list[str]]  # by question, its text in each language


class _Places(NamedTuple):
    """What a student added, by where it stands."""

    in_place: dict[str, str | None]  # by question
    elsewhere: str
    drawn: str
    sources: list[str]  # of the cells, as far as they were read

    def answer(self, question: str) -> str | None:
        text = self.in_place[question]
        return _joined([text or "", self.elsewhere]) if self.looks_elsewhere(question) else text

    def looks_elsewhere(self, question: str) -> bool:
        if (text := self.in_place[question]) is None:
            return False
        return len(text.split()) <= _POINTER or bool(PICTURE.search(self.elsewhere))


class Written(NamedTuple):
    answers: dict[str, str | None]  # Markdown: "" if nothing was added, None if it is not found
    aside: Aside


def read_written(cells: list[Cell], lesson: Lesson, prompts: Iterable[str] = ()) -> Written:
    """`prompts` are the questions in the notebook's metadata."""
    if not lesson.questions:
        return Written({}, Aside())
    places = _places(cells, lesson, album := Album())
    answers = {question: places.answer(question) for question in places.in_place}
    asked = earlier_questions([*places.sources, *prompts], lesson)
    return Written(answers, _aside(places, album, asked))


def _aside(places: _Places, album: Album, asked: dict[str, Text]) -> Aside:
    is_in_answer = any(map(places.looks_elsewhere, places.in_place))
    everything = _joined([*filter(None, places.in_place.values()), places.elsewhere, places.drawn])
    return Aside(
        text=_joined(["" if is_in_answer else places.elsewhere, places.drawn]),
        pictures=album.shown(PICTURE.findall(everything)),
        misplaced=[q for q, text in places.in_place.items() if text == "" and places.elsewhere],
        asked=asked,
    )


def _places(cells: list[Cell], lesson: Lesson, album: Album) -> _Places:
    """One pass gives each cell to at most one question, so no answer is taken for another's."""
    ours = [cell for released in lesson.cells.values() for cell in released]
    prompts = {
        q.name: [c.source for c in ours if c.id == prompt_id(q.name)] for q in lesson.questions
    }
    marks = [next((q for q in (c.id, c.grade_id) if q in prompts), "") for c in cells]
    times_marked = Counter(marks)
    found: dict[str, list[str]] = {}
    current, asked, elsewhere, drawn = "", set[str](), list[str](), []
    read = list(additions(cells, lesson, album))
    for (cell, added, plots), mark in zip(read, marks):
        question = _asked_in(cell, prompts, asked, lesson)
        text, whole = _without_placeholder(added), _without_placeholder(cell.source)
        drawn.append(plots)
        if question and mark in ("", question):
            current = question
            asked.add(question)
            if not text and not mark:
                continue
        elif mark:  # a copied cell keeps its mark, and then only its place tells
            current = current if current and times_marked[mark] > 1 else mark
            text = text if lesson.is_own(cell) or cell.plots else whole
        elif cell.id in lesson.cell_ids or is_ours(whole, lesson):
            current = ""
        elif current and cell.kind != "code" and text:
            text = whole  # with any lines that it quotes from the question
        (found.setdefault(current, []) if current else elsewhere).append(text)
    if any(elsewhere):  # the answer's cell may be deleted, and the answer somewhere else
        found = {question: [] for question in asked} | found
    in_place = {q: _joined(found[q]) if q in found else None for q in prompts}
    return _Places(
        in_place, _joined(elsewhere), _joined(drawn), [each.cell.source for each in read]
    )


def _asked_in(cell: Cell, prompts: Prompts, asked: set[str], lesson: Lesson) -> str:
    """The question that a cell asks, if any: by its id, the longest likeness, or an old wording."""
    if by_id := [question for question in prompts if cell.id == prompt_id(question)]:
        return by_id[0]
    if cell.kind == "code":
        return ""
    alike = [
        (question, len(start))
        for question, texts in prompts.items()
        for start in map(letters, texts)
        if start and letters(cell.source).startswith(start)
    ]
    by_line = (lesson.wording.get(digest_of_line(line)) for line in cell.source.split("\n"))
    alike += [(question, 0) for question in by_line if question in prompts.keys() - asked]
    return max(alike, key=lambda pair: (pair[1], pair[0] not in asked), default=("", 0))[0]


def _joined(texts: Iterable[str]) -> str:
    return "\n\n".join(dict.fromkeys(filter(None, texts)))


def _without_placeholder(text: str) -> str:
    """Also without the right-to-left block that a Hebrew notebook has around it."""
    before, opened, inside = text.partition('<div dir="rtl" lang="he">')
    if opened:
        text = before + "".join(inside.rsplit("</div>", 1))
    for placeholder in (PLACEHOLDER, *PLACEHOLDERS):
        text = text.replace(placeholder, "")
    return text.strip() if text.replace("</div>", "").strip("/ \n\t") else ""
