"""Recording results, and reading back where each student stands."""

import hashlib
import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from msgspec import convert, to_builtins

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.gradebook.assignment import Assignment, TaskCells, find_assignment, rows_of
from autograder.gradebook.database import FILE, Database, open_database
from autograder.gradebook.fingerprint import fingerprint
from autograder.gradebook.standing import Mark, Standing
from autograder.gradebook.students import Student, loose_id
from autograder.gradebook.submitted import content_of, files_in, submitted_students
from autograder.intake.attempt import Attempt
from autograder.judge.result import Result

_EPOCH = datetime(1970, 1, 1)  # nbgrader stores an extension as a date counted from it


class Records:
    """One lesson's rows. Call the methods that write inside a transaction.

    A result is tied to two digests, of the attempt's files and of what judged them.
    """

    def __init__(self, database: Database, course: Course, lesson: Lesson, assignment: Assignment):
        self.database, self.course, self.lesson = database, course, lesson
        self._assignment, self._deadline = assignment, course.deadlines.get(lesson.id)

    def unjudged(self, attempts: list[Attempt], sandboxed: bool) -> dict[str, str]:
        """The digests, by student, of attempts with no result to keep.

        If `sandboxed`, one that was made outside the sandbox is none. Call it before `record`.
        """
        self._checks = fingerprint(self.course, self.lesson)  # before any worker loads them
        digests = {each.student: content_of(each.files, self.course.limits) for each in attempts}
        return {id: now for id, now in digests.items() if not self._is_current(id, now, sandboxed)}

    def record(self, attempt: Attempt, content: str, result: Result) -> None:
        database, student_id = self.database, attempt.student
        key: dict[str, object] = {"assignment_id": self._assignment.id, "student_id": student_id}
        owner = database.ensure("submitted_assignment", key)
        database.update("submitted_assignment", owner, timestamp=_stored(attempt.time))
        key = {"notebook_id": self._assignment.notebook, "assignment_id": owner}
        submitted = database.ensure("submitted_notebook", key)
        row = self._submission(student_id)
        before = _result_in(row)
        was_marked, marked = json.loads(row["marked"] or "{}"), {}
        for column in self._assignment.columns:
            grade_id, _ = rows_of(database, submitted, column)
            grade, auto = self._grade(submitted, column), _auto_score(result, column)
            is_stale = False
            if before and _is_touched(grade):
                # A mark belongs to the answer that the marker last saw.
                seen = _answer_digest(before, column, row["content"])
                marked[column.name] = was_marked.get(column.name, seen) if grade["needs"] else seen
                now = _answer_digest(result, column, content)
                # A newer grader or release may read the same file's answer a little differently.
                is_reread = row["content"] == content and before.written.get(column.name)
                if is_reread and marked[column.name] == seen:
                    marked[column.name] = now
                is_stale = marked[column.name] != now
            is_unscored = auto is None and grade["manual_score"] is None
            database.update(
                "grade", grade_id, auto_score=auto, needs_manual_grade=is_stale or is_unscored
            )
        # A flag that the marker set or cleared stands for as long as there is no news.
        if not before or row["content"] != content or before.flagged != result.flagged:
            database.update("submitted_notebook", submitted, flagged=result.flagged)
        database.execute(
            "INSERT OR REPLACE INTO course_result VALUES (?, ?, ?, ?, ?)",
            [submitted, content, self._checks, json.dumps(to_builtins(result)), json.dumps(marked)],
        )

    def set_time(self, attempt: Attempt) -> None:
        if row := self._submission(attempt.student):
            time = _stored(attempt.time)
            self.database.update("submitted_assignment", row["owner"], timestamp=time)

    def standing(self, student: Student) -> Standing:
        row = self._submission(student.id)
        if not (result := _result_in(row)):
            return Standing(student, [self._mark(None, c) for c in self._assignment.columns])
        marked, marks = json.loads(row["marked"]), []
        for column in self._assignment.columns:
            now = _answer_digest(result, column, row["content"])
            marks.append(self._mark(row["id"], column, marked.get(column.name, now) != now))
        standing = Standing(student, marks, result, bool(row["flagged"]))
        if not self._deadline or not row["timestamp"]:
            return standing
        late = datetime.fromisoformat(row["timestamp"]).replace(tzinfo=UTC) - self._deadline.due
        late -= self._extension(student)
        is_late = late > timedelta(minutes=self._deadline.grace_minutes)
        days = math.ceil(late / timedelta(days=1)) if is_late else 0
        return replace(standing, days_late=days, percent_off=days * self._deadline.percent_per_day)

    def save_lateness(self, standings: list[Standing]) -> None:
        """Copy what course_config.py implies to where nbgrader's own pages look for it."""
        database, deadline = self.database, self._deadline
        due = deadline.due if deadline else None
        database.update("assignment", self._assignment.id, duedate=_stored(due))
        for standing in standings:
            if row := self._submission(standing.student.id):
                extra = self._extension(standing.student)
                extension = _stored(_EPOCH + extra) if extra else None
                database.update("submitted_assignment", row["owner"], extension=extension)
                penalty = standing.penalty or None
                database.update("submitted_notebook", row["id"], late_submission_penalty=penalty)

    def _is_current(self, student_id: str, content: str, sandboxed: bool) -> bool:
        row = self._submission(student_id)
        if not (result := _result_in(row)) or result.status == "error":
            return False
        # Stock nbgrader without our settings, or a new exercise, leaves other scores behind.
        is_intact = all(
            self._grade(row["id"], column)["auto_score"] == _auto_score(result, column)
            for column in self._assignment.columns
        )
        is_same = (row["content"], row["checks"]) == (content, self._checks)
        return is_same and is_intact and (result.sandboxed or not sandboxed)

    def _extension(self, student: Student) -> timedelta:
        if not (deadline := self._deadline):
            return timedelta()
        own = [
            day for id, day in deadline.extensions.items() if loose_id(id) == loose_id(student.id)
        ]
        return max(filter(None, [deadline.due, *own, student.extended_until])) - deadline.due

    def _submission(self, student_id: str) -> Any:
        return self.database.one(
            "SELECT n.id, n.flagged, a.id AS owner, a.timestamp, r.content, r.checks, r.result, "
            "r.marked FROM submitted_assignment a "
            "CROSS JOIN submitted_notebook n ON n.assignment_id = a.id AND n.notebook_id = ? "
            "LEFT JOIN course_result r ON r.notebook_id = n.id "
            "WHERE a.assignment_id = ? AND a.student_id = ?",
            self._assignment.notebook,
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


@contextmanager
def open_records(course: Course, lesson: Lesson) -> Iterator[Records]:
    """For a lesson that has been graded."""
    if (course.root / FILE).exists():
        with open_database(course.root) as database:
            if assignment := find_assignment(database, lesson):
                yield Records(database, course, lesson, assignment)
                return
    raise Refusal(f"{lesson.id} has not been graded yet: run `course grade {lesson.id}`.")


def stale_warnings(course: Course, lesson: Lesson) -> list[str]:
    """About scores that are older than the files or the checks."""
    ids = submitted_students(course, lesson.id)
    attempts = [Attempt(id, files_in(course.folder("submitted", id, lesson.id))) for id in ids]
    with open_records(course, lesson) as records:
        stale = list(records.unjudged(attempts, sandboxed=False))
    names = ", ".join(stale[:5]) + (f" and {len(stale) - 5} more" if len(stale) > 5 else "")
    warning = f"Not graded with today's files and checks: {names}. Run `course grade {lesson.id}`."
    return [warning] if stale else []


def _result_in(row: Any) -> Result | None:
    return convert(json.loads(row["result"]), Result) if row and row["result"] else None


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
