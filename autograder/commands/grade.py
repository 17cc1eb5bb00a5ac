"""`course grade`"""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from autograder.commands.collect import collect
from autograder.commands.delivery import read_delivery
from autograder.commands.terminal import attention, progress, say, warn
from autograder.course.errors import Refusal
from autograder.course.folder import Course, loose_id
from autograder.course.lesson import Lesson, released, released_lessons
from autograder.gradebook.assignment import register
from autograder.gradebook.concerns import urgent
from autograder.gradebook.database import open_database
from autograder.gradebook.enrolment import enrol, enrolled
from autograder.gradebook.fingerprint import fingerprint
from autograder.gradebook.records import Records, Stamp
from autograder.gradebook.standing import Standing, Student
from autograder.intake.collection import TIMESTAMP, stored_digest, submitted_at, submitted_students
from autograder.pages.publish import publish
from autograder.runners.pool import default_jobs, grade_all
from autograder.runners.support import why_no_isolation

_BATCH_SECONDS = 1.0

Item = TypeVar("Item")


def grade(
    course: Course,
    lesson_id: str,
    submissions: Path | None = None,
    roster: Path | None = None,
    student_id: str | None = None,
    jobs: int | None = None,
    no_sandbox: bool = False,
) -> int:
    lesson = released(course, lesson_id)
    isolated = _is_isolated(course, no_sandbox)
    with _only_run(course), open_database(course.root) as database:
        known = enrolled(database, lesson_id)
        delivery = read_delivery(course, lesson_id, known, submissions, roster, student_id)
        student_id = student_id and delivery.id_for(student_id)
        ids = [hand_in.student_id for hand_in in delivery.hand_ins]
        if not (ids or roster or _stored(course, lesson_id, student_id)):
            whose = f" from {student_id}" if student_id else ""
            raise Refusal(
                f"submitted/ holds nothing{whose} for {lesson_id}: give a zip or a folder."
            )
        with database.transaction():
            assignment = register(database, course, lesson)
            delivery.warnings += enrol(database, course, lesson_id, delivery.students)
            ids = ids or _stored(course, lesson_id, student_id)
            students = {id: Student(id) for id in ids} | delivery.students
            enrol(database, course, lesson_id, students)
        collect(database, course, lesson_id, delivery)
        records = Records(database, assignment, course.deadlines.get(lesson_id))
        run = _Run(course, lesson, records, students, delivery.warnings)
        run.grade(ids, jobs or default_jobs(), isolated)
        run.publish_the_rest()
    return run.summarise(ids)


class _Run:
    def __init__(
        self,
        course: Course,
        lesson: Lesson,
        records: Records,
        students: dict[str, Student],
        warnings: list[str],
    ) -> None:
        self._course, self._lesson, self._records = course, lesson, records
        self._students, self._warnings = students, warnings
        self._before = {id: _summary(records.standing(s)) for id, s in students.items()}
        self._after: dict[str, Standing] = {}
        self._graded = 0

    def grade(self, ids: list[str], jobs: int, isolated: bool) -> None:
        course, lesson, records = self._course, self._lesson, self._records
        checks = fingerprint(course, lesson)
        stamps = {id: Stamp(stored_digest(self._folder(id), course.limits), checks) for id in ids}
        changed = {self._folder(id): id for id in ids if records.stamp(id, isolated) != stamps[id]}
        others = [other for other in released_lessons(course) if other.id != lesson.id]
        with closing(grade_all(course, lesson, others, list(changed), jobs, isolated)) as results:
            for batch in _batches(progress(results, "Grading", len(changed))):
                with records.database.transaction():
                    for folder, result in batch:
                        records.record(changed[folder], result, stamps[changed[folder]])
                self._publish([changed[folder] for folder, _ in batch])
        self._graded = len(changed)

    def publish_the_rest(self) -> None:
        """Marks, deadlines or an interrupted run may have left their files behind."""
        self._publish([id for id in self._students if id not in self._after])

    def summarise(self, ids: list[str]) -> int:
        standings = [self._after[id] for id in sorted(self._after)]
        counts = Counter(standing.status for standing in standings)
        say(f"{self._lesson.id}: {self._graded} graded now, {len(ids) - self._graded} unchanged.")
        say("The class: " + ", ".join(f"{n} {status}" for status, n in counts.items()) + ".")
        for standing in standings:
            before, after = self._before[standing.student.id], _summary(standing)
            if before not in (after, "missing"):
                say(f"  {standing.student.id} moved: {before} -> {after}")
        if missing := [str(s.student) for s in standings if s.status == "missing"]:
            say(f"Nothing from: {', '.join(missing)}.")
        scored = {s.student.id: s.result for s in standings if s.has_score and s.result}
        if noted := [id for id, result in scored.items() if result.notes]:
            say(f"Repairs are noted in the feedback and the CSV of: {', '.join(noted)}.")
        warnings = self._warnings + urgent(standings)
        known = set(map(loose_id, self._students))
        if deadline := self._course.deadlines.get(self._lesson.id):
            strangers = [id for id in deadline.extensions if loose_id(id) not in known]
            warnings += [f"{id} has an extension but is not in the class." for id in strangers]
        code = attention(warnings)
        if any(standing.flagged and standing.has_score for standing in standings):
            say("Once you have looked at a flagged student, clear the flag in `course mark`.")
        if counts["unreadable"] or counts["error"]:
            say(
                f"Settle the unreadable with `course grade {self._lesson.id} FILE --student ID`, "
                "or give their scores by hand in `course mark`."
            )
        say(f"Feedback is in {self._course.root / 'feedback'}.")
        if counts["pending"]:
            say("Next: `course mark` for the written answers, then `course export`.")
        return code

    def _publish(self, ids: list[str]) -> None:
        with self._records.database.transaction():
            for id in ids:
                try:
                    self._records.set_time(id, submitted_at(self._folder(id)))
                except ValueError:
                    self._warnings.append(
                        f"The {TIMESTAMP} of {id} is not a date, so it is ignored."
                    )
        students = [self._students[id] for id in ids]
        self._after.update(zip(ids, publish(self._course, self._lesson, self._records, students)))

    def _folder(self, student_id: str) -> Path:
        return self._course.folder("submitted", student_id, self._lesson.id)


def _stored(course: Course, lesson: str, only: str | None) -> list[str]:
    everyone = submitted_students(course, lesson)
    return [id for id in everyone if only is None or id == only]


def _summary(standing: Standing) -> str:
    return f"{standing.score:g}" if standing.has_score else standing.status


def _is_isolated(course: Course, no_sandbox: bool) -> bool:
    reason = "--no-sandbox" if no_sandbox else why_no_isolation()
    if reason and not (no_sandbox or course.allow_no_sandbox):
        raise Refusal(
            f"Students' code cannot be isolated here ({reason}): grade on Linux, or add "
            "--no-sandbox to let it run with your own rights."
        )
    if reason:
        warn("Grading without the sandbox; each result records that.")
    return not reason


@contextmanager
def _only_run(course: Course) -> Iterator[None]:
    try:
        with FileLock(course.root / ".course.lock", timeout=0):
            yield
    except Timeout:
        raise Refusal("Another `course grade` is running in this course: wait for it.") from None


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    """A commit waits for the disk, so results are saved about once a second."""
    batch, started = [], time.monotonic()
    for item in items:
        batch.append(item)
        if time.monotonic() - started > _BATCH_SECONDS:
            yield batch
            batch, started = [], time.monotonic()
    yield batch
