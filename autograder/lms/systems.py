"""The learning systems that we read and write."""

from collections.abc import Callable

from autograder.gradebook.receiving import Download
from autograder.gradebook.students import Students
from autograder.intake.attempt import File
from autograder.lms import gradescope, plain
from autograder.lms.canvas import download as canvas_download
from autograder.lms.canvas import upload as canvas_upload
from autograder.lms.moodle import download as moodle_download
from autograder.lms.moodle import upload as moodle_upload

# Each gives None for files that are not its system's.
READERS: list[Callable[[list[File], Students], Download | None]] = [
    moodle_download.read_download,
    gradescope.refuse_download,
    canvas_download.read_download,
]
WRITERS = {  # by `course export --to`
    "csv": plain.write_upload,
    "moodle": moodle_upload.write_upload,
    "canvas": canvas_upload.write_upload,
}
