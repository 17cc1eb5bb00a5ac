"""Faults that any exercise can have, and that show on some inputs only.

A rule is given what is still unexplained, and answers with a test for the rows that show its fault,
or with None. Its name, with hyphens, is the fault's id. Rules are tried in this file's order.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from autograder.checks import Exercise, Mistake
from autograder.checks import mistake as slip
from autograder.judge.answer import Answer
from autograder.judge.diagnosis import precision
from autograder.judge.diagnosis.theory import Theory
from autograder.judge.diagnosis.twins import is_binary, labels_of, with_plain_labels, without_ties
from autograder.judge.evidence import Evidence, Row, Shows, alike, has_nan, is_undefined, leaves
from autograder.judge.runner import Stopped
from autograder.judge.session import Undefined
from autograder.judge.shrinking import counter_example
from autograder.kit.cases import Case
from autograder.kit.compare import is_number
from autograder.kit.values import Opaque

_LONG = 200  # items


class Unexplained(NamedTuple):
    rows: list[Row]
    theory: Theory
    evidence: Evidence
    answer: Answer

    @property
    def exercise(self) -> Exercise:
        return self.answer.reference.exercise

    @property
    def cases(self) -> list[Case]:
        """Those with a defined result, on which no form fits."""
        cases = dict.fromkeys(row.case for row in self.rows if not has_nan(row.expected))
        return [case for case in cases if not self.theory.fits_any(self.evidence[case])]

    def misfits(self, applies: Callable[[Case], object]) -> Shows:
        return lambda row: bool(applies(row.case)) and not self.theory.fits(row)

    def is_plain(self, row: Row) -> bool:
        return is_binary(self.exercise, row.case) and not row.case.kwargs

    def with_plain_witness(self, shows: Shows, among: Shows) -> Shows | None:
        """On other labels a denominator may be 0 only because the labels are misread."""
        has_plain = any(
            self.is_plain(rows[0]) and among(rows[0]) for rows in self.evidence.values()
        )
        witnesses = (row for row in self.rows if self.is_plain(row) or not has_plain)
        return shows if any(map(shows, witnesses)) else None

    def passes_twins(self, twin_of: Callable[[Exercise, Case], Case]) -> bool:
        """Whether it fits once the difficulty is taken out of the cases where it does not."""
        simple = [case for case in self.cases if len(labels_of(self.exercise, case)) <= 2]
        twins = [t for case in simple if (t := twin_of(self.exercise, case)) != case]
        twins = twins or [t for case in self.cases if (t := twin_of(self.exercise, case)) != case]
        twins = list(filter(self.answer.reference.allows, twins))
        with suppress(Stopped, Undefined):
            self.answer.try_on(twins)
            passed = sum(self.theory.fits_any([*self.answer.rows[t].values()]) for t in twins)
            return passed > len(twins) / 3
        return False


def _wants_nan(row: Row) -> bool:
    return has_nan(row.expected)


def _divides_by_zero(row: Row) -> bool:
    return row.outcome.error == "ZeroDivisionError"


@slip(**precision.EXPLANATIONS["epsilon"]._asdict(), kind="edge")
def epsilon(left: Unexplained) -> Shows | None:
    """However small it is, it turns 0/0 into 0, and spoils a ratio of tiny numbers."""
    theory = left.theory

    def shows(row: Row) -> bool:
        seen, computed = theory.seen(row), theory.model.on(row.case)
        pairs = zip(leaves(seen.value), leaves(computed.value))
        is_short = all(is_number(got) and is_number(n) and not got > n for got, n in pairs)
        is_its_doing = theory.fits(row) or _wants_nan(row) or left.is_plain(row)
        return is_short and is_its_doing and not is_undefined(seen) and not alike(seen, computed)

    return shows if precision.is_hair_short(theory.pairs_that_fit(left.evidence)) else None


@slip(
    en="Your function crashes when a denominator is 0. Such a ratio is undefined: check for it "
    "before dividing, and return `np.nan`.",
    he="הפונקציה שלכם קורסת כשהמכנה הוא 0. יחס כזה אינו מוגדר: בדקו זאת לפני החילוק, והחזירו "
    "`np.nan`.",
    kind="edge",
)
def crash_for_nan(left: Unexplained) -> Shows | None:
    usual = {row.outcome.line for row, *_ in left.evidence.values() if not _wants_nan(row)}

    def shows(row: Row) -> bool:
        line = row.outcome.line
        is_refused = line.startswith(("raise", "assert")) and line not in usual
        return _wants_nan(row) and (_divides_by_zero(row) or is_refused)

    return left.with_plain_witness(shows, _wants_nan)


@slip(
    en="When the denominator is 0 there is nothing to measure. Return `np.nan` there: a number "
    "would look like a real measurement, and `None` breaks later arithmetic.",
    he="כשהמכנה הוא 0 אין מה למדוד, וצריך להחזיר `np.nan`: מספר ייראה כמו מדידה אמיתית, ו-`None` "
    "ישבור את החישובים שאחריו.",
    kind="edge",
)
def number_for_nan(left: Unexplained) -> Shows | None:
    def shows(row: Row) -> bool:
        if not _wants_nan(row) or not is_undefined(left.theory.model.on(row.case)):
            return False
        got, seen = row.outcome.value, left.theory.seen(row)
        is_unread = isinstance(seen.value, Opaque) and isinstance(got, list)
        is_filled = not (is_undefined(row.outcome) or is_undefined(seen) or is_unread)
        return is_filled and all(n is None or is_number(n) or type(n) is str for n in leaves(got))

    return left.with_plain_witness(shows, _wants_nan)


@slip(
    en="Your function divides by 0 on an input whose result is well defined. Find the step whose "
    "denominator can be 0, and handle that case or compute without it.",
    he="הפונקציה שלכם מחלקת ב-0 בקלט שהתוצאה שלו מוגדרת היטב. מצאו את השלב שבו המכנה יכול להיות "
    "0, וטפלו במקרה הזה או חשבו בלעדיו.",
    kind="edge",
)
def divides_by_zero(left: Unexplained) -> Shows | None:
    def shows(row: Row) -> bool:
        return not _wants_nan(row) and _divides_by_zero(row)

    return left.with_plain_witness(shows, lambda row: True)


@slip(
    en="Your function gives `nan` on an input whose result is well defined. Look for a step that "
    "divides 0 by 0, or that gives up too early.",
    he="הפונקציה שלכם מחזירה `nan` בקלט שהתוצאה שלו מוגדרת היטב. חפשו שלב שמחלק 0 ב-0, או שמוותר "
    "מוקדם מדי.",
    kind="edge",
)
def nan_for_number(left: Unexplained) -> Shows | None:
    def shows(row: Row) -> bool:
        return not _wants_nan(row) and has_nan(row.outcome.value)

    return left.with_plain_witness(shows, lambda row: True)


@slip(
    en="Your function treats other labels differently from 0 and 1. Labels are only names, any "
    "integers or strings: look for a step that relies on their value, type or order.",
    he="הפונקציה שלכם לא מטפלת בתוויות אחרות כמו שהיא מטפלת ב-0 וב-1. תוויות הן רק שמות, ויכולות "
    "להיות כל מספר שלם או מחרוזת: חפשו שלב שמסתמך על הערך, הטיפוס או הסדר שלהן.",
    kind="rule",
)
def only_01_labels(left: Unexplained) -> Shows | None:
    if not left.exercise.label_arguments or not left.passes_twins(with_plain_labels):
        return None
    return left.misfits(lambda case: not is_binary(left.exercise, case))


@slip(
    en="Your function copes while its optional argument keeps its default, but not always when "
    "that argument is given. Check that every step uses it.",
    he="הפונקציה שלכם מסתדרת כשהארגומנט האופציונלי נשאר בברירת המחדל, אבל לא תמיד כשמעבירים אותו. "
    "ודאו שכל שלב בחישוב משתמש בו.",
    kind="rule",
)
def only_default_keyword(left: Unexplained) -> Shows | None:
    holds = len(left.cases) > 1 and all(case.kwargs for case in left.cases)
    return left.misfits(lambda case: case.kwargs) if holds else None


@slip(
    en="Your function copes with two classes, but not with more. There may be any number of them.",
    he="הפונקציה שלכם מסתדרת עם שתי מחלקות, אבל לא עם יותר. היא צריכה לעבוד עם כל מספר של מחלקות.",
    kind="rule",
)
def only_two_classes(left: Unexplained) -> Shows | None:
    def has_more(case: Case) -> bool:
        return len(labels_of(left.exercise, case)) > 2

    is_most = 2 * len(left.cases) > sum(map(has_more, left.evidence))
    return left.misfits(has_more) if is_most and all(map(has_more, left.cases)) else None


@slip(
    en="Your function goes wrong when values are equal, but not when they differ slightly. Read "
    "what the exercise says about ties.",
    he="הפונקציה שלכם טועה כשיש ערכים שווים, אבל לא כשיש ביניהם הבדל קטן. קראו מה התרגיל אומר על "
    "תיקו.",
    kind="rule",
)
def mishandles_ties(left: Unexplained) -> Shows | None:
    def has_ties(case: Case) -> bool:
        return without_ties(left.exercise, case) != case

    is_many = sum(map(has_ties, left.cases)) > 1
    return left.misfits(has_ties) if is_many and left.passes_twins(without_ties) else None


@slip(
    en="Your function goes wrong only on long inputs. Look for a counter of a small type, such as "
    "`uint8`, a fixed size, or deep recursion.",
    he="הפונקציה שלכם טועה רק בקלטים ארוכים. חפשו מונה מטיפוס קטן (כמו `uint8`), גודל שנקבע מראש "
    "או רקורסיה עמוקה.",
    kind="edge",
)
def fails_on_long_input(left: Unexplained) -> Shows | None:
    if not left.cases or any(case.size < _LONG for case in left.cases):
        return None
    cases = left.cases
    shows = left.misfits(lambda case: case in cases or case not in left.evidence)
    smallest = counter_example(left.answer, shows, [], [])
    return shows if smallest.case.size >= _LONG / 2 else None


SLIPS = [rule for rule in vars().values() if isinstance(rule, Mistake)]
