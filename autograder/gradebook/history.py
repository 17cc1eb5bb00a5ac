"""One sender's entries as distinct attempts, each with its time, in the order that they count."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple

from autograder.gradebook.imports import Entry, How
from autograder.gradebook.shelf import REFUSED
from autograder.kit.text import Text

NEVER = datetime.min.replace(tzinfo=UTC)


class Recency(NamedTuple):
    """A place in the order of handing in. What has no time borrows that of what came before it."""

    time: datetime = NEVER
    serial: int = 0
    arrival: int = 0  # the import that brought it


_FIRST = Recency()


@dataclass(eq=False)
class Version:
    """One piece of work, however often it was handed in or downloaded."""

    work: str
    entries: list[Entry]
    time: datetime | None = None
    recency: Recency = _FIRST
    doubt: Text | None = None
    shares_time: bool = False  # an LMS gave other work the same time, so one of them is wrong
    pinned_by: How | None = None  # the instructor put it first, and nothing newer has come since

    @cached_property
    def seen(self) -> list[Entry]:
        """Oldest first."""
        seen = (entry for entry in self.entries if entry.how == "seen")
        return sorted(seen, key=lambda entry: (entry.time or NEVER, entry.serial))

    @cached_property
    def seen_at(self) -> set[datetime]:
        return {entry.time for entry in self.seen if entry.time}

    @property
    def told(self) -> datetime | None:
        """The instructor's last word on its time."""
        return next((e.time for e in reversed(self.entries) if e.how != "seen" and e.time), None)

    @property
    def last(self) -> Entry:
        """Its names are those that count: a file may be sent again just to add a partner's id."""
        return (self.seen or self.entries)[-1]

    @property
    def lms(self) -> str:
        return self.last.lms

    @property
    def first_import(self) -> int:
        return self.entries[0].number


def history(entries: list[Entry]) -> list[Version]:
    """The one that counts by default comes first."""
    works = {entry.content: entry.work for entry in entries}  # not known while its files are gone
    # A decision lapses with the import that brought its files.
    brought = {works[entry.content] for entry in entries if entry.how not in ("chosen", "dated")}
    entries = [entry for entry in entries if works[entry.content] in brought]
    by_work: dict[str, Version] = {}
    for entry in entries:
        work = works[entry.content]
        by_work.setdefault(work, Version(work, [])).entries.append(entry)
    versions = list(by_work.values())
    for version in versions:
        _date(version, versions)
    _order(versions)
    versions.sort(key=lambda version: version.recency, reverse=True)
    pin = next((entry for entry in reversed(entries) if entry.how in ("replaced", "chosen")), None)
    if pin and versions[0].recency.arrival <= pin.number:
        by_work[works[pin.content]].pinned_by = pin.how
    return sorted(versions, key=lambda version: not version.pinned_by)


def is_sent_since(number: int, version: Version, versions: list[Version]) -> bool:
    """Whether it was handed in after all that was known at that import: not just downloaded."""
    known = [other for other in versions if other.first_import <= number]
    if version not in known:
        return bool(version.seen) and all(version.recency > other.recency for other in known)
    times = [e.time for other in known for e in other.seen if e.time and e.number <= number]
    return bool(times) and max(version.seen_at, default=NEVER) > max(times)


def _date(version: Version, versions: list[Version]) -> None:
    """The same work keeps its first time. Files given by hand take that of what they replace."""
    if version.told:
        version.time = version.told
    elif version.seen:
        version.time = min(_own_times(version, versions) or version.seen_at, default=None)
        version.doubt = version.seen[0].doubt
        version.shares_time = _is_download(version) and any(
            _is_download(other) and _may_have_time_of(version, other, versions)
            for other in versions
            if other is not version
        )
    else:
        replaced = (other for other in versions if other.work == version.entries[0].replaces)
        before = next(replaced, Version("", []))
        version.time, version.doubt = before.time, version.entries[0].doubt or before.doubt
    if any(entry.how == "chosen" for entry in version.entries):
        version.doubt = None


def _may_have_time_of(version: Version, other: Version, versions: list[Version]) -> bool:
    if version.time is None:  # then it is given the last worksheet's
        return bool(other.seen_at)
    return version.time in other.seen_at and not _alone(other, versions)


def _order(versions: list[Version]) -> None:
    """By time; with none, by the LMS's serial; and with neither, by import."""
    sightings = [
        (version, place)
        for version in versions
        for place in _sightings(version, _own_times(version, versions))
    ]
    for version, place in sightings:
        if place.time == NEVER:
            before = [p for other, p in sightings if other is not version and _precedes(p, place)]
            time, serial, _ = max(before, default=_FIRST)
            place = Recency(time, max(serial, place.serial), place.arrival)
        version.recency = max(version.recency, place)


def _sightings(version: Version, times: set[datetime]) -> set[Recency]:
    """A repeated download is no news, but a folder that has changed back is."""
    told, first = (None if times else version.told) or NEVER, version.first_import
    seen = {
        Recency(e.time if e.time and e.time in times else told, e.serial, first)
        for e in version.seen
    }
    given = {Recency(told, e.serial, e.number) for e in version.entries if e.how == "given"}
    return seen | given or {Recency(told, 0, first)}


def _precedes(one: Recency, other: Recency) -> bool:
    if one.serial and other.serial and one.serial != other.serial:
        return one.serial < other.serial
    return one.arrival < other.arrival


def _own_times(version: Version, versions: list[Version]) -> set[datetime]:
    """A zip with the wrong worksheet, or with none, shows work under the time of other work."""
    seen = sorted((e for other in versions for e in other.seen), key=lambda e: -e.number)
    first = {entry.time: entry for entry in seen}
    return _alone(version, versions) or {t for t in version.seen_at if first[t] in version.seen}


def _alone(version: Version, others: list[Version]) -> set[datetime]:
    return version.seen_at.difference(*(other.seen_at for other in others if other is not version))


def _is_download(version: Version) -> bool:
    """From an LMS and whole: the same upload differs once a limit is raised."""
    return bool(version.lms) and REFUSED not in version.last.names
