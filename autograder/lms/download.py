"""Reading what `course grade` was given. It changes nothing, so a refusal costs nothing."""

from pathlib import Path

from autograder.course.errors import Refusal, Unreadable
from autograder.course.folder import Course
from autograder.course.limits import Limits
from autograder.gradebook.receiving import Download
from autograder.gradebook.students import Student, Students, id_for, merged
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
from autograder.lms import plain
from autograder.lms.roster import read_roster
from autograder.lms.systems import READERS


def read_download(
    course: Course,
    lesson: str,
    known: Students,
    path: Path | None,
    roster: Path | None,
    only: str | None,
) -> Download:
    for given in filter(None, [path, roster]):
        if not given.exists():
            raise Refusal(f"There is no file or folder {given}.")
    listed, warnings = read_roster(roster, course.zone) if roster else ([], [])
    students = merged(known, listed)
    if path is None or path.resolve() == course.root / "submitted":
        _require_same_assignment(list(known.values()), listed)
        return Download(students, [], warnings, bool(roster), only and id_for(only, students))
    if path.suffix.lower() in (".csv", ".xlsx"):
        raise Refusal(f"{path} is a table, not students' work: give it after --roster.")
    stem = path.stem.removesuffix(".tar")
    if path.is_file() and id_for(stem, students) in students:
        only = only or stem  # their own zip is not a class
    files = _files(path, bool(only), course.limits)
    files = [file for file in files if not roster or file.name != roster.name]
    from_lms = next(filter(None, (read(files, students) for read in READERS)), None)
    found = from_lms or plain.read_download(files, students, course, lesson, path.is_file())
    students, attempts = found.students, found.attempts
    if only:
        attempts = [_attempt_of(id_for(only, students), found, path, bool(from_lms))]
    else:
        warnings += found.warnings
    if not attempts:
        raise Refusal(f"{path} holds no submissions.")
    has_worksheet = any(student.worksheet_row for student in students.values())
    for id in (attempt.student for attempt in attempts if attempt.student not in students):
        if has_worksheet and len(attempts) == 1:
            raise Refusal(f"{id} is not in the worksheet: say whose work it is with --student ID.")
        if listed or (known and path.is_file()):
            warnings.append(f"{id} is not in the class list, and is graded all the same.")
    return Download(students, attempts, warnings, bool(roster))


def _require_same_assignment(known: list[Student], listed: list[Student]) -> None:
    before, now = ({s.id: s.participant for s in side if s.participant} for side in (known, listed))
    if before.keys() & now.keys() and set(before.values()).isdisjoint(now.values()):
        raise Refusal(
            "This worksheet is from another assignment: none of its participant numbers is one "
            "that this lesson was graded with."
        )


def _attempt_of(student: str, found: Download, path: Path, is_from_lms: bool) -> Attempt:
    """Their part of a class's files; or all of it, when it is no class."""
    others = {attempt.student for attempt in found.attempts} - {student}
    if not (is_from_lms or others & found.students.keys()):
        return Attempt(student, folder_files(path) if path.is_dir() else [on_disk(path)])
    if theirs := [attempt for attempt in found.attempts if attempt.student == student]:
        return theirs[0]
    raise Refusal(f"{path} holds other students' work, and none of {student}.")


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
