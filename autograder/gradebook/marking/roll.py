"""The class's standings, for a page that asks for them at every key press."""

import json
from collections import defaultdict

from autograder.gradebook.enrolment import enrolled
from autograder.gradebook.records import Records
from autograder.gradebook.standing import Standing

# A result is replaced whole, which gives its row a new number, so it need not be read.
_ROWS = (
    "SELECT n.id, a.student_id, r.attempt, r.rowid, r.content, r.checks, r.marked, r.out_of, "
    "r.basis, r.flags, n.flagged, a.timestamp FROM submitted_assignment a "
    "JOIN submitted_notebook n ON n.assignment_id = a.id "
    "JOIN course_result r ON r.notebook_id = n.id WHERE a.assignment_id = ?"
)
_MARKS = (
    "SELECT g.notebook_id, auto_score, manual_score, extra_credit, needs_manual_grade, "
    "manual_comment FROM grade g "
    "LEFT JOIN comment c ON c.notebook_id = g.notebook_id AND c.cell_id = ? WHERE g.cell_id = ?"
)


class Roll:
    """Any program may write to the gradebook, so a standing is kept only while its rows are."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[object, Standing]] = {}

    def read(self, records: Records) -> dict[str, Standing]:
        """Those who have a result, by the id of nbgrader's notebook: it is random, and no name."""
        database, columns = records.database, records.assignment.columns
        students = enrolled(database, records.lesson.id)
        rules = records.deadline, columns, [records.items(column.name) for column in columns]
        marks = defaultdict(list)
        for column in columns:
            for id, *mark in database.execute(_MARKS, [column.comment_cell, column.grade_cell]):
                marks[id].append(mark)
        rows = {row["student_id"]: row for row in database.execute(_ROWS, [records.assignment.id])}
        known: dict[str, tuple[object, Standing]] = {}
        for id in rows.keys() & students.keys():
            row = rows[id]
            group = [id, *json.loads(row["attempt"]).get("partners", [])]
            theirs = [(*rows[each], marks[rows[each]["id"]]) for each in group if each in rows]
            state, before = (rules, students[id], theirs), self._known.get(row["id"])
            standing = (
                before[1] if before and before[0] == state else records.standing(students[id])
            )
            known[row["id"]] = state, standing
        self._known = known
        return {handle: standing for handle, (_, standing) in known.items()}
