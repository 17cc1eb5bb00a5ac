"""Writing results into nbgrader's rows, with no mark by hand lost. Call these in a transaction."""

import json
from dataclasses import replace

from msgspec import to_builtins

from autograder.gradebook.assignment import rows_of
from autograder.gradebook.flags import stored_flags
from autograder.gradebook.marks import SetAside, answer_digest, auto_score, held
from autograder.gradebook.records import Records, as_stored, result_in
from autograder.gradebook.standing import Counted
from autograder.judge.result import Result


def record(records: Records, student_id: str, attempt: Counted, result: Result) -> None:
    database, assignment = records.database, records.assignment
    key: dict[str, object] = {"assignment_id": assignment.id, "student_id": student_id}
    key = {"assignment_id": database.ensure("submitted_assignment", key)}
    notebook = database.ensure("submitted_notebook", key | {"notebook_id": assignment.notebook})
    row, aside = records.row(student_id), SetAside(database, records.lesson.id, student_id)
    before, marked, out_of, basis = result_in(row), {}, {}, {}
    for column in assignment.columns:
        grade_id, comment_id = rows_of(database, notebook, column)
        now, auto = answer_digest(result, column.name, attempt.content), auto_score(result, column)
        shown = answer_digest(before, column.name, row["content"]) if before else now
        answer, hand, _ = held(database, row, column, shown)
        # A newer grader or release may read the same file's answer a little differently.
        is_reread = before and row["content"] == attempt.content and before.written.get(column.name)
        if not hand.is_given or (is_reread and answer == shown):
            answer = now
        if answer != now:
            aside.put(column.name, answer, hand)
        if (earlier := aside.take(column.name, now)) and (answer != now or not hand.is_given):
            answer, hand = now, earlier
            database.update("comment", comment_id, manual_comment=hand.comment)
        if hand.is_given:
            marked[column.name], out_of[column.name] = answer, hand.out_of
            basis[column.name] = hand.basis
        is_unsettled = auto is None if hand.score is None else hand.out_of != column.points
        database.update(
            "grade",
            grade_id,
            auto_score=auto,
            manual_score=hand.score,
            extra_credit=hand.extra_credit,
            needs_manual_grade=answer != now or is_unsettled,
        )
    # A flag that a marker set or cleared stands for as long as the files do.
    flags = (
        _json(stored_flags(row, before)) if before and row["content"] == attempt.content else None
    )
    if not flags:
        database.update("submitted_notebook", notebook, flagged=result.flagged)
    notes = map(_json, [result, marked, out_of, basis])
    database.execute(
        "INSERT OR REPLACE INTO course_result (notebook_id, content, checks, result, marked, "
        "out_of, basis, flags) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [notebook, attempt.content, records.checks, *notes, flags],
    )
    describe(records, student_id, attempt)


def describe(records: Records, student_id: str, attempt: Counted) -> None:
    """All that is known of the attempt that a student's result is for."""
    row = records.row(student_id)
    records.database.update("submitted_assignment", row["owner"], timestamp=as_stored(attempt.time))
    records.database.execute(
        "UPDATE course_result SET attempt = ?, shared = '{}' WHERE notebook_id = ?",
        [_json(replace(attempt, content="", time=None)), row["id"]],
    )


def erase(records: Records, student_id: str, heir: str) -> None:
    """For a student with no attempt left. Their marks are set aside, under the id `heir`."""
    database, row = records.database, records.row(student_id)
    aside, result = SetAside(database, records.lesson.id, heir), result_in(row)
    for column in records.assignment.columns:
        if result and (mark := records.held(row, result, column)).hand.is_given:
            aside.put(column.name, mark.answer, mark.hand)
    for table in ("grade", "comment", "course_result"):
        database.execute(f"DELETE FROM {table} WHERE notebook_id = ?", [row["id"]])
    database.execute("DELETE FROM submitted_notebook WHERE id = ?", [row["id"]])
    database.execute("DELETE FROM submitted_assignment WHERE id = ?", [row["owner"]])


def rename(records: Records, old: str, new: str) -> None:
    database, lesson = records.database, records.lesson.id
    for table in ("course_mark", "course_score", "course_change"):
        query = f"UPDATE OR IGNORE {table} SET student_id = ? WHERE student_id = ? AND lesson = ?"
        database.execute(query, [new, old, lesson])
    if (row := records.row(old)) and records.row(new):
        erase(records, old, heir=new)
    elif row:
        database.update("submitted_assignment", row["owner"], student_id=new)


def _json(value: object) -> str:
    return json.dumps(to_builtins(value))
