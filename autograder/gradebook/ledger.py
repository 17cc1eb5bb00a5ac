"""A lesson's ledger: all that was ever imported or decided. The rest is derived from it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

import msgspec

from autograder.course.folder import Course
from autograder.gradebook.database import Database
from autograder.gradebook.imports import Entry, Import, Team
from autograder.gradebook.rosters import dated, misnamed, with_rows
from autograder.gradebook.shelf import TIMESTAMP
from autograder.gradebook.students import SamePerson, Student, Students, is_blind


class Line(NamedTuple):
    number: int
    at: datetime
    is_undone: bool
    body: Import


class Ledger:
    """`students`, `entries` and `teams` leave out what is undone, and use today's ids."""

    def __init__(self, database: Database, course: Course, lesson: str) -> None:
        self._database, self.course, self.lesson = database, course, lesson
        self._load()

    def add(self, body: Import) -> None:
        """Giving the same thing twice in a row adds nothing, so that one undo takes it back."""
        is_empty = not (body.entries or body.students or body.teams or body.removed)
        if is_empty or any(body.repeats(line.body) for line in self.standing_lines[-1:]):
            return
        at, zone = datetime.now(UTC).isoformat(), self.course.zone.key
        self._database.execute(
            "INSERT INTO course_import VALUES (?, ?, ?, ?, ?, 0)",
            [self.lesson, len(self.lines) + 1, at, zone, msgspec.json.encode(body).decode()],
        )
        self._load()

    def undo(self, number: int, redo: bool = False) -> None:
        """It stays in the ledger, and its files on the shelf."""
        query = "UPDATE course_import SET undone = ? WHERE lesson = ? AND number = ?"
        self._database.execute(query, [not redo, self.lesson, number])
        self._load()

    @property
    def standing_lines(self) -> list[Line]:
        return [line for line in self.lines if not line.is_undone]

    def new_ids(self, known: Students) -> dict[str, str]:
        """By old id, for those of `known` who now have another."""
        gone = {id: student for id, student in known.items() if id not in self.students}
        same = SamePerson(self.students)
        # A number that has left the class is nobody whom a file's name could mean.
        named = misnamed(self.students | {id: s for id, s in gone.items() if not id.isdecimal()})
        ids = {id: now.id if (now := same(old)) else named.get(id) for id, old in gone.items()}
        return {old: new for old, new in ids.items() if new}

    def holds(self, content: str) -> bool:
        return content in self._contents

    def _load(self) -> None:
        query = "SELECT * FROM course_import WHERE lesson = ? ORDER BY number"
        self.lines = [
            Line(row["number"], datetime.fromisoformat(row["at"]), row["undone"], self._body(row))
            for row in self._database.execute(query, [self.lesson])
        ]
        self._contents = {entry.content for line in self.lines for entry in line.body.entries}
        self.students: Students = {}
        self.entries: list[Entry] = []
        self.teams: list[Team] = []
        for number, _, _, body in self.standing_lines:
            self._apply(number, body)
        if is_blind(self.students.values()):
            # Under blind marking a roster's student may be any participant, so is not missing.
            named = {id for entry in self.entries for id in entry.students}
            named |= {id for team in self.teams for id in team.members}
            self.students = {
                id: s for id, s in self.students.items() if s.participant or id in named
            }

    def _body(self, row: dict[str, str]) -> Import:
        body = msgspec.json.decode(row["body"], type=Import)
        if row["zone"] == self.course.zone.key:
            return body

        def moved(time: datetime | None) -> datetime | None:
            """A worksheet names no zone, so mending TIME_ZONE mends its times."""
            clock = time and time.astimezone(ZoneInfo(row["zone"]))
            return clock and clock.replace(tzinfo=self.course.zone).astimezone(UTC)

        times = ("submitted_at", "extended_until", "graded_at")
        students = [replace(s, **{t: moved(getattr(s, t)) for t in times}) for s in body.students]  # type: ignore[arg-type]
        entries = [
            entry if TIMESTAMP in entry.exchange else replace(entry, time=moved(entry.time))
            for entry in body.entries
        ]
        return replace(body, students=students, entries=entries)

    def _apply(self, number: int, body: Import) -> None:
        before, self.students = self.students, with_rows(self.students, body.students)
        same, listed = SamePerson(self.students), {s.id: s for s in body.students}

        def current(id: str) -> str:
            found = self.students.get(id) or same(before.get(id) or listed.get(id) or Student(id))
            return (found or self.students.setdefault(id, Student(id))).id

        self.entries += [replace(entry, number=number) for entry in body.entries]
        self.teams += [team._replace(number=number) for team in body.teams]
        self._rename(current)
        if strays := misnamed(self.students):
            self._rename(lambda id: strays.get(id, id))
            self.students = {id: s for id, s in self.students.items() if id not in strays}
        times = {current(s.id): s.submitted_at for s in body.students if s.submitted_at}
        self.entries = dated(self.entries, times)
        for id in body.removed:
            self.students.pop(id, None)
        if body.removed:
            self._rename(lambda id: id if id in self.students else "")

    def _rename(self, current: Callable[[str], str]) -> None:
        def ids(old: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(filter(None, map(current, old)))

        self.entries = [
            entry if students == entry.students else replace(entry, students=students)
            for entry in self.entries
            if (students := ids(entry.students))
        ]
        self.teams = [Team(tuple(sorted(ids(s))), ids(m), n) for s, m, n in self.teams]
