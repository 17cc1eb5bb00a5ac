"""A lesson as an nbgrader assignment with one notebook, whichever language a student used."""

import json
from typing import NamedTuple

from autograder.course.cells import KERNEL, code_cell, graded, markdown_cell
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import PLACEHOLDER, Lesson, answer_id
from autograder.gradebook.database import Database

# Stock nbgrader puts this in place of each check cell, should it ever run without our settings.
_NO_POINTS = 'raise RuntimeError("Only the course\'s own engine grades this cell.")'


class TaskCells(NamedTuple):
    """A task's two cells: nbgrader hangs its score on one and its comment on the other."""

    name: str
    points: float
    is_written: bool
    grade_cell: str
    comment_cell: str


class Assignment(NamedTuple):
    id: str
    notebook: str
    columns: list[TaskCells]


def find_assignment(database: Database, lesson: Lesson) -> Assignment | None:
    notebook = database.one(
        "SELECT n.id, n.assignment_id FROM notebook n JOIN assignment a ON a.id = n.assignment_id "
        "WHERE a.name = ?1 AND n.name = ?1",
        lesson.id,
    )
    if not notebook:
        return None
    rows = database.execute(
        "SELECT c.name, g.max_score, g.cell_type = 'markdown', c.id, s.id "
        "FROM base_cell c JOIN grade_cells g ON g.id = c.id "
        "JOIN base_cell s ON s.notebook_id = c.notebook_id AND s.type = 'SolutionCell' "
        "AND s.name = c.name || CASE g.cell_type WHEN 'code' THEN ? ELSE '' END "
        "WHERE c.notebook_id = ?",
        [answer_id(""), notebook["id"]],
    )
    order = {task.name: position for position, task in enumerate(lesson.tasks)}
    columns = [
        TaskCells(name, points, bool(is_written), *ids) for name, points, is_written, *ids in rows
    ]
    columns.sort(key=lambda column: order.get(column.name, len(order)))
    return Assignment(notebook["assignment_id"], notebook["id"], columns)


def register(database: Database, course: Course, lesson: Lesson) -> Assignment:
    """Bring the gradebook's cells in line with the release. Call it inside a transaction."""
    database.ensure("course", {"id": course.id})
    assignment = database.ensure("assignment", {"name": lesson.id}, course_id=course.id)
    key: dict[str, object] = {"name": lesson.id, "assignment_id": assignment}
    notebook = database.ensure("notebook", key, kernelspec=json.dumps(KERNEL))
    cells = [graded(markdown_cell(q.name, PLACEHOLDER), True, q.points) for q in lesson.questions]
    for name, points, *_ in lesson.exercises:
        cells.append(graded(code_cell(answer_id(name), ""), solution=True))
        cells.append(graded(code_cell(name, _NO_POINTS), points=points))

    if before := find_assignment(database, lesson):
        worth = {(task.name, task in lesson.questions): task.points for task in lesson.tasks}
        for column in before.columns:
            if (now := worth.get((column.name, column.is_written))) is None:
                _remove(database, lesson, notebook, column)
            elif now != column.points:
                _require_marks_within(database, column, now)
                _ask_again(database, column)
    for cell in cells:
        about, key = cell["metadata"]["nbgrader"], {"name": cell["id"], "notebook_id": notebook}
        kind = cell["cell_type"]
        source = database.ensure("source_cell", key, cell_type=kind, locked=about["locked"])
        database.update(
            "source_cell", source, source="".join(cell["source"]), checksum=about["checksum"]
        )
        if about["solution"]:
            id = database.ensure("base_cell", key | {"type": "SolutionCell"})
            database.ensure("solution_cells", {"id": id})
        if about["grade"]:
            id = database.ensure("base_cell", key | {"type": "GradeCell"})
            database.ensure("grade_cells", {"id": id}, max_score=0, cell_type=kind)
            database.update("grade_cells", id, max_score=about["points"])
    registered = find_assignment(database, lesson)
    assert registered
    if before and before.columns != registered.columns:
        query = "SELECT id FROM submitted_notebook WHERE notebook_id = ?"
        for (submitted,) in database.execute(query, [notebook]).fetchall():
            for column in registered.columns:
                rows_of(database, submitted, column)
    return registered


def rows_of(database: Database, submitted: str, column: TaskCells) -> tuple[str, str]:
    """The ids of one student's grade and comment for a task."""
    owner = {"notebook_id": submitted}
    grade = database.ensure(
        "grade", {"cell_id": column.grade_cell, **owner}, needs_manual_grade=True
    )
    return grade, database.ensure("comment", {"cell_id": column.comment_cell, **owner})


def _require_marks_within(database: Database, column: TaskCells, points: float) -> None:
    query = "SELECT 1 FROM grade WHERE cell_id = ? AND manual_score > ?"
    if database.one(query, column.grade_cell, points):
        raise Refusal(
            f"{column.name} is now worth {points:g}, but a mark given by hand is higher: lower it "
            "in `course mark`, or put the points back. Nothing was changed."
        )


def _ask_again(database: Database, column: TaskCells) -> None:
    """A mark by hand means something else once the task's points change."""
    marked = "cell_id = ?1 AND manual_score IS NOT NULL"
    database.execute(
        "UPDATE course_result SET marked = json_remove(marked, ?2), "
        "out_of = json_set(out_of, ?2, ?3) WHERE notebook_id IN "
        f"(SELECT notebook_id FROM grade WHERE {marked} AND NOT needs_manual_grade)",
        [column.grade_cell, f'$."{column.name}"', column.points],
    )
    database.execute(f"UPDATE grade SET needs_manual_grade = 1 WHERE {marked}", [column.grade_cell])


def _remove(database: Database, lesson: Lesson, notebook: str, column: TaskCells) -> None:
    cells = [column.grade_cell, column.comment_cell]
    if database.one(
        "SELECT 1 FROM grade WHERE cell_id = ? AND (manual_score IS NOT NULL OR extra_credit) "
        "UNION SELECT 1 FROM comment WHERE cell_id = ? AND manual_comment <> ''",
        *cells,
    ):
        raise Refusal(
            f"{column.name} is no longer in {lesson.id}, but it holds marks or comments given by "
            "hand: clear them in `course mark`, or put it back. Nothing was changed."
        )
    database.execute(
        "DELETE FROM source_cell WHERE notebook_id = ? AND name IN "
        "(SELECT name FROM base_cell WHERE id IN (?, ?))",
        [notebook, *cells],
    )
    for table in ("grade", "comment"):
        database.execute(f"DELETE FROM {table} WHERE cell_id IN (?, ?)", cells)
    for table in ("grade_cells", "solution_cells", "base_cell"):
        database.execute(f"DELETE FROM {table} WHERE id IN (?, ?)", cells)
