"""Taking a download into the course: its students into the gradebook, its files into submitted/."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from filelock import FileLock, Timeout

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.gradebook import submitted
from autograder.gradebook.assignment import register
from autograder.gradebook.database import Database
from autograder.gradebook.enrolment import enrol
from autograder.gradebook.records import Records
from autograder.gradebook.students import Student, Students, loose_id
from autograder.intake.attempt import Attempt


class Download(NamedTuple):
    students: Students  # the whole class, as it is once the download is in
    attempts: list[Attempt]  # none: what is in submitted/ is to be graded
    warnings: list[str]
    has_roster: bool = False
    only: str | None = None  # the one student who was asked for


class Received(NamedTuple):
    records: Records
    attempts: dict[str, Attempt]  # the one that counts, for everyone who has any
    to_grade: list[Attempt]
    warnings: list[str]


@contextmanager
def only_run(course: Course) -> Iterator[None]:
    try:
        with FileLock(course.root / ".course.lock", timeout=0):
            yield
    except Timeout:
        raise Refusal("Another `course grade` is running in this course: wait for it.") from None


def receive(database: Database, course: Course, lesson: Lesson, download: Download) -> Received:
    def asked_for() -> list[str]:
        stored = submitted.submitted_students(course, lesson.id)
        arrived = [attempt.student for attempt in download.attempts]
        return arrived or [id for id in stored if download.only in (None, id)]

    if not (asked_for() or download.has_roster):
        whose = f" from {download.only}" if download.only else ""
        raise Refusal(f"submitted/ holds nothing{whose} for {lesson.id}: give a zip or a folder.")
    with database.transaction():
        records = Records(database, course, lesson, register(database, course, lesson))
        warnings = download.warnings + enrol(database, course, lesson.id, download.students)
        ids = asked_for()  # again, as enrolling moves work to a student's lasting id
        students = {id: Student(id) for id in ids} | download.students
        enrol(database, course, lesson.id, students)
    warnings += _store(database, course, lesson.id, download)
    attempts, times = {}, {attempt.student: attempt.time for attempt in download.attempts}
    for id, student in students.items():
        if (folder := course.folder("submitted", id, lesson.id)).is_dir():
            try:
                time = submitted.settle_time(folder, times.get(id) or student.submitted_at)
            except ValueError:
                warnings.append(f"The timestamp.txt of {id} is not a date, so it is ignored.")
                time = None
            attempts[id] = Attempt(id, submitted.files_in(folder), time)
    if deadline := course.deadlines.get(lesson.id):
        known = set(map(loose_id, students))
        strangers = [id for id in deadline.extensions if loose_id(id) not in known]
        warnings += [f"{id} has an extension but is not in the class." for id in strangers]
    return Received(records, attempts, [attempts[id] for id in ids], warnings)


def _store(database: Database, course: Course, lesson: str, download: Download) -> list[str]:
    """An LMS's files that are no news must not undo a replacement that was given by hand."""
    query = "SELECT student_id, downloaded FROM course_enrolment WHERE lesson = ?"
    before, new, warnings = dict(database.execute(query, [lesson]).fetchall()), dict[str, str](), []
    for id, files, _, lms in download.attempts:
        folder = course.folder("submitted", id, lesson)
        digest = submitted.digest_of(kept := submitted.as_kept(files, course.limits))
        if not (lms and digest == before.get(id) and folder.exists()):
            submitted.store(folder, kept, course.limits)
            new |= {id: digest} if lms else {}
        elif submitted.content_of(submitted.files_in(folder), course.limits) != digest:
            warnings.append(
                f"{id} keeps the replacement that you gave: their files in {lms} have not changed "
                "since."
            )
    if new and lesson in course.deadlines and not download.has_roster:
        warnings.append(
            "Add --roster with a fresh worksheet: without it, we cannot tell whether the new "
            f"files of {', '.join(list(new)[:10])} are late."
        )
    with database.transaction():
        query = "UPDATE course_enrolment SET downloaded = ? WHERE student_id = ? AND lesson = ?"
        database.executemany(query, [(digest, id, lesson) for id, digest in new.items()])
    return warnings
