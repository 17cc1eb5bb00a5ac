"""Slips that any exercise can have, each recognised once by a general rule."""

import math
from collections.abc import Callable
from itertools import permutations
from typing import Any, NamedTuple

from autograder.judge.answer import Reference
from autograder.judge.evidence import Row, has_nan, leaves, mapped
from autograder.kit.cases import Case
from autograder.kit.compare import difference, is_number
from autograder.kit.text import Text
from autograder.kit.values import Opaque

Rule = Callable[[list[Row], Reference], bool]


class Slip(NamedTuple):
    id: str
    rule: Rule
    explanation: Text


def _everywhere(rows: list[Row], change: Callable[[Any], Any]) -> bool:
    """Whether every defined value is the right one, changed in that way."""
    defined = [row for row in rows if not has_nan(row.expected)]
    explains_a_failure = any(not row.is_right for row in defined)
    return explains_a_failure and all(row.gives(change(row.expected)) for row in defined)


def _prints(rows: list[Row], _: Reference) -> bool:
    returned = [row.outcome for row in rows if not row.outcome.error and not row.is_right]
    silent = all(outcome.value is None and outcome.printed for outcome in returned)
    return silent and 2 * len(returned) > len(rows)


def _constant(rows: list[Row], _: Reference) -> bool:
    first = rows[0].outcome.value
    return not isinstance(first, Opaque | None) and all(row.gives(first) for row in rows)


def _percentage(rows: list[Row], _: Reference) -> bool:
    return _everywhere(rows, lambda value: mapped(value, lambda number: 100 * number))


def _one_minus(rows: list[Row], _: Reference) -> bool:
    return _everywhere(rows, lambda value: mapped(value, lambda number: 1 - number))


def _swapped_arguments(rows: list[Row], reference: Reference) -> bool:
    if any(len(row.case.args) < 2 for row in rows):
        return False
    swapped = [Case(*r.case.args[1::-1], *r.case.args[2:], **r.case.kwargs) for r in rows]
    telling = False
    for row, case in zip(rows, swapped):
        [outcome] = reference.outcomes(reference.exercise.reference, [case])
        if bool(outcome.error) != bool(row.outcome.error):
            return False
        if not outcome.error and not has_nan(outcome.value):
            if not row.gives(outcome.value):
                return False
            telling = telling or not (row.is_right or has_nan(row.expected))
    return telling


def _swapped_outputs(rows: list[Row], _: Reference) -> bool:
    lengths = {len(row.expected) if isinstance(row.expected, list) else 0 for row in rows}
    if len(lengths) != 1 or not 2 <= (length := lengths.pop()) <= 4:
        return False
    orders = permutations(range(length))
    return any(_everywhere(rows, lambda v, o=order: [v[i] for i in o]) for order in orders)  # type: ignore[misc]


def _rounding(rows: list[Row], _: Reference) -> bool:
    def is_rounded(row: Row, digits: int) -> bool:
        value = row.outcome.value
        is_near = not difference(value, row.expected, 0.5001 * 10**-digits)
        return is_near and row.gives(mapped(value, lambda number: round(number, digits)))

    defined = [row for row in rows if not has_nan(row.expected)]
    return not all(row.is_right for row in defined) and any(
        all(is_rounded(row, digits) for row in defined) for digits in range(1, 9)
    )


def _epsilon(rows: list[Row], _: Reference) -> bool:
    """Nearly all values, round ones too, are a hair too small."""
    defined = [row for row in rows if not has_nan(row.expected)]
    near = [r for r in defined if not difference(r.outcome.value, r.expected, 2e-3)]
    if len(near) < 0.9 * len(defined):  # a tiny denominator may be far off
        return False
    pairs = [pair for r in near for pair in zip(leaves(r.outcome.value), leaves(r.expected))]
    nonzero = [(got, right) for got, right in pairs if is_number(right) and 0 < right < math.inf]
    short = sum(got < right * (1 - 1e-14) for got, right in nonzero)
    return short > 0.75 * len(nonzero)


def _only_where_undefined(rows: list[Row]) -> list[Row]:
    wrong = [row for row in rows if not row.is_right]
    return wrong if all(has_nan(row.expected) for row in wrong) else []


def _crash_for_nan(rows: list[Row], _: Reference) -> bool:
    wrong = _only_where_undefined(rows)
    return bool(wrong) and all(row.outcome.error == "ZeroDivisionError" for row in wrong)


def _number_for_nan(rows: list[Row], _: Reference) -> bool:
    wrong = _only_where_undefined(rows)
    undefined = [row for row in rows if has_nan(row.expected)]
    return len(wrong) == len(undefined) > 0 and all(map(_fills_in_nan, wrong))


def _fills_in_nan(row: Row) -> bool:
    got, right = list(leaves(row.outcome.value)), list(leaves(row.expected))
    return (
        not row.outcome.error
        and len(got) == len(right)
        and all(
            (mine is None or is_number(mine)) if has_nan(theirs) else not difference(mine, theirs)
            for mine, theirs in zip(got, right)
        )
    )


def _only_01_labels(rows: list[Row], reference: Reference) -> bool:
    count = reference.exercise.label_arguments

    def labels(row: Row) -> set[Any]:
        return set(leaves([*row.case.args[:count], *row.case.kwargs.values()]))

    defined = [row for row in rows if not has_nan(row.expected)]
    binary = [row for row in defined if labels(row) <= {0, 1}]
    renamed = [row for row in defined if not labels(row) <= {0, 1}]
    # With two labels or fewer, the labels' names are the only difference from a case that passes.
    fails_for_names = any(len(labels(row)) <= 2 and not row.is_right for row in renamed)
    return count > 0 and len(binary) > 4 and fails_for_names and all(r.is_right for r in binary)


def _only_default_keyword(rows: list[Row], _: Reference) -> bool:
    plain = [row for row in rows if not row.case.kwargs]
    wrong = [row for row in rows if not row.is_right]
    return len(plain) > 4 and all(row.is_right for row in plain) and len(wrong) > 2


SLIPS = [
    Slip(
        "prints-instead-of-returning",
        _prints,
        Text(
            en="Your function prints its result but returns nothing. Use `return`, not `print`.",
            he="הפונקציה שלכם מדפיסה את התוצאה אבל לא מחזירה אותה. השתמשו ב-`return` "
            "ולא ב-`print`.",
        ),
    ),
    Slip(
        "constant",
        _constant,
        Text(
            en="Your function returns the same value for every input that we tried.",
            he="הפונקציה שלכם מחזירה אותו ערך לכל קלט שניסינו.",
        ),
    ),
    Slip(
        "percentage",
        _percentage,
        Text(
            en="Your result is 100 times the right one. Return a share, such as `0.75`, not a "
            "percentage.",
            he="התוצאה שלכם גדולה פי 100 מהתוצאה הנכונה. החזירו שבר, כמו `0.75`, ולא אחוזים.",
        ),
    ),
    Slip(
        "one-minus",
        _one_minus,
        Text(
            en="Your result is always 1 minus the right one: it measures the complement of what "
            "was asked.",
            he="התוצאה שלכם היא תמיד 1 פחות התוצאה הנכונה: היא מודדת את המשלים של מה שביקשנו.",
        ),
    ),
    Slip(
        "swapped-outputs",
        _swapped_outputs,
        Text(
            en="Your function returns the right values in the wrong order. Compare it with the "
            "order in the exercise.",
            he="הפונקציה שלכם מחזירה את הערכים הנכונים בסדר שגוי. השוו לסדר שמופיע בתרגיל.",
        ),
    ),
    Slip(
        "swapped-arguments",
        _swapped_arguments,
        Text(
            en="Your function behaves as if its first two arguments had changed places.",
            he="הפונקציה שלכם מתנהגת כאילו שני הארגומנטים הראשונים שלה התחלפו.",
        ),
    ),
    Slip(
        "rounding",
        _rounding,
        Text(
            en="Your function rounds its result. Return the full value, and round only to print.",
            he="הפונקציה שלכם מעגלת את התוצאה. החזירו את הערך המלא, ועגלו רק לצורך הדפסה.",
        ),
    ),
    Slip(
        "epsilon",
        _epsilon,
        Text(
            en="Your results are a hair too small, as if a tiny number were added to the "
            "denominator. Divide exactly, and treat a zero denominator as its own case.",
            he="התוצאות שלכם קצת יותר קטנות מהנכונות, כאילו הוספתם מספר זעיר למכנה. חלקו במדויק, "
            "וטפלו "
            "במכנה אפס כמקרה נפרד.",
        ),
    ),
    Slip(
        "crash-for-nan",
        _crash_for_nan,
        Text(
            en="Your function crashes when a denominator is 0. Such a ratio is undefined: check "
            "for it before dividing, and return `np.nan`.",
            he="הפונקציה שלכם קורסת כשהמכנה הוא 0. יחס כזה אינו מוגדר: בדקו זאת לפני החילוק, "
            "והחזירו `np.nan`.",
        ),
    ),
    Slip(
        "number-for-nan",
        _number_for_nan,
        Text(
            en="When the denominator is 0 there is nothing to measure. Return `np.nan` there: a "
            "number would look like a real measurement, and `None` breaks later arithmetic.",
            he="כשהמכנה הוא 0 אין מה למדוד, וצריך להחזיר `np.nan`: מספר ייראה כמו מדידה אמיתית, "
            "ו-`None` ישבור את החישובים שאחריו.",
        ),
    ),
    Slip(
        "only-01-labels",
        _only_01_labels,
        Text(
            en="Your function is right for the labels 0 and 1, but not for every other kind. "
            "Labels are only names, any integers or strings: look for a step that relies on their "
            "value, type or order.",
            he="הפונקציה שלכם עובדת עם התוויות 0 ו-1, אבל נכשלת עם חלק מהתוויות האחרות. תוויות הן "
            "רק שמות, "
            "מספרים שלמים או מחרוזות כלשהם: חפשו שלב שמסתמך על הערך, הטיפוס או הסדר שלהן.",
        ),
    ),
    Slip(
        "only-default-keyword",
        _only_default_keyword,
        Text(
            en="Your function is right while its optional argument keeps its default, but not "
            "always when that argument is given. Check that every step uses it.",
            he="הפונקציה שלכם נכונה כשהארגומנט האופציונלי נשאר בברירת המחדל, אבל לא תמיד כשמעבירים "
            "אותו. ודאו שכל שלב בחישוב משתמש בו.",
        ),
    ),
]
