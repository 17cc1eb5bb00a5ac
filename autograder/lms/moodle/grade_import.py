"""The term's totals for Moodle's grade import.

There an empty cell erases a grade, and one unknown id or grade above the maximum fails the file.
"""

from collections import Counter
from typing import NamedTuple

from autograder.gradebook.students import Student
from autograder.gradebook.term.notices import Notice, some_of
from autograder.gradebook.term.people import IdKind, kind_of
from autograder.gradebook.term.table import Row, Term
from autograder.kit.text import Text
from autograder.lms.columns import Column
from autograder.lms.writing import csv_bytes, points, spreadsheet_safe

FILE = "moodle-import.csv"
_ITEM = "Term total"
# What Moodle can map a column to, the preferred one first.
_FIELDS: dict[IdKind, Column] = {
    "number": Column.ID,
    "e-mail": Column.EMAIL,
    "user name": Column.USER_NAME,
}
_LEFT_OUT = Text("Left out of Moodle's file", "לא נכללו בקובץ הציונים ל-Moodle")
_TYPE_IN = Text(
    en="Moodle is not known to have their `{field}`; type their totals in.",
    he="לא ידוע מה רשום להם ב-Moodle בשדה `{field}`; הזינו את הציונים שלהם ידנית.",
)


class GradeImport(NamedTuple):
    grades: bytes  # a CSV file
    advice: list[str]
    notices: list[Notice]


def worksheet_ids(student: Student) -> list[str]:
    return [column.cell(student.worksheet_row) for column in _FIELDS.values()]


def grade_import(term: Term) -> GradeImport:
    rows = [row for row in term.rows if not row.student.is_provisional]
    has_worksheet = any(s.worksheet_row for row in rows for s in _students(row))
    has_roster = any(s.name or s.email for row in rows for s in _students(row))
    ids = {
        column: _usable([_id(row, column, has_worksheet, has_roster) for row in rows])
        for column in _FIELDS.values()
    }
    # The first that most of the class has, or else the commonest.
    field = max(ids, key=lambda column: min(sum(map(bool, ids[column])), len(rows) // 2 + 1))
    totals = [(id, row.student, row.final) for id, row in zip(ids[field], rows)]
    finals = [(id, student, total) for id, student, total in totals if total is not None]
    lines = [[id, points(max(0, min(total, 100)))] for id, _, total in finals if id]

    advice = _steps(field, len(lines), has_worksheet) if lines else [f"{FILE} holds nobody yet."]
    if waiting := [student for _, student, total in totals if total is None]:
        advice.append(f"Left out of it, with no total: {some_of(waiting)}.")
    if above := [student for id, student, total in finals if id and total > 100]:
        advice.append(f"Moodle takes no grade above 100, so these get 100: {some_of(above)}.")
    unknown = [student for id, student, _ in finals if not id]
    left_out = (
        [Notice(_LEFT_OUT, _TYPE_IN.format(field=field.title), {"": unknown})] if unknown else []
    )
    grades = csv_bytes([[field.title, _ITEM], *lines])
    if has_worksheet:
        return GradeImport(grades, advice, left_out)
    if any(student.canvas_row for row in rows for student in _students(row)):
        return GradeImport(grades, [], [])
    return GradeImport(grades, [*advice, *map(str, left_out)], [])  # there may be no Moodle at all


def _students(row: Row) -> list[Student]:
    """What each lesson knows of them, the latest first."""
    return [standing.student for _, standing in reversed(row.person.records)]


def _id(row: Row, column: Column, has_worksheet: bool, has_roster: bool) -> str:
    """From the best source that the class has: worksheets, else a roster, else files' names."""
    students = _students(row)
    if has_worksheet:
        known = [column.cell(student.worksheet_row) for student in students]
    elif has_roster and not any(student.name or student.email for student in students):
        known = []
    else:
        ids = filter(None, [row.student.id, *(student.email for student in students)])
        known = [id for id in ids if _FIELDS[kind_of(id)] is column]
    return next(filter(None, known), "")


def _usable(ids: list[str]) -> list[str]:
    """Empty in place of an id that two people share, that is a mere dash, or that is a formula."""
    counts = Counter(id.casefold() for id in ids)
    return [
        id if counts[id.casefold()] == 1 and id != "-" and id == spreadsheet_safe(id) else ""
        for id in ids
    ]


def _steps(field: Column, count: int, has_worksheet: bool) -> list[str]:
    steps = [
        f"{FILE} holds {count} of the totals. In Moodle, open Grades > Import > CSV file and "
        f'upload it as it is. Set both "Map from" and "Map to" to "{field.title}", and map '
        f'"{_ITEM}" to a new grade item, or to one whose maximum is 100.'
    ]
    if not has_worksheet:
        steps.append(
            "No Moodle worksheet has confirmed these ids, and one that Moodle lacks fails the "
            'whole import: check them, and set "Map to" to the field that holds them.'
        )
    return steps
