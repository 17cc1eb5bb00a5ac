"""The learning systems that we read and write."""

from collections.abc import Callable

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.gradebook.receiving import Download
from autograder.gradebook.standing import Standing
from autograder.gradebook.students import Students
from autograder.intake.attempt import File
from autograder.lms import gradescope, plain
from autograder.lms.canvas import download as canvas_download
from autograder.lms.canvas import upload as canvas_upload
from autograder.lms.moodle import download as moodle_download
from autograder.lms.moodle import upload as moodle_upload
from autograder.lms.writing import Upload


def _write_for_moodle(
    course: Course, lesson: str, standings: list[Standing], pages: dict[str, str]
) -> Upload:
    students = [standing.student for standing in standings]
    is_canvas = any(s.lms_id and s.participant == s.lms_id for s in students)
    if is_canvas and not any(student.worksheet_row for student in students):
        raise Refusal(f"{lesson} was graded from Canvas: export it with --to canvas or --to csv.")
    return moodle_upload.write_upload(course, lesson, standings, pages)


# Each gives None for files that are not its system's.
READERS: list[Callable[[list[File], Students], Download | None]] = [
    moodle_download.read_download,
    gradescope.refuse_download,
    canvas_download.read_download,
]
WRITERS = {  # by `course export --to`
    "csv": plain.write_upload,
    "moodle": _write_for_moodle,
    "canvas": canvas_upload.write_upload,
}
