"""The term as a plain table."""

from autograder.gradebook.term.table import Cell, Row, Term
from autograder.lms.writing import csv_bytes, points, spreadsheet_safe

_IN_THE_CELL = ("pending", "missing")  # concerns that need no note


def term_csv(term: Term) -> bytes:
    header = ["student_id", *term.lessons, "total", "status", "dropped", "name", "notes"]
    return csv_bytes([header, *(_row(row, term.lessons) for row in term.rows)])


def _row(row: Row, lessons: list[str]) -> list[str]:
    return [
        spreadsheet_safe(row.student.id),
        *(_cell(row.cells[lesson]) if lesson in row.cells else "" for lesson in lessons),
        "" if row.final is None else points(row.final),
        row.status,
        " ".join(row.dropped),
        spreadsheet_safe(row.student.name),
        spreadsheet_safe(" ".join(_notes(row))),
    ]


def _cell(cell: Cell) -> str:
    score = cell.standing.score if cell.standing and cell.state == "graded" else None
    return cell.state if score is None else points(score)


def _notes(row: Row) -> list[str]:
    notes = []
    if row.total and row.final is None:
        notes.append(f"The total will be {points(row.total.low)} to {points(row.total.high)}.")
    if others := {standing.student.id for _, standing in row.person.records} - {row.student.id}:
        notes.append(f"Also known as {', '.join(sorted(others))}.")
    for lesson, cell in row.cells.items():
        concerns = cell.standing.concerns() if cell.standing else ()
        notes += [f"{lesson}: {why.en}" for kind, why in concerns if kind not in _IN_THE_CELL]
    return notes
