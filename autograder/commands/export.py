"""`course export`"""

from pathlib import Path

from autograder.commands.terminal import attention, say, statuses
from autograder.course.files import write_if_changed, zipped
from autograder.course.folder import Course
from autograder.gradebook.records import stale_warnings
from autograder.lms.systems import WRITERS
from autograder.pages.feedback import feedback_page
from autograder.pages.publish import refresh


def export(course: Course, lesson_id: str, to: str, output: Path, autograded_only: bool) -> int:
    lesson = course.released(lesson_id)
    standings = [s.without_written() if autograded_only else s for s in refresh(course, lesson)]
    pages = {s.student.id: feedback_page(course, lesson, s) for s in standings if s.result}
    upload = WRITERS[to](course, lesson_id, standings, pages)
    feedback = {name: page.encode() for name, page in upload.feedback.items()}
    write_if_changed(output / "grades.csv", upload.grades)
    write_if_changed(output / "feedback.zip", zipped(feedback))
    say(f"Wrote {output / 'grades.csv'} and {output / 'feedback.zip'} {upload.form}.")
    say(f"{statuses(standings)}; {sum(s.penalty > 0 for s in standings)} with a late penalty.")
    for line in upload.advice:
        say(line)
    return attention(stale_warnings(course, lesson) + upload.warnings)
