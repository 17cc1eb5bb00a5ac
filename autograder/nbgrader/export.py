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
from autograder.lms.writing import spreadsheet_safe
from autograder.pages.publish import refresh

_PERSON = ["last_name", "first_name", "email"]
_COLUMNS = [
    *["assignment", "duedate", "timestamp", "student_id", *_PERSON],
    *["raw_score", "late_submission_penalty", "score", "max_score", "status"],
]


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
        except Refusal as refusal:
            raise SystemExit(str(refusal)) from None
        write_if_changed(Path(self.to or "grades.csv"), text.getvalue().encode())

    def _rows(self, course: Course, gradebook: Any, assignment: Any) -> Iterator[dict[str, Any]]:
        statuses = self._statuses(course, gradebook, assignment)
        gradebook.db.expire_all()  # the penalties have just been brought up to date
        submissions = {submission.student_id: submission for submission in assignment.submissions}
        for student in gradebook.students:
            is_wanted = not self.student or student.id in map(str, self.student)
            if not is_wanted or student.id not in statuses:
                continue
            submission = submissions.get(student.id)
            row = {key: spreadsheet_safe(getattr(student, key) or "") for key in _PERSON} | {
                "assignment": assignment.name,
                "duedate": assignment.duedate,
                "timestamp": submission and submission.timestamp,
                "student_id": spreadsheet_safe(student.id),
                "max_score": assignment.max_score,
                "status": statuses[student.id],
            }
            if submission and statuses[student.id] in ("graded", "pending"):
                raw, penalty = round(submission.score, 2), submission.late_submission_penalty
                score = round(max(0.0, raw - penalty), 2)
                row |= {"raw_score": raw, "late_submission_penalty": penalty, "score": score}
            yield row

    def _statuses(self, course: Course, gradebook: Any, assignment: Any) -> dict[str, str]:
        if assignment.name not in course.lessons or not assignment.notebooks:
            graded = {submission.student_id: "graded" for submission in assignment.submissions}
            return {student.id: "missing" for student in gradebook.students} | graded
        lesson = course.released(assignment.name)
        for warning in stale_warnings(course, lesson):
            self.log.warning("%s", warning)
        return {standing.student.id: standing.status for standing in refresh(course, lesson)}
