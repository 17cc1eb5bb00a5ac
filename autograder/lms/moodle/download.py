"""Sorting the files of Moodle's "Download all submissions" by student."""

import re
from collections import Counter
from dataclasses import replace

from autograder.course.errors import Refusal, some
from autograder.gradebook.receiving import Download
from autograder.gradebook.students import Student, Students, merged, provisional_id
from autograder.intake.attempt import File
from autograder.lms.moodle import worksheet
from autograder.lms.moodle.entries import DEFAULT_GROUP, Entry, is_download, name_key, read_entries
from autograder.lms.moodle.groups import read_groups
from autograder.lms.moodle.mistaken import refuse_mistaken
from autograder.lms.writing import who

_GROUP = re.compile(
    rf"^(group|team|pair|קבוצה|קבוצת|צוות|זוג)(\b|\d)|^({DEFAULT_GROUP.pattern})"
    r"|-(participant|משתתף)$",
    re.I,
)
_SAME_ASSIGNMENT = "download both from the same assignment, and give the worksheet to --roster"


def read_download(files: list[File], students: Students) -> Download | None:
    if not is_download(files):
        refuse_mistaken(files)
        return None
    entries, strays = read_entries(files)
    listed = [student for student in students.values() if student.worksheet_row]
    in_groups = [student for student in listed if worksheet.has_groups(student.worksheet_row)]
    if 2 * len(in_groups) > len(listed):  # runs add up, so a few rows may be of another worksheet
        found = Download(students, *read_groups(entries, in_groups))
    else:
        found = _read_individuals(entries, students, {s.participant: s for s in listed})
    ids = {id for attempt in found.attempts for id in attempt.students}
    absent = [student for student in listed if student.id not in ids]
    cases = {
        "Shown as submitted in the worksheet, but with no file in this download: {}; download "
        "the submissions again, with no group or filter selected.": who(
            student for student in absent if worksheet.state(student.worksheet_row) == "submitted"
        ),
        "Not graded, because no participant number is in the name: {}; to grade one, give that "
        "file alone, with --student ID.": some(strays),
    }
    warnings = [sentence.format(names) for sentence, names in cases.items() if names]
    return found._replace(warnings=warnings + found.warnings)


def _read_individuals(
    entries: list[Entry], students: Students, listed: dict[str, Student]
) -> Download:
    enrolled = list(students.values())
    lasting = [s for s in enrolled if s.worksheet_row or s.id != provisional_id(s.participant)]
    _refuse_groups(entries, lasting, has_worksheet=bool(listed))
    if listed and entries:
        _require_match(entries, listed)
    known = {s.participant: s for s in [*enrolled, *lasting, *listed.values()] if s.participant}
    named = {} if listed else _join_by_name(entries, lasting)
    new = {
        number: Student(provisional_id(number), name, participant=number)
        for name, number, _ in entries
        if number not in known and number not in named
    }
    everyone = known | named | new
    owners = [everyone[entry.number] for entry in entries]
    unlisted = [s for s in owners if not s.worksheet_row and s.is_provisional]
    is_blind = not listed and not any(entry.name for entry in entries)
    warnings = [_provisional_note(unlisted, is_blind, bool(lasting))] if unlisted else []
    if named:
        warnings.append(
            f"The roster has no participant numbers, so {len(named)} of {len(owners)} submissions "
            "were matched to it by name; Moodle's grading worksheet matches them for certain."
        )
    attempts = [entry.attempt_of([owner]) for entry, owner in zip(entries, owners)]
    return Download(merged(students, [*named.values(), *new.values()]), attempts, warnings)


def _refuse_groups(entries: list[Entry], students: list[Student], has_worksheet: bool) -> None:
    """A download does not say so, but a name is like "Team 3", or most are "Owls-First Last"."""
    people = {name_key(student.name) for student in students if student.name}
    unknown = [entry.name for entry in entries if name_key(entry.name) not in people]
    members = [name for name in unknown if name_key(name.partition("-")[2]) in people]
    groups = [
        *filter(_GROUP.search, unknown),
        *(members if 2 * len(members) > len(entries) else []),
    ]
    if not groups:
        return
    way_out = (
        f"but the worksheet has no Group column; {_SAME_ASSIGNMENT}"
        if has_worksheet
        else "and only its grading worksheet says who is in each group; give that to --roster"
    )
    raise Refusal(
        f"This is a group assignment (the download has files of {groups[0]!r}), {way_out}."
    )


def _require_match(entries: list[Entry], listed: dict[str, Student]) -> None:
    """Numbers alone do not prove it: a group's id may be someone's participant number."""
    both = [(entry, listed[entry.number]) for entry in entries if entry.number in listed]
    submitted = {n for n, s in listed.items() if worksheet.state(s.worksheet_row) == "submitted"}
    numbers_fit = submitted <= {entry.number for entry in entries} <= listed.keys()

    def is_theirs(entry: Entry, student: Student) -> bool:
        if entry.name and student.is_anonymous:  # names were revealed after the worksheet was made
            return numbers_fit
        in_download, in_worksheet = set(name_key(entry.name)), set(name_key(student.name))
        return in_download <= in_worksheet or in_worksheet <= in_download

    others = [(entry, student) for entry, student in both if not is_theirs(entry, student)]
    if not both:
        cause = f"No participant number in the download (such as {entries[0].number}) is in the"
        cause += " worksheet"
    elif 2 * len(others) > len(both):
        entry, student = others[0]
        cause = f"Number {entry.number} is {entry.name!r} in the download, but {student} in the"
        cause += " worksheet"
    else:
        return
    raise Refusal(
        f"{cause}: they are from different assignments, or the download is of a group assignment; "
        f"{_SAME_ASSIGNMENT}."
    )


def _join_by_name(entries: list[Entry], roster: list[Student]) -> dict[str, Student]:
    in_download = Counter(name_key(entry.name) for entry in entries)
    in_roster = Counter(name_key(student.name) for student in roster)
    free = {name_key(s.name): s for s in roster if s.name and not s.participant}
    taken = {student.participant for student in roster}
    return {
        number: replace(free[key], participant=number)
        for name, number, _ in entries
        if name
        and number not in taken
        and (key := name_key(name)) in free
        and in_download[key] == in_roster[key] == 1
    }


def _provisional_note(unlisted: list[Student], is_blind: bool, has_roster: bool) -> str:
    if is_blind:
        return (
            f"Marking is blind, so students keep ids such as {unlisted[0].id} until you reveal "
            "their identities in Moodle. For drafts, lateness and the upload, add --roster with "
            "Moodle's grading worksheet."
        )
    if has_roster:
        return (
            "Graded under a provisional id, as no single row of the roster matches: "
            f"{who(unlisted)}; give --roster a fresh grading worksheet of the whole class."
        )
    return (
        f"With no worksheet, students have provisional ids such as {unlisted[0].id}, and drafts, "
        "groups and lateness are unknown; add --roster with Moodle's grading worksheet."
    )
