"""A group assignment's download: one Attempt a group.

Since Moodle 4.1 it holds one copy a group, under the group's name and id, and the worksheet has
only the name. Before, it held a copy for each member, as "Group-First Last" with their own number.
"""

import hashlib
import re
import unicodedata
from collections import defaultdict

from autograder.course.errors import Refusal, Unreadable
from autograder.course.limits import Limits
from autograder.gradebook.students import Student
from autograder.intake.attempt import Attempt, File
from autograder.kit.text import Text
from autograder.lms.moodle import worksheet
from autograder.lms.moodle.entries import DEFAULT_GROUP, DELETED, Entry, name_key
from autograder.lms.writing import who

EACH_MEMBER = "members"  # the address where Moodle takes feedback by participant, not by group

_DEFAULT = "Default group"
_IN_NO_GROUP = Text(
    en="Moodle puts everyone who is in no group in one default group, and does not say who of them "
    "handed in. The work counts for all {count}: check whose it is.",
    he="Moodle מצרף את כל מי שאינם בקבוצה לקבוצת ברירת מחדל אחת, ואינו מציין מי מהם הגיש. "
    "ההגשה נחשבת לכולם ({count}): בדקו של מי היא.",
)
_TIMES_DIFFER = Text(
    en="The worksheet's rows of the group `{name}` show different times, as if two groups had "
    "that name: check in Moodle whose work this is.",
    he="בגיליון הציונים יש לחברי הקבוצה `{name}` זמני הגשה שונים, כאילו יש שתי קבוצות בשם הזה: "
    "בדקו ב-Moodle של מי ההגשה.",
)

Joined = list[tuple[Entry, list[Student]]]


def read_groups(entries: list[Entry], listed: list[Student]) -> tuple[list[Attempt], list[str]]:
    """The attempts, and warnings. `listed` are the students of a worksheet with a Group column."""
    groups = defaultdict(list)
    for student in filter(_group, listed):
        groups[_key(_group(student))].append(student)
    by_number = {student.participant: student for student in listed}
    whole = [entry for entry in entries if _key(entry.name) in groups]
    copies = [entry for entry in entries if _is_copy_for(entry, by_number.get(entry.number))]
    is_old = len(copies) > len(whole)
    numbers = {entry.number for entry in (copies if is_old else whole)}
    strangers = [entry for entry in entries if entry.number not in numbers]
    _require_groups(strangers, listed, has_others=bool(numbers))
    joined = _join_copies(copies, by_number) if is_old else _join_by_name(whole, groups)
    attempts = [
        entry.attempt_of(members)._replace(
            address=EACH_MEMBER if is_old else entry.number, doubt=_doubt(members)
        )
        for entry, members in joined
    ]
    credited = {id for attempt in attempts for id in attempt.students}
    apart = [s for _, members in joined for s in groups[_key(_group(members[0]))]]
    cases = {
        "Not graded, because no row of the worksheet is in the group: {}; give --roster a fresh "
        "grading worksheet of the whole class.": ", ".join(map(str, strangers)),
        "Not credited with the work of a group that has their group's name, because the worksheet "
        "shows no submission of theirs: {}; if it is theirs, give --roster a fresh worksheet.": who(
            s for s in apart if s.id not in credited and s.shows_nothing
        ),
    }
    return attempts, [sentence.format(names) for sentence, names in cases.items() if names]


def _group(student: Student) -> str:
    return worksheet.group(student.worksheet_row)


def _key(name: str) -> str:
    """A group's name as the download spells it. The two files may be in different languages."""
    visible = "".join(c for c in name if unicodedata.category(c) != "Cf")
    cleaned = DELETED.sub("", re.sub("[_*?]", " ", unicodedata.normalize("NFC", visible)))
    return DEFAULT_GROUP.sub(_DEFAULT, " ".join(cleaned.split()))


def _is_copy_for(entry: Entry, student: Student | None) -> bool:
    return bool(student and re.match(f"{re.escape(_key(_group(student)))} ?-", _key(entry.name)))


def _require_groups(strangers: list[Entry], listed: list[Student], has_others: bool) -> None:
    people = {name_key(student.name) for student in listed} | {name_key("")}
    for entry in strangers:
        if not has_others or name_key(entry.name) in people:
            raise Refusal(
                f"The worksheet is of a group assignment, but the download has files of "
                f"{str(entry)!r}, which is none of its groups; download both from the same "
                "assignment, and give the worksheet to --roster."
            )


def _join_by_name(entries: list[Entry], groups: dict[str, list[Student]]) -> Joined:
    folders = defaultdict(list)
    for entry in entries:
        folders[_key(entry.name)].append(entry)
    joined, alike = [], []
    for key, (entry, *others) in folders.items():
        spellings = sorted({DEFAULT_GROUP.sub(_DEFAULT, _group(s)) for s in groups[key]})
        if others or spellings[1:]:
            alike.append(" and ".join(map(repr, map(str, folders[key] if others else spellings))))
        # A group's rows all have one status. If none shows the work, the worksheet is too old.
        joined.append((entry, [s for s in groups[key] if not s.shows_nothing] or groups[key]))
    if alike:
        raise Refusal(
            f"Groups have the same name in the download ({'; '.join(alike)}), so the files cannot "
            "tell whose work is which; rename them in Moodle, under Participants > Groups, and "
            "download the submissions and the worksheet again."
        )
    return joined


def _join_copies(entries: list[Entry], by_number: dict[str, Student]) -> Joined:
    """The numbers say whose each copy is, so even groups with one name are told apart."""
    joined: dict[object, tuple[Entry, list[Student]]] = {}
    for entry in entries:
        student = by_number[entry.number]
        work = _group(student), frozenset(map(_content, entry.files))
        joined.setdefault(work, (entry, []))[1].append(student)
    return list(joined.values())


def _content(file: File) -> tuple[str, int | bytes]:
    try:
        return file.name, hashlib.sha256(file.read(Limits().archive_mb)).digest()
    except Unreadable:
        return file.name, file.size


def _doubt(members: list[Student]) -> Text | None:
    name = _group(members[0])
    if DEFAULT_GROUP.fullmatch(name) and members[1:]:
        return _IN_NO_GROUP.format(count=len(members))
    times = {member.submitted_at for member in members} - {None}
    return _TIMES_DIFFER.format(name=name) if len(times) > 1 else None
