"""Taking into the ledger a download, and whatever else has come into submitted/."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from autograder.gradebook.counting import Counting
from autograder.gradebook.enrolment import removed_by_nbgrader
from autograder.gradebook.entries import entry_for
from autograder.gradebook.imports import Entry, How, Import
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.records import Records
from autograder.gradebook.remarks import about_the_worksheet, about_unseen_work
from autograder.gradebook.settling import counting_of
from autograder.gradebook.shelf import SEAL
from autograder.gradebook.students import SamePerson, Student, Students
from autograder.gradebook.submitted import SUBMITTED, Submitted, all_files
from autograder.intake.attempt import Attempt


class Download(NamedTuple):
    students: Students  # the whole class, as it is once the download is in
    attempts: list[Attempt]
    warnings: list[str]
    listed: tuple[Student, ...] = ()  # the roster's rows
    only: str | None = None  # the one student whose files were asked for
    path: Path | None = None
    roster: Path | None = None
    time: datetime | None = None  # the instructor's word on when the work was handed in


def collect_submitted(records: Records, ledger: Ledger, submitted: Submitted) -> list[Entry]:
    """Record what nbgrader, or a person, has done in submitted/ and in the gradebook.

    Gives the entries that were handed in, as against edited.
    """
    gone = removed_by_nbgrader(records.database, ledger.lesson)
    gone = [id for id in gone if not ledger.course.folder("submitted", id, ledger.lesson).exists()]
    ledger.add(Import("nbgrader db student remove", removed=gone))
    if not submitted.changed:
        return []
    counting, entries = counting_of(records, ledger), []
    lines = [line.body for line in ledger.standing_lines if line.body.source.startswith(SUBMITTED)]
    taken = {e.students[0]: (e.content, e.exchange) for line in lines for e in line.entries}
    for id, folder in submitted.changed.items():
        entry = entry_for(ledger.course, ledger.lesson, Attempt(id, all_files(folder)))
        is_sealed, counted = (folder / SEAL).exists(), counting.counted.get(id)
        if not is_sealed and taken.get(id) == (entry.content, entry.exchange):
            continue  # by a run that did not get to seal it
        if counted and entry.time in (None, counted.time):  # edited under the stamp that was there
            entry = _in_place_of(counting, replace(entry, time=None, exchange={}), "given")
        elif counted and is_sealed and entry.content == counted.content:  # the stamp was edited
            entry = _in_place_of(counting, entry, "dated")
        entries.append(entry)
    ledger.add(Import(SUBMITTED, entries))
    return [entry for entry in entries if not entry.replaces]


def receive(
    records: Records, ledger: Ledger, download: Download, entries: list[Entry]
) -> tuple[list[Entry], list[str]]:
    """`entries` are the download's attempts. Gives them as they were understood, and warnings."""
    counting, source = counting_of(records, ledger), str(download.path or "")
    entries = [_as_meant(entry, download, counting) for entry in entries]
    listed, same = {s.id: s for s in download.listed}, SamePerson(counting.students)
    warnings = list(about_the_worksheet(ledger, list(download.listed)))
    # What the reader has learnt beyond the roster, and who the senders are.
    strangers = {id for entry in entries for id in entry.students} - {*listed, *ledger.students}
    learnt = [
        student
        for student in download.students.values()
        if student.participant
        != (listed.get(student.id) or same(student) or Student("")).participant
        or student.id in strangers
    ]
    sent = defaultdict[tuple[str, ...], list[Entry]](list)
    for entry in (entry for entry in ledger.entries if entry.how != "repeated"):
        sent[entry.sender].append(entry)
    news = [
        e if _is_news(e, sent[e.sender], ledger, download.path) else replace(e, how="repeated")
        for e in entries
    ]
    source = ", ".join(filter(None, [source, str(download.roster or "")]))
    ledger.add(Import(source, news, [*download.listed, *learnt], has_roster=bool(download.roster)))
    return entries, warnings + about_unseen_work(ledger, list(download.listed), entries)


def _as_meant(entry: Entry, download: Download, counting: Counting) -> Entry:
    """Files given for one student replace theirs, whenever they were handed in."""
    known = [offer.version for offer in counting.attempts_of(entry.students[0])]
    has_worksheet = any(row.worksheet_row for row in download.listed)
    if download.time:
        entry = replace(entry, how="seen", time=download.time, exchange={}, doubt=None)
    elif entry.lms and not has_worksheet and any(entry.time in each.seen_at for each in known):
        entry = replace(entry, time=None)  # an earlier worksheet's, which has dated its own zip
    elif download.only and not entry.lms and any(entry.work == each.work for each in known):
        entry = replace(entry, time=None)
    if download.only and (download.time or not entry.lms):
        return _in_place_of(counting, entry, "replaced")
    offer = counting.pick(entry.students[0]) if entry.how == "given" else None
    return replace(entry, replaces=offer.version.work) if offer else entry


def _in_place_of(counting: Counting, entry: Entry, how: How) -> Entry:
    """It is for the whole group of the attempt that it replaces."""
    if not (offer := counting.pick(entry.students[0])):
        return replace(entry, how=how)
    entry = replace(entry, how=how, replaces=offer.version.work)
    if len(entry.students) > 1:
        return entry
    partners = " ".join(offer.members) if offer.members[1:] else ""
    return replace(entry, students=offer.version.last.students, typed=entry.typed or partners)


def _is_news(entry: Entry, own: list[Entry], ledger: Ledger, path: Path | None) -> bool:
    """Undated work that we hold already is an old copy, unless its own folder has changed back."""
    if entry.how != "given" or entry.time:
        return True
    if entry.content not in {each.content for each in own}:
        return True
    last = ledger.lines[own[-1].number - 1].body
    return own[-1].content != entry.content and _is_from_folder(last, path)


def _is_from_folder(body: Import, path: Path | None) -> bool:
    """A source cannot be split into the path and the roster: either may hold a comma."""
    is_same = body.source.startswith(f"{path}, ") if body.has_roster else body.source == str(path)
    return is_same and path is not None and path.is_dir()
