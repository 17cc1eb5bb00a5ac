"""A notebook's cells as one program: the statements that a student meant to be run."""

import builtins
import re
import textwrap
from collections import Counter

from autograder.course.lesson import Cell, Lesson
from autograder.intake.statements import Piece, split
from autograder.kit.text import Text

_MOST_JOINS = 20  # each one parses the function again
_NOT_PYTHON = re.compile(r"\s*%%(?!time\b|timeit\b|capture\b|prun\b)\w")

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


def own_statements(cells: list[Cell], lesson: Lesson) -> tuple[list[Piece], list[Text]]:
    """What the student wrote, in order, and notes on any repair."""
    ours = set(_released(lesson))
    code = [cell.source for cell in cells if _is_code(cell) and cell.source.strip()]
    joined = _join_split_cells(code)
    notes = [_JOINED] if len(joined) < len(code) else []
    pieces = _without_stubs([p for cell in joined for p in split(cell) if p not in ours], lesson)
    texts = [cell.source for cell in cells if not _is_code(cell) and not lesson.is_own(cell)]
    texts = [text for text in texts if re.search(r"\b(def|lambda|import) ", text)]
    for text in 2 * texts[::-1]:  # the last version first; twice, for the helpers of helpers
        found = _code_in(text, [*pieces, *(p for p in ours if p.imports)], lesson)
        notes += [_NOT_CODE.format(name=n) for p in found for n in p.functions if n in lesson.names]
        pieces = found + pieces
    versions = Counter(name for piece in set(pieces) for name in piece.functions)
    return pieces, notes + [_TWICE.format(name=name) for name in lesson.names if versions[name] > 1]


def released_statements(lesson: Lesson, own: list[Piece]) -> list[Piece]:
    """Our imports and helpers, and those of our variables that the student's code reads.

    The rest of our demonstrations would only cost time.
    """
    wanted = {name for piece in own for name in piece.uses}
    wanted -= {name for piece in own for name in piece.functions}
    kept = []
    for piece in reversed(_released(lesson)):
        is_import = (
            piece.source.startswith(("import ", "from ")) and "lessonkit" not in piece.source
        )
        is_read = piece.binds & wanted and re.match(r"[\w, ]+ = ", piece.source)
        if is_import or is_read or (piece.functions and not piece.is_stub):
            kept.append(piece)
            wanted |= piece.uses
    return kept[::-1]


def _released(lesson: Lesson) -> list[Piece]:
    return list(dict.fromkeys(p for cell in lesson.code_cells for p in split(cell.source)))


def _is_code(cell: Cell) -> bool:
    return cell.kind == "code" and not _NOT_PYTHON.match(cell.source)


def _without_stubs(pieces: list[Piece], lesson: Lesson) -> list[Piece]:
    """An empty or barely started function must not hide a finished one."""

    def is_started(piece: Piece) -> bool:
        ends_as_stub = piece.source.rstrip().endswith("\n    raise NotImplementedError")
        return piece.is_stub or (ends_as_stub and not re.search(r"\breturn\b", piece.source))

    finished = {name for piece in pieces if not is_started(piece) for name in piece.functions}
    return [
        piece
        for piece in pieces
        if not (is_started(piece) and piece.functions & finished)
        and not (piece.is_stub and piece.functions.intersection(lesson.names))
    ]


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
    last, own = next(reversed(split(before)), Piece("")), split(cell)
    is_broken = any(piece.is_broken and piece.functions for piece in split(before))
    if not (is_broken or (last.functions and re.match(r"\n*[ \t]+\S", cell))):
        return False
    stands_alone = any(piece.functions or piece.uses & last.functions for piece in own)
    if stands_alone and not any(piece.source.startswith("return") for piece in own):
        return False
    return not any(piece.is_broken for piece in split(f"{before}\n{cell}"))


def _code_in(text: str, pieces: list[Piece], lesson: Lesson) -> list[Piece]:
    """The definitions in a text cell that the code cells lack, if they answer or are used."""
    source = re.sub(r"^\s*```.*$", "", text, flags=re.M)
    if indented := re.search(r"^([ \t]+)def .*(?:\n(?:\1.*)?$)*", source, re.M):
        is_nested = re.search(r"^(def|class) ", source, re.M)
        source = source if is_nested else textwrap.dedent(indented[0])
    defined = {name for piece in pieces for name in piece.binds} | vars(builtins).keys()
    defined -= {name for p in pieces for name in p.binds & p.uses if not p.functions}
    wanted = {*lesson.names, *(name for piece in pieces for name in piece.uses)} - defined
    found = [p for p in split(source) if p.is_definition and not p.is_stub and not p.is_broken]
    if not any(piece.binds & wanted for piece in found):
        return []
    return [piece for piece in found if not piece.binds & defined]
