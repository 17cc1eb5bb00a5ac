"""Moodle's files that may be given in place of its download, and would pass for students."""

import re
from contextlib import suppress
from io import BytesIO

from autograder.course.errors import Refusal, Unreadable
from autograder.course.limits import Limits
from autograder.intake.archive import ZIP_SIGNATURES, zip_files
from autograder.intake.attempt import File
from autograder.lms.moodle.entries import read_entries

_FEW = 10  # more files than this are a class, and are not opened twice
_QUESTION_BANK = re.compile(rb"<quiz>.*?<question type=", re.S)


def refuse_mistaken(files: list[File]) -> None:
    """A file in a sub-folder is a student's, whatever it holds."""
    for file in files if len(files) <= _FEW else []:
        if "/" not in file.name and (problem := _problem(file)):
            raise Refusal(f"{file.name} {problem}.")


def _problem(file: File) -> str:
    with suppress(Unreadable):
        data = file.read(Limits().archive_mb)
        if data.startswith(ZIP_SIGNATURES):
            entries, _ = read_entries(zip_files(BytesIO(data), file.name))
            if len(entries) > 1:
                return "is Moodle's download of a class: give that zip itself, not what holds it"
        elif file.name.lower().endswith(".xml") and _QUESTION_BANK.search(data[:10_000]):
            return (
                "holds the questions of a Moodle quiz, not students' work: give an assignment's "
                '"Download all submissions"'
            )
    return ""
