"""Finding a roster's header in a file, and the rows under it."""

import re
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.lms.columns import Column, is_known
from autograder.lms.tables import SAVE_AGAIN, Table, read_tables

_ID_COLUMNS = (Column.ID, Column.USER_NAME, Column.EMAIL, Column.IDENTIFIER)
_HEADER_WITHIN = 50  # rows
_TOTAL = re.compile(r"(total|count|סה\W?כ|סך הכו?ל)\b", re.I)
# Under its header Canvas's gradebook has rows that describe the columns.
_ABOUT_COLUMNS = re.compile(r"Points Possible|Manual Posting.*|Muted", re.I)

Rows = dict[int, dict[str, str]]  # by row number, then by header


def at(path: Path, number: int, problem: str) -> str:
    return f"{path.name}, row {number}: {problem}."


def read_rows(path: Path) -> tuple[Rows, list[str]]:
    """The students' rows, and warnings."""
    headed = [(table, *_best_header(table)) for table in read_tables(path)]
    headed = [candidate for candidate in headed if candidate[1]]
    if not headed:
        raise Refusal(
            f"{path.name} has no header row that names an id column; give Moodle's grading "
            f"worksheet in English or Hebrew, or head the columns id, name, email and {SAVE_AGAIN}."
        )
    table, _, start = max(headed, key=lambda candidate: candidate[1])
    _require_rows_apart(path, table, start)
    rows, warnings = _under_header(path, table, start)
    if not rows:
        raise Refusal(at(path, start + 1, "no student is listed under this header; add the class"))
    if others := [repr(other.sheet) for other, *_ in headed if other.sheet != table.sheet]:
        warnings.append(
            f"{path.name}: only the sheet {table.sheet!r} was read; copy into it any students "
            f"from {', '.join(others)}."
        )
    return rows, warnings


def _best_header(table: Table) -> tuple[int, int]:
    """How many columns we know in the likeliest header row, and its index."""
    scores = [
        sum(map(is_known, row)) if _names_ids(row) else 0 for row in table.rows[:_HEADER_WITHIN]
    ]
    return (max(scores), scores.index(max(scores))) if scores else (0, 0)


def _names_ids(row: list[str]) -> bool:
    return any(column.header(row) for column in (*_ID_COLUMNS, Column.GRADED_AT))


def _require_rows_apart(path: Path, table: Table, start: int) -> None:
    """A stray quotation mark makes one cell of everything up to the next one."""
    headers = table.rows[start]
    ids = [headers.index(header) for column in _ID_COLUMNS if (header := column.header(headers))]
    width = max(place for place, header in enumerate(headers, start=1) if header)
    for number, lines in table.wrapped.items():
        if number == table.misquoted:
            problem = 'a quotation mark (") is not closed in its cell; delete it'
            raise Refusal(at(path, number, problem))
        if number > start and _are_rows(lines, {width, len(headers)}, ids):
            problem = (
                'a quotation mark (") has joined the next rows into one cell; delete it and the '
                "one that closes it, so that each student has one line"
            )
            raise Refusal(at(path, number, problem))


def _are_rows(lines: list[list[str]], widths: set[int], ids: list[int]) -> bool:
    """Unlike the lines of a comment, all are as wide as the table, or one has an id in place."""

    def id_shapes(cells: list[str]) -> set[tuple[int, str]]:
        numbered = [
            (n, cell) for n, cell in enumerate(cells) if n in ids and re.search(r"\d", cell)
        ]
        return {(n, re.sub(r"\d{1,4}", "9", re.sub(r"\d{5,}", "#", cell))) for n, cell in numbered}

    has_id = any(id_shapes(line) & id_shapes(lines[0]) for line in lines[1:] if line[1:])
    return has_id or (len(lines) > 1 and all(len(line) in widths for line in lines))


def _under_header(path: Path, table: Table, start: int) -> tuple[Rows, list[str]]:
    headers = table.rows[start]
    for header in filter(is_known, headers):
        if headers.count(header) > 1:
            raise Refusal(at(path, start + 1, f"two columns are headed {header!r}; rename one"))
    rows, warnings = {}, []
    for number, cells in enumerate(table.rows[start + 1 :], start=start + 2):
        if cells == headers or not any(map(str.isalnum, "".join(cells))):  # empty, or a ruled line
            continue
        if extra := next(filter(None, cells[len(headers) :]), ""):
            problem = f"{extra!r} is past the last column; put quotes round a cell with a separator"
            raise Refusal(at(path, number, problem))
        first, *others = filter(None, cells)
        is_sentence = not others and " " in first and sum(map(bool, headers)) > 1
        is_total = _TOTAL.fullmatch(first.rstrip(" :0123456789"))
        if is_total or (is_sentence and not _ABOUT_COLUMNS.fullmatch(first)):
            problem = f"{first!r} is not a student and is skipped; delete the row or complete it"
            warnings.append(at(path, number, problem))
        else:
            padded = cells + [""] * len(headers)
            rows[number] = {header: cell for header, cell in zip(headers, padded) if header}
    return rows, warnings
