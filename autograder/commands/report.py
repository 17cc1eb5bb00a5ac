"""`course report`"""

from autograder.commands.summary import current_class
from autograder.commands.terminal import attention, say
from autograder.course.folder import Course
from autograder.gradebook.copying.evidence import evidence_in
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.records import open_records
from autograder.gradebook.settling import stale_warnings
from autograder.pages.report import report_page, write_report


def report(course: Course, lesson_id: str, language: str = "en") -> int:
    lesson = course.released(lesson_id)
    standings = current_class(course, lesson)
    with open_records(course, lesson) as records:
        rubrics = {question.name: records.items(question.name) for question in lesson.questions}
        entries = Ledger(records.database, course, lesson.id).entries
    evidence = evidence_in(course, lesson, standings, entries)
    page = report_page(course, lesson, standings, language, rubrics, evidence)
    for path in write_report(course.root / "reports", lesson_id, language, page.encode()):
        say(f"Wrote {path}")
    return attention(stale_warnings(course, lesson))
