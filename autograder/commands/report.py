"""`course report`"""

from pathlib import Path

from autograder.commands.summary import current_class
from autograder.commands.terminal import attention, say
from autograder.course.files import write_if_changed
from autograder.course.folder import Course
from autograder.gradebook.copying.evidence import evidence_in
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.records import open_records
from autograder.gradebook.settling import stale_warnings
from autograder.pages.report import report_page


def report(course: Course, lesson_id: str, language: str = "en") -> int:
    lesson = course.released(lesson_id)
    standings = current_class(course, lesson)
    with open_records(course, lesson) as records:
        rubrics = {question.name: records.items(question.name) for question in lesson.questions}
        entries = Ledger(records.database, course, lesson.id).entries
    evidence = evidence_in(course, lesson, standings, entries)
    page = report_page(course, lesson, standings, language, rubrics, evidence)
    for path in _write(course.root / "reports", lesson_id, language, page.encode()):
        say(f"Wrote {path}")
    return attention(stale_warnings(course, lesson))


def _write(folder: Path, lesson_id: str, language: str, page: bytes) -> list[Path]:
    """Scripts look for either language in LESSON.html, so Hebrew has it until English needs it."""
    main, hebrew = folder / f"{lesson_id}.html", folder / f"{lesson_id}.he.html"
    before = main.read_bytes() if main.exists() else b""
    if language == "he":
        paths = [hebrew] if _is_in("en", before) else [hebrew, main]
    else:
        paths = [main]
        if _is_in("he", before) and not hebrew.exists():
            write_if_changed(hebrew, before)
    for path in paths:
        write_if_changed(path, page)
    return paths


def _is_in(language: str, page: bytes) -> bool:
    return f'<html lang="{language}"'.encode() in page
