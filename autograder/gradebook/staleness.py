"""Noticing scores that are older than the files or the checks."""

from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.gradebook.fingerprint import fingerprint
from autograder.gradebook.records import Stamp
from autograder.intake.collection import stored_digest, submitted_students
from autograder.pages.publish import open_records


def stale_warnings(course: Course, lesson: Lesson) -> list[str]:
    checks = fingerprint(course, lesson)

    def current(id: str) -> Stamp:
        folder = course.folder("submitted", id, lesson.id)
        return Stamp(stored_digest(folder, course.limits), checks)

    with open_records(course, lesson) as records:
        ids = submitted_students(course, lesson.id)
        stale = [id for id in ids if records.stamp(id, sandboxed=False) != current(id)]
    names = ", ".join(stale[:5]) + (f" and {len(stale) - 5} more" if len(stale) > 5 else "")
    warning = f"Not graded with today's files and checks: {names}. Run `course grade {lesson.id}`."
    return [warning] if stale else []
