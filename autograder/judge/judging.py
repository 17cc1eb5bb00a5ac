"""From a Work to a Result: each copy, and each exercise in it."""

from dataclasses import replace

from autograder.intake.work import Copy, Work
from autograder.judge.doubts import doubts_about
from autograder.judge.obstacles import CAUSES
from autograder.judge.result import Result
from autograder.judge.runner import Runner
from autograder.judge.second_chances import with_second_chances
from autograder.judge.session import Session
from autograder.judge.suite import Checks
from autograder.judge.verdicts import verdict_on
from autograder.kit.text import Text

_MOST_COPIES = 4  # each may take minutes, if it has endless loops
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
_MORE_COPIES = Text(
    en="There are too many different copies, so these were not graded: `{names}`.",
    he="יש יותר מדי עותקים שונים, ולכן העותקים האלה לא נבדקו: `{names}`.",
)
_NOT_LOCATED = Text(
    en="We could not find the written answer; the marker will look for it in your file.",
    he="לא הצלחנו לאתר את התשובה לשאלה הפתוחה; צוות הקורס יחפש אותה בקובץ שהגשתם.",
)


def judge(checks: Checks, work: Work, runner: Runner) -> Result:
    if not work.copies:
        return Result("unreadable", work.language, notes=work.doubts)
    judged = [(_judge_copy(checks, copy, runner), copy.name) for copy in work.copies[:_MOST_COPIES]]
    (result, best), *rest = sorted(judged, key=lambda pair: -pair[0].score)
    doubts = work.doubts + result.doubts
    if rest:
        doubts.append(_COPIES.format(names=", ".join(name for _, name in judged), best=best))
    if left_out := work.copies[_MOST_COPIES:]:
        doubts.append(_MORE_COPIES.format(names=", ".join(copy.name for copy in left_out)))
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
    notes = copy.notes + notes_on_runaways(session)
    rest = copy.without({statement for statement, _ in session.skipped})
    verdicts = with_second_chances(checks, rest, runner, verdicts)
    doubts = list(dict.fromkeys(doubts_about(verdicts, copy, session)))
    # Only now, so that leaving an exercise out changes no other's score.
    verdicts = [
        verdict if suite.is_graded else replace(verdict, score=0, max_score=0)
        for suite, verdict in zip(checks, verdicts)
    ]
    answers = "\n".join(verdict.code for verdict in verdicts)
    other = "\n".join(each.source for each in copy.own[:500] if each.source not in answers)
    result = Result("graded", copy.language, verdicts, dict(copy.written), other[:_SHOWN_CODE])
    return replace(result, notes=notes, doubts=doubts, sandboxed=runner.sandboxed, aside=copy.aside)


def notes_on_runaways(session: Session) -> list[Text]:
    return [
        _SKIPPED.format(line=statement.source.split("\n")[0][:80], cause=CAUSES[cause])
        for statement, cause in session.skipped
    ]


def _has_gaps(result: Result) -> bool:
    absent = (
        v.status == "not_attempted" or v.mistake == "outside-library" for v in result.verdicts
    )
    return any(absent) or "" in result.written.values() or bool(result.aside.misplaced)


def _fill_blanks(result: Result, other: Result) -> None:
    pairs = zip(result.verdicts, other.verdicts)
    result.verdicts = [theirs if own.status == "not_attempted" else own for own, theirs in pairs]
    result.aside.pictures |= other.aside.pictures
    for question, text in other.written.items():
        own = result.written[question]
        if text and not own:  # the answer is the other copy's, and so is its question
            result.aside.asked.pop(question, None)
            if question in other.aside.asked:
                result.aside.asked[question] = other.aside.asked[question]
        if text is not None and text != own:
            result.written[question] = "\n\n".join(filter(None, [own, text]))
