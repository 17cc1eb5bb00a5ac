"""The learning systems that we read and write."""

from autograder.lms import plain
from autograder.lms.moodle import download, upload

READERS = [download.read_download]  # each gives None for files that are not its system's
WRITERS = {"csv": plain.write_upload, "moodle": upload.write_upload}  # by `course export --to`
