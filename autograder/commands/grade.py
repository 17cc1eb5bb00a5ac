"""`course grade`: download -> ledger, and a run."""

from pathlib import Path

from autograder.commands.run import running
from autograder.course.errors import Refusal
from autograder.course.folder import Course, moment
from autograder.gradebook.entries import entry_for
from autograder.gradebook.receiving import receive
from autograder.gradebook.settling import counting_of
from autograder.lms.download import Given, read_download


def grade(
    course: Course,
    lesson: str,
    submissions: Path | None = None,
    roster: Path | None = None,
    student_id: str | None = None,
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
    handed_in = moment(time, course.zone, "--time") if time else None
    with running(course, lesson, no_sandbox) as run:
        given = Given(submissions, roster, student_id, handed_in, merge)
        download = read_download(run.database, run.ledger, given)
        entries = [entry_for(course, lesson, attempt) for attempt in download.attempts]
        with run.changing() as records:
            entries, warnings = receive(records, run.ledger, download, entries)
            counted = counting_of(records, run.ledger).counted
            if not (entries or roster or (download.only in counted if download.only else counted)):
                whose = f" from {download.only}" if download.only else ""
                raise Refusal(
                    f"submitted/ holds nothing{whose} for {lesson}: give a zip or a folder."
                )
        run.arrived += entries
        run.warnings += download.warnings + warnings
        return run.finish({download.only} if download.only else None, jobs)
