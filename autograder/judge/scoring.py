"""Points from findings. docs/authoring.md states the scheme."""

from collections.abc import Iterator
from statistics import fmean
from typing import Any

from autograder.judge.answer import Answer, is_roughly
from autograder.judge.suite import Finding
from autograder.kit.compare import difference
from autograder.kit.text import Text

_EDGE_SHARE = 0.3
_BLEMISH_COST = 0.1

_EXACT = Text(en="Exact values, with no rounding", he="ערכים מדויקים, בלי עיגול")
_FORMS = Text(en="Lists and numpy arrays alike", he="רשימות ומערכי numpy כאחד")
_UNCHANGED = Text(en="The arguments are left unchanged", he="הארגומנטים נשארים ללא שינוי")


def score(points: float, findings: list[Finding], answer: Answer) -> float:
    if all(finding.passed for finding in findings) and not answer.failures:
        return points
    ideas = [finding.passed for finding in findings if finding.aspect.is_idea]
    edges = [finding.passed for finding in findings if not finding.aspect.is_idea]
    if not any(ideas or edges) or _is_constant(answer):
        return 0.0
    share = (1 - _EDGE_SHARE) * fmean(ideas or edges) + _EDGE_SHARE * fmean(edges or ideas)
    # A failure that no test and no blemish accounts for is still a failure.
    share = min(share - _BLEMISH_COST * len(blemishes(answer)), 0.95)
    return round(max(share, 0) * points, 2)


def _is_constant(answer: Answer) -> bool:
    """One result throughout, the visible examples aside, though the right ones differ."""
    hidden = [case for case in answer.outcomes if case not in answer.reference.exercise.examples]
    got = (o.value for case in hidden for o in answer.outcomes[case].values() if not o.error)
    return _all_alike(got) and not _all_alike(map(answer.reference.expected, hidden))


def _all_alike(values: Iterator[Any]) -> bool:
    first = next(values, None)
    return not any(difference(value, first) for value in values)


def blemishes(answer: Answer) -> list[Text]:
    """Faults in cases that otherwise show the right idea."""
    found = set(_blemishes(answer))
    return [blemish for blemish in (_EXACT, _FORMS, _UNCHANGED) if blemish in found]


def _blemishes(answer: Answer) -> Iterator[Text]:
    for case, failures in answer.failures.items():
        for failure in failures if answer.shows_the_idea(case) else []:
            if failure.outcome.changed:
                yield _UNCHANGED
            if not is_roughly(failure.outcome, failure.expected):
                yield _FORMS
            elif difference(failure.outcome.value, failure.expected):
                yield _EXACT
