"""Sorting the files of Moodle's "Download all submissions" by student."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from autograder.course.errors import Refusal
from autograder.gradebook.standing import Student, provisional_id
from autograder.intake.archive import Entry, HandIn, is_clutter
from autograder.lms.moodle import worksheet
from autograder.lms.wording import who

# Flat or in folders, old or new, and under any folder that re-zipping has added.
_ENTRY = re.compile(
    r"(?:^|/)(?P<name>[^/]*?)(?:_(?P<number>[0-9]+))?"
    r"_assignsubmission_[a-z0-9]+(?:_?/|_)(?P<path>.+)"
)
_DEFAULT_GROUP = re.compile(r"Default group|קבוצת ברי?רת.ה?מחדל")
_GROUP = re.compile(r"^(group|team|קבוצה|קבוצת|צוות)(\b|\d)|-(participant|משתתף)$", re.I)


class Download(NamedTuple):
    hand_ins: list[HandIn]
    students: list[Student]  # to enrol: the new ones, and those who now have a participant number
    warnings: list[str]


@dataclass
class _Participant:
    name: str
    entries: dict[str, Entry] = field(default_factory=dict)  # by case-folded name

    def add(self, entry: Entry, path: str) -> None:
        # In the flat layout "x_file_../y" is a harmless name, until its prefix is cut off.
        path = "/".join(part for part in path.split("/") if part.strip(". ")) or "_"
        if path.casefold() in self.entries:
            path = f"copy-{len(self.entries) + 1}/{path}"
        if not is_clutter(path):
            self.entries[path.casefold()] = entry._replace(name=path)


def is_moodle_download(entries: list[Entry]) -> bool:
    """One file with Moodle's name does not make a download of a folder of students' files."""
    ours = [entry for entry in entries if _ENTRY.search(entry.name)]
    beside = [e for e in entries if not _ENTRY.search(e.name) and not e.name.endswith(".csv")]
    return bool(ours) and len(ours) >= len(beside)


def sort_download(entries: list[Entry], enrolled: list[Student]) -> Download:
    participants, strays = _by_participant(entries)
    lasting = [s for s in enrolled if s.worksheet_row or s.id != provisional_id(s.participant)]
    _refuse_groups([participant.name for participant in participants.values()], lasting)
    listed = {s.participant: s for s in enrolled if s.worksheet_row}
    if listed and participants and not listed.keys() & participants.keys():
        raise Refusal(
            f"No participant number in the download (such as {next(iter(participants))}) is in "
            "the worksheet: they are from different assignments, or one is of a group assignment; "
            "download both from the same assignment."
        )
    known = {s.participant: s for s in [*enrolled, *lasting, *listed.values()] if s.participant}
    named = {} if listed else _join_by_name(participants, lasting)
    new = {
        number: Student(provisional_id(number), participant.name, participant=number)
        for number, participant in participants.items()
        if number not in known and number not in named
    }
    everyone = known | named | new
    owners = [everyone[number] for number in participants]
    hand_ins = [HandIn(s.id, list(participants[s.participant].entries.values())) for s in owners]
    absent = [student for number, student in listed.items() if number not in participants]
    warnings = _warnings(owners, absent, list(named.values()), has_roster=bool(lasting))
    if strays:
        shown = ", ".join(strays[:10]) + (f" and {len(strays) - 10} more" if strays[10:] else "")
        warnings.append(
            f"Not graded, because no participant number is in the name: {shown}; to grade one, "
            "run `course grade LESSON FILE --student ID`."
        )
    return Download(hand_ins, [*named.values(), *new.values()], warnings)


def _by_participant(entries: list[Entry]) -> tuple[dict[str, _Participant], list[str]]:
    participants: dict[str, _Participant] = {}
    strays = []
    for entry in entries:
        found = _ENTRY.search(entry.name)
        if found and _DEFAULT_GROUP.match(found["name"]):
            raise worksheet.group_refusal(f"the download has files of {found['name']!r}")
        if found and found["number"]:
            owner = participants.setdefault(found["number"], _Participant(found["name"]))
            owner.add(entry, found["path"])
        else:
            strays.append(entry.name)
    return {number: owner for number, owner in participants.items() if owner.entries}, strays


def _refuse_groups(names: list[str], students: list[Student]) -> None:
    """A download does not say so, but most of its names are "Team 3" or "Owls-First Last"."""
    people = {_name_key(student.name) for student in students if student.name}

    def is_group(name: str) -> bool:
        is_member = _name_key(name) not in people and _name_key(name.partition("-")[2]) in people
        return is_member or bool(_GROUP.search(name))

    groups = list(filter(is_group, names))
    if 2 * len(groups) > len(names):
        raise worksheet.group_refusal(f"the download has files of {groups[0]!r}")


def _join_by_name(
    participants: dict[str, _Participant], roster: list[Student]
) -> dict[str, Student]:
    in_download = Counter(_name_key(participant.name) for participant in participants.values())
    in_roster = Counter(_name_key(student.name) for student in roster)
    free = {_name_key(s.name): s for s in roster if s.name and not s.participant}
    taken = {student.participant for student in roster}
    return {
        number: replace(free[key], participant=number)
        for number, participant in participants.items()
        if number not in taken
        and (key := _name_key(participant.name)) in free
        and in_download[key] == in_roster[key] == 1
    }


def _name_key(name: str) -> tuple[str, ...]:
    """A name's words, less what Moodle deletes. A site may put the family name first."""
    kept = re.sub("[&<>\"`|':\\\\/׳״’]", "", name.casefold())
    return tuple(sorted(re.findall(r"[^\W_]+", kept)))


def _warnings(
    owners: list[Student], absent: list[Student], named: list[Student], has_roster: bool
) -> list[str]:
    unlisted = [s for s in owners if not s.worksheet_row and s.id == provisional_id(s.participant)]
    cases = {
        "Graded, though Moodle shows a draft that was never submitted: {}; decide before "
        "uploading whether a draft counts.": [student for student in owners if student.is_draft],
        "Shown as submitted in the worksheet, but with no file in this download: {}; download "
        "the submissions again, with no group or filter selected.": [
            student for student in absent if worksheet.state(student.worksheet_row) == "submitted"
        ],
        "Graded under a provisional id, as no single row of the roster matches: {}; give --roster "
        "a fresh grading worksheet of the whole class.": unlisted if has_roster else [],
    }
    warnings = [sentence.format(who(students)) for sentence, students in cases.items() if students]
    if named:
        warnings.append(
            f"The roster has no participant numbers, so {len(named)} of {len(owners)} submissions "
            "were matched to it by name; Moodle's grading worksheet matches them for certain."
        )
    if unlisted and not has_roster:
        warnings.append(
            f"With no worksheet, students have provisional ids such as {unlisted[0].id}, and "
            "drafts and lateness are unknown; add --roster with Moodle's grading worksheet."
        )
    return warnings
