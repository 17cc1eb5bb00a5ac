"""What an attempt's files keep of where they came from: their digests, and their cells' ids."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from autograder.course.errors import Unreadable
from autograder.course.lesson import Cell, Lesson
from autograder.course.limits import Limits
from autograder.course.wording import digest_of_line
from autograder.intake.additions import is_ours
from autograder.intake.archive import unpacked
from autograder.intake.attempt import File
from autograder.intake.notebook import Notebook, read_notebook

_JUPYTERLAB = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}")
_COLAB = re.compile(r"(?=.+[A-Z])(?=.*[a-z])[A-Za-z0-9_-]{12}")
_HEXADECIMAL = re.compile(r"[0-9a-f]{8,32}")  # VS Code and nbformat, but also a digest
_COUNTED_OR_TYPED = re.compile(r"\d+|.*0000.*|(?:[a-f]\d){4}|(?:[A-Z]?[a-z]{3,}[_-]?)+\d*")
_SHOWN = 120  # characters of a cell


@dataclass
class Traces:
    digests: set[str] = field(default_factory=set)  # of each file with work on the lesson
    cells: dict[str, str] = field(default_factory=dict)  # by random id, how an added cell begins


def traces_in(
    files: list[File], lesson: Lesson, lessons: list[Lesson], limits: Limits
) -> Traces | None:
    """None if no notebook of the lesson can be read among them."""
    traces, is_read = Traces(), False
    for name, data in unpacked(files, limits, {}):
        with suppress(Unreadable):
            notebook = read_notebook(name, data, limits)
            if _is_about(notebook, lesson, lessons):
                is_read = True
                traces.cells |= _added_cells(notebook.cells, _colab_ids(data), lesson)
                if any(_has_new_line(cell, lesson) for cell in notebook.cells):
                    traces.digests.add(hashlib.sha256(data).hexdigest())
    return traces if is_read else None


def _is_about(notebook: Notebook, lesson: Lesson, lessons: list[Lesson]) -> bool:
    """A zip may also hold another lesson's notebook, done with another partner."""
    own, *others = (len(notebook.functions.intersection(each.names)) for each in [lesson, *lessons])
    return own >= max([1, *others]) or 0 < own == len(lesson.names)


def _added_cells(
    cells: list[Cell], colab_ids: dict[str, str], lesson: Lesson
) -> Iterator[tuple[str, str]]:
    # A tool that derives ids from a cell's text or place replaces ours too.
    keeps_our_ids = any(cell.id in lesson.cell_ids for cell in cells)
    for cell in cells:
        if cell.id in lesson.cell_ids or cell.grade_id or _is_released(cell, lesson, keeps_our_ids):
            continue
        for id in (cell.id, colab_ids.get(cell.id, "")):
            if _is_random(id) and (keeps_our_ids or not _HEXADECIMAL.fullmatch(id)):
                yield id, cell.source.strip()[:_SHOWN]


def _is_released(cell: Cell, lesson: Lesson, keeps_our_ids: bool) -> bool:
    """By its text, which is known of every release. One with an answer only opens as ours."""
    if not keeps_our_ids and is_ours(cell.source, lesson):
        return True
    return any(map(digest_of_line, cell.source.split("\n"))) and not _has_new_line(cell, lesson)


def _has_new_line(cell: Cell, lesson: Lesson) -> bool:
    return any(map(lesson.is_new, cell.source.split("\n")))


def _is_random(id: str) -> bool:
    is_shaped = any(shape.fullmatch(id) for shape in (_JUPYTERLAB, _COLAB, _HEXADECIMAL))
    return is_shaped and not _COUNTED_OR_TYPED.fullmatch(id)


def _colab_ids(data: bytes) -> dict[str, str]:
    """By a cell's own id. They stay in its metadata when another editor gives it a new one."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        cells = json.loads(data)["cells"]
        return {c["id"]: str(c.get("metadata", {}).get("id", "")) for c in cells if "id" in c}
    return {}
