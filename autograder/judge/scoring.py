"""Points from findings. docs/authoring.md states the scheme."""

from collections.abc import Iterator
from statistics import fmean
from typing import Any

from autograder.judge.answer import Answer
from autograder.judge.suite import Finding
from autograder.kit.compare import difference
from autograder.kit.text import Text

_EDGE_SHARE = 0.3
_BLEMISH_COST = 0.1

_EXACT = Text(en="Exact values, with no rounding", he="ערכים מדויקים, בלי עיגול")
_FORMS = Text(en="Lists and numpy arrays alike", he="רשימות ומערכי numpy כאחד")
_UNCHANGED = Text(en="The arguments are left unchanged", he="הארגומנטים נשארים ללא שינוי")


def score(points: float, findings: list[Finding], answer: Answer, blemished: int) -> float:
    if all(finding.passed for finding in findings) and not answer.failures:
        return points
    ideas = [finding.passed for finding in findings if finding.aspect.is_idea]
    edges = [finding.passed for finding in findings if not finding.aspect.is_idea]
    if not any(ideas or edges) or _is_constant(answer):
        return 0.0
    share = (1 - _EDGE_SHARE) * fmean(ideas or edges) + _EDGE_SHARE * fmean(edges or ideas)
    # A failure that no test and no blemish accounts for is still a failure.
    share = min(share - _BLEMISH_COST * blemished, 0.95)
    return round(max(share, 0) * points, 2)


def _is_constant(answer: Answer) -> bool:
    """One result throughout, the visible examples aside, though the right ones differ."""
    examples = answer.reference.exercise.examples
    rows = [
        row for case in answer.rows if case not in examples for row in answer.rows[case].values()
    ]
    got = (row.outcome.value for row in rows if not row.outcome.error)
    return _all_alike(got) and not _all_alike(row.expected for row in rows)


def _all_alike(values: Iterator[Any]) -> bool:
    first = next(values, None)
    return not any(difference(value, first) for value in values)


def blemishes(answer: Answer) -> list[Text]:
    """Faults in cases that otherwise show the right idea."""
    found = set()
    for case in filter(answer.shows_the_idea, answer.failures):
        for row in answer.failures[case]:
            if row.outcome.changed:
                found.add(_UNCHANGED)
            if not row.is_right:
                found.add(_EXACT if row.is_roughly_right() else _FORMS)
    return [blemish for blemish in (_EXACT, _FORMS, _UNCHANGED) if blemish in found]
