"""The cells of a CSV or xlsx file, as text."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from autograder.course.errors import Refusal
from autograder.course.limits import MB
from autograder.intake.archive import ZIP_SIGNATURES
from autograder.intake.encoding import encoding_of

MAX_MB = 20
MAX_ROWS = 20_000
MAX_COLUMNS = 200
SAVE_AGAIN = "save it as CSV UTF-8 or xlsx"

_SEPARATORS = ",;\t|:"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_END = "end of the file"

csv.field_size_limit(MAX_MB * MB)  # a worksheet holds each student's online text in one cell


class Table(NamedTuple):
    rows: list[list[str]]  # empty ones too, so that rows are numbered as in a spreadsheet
    wrapped: dict[int, list[list[str]]]  # rows of several lines: each line, cut as a row would be
    sheet: str = ""
    misquoted: int = 0  # the first row where a quotation mark opens a cell and none closes it


def read_tables(path: Path) -> list[Table]:
    """Each way to see the file as a table: one for each sheet, or for each usual separator."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_MB * MB + 1)
    except OSError as error:
        raise Refusal(f"{path} cannot be opened: {error.strerror}.") from None
    _require_size(path, len(data))
    if data.startswith(_OLD_EXCEL):
        raise Refusal(f"{path.name} is an old .xls workbook or has a password; {SAVE_AGAIN}.")
    if data.startswith(ZIP_SIGNATURES):
        tables = _sheets(path, data)
    else:
        text = data.decode(encoding_of(data, "cp1255", "cp1252"), "replace").removeprefix("\ufeff")
        tables = [_split(text, separator) for separator in _SEPARATORS]
    if any(len(table.rows) > MAX_ROWS and any(table.rows[-1]) for table in tables):
        raise Refusal(f"{path.name} has more than {MAX_ROWS:,} rows; keep only this class's.")
    return tables


def _require_size(path: Path, size: int) -> None:
    if size > MAX_MB * MB:
        raise Refusal(
            f"{path.name} holds more than a roster's limit of {MAX_MB} MB; check that it is the "
            "roster, and delete long columns such as Online text."
        )


def _split(text: str, separator: str) -> Table:
    # An open quote swallows the rest of the file, and with it the line that is added here.
    lines = io.StringIO(f"{text}\n{_END}", newline=None).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows, wrapped, misquoted, start = [], {}, 0, 0
    for number, row in enumerate(islice(reader, MAX_ROWS + 1), start=1):
        own, start = lines[start : reader.line_num], reader.line_num
        if own[1:]:
            wrapped[number] = _cut(own, separator)
            misquoted = misquoted or (0 if _is_well_quoted(own, separator) else number)
        if own != [_END]:
            rows.append([_text(cell) for cell in row[:MAX_COLUMNS]])
    return Table(rows, wrapped, misquoted=misquoted)


def _is_well_quoted(lines: list[str], separator: str) -> bool:
    """Whether each quoted cell ends at its closing mark, but for spaces."""
    tight = [re.sub(f'" +(?=[{separator}\n])', '"', line) for line in lines]
    try:
        list(csv.reader(tight, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _cut(lines: list[str], separator: str) -> list[list[str]]:
    """As if there were no quotation marks."""
    cut = (line.replace('"', "").split(separator, MAX_COLUMNS) for line in lines[:MAX_ROWS])
    return [cells for line in cut if any(cells := list(map(_text, line)))]


def _sheets(path: Path, data: bytes) -> list[Table]:
    import openpyxl  # slow to import, and most rosters are CSV

    try:
        _require_size(path, sum(i.file_size for i in zipfile.ZipFile(io.BytesIO(data)).infolist()))
        tables = []
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
                if sheet.sheet_state == "visible":
                    rows = sheet.iter_rows(1, MAX_ROWS + 1, 1, MAX_COLUMNS, values_only=True)
                    cells = [list(map(_text, row)) if any(row) else [] for row in rows]
                    tables.append(Table(cells, _wrapped_in_sheet(cells), sheet.title))
    except Refusal:
        raise
    except Exception:  # openpyxl lets through whatever the zip and XML readers raise
        raise Refusal(
            f"{path.name} is a zip or a damaged workbook; give the roster itself, or {SAVE_AGAIN}."
        ) from None
    return tables


def _wrapped_in_sheet(rows: list[list[str]]) -> dict[int, list[list[str]]]:
    """A CSV file's rows that Excel merged stay merged in the workbook."""
    lines = (",".join(row).rstrip(",").split("\n") for row in rows)
    return {number: _cut(own, ",") for number, own in enumerate(lines, start=1) if own[1:]}


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFC", str(value)))
    return re.sub(r"[^\S\n]+", " ", visible).strip()
