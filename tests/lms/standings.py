"""Standings to export, and the exports read back."""

import csv
import io
from dataclasses import replace

from autograder.gradebook.standing import Mark, Standing
from autograder.judge.result import Result
from autograder.lms.moodle import upload
from tests.lms.moodle_samples import ZONE
from tests.pages.samples import COURSE


def standing(student, code=6, written=1, comment="", status="graded", language="en", **more):
    """Out of 8 for the code and 2 for the written answer, which is unmarked if None."""
    marks = [
        Mark("code", code, 8, False, False, False, ""),
        Mark("why", written, 2, True, written is not None, written is None, comment),
    ]
    return Standing(student, marks, Result(status, language) if status else None, **more)


def moodle_upload(standings, pages):
    return upload.write_upload(replace(COURSE, zone=ZONE), "one", standings, pages)


def csv_rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))
