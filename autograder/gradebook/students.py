"""Who a student is, and which ids mean the same one."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache

from autograder.course.files import portable_name


@dataclass(frozen=True)
class Student:
    """A student as the LMS describes them for one lesson. Times are in UTC."""

    id: str
    name: str = ""
    email: str = ""
    participant: str = ""  # the number in a download's names; Moodle's differs in every assignment
    submitted_at: datetime | None = None
    extended_until: datetime | None = None
    is_draft: bool = False
    worksheet_row: dict[str, str] = field(default_factory=dict)  # Moodle's, by header, in order
    graded_at: datetime | None = None
    shows_nothing: bool = False  # the LMS says that it holds no submission
    may_be_withdrawn: bool = False  # a worksheet said so too, but it may have been an old one
    lms_id: str = ""  # Canvas's number, which is theirs in every lesson
    canvas_row: dict[str, str] = field(default_factory=dict)  # of its gradebook, by header

    @property
    def is_provisional(self) -> bool:
        return self.id.startswith(provisional_id(""))

    @property
    def is_anonymous(self) -> bool:
        """Marking is blind: not even a roster says who this is."""
        return self.is_provisional and not self.name

    def __str__(self) -> str:
        return f"{self.id} [{self.name}]" if self.name else self.id


Students = dict[str, Student]  # by id


def is_blind(students: Iterable[Student]) -> bool:
    return any(student.is_anonymous and student.participant for student in students)


def safe_id(text: str) -> str:
    """`text` as a student id: a folder name that is safe on any system and in nbgrader's globs."""
    visible = "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Cs"))
    cleaned = re.sub(r'[\x00-\x1f<>:"/\\|?*\[\]]', "_", unicodedata.normalize("NFC", visible))
    return portable_name(cleaned.encode()[:120].decode(errors="ignore").strip(" ."))


@cache
def loose_id(student_id: str) -> str:
    """People, spreadsheets and file systems lose an id's case and its leading zeros, and some
    set its check digit apart."""
    composed = unicodedata.normalize("NFC", student_id)  # macOS may list é as e and an accent
    return re.sub(r"^(\d{5,8})-(\d)$", r"\1\2", composed).casefold().lstrip("0")


class KnownIds:
    """Gives the known id that a file's name means, or else a new one."""

    def __init__(self, ids: Iterable[str]) -> None:
        self._alike: dict[str, set[str]] = {}
        self.add(ids)

    def add(self, ids: Iterable[str]) -> None:
        for id in ids:
            self._alike.setdefault(loose_id(id), set()).add(id)

    def __call__(self, name: str) -> str:
        if name in self._alike.get(loose_id(name), ()):
            return name
        alike = self._alike.get(loose_id(name := safe_id(name)), set())
        return next(iter(alike)) if len(alike) == 1 else name


def id_for(name: str, students: Students) -> str:
    """For a single name: it reads the whole class."""
    return KnownIds(students)(name)


def provisional_id(participant: str) -> str:
    """The id of a Moodle participant until a worksheet gives a lasting one."""
    return f"participant-{participant}"


def merged(known: Students, arriving: list[Student]) -> Students:
    """The class once `arriving` are added. One person is one student, under their best id."""
    students, same = dict(known), SamePerson(known)
    listed = {student.id for student in arriving}
    for student in arriving:
        before = same(student)
        if before and before.id in listed - {student.id}:  # two rows are two people
            before = known.get(student.id)
        if before and student.is_provisional:
            student = replace(student, id=before.id, name=student.name or before.name)
        elif before and not student.participant:  # a plain roster knows less than a worksheet
            name, email = student.name or before.name, student.email or before.email
            student = replace(before, id=student.id, name=name, email=email)
        if before and students.get(before.id) is before:
            del students[before.id]
        students[student.id] = student
    return students


class SamePerson:
    """Finds in a class the student whom another list may know by another id."""

    def __init__(self, students: Students) -> None:
        self._by_participant = {
            number: s for s in students.values() if (number := s.participant or s.lms_id)
        }
        self._by_id = {loose_id(id): student for id, student in students.items()} | students

    def __call__(self, student: Student) -> Student | None:
        by_id = self._by_id.get(student.id) or self._by_id.get(loose_id(student.id))
        return self._by_participant.get(student.participant) or by_id
