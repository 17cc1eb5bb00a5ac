"""Opening a course's gradebook, which is made, or brought to today's format, if need be."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from msgspec import convert

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.gradebook.database import FILE, Database, connect
from autograder.gradebook.entries import entry_for
from autograder.gradebook.history import NEVER
from autograder.gradebook.ledger import Entry, Import, Ledger
from autograder.gradebook.students import Student
from autograder.gradebook.submitted import REPLACED, all_files, submitted_students
from autograder.intake.attempt import Attempt

FORMAT = 2
BACKUP = f"{FILE}.format-1"
_NBGRADER_REVISION = "e43177bfe90b"


@contextmanager
def open_database(course: Course) -> Iterator[Database]:
    with connect(course.root) as database:
        if _version(database) < FORMAT:
            with database.transaction():  # one, so that a kill leaves the old format whole
                _upgrade(database, course)
        if _version(database) > FORMAT:
            raise Refusal(f"{FILE} was written by a newer version of this program: upgrade it.")
        if database.one("SELECT version_num FROM alembic_version")[0] != _NBGRADER_REVISION:
            raise Refusal(f"{FILE} is from another version of nbgrader: run `nbgrader db upgrade`.")
        yield database


def _version(database: Database) -> int:
    is_ours = _has(database, "course_format")
    return int(database.one("SELECT version FROM course_format")[0]) if is_ours else 0


def _has(database: Database, table: str) -> bool:
    return bool(database.one("SELECT 1 FROM sqlite_master WHERE name = ?", table))


def _upgrade(database: Database, course: Course) -> None:
    version = _version(database)  # again: another process may have been first
    if version == 1:
        _back_up(course.root)
    needed = {
        "nbgrader.sql": not _has(database, "student"),
        "course.sql": version < 1,
        "format_2.sql": version < 2,
    }
    for script in filter(needed.get, needed):
        for statement in Path(__file__).with_name(script).read_text("utf-8").split(";\n"):
            database.execute(statement)
    if version == 1:
        for (lesson,) in database.execute(
            "SELECT DISTINCT lesson FROM course_enrolment"
        ).fetchall():
            _open_ledger(database, course, lesson)


def _back_up(root: Path) -> None:
    partial = root / f"{BACKUP}.partial"
    partial.unlink(missing_ok=True)
    with connect(root) as old, closing(sqlite3.connect(partial)) as copy:
        old.backup(copy)
    partial.replace(root / BACKUP)


def _open_ledger(database: Database, course: Course, lesson: str) -> None:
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
        ledger.add(Import(f"submitted/*/{REPLACED}, in format 1", entries))
    has_roster = any(student.name or student.worksheet_row for student in students)
    current = [each[-1] for each in histories]
    ledger.add(Import("submitted/, in format 1", current, students, has_roster=has_roster))


def _entries_of(course: Course, lesson: str, id: str, downloaded: str) -> list[Entry]:
    current, entries = course.folder("submitted", id, lesson), list[Entry]()
    for folder in [*sorted(current.with_name(REPLACED).glob(f"{lesson}/*/")), current]:
        entry = entry_for(course, lesson, Attempt(id, all_files(folder)))
        # A replacement by hand was stamped with the time of what it replaced.
        is_later = (entry.time or NEVER) > max((e.time or NEVER for e in entries), default=NEVER)
        if entry.content == downloaded or (is_later and downloaded):
            entry = replace(entry, how="seen", lms="Moodle")
        elif not is_later:
            is_inherited = any(entry.time == earlier.time for earlier in entries)
            entry = replace(entry, how="given", time=None if is_inherited else entry.time)
        entries.append(entry)
    return entries
