"""What each attempt earned, for a lesson in which the best one counts."""

import json

from autograder.gradebook.marks import SetAside, answer_digest, auto_score
from autograder.gradebook.records import Records, result_in
from autograder.gradebook.standing import late_penalty
from autograder.judge.result import Result

Tasks = dict[str, tuple[str, float | None]]  # the digest of each answer, and its score


class Outcomes:
    def __init__(self, records: Records) -> None:
        self._records = records
        query = "SELECT content, tasks FROM course_outcome WHERE lesson = ? AND checks = ?"
        rows = records.database.execute(query, [records.lesson.id, records.checks])
        self._tasks: dict[str, Tasks] = {content: json.loads(tasks) for content, tasks in rows}

    def __contains__(self, content: str) -> bool:
        return content in self._tasks

    def add(self, content: str, result: Result) -> None:
        """A failure of ours is not kept, so the next run tries again."""
        if result.status != "error":
            records = self._records
            self._tasks[content] = tasks = {
                column.name: (
                    answer_digest(result, column.name, content),
                    auto_score(result, column),
                )
                for column in records.assignment.columns
            }
            records.database.execute(
                "INSERT OR REPLACE INTO course_outcome VALUES (?, ?, ?, ?)",
                [records.lesson.id, content, records.checks, json.dumps(tasks)],
            )

    def worth(self, student_id: str, content: str, percent_off: float) -> float | None:
        """An answer that awaits marking is taken at its most, so none is passed over unread."""
        if (tasks := self._tasks.get(content)) is None:
            return None
        records, points = self._records, 0.0
        aside = SetAside(records.database, records.lesson.id, student_id)
        result = result_in(row := records.row(student_id))
        for column in records.assignment.columns:
            answer, auto = tasks.get(column.name, ("", 0.0))
            now = records.held(row, result, column) if result else None
            hand = now.hand if now and now.hand.is_given and now.answer == answer else None
            hand = hand or aside.get(column.name, answer)
            if hand and hand.score is not None:
                points += hand.score
            elif auto is not None:
                points += auto
            elif column.is_written and answer != content:
                points += column.points
        most = sum(column.points for column in records.assignment.columns)
        return round(points - late_penalty(points, most, percent_off), 2)
