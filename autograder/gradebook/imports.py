"""What a line of the ledger holds. These are stored as JSON: a field may only be added."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from autograder.gradebook.students import Student
from autograder.kit.text import Text

# "seen": an LMS or a timestamp says when it came. "given": in a folder, with nothing to say when.
# "replaced", "chosen": the instructor said that it counts, of new files or of known ones.
# "dated": the instructor said when known files came. "repeated": given before, and no news.
How = Literal["seen", "given", "repeated", "replaced", "chosen", "dated"]


@dataclass(frozen=True)
class Entry:
    """An `Attempt` as one import showed it, with its files on the shelf."""

    students: tuple[str, ...]  # who handed it in
    content: str  # the digest of its files
    work: str  # the same, without their names
    how: How = "seen"
    time: datetime | None = None
    lms: str = ""
    serial: int = 0
    address: str = ""
    doubt: Text | None = None
    names: str = ""  # of its files, which may hold a partner's id
    typed: str = ""  # on the notebook's line for ids
    exchange: dict[str, str] = field(default_factory=dict)  # nbgrader's own files
    replaces: str = ""  # the work that counted, when this was given with no time
    number: int = 0  # of its import

    @property
    def sender(self) -> tuple[str, ...]:
        return tuple(sorted(self.students))


class Team(NamedTuple):
    """The instructor's word on whom a sender's attempts count for."""

    sender: tuple[str, ...]
    members: tuple[str, ...]
    number: int = 0


@dataclass(frozen=True)
class Import:
    source: str
    entries: list[Entry] = field(default_factory=list)
    students: list[Student] = field(default_factory=list)
    teams: list[Team] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)  # students, with all that they handed in
    has_roster: bool = False

    def repeats(self, other: "Import") -> bool:
        def gist(body: Import) -> object:
            entries = [(e.students, e.content, e.time, e.names, e.typed) for e in body.entries]
            return body.source, entries, body.teams, body.removed

        return gist(self) == gist(other) and all(each in other.students for each in self.students)
