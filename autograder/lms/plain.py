"""Grades and feedback as plain files, for a spreadsheet or any other learning system."""

import csv
import io
import zipfile
from collections.abc import Iterable

from autograder.gradebook.concerns import concerns
from autograder.gradebook.standing import Mark, Standing
from autograder.lms.wording import points


def grades_csv(standings: list[Standing]) -> bytes:
    tasks = list(dict.fromkeys(mark.name for standing in standings for mark in standing.marks))
    header = ["student_id", "status", "score", *tasks, "max_score", "late_penalty", "name", "notes"]
    rows = [_row(standing, tasks) for standing in standings]
    return csv_bytes([map(spreadsheet_safe, header), *rows])


def feedback_zip(pages: dict[str, str]) -> bytes:
    return zip_bytes({f"{student_id}.html": page for student_id, page in pages.items()})


def spreadsheet_safe(text: str) -> str:
    """`text`, behind an apostrophe if a spreadsheet would run it as a formula."""
    is_formula = text.lstrip().startswith(tuple("=+-@＝＋－＠")) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_formula and text != "-" else text


def csv_bytes(rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig", "replace")  # without the mark Excel garbles Hebrew


def zip_bytes(files: dict[str, str]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in files.items():
            info = zipfile.ZipInfo(
                name
            )  # with no time of its own, so equal grades give equal bytes
            info.external_attr = 0o644 << 16
            archive.writestr(info, text.encode(errors="replace"), zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _row(standing: Standing, tasks: list[str]) -> list[str]:
    marks = {mark.name: _score(mark) for mark in standing.marks if standing.has_score}
    return [
        spreadsheet_safe(standing.student.id),
        standing.status,
        "" if standing.score is None else points(standing.score),
        *(marks.get(task, "") for task in tasks),
        points(standing.max_score),
        points(standing.penalty) if standing.has_score else "",
        spreadsheet_safe(standing.student.name),
        spreadsheet_safe(" ".join(_notes(standing))),
    ]


def _score(mark: Mark) -> str:
    is_unmarked = mark.is_written and mark.needs_marking and not mark.by_hand
    return "" if mark.score is None or is_unmarked else points(mark.score)


def _notes(standing: Standing) -> list[str]:
    if standing.result is None:
        return []
    worries = [why for kind, why in concerns(standing) if kind != "pending"]
    return [note.en for note in dict.fromkeys(standing.result.notes + worries)]
