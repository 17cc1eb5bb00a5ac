"""What a student added: their notebook, less all that we released, outside their functions."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from autograder.course.lesson import Cell, Lesson
from autograder.course.wording import WRAPPER, digest_of_line
from autograder.intake.pictures import Album, pictures_in
from autograder.intake.remarks import Names, outside_functions, remarks
from autograder.intake.statements import split
from autograder.intake.work import Statement, bound_by

_CELL_TEXT = 100_000  # characters that are read of a cell, and of a notebook
_NOTEBOOK_TEXT = 2_000_000
_DEEPEST_HELPER = 4
_OUR_LINE = range(20, 1500)  # the lengths of a line that is looked for at the start of another
_COLAB_BADGE = re.compile(r'\A<a href="https://colab\.research[^<>]*><img [^<>]*></a>')


class Added(NamedTuple):
    """In one cell."""

    cell: Cell  # with marks for its pictures
    text: str  # Markdown: words, numbers and pictures
    drawn: str = ""  # what a graded function drew, which is code's output and answers nothing


def additions(cells: list[Cell], lesson: Lesson, album: Album) -> Iterator[Added]:
    cells = list(_as_read(cells, album))
    names, continues = _names(cells, lesson), False
    for cell in cells:
        is_code, added = cell.kind == "code", ""
        is_changed = lesson.has_new_line(cell.source)
        if is_code or re.search(r"^ *def \w+\(", cell.source, re.M):
            source = cell.source if is_code else re.sub(r"^ *```.*", "", cell.source, flags=re.M)
            code, continues = outside_functions(source, continues)
            said = remarks(code, names, lesson.is_new) if is_changed else []
            added = "\n\n".join(filter(None, said))
        elif is_changed:
            added = _new_text(cell.source, lesson)
        if (cell.plots or cell.html) and _draws(cell, lesson):
            drawn = [*cell.plots, *pictures_in(cell.html)]
            yield Added(cell, added, "\n\n".join(map(album.mark, drawn)))
        else:
            plots = cell.plots if is_changed and _has_new_code(cell, lesson) else ()
            yield Added(cell, "\n\n".join([added, *map(album.mark, plots)]).strip())


def _new_text(source: str, lesson: Lesson) -> str:
    """A text cell less our lines. A line with no word, such as a table's rule, follows the last."""
    kept, is_new = [], not is_ours(source, lesson)
    for line in WRAPPER.sub("", source).split("\n"):
        is_new = lesson.is_new(line) if digest_of_line(line) else is_new
        kept.append(_after_ours(line, lesson) if is_new else "")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


def is_ours(source: str, lesson: Lesson) -> bool:
    """Whether a cell opens with our words, whatever was typed after them."""
    first = next(filter(digest_of_line, source.split("\n")), "")
    return bool(first) and (not lesson.is_new(first) or _after_ours(first, lesson) != first)


def _after_ours(line: str, lesson: Lesson) -> str:
    """What was typed on at the end of one of our lines; all of any other line."""
    ends = [found.end() for found in re.finditer(r"[.?!:]\**", line[: _OUR_LINE.stop])][:30]
    ours = [
        end for end in ends if end in _OUR_LINE and digest_of_line(line[:end]) in lesson.wording
    ]
    return line[ours[-1] :].lstrip() if ours else line


def _as_read(cells: list[Cell], album: Album) -> Iterator[Cell]:
    room = _NOTEBOOK_TEXT
    for cell in cells:
        source = album.marked(_COLAB_BADGE.sub("", cell.source), dict(cell.attachments))
        if len(source) > _CELL_TEXT and cell.kind != "code":
            source = source[:_CELL_TEXT] + "…"
        if (room := room - len(source)) < 0:
            return
        yield cell._replace(source=source)


def _names(cells: list[Cell], lesson: Lesson) -> Names:
    code = [cell for cell in cells if cell.kind == "code" or "def " in cell.source]
    statements = {each for cell in code + lesson.code_cells for each in split(cell.source)}
    own = [each for each in statements if lesson.has_new_line(each.source)]
    functions = _working_with(lesson, statements, own)
    sources: dict[str, set[str]] = {}  # by name, what it is made from
    for each in own:
        for name in each.binds:
            sources.setdefault(name, set()).update(each.uses)
    waiting = {
        name for each in own if (each.functions | each.uses) & functions for name in each.uses
    }
    inputs: set[str] = set()
    while waiting:
        inputs.add(name := waiting.pop())
        waiting |= sources.get(name, set()) - inputs
    read = {name for each in own for name in each.uses}
    return Names(bound_by(statements), functions, inputs - functions, read)


def _working_with(lesson: Lesson, statements: set[Statement], own: list[Statement]) -> set[str]:
    """The functions, but for one of the student's that has nothing to do with any exercise."""
    defined = {name for each in statements for name in each.functions}
    apart = {name for each in own for name in each.functions} - {*lesson.names}
    found = {"check", "hint", *lesson.names, *(defined - apart)}
    for _ in range(_DEEPEST_HELPER):
        for each in own:
            if (each.functions | each.uses) & found and each.functions:
                found |= each.functions | (each.uses & defined)
    return found


def _draws(cell: Cell, lesson: Lesson) -> bool:
    return any(each.uses & lesson.plotting for each in split(cell.source))


def _has_new_code(cell: Cell, lesson: Lesson) -> bool:
    """A comment in one of our cells does not make its figure the student's."""
    return any(lesson.is_new(line.partition("#")[0]) for line in cell.source.split("\n"))
