"""Marks by hand. Each belongs to the answer that was marked."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import convert

from autograder.course.rubric import Item
from autograder.gradebook.assignment import TaskCells, rows_of
from autograder.gradebook.database import Database
from autograder.judge.result import Result


class Basis(NamedTuple):
    """Who gave a score, and on what grounds. nbgrader's own tools may have changed it since."""

    score: float | None = None
    marker: str = ""
    at: str = ""  # in ISO format
    ticks: Mapping[str, bool] = {}  # for each item that the marker had before them
    is_sum: bool = False  # of the ticked items; otherwise the score was typed


class Hand(NamedTuple):
    """What a person gave for one task."""

    score: float | None
    extra_credit: float | None
    comment: str | None
    out_of: float
    basis: Basis = Basis()

    @property
    def is_given(self) -> bool:
        return self.score is not None or bool(self.extra_credit or self.comment)

    @property
    def is_sum(self) -> bool:
        return self.basis.is_sum and self.score == self.basis.score

    @property
    def ticks(self) -> Mapping[str, bool]:
        """Empty if the score was only typed."""
        is_used = self.is_sum or (self.score is not None and any(self.basis.ticks.values()))
        return self.basis.ticks if is_used else {}

    def summed(self, items: list[Item], points: float) -> "Hand":
        """With the points that its items have now. One that is out of other points is left."""
        if not self.is_sum or self.out_of != points:
            return self
        total = sum(item.points for item in items if self.ticks.get(item.id))
        score = float(round(min(max(total, 0), points), 4))
        return self._replace(score=score, basis=self.basis._replace(score=score))


class Held(NamedTuple):
    """A student's mark for one task."""

    answer: str  # the digest of the one that it is for
    hand: Hand
    awaits_look: bool


def grade_row(database: Database, notebook: str | None, column: TaskCells) -> Any:
    return database.one(
        "SELECT g.auto_score, g.manual_score, g.extra_credit, g.needs_manual_grade AS needs, "
        "c.manual_comment AS comment FROM (SELECT 1) "
        "LEFT JOIN grade g ON g.cell_id = ?2 AND g.notebook_id = ?1 "
        "LEFT JOIN comment c ON c.cell_id = ?3 AND c.notebook_id = ?1",
        notebook,
        column.grade_cell,
        column.comment_cell,
    )


def held(database: Database, row: Any, column: TaskCells, shown: str) -> Held:
    """`shown` is the answer that counts now. Once a marker has looked, the mark is for that."""
    grade, name = grade_row(database, row["id"], column), column.name
    answer, out_of = shown, column.points
    if grade["needs"]:
        answer = json.loads(row["marked"] or "{}").get(name, answer)
        out_of = json.loads(row["out_of"] or "{}").get(name, out_of)
    basis = Basis(*json.loads(row["basis"] or "{}").get(name, []))
    hand = Hand(grade["manual_score"], grade["extra_credit"], grade["comment"], out_of, basis)
    return Held(answer, hand, bool(grade["needs"]))


def write_held(database: Database, notebook: str, column: TaskCells, mark: Held) -> None:
    write_hand(database, notebook, column, mark.hand)
    grade, _ = rows_of(database, notebook, column)
    database.update("grade", grade, needs_manual_grade=mark.awaits_look)
    _note(database, notebook, "marked", column, mark.answer if mark.hand.is_given else None)
    _note(database, notebook, "out_of", column, mark.hand.out_of if mark.hand.is_given else None)


def write_hand(database: Database, notebook: str, column: TaskCells, hand: Hand) -> None:
    grade, comment = rows_of(database, notebook, column)
    database.update("grade", grade, manual_score=hand.score, extra_credit=hand.extra_credit)
    database.update("comment", comment, manual_comment=hand.comment)
    _note(database, notebook, "basis", column, hand.basis)


def _note(database: Database, notebook: str, field: str, column: TaskCells, value: object) -> None:
    """Set one task's entry in a JSON column of ours, or with None remove it."""
    database.execute(
        f"UPDATE course_result SET {field} = json_patch({field}, ?) WHERE notebook_id = ?",
        [json.dumps({column.name: value}), notebook],
    )


def auto_score(result: Result, column: TaskCells) -> float | None:
    if column.is_written:
        return 0.0 if result.written.get(column.name) == "" else None
    return next((v.score for v in result.verdicts if v.name == column.name), None)


def answer_in(result: Result, task: str) -> str | None:
    return ({verdict.name: verdict.code for verdict in result.verdicts} | result.written).get(task)


def answer_digest(result: Result, task: str, content: str) -> str:
    """Where no answer was found, the marker saw the files themselves."""
    answer = answer_in(result, task)
    return content if answer is None else hashlib.sha256(answer.encode()).hexdigest()


class SetAside(NamedTuple):
    """One student's marks for answers that do not count now, and may again."""

    database: Database
    lesson: str
    student_id: str

    def put(self, task: str, answer: str, hand: Hand) -> None:
        query = "INSERT OR REPLACE INTO course_mark VALUES (?, ?, ?, ?, ?)"
        self.database.execute(query, [*self[1:], task, answer, json.dumps(hand)])

    def get(self, task: str, answer: str) -> Hand | None:
        row = self.database.one(f"SELECT mark FROM {_ONE_MARK}", *self[1:], task, answer)
        return convert(json.loads(row["mark"]), Hand) if row else None

    def all(self, task: str) -> dict[str, Hand]:
        """By answer."""
        rows = self.database.execute(f"SELECT answer, mark FROM {_OF_A_TASK}", [*self[1:], task])
        return {answer: convert(json.loads(mark), Hand) for answer, mark in rows}

    def take(self, task: str, answer: str) -> Hand | None:
        if hand := self.get(task, answer):
            self.database.execute(f"DELETE FROM {_ONE_MARK}", [*self[1:], task, answer])
        return hand


_OF_A_TASK = "course_mark WHERE lesson = ? AND student_id = ? AND task = ?"
_ONE_MARK = f"{_OF_A_TASK} AND answer = ?"


def with_marks_aside(database: Database, lesson: str) -> list[str]:
    query = "SELECT DISTINCT student_id FROM course_mark WHERE lesson = ?"
    return [id for (id,) in database.execute(query, [lesson])]
