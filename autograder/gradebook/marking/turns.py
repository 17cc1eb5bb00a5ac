"""Who has which work on the screen, so that two markers are given different answers.

It is in the gradebook, as each may run a server of their own. A turn is advice, and locks nothing.
"""

import time
from collections.abc import Iterable

from autograder.gradebook.database import Database

# A page renews its turn, but a browser wakes one in the background only once a minute.
_SECONDS = 150


def taken(database: Database, queue: str, page: str) -> set[str]:
    """The handles that other pages hold."""
    query = "SELECT notebook_id FROM course_turn WHERE queue = ? AND page <> ? AND until > ?"
    return {handle for (handle,) in database.execute(query, [queue, page, time.time()])}


def take(database: Database, queue: str, page: str, handles: Iterable[str]) -> None:
    """In place of whatever the page held."""
    now = time.time()
    database.execute("DELETE FROM course_turn WHERE page = ? OR until <= ?", [page, now])
    rows = [(page, queue, handle, now + _SECONDS) for handle in handles]
    database.executemany("INSERT INTO course_turn VALUES (?, ?, ?, ?)", rows)


def end_those_of(database: Database, port: int) -> None:
    """A page's name begins with its port. Whoever had the port before has stopped."""
    database.execute("DELETE FROM course_turn WHERE page LIKE ?", [f"{port} %"])
