"""Naming the mistake behind a wrong answer. A wrong name is worse than none."""

from typing import NamedTuple

from autograder.judge.answer import Answer
from autograder.judge.evidence import Row, has_nan
from autograder.judge.slips import SLIPS
from autograder.judge.suite import Suite
from autograder.kit.calls import Function, Outcome
from autograder.kit.text import Text

_ENOUGH = 0.5  # of the bank must be comparable for a match that skips undefined results

_FAILS_ON = {
    "lists": Text(
        en="Your function is right on numpy arrays but not on plain lists. On lists, `==` gives a "
        "single `True` or `False` and arithmetic is not item by item. Convert with `np.asarray` "
        "first.",
        he="הפונקציה שלכם עובדת על מערכי numpy אבל לא על רשימות. ברשימות, `==` מחזיר `True` או "
        "`False` יחיד, והחשבון לא נעשה איבר-איבר. המירו קודם בעזרת `np.asarray`.",
    ),
    "arrays": Text(
        en="Your function is right on lists but not on numpy arrays, which have no `count` or "
        "`index`, no single truth value, and add item by item. Convert with `list` first.",
        he="הפונקציה שלכם עובדת על רשימות אבל לא על מערכי numpy: למערך אין `count` או `index`, "
        "אין לו ערך אמת יחיד, והחיבור בו הוא איבר-איבר. המירו קודם בעזרת `list`.",
    ),
}


class Diagnosis(NamedTuple):
    id: str
    explanation: Text | None  # None: the counter-example's own message says it all
    see: str = ""
    function: Function | None = None  # of a catalogued mistake


def diagnose(suite: Suite, answer: Answer) -> Diagnosis | None:
    bank = [answer.rows[case] for case in suite.bank]
    forms = {form: [by.get(form, by["arrays"]) for by in bank] for form in ("arrays", "lists")}
    wrong = {form: rows for form, rows in forms.items() if not all(row.is_right for row in rows)}
    if not wrong:
        failures = [failure for found in answer.failures.values() for failure in found]
        if failures and all(failure.outcome.changed for failure in failures):
            return Diagnosis("changes-argument", None)
        return None
    if len(wrong) == 1:  # the idea is right, so no catalogued misconception can be
        [(form, rows)] = wrong.items()
        by_zero = all(r.is_right or r.outcome.error == "ZeroDivisionError" for r in rows)
        if by_zero or all(row.is_right or has_nan(row.expected) for row in rows):
            return _slip(suite, [rows])
        return Diagnosis(f"fails-on-{form}", _FAILS_ON[form])
    # A form that is garbled on top of the real mistake must not speak first.
    tried = sorted(wrong.values(), key=lambda rows: -len({repr(r.outcome.value) for r in rows}))
    return _catalogued(suite, tried) or _slip(suite, tried)


def _catalogued(suite: Suite, forms: list[list[Row]]) -> Diagnosis | None:
    mistaken = {m: suite.reference.outcomes(m.function, suite.bank) for m in suite.mistakes}
    for matches in (_same_everywhere, _same_where_defined):
        for rows in forms:
            found = [m for m, outcomes in mistaken.items() if matches(rows, outcomes)]
            if len(found) == 1:
                return Diagnosis(*found[0])
    return None


def _same_everywhere(rows: list[Row], outcomes: list[Outcome]) -> bool:
    return any(not o.error for o in outcomes) and all(map(Row.matches, rows, outcomes))


def _same_where_defined(rows: list[Row], outcomes: list[Outcome]) -> bool:
    """The same misconception, whatever the student does about 0/0 or an input that crashes."""
    compared = as_wrong = 0
    for row, outcome in zip(rows, outcomes):
        if outcome.error or row.outcome.error:
            continue
        if row.gives(outcome.value):
            compared += 1
            as_wrong += not (row.is_right or has_nan(outcome.value) or has_nan(row.expected))
        elif not (has_nan(outcome.value) or has_nan(row.outcome.value)):
            return False
    return as_wrong >= 3 and compared >= _ENOUGH * len(rows)


def _slip(suite: Suite, forms: list[list[Row]]) -> Diagnosis | None:
    for slip in SLIPS:
        # A function is constant only if it is so in every form.
        if (all if slip.id == "constant" else any)(
            slip.function(r, suite.reference) for r in forms
        ):
            return Diagnosis(slip.id, slip.explanation)
    return None
