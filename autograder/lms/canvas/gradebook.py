"""Canvas's gradebook as CSV: the students and assignments in an export, and a file to import."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from autograder.course.errors import Refusal
from autograder.gradebook.students import Student, safe_id
from autograder.lms import id_numbers
from autograder.lms.columns import letters
from autograder.lms.rows import Rows, at
from autograder.lms.writing import csv_bytes, points, spreadsheet_safe

EXPORT_AGAIN = "export the entire gradebook from Canvas and give it to --roster"
TEST_USER = "Test Student's ID"  # a key of `Student.canvas_row`

_SIS, _LOGIN = "SIS User ID", "SIS Login ID"
_IDENTITY = ["Student", "LastName", "FirstName", "ID", _SIS, _LOGIN, "Section"]
_POSSIBLE = "Points Possible"
_TOTALS = re.compile(r"(Current|Final|Override) (Score|Points|Grade)")
_TITLED = re.compile(r"(.*) \(\d+\)", re.S)


class Assignment(NamedTuple):
    header: str  # "Title (7731)"; Canvas proposes a new assignment for a header it does not know
    possible: float | None

    @property
    def title(self) -> str:
        found = _TITLED.fullmatch(self.header)
        return found[1] if found else self.header


def is_gradebook(rows: Rows) -> bool:
    """A plain roster may be headed Student, ID and Section too."""
    first = _respelled(next(iter(rows.values())))
    has_assignments = any(map(_TITLED.fullmatch, first)) or any(map(_is_possible, rows.values()))
    is_canvas = _SIS in first or _LOGIN in first or ("Section" in first and has_assignments)
    return is_canvas and "ID" in first


def read_students(path: Path, rows: Rows) -> tuple[dict[int, Student], list[tuple[int, str]]]:
    """By row number; and what is wrong with which row.

    Only students are stored, so each one's row takes what the other rows say.
    """
    rows = {number: _respelled(row) for number, row in rows.items()}
    possible = next(filter(_is_possible, rows.values()), {})
    about = {f"{_POSSIBLE}: {h}": cell for h, cell in possible.items() if h not in _IDENTITY}
    about[TEST_USER] = next(filter(_is_test_student, rows.values()), {}).get("ID", "")
    rows = {n: row for n, row in rows.items() if not (_is_about(row) or _is_test_student(row))}
    if not rows:
        raise Refusal(f"{path.name} lists no student; {EXPORT_AGAIN}.")
    sis_ids = id_numbers.restore([row.get(_SIS, "") for row in rows.values()])
    doubts = id_numbers.doubts(sis_ids)
    students, problems = {}, []
    for (number, row), sis in zip(rows.items(), sis_ids):
        user = id_numbers.restore([row["ID"]])[0].lstrip("0")
        if id_numbers.is_rounded(sis):
            raise Refusal(at(path, number, f"{sis!r} has lost digits; {EXPORT_AGAIN} unedited"))
        if not user.isdecimal():
            problem = f"{row['ID']!r} is not a Canvas ID; {EXPORT_AGAIN} unedited"
            raise Refusal(at(path, number, problem))
        if sis in doubts:
            problems.append((number, doubts[sis]))
        row |= {"ID": user} | ({_SIS: sis} if sis else {}) | about
        email = login if "@" in (login := row.get(_LOGIN, "")) else ""
        students[number] = Student(
            safe_id(sis or user), _name(row), email, participant=user, lms_id=user, canvas_row=row
        )
    return students, problems


def assignments(row: dict[str, str]) -> list[Assignment]:
    """Those of a `Student.canvas_row`. Totals and custom columns have no id and no points."""
    headers = [h for h in row if not (h.startswith(_POSSIBLE) or _TOTALS.search(h))]
    columns = [Assignment(h, number_in(row.get(f"{_POSSIBLE}: {h}", ""))) for h in headers]
    return [each for each in columns if each.title != each.header or each.possible is not None]


def number_in(cell: str) -> float | None:
    """Canvas writes two decimals in the instructor's locale, and Excel drops those that are 0."""
    found = re.fullmatch(r"(\d+|\d{1,3}(?:[,. ]\d{3})+(?=[.,]))(?:[.,](\d\d?))?", cell)
    return float(re.sub(r"\D", "", found[1]) + f".{found[2] or 0}") if found else None


def grades_csv(assignment: Assignment, grades: Sequence[tuple[Student, float]]) -> bytes:
    """One column, for students with an `lms_id`. Canvas leaves every other cell as it is.

    It ignores a column whose header holds "Final Score", "Current Grade" or the like.
    """
    present = {header for student, _ in grades for header in student.canvas_row}
    # Every site takes "Student", not every one LastName; and none takes the SIS id with no login.
    between = [_SIS, _LOGIN] if _SIS in present else [_LOGIN] if _LOGIN in present else []
    details = [*between, "Section"]
    rows = [["Student", "ID", *details, assignment.header]]
    if assignment.possible is not None:
        rows.append([f"    {_POSSIBLE}", "", *[""] * len(details), points(assignment.possible)])
    for student, grade in grades:
        cells = [student.canvas_row.get(header, "") for header in details]
        rows.append([student.name, student.lms_id, *cells, points(grade)])
    return csv_bytes(map(spreadsheet_safe, row) for row in rows)


def is_test_name(name: str) -> bool:
    return letters(name) in ("studenttest", "teststudent")


def _is_test_student(row: dict[str, str]) -> bool:
    """Student View's. Its name may be translated, but its login is a digest."""
    is_made_up = is_test_name(_name(row)) or re.fullmatch("[0-9a-f]{40}", row.get(_LOGIN, ""))
    return bool(is_made_up) and not row.get(_SIS)


def _is_about(row: dict[str, str]) -> bool:
    """A row that describes the columns, such as the one that says "Manual Posting"."""
    return not row["ID"] and (_is_possible(row) or not any(map(row.get, _IDENTITY)))


def _is_possible(row: dict[str, str]) -> bool:
    return _POSSIBLE.casefold() in map(str.casefold, row.values())


def _name(row: dict[str, str]) -> str:
    parts = filter(None, (row.get(header) for header in ("Student", "LastName", "FirstName")))
    return ", ".join(" ".join(part.split()) for part in parts)


def _respelled(row: dict[str, str]) -> dict[str, str]:
    canvas = {letters(header): header for header in _IDENTITY}
    return {canvas.get(letters(header), header): cell for header, cell in row.items()}
