"""One change to a lesson's ledger, and all that follows: judge -> gradebook -> pages."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from autograder.commands.summary import summarise
from autograder.commands.terminal import Item, progress, say, warn
from autograder.course.errors import some
from autograder.course.folder import Course
from autograder.gradebook import shelf
from autograder.gradebook.counting import Counting
from autograder.gradebook.database import Database
from autograder.gradebook.imports import Entry
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.opening import open_database
from autograder.gradebook.outcomes import Outcomes
from autograder.gradebook.receiving import collect_submitted
from autograder.gradebook.recording import record
from autograder.gradebook.records import Records, result_in
from autograder.gradebook.remarks import about_extensions, about_new_tasks, passed_over
from autograder.gradebook.settling import (
    counting_of,
    only_run,
    register_lesson,
    settle_attempts,
    settle_class,
)
from autograder.gradebook.standing import Standing
from autograder.gradebook.submitted import Submitted
from autograder.intake.attempt import Attempt
from autograder.judge.result import Result
from autograder.pages.publish import publish
from autograder.runners.isolation import isolation_for_grading
from autograder.runners.pool import judge_all

_BATCH_SECONDS = 1.0


class Run:
    """Change the ledger inside `changing`, then call `finish`. Any later run can finish for it."""

    def __init__(self, database: Database, course: Course, lesson: str, isolated: bool) -> None:
        self.database, self.course, self.lesson = database, course, course.released(lesson)
        self.ledger, self._isolated = Ledger(database, course, lesson), isolated
        self.submitted = Submitted(self.ledger)
        self.arrived: list[Entry] = []
        self.warnings: list[str] = []

    @contextmanager
    def changing(self) -> Iterator[Records]:
        with self.database.transaction():
            self._records, self._new_tasks = register_lesson(
                self.database, self.course, self.lesson
            )
            self.arrived += collect_submitted(self._records, self.ledger, self.submitted)
            yield self._records
            settle_class(self._records, self.ledger)

    def finish(self, only: set[str] | None = None, jobs: int | None = None) -> int:
        """Grade these students and their partners, or everyone; report; and give the exit code."""
        records, outcomes = self._records, Outcomes(self._records)
        known = self._judge_contenders(outcomes, jobs)
        counting = counting_of(records, self.ledger, outcomes)
        settle_attempts(records, counting, self.submitted)
        asked = counting.with_partners(only) if only else list(counting.counted)
        graded = self._grade(counting, self._waiting(counting, asked), known, jobs)
        # Times, marks, deadlines or an interrupted run may have left the others' pages behind.
        done = {standing.student.id for standing in graded}
        others = publish(records, [s for id, s in counting.students.items() if id not in done])
        standings = sorted(graded + others, key=lambda standing: standing.student.id)
        say(f"{self.lesson.id}: {len(done)} graded now, {len(asked) - len(done)} unchanged.")
        self.warnings += passed_over(self.ledger, counting, self.arrived)
        self.warnings += about_extensions(self.ledger, counting.students)
        self.warnings += about_new_tasks(self._new_tasks, graded)
        return summarise(records, standings, self.warnings)

    def _waiting(self, counting: Counting, asked: list[str]) -> dict[str, list[str]]:
        """Those with no result to keep, by their files, so that a group is judged once."""
        waiting, gone = defaultdict[str, list[str]](list), list[str]()
        for id in asked:
            content = counting.counted[id].content
            if not self._records.is_current(id, content, self._isolated):
                (waiting[content] if self.submitted.has_files(id, content) else gone).append(id)
        if gone:
            self.warnings.append(
                f"The files of {some(gone)} are gone from submitted/ and attempts/, so their "
                "scores stay as they were. To regrade them, give their download again."
            )
        return waiting

    def _judge_contenders(self, outcomes: Outcomes, jobs: int | None) -> dict[str, Result]:
        """Where the best attempt counts, each has to be judged before one is picked."""
        records, results, folders = self._records, {}, {}
        if not (records.deadline and records.deadline.best_counts):
            return {}
        for id, contents in counting_of(records, self.ledger, outcomes).contenders().items():
            for content in (content for content in contents if content not in outcomes):
                if records.is_current(id, content, self._isolated):
                    results[content] = result_in(records.row(id))
                elif (place := shelf.place_of(self.course, self.lesson.id, content)).is_dir():
                    folders[content] = place
                else:
                    results[content] = Result("unreadable")
        judged = dict(self._judged(folders, jobs, "Comparing attempts"))
        with self.database.transaction():
            for content, result in (results | judged).items():
                assert result
                outcomes.add(content, result)
        return judged

    def _grade(
        self,
        counting: Counting,
        waiting: dict[str, list[str]],
        known: dict[str, Result],
        jobs: int | None,
    ) -> list[Standing]:
        def results() -> Iterator[tuple[str, Result]]:
            yield from ((content, known[content]) for content in waiting.keys() & known.keys())
            folders = {
                content: self.course.folder("submitted", ids[0], self.lesson.id)
                for content, ids in waiting.items()
                if content not in known
            }
            yield from self._judged(folders, jobs, "Grading")

        standings = []
        for batch in _batches(results()):
            theirs = {id: result for content, result in batch for id in waiting[content]}
            with self.database.transaction():
                for id, result in theirs.items():
                    record(self._records, id, counting.counted[id], result)
            standings += publish(self._records, [counting.students[id] for id in theirs])
        return standings

    def _judged(
        self, folders: Mapping[str, Path], jobs: int | None, doing: str
    ) -> Iterator[tuple[str, Result]]:
        works = {content: Attempt("", shelf.files_in(path)) for content, path in folders.items()}
        with closing(judge_all(self.course, self.lesson, works, self._isolated, jobs)) as results:
            yield from progress(results, doing, len(works))


@contextmanager
def running(course: Course, lesson: str, no_sandbox: bool) -> Iterator[Run]:
    course.released(lesson)  # an unknown lesson is refused before anything is made
    if not (isolated := isolation_for_grading(course, no_sandbox)):
        warn("Grading without the sandbox; each result records that.")
    with only_run(course), open_database(course) as database:
        yield Run(database, course, lesson, isolated)


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    """A commit waits for the disk, so results are saved about once a second."""
    batch, started = [], time.monotonic()
    for item in items:
        batch.append(item)
        if time.monotonic() - started > _BATCH_SECONDS:
            yield batch
            batch, started = [], time.monotonic()
    yield batch
