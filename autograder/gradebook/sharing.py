"""A mark by hand belongs to everyone who handed the answer in."""

import json
from typing import Any

from autograder.gradebook.assignment import TaskCells, rows_of
from autograder.gradebook.database import Database
from autograder.gradebook.marks import grade_row


def share(database: Database, rows: list[Any], columns: list[TaskCells]) -> None:
    """What was typed for one member of a group goes to all. Extra credit is a member's own."""
    last = [json.loads(row["shared"]) for row in rows]
    now = [_fields(database, row, columns) for row in rows]
    agreed: dict[str, Any] = {}
    for column in columns:  # for a member who has just joined, or whose own mark is out of date
        score, *rest = (f"{column.name} {part}" for part in ("score", "comment", "basis"))
        marked = [each for each in now if each[score][0] is not None and not each[score][1]]
        if marked and len(marked) < len(now) and all(e[score] == marked[0][score] for e in marked):
            agreed |= {key: marked[0][key] for key in (score, *rest)}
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
    fields, basis = dict[str, Any](), json.loads(row["basis"])
    for column in columns:
        grade = grade_row(database, row["id"], column)
        fields[f"{column.name} score"] = [grade["manual_score"], grade["needs"]]
        fields[f"{column.name} comment"] = grade["comment"] or None
        fields[f"{column.name} basis"] = basis.get(column.name, [])
    return fields


def _write(
    database: Database, notebook: str, columns: list[TaskCells], fields: dict[str, Any]
) -> None:
    basis = json.dumps({column.name: fields[f"{column.name} basis"] for column in columns})
    database.execute("UPDATE course_result SET basis = ? WHERE notebook_id = ?", [basis, notebook])
    for column in columns:
        grade, comment = rows_of(database, notebook, column)
        score, needs = fields[f"{column.name} score"]
        database.update("grade", grade, manual_score=score, needs_manual_grade=needs)
        database.update("comment", comment, manual_comment=fields[f"{column.name} comment"])
