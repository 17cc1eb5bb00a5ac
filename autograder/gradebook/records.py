"""Recording results, and reading back where each student stands."""

import hashlib
import json
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from autograder.course.folder import Deadline
from autograder.gradebook.assignment import Assignment, TaskCells, rows_of
from autograder.gradebook.database import Database
from autograder.gradebook.standing import Mark, Standing, Student
from autograder.judge.result import Result

_EPOCH = datetime(1970, 1, 1)  # nbgrader stores an extension as a date counted from it


class Stamp(NamedTuple):
    """What a result is tied to. If either part changes, the result is stale."""

    content: str
    checks: str


class Records:
    """One lesson's rows. Call the methods that write inside a transaction."""

    def __init__(self, database: Database, assignment: Assignment, deadline: Deadline | None):
        self.database, self._assignment, self._deadline = database, assignment, deadline
        self._notebook = assignment.notebook

    def stamp(self, student_id: str, sandboxed: bool) -> Stamp | None:
        """None unless there is a result to keep, which if `sandboxed` was made in the sandbox."""
        row = self._submission(student_id)
        if not row or not row["result"]:
            return None
        result = Result.from_json(json.loads(row["result"]))
        # Stock nbgrader without our settings, or a new exercise, leaves other scores behind.
        is_intact = all(
            self._grade(row["id"], column)["auto_score"] == _auto_score(result, column)
            for column in self._assignment.columns
        )
        is_sound = result.status != "error" and (result.sandboxed or not sandboxed)
        return Stamp(row["content"], row["checks"]) if is_intact and is_sound else None

    def record(self, student_id: str, result: Result, stamp: Stamp) -> None:
        database = self.database
        key: dict[str, object] = {"assignment_id": self._assignment.id, "student_id": student_id}
        owner = database.ensure("submitted_assignment", key)
        key = {"notebook_id": self._notebook, "assignment_id": owner}
        submitted = database.ensure("submitted_notebook", key)
        row = self._submission(student_id)
        before = Result.from_json(json.loads(row["result"])) if row["result"] else None
        was_marked, marked = json.loads(row["marked"] or "{}"), {}
        for column in self._assignment.columns:
            grade_id, _ = rows_of(database, submitted, column)
            grade, auto = self._grade(submitted, column), _auto_score(result, column)
            is_stale = False
            if before and _is_touched(grade):
                # A mark belongs to the answer that the marker last saw.
                seen = _answer_digest(before, column, row["content"])
                marked[column.name] = was_marked.get(column.name, seen) if grade["needs"] else seen
                is_stale = marked[column.name] != _answer_digest(result, column, stamp.content)
            is_unscored = auto is None and grade["manual_score"] is None
            database.update(
                "grade", grade_id, auto_score=auto, needs_manual_grade=is_stale or is_unscored
            )
        # A flag that the marker set or cleared stands for as long as there is no news.
        if not before or row["content"] != stamp.content or before.flagged != result.flagged:
            database.update("submitted_notebook", submitted, flagged=result.flagged)
        database.execute(
            "INSERT OR REPLACE INTO course_result VALUES (?, ?, ?, ?, ?)",
            [submitted, *stamp, json.dumps(result.to_json()), json.dumps(marked)],
        )

    def set_time(self, student_id: str, submitted_at: datetime | None) -> None:
        if row := self._submission(student_id):
            self.database.update(
                "submitted_assignment", row["owner"], timestamp=_stored(submitted_at)
            )

    def standing(self, student: Student) -> Standing:
        row = self._submission(student.id)
        if not row or not row["result"]:
            return Standing(student, [self._mark(None, c) for c in self._assignment.columns])
        result, marked = Result.from_json(json.loads(row["result"])), json.loads(row["marked"])
        marks = []
        for column in self._assignment.columns:
            now = _answer_digest(result, column, row["content"])
            marks.append(self._mark(row["id"], column, marked.get(column.name, now) != now))
        standing = Standing(student, marks, result, bool(row["flagged"]))
        if not self._deadline or not row["timestamp"]:
            return standing
        submitted_at = datetime.fromisoformat(row["timestamp"]).replace(tzinfo=UTC)
        due = self._deadline.due_for(student.id, student.extended_until)
        days = self._deadline.days_late(submitted_at, due)
        return replace(standing, days_late=days, percent_off=days * self._deadline.percent_per_day)

    def save_lateness(self, standings: list[Standing]) -> None:
        """Copy what course_config.py implies to where nbgrader's own pages look for it."""
        database, deadline = self.database, self._deadline
        due = deadline.due if deadline else None
        database.update("assignment", self._assignment.id, duedate=_stored(due))
        for standing in standings:
            if row := self._submission((student := standing.student).id):
                extra = (
                    deadline and deadline.due_for(student.id, student.extended_until) - deadline.due
                )
                extension = _stored(_EPOCH + extra) if extra else None
                database.update("submitted_assignment", row["owner"], extension=extension)
                penalty = standing.penalty or None
                database.update("submitted_notebook", row["id"], late_submission_penalty=penalty)

    def _submission(self, student_id: str) -> Any:
        return self.database.one(
            "SELECT n.id, n.flagged, a.id AS owner, a.timestamp, r.content, r.checks, r.result, "
            "r.marked FROM submitted_assignment a "
            "CROSS JOIN submitted_notebook n ON n.assignment_id = a.id AND n.notebook_id = ? "
            "LEFT JOIN course_result r ON r.notebook_id = n.id "
            "WHERE a.assignment_id = ? AND a.student_id = ?",
            self._notebook,
            self._assignment.id,
            student_id,
        )

    def _grade(self, submitted: str | None, column: TaskCells) -> Any:
        return self.database.one(
            "SELECT g.auto_score, g.manual_score, g.extra_credit, g.needs_manual_grade AS needs, "
            "c.manual_comment AS comment FROM (SELECT 1) "
            "LEFT JOIN grade g ON g.cell_id = ?2 AND g.notebook_id = ?1 "
            "LEFT JOIN comment c ON c.cell_id = ?3 AND c.notebook_id = ?1",
            submitted,
            column.grade_cell,
            column.comment_cell,
        )

    def _mark(self, submitted: str | None, column: TaskCells, has_changed: bool = False) -> Mark:
        grade = self._grade(submitted, column)
        by_hand = grade["manual_score"] is not None
        score = grade["manual_score"] if by_hand else grade["auto_score"]
        return Mark(
            name=column.name,
            score=None if score is None else round(score + (grade["extra_credit"] or 0), 4),
            max_score=column.points,
            is_written=column.is_written,
            by_hand=by_hand,
            needs_marking=bool(grade["needs"]) or score is None,
            comment=grade["comment"] or "",
            is_stale=has_changed and bool(grade["needs"]) and _is_touched(grade),
        )


def _is_touched(grade: Any) -> bool:
    return grade["manual_score"] is not None or bool(grade["extra_credit"] or grade["comment"])


def _auto_score(result: Result, column: TaskCells) -> float | None:
    if column.is_written:
        return 0.0 if result.written.get(column.name) == "" else None
    return next((v.score for v in result.verdicts if v.name == column.name), None)


def _answer_digest(result: Result, column: TaskCells, content: str) -> str:
    """Where no answer was found, the marker saw the files themselves."""
    answers = {verdict.name: verdict.code for verdict in result.verdicts} | result.written
    answer = answers.get(column.name)
    return content if answer is None else hashlib.sha256(answer.encode()).hexdigest()


def _stored(moment: datetime | None) -> str | None:
    return moment.strftime("%Y-%m-%d %H:%M:%S.%f") if moment else None
