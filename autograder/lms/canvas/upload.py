"""The two files that Canvas imports: one column of its gradebook, and the feedback."""

from collections import Counter

from autograder.course.errors import Refusal, some
from autograder.course.folder import Course
from autograder.gradebook.standing import Standing, urgent
from autograder.gradebook.students import Student
from autograder.lms.canvas.entries import FEEDBACK_FILE
from autograder.lms.canvas.gradebook import (
    EXPORT_AGAIN,
    Assignment,
    assignments,
    grades_csv,
    number_in,
)
from autograder.lms.canvas.titles import assignment_of
from autograder.lms.writing import Upload, points, scaled, who, why_no_grade


def write_upload(
    course: Course, lesson: str, standings: list[Standing], pages: dict[str, str]
) -> Upload:
    _require_canvas(lesson, [standing.student for standing in standings])
    assignment, is_certain, warnings = _assignment(course, lesson, standings)
    obstacles = [(s, _obstacle(s, assignment, lesson)) for s in standings]
    warnings += [f"{s.student} is left out: {obstacle}" for s, obstacle in obstacles if obstacle]
    graded = [s for s, obstacle in obstacles if s.status == "graded" and not obstacle]
    grades = [(s.student, scaled(s, assignment.possible or s.max_score)) for s in graded]
    reached = [s for s in graded if s.attempt.address.startswith(f"{s.student.lms_id}_")]
    advice: list[str] = []
    if replaced := [s.id for s, grade in grades if _grade_in(s, assignment) not in (None, grade)]:
        (advice if is_certain else warnings).append(
            f"The import replaces a different grade in {assignment.header!r}, so check that it is "
            f"this lesson's assignment: {some(replaced)}."
        )
    advice += _steps(assignment, lesson, graded, reached) if graded else ["Nothing to upload yet."]
    return Upload(
        grades=grades_csv(assignment, grades),
        feedback={FEEDBACK_FILE.format(s.attempt.address): pages[s.student.id] for s in reached},
        form="for Canvas",
        warnings=warnings + urgent([s for s in standings if s.status == "graded"]),
        advice=advice,
    )


def _require_canvas(lesson: str, students: list[Student]) -> None:
    if any(s.worksheet_row for s in students) and not any(s.canvas_row for s in students):
        raise Refusal(f"{lesson} was graded from Moodle: export it with --to moodle or --to csv.")
    if not any(student.lms_id for student in students):
        raise Refusal(
            f"{lesson} was not graded from Canvas, which needs its own ids: export Canvas's "
            f"gradebook and run `course grade {lesson} --roster FILE`; or export with --to csv."
        )


def _assignment(
    course: Course, lesson: str, standings: list[Standing]
) -> tuple[Assignment, bool, list[str]]:
    """The column to write, whether it is certainly the lesson's, and warnings."""
    # Runs add up, so some rows may come from an earlier export.
    seen = Counter(
        tuple(assignments(s.student.canvas_row)) for s in standings if s.student.canvas_row
    )
    columns = list(max(seen, key=seen.__getitem__, default=()))
    names = {lesson: [lesson]} | {
        each.id: [each.id, *filter(None, each.title)] for each in course.released_lessons()
    }
    assignment, is_certain = assignment_of(lesson, names, columns)
    most = max(standing.max_score for standing in standings)
    again = f"and run `course grade {lesson} --roster FILE`"
    retitle = f"make its title {lesson} in the gradebook's header, keeping the number in brackets,"
    if not assignment:
        cause, cure = "This lesson has no gradebook that lists assignments", "export the gradebook"
        if columns:
            cause, cure = f"No single assignment in the gradebook is named after {lesson}", retitle
        warning = (
            f"{cause}, so grades.csv has a new column, {lesson}, out of {points(most)}. To fill an "
            f"existing assignment instead, {cure} {again}."
        )
        return Assignment(lesson, most), False, [warning]
    warnings = []
    # The first week's gradebook, given again, would put these grades over the first week's.
    if not is_certain and lesson != course.lessons[0]:
        warnings.append(
            f"{assignment.header!r} is only a guess, and may be an earlier lesson's. Export the "
            f"gradebook afresh, find this lesson's assignment, {retitle} {again}."
        )
    if not assignment.possible:
        warnings.append(
            f"The gradebook gives {assignment.header!r} no Points Possible, so the grades are out "
            f"of {points(most)}; to scale them, set its points in Canvas, export the gradebook, "
            f"{again}."
        )
    return assignment, is_certain, warnings


def _obstacle(standing: Standing, assignment: Assignment, lesson: str) -> str:
    student = standing.student
    if standing.status != "graded":
        return why_no_grade(standing, lesson)
    if not student.lms_id:
        return f"Their Canvas ID is unknown: {EXPORT_AGAIN}, or type the grade into Canvas."
    if student.canvas_row.get(assignment.header, "").upper() == "EX":
        return "Canvas has them excused, and a grade would undo that; type it in if it should."
    return ""


def _grade_in(student: Student, assignment: Assignment) -> float | None:
    return number_in(student.canvas_row.get(assignment.header, ""))


def _steps(
    assignment: Assignment, lesson: str, graded: list[Standing], reached: list[Standing]
) -> list[str]:
    steps = [
        f"In Canvas's Grades choose Import and give grades.csv; it fills {assignment.header!r} "
        "and no other column."
    ]
    if reached:
        steps.append(
            'On the assignment\'s page choose "Re-Upload Submissions" and give feedback.zip. '
            "Canvas names each page after the student's own file: tell them to save it as "
            "feedback.html."
        )
    with_page = {standing.student.id for standing in reached}
    if others := [s.student for s in graded if s.student.id not in with_page]:
        steps.append(
            "Canvas attaches feedback only to a file that the student uploaded, so feedback.zip "
            f"has none for {who(others)}; their pages are in feedback/ID/{lesson}/."
        )
    if any(standing.penalty for standing in graded):
        steps.append(
            "The grades include our late penalty; a late policy in Canvas would add its own."
        )
    return steps
