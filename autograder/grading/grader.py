"""Grading one submission, from its files to a Result."""

from dataclasses import replace

from autograder.grading.standalone import standalone
from autograder.grading.suite import Suite
from autograder.grading.verdicts import CAUSES, judge
from autograder.intake.archive import Entry
from autograder.intake.submission import copies_of, open_submission
from autograder.intake.work import Work
from autograder.kit.text import Text
from autograder.model.errors import Refusal, Unreadable
from autograder.model.lesson import Lesson
from autograder.model.result import NOT_LOCATED, Result, Verdict
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.session import Session, Statement

_MOST_COPIES = 4
_SHOWN_CODE = 20_000

_SKIPPED = Text(
    en="We skipped the code that starts with `{line}`: it {cause}.",
    he="דילגנו על הקוד שמתחיל ב-`{line}`: הוא {cause}.",
)
_CARRIED = Text(
    en="This function calls earlier work of yours that is not right yet: `{earlier}`. We graded "
    "it with a right version in place, so you do not pay twice for one mistake.",
    he="הפונקציה הזאת נשענת על קוד קודם שלכם שעדיין אינו נכון: `{earlier}`. בדקנו אותה עם גרסה "
    "נכונה במקומו, כדי שלא תשלמו פעמיים על אותה טעות.",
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
            works, doubts = copies_of(submission, self._lesson, self._others, limits)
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
        if None in result.written.values():
            doubts.append(NOT_LOCATED)
        result.notes = list(dict.fromkeys([*result.notes, *doubts]))
        result.doubts = doubts
        return result

    def _grade(self, work: Work) -> Result:
        with self._session(work) as session:
            verdicts = [judge(suite, session, work) for suite in self._suites]
        notes = work.notes + [
            _SKIPPED.format(line=work.pieces[step].source.split("\n")[0][:80], cause=CAUSES[cause])
            for step, cause in session.runaways.items()
            if step >= 0
        ]
        verdicts = [self._carry_forward(work, verdicts, i) for i in range(len(verdicts))]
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

    def _carry_forward(self, work: Work, verdicts: list[Verdict], position: int) -> Verdict:
        """Judge a failed exercise again, with right versions of the earlier ones that it calls."""
        own = verdicts[position]
        if own.status != "failed":
            return own
        called = work.reach(own.name)
        right = {
            earlier.name: standalone(suite.exercise.reference, earlier.name)
            for earlier, suite in zip(verdicts[:position], self._suites)
            if earlier.status != "passed" and earlier.name in called
        }
        if not right:
            return own
        with self._session(work, right) as session:
            replay = judge(self._suites[position], session, work)
        if replay.score < own.score:
            return own
        # That session held reference code, so no text that came out of it is shown.
        is_our_text = replay.mistake not in (None, "outside-library", "changes-argument")
        reasons = replay.reasons[:1] if is_our_text else []
        reasons.append(_CARRIED.format(earlier=", ".join(right)))
        example = replay.example and replay.example._replace(got="")
        if example and own.example and example.call == own.example.call:
            return replace(replay, reasons=reasons, example=own.example, line=own.line)
        return replace(replay, reasons=reasons, example=example, line="")

    def _session(self, work: Work, right: dict[str, str] | None = None) -> Session:
        statements = [Statement(piece.source, piece.is_definition) for piece in work.pieces]
        return Session(self._launcher, statements, work.graded, right)


def _fill_blanks(result: Result, other: Result) -> None:
    pairs = zip(result.verdicts, other.verdicts)
    result.verdicts = [theirs if own.status == "not_attempted" else own for own, theirs in pairs]
    for question, text in other.written.items():
        own = result.written[question]
        if text is not None and text != own:
            result.written[question] = "\n\n".join(filter(None, [own, text]))
