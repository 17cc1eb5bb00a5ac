"""Taking into the ledger a download, and whatever else has come into submitted/."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from autograder.gradebook.counting import Counting
from autograder.gradebook.enrolment import removed_by_nbgrader
from autograder.gradebook.entries import entry_for
from autograder.gradebook.ledger import Entry, Import, Ledger
from autograder.gradebook.records import Records
from autograder.gradebook.remarks import about_the_worksheet
from autograder.gradebook.rosters import is_older
from autograder.gradebook.settling import counting_of
from autograder.gradebook.shelf import SEAL
from autograder.gradebook.students import SamePerson, Student, Students
from autograder.gradebook.submitted import Submitted, all_files
from autograder.intake.attempt import Attempt


class Download(NamedTuple):
    students: Students  # the whole class, as it is once the download is in
    attempts: list[Attempt]
    warnings: list[str]
    listed: tuple[Student, ...] = ()  # the roster's rows
    only: str | None = None  # the one student who was asked for
    path: Path | None = None
    roster: Path | None = None
    time: datetime | None = None  # the instructor's word on when the work was handed in


def collected(records: Records, ledger: Ledger, submitted: Submitted) -> list[Entry]:
    """Record what nbgrader, or a person, has done in submitted/ and in the gradebook."""
    gone = removed_by_nbgrader(records.database, ledger.lesson)
    gone = [id for id in gone if not ledger.course.folder("submitted", id, ledger.lesson).exists()]
    ledger.add(Import("nbgrader db student remove", removed=gone))
    if not submitted.changed:
        return []
    counting, entries = counting_of(records, ledger), []
    for id, folder in submitted.changed.items():
        entry = entry_for(ledger.course, ledger.lesson, Attempt(id, all_files(folder)))
        known = [e for offer in counting.attempts_of(id) for e in offer.version.entries]
        is_known = any((e.content, e.time) == (entry.content, entry.time) for e in known)
        if is_known and not (folder / SEAL).exists():
            continue
        times = {None, *map(counting.time_of, counting.attempts_of(id))}
        if known and entry.time in times:  # edited in place, under the stamp that was there
            entry = _in_place_of(counting, replace(entry, time=None, exchange={}), "given")
        entries.append(entry)
    ledger.add(Import("submitted/", entries))
    return entries


def receive(
    records: Records, ledger: Ledger, download: Download, entries: list[Entry]
) -> tuple[list[Entry], list[str]]:
    """`entries` are the download's attempts. Gives them as they were understood, and warnings."""
    counting, source = counting_of(records, ledger), str(download.path or "")
    entries = [_as_meant(entry, download, counting) for entry in entries]
    listed, same = {s.id: s for s in download.listed}, SamePerson(counting.students)
    warnings = list(about_the_worksheet(ledger, list(download.listed)))
    if not (entries or is_older(ledger.students, list(download.listed))):
        entries = list(_dated_by(download, counting))
    # What the reader has learnt beyond the roster, and who the senders are.
    senders = {id for entry in entries for id in entry.students}
    learnt = [
        student
        for student in download.students.values()
        if student.participant
        != (listed.get(student.id) or same(student) or Student("")).participant
        or (student.id in senders and student.id not in {*listed, *ledger.students})
    ]
    news = [entry for entry in entries if _is_news(entry, ledger, download.path)]
    source = ", ".join(filter(None, [source, str(download.roster or "")]))
    ledger.add(Import(source, news, [*download.listed, *learnt], has_roster=bool(download.roster)))
    return entries, warnings


def _as_meant(entry: Entry, download: Download, counting: Counting) -> Entry:
    """Files given for one student replace theirs, whenever they were handed in."""
    if download.time or (download.only and not entry.lms):
        known = [offer.version.work for offer in counting.attempts_of(entry.students[0])]
        time = download.time or (None if entry.work in known else entry.time)
        exchange = {} if download.time else entry.exchange
        entry = replace(entry, time=time, exchange=exchange)
        return _in_place_of(counting, entry, "replaced" if download.only else "given")
    return entry


def _in_place_of(counting: Counting, entry: Entry, how: str) -> Entry:
    """It is for the whole group of the attempt that it replaces."""
    entry = replace(entry, how=how)  # type: ignore[arg-type]
    if len(entry.students) > 1 or not (offer := counting.pick(entry.students[0])):
        return entry
    partners = " ".join(offer.members) if offer.members[1:] else ""
    return replace(entry, students=offer.version.last.students, typed=entry.typed or partners)


def _is_news(entry: Entry, ledger: Ledger, path: Path | None) -> bool:
    """Undated work that we hold already is an old copy, unless its own folder has changed back."""
    if entry.how != "given" or entry.time:
        return True
    own = [each for each in ledger.entries if each.sender == entry.sender]
    if entry.content not in {each.content for each in own}:
        return True
    source = ledger.lines[own[-1].number - 1].body.source.partition(", ")[0]
    return own[-1].content != entry.content and source == str(path) and Path(source).is_dir()


def _dated_by(download: Download, counting: Counting) -> Iterator[Entry]:
    """A worksheet that comes alone dates the files that came last."""
    same, seen = SamePerson(counting.students), set()
    for row in download.listed:
        if row.submitted_at and (student := same(row)):
            versions = [o.version for o in counting.attempts_of(student.id) if o.version.lms]
            versions = [version for version in versions if student.id in version.last.students]
            if versions and (latest := max(versions, key=lambda v: v.recency)) not in seen:
                seen.add(latest)
                yield replace(latest.last, time=row.submitted_at, number=0)
