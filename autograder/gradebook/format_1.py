"""The ledger of a lesson that was graded in format 1, which kept none."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from msgspec import convert

from autograder.course.folder import Course
from autograder.gradebook.database import Database
from autograder.gradebook.entries import entry_for
from autograder.gradebook.history import history
from autograder.gradebook.imports import Entry, Import
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.students import Student
from autograder.gradebook.submitted import REPLACED, SUBMITTED, all_files, submitted_students
from autograder.intake.attempt import Attempt


def open_ledger(database: Database, course: Course, lesson: str) -> None:
    """Format 1 kept the files that counted in submitted/, and earlier ones in .replaced/."""
    rows = database.execute("SELECT * FROM course_enrolment WHERE lesson = ?", [lesson]).fetchall()
    students = [convert(json.loads(row["student"]), Student) for row in rows]
    downloaded = {row["student_id"]: row["downloaded"] for row in rows}
    histories = [
        _entries_of(course, lesson, id, downloaded.get(id, ""))
        for id in submitted_students(course, lesson)
    ]
    ledger = Ledger(database, course, lesson)
    for age in range(max(map(len, histories), default=0), 1, -1):
        entries = [each[-age] for each in histories if len(each) >= age]
        ledger.add(Import(f"{SUBMITTED}*/{REPLACED}, in format 1", entries))
    has_roster = any(student.name or student.worksheet_row for student in students)
    current = [each[-1] for each in histories] + _with_no_files(database, course, lesson)
    ledger.add(Import(f"{SUBMITTED}, in format 1", current, students, has_roster=has_roster))
    # What counted goes on counting, even where it was not the latest.
    kept = [entry for entry in current if history(_of(ledger, entry))[0].work != entry.work]
    ledger.add(Import("chosen in format 1", [replace(e, how="chosen", time=None) for e in kept]))


def _of(ledger: Ledger, entry: Entry) -> list[Entry]:
    return [each for each in ledger.entries if each.sender == entry.sender] or [entry]


def _entries_of(course: Course, lesson: str, id: str, downloaded: str) -> list[Entry]:
    current, entries = course.folder("submitted", id, lesson), list[Entry]()
    for folder in [*sorted(current.with_name(REPLACED).glob(f"{lesson}/*/")), current]:
        entry = entry_for(course, lesson, Attempt(id, all_files(folder)))
        if folder == current and downloaded not in ["", *(e.content for e in [*entries, entry])]:
            # The download was edited where it lay, and must be no news when it is given again.
            entries.append(Entry((id,), downloaded, downloaded, "seen", entry.time, "Moodle"))
        # A replacement by hand was stamped with the time of what it replaced.
        alike = [earlier for earlier in entries if earlier.time == entry.time]
        if alike and entry.content != downloaded:
            entry = replace(entry, how="given", time=None, replaces=alike[-1].work)
        elif downloaded:
            entry = replace(entry, how="seen", lms="Moodle", serial=_zip_date(entry.time))
        entries.append(entry)
    return entries


def _zip_date(time: datetime | None) -> int:
    """Format 1 kept none. This is the earliest, in any zone, that a later upload could show."""
    if not time:
        return 0
    return int(f"{min(time, datetime.now(UTC)).astimezone(UTC) - timedelta(hours=12):%Y%m%d%H%M}")


def _with_no_files(database: Database, course: Course, lesson: str) -> list[Entry]:
    """A result outlives the folder that somebody has cleared away."""
    rows = database.execute(
        "SELECT s.student_id, s.timestamp, r.content FROM course_result r "
        "JOIN submitted_notebook n ON n.id = r.notebook_id "
        "JOIN submitted_assignment s ON s.id = n.assignment_id "
        "JOIN assignment a ON a.id = s.assignment_id WHERE a.name = ?",
        [lesson],
    )
    return [
        Entry(
            (id,),
            content,
            content,
            "given",
            time and datetime.fromisoformat(time).replace(tzinfo=UTC),
        )
        for id, time, content in rows
        if not course.folder("submitted", id, lesson).is_dir()
    ]
