"""Adding one more roster to a class. A worksheet has no date, so its rows must tell its age."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from autograder.gradebook.claims import Claims
from autograder.gradebook.imports import Entry
from autograder.gradebook.students import SamePerson, Student, Students, merged


def with_rows(known: Students, rows: list[Student]) -> Students:
    """An older worksheet only adds. The longest extension stands, whichever list gave it."""
    same, older, newer = SamePerson(known), is_older(known, rows), _is_newer(known, rows)
    arriving = []
    for row in rows:
        before = same(row) or row
        until = max(filter(None, [before.extended_until, row.extended_until]), default=None)
        if older and before.worksheet_row:
            row = before
        elif row.shows_nothing and before.submitted_at and not (newer or before.shows_nothing):
            row = replace(before, may_be_withdrawn=True)
        arriving.append(replace(row, extended_until=until))
    return merged(known, arriving)


def dated(entries: list[Entry], times: dict[str, datetime]) -> list[Entry]:
    """With a worksheet's times, by student, on files that came from its LMS with none."""
    by_sender: dict[tuple[str, ...], list[Entry]] = {}
    for entry in (entry for entry in entries if entry.lms and entry.how == "seen"):
        by_sender.setdefault(entry.sender, []).append(entry)
    changed = {}
    for sender, own in by_sender.items():
        time = max((times[each] for each in sender if each in times), default=None)
        if time and (undated := _awaiting(time, own)):
            changed[id(undated)] = replace(undated, time=time)
    return [changed.get(id(entry), entry) for entry in entries]


def _awaiting(time: datetime, own: list[Entry]) -> Entry | None:
    """The last with no time of its own, of those that this one would leave in order."""
    first = {entry.time: entry for entry in reversed(own) if entry.time}
    if time in first:
        return None

    def place(entry: Entry) -> tuple[int, int]:
        return entry.serial, entry.number

    done = {(entry.work, entry.serial) for entry in first.values()}
    fitting = [
        entry
        for entry in own
        if (entry.work, entry.serial) not in done or entry.time
        if not entry.time or first[entry.time].work != entry.work
        if all((then < time) == (place(other) < place(entry)) for then, other in first.items())
    ]
    return max(fitting, key=place, default=None)


def misnamed(students: Students) -> dict[str, str]:
    """Ids that are only a file's name, such as `012345674_hw1`, and the student whom each names."""
    bare = [id for id, s in students.items() if s == Student(id) and not id.isdecimal()]
    claims = Claims(id for id in students if bare and id.isdecimal() and len(id) >= 5)
    return {id: named[0] for id in bare if len(named := claims.named(id)) == 1}


def is_older(known: Students, rows: list[Student]) -> bool:
    return any(then and now and now < then for then, now in _times(known, rows))


def _is_newer(known: Students, rows: list[Student]) -> bool:
    return any(now and (not then or now > then) for then, now in _times(known, rows))


def _times(known: Students, rows: list[Student]) -> Iterator[tuple[datetime | None, ...]]:
    """Of each submission and grade: what was known, and what the rows show."""
    same = SamePerson(known)
    for row in rows:
        if (before := same(row)) and before.worksheet_row:
            yield before.submitted_at, row.submitted_at
            yield before.graded_at, row.graded_at
