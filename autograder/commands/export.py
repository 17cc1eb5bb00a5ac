"""`course export`"""

from pathlib import Path

from autograder.commands.summary import current_class
from autograder.commands.terminal import attention, say, statuses
from autograder.course.errors import Refusal
from autograder.course.files import write_all, zipped
from autograder.course.folder import Course
from autograder.gradebook.settling import stale_warnings
from autograder.lms.systems import WRITERS
from autograder.lms.writing import drafts, who
from autograder.pages.feedback import feedback_page


def export(
    course: Course,
    lesson_id: str,
    to: str,
    output: Path,
    autograded_only: bool,
    without_drafts: bool = False,
) -> int:
    lesson = course.released(lesson_id)
    standings = [
        s.without_written() if autograded_only else s for s in current_class(course, lesson)
    ]
    left_out = drafts(standings) if without_drafts else {}
    standings = [standing for standing in standings if standing.student.id not in left_out]
    if left_out and not standings:
        raise Refusal("Every submission is a draft, so --without-drafts leaves nothing to export.")
    pages = {s.student.id: feedback_page(course, lesson, s) for s in standings if s.result}
    upload = WRITERS[to](course, lesson_id, standings, pages)
    shared = {name: feedback_page(course, lesson, s) for name, s in upload.shared.items()}
    feedback = {name: page.encode() for name, page in (upload.feedback | shared).items()}
    write_all({output / "grades.csv": upload.grades, output / "feedback.zip": zipped(feedback)})
    say(f"Wrote {output / 'grades.csv'} and {output / 'feedback.zip'} {upload.form}.")
    say(f"{statuses(standings)}; {sum(s.penalty > 0 for s in standings)} with a late penalty.")
    if left_out:
        say(f"Left out as drafts: {who(left_out.values())}.")
    for line in upload.advice:
        say(line)
    return attention(stale_warnings(course, lesson) + upload.warnings)
