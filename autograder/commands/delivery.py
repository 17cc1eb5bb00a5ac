"""Reading what `course grade` was given. It changes nothing, so a refusal costs nothing."""

from dataclasses import dataclass, field
from pathlib import Path

from autograder.course.errors import Refusal, Unreadable
from autograder.course.folder import Course, loose_id
from autograder.gradebook.enrolment import merged
from autograder.gradebook.standing import Student, safe_id
from autograder.intake.archive import (
    OTHER_ARCHIVES,
    ZIP_SIGNATURES,
    Entry,
    HandIn,
    file_entry,
    folder_entries,
    zip_entries,
)
from autograder.intake.collection import by_top_name
from autograder.lms.moodle.download import is_moodle_download, sort_download
from autograder.lms.roster import read_roster


@dataclass
class Delivery:
    students: dict[str, Student]
    hand_ins: list[HandIn] = field(default_factory=list)
    from_moodle: bool = False
    has_roster: bool = False
    warnings: list[str] = field(default_factory=list)

    def id_for(self, name: str) -> str:
        """The known id that a file's name means, whatever its case and leading zeros."""
        if name in self.students:
            return name
        name = safe_id(name)
        alike = [id for id in self.students if loose_id(id) == loose_id(name)]
        return alike[0] if len(alike) == 1 else name


def read_delivery(
    course: Course,
    lesson: str,
    known: dict[str, Student],
    path: Path | None,
    roster: Path | None,
    student_id: str | None,
) -> Delivery:
    for given in filter(None, [path, roster]):
        if not given.exists():
            raise Refusal(f"There is no file or folder {given}.")
    listed, warnings = read_roster(roster, course.zone) if roster else ([], [])
    delivery = Delivery(merged(known, listed), has_roster=bool(roster), warnings=list(warnings))
    if path is None or path.resolve() == course.root / "submitted":
        _require_same_assignment(list(known.values()), listed)
        return delivery
    if path.suffix.lower() in (".csv", ".xlsx"):
        raise Refusal(f"{path} is a table, not students' work: give it after --roster.")
    if path.is_file() and delivery.id_for(path.stem) in delivery.students:
        student_id = student_id or path.stem  # their own zip is not a class
    entries = [e for e in _entries(path, bool(student_id)) if not roster or e.name != roster.name]
    if is_moodle_download(entries):
        download = sort_download(entries, list(delivery.students.values()))
        delivery.students = merged(delivery.students, download.students)
        delivery.hand_ins, delivery.from_moodle = download.hand_ins, True
        delivery.warnings += [] if student_id else download.warnings
    else:
        entries = entries if path.is_dir() else _unwrapped(entries, delivery)
        delivery.hand_ins = by_top_name(entries, lesson, course.lessons, delivery.id_for)
        delivery.warnings += [
            f"{id} has folders of other lessons only, and is skipped."
            for id, files in delivery.hand_ins
            if not files
        ]
        delivery.hand_ins = [hand_in for hand_in in delivery.hand_ins if hand_in.entries]
    if student_id:
        _keep_only(delivery, delivery.id_for(student_id), path)
    if not delivery.hand_ins:
        raise Refusal(f"{path} holds no submissions.")
    has_worksheet = any(student.worksheet_row for student in delivery.students.values())
    for id, _ in delivery.hand_ins:
        if id not in delivery.students and has_worksheet and len(delivery.hand_ins) == 1:
            raise Refusal(f"{id} is not in the worksheet: say whose work it is with --student ID.")
        if id not in delivery.students and (listed or (known and path.is_file())):
            delivery.warnings.append(f"{id} is not in the class list, and is graded all the same.")
    return delivery


def _require_same_assignment(known: list[Student], listed: list[Student]) -> None:
    before, now = ({s.id: s.participant for s in side if s.participant} for side in (known, listed))
    if before.keys() & now.keys() and set(before.values()).isdisjoint(now.values()):
        raise Refusal(
            "This worksheet is from another assignment: none of its participant numbers is one "
            "that this lesson was graded with."
        )


def _keep_only(delivery: Delivery, student_id: str, path: Path) -> None:
    """Their part of a class's files; or all of it, when it is no class."""
    theirs = [hand_in for hand_in in delivery.hand_ins if hand_in.student_id == student_id]
    others = {hand_in.student_id for hand_in in delivery.hand_ins} - {student_id}
    is_class = delivery.from_moodle or bool(others & delivery.students.keys())
    if is_class and not theirs:
        raise Refusal(f"{path} holds other students' work, and none of {student_id}.")
    entries = folder_entries(path) if path.is_dir() else [file_entry(path)]
    delivery.hand_ins = theirs if is_class else [HandIn(student_id, entries)]


def _entries(path: Path, is_one_student: bool) -> list[Entry]:
    if path.is_dir():
        # An empty sub-folder is a student too: reported, not dropped.
        empty = [sub for sub in path.iterdir() if sub.is_dir() and not any(sub.iterdir())]
        return folder_entries(path) + [Entry(f"{sub.name}/(no files)", 0, bytes) for sub in empty]
    with path.open("rb") as file:
        start = file.read(8)
    for signature, kind in OTHER_ARCHIVES.items():
        if start.startswith(signature) and not is_one_student:
            raise Refusal(f"{path} is a {kind} archive: unpack it, and give the folder.")
    if start.startswith(ZIP_SIGNATURES) or path.suffix.lower() == ".zip":
        try:
            return zip_entries(path, path.name)
        except Unreadable as problem:
            if not is_one_student:
                raise Refusal(f"{problem} Download it again.") from None
    return [file_entry(path)]


def _unwrapped(entries: list[Entry], delivery: Delivery) -> list[Entry]:
    """A class's folder that was zipped whole loses its own name."""
    tops = {entry.name.partition("/")[0] for entry in entries}
    is_wrapped = len(tops) == 1 and all("/" in entry.name for entry in entries)
    if is_wrapped and delivery.id_for(tops.pop()) not in delivery.students:
        return [entry._replace(name=entry.name.partition("/")[2]) for entry in entries]
    return entries
