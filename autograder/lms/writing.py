"""What every system's writer needs: the Upload, and text that is safe in its files."""

import csv
import io
import shlex
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from autograder.course.errors import Refusal
from autograder.gradebook.standing import Standing, draft_ids
from autograder.gradebook.students import Student, Students


class Upload(NamedTuple):
    grades: bytes  # a CSV file
    feedback: dict[str, str]  # pages, by their name in the zip
    form: str  # completes "Wrote the two files ..."
    warnings: list[str]  # what needs a person
    advice: list[str]
    shared: Mapping[str, Standing] = {}  # more pages for the zip, each for a whole group to read


def who(students: Iterable[Student]) -> str:
    return ", ".join(f"{s.id} ({s.name})" if s.name else s.id for s in students)


def drafts(standings: list[Standing]) -> Students:
    ids = draft_ids(standings)
    return {s.student.id: s.student for s in standings if s.student.id in ids}


def why_no_grade(standing: Standing, lesson: str) -> str:
    """What keeps work that was handed in from having a grade, and what to do about it."""
    replace = f"`course grade {lesson} FILE --student {shlex.quote(standing.student.id)}`"
    mark = f"`course mark {lesson}`"
    settle = f"grade a replacement with {replace}, or give the scores in {mark}."
    return {
        "pending": f"An answer awaits marking: run {mark}, or export with --autograded-only.",
        "unreadable": f"What was handed in cannot be read: {settle}",
        "error": f"Grading failed, through no fault of the student: {settle}",
    }.get(standing.status, "")


def scaled(standing: Standing, maximum: float) -> float:
    """The score out of `maximum`. Extra credit can take it above."""
    if not standing.max_score:
        raise Refusal("The exported tasks carry no points; export without --autograded-only.")
    return round(maximum * max(0, standing.score or 0) / standing.max_score, 2)


def points(number: float) -> str:
    """With a decimal point, never a comma: Moodle reads 87,5 as 87."""
    return f"{number:z.2f}".rstrip("0").rstrip(".")


def spreadsheet_safe(text: str) -> str:
    """`text`, behind an apostrophe if a spreadsheet would run it as a formula."""
    is_formula = text.lstrip().startswith(tuple("=+-@＝＋－＠")) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_formula and text != "-" else text


def csv_bytes(rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig", "replace")  # without the mark Excel garbles Hebrew
