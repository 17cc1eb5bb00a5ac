"""The connection to gradebook.db.

It is made and written with sqlite3. nbgrader's API takes five seconds to import and five more to
create the file, half of what a class takes to grade, and it commits after every cell.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from autograder.course.errors import Refusal

FILE = "gradebook.db"
_WAIT_SECONDS = 10


class Database(sqlite3.Connection):
    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Takes the write lock first, so that what is read inside is still true when written."""
        self.execute("BEGIN IMMEDIATE")
        with self:
            yield

    def one(self, query: str, *values: object) -> Any:
        return self.execute(query, values).fetchone()

    def ensure(self, table: str, key: dict[str, object], **initial: object) -> str:
        """The id of the row that has `key`, which is added if need be."""
        where = " AND ".join(f"{column} = ?" for column in key)
        if row := self.one(f"SELECT id FROM {table} WHERE {where}", *key.values()):
            return str(row["id"])
        values = {"id": uuid4().hex, **key, **initial}
        marks = ", ".join("?" * len(values))
        self.execute(
            f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})", [*values.values()]
        )
        return str(values["id"])

    def update(self, table: str, id: str, **values: object) -> None:
        settings = ", ".join(f"{column} = ?" for column in values)
        self.execute(f"UPDATE {table} SET {settings} WHERE id = ?", [*values.values(), id])


@contextmanager
def connect(root: Path) -> Iterator[Database]:
    try:
        connection = sqlite3.connect(
            root / FILE, timeout=_WAIT_SECONDS, isolation_level=None, factory=Database
        )
        with closing(connection) as database:
            database.row_factory = sqlite3.Row
            yield database
    except sqlite3.DatabaseError as error:
        if type(error) not in (sqlite3.DatabaseError, sqlite3.OperationalError):
            raise
        raise Refusal(
            f"{FILE} cannot be used ({error}). Nothing recorded in it was changed by half; mend "
            "that, or close the program that holds it, and run the same command again."
        ) from None
