"""`course report`"""

from autograder.commands.terminal import attention, say
from autograder.gradebook.publish import refresh
from autograder.gradebook.staleness import stale_warnings
from autograder.model.course import Course
from autograder.model.files import write_if_changed
from autograder.model.lesson import released
from autograder.pages.report import report_page


def report(course: Course, lesson_id: str, language: str = "en") -> int:
    lesson = released(course, lesson_id)
    page = report_page(course, lesson, refresh(course, lesson), language)
    path = course.root / "reports" / f"{lesson_id}.html"
    write_if_changed(path, page.encode())
    say(f"Wrote {path}")
    return attention(stale_warnings(course, lesson))
