"""The smallest legal input on which an answer fails in the same way."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

import numpy as np

from autograder.judge.answer import Answer, Reference
from autograder.judge.evidence import Row, Shows, has_nan
from autograder.judge.runner import Stopped
from autograder.judge.session import Undefined
from autograder.kit.cases import Case
from autograder.kit.compare import is_number
from autograder.kit.faults import fault

_ROUNDS = 40


def counter_example(answer: Answer, shows: Shows, others: list[Shows], ordinary: list[Case]) -> Row:
    """A small failure that shows one fault, and as few of the others as can be.

    It starts from an ordinary case if it can: an odd one would point at the wrong thing.
    """

    @cache
    def other_faults(case: Case, form: str) -> int | None:
        row = answer.rows[case][form]
        return sum(other(row) for other in others) if shows(row) else None

    def failures() -> list[tuple[int, Row]]:
        rows = (row for found in answer.failures.values() for row in found)
        return [
            (count, row) for row in rows if (count := other_faults(row.case, row.form)) is not None
        ]

    def rank(count: int, row: Row) -> tuple[Any, ...]:
        is_undefined = has_nan([row.expected, row.outcome.value])
        return row.form == "mixed", is_undefined, row.case not in ordinary, count, _size(row)

    _, smallest = min(failures(), key=lambda pair: rank(*pair))
    manner = _manner(smallest)

    def smallest_alike() -> Row:
        alike = [(count, row) for count, row in failures() if _manner(row) == manner]
        return min(alike, key=lambda pair: (pair[0], _size(pair[1])))[1]

    smallest = smallest_alike()
    with suppress(Stopped, Undefined):
        for _ in range(_ROUNDS):
            answer.try_on(_legal_smaller(answer.reference, smallest.case))
            smallest, before = smallest_alike(), smallest
            if smallest is before:
                break
    return smallest


def _size(failure: Row) -> tuple[Any, ...]:
    case = failure.case
    return case.size, len(case.arguments), case.arguments, failure.form != "lists"


def _manner(failure: Row) -> tuple[Any, ...]:
    outcome, expected = failure.outcome, failure.expected
    is_mixed = failure.form == "mixed"
    return (
        fault(outcome, expected),
        outcome.error,
        has_nan(expected),
        has_nan(outcome.value),
        is_mixed,
    )


@lru_cache(maxsize=256)  # students fail on the same few cases
def _legal_smaller(reference: Reference, case: Case) -> list[Case]:
    return list(filter(reference.allows, _smaller(case)))


def _smaller(case: Case) -> Iterator[Case]:
    """Drop a stretch from the sequences of one length, or a key; then try shorter numbers."""
    for length in sorted({len(value) for value in case.args if _is_sequence(value)}):
        width = max(1, length // 8)
        for stretch in dict.fromkeys([length // 2, width] if length > 1 else []):
            for start in range(0, length, stretch):
                keep = [i for i in range(length) if not start <= i < start + stretch]
                yield Case(*(_keep(value, length, keep) for value in case.args), **case.kwargs)
                if sum(_is_sequence(v) and len(v) == length for v in case.args) > 2:
                    args = [_keep(value, length, keep) for value in case.args[:2]]
                    yield Case(*args, *case.args[2:], **case.kwargs)
    if all(isinstance(value, str) for value in case.args):
        for half in (0, 1):
            yield Case(*(_halves(value)[half] for value in case.args), **case.kwargs)
    for place, value in enumerate(case.args):
        for simpler in _simpler(value):
            yield Case(*case.args[:place], simpler, *case.args[place + 1 :], **case.kwargs)


def _is_sequence(value: Any) -> bool:
    return isinstance(value, (list, np.ndarray))


def _keep(value: Any, length: int, keep: list[int]) -> Any:
    if not _is_sequence(value) or len(value) != length:
        return value
    if isinstance(value, list):
        return [value[i] for i in keep]
    return value[np.ix_(keep, keep)] if value.shape == (length, length) else value[keep]


def _halves(text: str) -> tuple[str, str]:
    words = text.split(" ")
    return " ".join(words[: len(words) // 2]), " ".join(words[len(words) // 2 :])


def _simpler(value: Any) -> Iterator[Any]:
    if isinstance(value, str):
        yield from (*_halves(value), value.partition(" ")[2], value.rpartition(" ")[0])
    elif isinstance(value, dict):
        yield from ({k: v for k, v in value.items() if k != dropped} for dropped in value)
    elif (
        isinstance(value, list)
        and value
        and isinstance(value[0], float)
        and all(map(is_number, value))
    ):
        yield from ([round(item, digits) for item in value] for digits in (1, 2))
    elif isinstance(value, np.ndarray) and value.dtype.kind == "i":
        yield from (value // 2, np.minimum(value, 1), np.minimum(value, 2))
