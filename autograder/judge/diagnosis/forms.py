"""Whether an answer works on lists or on arrays only. It is then read in the form that works."""

from itertools import islice

from autograder.judge.answer import Answer
from autograder.judge.diagnosis.search import find_theory
from autograder.judge.diagnosis.theory import Theory
from autograder.judge.evidence import Evidence, Row, alike, is_undefined, leaves, variety
from autograder.judge.suite import Suite
from autograder.kit.text import Text
from autograder.kit.values import Opaque

EXPLANATIONS = {
    "fails-on-lists": Text(
        en="Your function needs numpy arrays, and fails on plain lists. On lists, `==` gives a "
        "single `True` or `False`, arithmetic is not item by item, and there are no array methods. "
        "Convert with `np.asarray` first.",
        he="הפונקציה שלכם זקוקה למערכי numpy, ונכשלת על רשימות. ברשימות, `==` מחזיר `True` או "
        "`False` יחיד, החשבון לא נעשה איבר-איבר, ואין מתודות של מערך. המירו קודם בעזרת "
        "`np.asarray`.",
    ),
    "fails-on-arrays": Text(
        en="Your function needs lists, and fails on numpy arrays, which have no `count` or "
        "`index`, no single truth value, and add item by item. Convert with `list` first.",
        he="הפונקציה שלכם זקוקה לרשימות, ונכשלת על מערכי numpy: למערך אין `count` או `index`, "
        "אין לו ערך אמת יחיד, והחיבור בו הוא איבר-איבר. המירו קודם בעזרת `list`.",
    ),
}
_SPARE_ITEMS = 4000
OTHER = {"lists": "arrays", "arrays": "lists"}


def read_in_best_form(suite: Suite, answer: Answer) -> tuple[str | None, Evidence, Theory | None]:
    """The form that is broken even on ordinary cases, if any; the other rows; and their theory."""
    pairs = [by for case in suite.ordinary if "lists" in (by := answer.rows[case])]
    differing = [by for by in pairs if is_unlike(by["lists"], by["arrays"])]
    if differing and 3 * len(differing) >= len(pairs):
        merits = {form: _merit([by[form] for by in differing]) for form in OTHER}
        best, worst = sorted(OTHER, key=merits.__getitem__, reverse=True)
        _, runs, results = merits[worst]
        for form in [best, worst] if results > 1 else [best]:  # a constant matches too easily
            if theory := find_theory(suite, evidence := _evidence(suite, answer, form)):
                return OTHER[form], evidence, theory
        if runs < merits[best][1] / 2 or (results == 1 and merits[best][2] > 1):
            return worst, _evidence(suite, answer, best), None
    evidence = _evidence(suite, answer, None)
    return None, evidence, find_theory(suite, evidence)


def is_unlike(one: Row, other: Row) -> bool:
    """Python refuses 0/0 where numpy gives nan, and that is no fault of either form."""
    both_undefined = is_undefined(one.outcome) and is_undefined(other.outcome)
    errors = {one.outcome.error, other.outcome.error}
    is_zero = "ZeroDivisionError" in errors or "" not in errors
    return not alike(one.outcome, other.outcome) and not (both_undefined and is_zero)


def _merit(rows: list[Row]) -> tuple[bool, int, int]:
    runs = sum(not row.outcome.error for row in rows)
    return all(row.is_right for row in rows), runs, variety(rows)


def _evidence(suite: Suite, answer: Answer, form: str | None) -> Evidence:
    def rows(by: dict[str, Row]) -> list[Row]:
        if form:
            return [by.get(form, by["arrays"])]
        return list({id(row.outcome): row for row in reversed(by.values())}.values())[::-1]

    return {case: [*map(_within_reason, rows(answer.rows[case]))] for case in suite.bank}


def _within_reason(row: Row) -> Row:
    """A result is read many times over, and one this long would stall the class."""
    if row.is_right:
        return row
    most = _SPARE_ITEMS + len(list(leaves(row.expected)))
    if not list(islice(leaves(row.outcome.value), most, most + 1)):
        return row
    return row._replace(outcome=row.outcome._replace(value=Opaque("too large")))
