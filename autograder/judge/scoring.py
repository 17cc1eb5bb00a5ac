"""Points from faults. docs/authoring.md states the scheme."""

import math
from statistics import fmean

import numpy as np

from autograder.checks import Kind
from autograder.judge.diagnosis.account import Account, Diagnosis
from autograder.judge.evidence import ENOUGH, Row, has_nan, leaves
from autograder.judge.suite import Finding, Suite
from autograder.kit.cases import Case
from autograder.kit.compare import is_number

SHARES: dict[Kind, float] = {"edge": 0.85, "rule": 0.62, "convention": 0.55, "formula": 0.25}
_BY_EDGES = [SHARES["edge"], SHARES["edge"], 0.7, SHARES["rule"]]  # by how many it spoils
_EDGE_WEIGHT = 0.3
_FURTHER_EDGE, _FURTHER_FAULT, _AT_LEAST = 0.9, 0.85, 0.73  # what they leave of the share
_MOSTLY_UNDERSTOOD, _RELATED = 0.5, 0.15
_CORRELATED, _CLOSELY_CORRELATED = 0.75, 0.9
_FEWEST_POINTS = 8  # for a correlation to mean something


def share(suite: Suite, account: Account, findings: list[Finding], failures: list[Row]) -> float:
    """What the gravest fault leaves of the points, less a little for each of the others."""
    if account.is_constant:
        return 0.0
    shares = [_share(fault, suite, account, findings, failures) for fault in account.faults]
    # A test that makes its own assertion leaves no case to explain.
    asserted = [f._replace(passed=f.passed or not f.asserts) for f in findings]
    if not shares or not all(finding.passed for finding in asserted):
        shares.append(_by_tests(asserted, set()))
    gravest, *others = sorted(shares)
    left = math.prod(_FURTHER_EDGE if each >= SHARES["edge"] else _FURTHER_FAULT for each in others)
    return gravest * max(left, _AT_LEAST)


def _share(
    fault: Diagnosis, suite: Suite, account: Account, findings: list[Finding], failures: list[Row]
) -> float:
    if fault.kind:
        return SHARES[fault.kind]
    if fault.catalogued:  # it is worth the same beside any other fault
        findings, failures = suite.trial_of(fault.catalogued)
        is_undefined = all(
            has_nan([r.expected, r.outcome.value]) or r.outcome.error for r in failures
        )
        ideas = [finding.passed for finding in findings if finding.aspect.is_idea]
        if not all(ideas):
            return SHARES["rule" if fmean(ideas) > 0.6 else "formula"]
        return _by_tests(findings, set() if is_undefined else {row.case for row in failures})
    spoiled = {row.case for row in failures if fault.shows(row)}
    own = [f._replace(passed=f.passed or not (f.asserts or spoiled & {*f.cases})) for f in findings]
    if account.theory:  # it is right wherever it runs on ordinary input
        return max(_by_tests(own, spoiled), _MOSTLY_UNDERSTOOD)
    is_signed = any(each.catalogued for each in account.faults)
    is_related = is_signed or fault.id == "ignores-pairing" or _is_related(suite, account)
    own = [f._replace(passed=f.passed and (is_related or _is_no_luck(f, suite))) for f in own]
    return max(_by_tests(own, spoiled), _RELATED * is_related)


def _by_tests(findings: list[Finding], spoiled: set[Case]) -> float:
    ideas = [finding.passed for finding in findings if finding.aspect.is_idea]
    edges = [finding for finding in findings if not finding.aspect.is_idea]
    passed = [finding.passed for finding in edges]
    if ideas and all(ideas):
        failed = [finding.cases for finding in edges if not finding.passed]
        broad = sum(3 * len(spoiled.intersection(cases)) >= len(cases) for cases in failed)
        return _BY_EDGES[min(broad, len(_BY_EDGES) - 1)]
    if not any(ideas or passed):
        return 0.0
    return min(
        (1 - _EDGE_WEIGHT) * fmean(ideas or passed) + _EDGE_WEIGHT * fmean(passed or ideas),
        SHARES["edge"],
    )


def _is_no_luck(finding: Finding, suite: Suite) -> bool:
    """Junk can pass a test whose cases all have one result."""
    results = {repr(suite.reference.expected(case)) for case in finding.cases}
    return len(results) > 1 or len(finding.cases) <= 1


def _is_related(suite: Suite, account: Account) -> bool:
    """Whether a result's numbers rise and fall with the right ones, as a wrong formula's do."""
    rows = [row for row, *_ in account.evidence.values()]
    ordinary = [row for row in rows if row.case in suite.ordinary]
    return _correlation(rows) >= _CORRELATED or _correlation(ordinary) >= _CLOSELY_CORRELATED


def _correlation(rows: list[Row]) -> float:
    results = []
    for row in rows:
        got, right = list(leaves(row.outcome.value)), list(leaves(row.expected))
        if len(got) == len(right) and all(is_number(n) and math.isfinite(n) for n in got + right):
            results.append(list(zip(got, right)))
    if len(results) < _FEWEST_POINTS:
        return 0.0
    correlations = [_rank_correlation(*zip(*pairs)) for pairs in zip(*results)]
    return fmean(correlations or [0])


def _rank_correlation(got: tuple[float, ...], right: tuple[float, ...]) -> float:
    if min(len(set(got)), len(set(right))) < ENOUGH:
        return 0.0
    ranks = np.array([np.searchsorted(np.sort(side), side) for side in (got, right)], float)
    return float(abs(np.corrcoef(ranks)[0, 1]))
