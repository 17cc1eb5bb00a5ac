"""Judging a function again, when its failure may be another part's doing."""

from dataclasses import replace

from autograder.intake.work import Copy
from autograder.judge.result import Verdict
from autograder.judge.runner import Runner
from autograder.judge.session import Session
from autograder.judge.standalone import standalone
from autograder.judge.suite import Checks, Suite
from autograder.judge.verdicts import verdict_on
from autograder.kit.text import Text

_SPOILED = Text(
    en="Code further down changes something that this function uses. We graded the function as it "
    "stood in its own cell.",
    he="קוד בהמשך המחברת משנה משהו שהפונקציה הזאת משתמשת בו. בדקנו אותה כפי שהייתה בתא שלה.",
)
_CARRIED = Text(
    en="This function calls earlier work of yours that is not right yet: `{earlier}`. We graded "
    "it with a right version in place, so you do not pay twice for one mistake.",
    he="הפונקציה הזאת נשענת על קוד קודם שלכם שעדיין אינו נכון: `{earlier}`. בדקנו אותה עם גרסה "
    "נכונה במקומו, כדי שלא תשלמו פעמיים על אותה טעות.",
)


def with_second_chances(
    checks: Checks, copy: Copy, runner: Runner, first: list[Verdict]
) -> list[Verdict]:
    verdicts = list(first)
    for place, suite in enumerate(checks):
        if verdicts[place].status == "failed":
            verdicts[place] = _without_later_code(suite, copy, runner, verdicts[place])
        if verdicts[place].status == "failed":
            unready = [(s, v) for s, v in zip(checks, verdicts[:place]) if v.status != "passed"]
            verdicts[place] = _carried_forward(suite, copy, runner, verdicts[place], unready)
    return verdicts


def _without_later_code(suite: Suite, copy: Copy, runner: Runner, first: Verdict) -> Verdict:
    if (statements := copy.up_to(first.name)) is None:
        return first
    again = verdict_on(suite, Session(runner, statements, copy.graded), copy)
    return (
        replace(again, reasons=[*again.reasons, _SPOILED]) if again.score > first.score else first
    )


def _carried_forward(
    suite: Suite, copy: Copy, runner: Runner, first: Verdict, unready: list[tuple[Suite, Verdict]]
) -> Verdict:
    """Judge it again with right versions of the earlier exercises that it calls and that failed."""
    called = copy.reach(first.name)
    wrong = [(earlier, verdict) for earlier, verdict in unready if verdict.name in called]
    if not wrong:
        return first
    right = {v.name: standalone(earlier.exercise.reference, v.name) for earlier, v in wrong}
    tries = []
    for as_lists in (False, True):  # their own version may return either, and they rely on it
        session = Session(runner, copy.program, copy.graded, right, as_lists)
        tries.append(verdict_on(suite, session, copy))
        if tries[-1].status == "passed":
            break
    again = max(tries, key=lambda verdict: verdict.score)
    # Leaning on a function that was never written earns no partial credit for our version's work.
    leans_on_blank = any(verdict.status == "not_attempted" for _, verdict in wrong)
    if again.score < first.score or (leans_on_blank and again.status != "passed"):
        return first
    # That session held reference code, so no text that came out of it is shown.
    is_our_text = again.mistake not in (None, "outside-library", "changes-argument")
    reasons = again.reasons[:1] if is_our_text else []
    reasons.append(_CARRIED.format(earlier=", ".join(right)))
    example = again.example and again.example._replace(got="")
    if example and first.example and example.call == first.example.call:
        return replace(again, reasons=reasons, example=first.example, line=first.line)
    return replace(again, reasons=reasons, example=example, line="")
