"""The students in a Moodle grading worksheet or in a plain roster."""

from dataclasses import replace
from pathlib import Path
from zoneinfo import ZoneInfo

from autograder.course.errors import Refusal
from autograder.gradebook.students import Student, provisional_id, safe_id
from autograder.lms import id_numbers
from autograder.lms.canvas import gradebook
from autograder.lms.columns import Column
from autograder.lms.moodle import worksheet
from autograder.lms.moodle.worksheet import DOWNLOAD_AGAIN, Row
from autograder.lms.rows import Rows, at, read_rows

Problems = list[tuple[int, str]]  # each with its row's number

_NO_VALUE = {"", "-", "n/a", "#n/a", "nan", "null", "none"}
_TOLD_BY = {Column.STATUS: "drafts and extensions", Column.SUBMITTED_AT: "submission times"}


def read_roster(path: Path, zone: ZoneInfo) -> tuple[list[Student], list[str]]:
    """The students, and warnings. `zone` is that of the worksheet's dates, which name none."""
    rows, warnings = read_rows(path)
    if gradebook.is_gradebook(rows):
        students, more = gradebook.read_students(path, rows)
        _require_unique(path, "Canvas ID", {n: s.lms_id for n, s in students.items()})
        _require_unique(path, "id", {n: s.id for n, s in students.items()})
        return list(students.values()), warnings + [at(path, *problem) for problem in more]
    problems = _restore_ids(path, rows)
    if worksheet.is_worksheet(list(rows.values())):
        students, more = _from_worksheet(path, rows, zone)
        warnings += [
            f"{path.name} has nothing under {column.title!r}, so {what} are unknown; "
            f"{DOWNLOAD_AGAIN}."
            for column, what in _TOLD_BY.items()
            if not any(map(column.cell, rows.values()))
        ]
    else:
        students, more = _from_plain_roster(path, rows)
    _require_unique(path, "id", {n: student.id for n, student in students.items()})
    warnings += [at(path, number, problem) for number, problem in sorted(problems + more)]
    return list(students.values()), warnings


def _from_worksheet(path: Path, rows: Rows, zone: ZoneInfo) -> tuple[dict[int, Student], Problems]:
    dates = worksheet.dates_of(rows.values(), zone)
    times, unclear = worksheet.read_times(rows, dates)
    students, problems = {}, list(unclear.items())
    for number, row in rows.items():
        if not (participant := worksheet.participant(row)):
            cell = row[worksheet.identifier_header(row)]
            problem = f"the identifier {cell!r} is not like 'Participant 48213'; {DOWNLOAD_AGAIN}"
            raise Refusal(at(path, number, problem))
        state = worksheet.state(row)
        if state == "unknown" and (status := Column.STATUS.cell(row)):
            problem = f"the status {status!r} is not one we know; check in Moodle if it is a draft"
            problems.append((number, problem))
        submitted_at, extended_until = times.get(number, (None, None))
        students[number] = replace(
            _student(_lasting_id(row) or provisional_id(participant), row),
            participant=participant,
            submitted_at=submitted_at,
            extended_until=extended_until,
            is_draft=state == "draft",
            worksheet_row=row,
            graded_at=worksheet.graded_at(row, dates),
            shows_nothing=state == "nothing",
        )
    _require_unique(path, "participant", {n: s.participant for n, s in students.items()})
    return students, problems


def _from_plain_roster(path: Path, rows: Rows) -> tuple[dict[int, Student], Problems]:
    students, problems = {}, []
    for number, row in rows.items():
        if student_id := _lasting_id(row):
            students[number] = _student(student_id, row)
        else:
            shown = next(filter(None, row.values()), "")
            problems.append((number, f"{shown!r} has no id and is skipped; fill one in"))
    if not students:
        raise Refusal(f"{path.name} has no id in any row; fill in the id column.")
    return students, problems


def _student(student_id: str, row: Row) -> Student:
    name = Column.FULL_NAME.cell(row) or Column.FIRST_NAME.cell(row)
    last_name = Column.LAST_NAME.cell(row)
    if f" {last_name} " not in f" {name} ":  # beside a last name, "Name" may be only the first
        name += f" {last_name}"
    name = worksheet.real_name(" ".join(name.split()))
    return Student(safe_id(student_id), name, _value(Column.EMAIL.cell(row)))


def _id_header(row: Row) -> str:
    """Outside Moodle, Identifier is one more name for the id."""
    is_moodles = worksheet.participant(row)
    return Column.ID.header(row) or ("" if is_moodles else Column.IDENTIFIER.header(row))


def _lasting_id(row: Row) -> str:
    cells = [row.get(_id_header(row), ""), Column.USER_NAME.cell(row), Column.EMAIL.cell(row)]
    return next(filter(None, map(_value, cells)), "")


def _value(cell: str) -> str:
    return "" if cell.casefold() in _NO_VALUE else cell


def _restore_ids(path: Path, rows: Rows) -> Problems:
    """Mends `rows` in place. Many sites use the ID number as the user name too."""
    first = next(iter(rows.values()))
    problems = []
    for header in filter(None, [_id_header(first), Column.USER_NAME.header(first)]):
        ids = id_numbers.restore([row[header] for row in rows.values()])
        doubts = id_numbers.doubts(ids)
        for (number, row), text in zip(rows.items(), ids):
            row[header] = text
            if id_numbers.is_rounded(text):
                problem = f"{text!r} has lost digits; format the column as Text and type it again"
                raise Refusal(at(path, number, problem))
            if text in doubts and text == _lasting_id(row):
                problems.append((number, doubts[text]))
    return problems


def _require_unique(path: Path, what: str, values: dict[int, str]) -> None:
    seen: dict[str, int] = {}
    for number, value in values.items():
        # Ids are folders' names, and Windows and macOS ignore their case.
        if (earlier := seen.setdefault(value.casefold(), number)) != number:
            problem = (
                f"the {what} {value!r} is also in row {earlier}; correct or delete one of them"
            )
            raise Refusal(at(path, number, problem))
