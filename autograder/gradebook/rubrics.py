"""The rubrics that a lesson is marked by. Call the functions that write inside a transaction.

They are kept in the gradebook, so that items and the scores made of them change together.
An item is as it was last changed, whether on the marking page or in rubric.toml.
"""

from collections.abc import Iterator

import msgspec

from autograder.course.rubric import Item, authored_items
from autograder.gradebook.assignment import TaskCells
from autograder.gradebook.marks import Hand, SetAside, with_marks_aside, write_hand
from autograder.gradebook.records import Records, result_in


def follow_the_file(records: Records) -> bool:
    """Whether it has changed. An item that has left it stays for as long as somebody has it."""
    authored, has_changed = authored_items(records.course, records.lesson.id), False
    for column in records.questions:
        before, now = records.items(column.name, "authored"), authored.get(column.name, [])
        if before != now:
            _merge(records, column, before, now)
            has_changed = True
    return has_changed


def _merge(records: Records, column: TaskCells, before: list[Item], now: list[Item]) -> None:
    stored = {item.id: item for item in records.items(column.name)}
    listed = [stored.get(item.id) if item in before else item for item in now]
    dropped = {item.id for item in before} - ticked_anywhere(records, column)
    others = [item for id, item in stored.items() if id not in dropped | {i.id for i in now}]
    set_items(records, column, [*filter(None, listed), *others])
    query = "UPDATE course_rubric SET authored = ? WHERE lesson = ? AND task = ?"
    records.database.execute(query, [_json(now), records.lesson.id, column.name])


def set_items(records: Records, column: TaskCells, items: list[Item]) -> None:
    """Every score that is a sum of items follows, also of an answer that does not count now."""
    database, lesson = records.database, records.lesson.id
    database.execute(
        "INSERT INTO course_rubric VALUES (?, ?, ?, '[]') "
        "ON CONFLICT DO UPDATE SET items = excluded.items",
        [lesson, column.name, _json(items)],
    )
    records.share_marks(records.recorded())
    for notebook, hand in _current(records, column):
        if (summed := hand.summed(items, column.points)) != hand:
            write_hand(database, notebook, column, summed)
    for aside, answer, hand in _aside(records, column):
        aside.put(column.name, answer, hand.summed(items, column.points))


def ticked_anywhere(records: Records, column: TaskCells) -> set[str]:
    hands = [hand for _, hand in _current(records, column)]
    hands += [hand for _, _, hand in _aside(records, column)]
    return {id for hand in hands for id, is_ticked in hand.ticks.items() if is_ticked}


def _current(records: Records, column: TaskCells) -> Iterator[tuple[str, Hand]]:
    for row in map(records.row, records.recorded()):
        if row["basis"] != "{}" and (result := result_in(row)):
            yield row["id"], records.held(row, result, column).hand


def _aside(records: Records, column: TaskCells) -> Iterator[tuple[SetAside, str, Hand]]:
    for id in with_marks_aside(records.database, records.lesson.id):
        aside = SetAside(records.database, records.lesson.id, id)
        yield from ((aside, answer, hand) for answer, hand in aside.all(column.name).items())


def _json(items: list[Item]) -> str:
    return msgspec.json.encode(items).decode()
