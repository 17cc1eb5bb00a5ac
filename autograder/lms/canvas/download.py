"""Sorting the files of Canvas's "Download Submissions" by student."""

from dataclasses import replace

from autograder.course.errors import Refusal, some
from autograder.gradebook.receiving import Download
from autograder.gradebook.shelf import EXCHANGE_FILES
from autograder.gradebook.students import Student, Students, merged, provisional_id
from autograder.intake.attempt import Attempt, File
from autograder.kit.text import Text
from autograder.lms.canvas.entries import Entry, entry_of, from_canvas, is_anonymous, is_feedback
from autograder.lms.canvas.gradebook import EXPORT_AGAIN, TEST_USER, is_test_name

_LATE = Text(
    en="Canvas marks this LATE but gives no time, so it has no penalty yet. Give the time that "
    'SpeedGrader shows: `course attempts LESSON ID --time "YYYY-MM-DD HH:MM"`.',
    he="ב-Canvas מסומן איחור, אבל בלי זמן ההגשה, ולכן עוד לא הופחתו נקודות. הזינו את הזמן "
    'שמופיע ב-SpeedGrader: `course attempts LESSON ID --time "YYYY-MM-DD HH:MM"`.',
)


def read_download(files: list[File], students: Students) -> Download | None:
    # A plain class list may hold Canvas's numbers as its ids.
    known = {s.lms_id or s.id: s for s in sorted(students.values(), key=_how_well_known)}
    read = {file: entry_of(file, known) for file in files if not _is_in_own_folder(file, students)}
    entries = [entry for entry in read.values() if entry]
    hidden = [f for f, e in read.items() if is_anonymous(f) and not (e and e.user in known)]
    strays = [f.name for f in files if not read.get(f) and not f.name.endswith((".csv", ".xlsx"))]
    if hidden and 2 * len(hidden) >= len(files):
        raise Refusal(
            f"This is Canvas's download of an anonymous assignment ({hidden[0].name}): nothing in "
            "it or in the gradebook says whose a file is. Turn off anonymous grading in the "
            "assignment and download again, or see the scores alone with `course check FILE...`."
        )
    ours = from_canvas(entries, students)
    if not ours or 2 * len(ours) < len(entries) + len(strays):
        return None
    if all(map(is_feedback, entries)):
        raise Refusal("This is the feedback that `course export` wrote: give Canvas's download.")
    tests = {student.canvas_row.get(TEST_USER) for student in known.values()}
    by_user: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: entry.attachment):
        if entry.user in known or not (entry.user in tests or is_test_name(entry.name)):
            by_user.setdefault(entry.user, []).append(entry)
    _require_same_class(list(by_user), known)
    owners = {
        user: replace(
            known.get(user) or Student(provisional_id(user), own[0].name),
            participant=user,
            lms_id=user,
        )
        for user, own in sorted(by_user.items())
    }
    attempts = [_attempt(student, by_user[user]) for user, student in owners.items()]
    warnings = _unlisted(list(owners.values()), students)
    if any(user not in owners and not s.is_provisional for user, s in known.items()):
        warnings += _groups(owners, by_user)
    if strays:
        warnings.append(
            f"Not graded, because the name is not one of Canvas's: {some(strays)}; to grade one, "
            "run `course grade LESSON FILE --student ID`."
        )
    return Download(merged(students, list(owners.values())), attempts, warnings)


def _how_well_known(student: Student) -> tuple[bool, ...]:
    return not student.is_provisional, bool(student.canvas_row), bool(student.lms_id)


def _is_in_own_folder(file: File, students: Students) -> bool:
    """Whoever sorted the files into students' folders has said whose they are."""
    return any(folder in students for folder in file.name.split("/")[:-1])


def _require_same_class(users: list[str], known: dict[str, Student]) -> None:
    if not users:
        raise Refusal("The download holds only the work of Canvas's Test Student.")
    if any(student.worksheet_row for student in known.values()):
        raise Refusal(
            "These are Canvas's files, and this lesson's roster is a Moodle worksheet; give one "
            "system's files with its own roster."
        )
    # Most, not all: whoever repeats the course keeps their number.
    strangers = [user for user in users if user not in known]
    if any(student.canvas_row for student in known.values()) and 2 * len(strangers) > len(users):
        raise Refusal(
            f"Most users in the download ({some(strangers, 3)}) are not in Canvas's gradebook: the "
            f"two are from different courses or years, or the gradebook is old; {EXPORT_AGAIN}, or "
            "start a new course with `course init`."
        )


def _attempt(student: Student, entries: list[Entry]) -> Attempt:
    """`entries` are in the order of uploading."""
    files: dict[str, File] = {}
    for entry in entries:
        name = entry.file.name
        # The shelf would rename these too, but stored digests hold this spelling.
        if name.casefold() in EXCHANGE_FILES or not name.strip(". "):
            name = f"_{name}_"
        if name.casefold() in files:
            name = f"{entry.attachment}-{name}"
        files[name.casefold()] = entry.file._replace(name=name)
    last = entries[-1].attachment
    return Attempt(
        student.id,
        list(files.values()),
        lms="Canvas",
        serial=last,
        address=f"{student.lms_id}_{last}" if last else "",
        doubt=_LATE if any(entry.is_late for entry in entries) else None,
    )


def _unlisted(owners: list[Student], students: Students) -> list[str]:
    unlisted = [student for student in owners if student.is_provisional]
    if not unlisted:
        return []
    if any(student.lms_id and not student.is_provisional for student in students.values()):
        return [
            f"Graded under a provisional id, as Canvas's gradebook did not list them: "
            f"{some(list(map(str, unlisted)))}; {EXPORT_AGAIN}."
        ]
    return [
        f"With no Canvas gradebook, students have provisional ids such as {unlisted[0].id}, and "
        f"those with no file, like a group's other members, are unknown; {EXPORT_AGAIN}."
    ]


def _groups(owners: dict[str, Student], by_user: dict[str, list[Entry]]) -> list[str]:
    """The only sign of a group is a name that is not the student's own."""
    groups = [
        f"{name} (under {student.id})"
        for user, student in owners.items()
        if not _is_name_of(student, name := by_user[user][0].name)
    ]
    if not groups:
        return []
    return [
        f"This looks like a Canvas group assignment, whose files name one member only: "
        f'{some(groups)}. If a group\'s other members are listed under "Nothing from", credit '
        "them with `course attempts LESSON ID --with ID`: first the member whom the files name, "
        "then --with for each of the others."
    ]


def _is_name_of(student: Student, name: str) -> bool:
    """In any order. Excel saves a letter that its code page lacks as a question mark."""
    own, given = (sorted(filter(str.isalpha, text.casefold())) for text in (student.name, name))
    return own == given or not own or "?" in student.name
