"""What `nbgrader export` writes."""

import csv
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import Any

from nbgrader.plugins import ExportPlugin

from autograder.course.errors import Refusal
from autograder.course.files import write_if_changed
from autograder.course.folder import Course
from autograder.course.settings import load_course
from autograder.gradebook.settling import stale_warnings
from autograder.gradebook.standing import Standing
from autograder.lms.writing import spreadsheet_safe
from autograder.pages.publish import refresh

_PERSON = ["last_name", "first_name", "email"]
_COLUMNS = [
    *["assignment", "duedate", "timestamp", "student_id", *_PERSON],
    *["raw_score", "late_submission_penalty", "score", "max_score", "status"],
]

Cells = dict[str, Any]  # by column


class Export(ExportPlugin):
    """nbgrader's columns and a status. Work that could not be graded has no score, never a 0."""

    def export(self, gradebook: Any) -> None:
        text = StringIO()
        writer = csv.DictWriter(text, _COLUMNS, lineterminator="\n")
        writer.writeheader()
        try:
            course = load_course(Path(self.config.CourseDirectory.root))
            for assignment in gradebook.assignments:
                if not self.assignment or assignment.name in map(str, self.assignment):
                    writer.writerows(self._rows(course, gradebook, assignment))
            write_if_changed(Path(self.to or "grades.csv"), text.getvalue().encode())
        except Refusal as refusal:
            raise SystemExit(str(refusal)) from None
        except OSError as error:  # as while Excel has the file open
            where = f": {error.filename}" if error.filename else ""
            message = f"{error.strerror or error}{where}. Mend that and run it again."
            raise SystemExit(message) from None

    def _rows(self, course: Course, gradebook: Any, assignment: Any) -> Iterator[Cells]:
        if assignment.name in course.lessons and assignment.notebooks:
            scores = self._scores(course, assignment.name)
        else:
            scores = {student.id: {"status": "missing"} for student in gradebook.students}
            scores |= {each.student_id: _nbgraders_score(each) for each in assignment.submissions}
        gradebook.db.expire_all()  # the due date may just have been brought up to date
        times = {each.student_id: each.timestamp for each in assignment.submissions}
        max_score = assignment.max_score
        for student in gradebook.students:
            is_wanted = not self.student or student.id in map(str, self.student)
            if is_wanted and student.id in scores:
                yield {
                    "assignment": assignment.name,
                    "duedate": assignment.duedate,
                    "timestamp": times.get(student.id),
                    "student_id": spreadsheet_safe(student.id),
                    **{key: spreadsheet_safe(getattr(student, key) or "") for key in _PERSON},
                    "max_score": max_score,
                    **scores[student.id],
                }

    def _scores(self, course: Course, lesson_id: str) -> dict[str, Cells]:
        lesson = course.released(lesson_id)
        for warning in stale_warnings(course, lesson):
            self.log.warning("%s", warning)
        return {standing.student.id: _score(standing) for standing in refresh(course, lesson)}


def _score(standing: Standing) -> Cells:
    if standing.score is None:
        return {"status": standing.status}
    return _cells(standing.status, standing.earned, standing.penalty, standing.score)


def _nbgraders_score(submission: Any) -> Cells:
    """In an assignment that is no lesson of ours."""
    raw, penalty = round(submission.score, 2), submission.late_submission_penalty
    return _cells("graded", raw, penalty, round(raw - penalty, 2))


def _cells(status: str, raw: float, penalty: float, score: float) -> Cells:
    return {
        "status": status,
        "raw_score": float(raw),
        "late_submission_penalty": float(penalty),
        "score": max(0.0, float(score)),
    }
