"""Naming each fault of a wrong answer. A wrong name is worse than none."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from autograder.checks import Kind, Mistake
from autograder.judge.answer import Answer
from autograder.judge.diagnosis import disguises, forms, precision
from autograder.judge.diagnosis.blind_spots import blind_spot
from autograder.judge.diagnosis.catalogue import extended, shows_sign, signed
from autograder.judge.diagnosis.models import faultless
from autograder.judge.diagnosis.search import wrappings
from autograder.judge.diagnosis.slips import SLIPS, Unexplained, crash_for_nan
from autograder.judge.diagnosis.theory import Theory
from autograder.judge.diagnosis.twins import is_binary
from autograder.judge.evidence import (
    Evidence,
    Row,
    Shows,
    alike,
    has_nan,
    is_undefined,
    leaves,
    remembered,
)
from autograder.judge.suite import Suite
from autograder.kit.calls import LONGEST_TEXT, Outcome
from autograder.kit.compare import difference
from autograder.kit.text import Text
from autograder.kit.values import Opaque

_AT_THE_EDGES = "a catalogued mistake that ordinary cases do not show"
# What matters most comes first, and a main mistake before all these.
_ORDER = [
    *disguises.EXPLANATIONS,
    *[_AT_THE_EDGES, "clipped", *forms.EXPLANATIONS],
    *["only-01-labels", "only-default-keyword", "only-two-classes", "mishandles-ties"],
    *["crash-for-nan", "number-for-nan", "divides-by-zero", "nan-for-number", "epsilon"],
    *["rounding", "approximate", "fails-on-long-input", "changes-argument"],
]
_CONSTANT = Text(
    en="Your function returns the same value for every input that we tried.",
    he="הפונקציה שלכם מחזירה אותו ערך לכל קלט שניסינו.",
)


class Diagnosis(NamedTuple):
    id: str | None  # None for what has no name
    explanation: Text | None  # None: the example's own message says it all
    kind: Kind | None  # None: it follows from the tests that fail
    shows: Shows  # whether a failure is this fault's doing
    catalogued: Mistake | None = None


class Account(NamedTuple):
    faults: list[Diagnosis]  # the gravest first; each shows on some case of the bank
    theory: Theory | None  # None unless we know what the answer computes
    evidence: Evidence
    is_constant: bool


def diagnose(suite: Suite, answer: Answer) -> Account:
    form, evidence, theory = forms.read_in_best_form(suite, answer)
    theory = theory and extended(suite, evidence, _with_late_blur(theory, evidence))
    is_constant = _is_constant(suite, answer, theory)
    faults = [Diagnosis("changes-argument", None, "edge", lambda row: row.outcome.changed)]
    faults += [_fails_on(form, answer)] if form else []
    if theory:
        faults += _with_theory(suite, answer, evidence, theory, form)
    else:
        faults += _without_theory(suite, answer, evidence, is_constant, form)
    failures = [row for case in suite.bank for row in answer.failures.get(case, [])]
    faults = [f for f in _in_own_words(suite, faults) if any(map(f.shows, failures))]

    def rank(fault: Diagnosis) -> int:
        if fault.id in _ORDER:
            return _ORDER.index(fault.id)
        rows = (row for case in suite.ordinary for row in evidence[case])
        if fault.kind == "convention" or any(fault.shows(r) for r in rows if not r.is_right):
            return -2 if fault.id else -1
        return _ORDER.index(_AT_THE_EDGES) if fault.id else len(_ORDER)

    return Account(sorted(faults, key=rank), theory, evidence, is_constant)


def _in_own_words(suite: Suite, faults: list[Diagnosis]) -> list[Diagnosis]:
    """A catalogued mistake with a general rule's id speaks for both, so the fault is told once."""
    own = [mistake for mistake in suite.mistakes if mistake.id in _ORDER]
    return [f for f in faults if all(f.id != mistake.id for mistake in own)] + [
        _catalogued(mistake, partial(_any_shows, [f for f in faults if f.id == mistake.id]))
        for mistake in own
    ]


def _with_late_blur(theory: Theory, evidence: Evidence) -> Theory:
    """The ordinary results may be too short to show rounding, or too large to show an epsilon."""
    if theory.blur or all(map(theory.fits_any, evidence.values())):
        return theory
    seen = [theory.seen(row).value for row, *_ in evidence.values()]
    is_short = precision.is_hair_short(theory.pairs_that_fit(evidence))
    rounded = theory._replace(blur=precision.EPSILON if is_short else precision.rounding_in(seen))
    is_better = any(rounded.fits_any(r) and not theory.fits_any(r) for r in evidence.values())
    return rounded if is_better else theory


def _with_theory(
    suite: Suite, answer: Answer, evidence: Evidence, theory: Theory, form: str | None
) -> Iterator[Diagnosis]:
    found: list[Diagnosis] = []

    def is_open(row: Row) -> bool:
        if not _counts(form, row):
            return False
        is_explained = theory.fits(row) or _cannot_tell(theory, row)
        return not is_explained and not any(fault.shows(row) for fault in found)

    def left() -> list[Row]:
        return [row for rows in evidence.values() for row in rows if is_open(row)]

    for fault in _by_signs(suite, evidence, theory) if left() else []:
        found += [fault] * any(map(fault.shows, left()))
    for rule in SLIPS:
        if (rows := left()) and (
            shows := rule.function(Unexplained(rows, theory, evidence, answer))
        ):
            shows = partial(_in_working_form, form, shows)
            is_said = any(_is_within(fault, shows, evidence) for fault in found if fault.catalogued)
            found.append(
                Diagnosis(rule.id, None if is_said else rule.explanation, rule.kind, shows)
            )
    for each in [] if form else forms.OTHER:
        fault = _fails_on(each, answer, theory)
        found += [fault] * any(row.form == each and fault.shows(row) for row in left())
    for mistake in theory.model.mistakes:
        yield _catalogued(mistake, partial(_is_doing_of, suite, theory, mistake))
    yield from _surface(theory, {fault.id for fault in found})
    yield from (fault for fault in found if fault.explanation)
    # One more wrong number is no news beside a wrong idea, nor on labels known to be misread.
    is_main = any(theory.is_wrong(evidence[case][0]) for case in suite.ordinary)
    odd = [row for case, (row, *_) in evidence.items() if not is_binary(suite.exercise, case)]
    is_misread = sum(theory.is_wrong(row) or _any_shows(found, row) for row in odd) > len(odd) / 2

    def is_news(row: Row) -> bool:
        if is_misread and not is_binary(suite.exercise, row.case):
            return False
        return is_open(row) and (bool(row.outcome.error) or not is_main)

    yield _unnamed(is_news)


def _without_theory(
    suite: Suite, answer: Answer, evidence: Evidence, is_constant: bool, form: str | None
) -> Iterator[Diagnosis]:
    rows = [row for each in evidence.values() for row in each]
    returned = [row.outcome for row in rows if not row.outcome.error]
    found = []
    if 2 * len(returned) > len(rows) and all(o.value is None and o.printed for o in returned):
        id = disguises.PRINTED.id
        found = [Diagnosis(id, disguises.EXPLANATIONS[id], None, lambda row: row.outcome.printed)]
    elif is_constant and returned and _is_plain_value(returned[-1]) and not suite.exercise.view:
        found = [Diagnosis("constant", _CONSTANT, None, lambda row: not row.outcome.error)]
    else:
        right = Theory(faultless(suite.reference))
        found = _by_signs_alone(suite, evidence, right)
        if not found and (spot := blind_spot(answer, evidence)):
            found = [Diagnosis(*spot, partial(_counts, form))]
        if shows := crash_for_nan.function(Unexplained(rows, right, evidence, answer)):
            found.append(Diagnosis(crash_for_nan.id, crash_for_nan.explanation, "edge", shows))
    yield from found

    def is_open(row: Row) -> bool:
        return _counts(form, row) and not _any_shows(found, row)

    # Signs say less than a theory does, so beside them only an ordinary failure is news.
    has_signs = any(fault.catalogued for fault in found)
    yield _unnamed(lambda row: is_open(row) and (not has_signs or row.case in suite.ordinary))


def _by_signs_alone(suite: Suite, evidence: Evidence, right: Theory) -> list[Diagnosis]:
    """Signs at the edges mean little, unless another explains the ordinary cases."""
    for way in [(), *wrappings(suite, evidence)]:
        lens = right._replace(disguises=way)
        signs = list(_by_signs(suite, evidence, lens))
        shown = partial(_any_shows, signs)
        if any(shown(evidence[case][0]) for case in suite.ordinary):
            return [*signs, *(fault._replace(shows=shown) for fault in _surface(lens, set()))]
    return []


def _by_signs(suite: Suite, evidence: Evidence, theory: Theory) -> Iterator[Diagnosis]:
    said = {mistake.explanation for mistake in theory.model.mistakes}
    for mistake in signed(suite, evidence, theory):
        if mistake.explanation not in said:
            said.add(mistake.explanation)
            yield _catalogued(mistake, remembered(partial(shows_sign, mistake, theory)))


def _surface(theory: Theory, named: set[str | None]) -> Iterator[Diagnosis]:
    """The theory's disguises and its blur, each shown where the theory would not fit without it."""

    def needs(simpler: Theory) -> Shows:
        return lambda row: theory.fits(row) and not simpler.fits(row)

    for each in theory.disguises:
        others = tuple(other for other in theory.disguises if other is not each)
        kind: Kind = "formula" if each is disguises.ONE_MINUS else "convention"
        shows = needs(theory._replace(disguises=others))
        yield Diagnosis(each.id, disguises.EXPLANATIONS[each.id], kind, shows)
    blur = theory.blur
    # An inexact match with a mistake may only mean that it is not quite the catalogue's version.
    is_doubtful = theory.is_text or (blur is precision.APPROXIMATE and theory.model.mistakes)
    if blur and blur.id not in named and not is_doubtful:
        kind = "rule" if blur is precision.CLIPPED else "edge"
        shows = needs(theory._replace(blur=None))
        yield Diagnosis(blur.id, precision.EXPLANATIONS[blur.id], kind, shows)


def _fails_on(form: str, answer: Answer, theory: Theory | None = None) -> Diagnosis:
    """With a theory, it shows only where the other form fits."""

    def shows(row: Row) -> bool:
        other = answer.rows[row.case].get(forms.OTHER[form], row)
        is_better = theory.fits(other) if theory else not other.outcome.error
        return is_better and forms.is_unlike(row, other)

    id = f"fails-on-{form}"
    return Diagnosis(id, forms.EXPLANATIONS[id], "edge", shows)


def _is_doing_of(suite: Suite, theory: Theory, mistake: Mistake, row: Row) -> bool:
    alone = suite.reference.outcome(mistake.function, row.case)
    return theory.fits(row) and theory.is_wrong(row) and not alike(alone, Outcome(row.expected))


def _cannot_tell(theory: Theory, row: Row) -> bool:
    """Where a mistake has nothing to compute any result will do, and a long print is cut."""
    if is_undefined(theory.model.on(row.case)) and not has_nan(row.expected):
        return True
    return theory.is_text and len(row.outcome.detail) >= LONGEST_TEXT


def _is_constant(suite: Suite, answer: Answer, theory: Theory | None) -> bool:
    """One result or one number throughout, the visible examples aside, though right ones differ."""
    cases = [case for case in answer.rows if case not in suite.exercise.examples]
    rows = [row for case in cases for row in answer.rows[case].values()]
    got = [theory.seen(row) if theory else row.outcome for row in rows]

    def is_uniform(values: list[object]) -> bool:
        is_one = not any(difference(value, values[0]) for value in values)
        return is_one or len(set(map(repr, leaves(values))) - {"nan"}) == 1

    returned = [outcome.value for outcome in got if not outcome.error]
    mostly_runs = 3 * len(returned) > len(rows)
    return mostly_runs and is_uniform(returned) and not is_uniform([row.expected for row in rows])


def _is_plain_value(outcome: Outcome) -> bool:
    return not isinstance(outcome.value, Opaque | None)


def _catalogued(mistake: Mistake, shows: Shows) -> Diagnosis:
    return Diagnosis(mistake.id, mistake.explanation, mistake.kind, shows, mistake)


def _unnamed(shows: Shows) -> Diagnosis:
    return Diagnosis(None, None, None, shows)


def _is_within(fault: Diagnosis, shows: Shows, evidence: Evidence) -> bool:
    return all(shows(row) for row, *_ in evidence.values() if fault.shows(row))


def _any_shows(faults: list[Diagnosis], row: Row) -> bool:
    return any(fault.shows(row) for fault in faults)


def _in_working_form(broken_form: str | None, shows: Shows, row: Row) -> bool:
    return _counts(broken_form, row) and shows(row)


def _counts(broken_form: str | None, row: Row) -> bool:
    """Whether it is wrong, and not in a form that is known to fail."""
    is_working = not broken_form or row.form == forms.OTHER[broken_form]
    return (is_working or "lists" not in row.case.forms) and not row.is_right
