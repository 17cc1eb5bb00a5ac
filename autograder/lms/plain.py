"""With no learning system: a file or a folder for each student in, and a plain table out."""

import re

from autograder.course.folder import Course
from autograder.gradebook.receiving import Download
from autograder.gradebook.standing import Mark, Standing, urgent
from autograder.gradebook.students import Students, id_for
from autograder.gradebook.submitted import REPLACED
from autograder.intake.attempt import Attempt, File
from autograder.lms.writing import Upload, csv_bytes, points, spreadsheet_safe

_EXTENSIONS = re.compile(r"(\.(ipynb|txt|json|py|zip|rar|7z|tar|t?gz|html?|pdf|docx?))+$", re.I)


def read_download(
    files: list[File], students: Students, course: Course, lesson: str, is_zipped: bool
) -> Download:
    """Each is named by a student's id. nbgrader's `submitted/` is such a folder too."""
    tops = {file.name.partition("/")[0] for file in files}
    is_wrapped = is_zipped and len(tops) == 1 and all("/" in file.name for file in files)
    if is_wrapped and id_for(tops.pop(), students) not in students:  # the class's own folder
        files = [file._replace(name=file.name.partition("/")[2]) for file in files]
    by_student: dict[str, list[File]] = {}
    for file in files:
        top, _, rest = file.name.partition("/")
        if not top.startswith("."):
            own = by_student.setdefault(
                id_for(top if rest else _EXTENSIONS.sub("", top), students), []
            )
            if rest.partition("/")[0] not in {*course.lessons, REPLACED} - {lesson}:
                own.append(file._replace(name=rest.removeprefix(f"{lesson}/") or top))
    skipped = [id for id, own in by_student.items() if not own]
    warnings = [f"{id} has folders of other lessons only, and is skipped." for id in skipped]
    return Download(students, [Attempt(id, own) for id, own in by_student.items() if own], warnings)


def write_upload(
    course: Course, lesson: str, standings: list[Standing], pages: dict[str, str]
) -> Upload:
    tasks = list(dict.fromkeys(mark.name for standing in standings for mark in standing.marks))
    header = ["student_id", "status", "score", *tasks, "max_score", "late_penalty", "name", "notes"]
    warnings = urgent(standings)
    if pending := sum(standing.status == "pending" for standing in standings):
        warnings.append(
            f"{pending} pending: their score is the points so far. Mark them with `course mark`, "
            "or export with --autograded-only."
        )
    return Upload(
        grades=csv_bytes([map(spreadsheet_safe, header), *(_row(s, tasks) for s in standings)]),
        feedback={f"{student_id}.html": page for student_id, page in pages.items()},
        form="as a plain table (for Moodle, add --to moodle)",
        warnings=warnings,
        advice=[],
    )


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
    worries = [why for kind, why in standing.concerns() if kind != "pending"]
    return [note.en for note in dict.fromkeys(standing.result.notes + worries)]
