"""`course report`"""

from autograder.commands.summary import current_class
from autograder.commands.terminal import attention, say
from autograder.course.files import write_if_changed
from autograder.course.folder import Course
from autograder.gradebook.settling import stale_warnings
from autograder.pages.report import report_page


def report(course: Course, lesson_id: str, language: str = "en") -> int:
    lesson = course.released(lesson_id)
    page = report_page(course, lesson, current_class(course, lesson), language)
    path = course.root / "reports" / f"{lesson_id}.html"
    write_if_changed(path, page.encode())
    say(f"Wrote {path}")
    return attention(stale_warnings(course, lesson))
