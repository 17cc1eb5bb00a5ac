"""Catalogued mistakes that show beside what a theory already explains."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import numpy as np

from autograder.checks import Mistake
from autograder.judge.diagnosis.models import UNKNOWN, with_mistake
from autograder.judge.diagnosis.theory import Theory
from autograder.judge.evidence import ENOUGH, Evidence, Row, alike, is_undefined
from autograder.judge.suite import Suite
from autograder.kit.calls import Outcome
from autograder.kit.cases import Case

_MOST_MISTAKES = 4
_SHARE_WITH_SIGN = 0.8
_LONG = 100  # items; reading a sign off more is slow, and tells nothing new


class _Support(NamedTuple):
    """What the evidence says of a theory with one more mistake, if it does not refute it."""

    theory: Theory
    explained: set[Case]
    still_open: int
    is_convincing: bool


def extended(suite: Suite, evidence: Evidence, theory: Theory) -> Theory:
    """The theory with the mistakes at the edges added, each time the one that explains most."""
    while len(theory.model.mistakes) < _MOST_MISTAKES:
        if not (left := {case for case, rows in evidence.items() if not theory.fits_any(rows)}):
            break
        tried = (_support(theory, each, evidence, left) for each in _with_one_more(suite, theory))
        possible = [each for each in tried if each and each.explained]
        if not (convincing := [each for each in possible if each.is_convincing]):
            break
        best = max(convincing, key=lambda each: (len(each.explained), -each.still_open))
        # It may be only a corner of a wider fault that the catalogue does not quite have.
        if any(
            each.explained >= best.explained
            and each.still_open > best.still_open + len(best.explained)
            for each in possible
        ):
            break
        theory = best.theory
    return theory


def signed(suite: Suite, evidence: Evidence, theory: Theory) -> Iterator[Mistake]:
    """Those whose sign the answer shows on most of the cases where the mistake itself does."""
    for mistake in filter(lambda mistake: mistake.sign, suite.mistakes):
        cases = _cases_with_sign(suite, mistake)
        shown = sum(any(shows_sign(mistake, theory, r) for r in evidence[case]) for case in cases)
        # Another wrong formula can share a formula's sign by luck, though not on every case.
        share = 1 if mistake.kind == "formula" else _SHARE_WITH_SIGN
        if shown >= max(share * len(cases), ENOUGH):
            yield mistake


@cache
def _cases_with_sign(suite: Suite, mistake: Mistake) -> list[Case]:
    """Where the mistake shows its sign and the reference does not; ordinary cases if enough are."""
    reference = suite.reference
    cases = [
        case
        for case in suite.bank
        if case.size < _LONG
        and _has_sign(mistake, reference.outcome(mistake.function, case), case)
        and not _has_sign(mistake, Outcome(reference.expected(case)), case)
    ]
    ordinary = [case for case in cases if case in suite.ordinary]
    return ordinary if len(ordinary) >= ENOUGH else cases


def shows_sign(mistake: Mistake, theory: Theory, row: Row) -> bool:
    """Where the theory already accounts for the sign, it is no news."""
    if row.case.size >= _LONG or not _has_sign(mistake, theory.seen(row), row.case):
        return False
    return not _has_sign(mistake, theory.model.on(row.case), row.case)


def _has_sign(mistake: Mistake, outcome: Outcome, case: Case) -> bool:
    with (
        suppress(Exception),
        np.errstate(all="ignore"),
    ):  # the result is not of a shape that the sign can read
        if mistake.sign and not outcome.error:
            return bool(mistake.sign(outcome.value, *case.args, **case.kwargs))
    return False


def _with_one_more(suite: Suite, theory: Theory) -> Iterator[Theory]:
    for mistake in suite.known:
        if mistake not in theory.model.mistakes:
            for model in with_mistake(suite.reference, theory.model, mistake):
                yield theory._replace(model=model)


def _support(old: Theory, new: Theory, evidence: Evidence, left: set[Case]) -> _Support | None:
    hits: dict[Case, Outcome] = {}
    still_open, avoids_undefined = 0, False
    for case, rows in evidence.items():
        predicted, before = new.model.on(case), old.model.on(case)
        if alike(predicted, before) or (old.model.mistakes and is_undefined(before)):
            continue
        if new.fits_any(rows):
            hits |= {case: predicted} if case in left else {}
        elif is_undefined(predicted) and predicted is not UNKNOWN:
            avoids_undefined |= case not in left
        elif case not in left:
            return None  # the answer is free of the mistake here
        else:
            still_open += not rows[0].outcome.error and predicted is not UNKNOWN
    # What a mistake leaves undefined may be anything, unless being undefined is the mistake.
    if avoids_undefined and all(map(is_undefined, hits.values())):
        return None
    is_varied = len({repr(hit.value) for hit in hits.values()}) > 1
    is_whole = not still_open and (not avoids_undefined or len(hits) >= ENOUGH)
    is_convincing = 3 * still_open <= len(hits) and (is_varied or is_whole)
    return _Support(new, set(hits), still_open, is_convincing)
