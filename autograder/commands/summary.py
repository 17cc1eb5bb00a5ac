"""What the commands say of a lesson's class."""

from autograder.commands.terminal import attention, say, statuses
from autograder.course.errors import some
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.gradebook.moves import moves
from autograder.gradebook.records import Records, open_records
from autograder.gradebook.standing import Standing, urgent
from autograder.pages.publish import refresh


def current_class(course: Course, lesson: Lesson) -> list[Standing]:
    """As the gradebook has it now. Scores that have moved since they were last told are told."""
    standings = refresh(course, lesson)
    with open_records(course, lesson) as records:
        for line in moves(records, standings):
            say(f"{lesson.id}: {line}")
    return standings


def summarise(records: Records, standings: list[Standing], warnings: list[str]) -> int:
    lesson = records.lesson.id
    say(f"The class: {statuses(standings) or 'nobody'}.")
    for line in moves(records, standings):
        say(f"  {line}")
    if groups := {s.group for s in standings} - {frozenset([s.student.id]) for s in standings}:
        say(f"Handed in together: {some(sorted('+'.join(sorted(ids)) for ids in groups))}.")
    if earlier := [s.student.id for s in standings if s.attempt.why]:
        say(f"An earlier attempt counts for: {some(earlier)}. See `course attempts {lesson} ID`.")
    if too_late := [s.student.id for s in standings if s.is_past_cutoff]:
        say(f"After the cut-off, so 0: {', '.join(too_late)}.")
    if missing := [str(s.student) for s in standings if s.status == "missing"]:
        say(f"Nothing from: {', '.join(missing)}.")
    if noted := [s.student.id for s in standings if s.has_score and s.result and s.result.notes]:
        say(f"Repairs are noted in the feedback and the CSV of: {', '.join(noted)}.")
    code = attention(warnings + urgent(standings))
    flags = {c.why for standing in standings for c in standing.troubles if c.kind == "flagged"}
    if flags:
        say(f"Look at the flagged students, and clear their flags, in `course mark {lesson}`.")
    if any(flags.intersection(standing.attempt.doubts) for standing in standings):
        say(
            f"`course attempts {lesson} ID` shows a student's attempts. Settle which one counts "
            "with --choose N, its time with --time, and for whom with --with ID or --alone."
        )
    if any(standing.status in ("unreadable", "error") for standing in standings):
        say(
            f"Settle the unreadable with `course grade {lesson} FILE --student ID`, or give their "
            f"scores by hand in `course mark {lesson}`."
        )
    say(f"Feedback is in {records.course.root / 'feedback'}.")
    if any(standing.status == "pending" for standing in standings):
        target = " --to moodle" if any(s.student.worksheet_row for s in standings) else ""
        say(
            f"Next: `course mark {lesson}` for the written answers, then "
            f"`course export {lesson}{target} -o upload`."
        )
    return code
