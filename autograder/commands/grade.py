"""`course grade`: download -> gradebook -> judge -> gradebook -> pages."""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from autograder.commands.terminal import Item, attention, progress, say, statuses, warn
from autograder.course.folder import Course
from autograder.gradebook.database import open_database
from autograder.gradebook.enrolment import enrolled
from autograder.gradebook.receiving import only_run, receive
from autograder.gradebook.standing import Standing, urgent
from autograder.lms.download import read_download
from autograder.pages.publish import publish
from autograder.runners.pool import judge_all
from autograder.runners.sandbox import isolation_for_grading

_BATCH_SECONDS = 1.0


def grade(
    course: Course,
    lesson_id: str,
    submissions: Path | None = None,
    roster: Path | None = None,
    student_id: str | None = None,
    jobs: int | None = None,
    no_sandbox: bool = False,
) -> int:
    lesson = course.released(lesson_id)
    if not (isolated := isolation_for_grading(course, no_sandbox)):
        warn("Grading without the sandbox; each result records that.")
    with only_run(course), open_database(course.root) as database:
        known = enrolled(database, lesson_id)
        download = read_download(course, lesson_id, known, submissions, roster, student_id)
        records, attempts, to_grade, warnings = receive(database, course, lesson, download)
        students = enrolled(database, lesson_id)
        before = {id: _summary(records.standing(student)) for id, student in students.items()}
        digests, after = records.unjudged(to_grade, isolated), []
        works = {id: attempts[id] for id in digests}
        with closing(judge_all(course, lesson, works, isolated, jobs)) as results:
            for batch in _batches(progress(results, "Grading", len(works))):
                with database.transaction():
                    for id, result in batch:
                        records.record(attempts.pop(id), digests[id], result)
                after += publish(records, [students.pop(id) for id, _ in batch])
        # Times, marks, deadlines or an interrupted run may have left the others' pages behind.
        with database.transaction():
            for attempt in attempts.values():
                records.set_time(attempt)
        after += publish(records, students.values())
    say(f"{lesson_id}: {len(works)} graded now, {len(to_grade) - len(works)} unchanged.")
    after.sort(key=lambda standing: standing.student.id)
    return _report(course, lesson_id, before, after, warnings)


def _report(
    course: Course, lesson: str, before: dict[str, str], after: list[Standing], warnings: list[str]
) -> int:
    say(f"The class: {statuses(after)}.")
    for standing in after:
        if (earlier := before[standing.student.id]) not in (_summary(standing), "missing"):
            say(f"  {standing.student.id} moved: {earlier} -> {_summary(standing)}")
    if missing := [str(s.student) for s in after if s.status == "missing"]:
        say(f"Nothing from: {', '.join(missing)}.")
    if noted := [s.student.id for s in after if s.has_score and s.result and s.result.notes]:
        say(f"Repairs are noted in the feedback and the CSV of: {', '.join(noted)}.")
    code = attention(warnings + urgent(after))
    if any(standing.flagged and standing.has_score for standing in after):
        say("Once you have looked at a flagged student, clear the flag in `course mark`.")
    if any(standing.status in ("unreadable", "error") for standing in after):
        say(
            f"Settle the unreadable with `course grade {lesson} FILE --student ID`, or give their "
            "scores by hand in `course mark`."
        )
    say(f"Feedback is in {course.root / 'feedback'}.")
    if any(standing.status == "pending" for standing in after):
        say("Next: `course mark` for the written answers, then `course export`.")
    return code


def _summary(standing: Standing) -> str:
    return f"{standing.score:g}" if standing.has_score else standing.status


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    """A commit waits for the disk, so results are saved about once a second."""
    batch, started = [], time.monotonic()
    for item in items:
        batch.append(item)
        if time.monotonic() - started > _BATCH_SECONDS:
            yield batch
            batch, started = [], time.monotonic()
    yield batch
