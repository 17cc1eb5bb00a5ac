"""Slips that any exercise can have, each recognised once by a general rule.

A rule is given the answer's row for every case of the bank. Its name, with hyphens, is the slip's
id, and the first rule in this file that holds names the answer.
"""

import math
from collections.abc import Callable
from itertools import permutations
from typing import Any

from autograder.checks import Mistake
from autograder.checks import mistake as slip
from autograder.judge.answer import Reference
from autograder.judge.evidence import Row, has_nan, leaves, mapped
from autograder.kit.cases import Case
from autograder.kit.compare import difference, is_number
from autograder.kit.values import Opaque, plain


@slip(
    en="Your function prints its result but returns nothing. Use `return`, not `print`.",
    he="הפונקציה שלכם מדפיסה את התוצאה אבל לא מחזירה אותה. השתמשו ב-`return` ולא ב-`print`.",
)
def prints_instead_of_returning(rows: list[Row], _: Reference) -> bool:
    returned = [row.outcome for row in _wrong(rows) if not row.outcome.error]
    silent = all(outcome.value is None and outcome.printed for outcome in returned)
    return silent and 2 * len(returned) > len(rows)


@slip(
    en="Your function returns the same value for every input that we tried.",
    he="הפונקציה שלכם מחזירה אותו ערך לכל קלט שניסינו.",
)
def constant(rows: list[Row], _: Reference) -> bool:
    first = rows[0].outcome.value
    return not isinstance(first, Opaque | None) and all(row.gives(first) for row in rows)


@slip(
    en="Your result is 100 times the right one. Return a share, such as `0.75`, not a percentage.",
    he="התוצאה שלכם גדולה פי 100 מהתוצאה הנכונה. החזירו שבר, כמו `0.75`, ולא אחוזים.",
)
def percentage(rows: list[Row], _: Reference) -> bool:
    return _everywhere(rows, mapped, lambda number: 100 * number)


@slip(
    en="Your result is always 1 minus the right one: it measures the complement of what was asked.",
    he="התוצאה שלכם היא תמיד 1 פחות התוצאה הנכונה: היא מודדת את המשלים של מה שביקשנו.",
)
def one_minus(rows: list[Row], _: Reference) -> bool:
    return _everywhere(rows, mapped, lambda number: 1 - number)


@slip(
    en="Your function returns the right values in the wrong order. Compare it with the order in "
    "the exercise.",
    he="הפונקציה שלכם מחזירה את הערכים הנכונים בסדר שגוי. השוו לסדר שמופיע בתרגיל.",
)
def swapped_outputs(rows: list[Row], _: Reference) -> bool:
    lengths = {len(row.expected) if isinstance(row.expected, list) else 0 for row in rows}
    if len(lengths) != 1 or not 2 <= (length := lengths.pop()) <= 4:
        return False
    return any(_everywhere(rows, _reordered, order) for order in permutations(range(length)))


@slip(
    en="Your function behaves as if its first two arguments had changed places.",
    he="הפונקציה שלכם מתנהגת כאילו שני הארגומנטים הראשונים שלה התחלפו.",
)
def swapped_arguments(rows: list[Row], reference: Reference) -> bool:
    if any(len(row.case.args) < 2 for row in rows):
        return False
    explains_a_failure = False
    for row in rows:
        swapped = Case(*row.case.args[1::-1], *row.case.args[2:], **row.case.kwargs)
        [outcome] = reference.outcomes(reference.exercise.reference, [swapped])
        if bool(outcome.error) != bool(row.outcome.error):
            return False
        if not outcome.error and not has_nan(outcome.value):
            if not row.gives(outcome.value):
                return False
            explains_a_failure |= not (row.is_right or has_nan(row.expected))
    return explains_a_failure


@slip(
    en="Your function rounds its result. Return the full value, and round only to print.",
    he="הפונקציה שלכם מעגלת את התוצאה. החזירו את הערך המלא, ועגלו רק לצורך הדפסה.",
)
def rounding(rows: list[Row], _: Reference) -> bool:
    def is_rounded(row: Row, digits: int) -> bool:
        value, most = row.outcome.value, 0.5001 * 10**-digits
        if difference(value, row.expected, most):
            return False
        pairs = zip(leaves(value), leaves(row.expected))
        is_near = all(got == right or abs(got - right) <= most for got, right in pairs)
        return is_near and row.gives(mapped(value, lambda number: round(number, digits)))

    defined = _defined(rows)
    fits = (all(is_rounded(row, digits) for row in defined) for digits in range(1, 9))
    return bool(_wrong(defined)) and any(fits)


@slip(
    en="Your results are a hair too small, as if a tiny number were added to the denominator. "
    "Divide exactly, and treat a zero denominator as its own case.",
    he="התוצאות שלכם קצת יותר קטנות מהנכונות, כאילו הוספתם מספר זעיר למכנה. חלקו במדויק, וטפלו "
    "במכנה אפס כמקרה נפרד.",
)
def epsilon(rows: list[Row], _: Reference) -> bool:
    """Nearly all values, round ones too, are a hair too small."""
    defined = _defined(rows)
    near = [r for r in defined if not difference(r.outcome.value, r.expected, 2e-3)]
    if len(near) < 0.9 * len(defined):  # a tiny denominator may be far off
        return False
    pairs = [pair for r in near for pair in zip(leaves(r.outcome.value), leaves(r.expected))]
    nonzero = [(got, right) for got, right in pairs if is_number(right) and 0 < right < math.inf]
    short = sum(got < right * (1 - 1e-14) for got, right in nonzero)
    return short > 0.75 * len(nonzero)


@slip(
    en="Your function crashes when a denominator is 0. Such a ratio is undefined: check for it "
    "before dividing, and return `np.nan`.",
    he="הפונקציה שלכם קורסת כשהמכנה הוא 0. יחס כזה אינו מוגדר: בדקו זאת לפני החילוק, והחזירו "
    "`np.nan`.",
)
def crash_for_nan(rows: list[Row], _: Reference) -> bool:
    errors = {row.outcome.error for row in _wrong(rows)}
    return errors == {"ZeroDivisionError"} and not _wrong(_defined(rows))


@slip(
    en="When the denominator is 0 there is nothing to measure. Return `np.nan` there: a number "
    "would look like a real measurement, and `None` breaks later arithmetic.",
    he="כשהמכנה הוא 0 אין מה למדוד, וצריך להחזיר `np.nan`: מספר ייראה כמו מדידה אמיתית, ו-`None` "
    "ישבור את החישובים שאחריו.",
)
def number_for_nan(rows: list[Row], _: Reference) -> bool:
    def fills_in_nan(row: Row) -> bool:
        got, right = list(leaves(row.outcome.value)), list(leaves(row.expected))
        fits = (
            (mine is None or is_number(mine)) if has_nan(theirs) else not difference(mine, theirs)
            for mine, theirs in zip(got, right)
        )
        return not row.outcome.error and len(got) == len(right) and all(fits)

    wrong = _wrong(rows)
    is_just_there = all(row.is_right != has_nan(row.expected) for row in rows)
    return bool(wrong) and is_just_there and all(map(fills_in_nan, wrong))


@slip(
    en="Your function is right for the labels 0 and 1, but not for every other kind. Labels are "
    "only names, any integers or strings: look for a step that relies on their value, type or "
    "order.",
    he="הפונקציה שלכם עובדת עם התוויות 0 ו-1, אבל נכשלת עם חלק מהתוויות האחרות. תוויות הן רק "
    "שמות, מספרים שלמים או מחרוזות כלשהם: חפשו שלב שמסתמך על הערך, הטיפוס או הסדר שלהן.",
)
def only_01_labels(rows: list[Row], reference: Reference) -> bool:
    if not (count := reference.exercise.label_arguments):
        return False

    def labels(row: Row) -> set[Any]:
        return set(leaves(plain([*row.case.args[:count], *row.case.kwargs.values()])))

    binary = [row for row in _defined(rows) if labels(row) <= {0, 1}]
    # With two labels or fewer, the labels' names are the only difference from a case that passes.
    fails_for_names = any(len(labels(row)) <= 2 for row in _wrong(_defined(rows)))
    return len(binary) > 4 and fails_for_names and not _wrong(binary)


@slip(
    en="Your function is right while its optional argument keeps its default, but not always "
    "when that argument is given. Check that every step uses it.",
    he="הפונקציה שלכם נכונה כשהארגומנט האופציונלי נשאר בברירת המחדל, אבל לא תמיד כשמעבירים אותו. "
    "ודאו שכל שלב בחישוב משתמש בו.",
)
def only_default_keyword(rows: list[Row], _: Reference) -> bool:
    by_default = [row for row in rows if not row.case.kwargs]
    return len(by_default) > 4 and not _wrong(by_default) and len(_wrong(rows)) > 2


SLIPS = [rule for rule in vars().values() if isinstance(rule, Mistake)]


def _defined(rows: list[Row]) -> list[Row]:
    return [row for row in rows if not has_nan(row.expected)]


def _wrong(rows: list[Row]) -> list[Row]:
    return [row for row in rows if not row.is_right]


def _everywhere(rows: list[Row], change: Callable[[Any, Any], Any], how: Any) -> bool:
    """Whether every defined value is the right one, changed in that way."""
    defined = _defined(rows)
    return bool(_wrong(defined)) and all(row.gives(change(row.expected, how)) for row in defined)


def _reordered(values: list[Any], order: tuple[int, ...]) -> list[Any]:
    return [values[place] for place in order]
