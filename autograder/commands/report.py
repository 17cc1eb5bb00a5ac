"""`course report`"""

from autograder.commands.current import current_standings
from autograder.commands.terminal import attention, say
from autograder.gradebook.publish import write_if_changed
from autograder.model.course import Course
from autograder.pages.report import report_page


def report(course: Course, lesson_id: str, language: str = "en") -> int:
    lesson, standings, warnings = current_standings(course, lesson_id)
    path = course.root / "reports" / f"{lesson_id}.html"
    write_if_changed(path, report_page(course, lesson, standings, language).encode())
    say(f"Wrote {path}")
    attention(warnings, lesson_id)
    return int(bool(warnings))
