"""The grades as a plain table, for no learning system."""

from autograder.course.folder import Course
from autograder.gradebook.standing import Mark, Standing, urgent
from autograder.lms.writing import Upload, csv_bytes, points, spreadsheet_safe


def write_upload(
    course: Course, lesson: str, standings: list[Standing], pages: dict[str, str]
) -> Upload:
    tasks = list(dict.fromkeys(mark.name for standing in standings for mark in standing.marks))
    header = ["student_id", "status", "score", *tasks, "max_score", "late_penalty", "name", "notes"]
    warnings = urgent(standings)
    if pending := sum(standing.status == "pending" for standing in standings):
        warnings.append(
            f"{pending} pending: their score is the points so far. Mark them with "
            f"`course mark {lesson}`, or export with --autograded-only."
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
    worries += filter(None, [standing.attempt.why])
    return [note.en for note in dict.fromkeys(standing.result.notes + worries)]
