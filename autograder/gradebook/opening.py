"""Opening a course's gradebook, which is made, or brought to today's format, if need be."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.gradebook.database import FILE, Database, connect
from autograder.gradebook.format_1 import open_ledger

FORMAT = 3
_NBGRADER_REVISION = "e43177bfe90b"
_GRADED = (
    "SELECT lesson FROM course_enrolment UNION SELECT n.name FROM course_result r "
    "JOIN submitted_notebook s ON s.id = r.notebook_id JOIN notebook n ON n.id = s.notebook_id"
)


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
    if 0 < version < FORMAT:
        _back_up(course.root, f"{FILE}.format-{version}")
    needed = {
        "nbgrader.sql": not _has(database, "student"),
        "course.sql": version < 1,
        "format_2.sql": version < 2,
        "format_3.sql": version < 3,
    }
    for script in filter(needed.get, needed):
        for statement in Path(__file__).with_name(script).read_text("utf-8").split(";\n"):
            database.execute(statement)
    if version == 1:
        for (lesson,) in database.execute(_GRADED).fetchall():
            open_ledger(database, course, lesson)


def _back_up(root: Path, name: str) -> None:
    partial = root / f"{name}.partial"
    partial.unlink(missing_ok=True)
    with connect(root) as old, closing(sqlite3.connect(partial)) as copy:
        old.backup(copy)
    partial.replace(root / name)
