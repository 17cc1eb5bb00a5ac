"""One document's answers: functions are found by name, never by cell or metadata."""

import re
import textwrap
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from autograder.intake.documents import Document
from autograder.intake.statements import Piece, split
from autograder.intake.written import written_answer
from autograder.kit.text import Text
from autograder.model.lesson import Cell, Lesson

_MOST_JOINS = 20  # each one parses the function again

_JOINED = Text(
    en="A function was split over cells; we joined them.",
    he="אחת הפונקציות הייתה מפוצלת בין כמה תאים; חיברנו אותם.",
)
_NOT_CODE = Text(
    en="`{name}` was in a text cell; we ran it as code.",
    he="הפונקציה `{name}` הייתה בתא טקסט; הרצנו אותה כקוד.",
)
_TWICE = Text(
    en="`{name}` is written in more than one way; we graded the last, as Run All would use it.",
    he="הפונקציה `{name}` מופיעה בכמה גרסאות; בדקנו את האחרונה, זו שנשארת בתוקף אחרי Run All.",
)


@dataclass
class Work:
    name: str  # of the file
    language: str
    graded: list[str]
    pieces: list[Piece]  # what is to be run, in order
    own: list[Piece]  # those that the student wrote
    written: dict[str, str | None]
    notes: list[Text]

    @cached_property
    def attempted(self) -> set[str]:
        return {name for piece in self.own for name in piece.functions if name in self.graded}

    @property
    def is_blank(self) -> bool:
        is_bound = any(piece.binds.intersection(self.graded) for piece in self.own)
        return not is_bound and not any(self.written.values())

    def reach(self, name: str, through_graded: bool = True) -> set[str]:
        """The global names that a function may use, itself included."""
        found, waiting = {name}, [name]
        while waiting:
            for piece in self._binding.get(waiting.pop(), []):
                new = piece.uses - found - set([] if through_graded else self.graded)
                found |= new
                waiting += new
        return found

    def code(self, name: str) -> str:
        """A function and its helpers."""
        names = self.reach(name, through_graded=False)
        used = {piece for name in names for piece in self._binding.get(name, [])}
        return "\n\n".join(piece.source for piece in dict.fromkeys(self.own) if piece in used)

    @cached_property
    def _binding(self) -> dict[str, list[Piece]]:
        binding: dict[str, list[Piece]] = {}
        for piece in self.own:
            for name in piece.binds:
                # `accuracy = accuracy(...)` in a scratch cell is no part of the answer.
                if name in piece.functions or name not in self.attempted:
                    binding.setdefault(name, []).append(piece)
        return binding


def read_work(document: Document, lesson: Lesson) -> Work:
    notes = list(document.notes)
    ours = {piece for cell in lesson.code_cells for piece in split(cell.source)}
    cells = [cell.source for cell in document.cells if cell.kind == "code" and cell.source.strip()]
    joined = _join_split_cells(cells)
    if len(joined) < len(cells):
        notes.append(_JOINED)
    pieces = [piece for cell in joined for piece in split(cell)]
    pieces = [p for p in pieces if not (p.is_stub and p.functions.intersection(lesson.names))]
    for cell in _text_cells(document, lesson):
        found = _code_in(cell, pieces, lesson)
        notes += [_NOT_CODE.format(name=n) for p in found for n in p.functions if n in lesson.names]
        pieces += found
    versions = Counter(name for piece in set(pieces) for name in piece.functions)
    notes += [_TWICE.format(name=name) for name in lesson.names if versions[name] > 1]
    # Our demonstrations only cost time; their imports and helpers may be in use.
    shared = [p for cell in lesson.code_cells for p in split(cell.source) if _is_shared(p)]
    own = [piece for piece in pieces if piece not in ours]
    written = {q.name: written_answer(document.cells, lesson, q.name) for q in lesson.questions}
    to_run = [*dict.fromkeys(shared), *own]
    return Work(document.name, document.language, lesson.names, to_run, own, written, notes)


def _is_shared(piece: Piece) -> bool:
    is_plain_import = piece.imports and piece.source.startswith(("import ", "from "))
    is_from_kit = any(library == "lessonkit" for _, library in piece.imports)
    return not piece.is_stub and not is_from_kit and bool(piece.functions or is_plain_import)


def _join_split_cells(cells: list[str]) -> list[str]:
    joined: list[str] = []
    for count, cell in enumerate(cells):
        if joined and count - len(joined) < _MOST_JOINS and _continues(joined[-1], cell):
            joined[-1] += "\n" + cell
        else:
            joined.append(cell)
    return joined


def _continues(before: str, cell: str) -> bool:
    """Whether `cell` is the rest of a function that `before` began."""
    last = next(reversed(split(before)), None)
    is_broken = any(piece.is_broken and piece.functions for piece in split(before))
    if not (is_broken or (last and last.functions and re.match(r"\n*[ \t]+\S", cell))):
        return False
    stands_alone = any(piece.functions for piece in split(cell)) and not any(
        piece.source.startswith("return") for piece in split(cell)
    )
    return not stands_alone and not any(piece.is_broken for piece in split(f"{before}\n{cell}"))


def _text_cells(document: Document, lesson: Lesson) -> list[Cell]:
    return [
        cell
        for cell in document.cells
        if cell.kind != "code" and "def " in cell.source and not lesson.is_own(cell)
    ]


def _code_in(cell: Cell, pieces: list[Piece], lesson: Lesson) -> list[Piece]:
    """The definitions in a text cell that the code cells lack, if they answer or are called."""
    source = textwrap.dedent(re.sub(r"^\s*```.*$", "", cell.source, flags=re.M))
    defined = {name for piece in pieces for name in piece.functions}
    wanted = {*lesson.names, *(name for piece in pieces for name in piece.uses)} - defined
    found = [p for p in split(source) if p.is_definition and not p.is_stub and not p.is_broken]
    if not any(piece.functions & wanted for piece in found):
        return []
    return [piece for piece in found if not piece.functions & defined]
