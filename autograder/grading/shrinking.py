"""The smallest legal input on which an answer fails in the same way."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from autograder.grading.answer import Answer, Failure
from autograder.grading.evidence import has_nan
from autograder.grading.suite import Finding
from autograder.kit.cases import Case
from autograder.kit.faults import fault
from autograder.sandbox.session import Stopped, Undefined

_ROUNDS = 40


def counter_example(answer: Answer, findings: list[Finding]) -> Failure | None:
    """A failure of the main idea if there is one: an odd case would point at the wrong thing."""
    if not answer.failures:
        return None
    smallest = min(
        (failure for failures in answer.failures.values() for failure in failures),
        key=lambda failure: _rank(failure, answer),
    )
    of_ideas = [case for f in findings if f.aspect.is_idea for case in f.wrong]
    if of_ideas:
        manner = _manner(min((answer.failures[case][0] for case in of_ideas), key=_size))
        smallest = _smallest_like(manner, answer) or smallest
    with suppress(Stopped, Undefined):
        for _ in range(_ROUNDS):
            answer.try_on(filter(answer.reference.allows, _smaller(smallest.case)))
            smaller = _smallest_like(_manner(smallest), answer)
            if not smaller or _size(smaller) >= _size(smallest):
                break
            smallest = smaller
    return smallest


def _rank(failure: Failure, answer: Answer) -> tuple[Any, ...]:
    return answer.shows_the_idea(failure.case), _size(failure)


def _size(failure: Failure) -> tuple[Any, ...]:
    return failure.case.size, len(failure.case.arguments), failure.form != "lists"


def _manner(failure: Failure) -> tuple[Any, ...]:
    outcome, expected = failure.outcome, failure.expected
    return fault(outcome, expected), outcome.error, has_nan(expected), has_nan(outcome.value)


def _smallest_like(manner: tuple[Any, ...], answer: Answer) -> Failure | None:
    failures = (failure for failures in answer.failures.values() for failure in failures)
    return next((f for f in sorted(failures, key=_size) if _manner(f) == manner), None)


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


def _simpler(value: Any) -> Iterator[Any]:
    if isinstance(value, dict):
        yield from ({k: v for k, v in value.items() if k != dropped} for dropped in value)
    elif isinstance(value, list) and value and isinstance(value[0], float):
        yield from ([round(item, digits) for item in value] for digits in (1, 2))
