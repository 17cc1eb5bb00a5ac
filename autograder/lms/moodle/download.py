"""Sorting the files of Moodle's "Download all submissions" by student."""

import re
from collections import Counter
from dataclasses import replace

from autograder.course.errors import Refusal
from autograder.gradebook.receiving import Download
from autograder.gradebook.students import Student, Students, merged, provisional_id
from autograder.gradebook.submitted import EXCHANGE_FILES
from autograder.intake.attempt import Attempt, File
from autograder.intake.clutter import is_clutter
from autograder.lms.moodle import worksheet
from autograder.lms.writing import who

# Flat or in folders, old or new, and under any folder that re-zipping has added.
_ENTRY = re.compile(
    r"(?:^|/)(?P<name>[^/]*?)(?:_(?P<number>[0-9]+))?"
    r"_assignsubmission_[a-z0-9]+(?:_?/|_)(?P<path>.+)"
)
_DEFAULT_GROUP = re.compile(r"Default group|קבוצת ברי?רת.ה?מחדל")
_GROUP = re.compile(r"^(group|team|קבוצה|קבוצת|צוות)(\b|\d)|-(participant|משתתף)$", re.I)


def read_download(files: list[File], students: Students) -> Download | None:
    ours = [file for file in files if _ENTRY.search(file.name)]
    beside = [f for f in files if not _ENTRY.search(f.name) and not f.name.endswith(".csv")]
    if not ours or len(ours) < len(beside):  # one such name does not make a folder a download
        return None
    enrolled = list(students.values())
    participants, owned, strays = _by_participant(files)
    lasting = [s for s in enrolled if s.worksheet_row or s.id != provisional_id(s.participant)]
    _refuse_groups(list(participants.values()), lasting)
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
        number: Student(provisional_id(number), name, participant=number)
        for number, name in participants.items()
        if number not in known and number not in named
    }
    everyone = known | named | new
    owners = [everyone[number] for number in participants]
    attempts = [Attempt(s.id, owned[s.participant], s.submitted_at, "Moodle") for s in owners]
    absent = [student for number, student in listed.items() if number not in participants]
    warnings = _warnings(owners, absent, list(named.values()), has_roster=bool(lasting))
    if strays:
        shown = ", ".join(strays[:10]) + (f" and {len(strays) - 10} more" if strays[10:] else "")
        warnings.append(
            f"Not graded, because no participant number is in the name: {shown}; to grade one, "
            "run `course grade LESSON FILE --student ID`."
        )
    return Download(merged(students, [*named.values(), *new.values()]), attempts, warnings)


def _by_participant(files: list[File]) -> tuple[dict[str, str], dict[str, list[File]], list[str]]:
    """Each participant's name and files, by number; and the names of nobody's files."""
    names, strays = {}, []
    owned: dict[str, dict[str, File]] = {}
    for file in files:
        found = _ENTRY.search(file.name)
        if found and _DEFAULT_GROUP.match(found["name"]):
            raise worksheet.group_refusal(f"the download has files of {found['name']!r}")
        if not (found and found["number"]):
            strays.append(file.name)
            continue
        # In the flat layout "x_file_../y" is a harmless name, until its prefix is cut off.
        path = "/".join(part for part in found["path"].split("/") if part.strip(". ")) or "_"
        if not is_clutter(path):
            names[found["number"]], own = found["name"], owned.setdefault(found["number"], {})
            path = f"copy-{len(own) + 1}/{path}" if path.casefold() in own else path
            is_reserved = path.casefold() in EXCHANGE_FILES  # here it is not nbgrader's
            own[path.casefold()] = file._replace(name=f"_{path}" if is_reserved else path)
    return names, {number: list(own.values()) for number, own in owned.items()}, strays


def _refuse_groups(names: list[str], students: list[Student]) -> None:
    """A download does not say so, but most of its names are "Team 3" or "Owls-First Last"."""
    people = {_name_key(student.name) for student in students if student.name}

    def is_group(name: str) -> bool:
        is_member = _name_key(name) not in people and _name_key(name.partition("-")[2]) in people
        return is_member or bool(_GROUP.search(name))

    groups = list(filter(is_group, names))
    if 2 * len(groups) > len(names):
        raise worksheet.group_refusal(f"the download has files of {groups[0]!r}")


def _join_by_name(participants: dict[str, str], roster: list[Student]) -> dict[str, Student]:
    in_download = Counter(map(_name_key, participants.values()))
    in_roster = Counter(_name_key(student.name) for student in roster)
    free = {_name_key(s.name): s for s in roster if s.name and not s.participant}
    taken = {student.participant for student in roster}
    return {
        number: replace(free[key], participant=number)
        for number, name in participants.items()
        if number not in taken
        and (key := _name_key(name)) in free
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
