"""The two files that Moodle imports: the instructor's worksheet filled in, and the feedback."""

import re
import shlex
from collections import Counter

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.gradebook.standing import Standing, flagged_draft_ids, urgent
from autograder.kit.text import language_of
from autograder.lms.columns import Column
from autograder.lms.dates import Dates, UnclearDate
from autograder.lms.moodle import worksheet
from autograder.lms.moodle.comment import comment
from autograder.lms.moodle.entries import DEFAULT_GROUP
from autograder.lms.moodle.feedback import deliver
from autograder.lms.moodle.worksheet import DOWNLOAD_AGAIN, Row
from autograder.lms.writing import (
    Upload,
    csv_bytes,
    points,
    scaled,
    spreadsheet_safe,
    who,
    why_no_grade,
)

_OVERWRITE = '"Allow updating records that have been modified more recently"'


def write_upload(
    course: Course, lesson: str, standings: list[Standing], pages: dict[str, str]
) -> Upload:
    sheet = [s.student.worksheet_row for s in standings if s.student.worksheet_row]
    students = [standing.student for standing in standings]
    if not sheet and any(s.lms_id and s.participant == s.lms_id for s in students):
        raise Refusal(f"{lesson} was graded from Canvas: export it with --to canvas or --to csv.")
    headers = _headers(sheet, lesson)
    dates = worksheet.dates_of(sheet, course.zone)
    obstacles = [(standing, _obstacle(standing, headers, lesson)) for standing in standings]
    graded = [s for s, obstacle in obstacles if s.status == "graded" and not obstacle]
    files, rows = deliver(lesson, graded, standings, pages), []
    for standing in graded:
        row = _filled_in(standing, dates)
        if header := Column.COMMENTS.header(row):
            language = (standing.result and standing.result.language) or course.languages[0]
            has_file = standing.student.id in files.reached
            row[header] = comment(standing, language, has_file, row[header])
        rows.append([_importable(row[header]) for header in headers])
    left_out = [f"{s.student} is left out: {obstacle}" for s, obstacle in obstacles if obstacle]
    counted = [s for s in standings if s.status == "graded" and not s.attempt.is_withdrawn]
    cautions = _cautions(graded, dates, flagged_draft_ids(standings))
    return Upload(
        grades=csv_bytes([map(_importable, headers), *rows]),
        feedback=files.own,
        shared=files.shared,
        form="for Moodle",
        warnings=left_out + urgent(counted) + files.warnings,
        advice=_steps(headers) + cautions if graded else ["Nothing to upload yet."],
    )


def _headers(sheet: list[dict[str, str]], lesson: str) -> list[str]:
    """Those of most rows: runs add up, so some rows may come from another download."""
    if not sheet:
        raise Refusal(
            'Moodle imports only its own worksheet: turn on "Offline grading worksheet" in the '
            f"assignment's feedback types, download it, and run `course grade {lesson} --roster "
            "FILE`; or export with --to csv."
        )
    headers = Counter(map(tuple, sheet)).most_common(1)[0][0]
    row = dict.fromkeys(headers, "")
    if Column.SCALE.header(row):
        raise Refusal(
            "The assignment is graded on a scale: in its settings set the grade's type to Point, "
            f"then {DOWNLOAD_AGAIN}; or export with --to csv."
        )
    needed = {column: column.header(row) for column in (Column.MAXIMUM, Column.GRADED_AT)}
    for column, header in (needed | {Column.GRADE: worksheet.grade_header(row)}).items():
        if not header:
            raise Refusal(f"The worksheet has no column {column.title!r}; {DOWNLOAD_AGAIN}.")
    # The importer ignores comments that are in the first column.
    return sorted(headers, key=lambda header: header != worksheet.identifier_header(row))


def _obstacle(standing: Standing, headers: list[str], lesson: str) -> str:
    """What keeps a student's work out of the upload, and what to do about it."""
    row, id = standing.student.worksheet_row, shlex.quote(standing.student.id)
    if standing.attempt.is_withdrawn:
        return (
            "Moodle no longer shows their submission, which was removed or reopened. To count it "
            f"anyway, find its number with `course attempts {lesson} {id}`, and add `--choose N`."
        )
    # The whole default group shows as submitted when any one of them hands in.
    is_own_status = not DEFAULT_GROUP.fullmatch(worksheet.group(row))
    match standing.status:
        case "missing" if worksheet.state(row) == "submitted" and is_own_status:
            return (
                "Moodle shows a submission, but no file counts for them: grade a fresh download, "
                f"or their file with `course grade {lesson} FILE --student {id}`."
            )
        case "graded" if set(row) != set(headers):
            return (
                f"No row of the worksheet is this student's: run `course grade {lesson} --roster "
                "FILE` with a fresh worksheet of the whole class, or type the grade into Moodle."
            )
    return why_no_grade(standing, lesson)


def _filled_in(standing: Standing, dates: Dates) -> dict[str, str]:
    row = dict(standing.student.worksheet_row)
    row[worksheet.grade_header(row)] = points(_grade(standing))
    row[Column.GRADED_AT.header(row)] = _graded_at(row, dates) or "-"
    return row


def _graded_at(row: Row, dates: Dates) -> str | None:
    """As the importer can read it: it takes a Hebrew date for 1970, and skips the row as stale."""
    try:
        moment = dates.read(Column.GRADED_AT.cell(row))
    except UnclearDate:
        return None
    return moment.astimezone(dates.zone).isoformat() if moment else "-"


def _grade(standing: Standing) -> float:
    """Out of the worksheet's maximum, and never above it, since the importer would skip it."""
    cell = Column.MAXIMUM.cell(standing.student.worksheet_row)
    if not (maximum := _number(cell)):
        raise Refusal(
            f"The worksheet's maximum grade for {standing.student.id} is {cell!r}; give the "
            f"assignment a maximum in points, then {DOWNLOAD_AGAIN}."
        )
    return min(maximum, scaled(standing, maximum))


def _number(cell: str) -> float | None:
    """Excel may have saved a decimal comma; in 1,000 it could be either kind, so that is None."""
    return float(cell.replace(",", ".")) if re.fullmatch(r"\d{1,9}(\.\d+|,\d\d?)?", cell) else None


def _importable(cell: str) -> str:
    """PHP takes a backslash for an escape, and one before a quote spoils the whole file."""
    return spreadsheet_safe(cell.replace("\\", "&#92;"))


def _steps(headers: list[str]) -> list[str]:
    language = "Hebrew" if language_of(headers[0]) == "he" else "English"
    steps = [
        f'First upload grades.csv with "Upload grading worksheet" (UTF-8, comma), with Moodle '
        f"set to {language}, like the worksheet, and no group selected.",
        'Then upload feedback.zip with "Upload multiple feedback files in a zip", which needs the '
        'feedback type "Feedback files". In the other order Moodle skips the grades.',
        f"If grades or feedback were uploaded since the worksheet was downloaded, tick "
        f"{_OVERWRITE} on the form.",
    ]
    if Column.COMMENTS.header(headers):
        steps.append(
            'If the assignment reopens attempts automatically, set that to "Manually" until both '
            "files are uploaded: otherwise Moodle loses the grade of whoever it reopens."
        )
    else:
        steps.append(
            'The worksheet has no column for comments; to send them, turn on "Feedback comments" '
            f"in the assignment, then {DOWNLOAD_AGAIN}."
        )
    if Column.WORKFLOW.header(headers):
        steps.append('Students see nothing until you set the marking workflow state to "Released".')
    return steps


def _cautions(graded: list[Standing], dates: Dates, drafts: set[str]) -> list[str]:
    concerned: dict[str, list[Standing]] = {}
    for standing in graded:
        for sentence in _cautions_for(standing, dates, drafts):
            concerned.setdefault(sentence, []).append(standing)
    return [text.format(who(s.student for s in those)) for text, those in concerned.items()]


def _cautions_for(standing: Standing, dates: Dates, drafts: set[str]) -> list[str]:
    row = standing.student.worksheet_row
    grade, before = _grade(standing), _number(row[worksheet.grade_header(row)])
    is_locked = Column.CAN_CHANGE.cell(row).casefold() in ("no", "לא")
    is_replaced = before not in (None, grade) and not is_locked
    is_above = (standing.score or 0) > standing.max_score
    applies = {
        "Moodle 5 may skip a grade of 0; check these, and type it in: {}.": grade == 0,
        "A draft that was never submitted gets a grade; if it should not, export with "
        "--without-drafts: {}.": standing.student.id in drafts,
        "Moodle skips a grade that its gradebook has locked or overridden; undo that, or type it "
        "in there: {}.": is_locked,
        "The upload replaces a different grade that Moodle already has: {}.": is_replaced,
        "Moodle takes no grade above the maximum, so these get the maximum: {}.": is_above,
        f"The date of the last grade is unclear, so tick {_OVERWRITE} on the upload form, or "
        "Moodle skips: {}.": _graded_at(row, dates) is None,
    }
    return [sentence for sentence, is_so in applies.items() if is_so]
