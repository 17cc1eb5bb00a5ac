"""The first half of `course grade`: from a download, a folder or a file to `submitted/`."""

from dataclasses import dataclass, field
from pathlib import Path

from autograder.gradebook import enrolment
from autograder.gradebook.database import Database
from autograder.gradebook.publish import write_if_changed
from autograder.intake import collection
from autograder.intake.archive import (
    OTHER_ARCHIVES,
    ZIP_SIGNATURES,
    Entry,
    HandIn,
    file_entry,
    folder_entries,
    zip_entries,
)
from autograder.lms.moodle_zip import is_moodle_download, sort_download
from autograder.lms.roster import read_roster
from autograder.model.course import Course
from autograder.model.errors import Refusal, Unreadable
from autograder.model.standing import Student, safe_id


@dataclass
class Delivery:
    """What arrived. Reading it changes nothing, so a refusal costs nothing."""

    students: dict[str, Student]
    hand_ins: list[HandIn] = field(default_factory=list)
    from_moodle: bool = False
    warnings: list[str] = field(default_factory=list)


def read_delivery(
    course: Course,
    lesson: str,
    known: dict[str, Student],
    path: Path | None,
    roster_path: Path | None,
    student_id: str | None,
) -> Delivery:
    for given in filter(None, [path, roster_path]):
        if not given.exists():
            raise Refusal(f"There is no file or folder {given}.")
    listed, warnings = read_roster(roster_path, course.zone) if roster_path else ([], [])
    delivery = Delivery(enrolment.merged(known, listed), warnings=list(warnings))
    if path is None or path.resolve() == course.root / "submitted":
        return delivery
    if path.is_file() and path.stem in delivery.students:  # their own zip is not a class
        student_id = student_id or path.stem
    if student_id:
        entries = folder_entries(path) if path.is_dir() else [file_entry(path)]
        delivery.hand_ins = [HandIn(safe_id(student_id), entries)]
    elif is_moodle_download(entries := _class_entries(path)):
        download = sort_download(entries, list(delivery.students.values()))
        delivery.students = enrolment.merged(delivery.students, download.students)
        delivery.hand_ins, delivery.from_moodle = download.hand_ins, True
        delivery.warnings += download.warnings
    else:
        entries = [e for e in entries if not roster_path or e.name != roster_path.name]
        delivery.hand_ins = collection.by_top_name(entries, lesson, course.lessons)
    if not delivery.hand_ins:
        raise Refusal(f"{path} holds no submissions.")
    for id in (hand_in.student_id for hand_in in delivery.hand_ins):
        if id not in delivery.students and (listed or (known and path.is_file())):
            delivery.warnings.append(f"{id} is not in the class list, and is graded all the same.")
    return delivery


def accept(database: Database, course: Course, lesson: str, delivery: Delivery) -> None:
    downloads, new_downloads = enrolment.last_downloads(database, lesson), {}
    for id, entries in delivery.hand_ins:
        folder = course.folder("submitted", id, lesson)
        if delivery.from_moodle:  # there, a file called timestamp.txt is the student's own
            entries = [
                e._replace(name=f"_{e.name}") if e.name in collection.EXCHANGE_FILES else e
                for e in entries
            ]
        files = collection.read_files(entries, course.limits)
        digest = collection.digest_of(files)
        if delivery.from_moodle and downloads.get(id) == digest and folder.exists():
            if collection.stored_digest(folder, course.limits) != digest:
                delivery.warnings.append(
                    f"{id} keeps the replacement that you gave: their files in Moodle have not "
                    "changed since."
                )
            continue
        collection.store(course, lesson, id, files)
        if delivery.from_moodle:
            new_downloads[id] = digest
    with database.transaction():
        for id, digest in new_downloads.items():
            enrolment.note_download(database, lesson, id, digest)
    for student in delivery.students.values():
        folder = course.folder("submitted", student.id, lesson)
        if student.submitted_at and folder.exists():
            stamp = collection.timestamp_file(student.submitted_at)
            write_if_changed(folder / collection.TIMESTAMP, stamp)


def _class_entries(path: Path) -> list[Entry]:
    if path.is_dir():
        loose = [folder.name for folder in path.iterdir() if folder.is_dir()]
        entries = folder_entries(path)
        # An empty sub-folder is a student too: reported, not dropped.
        tops = {entry.name.partition("/")[0] for entry in entries}
        empty = [name for name in loose if name not in tops and not any((path / name).iterdir())]
        return entries + [Entry(f"{name}/(empty folder)", 0, bytes) for name in empty]
    with path.open("rb") as file:
        start = file.read(8)
    for signature, kind in OTHER_ARCHIVES.items():
        if start.startswith(signature):
            raise Refusal(f"{path} is a {kind} archive: unpack it, and give the folder.")
    if not start.startswith(ZIP_SIGNATURES) and path.suffix.lower() != ".zip":
        return [file_entry(path)]
    try:
        entries = zip_entries(path, path.name)
    except Unreadable as problem:
        raise Refusal(f"{problem} Download it again.") from None
    tops = {entry.name.partition("/")[0] for entry in entries}
    is_wrapped = len(tops) == 1 and all("/" in entry.name for entry in entries)
    if is_wrapped and not is_moodle_download(entries):  # a folder that was zipped whole
        return [entry._replace(name=entry.name.partition("/")[2]) for entry in entries]
    return entries
