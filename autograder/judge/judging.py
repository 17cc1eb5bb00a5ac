"""From a Work to a Result: each copy, each exercise, and the second chances."""

from dataclasses import replace

from autograder.intake.work import Copy, Work
from autograder.judge.result import Result, Verdict
from autograder.judge.runner import Runner
from autograder.judge.session import Session
from autograder.judge.standalone import standalone
from autograder.judge.suite import Checks, Suite
from autograder.judge.verdicts import CAUSES, verdict_on
from autograder.kit.text import Text

_MOST_COPIES = 4
_SHOWN_CODE = 20_000

_SKIPPED = Text(
    en="We skipped the code that starts with `{line}`: it {cause}.",
    he="דילגנו על הקוד שמתחיל ב-`{line}`: הוא {cause}.",
)
_UNREAD = Text(
    en="Something is blank or missing in the notebook, and these files were not graded: `{names}`.",
    he="משהו במחברת ריק או חסר, והקבצים האלה לא נבדקו: `{names}`.",
)
_COPIES = Text(
    en="There is different work in `{names}`. We graded the copy that scores highest, `{best}`, "
    "and took what it leaves blank from the others.",
    he="בקבצים `{names}` יש גרסאות שונות של העבודה. בדקנו את העותק שמקבל את הציון הגבוה ביותר, "
    "`{best}`, ואת מה שנשאר בו ריק השלמנו מהאחרים.",
)
_NOT_LOCATED = Text(
    en="We could not find the written answer; the marker will look for it in your file.",
    he="לא הצלחנו לאתר את התשובה לשאלה הפתוחה; צוות הקורס יחפש אותה בקובץ שהגשתם.",
)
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


def judge(checks: Checks, work: Work, runner: Runner) -> Result:
    if not work.copies:
        return Result("unreadable", work.language, notes=work.doubts)
    judged = [(_judge_copy(checks, copy, runner), copy.name) for copy in work.copies[:_MOST_COPIES]]
    (result, best), *rest = sorted(judged, key=lambda pair: -pair[0].score)
    doubts = list(work.doubts)
    if rest:
        doubts.append(_COPIES.format(names=", ".join(c.name for c in work.copies[:10]), best=best))
    for other, _ in rest:
        _fill_blanks(result, other)
    if work.unread and _has_gaps(result):
        doubts.append(_UNREAD.format(names=", ".join(work.unread[:5])))
    if None in result.written.values():
        doubts.append(_NOT_LOCATED)
    return replace(result, notes=list(dict.fromkeys(result.notes + doubts)), doubts=doubts)


def _judge_copy(checks: Checks, copy: Copy, runner: Runner) -> Result:
    session = Session(runner, copy.program, copy.graded)
    verdicts = [verdict_on(suite, session, copy) for suite in checks]
    runaways = [(copy.program[step], why) for step, why in session.runaways.items() if step >= 0]
    notes = copy.notes + [
        _SKIPPED.format(line=statement.source.split("\n")[0][:80], cause=CAUSES[cause])
        for statement, cause in runaways
    ]
    rest = copy.without({statement for statement, _ in runaways})
    for place, suite in enumerate(checks):
        if verdicts[place].status == "failed":
            verdicts[place] = _without_later_code(suite, rest, runner, verdicts[place])
        if verdicts[place].status == "failed":
            unready = [(s, v) for s, v in zip(checks, verdicts[:place]) if v.status != "passed"]
            verdicts[place] = _carried_forward(suite, rest, runner, verdicts[place], unready)
    answers = "\n".join(verdict.code for verdict in verdicts)
    other = "\n".join(each.source for each in copy.own[:500] if each.source not in answers)
    result = Result("graded", copy.language, verdicts, dict(copy.written), other[:_SHOWN_CODE])
    return replace(result, notes=notes, sandboxed=runner.sandboxed)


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


def _has_gaps(result: Result) -> bool:
    absent = (
        v.status == "not_attempted" or v.mistake == "outside-library" for v in result.verdicts
    )
    return any(absent) or "" in result.written.values()


def _fill_blanks(result: Result, other: Result) -> None:
    pairs = zip(result.verdicts, other.verdicts)
    result.verdicts = [theirs if own.status == "not_attempted" else own for own, theirs in pairs]
    for question, text in other.written.items():
        own = result.written[question]
        if text is not None and text != own:
            result.written[question] = "\n\n".join(filter(None, [own, text]))
