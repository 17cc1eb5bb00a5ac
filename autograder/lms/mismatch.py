"""Refusing a download that is plainly of another lesson, assignment or year."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.gradebook.students import Student, Students, loose_id
from autograder.intake.attempt import Attempt, File
from autograder.intake.reading import read_work
from autograder.lms.canvas.gradebook import assignments
from autograder.lms.moodle.entries import name_key

_LEAD = 3  # reading stops once one side is this far ahead
_MOST_READ = 30
_NEAR = 10  # Moodle numbers an assignment's participants in one run
_A_TERM = timedelta(days=183)
_NEW_YEAR = "For a new year, make a new folder with `course init DIR`."


def require_some_work(path: Path, files: list[File], students: Students) -> None:
    """What `course export` writes lies beside the downloads, and has the students' names too."""
    kinds = {Path(file.name).suffix.lower() for file in files}
    is_anyones = any(file.name.partition("/")[0] in students for file in files)
    if kinds and kinds <= {".html", ".csv", ".xlsx"} and not is_anyones:
        raise Refusal(
            f"{path} holds only web pages or tables, as an export of grades does, and no "
            "notebook: give the download of the submissions. Nothing was changed."
        )


def require_this_lesson(course: Course, lesson: str, attempts: list[Attempt], least: int) -> None:
    """One student's wrong notebook is their own slip; `least` of them, and most, are ours."""
    lessons, wanted = course.released_lessons(), course.released(lesson)
    ours, others = 0, Counter[str]()
    for attempt in attempts[:_MOST_READ]:
        with suppress(Exception):  # the judge reports it, as this student's alone
            if read_work(attempt.files, lessons, course.limits, wanted).copies:
                ours += 1
            elif other := read_work(attempt.files, lessons, course.limits).lesson:
                others[other] += other != lesson
        if abs(ours - others.total()) >= _LEAD:
            break
    if others.total() > ours and others.total() >= least:
        [(other, _)] = others.most_common(1)
        raise Refusal(
            f"This is work on {other}, not on {lesson}, so nothing was changed. Did you mean "
            f"`course grade {other} ...`?"
        )


def require_this_class(
    lesson: str, before: list[Student], course: list[Student], now: list[Student], merge: bool
) -> None:
    """`before` are this lesson's students and `course` every lesson's, as an LMS numbered them."""
    earlier = {student.participant: student for student in before}
    pairs = [(earlier[s.participant], s) for s in now if s.participant in earlier]
    unlike = [(was, s) for was, s in pairs if _differ(was, s)]
    if 2 * len(unlike) > len(pairs):
        was, student = unlike[0]
        raise Refusal(
            f"Number {was.participant} is {student} here, but {lesson} was graded with it as "
            f"{was}: this is another class, and nothing was changed. {_NEW_YEAR}"
        )
    if merge or not now:
        return
    ways_out = (
        f"Nothing was changed. {_NEW_YEAR} If the earlier import was the wrong one, find its "
        "number with `course attempts LESSON`, and run `course undo LESSON N`. If both belong "
        "here, as a second section or a make-up does, add --merge."
    )
    # Whoever repeats a course keeps their number in Canvas, but no assignment does.
    then, today = _canvas_assignments(course), _canvas_assignments(now)
    if then and today and then.isdisjoint(today):
        raise Refusal(
            "This is the gradebook of another year or class: none of its assignments is in the "
            f"earlier ones. {ways_out}"
        )
    if pairs:
        return
    if before and _overlap(before, now) > 0.5:
        what = f"assignment: none of its participant numbers is one that {lesson} was graded with"
    elif before and not _is_same_assignment(before, now):
        what = f"year or class: its students are not those of {lesson}"
    elif not before and _are_named(course) and _are_named(now) and _overlap(course, now) < 0.4:
        what = "year or class: its students are not those of the other lessons"
    else:
        return
    raise Refusal(f"This is from another {what}. {ways_out}")


def _overlap(known: list[Student], now: list[Student]) -> float:
    """The share of the smaller class that is in both."""
    signs = _signs(known)
    shared = sum(bool(_signs([student]) & signs) for student in now)
    return shared / min(len(now), len({s.name or s.id for s in known if _signs([s])}) or 1)


def _are_named(students: list[Student]) -> bool:
    return sum(bool(_signs([student])) for student in students) > 1


def _canvas_assignments(students: list[Student]) -> set[str]:
    """Their numbers, which a new title does not change."""
    rows = {tuple(student.canvas_row): student.canvas_row for student in students}.values()
    return {a.header.removeprefix(a.title) for row in rows for a in assignments(row)} - {""}


def _is_same_assignment(before: list[Student], now: list[Student]) -> bool:
    """As when each of Moodle's groups is downloaded apart."""
    if any(student.canvas_row for student in now):
        return False
    numbers = [[int(s.participant) for s in side] for side in (before, now)]
    times = [[s.submitted_at for s in side if s.submitted_at] for side in (before, now)]
    is_near = max(map(min, numbers)) - min(map(max, numbers)) <= _NEAR
    return is_near and not (all(times) and max(map(min, times)) - min(map(max, times)) > _A_TERM)


def _differ(one: Student, other: Student) -> bool:
    """A name alone proves little: a site may show it in either language."""
    is_named_only = one.is_provisional or other.is_provisional
    return not (is_named_only or _signs([one]) & _signs([other]))


def _signs(students: Iterable[Student]) -> set[object]:
    """Whatever says who they are."""
    return {
        sign
        for s in students
        for sign in [
            "" if s.is_provisional else loose_id(s.id),
            s.email,
            s.lms_id and ("user", s.lms_id),
            s.name and name_key(s.name),
        ]
        if sign
    }
