"""Reading where each student stands in one lesson."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Literal

import msgspec
from msgspec import convert

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.course.rubric import Item
from autograder.gradebook.assignment import Assignment, TaskCells, find_assignment
from autograder.gradebook.database import FILE, Database
from autograder.gradebook.fingerprint import fingerprint
from autograder.gradebook.flags import flags_in, flags_of, save_flags, share_flags
from autograder.gradebook.lateness import due_for, lateness
from autograder.gradebook.marks import Basis, Held, answer_digest, auto_score, grade_row, held
from autograder.gradebook.opening import open_database
from autograder.gradebook.sharing import share
from autograder.gradebook.standing import BY_MARKER, Counted, Mark, Standing, Tick
from autograder.gradebook.students import Student
from autograder.judge.result import Result
from autograder.kit.text import Text

_EPOCH = datetime(1970, 1, 1)  # nbgrader stores an extension as a date counted from it
_MARKS_DIFFER = Text(
    en="`{name}` has another mark for their partner {partner}: change one, and both get it.",
    he="הציון על `{name}` שונה אצל `{partner}` מאותה קבוצה: שנו אחד מהציונים, והוא יחול על כולם.",
)


class Records:
    """One lesson's rows. Call the methods that write inside a transaction.

    A result is tied to two digests, of the attempt's files and of what judged them.
    """

    def __init__(self, database: Database, course: Course, lesson: Lesson, assignment: Assignment):
        self.database, self.course, self.lesson = database, course, lesson
        self.assignment, self.deadline = assignment, course.deadlines.get(lesson.id)

    @cached_property
    def checks(self) -> str:
        return fingerprint(self.course, self.lesson)

    @property
    def questions(self) -> list[TaskCells]:
        return [column for column in self.assignment.columns if column.is_written]

    def items(self, task: str, kind: Literal["items", "authored"] = "items") -> list[Item]:
        """A question's rubric."""
        query = f"SELECT {kind} FROM course_rubric WHERE lesson = ? AND task = ?"
        row = self.database.one(query, self.lesson.id, task)
        return msgspec.json.decode(row[0], type=list[Item]) if row else []

    def row(self, student_id: str) -> Any:
        return self.database.one(
            "SELECT n.id, n.flagged, a.id AS owner, a.timestamp, r.* FROM submitted_assignment a "
            "CROSS JOIN submitted_notebook n ON n.assignment_id = a.id AND n.notebook_id = ? "
            "LEFT JOIN course_result r ON r.notebook_id = n.id "
            "WHERE a.assignment_id = ? AND a.student_id = ?",
            self.assignment.notebook,
            self.assignment.id,
            student_id,
        )

    def recorded(self) -> dict[str, Counted]:
        """The attempt that each student's result is for."""
        rows = self.database.execute(
            "SELECT a.student_id, a.timestamp, r.content, r.attempt FROM submitted_assignment a "
            "JOIN submitted_notebook n ON n.assignment_id = a.id "
            "JOIN course_result r ON r.notebook_id = n.id WHERE a.assignment_id = ?",
            [self.assignment.id],
        )
        return {row["student_id"]: _counted_in(row) for row in rows}

    def is_current(self, student_id: str, content: str, sandboxed: bool) -> bool:
        """Whether there is a result to keep. If `sandboxed`, one made outside it is none."""
        checks, row = self.checks, self.row(student_id)  # digested before any worker loads them
        if not (result := result_in(row)) or result.status == "error":
            return False
        # Stock nbgrader without our settings, or a new exercise, leaves other scores behind.
        is_intact = all(
            grade_row(self.database, row["id"], column)["auto_score"] == auto_score(result, column)
            for column in self.assignment.columns
        )
        is_same = (row["content"], row["checks"]) == (content, checks)
        return is_same and is_intact and (result.sandboxed or not sandboxed)

    def standing(self, student: Student) -> Standing:
        row, columns = self.row(student.id), self.assignment.columns
        if not (result := result_in(row)):
            blank = [Mark(c.name, None, c.points, c.is_written, False, True, "") for c in columns]
            return Standing(student, blank)
        marks, attempt = [self._mark(row, result, column) for column in columns], _counted_in(row)
        attempt = replace(attempt, doubts=(*attempt.doubts, *self._disagreements(student.id, row)))
        late = lateness(self.deadline, student, attempt.time)._asdict()
        shown, cleared = flags_in(row, result)
        flagged = BY_MARKER.en in shown
        return Standing(
            student, marks, result, flagged, attempt=attempt, cleared=tuple(cleared), **late
        )

    def work_of(self, student_id: str) -> tuple[Any, Result]:
        """The row and the result of a student who has one."""
        result = result_in(row := self.row(student_id))
        assert result
        return row, result

    def held(self, row: Any, result: Result, column: TaskCells) -> Held:
        return held(self.database, row, column, answer_digest(result, column.name, row["content"]))

    def group_of(self, student_id: str) -> dict[str, Any]:
        """The rows of a student and their partners, as far as they hold the same work by now."""
        if not ((row := self.row(student_id)) and row["result"]):
            return {}
        attempt = _counted_in(row)
        others = {id: self.row(id) for id in attempt.partners}
        return {student_id: row} | {
            id: other
            for id, other in others.items()
            if other and other["result"] and _counted_in(other).work == attempt.work
        }

    def share_marks(self, ids: Iterable[str]) -> None:
        done: set[str] = set()
        for id in ids:
            if id not in done and len(group := self.group_of(id)) > 1:
                share(self.database, list(group.values()), self.assignment.columns)
                members = [(row, result) for row in group.values() if (result := result_in(row))]
                share_flags(self.database, members)
                done.update(group)

    def tell_nbgrader(self, standings: list[Standing]) -> None:
        """Copy the deadline, the penalties and the flags to where its own pages look for them."""
        database, deadline = self.database, self.deadline
        database.update(
            "assignment", self.assignment.id, duedate=as_stored(deadline.due if deadline else None)
        )
        for standing in standings:
            if row := self.row(standing.student.id):
                extra = deadline and due_for(deadline, standing.student) - deadline.due
                extension = as_stored(_EPOCH + extra) if extra else None
                database.update("submitted_assignment", row["owner"], extension=extension)
                penalty = standing.penalty or None
                database.update("submitted_notebook", row["id"], late_submission_penalty=penalty)
                if standing.result:
                    save_flags(database, row, flags_of(standing))

    def _mark(self, row: Any, result: Result, column: TaskCells) -> Mark:
        shown = answer_digest(result, column.name, row["content"])
        answer, hand, needs = held(self.database, row, column, shown)
        by_hand = hand.score is not None
        score = hand.score if by_hand else grade_row(self.database, row["id"], column)["auto_score"]
        items = self.items(column.name) if hand.ticks else []
        _, marker, at, *_ = hand.basis if hand.basis.score == hand.score else Basis()
        return Mark(
            name=column.name,
            score=None if score is None else round(score + (hand.extra_credit or 0), 4),
            max_score=column.points,
            is_written=column.is_written,
            by_hand=by_hand,
            needs_marking=needs or score is None,
            comment=hand.comment or "",
            is_stale=hand.is_given and answer != shown,
            was_out_of=hand.out_of if by_hand and hand.out_of != column.points else None,
            extra_credit=hand.extra_credit or 0,
            ticks=tuple(Tick(item, hand.ticks[item.id]) for item in items if item.id in hand.ticks),
            is_sum=hand.is_sum,
            marker=marker,
            marked_at=datetime.fromisoformat(at) if at else None,
        )

    def _disagreements(self, student_id: str, row: Any) -> Iterator[Text]:
        group = self.group_of(student_id) if _counted_in(row).partners else {}
        for column in self.assignment.columns:
            scores = {
                id: grade_row(self.database, each["id"], column)["manual_score"]
                for id, each in group.items()
            }
            for id in (id for id, score in scores.items() if score != scores[student_id]):
                if None not in (scores[id], scores[student_id]):
                    yield _MARKS_DIFFER.format(name=column.name, partner=id)


@contextmanager
def open_records(course: Course, lesson: Lesson) -> Iterator[Records]:
    """For a lesson that has been graded."""
    if (course.root / FILE).exists():
        with open_database(course) as database:
            if assignment := find_assignment(database, lesson):
                yield Records(database, course, lesson, assignment)
                return
    raise Refusal(
        f"{lesson.id} has not been graded yet: run `course grade {lesson.id}` with a zip or a "
        "folder of submissions."
    )


def result_in(row: Any) -> Result | None:
    return convert(json.loads(row["result"]), Result) if row and row["result"] else None


def as_stored(moment: datetime | None) -> str | None:
    return moment.strftime("%Y-%m-%d %H:%M:%S.%f") if moment else None


def _counted_in(row: Any) -> Counted:
    time = row["timestamp"] and datetime.fromisoformat(row["timestamp"]).replace(tzinfo=UTC)
    attempt = convert(json.loads(row["attempt"]), Counted)
    return replace(attempt, content=row["content"], time=time)
