"""Cells run out of order: what a cell lacks is answered with the cell that makes it."""

import ast
import re
import sys
import traceback
from collections.abc import Iterable
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from .loading import lesson
from .output import GREY, Stop, say
from .text import Text

RUN_SETUP = Text(
    en="Run the setup cell first: it is the notebook's first code cell.",
    he="הריצו קודם את תא ההכנה: זה תא הקוד הראשון במחברת.",
)
_RUN_FIRST = Text(
    en="First run the cell with the line `{line}`, in the section “{section}”.",
    he='הריצו קודם את התא עם השורה `{line}`, בסעיף "{section}".',
)
_LACKS = Text(
    en="This cell needs `{names}`, from earlier in the notebook.",
    he="התא הזה צריך את `{names}`, מתא קודם במחברת.",
)
_OUTDATED = Text(
    en="This cell uses `{names}`, from a cell that last ran before your functions were ready.",
    he="התא הזה משתמש ב-`{names}`, מתא שרץ לפני שהפונקציות שלכם היו מוכנות.",
)

_running = SimpleNamespace(cell="")
_unfinished: set[str] = set()  # the names that a `needs` block was to fill in, and did not


def watch(shell: Any) -> None:
    """Follow the cells that an IPython shell runs, and answer their errors of order."""
    if _remember not in shell.events.callbacks["pre_run_cell"]:
        shell.events.register("pre_run_cell", _remember)
    shell.set_custom_exc((NameError, Stop), _answer)


def defined() -> dict[str, Any]:
    """The notebook's variables."""
    return vars(sys.modules["__main__"])


def lacking(names: Iterable[str], why: Text = _LACKS) -> list[Text]:
    """What is lacking, and a line for each cell to run, in the notebook's order."""
    names = sorted(names, key=lambda name: [*lesson.MADE_IN, name].index(name))
    cells: dict[int, Text] = {}
    for number, line, section in (lesson.MADE_IN[n] for n in names if n in lesson.MADE_IN):
        cells.setdefault(number, _RUN_FIRST.format(line=line, section=section))
    return [why.format(names=", ".join(names)), *cells.values()]


def skipped_name(error: BaseException | None) -> str:
    """The name behind a NameError, if the cure is to run an earlier cell.

    An answer may call other answers, but one that reads a variable of the lesson has a bug.
    """
    found = re.match(r"name '(\w+)' is not defined", str(error))
    if not (found and isinstance(error, NameError) and found[1] in lesson.MADE_IN):
        return ""
    callers = {frame.f_code.co_name for frame, _ in traceback.walk_tb(error.__traceback__)}
    return found[1] if found[1] in lesson.EXERCISES or callers.isdisjoint(lesson.EXERCISES) else ""


def require_finished() -> None:
    if names := _read_by_cell() & _unfinished:
        raise Stop(*lacking(names, _OUTDATED))


def record_block(is_finished: bool) -> None:
    """Note whether later cells can trust what the running cell's `with` block fills in."""
    blocks = [node for node in _parsed_cell().body if isinstance(node, ast.With)]
    names = {name for block in blocks for name in _written_by(block)}
    (_unfinished.difference_update if is_finished else _unfinished.update)(names)


def _remember(cell: Any) -> None:
    _running.cell = cell.raw_cell


def _answer(shell: Any, kind: Any, error: Exception, frames: Any, **_: Any) -> None:
    if isinstance(error, Stop):
        say(GREY, error.words)
    elif not lesson.LESSON:
        say(GREY, [RUN_SETUP])
    elif name := skipped_name(error):
        say(GREY, lacking({name} | (_read_by_cell() - defined().keys())))
    else:
        shell.showtraceback((kind, error, frames))


def _parsed_cell() -> ast.Module:
    with suppress(SyntaxError, ValueError):  # it has magics
        return ast.parse(_running.cell)
    return ast.parse("")


def _read_by_cell() -> set[str]:
    """What the running cell takes from earlier cells of the lesson."""
    cell = _parsed_cell()
    names = {node.id for node in ast.walk(cell) if isinstance(node, ast.Name)}
    return names.intersection(lesson.MADE_IN) - _written_by(cell)


def _written_by(code: ast.AST) -> set[str]:
    """The names that code assigns to, or assigns an item of."""
    names = set()
    for node in ast.walk(code):
        match node:
            case ast.Name(name, ast.Store()) | ast.Subscript(ast.Name(name), _, ast.Store()):
                names.add(name)
    return names
