"""`course grade`: download -> ledger, and a run."""

from collections.abc import Sequence
from pathlib import Path

from autograder.commands.run import running
from autograder.course.errors import Refusal, some
from autograder.course.folder import Course, moment
from autograder.gradebook.entries import entry_for
from autograder.gradebook.receiving import receive
from autograder.gradebook.settling import counting_of
from autograder.gradebook.students import KnownIds
from autograder.lms.download import Given, read_download


def grade(
    course: Course,
    lesson: str,
    submissions: Path | None = None,
    roster: Path | None = None,
    student_ids: Sequence[str] = (),
    jobs: int | None = None,
    no_sandbox: bool = False,
    time: str | None = None,
    merge: bool = False,
) -> int:
    if time and not submissions:
        raise Refusal(
            f"--time goes with the files that it dates. To date work that is already in, run "
            f"`course attempts {lesson} ID --time ...`."
        )
    names = list(filter(None, student_ids))
    if submissions and names[1:]:
        raise Refusal(f"{submissions} can be only one student's: give --student once.")
    handed_in = moment(time, course.zone, "--time") if time else None
    with running(course, lesson, no_sandbox) as run:
        given = Given(submissions, roster, next(iter(names), None), handed_in, merge)
        download = read_download(run.database, run.ledger, given)
        only = {download.only} if download.only else set(map(KnownIds(download.students), names))
        entries = [entry_for(course, lesson, attempt) for attempt in download.attempts]
        with run.changing() as records:
            entries, warnings = receive(records, run.ledger, download, entries)
            counted = counting_of(records, run.ledger).counted
            absent = sorted(only - counted.keys())
            if not (entries or roster) and (absent or not counted):
                whose = f" from {some(absent)}" if absent else ""
                raise Refusal(
                    f"submitted/ holds nothing{whose} for {lesson}: give a zip or a folder."
                )
        run.arrived += entries
        run.warnings += download.warnings + warnings
        return run.finish(only or None, jobs)
