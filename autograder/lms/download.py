"""Reading what `course grade` was given. It changes nothing, so a refusal costs nothing."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from autograder.course.errors import Refusal, Unreadable
from autograder.course.folder import Course
from autograder.course.limits import Limits
from autograder.gradebook.database import Database
from autograder.gradebook.enrolment import class_by_roster_names, in_any_lesson
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.receiving import Download
from autograder.gradebook.students import SamePerson, Student, Students, id_for, is_blind, merged
from autograder.intake.archive import (
    OTHER_ARCHIVES,
    ZIP_SIGNATURES,
    folder_files,
    on_disk,
    tarball_files,
    zip_files,
)
from autograder.intake.attempt import Attempt, File
from autograder.intake.tarball import is_tarball
from autograder.lms import folders
from autograder.lms.folders import Names
from autograder.lms.mismatch import require_some_work, require_this_class, require_this_lesson
from autograder.lms.roster import read_roster
from autograder.lms.systems import READERS


class Given(NamedTuple):
    """The arguments of `course grade`."""

    path: Path | None = None
    roster: Path | None = None
    only: str | None = None
    time: datetime | None = None
    merge: bool = False


def read_download(database: Database, ledger: Ledger, given: Given) -> Download:
    course, lesson, (path, roster, _, time, merge) = ledger.course, ledger.lesson, given
    for each in filter(None, [path, roster]):
        if not each.exists():
            raise Refusal(f"There is no file or folder {each}.")

    def require_class(now: Iterable[Student]) -> None:
        sides = ledger.students.values(), in_any_lesson(database), now
        before, everyone, now = ([s for s in side if s.participant] for side in sides)
        require_this_class(lesson, before, everyone, now, merge)

    known = class_by_roster_names(database, ledger.students)
    listed, warnings = read_roster(roster, course.zone) if roster else ([], [])
    if any(student.worksheet_row for student in listed):  # the files are read by this one alone
        known = {id: replace(student, worksheet_row={}) for id, student in known.items()}
    students = merged(known, listed)
    if path is None or path.resolve() == course.root / "submitted":
        found, path = Download(students, [], []), None
    else:
        has_roster = bool(roster) or any(line.body.has_roster for line in ledger.standing_lines)
        has_roster = has_roster or any(student.name for student in known.values())
        found = _read_files(course, lesson, students, given, has_roster)
        senders = [id for attempt in found.attempts for id in attempt.students]
        # A lone notebook of another lesson is refused only if it would push work aside.
        is_at_stake = any(set(senders) & set(entry.students) for entry in ledger.entries)
        require_this_lesson(course, lesson, found.attempts, least=1 if is_at_stake else 2)
        if not any(student.participant for student in listed):
            require_class(found.students[id] for id in senders if id in found.students)
        is_listed = bool(listed or (known and path.is_file()))
        warnings += found.warnings + _about_strangers(found, is_listed)
    require_class(listed)
    can_tell = listed and ledger.students and not is_blind([*listed, *ledger.students.values()])
    if can_tell and not (merge or any(map(SamePerson(known), listed))):
        warnings.append(
            f"Nobody in this roster was in the class before, and all are added to it. If it is "
            f"another year's, run `course undo {lesson}`, and start a folder with `course init`."
        )
    return found._replace(
        warnings=warnings, listed=tuple(listed), path=path, roster=roster, time=time
    )


def _read_files(
    course: Course, lesson: str, students: Students, given: Given, has_roster: bool
) -> Download:
    path, roster, only, *_ = given
    assert path
    if path.suffix.lower() in (".csv", ".xlsx"):
        raise Refusal(f"{path} is a table, not students' work: give it after --roster.")
    stem = path.stem.removesuffix(".tar")
    if path.is_file() and id_for(stem, students) in students:
        only = only or stem  # their own zip is not a class
    files = _files(path, bool(only), course.limits)
    files = [file for file in files if not roster or Path(file.name).name != roster.name]
    if not only:
        require_some_work(path, files, students)
    from_lms = next(filter(None, (read(files, students) for read in READERS)), None)
    if not (found := from_lms):
        names = Names(students, course.group_size, has_roster)
        if path.is_file() and not only and names.ids_in(stem)[1:]:
            files = [on_disk(path)]  # nor is a pair's
        found = folders.read_download(files, names, course, lesson, path.is_file())
    if only:
        only = id_for(only, found.students)
        attempts = [_attempt_of(only, found, path, bool(from_lms))]
        return found._replace(attempts=attempts, warnings=[], only=only)
    if not found.attempts:
        raise Refusal(f"{path} holds no submissions.")
    return found


def _about_strangers(found: Download, is_listed: bool) -> list[str]:
    strangers = [id for each in found.attempts for id in each.students if id not in found.students]
    has_worksheet = any(student.worksheet_row for student in found.students.values())
    if strangers and has_worksheet and len(found.attempts) == 1:
        advice = "check the id" if found.only else "say whose work it is with --student ID"
        raise Refusal(f"{strangers[0]} is not in the worksheet: {advice}.")
    return [
        f"{id} is not in the class list, and is graded all the same."
        for id in strangers
        if is_listed
    ]


def _attempt_of(student: str, found: Download, path: Path, is_from_lms: bool) -> Attempt:
    """Their part of a class's files; or all of it, when it is no class."""
    others = {attempt.student for attempt in found.attempts} - {student}
    if not (is_from_lms or others & found.students.keys()):
        return Attempt(student, folder_files(path) if path.is_dir() else [on_disk(path)])
    if theirs := [attempt for attempt in found.attempts if student in attempt.students]:
        return theirs[0]
    raise Refusal(
        f"{path} holds other students' work, and none of {student}. If a file is theirs, name it "
        f"{student}.ipynb and give that."
    )


def _files(path: Path, is_one_student: bool, limits: Limits) -> list[File]:
    if path.is_dir():
        # An empty sub-folder is a student too: reported, not dropped.
        empty = [sub for sub in path.iterdir() if sub.is_dir() and not any(sub.iterdir())]
        return folder_files(path) + [File(f"{sub.name}/(no files)", 0, bytes) for sub in empty]
    with path.open("rb") as file:
        start = file.read(512)
    for signature, kind in OTHER_ARCHIVES.items():
        if start.startswith(signature) and not is_one_student:
            raise Refusal(f"{path} is a {kind} archive: unpack it, and give the folder.")
    if start.startswith(ZIP_SIGNATURES) or path.suffix.lower() == ".zip":
        try:
            return zip_files(path, path.name)
        except Unreadable as problem:
            if not is_one_student:
                raise Refusal(f"{problem} Download it again.") from None
    if is_tarball(start):
        try:
            return tarball_files(on_disk(path).read(limits.archive_mb), path.name, limits)
        except Unreadable:
            if not is_one_student:
                raise Refusal(
                    f"{path} is damaged, or too large to read as it is: unpack it, and give the "
                    "folder."
                ) from None
    return [on_disk(path)]
