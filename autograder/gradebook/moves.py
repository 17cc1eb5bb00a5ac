"""Every change of a score is reported once, with what it was, even if a run dies in between."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from autograder.gradebook.records import Records
from autograder.gradebook.standing import Standing


class Score(NamedTuple):
    status: str
    points: float | None
    out_of: float

    def __str__(self) -> str:
        return self.status if self.points is None else f"{self.points:g}"


def note(records: Records, standings: Iterable[Standing]) -> None:
    """Call it before a change. The settings may have changed already, so the penalty is our own."""
    saved = _saved(records)
    for standing in standings:
        if (row := saved.get(standing.student.id)) and not row["was"]:
            was = _score(replace(standing, percent_off=row["percent_off"]))
            _set(records, standing.student.id, was=json.dumps(was))


def note_penalties(records: Records, standings: list[Standing]) -> None:
    """Call it whenever the deadline is applied."""
    saved = {id: row["percent_off"] for id, row in _saved(records).items()}
    changed = [s for s in standings if s.result and saved.get(s.student.id) != s.percent_off]
    note(records, changed)
    for standing in changed:
        _set(records, standing.student.id, percent_off=standing.percent_off)


def moves(records: Records, standings: list[Standing]) -> Iterator[str]:
    """A line for each, given the whole class. Once the last is taken they count as reported."""
    saved, scores = _saved(records), {s.student.id: _score(s) for s in standings if s.result}
    for id, row in sorted(saved.items()):
        now = scores.get(id, Score("missing", None, 0))
        told, was = (row[key] and Score(*json.loads(row[key])) for key in ("told", "was"))
        was = was or (now if id in scores else told)
        if told and told.status != "pending" and _differ(told, was):  # a first mark is no news
            yield f"{_line(id, told, was)}, by hand"
        if was and _differ(was, now):
            yield _line(id, was, now)
    with records.database.transaction():
        for id in saved.keys() - scores.keys():
            query = "DELETE FROM course_score WHERE lesson = ? AND student_id = ?"
            records.database.execute(query, [records.lesson.id, id])
        for id, now in scores.items():
            _set(records, id, told=json.dumps(now), was=None)


def _differ(one: Score, other: Score) -> bool:
    return str(one) != str(other) or (one.points is not None and one.out_of != other.out_of)


def _line(id: str, was: Score, now: Score) -> str:
    is_rescaled = None not in (was.points, now.points) and was.out_of != now.out_of
    scale = f" (was out of {was.out_of:g}, now of {now.out_of:g})" if is_rescaled else ""
    return f"{id} moved: {was} -> {now}{scale}"


def _score(standing: Standing) -> Score:
    return Score(standing.status, standing.score, standing.max_score)


def _saved(records: Records) -> dict[str, Any]:
    query = "SELECT * FROM course_score WHERE lesson = ?"
    return {row["student_id"]: row for row in records.database.execute(query, [records.lesson.id])}


def _set(records: Records, student_id: str, **values: object) -> None:
    records.database.execute(
        f"INSERT INTO course_score (lesson, student_id, {', '.join(values)}) "
        f"VALUES (?, ?, {', '.join('?' * len(values))}) ON CONFLICT (lesson, student_id) "
        f"DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in values)}",
        [records.lesson.id, student_id, *values.values()],
    )
