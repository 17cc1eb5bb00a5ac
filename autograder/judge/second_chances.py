"""Judging a function again, when its failure may be another part's doing."""

import re
from dataclasses import replace

from autograder.intake.work import RENAMED, Copy, Statement
from autograder.judge.repair import follows_through, repaired, shared_helpers
from autograder.judge.result import Fault, Verdict
from autograder.judge.runner import Runner
from autograder.judge.session import Session
from autograder.judge.standalone import standalone
from autograder.judge.suite import Checks, Suite
from autograder.judge.variants import without_self_checks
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


_ON_CONSTANT = Text(
    en="This function calls `{earlier}`, whose result does not depend on its input as it should. "
    "Write that function first.",
    he="הפונקציה הזאת קוראת ל-`{earlier}`, שהתוצאה שלה לא נקבעת לפי הקלט. כתבו קודם את הפונקציה "
    "ההיא.",
)
_SHARED = Text(
    en="This function and `{earlier}` use `{helper}`, which is not right yet. You lost points "
    "for that in `{earlier}`, so you do not pay for it again here.",
    he="גם הפונקציה הזאת וגם `{earlier}` משתמשות ב-`{helper}`, פונקציית עזר שיש בה טעות. על "
    "הטעות הזאת כבר ירדו נקודות ב-`{earlier}`, ולכן לא תשלמו עליה שוב כאן.",
)

Unready = list[tuple[Suite, Verdict]]  # the earlier exercises that did not pass


def with_second_chances(
    checks: Checks, copy: Copy, runner: Runner, first: list[Verdict]
) -> list[Verdict]:
    verdicts: list[Verdict] = []
    for suite, verdict in zip(checks, first):
        # One that was forgiven still gives wrong results to those that call it.
        unready = [(s, v) for s, v, was in zip(checks, verdicts, first) if was.status != "passed"]
        if verdict.status == "failed":
            verdict = _without_later_code(suite, copy, runner, verdict)
        if verdict.status == "failed":
            verdict = _carried_forward(suite, copy, runner, verdict, unready)
        if verdict.status == "failed":
            verdict = _with_helper_mended(suite, copy, runner, verdict, unready)
        verdict = _with_made_up_values(suite, copy, runner, verdict)
        verdicts.append(_as_handed_to_check(suite, copy, runner, verdict))
    return verdicts


def _with_made_up_values(suite: Suite, copy: Copy, runner: Runner, verdict: Verdict) -> Verdict:
    """If it is right with nonsense from a library, or with no check against it, it needs none."""
    if verdict.mistake == "outside-library":
        unchecked = [
            each._replace(source=without_self_checks(each.source)) for each in copy.program
        ]
        for program, truth in [(copy.program, False), (copy.program, True), (unchecked, None)]:
            session = Session(runner, program, copy.graded, made_up=truth)
            if (again := verdict_on(suite, session, copy)).status == "passed":
                return again
    return verdict


def _as_handed_to_check(suite: Suite, copy: Copy, runner: Runner, verdict: Verdict) -> Verdict:
    """The better of an answer and the other function that was handed to `check` in its name."""
    if verdict.status == "passed" or verdict.name not in copy.rivals:
        return verdict
    copy = replace(copy, own=[*copy.own, copy.rivals[verdict.name]])
    rival = verdict_on(suite, Session(runner, copy.program, copy.graded), copy)
    rival.reasons.append(RENAMED.format(name=verdict.name))
    return rival if _merit(rival) > _merit(verdict) else verdict


def _without_later_code(suite: Suite, copy: Copy, runner: Runner, first: Verdict) -> Verdict:
    if (statements := copy.up_to(first.name)) is None:
        return first
    again = verdict_on(suite, Session(runner, statements, copy.graded), copy)
    is_better = _merit(again) > _merit(first)
    return replace(again, reasons=[*again.reasons, _SPOILED]) if is_better else first


def _carried_forward(
    suite: Suite, copy: Copy, runner: Runner, first: Verdict, unready: Unready
) -> Verdict:
    """Judge it again with right versions of the earlier exercises that it calls and that failed."""
    called = copy.reach(first.name)
    wrong = [(earlier, verdict) for earlier, verdict in unready if verdict.name in called]
    if not wrong:
        return first
    if junk := [verdict.name for _, verdict in wrong if _is_junk(verdict)]:
        stands_alone = first.score >= first.max_score / 2
        reasons = [*first.reasons, _ON_CONSTANT.format(earlier=junk[0])]
        return first if stands_alone else replace(first, score=0.0, aspects=[], reasons=reasons)
    right = {v.name: standalone(earlier.exercise.reference, v.name) for earlier, v in wrong}
    tries = []
    for as_lists in (False, True):  # their own version may return either, and they rely on it
        session = Session(runner, copy.program, copy.graded, right, as_lists)
        tries.append(verdict_on(suite, session, copy))
        if tries[-1].status == "passed":
            break
    again = max(tries, key=_merit)
    # Leaning on a function that was never written earns no partial credit for our version's work.
    leans_on_blank = any(verdict.status == "not_attempted" for _, verdict in wrong)
    if again.score < first.score or (leans_on_blank and again.status != "passed"):
        return first
    return _with_remark(again, first, _CARRIED.format(earlier=", ".join(right)))


def _with_helper_mended(
    suite: Suite, copy: Copy, runner: Runner, first: Verdict, unready: Unready
) -> Verdict:
    """Judge it again if it shares a helper with an earlier exercise, which paid for its fault."""
    paid = [(s, v) for s, v in unready if v.status == "failed" and not _is_junk(v)]
    sharing = [(s, v, both) for s, v in paid if (both := shared_helpers(copy, v.name, first.name))]

    def remark(earlier: Verdict, helpers: list[Statement]) -> Text:
        names = ", ".join(name for each in helpers for name in each.functions)
        return _SHARED.format(earlier=earlier.name, helper=names)

    for earlier, verdict, helpers in sharing:
        if earlier in suite.builds_on and follows_through(suite, earlier, copy, runner):
            passed = replace(first, status="passed", score=first.max_score, aspects=[])
            return passed.with_faults(Fault(None, [remark(verdict, helpers)], see=suite.section))
    for earlier, verdict, helpers in sharing[:1]:
        if mended := repaired(suite, earlier, copy, runner, helpers):
            session = Session(runner, copy.program + mended, copy.graded)
            again = verdict_on(suite, session, copy)
            is_better = again.score > first.score
            if is_better and verdict_on(earlier, session, copy).score > verdict.score:
                return _with_remark(again, first, remark(verdict, mended))
    return first


def _merit(verdict: Verdict) -> tuple[float, bool]:
    """In an exercise that is worth no points, passing is still better than failing."""
    return verdict.score, verdict.status == "passed"


def _is_junk(verdict: Verdict) -> bool:
    """A constant, or as good as one. A function that only forgets to return is an attempt."""
    is_blind = verdict.score == 0 and verdict.mistake in ("ignores-argument", "not-repeatable")
    return is_blind or (
        verdict.is_constant and bool(re.search(r"\b(return|lambda)\b", verdict.code))
    )


def _with_remark(again: Verdict, first: Verdict, remark: Text) -> Verdict:
    """That session held code of ours, so no text that came out of it is shown."""
    own = {fault.example.call: fault for fault in first.faults if fault.example}
    faults = []
    for fault in again.faults:
        is_our_text = fault.mistake not in (None, "outside-library", "changes-argument")
        fault = replace(fault, reasons=fault.reasons[:is_our_text], line="")
        if fault.example and (same := own.get(fault.example.call)):
            fault.example, fault.line = same.example, same.line
        elif fault.example:
            is_told = fault.mistake == "changes-argument"  # with the student's own name for it
            fault.example = None if is_told else fault.example._replace(got="")
        faults.append(fault)
    faults[0].reasons.append(remark)
    return again.with_faults(*faults)
