"""What an answer's result should depend on and does not, or the reverse. It needs no theory."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from autograder.checks import Kind
from autograder.judge.answer import Answer
from autograder.judge.evidence import Evidence, alike, is_undefined, variety
from autograder.judge.runner import Stopped
from autograder.judge.session import Undefined
from autograder.kit.cases import Case
from autograder.kit.compare import difference, is_number
from autograder.kit.text import Text

_FEWEST_PROBES, _MOST_PROBES = 4, 40

_LARGEST = 60  # items in a case

_IGNORES = Text(
    en="Your result stays the same when `{name}` changes, and the right one does not. Check that "
    "your function uses that argument.",
    he="התוצאה שלכם לא משתנה כשמשנים את `{name}`, והתוצאה הנכונה כן. ודאו שהפונקציה משתמשת "
    "בארגומנט הזה.",
)
_UNSTEADY = Text(
    en="Your function gives different results for the same input. It should draw no random "
    "numbers of its own, and keep nothing from one call to the next.",
    he="הפונקציה שלכם מחזירה תוצאות שונות לאותו קלט. היא לא אמורה להגריל מספרים בעצמה, וגם לא "
    "לשמור דבר מקריאה אחת לקריאה הבאה.",
)
_UNPAIRED = Text(
    en="Your result stays the same when `{name}` alone is shuffled, and the right one does not. "
    "Each item of it belongs with the item of `{first}` in the same position.",
    he="התוצאה שלכם לא משתנה כשמערבבים רק את `{name}`, והתוצאה הנכונה כן. כל איבר בו שייך לאיבר "
    "של `{first}` שנמצא באותו מקום.",
)


def blind_spot(answer: Answer, evidence: Evidence) -> tuple[str, Text, Kind | None] | None:
    """The id, explanation and kind of the first one that is found."""
    reference = answer.reference
    names = list(inspect.signature(reference.exercise.reference).parameters)
    runs = [case for case, rows in evidence.items() if not is_undefined(rows[0].outcome)]
    cases = [case for case in runs if case.size <= _LARGEST]
    # One that hardly varies at all would seem blind to everything.
    is_lively = variety(evidence[case][0] for case in cases) > 1

    def is_blind_to(place: int, change: Callable[[Case, int], Iterator[Any]]) -> bool:
        pairs: list[tuple[Case, Case]] = []
        for case in cases:
            for value in change(case, place) if place < len(case.args) else []:
                twin = Case(*case.args[:place], value, *case.args[place + 1 :], **case.kwargs)
                if len(pairs) < _MOST_PROBES and reference.allows(twin):
                    right = reference.expected
                    pairs += [(case, twin)] * bool(difference(right(twin), right(case)))
        answer.try_on(twin for _, twin in pairs)
        rows = [(evidence[case][0], answer.rows[twin]) for case, twin in pairs]
        is_same = (alike(row.outcome, by.get(row.form, row).outcome) for row, by in rows)
        return len(pairs) >= _FEWEST_PROBES and is_lively and all(is_same)

    with suppress(Stopped, Undefined):
        largest = (evidence[case][0] for case in cases[-_FEWEST_PROBES:])
        if not all(answer.is_repeatable(row.case.forms[row.form]) for row in largest):
            return "not-repeatable", _UNSTEADY, None
        for place, name in enumerate(names):
            if is_blind_to(place, _changed):
                # It reads the data, which come first, so it is no junk.
                kind: Kind | None = "formula" if place > 1 else None
                return "ignores-argument", _IGNORES.format(name=name), kind
        if len(names) > 1 and is_blind_to(1, _shuffled):
            return "ignores-pairing", _UNPAIRED.format(name=names[1], first=names[0]), None
    return None


def _changed(case: Case, place: int) -> Iterator[Any]:
    value = case.args[place]
    if is_number(value):
        yield from (value * 9, value / 2, 0)
    elif isinstance(value, dict):
        yield dict(zip(value, reversed(value.values())))
    elif isinstance(value, np.ndarray):
        yield np.zeros_like(value)
    elif isinstance(value, list) and len(value) > 1:
        yield [value[0]] * len(value)
        yield [value[-1], *value[1:]]


def _shuffled(case: Case, place: int) -> Iterator[Any]:
    first, value = case.args[0], case.args[place]
    if isinstance(first, list) and isinstance(value, list) and len(first) == len(value):
        yield from (value[::-1], [*value[1:], *value[:1]])
