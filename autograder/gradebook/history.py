"""One sender's entries as distinct attempts, each with its time, in the order that they count."""

from dataclasses import dataclass
from datetime import UTC, datetime

from autograder.gradebook.ledger import Entry
from autograder.kit.text import Text

NEVER = datetime.min.replace(tzinfo=UTC)


@dataclass(eq=False)
class Version:
    """One piece of work, however often it was handed in or downloaded."""

    entries: list[Entry]
    time: datetime | None = None
    recency: tuple[datetime, int, int] = (NEVER, 0, 0)  # its last time, serial and first import
    doubt: Text | None = None
    shares_time: bool = False  # an LMS gave other work the same time, so one of them is wrong
    is_pinned: bool = False  # the instructor chose it, and nothing newer has come since

    @property
    def work(self) -> str:
        return self.entries[0].work

    @property
    def seen(self) -> list[Entry]:
        """Oldest first."""
        seen = (entry for entry in self.entries if entry.how == "seen")
        return sorted(seen, key=lambda entry: (entry.time or NEVER, entry.serial))

    @property
    def last(self) -> Entry:
        """Its names are those that count: a file may be sent again just to add a partner's id."""
        return (self.seen or self.entries)[-1]

    @property
    def lms(self) -> str:
        return self.last.lms

    @property
    def is_chosen(self) -> bool:
        return any(entry.how == "chosen" for entry in self.entries)


def history(entries: list[Entry]) -> list[Version]:
    """The one that counts by default comes first."""
    by_work: dict[str, Version] = {}
    for entry in entries:
        by_work.setdefault(entry.work, Version([])).entries.append(entry)
    versions = list(by_work.values())
    for place, version in enumerate(versions):
        _date(version, versions[:place], versions[place + 1 :])
    versions.sort(key=lambda version: version.recency, reverse=True)
    by_hand = next((entry for entry in reversed(entries) if entry.how != "seen"), None)
    latest = next((version for version in versions if version.seen), None)
    if by_hand and not (latest and _supersedes(latest, by_hand)):
        latest = by_work[by_hand.work]
        latest.is_pinned = by_hand.how != "given"
    return sorted(versions, key=lambda version: version is not latest)


def _supersedes(version: Version, by_hand: Entry) -> bool:
    is_earlier = by_hand.time and version.time and version.time < by_hand.time
    return version.entries[0].number > by_hand.number and not is_earlier


def _date(version: Version, earlier: list[Version], later: list[Version]) -> None:
    """The same work keeps its first time. Files given by hand take that of what they replace.

    `earlier` and `later` go by import.
    """
    # A zip with the wrong worksheet shows work under the time of other work.
    times = _alone(version, earlier + later) or _alone(version, earlier) or _times(version)
    before = max(earlier, key=lambda other: other.recency, default=Version([]))
    told = [entry.time for entry in version.entries if entry.how != "seen" and entry.time]
    origin = version.seen[0] if version.seen else None
    if told:
        version.time = told[-1]
    elif origin:
        version.time, version.doubt = min(times, default=None), origin.doubt
    else:
        version.time, version.doubt = before.time, version.entries[0].doubt or before.doubt
    if version.is_chosen:
        version.doubt = None
    elif version.lms and not told:
        everyone = [*earlier, version, *later]
        version.shares_time = any(
            other.lms and version.time in _times(other) and not _alone(other, everyone)
            for other in earlier + later
        )
    serial = max(entry.serial for entry in version.entries) or before.recency[1]
    version.recency = max(times or told or before.recency[:1]), serial, version.entries[0].number


def _times(version: Version) -> set[datetime]:
    return {entry.time for entry in version.seen if entry.time}


def _alone(version: Version, others: list[Version]) -> set[datetime]:
    return _times(version).difference(*(_times(other) for other in others if other is not version))
