"""What a row of Moodle's grading worksheet says."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from autograder.lms.columns import Column
from autograder.lms.dates import Dates, UnclearDate

Row = Mapping[str, str]
State = Literal["submitted", "draft", "nothing", "unknown"]
Times = tuple[datetime | None, datetime | None]  # of the submission, and of any extension

DOWNLOAD_AGAIN = "download the grading worksheet again and give it unedited to --roster"

# Only a status's first phrase counts: the draft's holds "submitted" in both languages.
_STATES: dict[State, tuple[str, ...]] = {
    "submitted": ("submitted", "הוגש"),
    "draft": ("draft", "מצב טיוטה", "טיוטה"),
    "nothing": ("no submission", "reopened", "טרם הוגש", "לא הוגש", "נפתח מחדש"),
}
_EXTENSION = re.compile(
    r"(?:Extension granted until|ניתנה הארכת זמן עד):? ?(.*?)(?: - | -$|$)", re.I
)
_OWN_COLUMNS = (Column.CAN_CHANGE, Column.SUBMITTED_AT, Column.GRADED_AT)
_DATE_COLUMNS = (Column.SUBMITTED_AT, Column.GRADED_AT, Column.DUE)
_PARTICIPANT = re.compile(r"(?:Participant|משתתף)[ :]*(\d+)", re.I)
_BLIND = re.compile(r"(?:Participant|משתתף)[ :]*\d*(?: \((.+)\))?", re.I)
# The end of the sentence in the Group cell of a student who is in no group, or in two.
_NO_GROUP = re.compile(r"so unable to make submissions|כך שלא ניתן להגיש")


def is_worksheet(rows: list[dict[str, str]]) -> bool:
    """A plain roster may have an Identifier too, but it holds no "Participant 48213"."""
    return any(column.header(rows[0]) for column in _OWN_COLUMNS) or any(map(participant, rows))


def identifier_header(row: Row) -> str:
    """Sites word their headers differently, but this column is always the first."""
    return Column.IDENTIFIER.header(row) or next(iter(row), "")


def grade_header(row: Row) -> str:
    """By its name, or else by its place: just before the maximum."""
    before = dict(zip(list(row)[1:], row)).get(Column.MAXIMUM.header(row), "")
    return Column.GRADE.header(row) or ("" if Column.STATUS.header([before]) else before)


def participant(row: Row) -> str:
    found = _PARTICIPANT.fullmatch(row.get(identifier_header(row), ""))
    return found[1] if found else ""


def real_name(name: str) -> str:
    """Empty in blind marking; a grader who may see through it gets "Participant 7 (First Last)"."""
    found = _BLIND.fullmatch(name)
    return (found[1] or "") if found else name


def has_groups(row: Row) -> bool:
    return bool(Column.GROUP.header(row))


def group(row: Row) -> str:
    cell = Column.GROUP.cell(row)
    return "" if _NO_GROUP.search(cell) else cell


def state(row: Row) -> State:
    status = Column.STATUS.cell(row).casefold()
    return next((state for state, words in _STATES.items() if status.startswith(words)), "unknown")


def dates_of(rows: Iterable[Row], zone: ZoneInfo) -> Dates:
    cells = [[_extension(row), *(column.cell(row) for column in _DATE_COLUMNS)] for row in rows]
    return Dates((cell for row in cells for cell in row), zone)


def read_times(rows: Mapping[int, Row], dates: Dates) -> tuple[dict[int, Times], dict[int, str]]:
    """The times of each row, and what is wrong with the rows that have none."""
    found, problems = {}, {}
    for number, row in rows.items():
        submitted = "" if state(row) == "nothing" else Column.SUBMITTED_AT.cell(row)
        moments = []
        # One unclear date voids all three: a time without its extension would cost a penalty.
        try:
            for text in (submitted, _extension(row), Column.DUE.cell(row)):
                moments.append(dates.read(text))
            found[number] = moments
        except UnclearDate as error:
            problems[number] = (
                f"{text!r} {error}, so this student gets no late penalty; write it like "
                f"2027-03-14 23:59, or {DOWNLOAD_AGAIN}"
            )
    # With overrides every row has a due date, and only one later than the class's is an extension.
    usual_due = min((due for _, _, due in found.values() if due), default=None)
    times = {}
    for number, (submitted_at, extension, due) in found.items():
        later = filter(None, [extension, None if due == usual_due else due])
        times[number] = submitted_at, max(later, default=None)
    return times, problems


def graded_at(row: Row, dates: Dates) -> datetime | None:
    try:
        return dates.read(Column.GRADED_AT.cell(row))
    except UnclearDate:
        return None


def _extension(row: Row) -> str:
    found = _EXTENSION.search(Column.STATUS.cell(row))
    return found[1] if found else ""
