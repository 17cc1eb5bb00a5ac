"""A graded lesson as it stands now, for the commands that report on it."""

from autograder.gradebook.enrolment import enrolled
from autograder.gradebook.publish import open_records, publish
from autograder.gradebook.records import Stamp
from autograder.grading.fingerprint import fingerprint
from autograder.intake.collection import stored_digest, submitted_students
from autograder.model.concerns import concerns
from autograder.model.course import Course
from autograder.model.lesson import Lesson, load_lesson
from autograder.model.standing import Standing


def current_standings(course: Course, lesson_id: str) -> tuple[Lesson, list[Standing], list[str]]:
    """The lesson, its class, and a warning if some scores are older than what they grade."""
    course.require_lesson(lesson_id)
    lesson = load_lesson(course.release(lesson_id))
    checks = fingerprint(course, lesson)
    with open_records(course, lesson) as records:
        standings = publish(course, lesson, records, enrolled(records.database, lesson_id).values())
        stale = [
            id
            for id in submitted_students(course, lesson_id)
            if records.stamp(id, sandboxed=False)
            != Stamp(
                stored_digest(course.folder("submitted", id, lesson_id), course.limits), checks
            )
        ]
    warning = (
        f"The scores of {len(stale)} submissions ({', '.join(stale[:5])}) are not from today's "
        f"files and checks: run `course grade {lesson_id}`."
    )
    return lesson, standings, [warning] if stale else []


def urgent(standings: list[Standing]) -> list[str]:
    """A line for each thing that only a person can settle."""
    return [
        f"{standing.student.id} ({kind}): {why.en}"
        for standing in standings
        for kind, why in concerns(standing)
        if kind in ("unreadable", "error", "flagged")
    ]
