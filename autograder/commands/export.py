"""`course export`"""

from collections import Counter
from pathlib import Path

from autograder.commands.terminal import attention, say
from autograder.course.files import write_if_changed
from autograder.course.folder import Course
from autograder.course.lesson import released
from autograder.gradebook.concerns import urgent
from autograder.gradebook.staleness import stale_warnings
from autograder.lms.moodle.upload import moodle_upload
from autograder.lms.plain import feedback_zip, grades_csv
from autograder.pages.feedback import feedback_page
from autograder.pages.publish import refresh


def export(course: Course, lesson_id: str, to: str, output: Path, autograded_only: bool) -> int:
    lesson = released(course, lesson_id)
    standings, warnings = refresh(course, lesson), stale_warnings(course, lesson)
    if autograded_only:
        standings = [standing.without_written() for standing in standings]
    pages = {s.student.id: feedback_page(course, lesson, s) for s in standings if s.result}
    if to == "moodle":
        grades, feedback, left_out, advice = moodle_upload(
            standings, pages, course.zone, course.languages[0], lesson_id
        )
        warnings += [f"{standing.student} is left out: {why}" for standing, why in left_out]
        warnings += urgent([standing for standing in standings if standing.status == "graded"])
    else:
        grades, feedback, advice = grades_csv(standings), feedback_zip(pages), []
        warnings += urgent(standings)
        if pending := sum(standing.status == "pending" for standing in standings):
            warnings.append(
                f"{pending} pending: their score is the points so far. Mark them with `course "
                "mark`, or export with --autograded-only."
            )
    write_if_changed(output / "grades.csv", grades)
    write_if_changed(output / "feedback.zip", feedback)
    form = "for Moodle" if to == "moodle" else "as a plain table (for Moodle, add --to moodle)"
    say(f"Wrote {output / 'grades.csv'} and {output / 'feedback.zip'} {form}.")
    counts = Counter(standing.status for standing in standings)
    late = sum(standing.penalty > 0 for standing in standings)
    say(
        ", ".join(f"{n} {status}" for status, n in counts.items())
        + f"; {late} with a late penalty."
    )
    for line in advice:
        say(line)
    return attention(warnings)
