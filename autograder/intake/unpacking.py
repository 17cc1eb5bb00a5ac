"""Getting at the bytes of a submission's files, within the course's limits."""

import json
from collections.abc import Iterator
from io import BytesIO

from autograder.course.errors import Unreadable
from autograder.course.folder import MB, Limits
from autograder.intake.archive import ZIP_SIGNATURES, Entry, zip_entries
from autograder.intake.documents import DAMAGED
from autograder.kit.text import Text

REFUSED = ".refused"  # marks a file that holds the reason why another could not be collected

_PAST_LIMIT = Text(
    en="`{name}` passes the limit `{limit}`, which is {amount:g}.",
    he="הקובץ `{name}` חורג מהמגבלה `{limit}`, שערכה {amount:g}.",
)


def require_within(limits: Limits, limit: str, amount: float, name: str) -> None:
    if amount > getattr(limits, limit):
        raise Unreadable(_PAST_LIMIT.format(name=name, limit=limit, amount=getattr(limits, limit)))


class Unpacker:
    """Opens zips within zips, under one budget for the whole submission."""

    def __init__(self, limits: Limits, problems: dict[str, Text]) -> None:
        self._limits, self._problems = limits, problems
        self._entries = self._bytes = 0

    def files(self, entries: list[Entry], depth: int = 1) -> Iterator[tuple[str, bytes]]:
        for entry in entries:
            try:
                yield from self._open(entry, depth)
            except Unreadable as problem:
                self._problems[entry.name] = problem.reason

    def _open(self, entry: Entry, depth: int) -> Iterator[tuple[str, bytes]]:
        limits = self._limits
        if entry.size <= limits.notebook_mb * MB:
            self._bytes += entry.size
            require_within(limits, "archive_mb", self._bytes / MB, entry.name)
        data = entry.read(limits.notebook_mb)
        if entry.name.endswith(REFUSED):
            raise Unreadable(_reason_in(entry.name, data))
        if not data.startswith(ZIP_SIGNATURES):
            yield entry.name, data
            return
        self._entries += data.count(b"PK\x01\x02")  # before zipfile builds an object for each
        require_within(limits, "archive_entries", self._entries, entry.name)
        require_within(limits, "archive_depth", depth, entry.name)
        inner = zip_entries(BytesIO(data), entry.name)
        yield from self.files([e._replace(name=f"{entry.name}/{e.name}") for e in inner], depth + 1)


def _reason_in(name: str, data: bytes) -> Text:
    try:
        return Text(*(str(side)[:500] for side in json.loads(data)))
    except (ValueError, TypeError, RecursionError):
        return DAMAGED.format(name=name)
