"""Calling a student's function and noting what happened."""

import inspect
import io
import json
import linecache
import traceback
import warnings
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from typing import Any, NamedTuple

import numpy as np

from .cases import Case
from .drawing import AXES, blank_axes, drawn_on, lines_and_labels
from .values import MAX_ITEMS, Opaque, decode, describe, encode, plain

Function = Callable[..., Any]

LONGEST_TEXT = 300
_ATOMS = {int, float, str}


class Outcome(NamedTuple):
    value: Any = None
    error: str = ""  # the exception's type
    detail: str = ""  # its message, or the last that was printed in place of a result
    line: str = ""  # the student's own line that raised it
    printed: bool = False
    before: str = ""  # an argument that the call modified, as `name = value`
    after: str = ""

    @property
    def changed(self) -> bool:
        return bool(self.before)


class Sink(io.TextIOBase):
    """Discards output, however much, but for its end."""

    tail = ""

    def write(self, text: str) -> int:
        self.tail = (self.tail + text[-LONGEST_TEXT:])[-LONGEST_TEXT:]
        return len(text)


def call_each(
    function: Function, cases: Iterable[Case], max_items: int = MAX_ITEMS
) -> list[Outcome]:
    """Outcomes whose values are still encoded, ready for JSON. Prints and warnings are free."""
    outcomes = []
    sink: Any = Sink()
    quiet = warnings.catch_warnings()
    with redirect_stdout(sink), redirect_stderr(sink), quiet, np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        for case in cases:
            sink.tail = ""
            outcomes.append(_call(function, case, sink, max_items))
    return outcomes


def read_outcomes(text: str | bytes) -> list[Outcome]:
    """Outcomes from untrusted JSON. Raises ValueError on anything else."""
    try:
        return [
            Outcome(
                value, error[:80], _cut(detail), _cut(line), printed is True, _cut(old), _cut(new)
            )
            for value, error, detail, line, printed, old, new in decode(text)
            if type(error) is type(detail) is type(line) is type(old) is type(new) is str
        ]
    except TypeError as error:
        raise ValueError("not a list of outcomes") from error


def outcomes_of(function: Function, cases: Iterable[Case]) -> list[Outcome]:
    """Call a function in this process; its values take the same trip as the sandbox's."""
    return read_outcomes(json.dumps(call_each(function, cases)))


def seen_through(view: Function | None, outcome: Outcome, case: Case) -> Outcome:
    """The outcome, with its value reduced to what the exercise judges."""
    if view is None and case.draws:
        view = lines_and_labels
    if view is None or outcome.error:
        return outcome
    try:
        return outcome._replace(value=view(outcome.value, *case.args))
    except Exception:
        return outcome._replace(value=Opaque("unexpected"))


def error_outcome(error: BaseException) -> Outcome:
    if isinstance(error, SyntaxError):
        return Outcome(
            error=type(error).__name__, detail=error.msg, line=(error.text or "").strip()
        )
    own_lines = [
        linecache.getline(frame.f_code.co_filename, number or 0).strip()
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == "__main__"
    ]
    kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    return Outcome(error=kind, detail=_cut(str(error)), line=own_lines[-1] if own_lines else "")


def _call(function: Function, case: Case, sink: Sink, max_items: int) -> Outcome:
    originals, count = case.values, len(case.args)
    given = [_fresh(value) for value in originals]
    try:
        value = function(*given[:count], **dict(zip(case.kwargs, given[count:])))
        for new, old in zip(given, originals):
            if old is AXES:
                value = drawn_on(new)
        detail = sink.tail if value is None else ""
        outcome = Outcome(encode(value, max_items), "", detail, "", bool(sink.tail))
        for place, (new, old) in enumerate(zip(given, originals)):
            if not _unchanged(new, old):
                name = _names(function, case)[place]
                before, after = (f"{name} = {describe(plain(each))}" for each in (old, new))
                return outcome._replace(before=before, after=after)
        return outcome
    except (Exception, SystemExit) as error:
        return error_outcome(error)


def _names(function: Function, case: Case) -> list[str]:
    """What the function calls each of the case's arguments."""
    own = [*inspect.signature(function).parameters, *["argument"] * len(case.args)]
    return [*own[: len(case.args)], *case.kwargs]


def _cut(text: str) -> str:
    return text[:LONGEST_TEXT]


def _fresh(value: Any) -> Any:
    """A copy to any depth, so that no call can spoil the next. `deepcopy` is ten times slower."""
    kind = type(value)
    if kind is list or kind is tuple:
        return value[:] if _ATOMS.issuperset(map(type, value)) else kind(map(_fresh, value))
    if kind is dict:
        return {key: _fresh(item) for key, item in value.items()}
    if isinstance(value, np.ndarray) and value.dtype != object:
        return value.copy()
    if isinstance(value, (np.ndarray, dict, set, list)):
        return deepcopy(value)
    return blank_axes() if value is AXES else value


def _unchanged(given: Any, original: Any) -> bool:
    if isinstance(original, np.ndarray):
        if original.dtype == object:
            return _unchanged(given.tolist(), original.tolist())
        return given.shape == original.shape and given.tobytes() == original.tobytes()
    try:
        return original is AXES or given is original or given == original
    except ValueError:  # it holds arrays, which `==` cannot compare
        return json.dumps(encode(given)) == json.dumps(encode(original))
