"""Grading one submission, from its files to a Result."""

from dataclasses import replace

from autograder.course.errors import Refusal, Unreadable
from autograder.course.lesson import Lesson
from autograder.intake.archive import Entry
from autograder.intake.submission import copies_of, open_submission
from autograder.intake.work import Work
from autograder.judge.replays import carried_forward, statements, undisturbed
from autograder.judge.result import NOT_LOCATED, Result, Verdict
from autograder.judge.session import Session
from autograder.judge.suite import Suite
from autograder.judge.verdicts import CAUSES, judge
from autograder.kit.text import Text
from autograder.runners.launcher import Launcher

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
    "`{best}`, ואת "
    "מה שנשאר בו ריק השלמנו מהאחרים.",
)


class Grader:
    def __init__(
        self, lesson: Lesson, others: list[Lesson], suites: dict[str, Suite], launcher: Launcher
    ) -> None:
        released = {task.name: task.points for task in lesson.exercises}
        if released != {name: suite.exercise.points for name, suite in suites.items()}:
            raise Refusal(
                f"The exercises or points in solutions/checks/{lesson.id} differ from the "
                f"release's: run `course build {lesson.id}`."
            )
        self._lesson, self._others, self._launcher = lesson, others, launcher
        self._suites = [suites[name] for name in lesson.names]

    def grade(self, entries: list[Entry]) -> Result:
        limits = self._launcher.limits
        submission = open_submission(entries, limits)
        try:
            works, doubts, unread = copies_of(submission, self._lesson, self._others, limits)
        except Unreadable as problem:
            language = next((document.language for document in submission.documents), "")
            return Result("unreadable", language, notes=[problem.reason])
        fullest = sorted(works, key=lambda work: -len(work.attempted))[:_MOST_COPIES]
        graded = [(self._grade(work), work.name) for work in fullest]
        (result, best), *rest = sorted(graded, key=lambda pair: -pair[0].score)
        if rest:
            doubts.append(_COPIES.format(names=", ".join(w.name for w in works[:10]), best=best))
        for other, _ in rest:
            _fill_blanks(result, other)
        if unread and _has_gaps(result):
            doubts.append(_UNREAD.format(names=", ".join(unread[:5])))
        if None in result.written.values():
            doubts.append(NOT_LOCATED)
        result.notes = list(dict.fromkeys([*result.notes, *doubts]))
        result.doubts = doubts
        return result

    def _grade(self, work: Work) -> Result:
        with Session(self._launcher, statements(work.pieces), work.graded) as session:
            verdicts = [judge(suite, session, work) for suite in self._suites]
        notes = work.notes + [
            _SKIPPED.format(line=work.pieces[step].source.split("\n")[0][:80], cause=CAUSES[cause])
            for step, cause in session.runaways.items()
            if step >= 0
        ]
        runaways = {work.pieces[step] for step in session.runaways if step >= 0}
        calm = replace(work, pieces=[piece for piece in work.pieces if piece not in runaways])
        verdicts = self._second_chances(calm, verdicts)
        for verdict, task in zip(verdicts, self._lesson.exercises):
            verdict.see = verdict.see or task.section
        answers = "\n".join(verdict.code for verdict in verdicts)
        other_code = "\n".join(p.source for p in work.own[:500] if p.source not in answers)
        return Result(
            "graded",
            work.language,
            verdicts,
            work.written,
            other_code[:_SHOWN_CODE],
            notes,
            sandboxed=self._launcher.isolated,
        )

    def _second_chances(self, work: Work, verdicts: list[Verdict]) -> list[Verdict]:
        settled: list[tuple[Suite, Verdict]] = []
        for suite, verdict in zip(self._suites, verdicts):
            if verdict.status == "failed":
                verdict = undisturbed(self._launcher, work, suite, verdict)
            if verdict.status == "failed":
                verdict = carried_forward(self._launcher, work, suite, verdict, settled)
            settled.append((suite, verdict))
        return [verdict for _, verdict in settled]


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
