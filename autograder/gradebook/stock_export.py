"""What `nbgrader export` writes."""

import csv
from pathlib import Path
from typing import Any

from nbgrader.plugins import ExportPlugin

from autograder.gradebook.publish import refresh
from autograder.lms.plain_csv import spreadsheet_safe
from autograder.model.config import load_course
from autograder.model.course import Course
from autograder.model.lesson import load_lesson

_COLUMNS = [
    *["assignment", "duedate", "timestamp", "student_id", "last_name", "first_name", "email"],
    *["raw_score", "late_submission_penalty", "score", "max_score", "status"],
]


class Export(ExportPlugin):
    """nbgrader's columns and a status. Work that could not be graded has no score, never a 0."""

    def export(self, gradebook: Any) -> None:
        course = load_course(Path(self.config.CourseDirectory.root))
        with Path(self.to or "grades.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, _COLUMNS, lineterminator="\n")
            writer.writeheader()
            for assignment in gradebook.assignments:
                if not self.assignment or assignment.name in map(str, self.assignment):
                    writer.writerows(self._rows(course, gradebook, assignment))

    def _rows(self, course: Course, gradebook: Any, assignment: Any) -> list[dict[str, Any]]:
        statuses = {}
        if assignment.name in course.lessons:
            standings = refresh(course, load_lesson(course.release(assignment.name)))
            statuses = {standing.student.id: standing.status for standing in standings}
            gradebook.db.expire_all()
        submissions = {submission.student_id: submission for submission in assignment.submissions}
        rows = []
        for student in gradebook.students:
            if self.student and student.id not in map(str, self.student):
                continue
            submission = submissions.get(student.id)
            status = statuses.get(student.id, "graded" if submission else "missing")
            names = {
                key: getattr(student, key) or "" for key in ("last_name", "first_name", "email")
            }
            row = {key: spreadsheet_safe(text) for key, text in names.items()} | {
                "assignment": assignment.name,
                "duedate": assignment.duedate,
                "timestamp": submission and submission.timestamp,
                "student_id": spreadsheet_safe(student.id),
                "max_score": assignment.max_score,
                "status": status,
            }
            if submission and status in ("graded", "pending"):
                raw, penalty = round(submission.score, 2), submission.late_submission_penalty
                score = round(max(0.0, raw - penalty), 2)
                row |= {"raw_score": raw, "late_submission_penalty": penalty, "score": score}
            rows.append(row)
        return rows
