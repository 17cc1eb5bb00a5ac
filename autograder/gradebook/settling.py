"""Bringing the gradebook and submitted/ in line with the ledger."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from filelock import FileLock, Timeout

from autograder.course.errors import Refusal, some
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.gradebook import moves, recording
from autograder.gradebook.assignment import find_assignment, register
from autograder.gradebook.counting import Counting
from autograder.gradebook.database import Database
from autograder.gradebook.enrolment import class_by_corrected_names, enrol, enrolled, own_students
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.marks import with_marks_aside
from autograder.gradebook.outcomes import Outcomes
from autograder.gradebook.records import Records, open_records
from autograder.gradebook.rubrics import follow_the_file
from autograder.gradebook.standing import Counted
from autograder.gradebook.students import Student, provisional_id
from autograder.gradebook.submitted import Submitted


@contextmanager
def only_run(course: Course) -> Iterator[None]:
    try:
        with FileLock(course.root / ".course.lock", timeout=0):
            yield
    except Timeout:
        raise Refusal("Another `course grade` is running in this course: wait for it.") from None


def register_lesson(
    database: Database, course: Course, lesson: Lesson
) -> tuple[Records, list[str]]:
    """The lesson as it is released now, and the tasks that it has gained since it was graded.

    Call it in a transaction, before anything that may move a score.
    """
    standings = []
    if before := find_assignment(database, lesson):
        old, students = Records(database, course, lesson, before), enrolled(database, lesson.id)
        old.share_marks(students)
        moves.note(old, standings := [old.standing(student) for student in students.values()])
    results = [s.result for s in standings if s.result and s.result.status == "graded"]
    judged = {name for r in results for name in [*r.written, *(v.name for v in r.verdicts)]}
    added = [task.name for task in lesson.tasks if judged and task.name not in judged]
    records = Records(database, course, lesson, register(database, course, lesson))
    follow_the_file(records)
    return records, added


def counting_of(records: Records, ledger: Ledger, outcomes: Outcomes | None = None) -> Counting:
    students = class_by_corrected_names(records.database, ledger.students)
    return Counting(ledger, students, (outcomes or Outcomes(records)).worth)


def settle_class(records: Records, ledger: Ledger) -> None:
    """Work and marks follow a student to a new id. Whoever has no attempt left loses the rows."""
    # Marks may be waiting under the id of an import that was undone.
    waiting = {
        id: Student(id, participant=id.removeprefix(provisional_id("")))
        if Student(id).is_provisional
        else Student(id)
        for id in with_marks_aside(records.database, ledger.lesson)
    }
    for old, new in ledger.new_ids(waiting | own_students(records.database, ledger.lesson)).items():
        recording.rename(records, old, new)
    for id in records.recorded().keys() - counting_of(records, ledger).counted.keys():
        recording.erase(records, id, heir=id)
    enrol(records.database, ledger.lesson, ledger.students)


def settle_attempts(records: Records, counting: Counting, submitted: Submitted) -> None:
    """All but the results."""
    # First: where case is ignored, the folder of an old id may be that of the new one.
    submitted.remove_all_but(set(counting.counted))
    for id, attempt in counting.counted.items():
        submitted.show(id, attempt.content, counting.exchange_files(id))
    with records.database.transaction():
        for id, was in records.recorded().items():
            if (now := counting.counted[id]) != was and now.content == was.content:
                recording.describe(records, id, now)


def stale_warnings(course: Course, lesson: Lesson) -> list[str]:
    """About scores that are older than the files, the checks or the settings."""

    def scored(attempt: Counted) -> Counted:
        return replace(Counted(), time=attempt.time, partners=attempt.partners)

    with open_records(course, lesson) as records:
        ledger = Ledger(records.database, course, lesson.id)
        counted, recorded = counting_of(records, ledger).counted, records.recorded()
        stale = {*Submitted(ledger).unknown(counted), *(counted.keys() ^ recorded.keys())}
        for id in counted.keys() & recorded.keys():
            is_current = records.is_current(id, counted[id].content, sandboxed=False)
            stale |= set() if is_current and scored(counted[id]) == scored(recorded[id]) else {id}
    warning = (
        f"Not graded with today's files, checks and settings: {some(sorted(stale), 5)}. "
        f"Run `course grade {lesson.id}`."
    )
    return [warning] if stale else []
