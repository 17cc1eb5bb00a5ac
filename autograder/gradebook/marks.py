"""Marks by hand: they belong to the answer that was marked, and to everyone who handed it in."""

import hashlib
import json
from typing import Any, NamedTuple

from autograder.gradebook.assignment import TaskCells, rows_of
from autograder.gradebook.database import Database
from autograder.judge.result import Result


class Hand(NamedTuple):
    """What a person gave for one task."""

    score: float | None
    extra_credit: float | None
    comment: str | None
    out_of: float

    @property
    def is_given(self) -> bool:
        return self.score is not None or bool(self.extra_credit or self.comment)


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


def held(database: Database, row: Any, column: TaskCells, shown: str) -> tuple[str, Hand, bool]:
    """A student's mark: the answer that it is for, itself, and whether it awaits a look.

    `shown` is the answer that formgrader shows. Once a marker has looked, the mark is for that.
    """
    grade, name = grade_row(database, row["id"], column), column.name
    answer, out_of = shown, column.points
    if grade["needs"]:
        answer = json.loads(row["marked"] or "{}").get(name, answer)
        out_of = json.loads(row["out_of"] or "{}").get(name, out_of)
    hand = Hand(grade["manual_score"], grade["extra_credit"], grade["comment"], out_of)
    return answer, hand, bool(grade["needs"])


def auto_score(result: Result, column: TaskCells) -> float | None:
    if column.is_written:
        return 0.0 if result.written.get(column.name) == "" else None
    return next((v.score for v in result.verdicts if v.name == column.name), None)


def answer_digest(result: Result, column: TaskCells, content: str) -> str:
    """Where no answer was found, the marker saw the files themselves."""
    answers = {verdict.name: verdict.code for verdict in result.verdicts} | result.written
    answer = answers.get(column.name)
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
        return Hand(*json.loads(row["mark"])) if row else None

    def take(self, task: str, answer: str) -> Hand | None:
        if hand := self.get(task, answer):
            self.database.execute(f"DELETE FROM {_ONE_MARK}", [*self[1:], task, answer])
        return hand


_ONE_MARK = "course_mark WHERE lesson = ? AND student_id = ? AND task = ? AND answer = ?"


def with_marks_aside(database: Database, lesson: str) -> list[str]:
    query = "SELECT DISTINCT student_id FROM course_mark WHERE lesson = ?"
    return [id for (id,) in database.execute(query, [lesson])]


def share(database: Database, rows: list[Any], columns: list[TaskCells]) -> None:
    """What was typed for one member of a group goes to all. Extra credit is a member's own."""
    last = [json.loads(row["shared"]) for row in rows]
    now = [_fields(database, row, columns) for row in rows]
    agreed: dict[str, Any] = {}
    for column in columns:  # for a member who has just joined, or whose own mark is out of date
        score, comment = f"{column.name} score", f"{column.name} comment"
        marked = [each for each in now if each[score][0] is not None and not each[score][1]]
        if marked and len(marked) < len(now) and all(e[score] == marked[0][score] for e in marked):
            agreed |= {key: marked[0][key] for key in (score, comment)}
    for key in now[0]:
        typed = [new[key] for old, new in zip(last, now) if old.get(key, new[key]) != new[key]]
        if typed:  # two markers who disagree both keep their say, and that is flagged
            agreed.pop(key, None)
            agreed |= {key: typed[0]} if typed.count(typed[0]) == len(typed) else {}
    for row, old, new in zip(rows, last, now):
        if (fields := new | agreed) != new:
            _write(database, row["id"], columns, fields)
        if fields != old:
            query = "UPDATE course_result SET shared = ? WHERE notebook_id = ?"
            database.execute(query, [json.dumps(fields), row["id"]])


def _fields(database: Database, row: Any, columns: list[TaskCells]) -> dict[str, Any]:
    fields = {"flagged": row["flagged"]}
    for column in columns:
        grade = grade_row(database, row["id"], column)
        fields[f"{column.name} score"] = [grade["manual_score"], grade["needs"]]
        fields[f"{column.name} comment"] = grade["comment"] or None
    return fields


def _write(
    database: Database, notebook: str, columns: list[TaskCells], fields: dict[str, Any]
) -> None:
    database.update("submitted_notebook", notebook, flagged=fields["flagged"])
    for column in columns:
        grade, comment = rows_of(database, notebook, column)
        score, needs = fields[f"{column.name} score"]
        database.update("grade", grade, manual_score=score, needs_manual_grade=needs)
        database.update("comment", comment, manual_comment=fields[f"{column.name} comment"])
