"""Ways to return what was computed in other units, order or wrapping, and how to undo each."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations, permutations
from typing import Any, NamedTuple

from autograder.judge.evidence import Row, leaves, mapped
from autograder.kit.compare import difference, is_number
from autograder.kit.text import Text
from autograder.kit.values import Opaque

ABSENT = Opaque("absent")  # in place of a part that was not returned
_MOST_PARTS = 5
_NUMBER = re.compile(r"(?<![\w.])-?(?:\d+\.?\d*(?:e[-+]?\d+)?|nan|inf)|True|False")


class Disguise(NamedTuple):
    id: str
    undo: Callable[[Any, Row], Any]


EXPLANATIONS = {
    "percentage": Text(
        en="Your result is a percentage, 100 times the share. Return the share itself, such as "
        "`0.75`.",
        he="התוצאה שלכם היא באחוזים, כלומר גדולה פי 100. החזירו שבר, כמו `0.75`.",
    ),
    "one-minus": Text(
        en="Your result is 1 minus the right one: it measures the complement of what was asked.",
        he="התוצאה שלכם היא 1 פחות התוצאה הנכונה: היא מודדת את המשלים של מה שביקשנו.",
    ),
    "total": Text(
        en="Your result is a total. Divide it by the number of items.",
        he="התוצאה שלכם היא סכום כולל. חלקו אותה במספר האיברים.",
    ),
    "swapped-outputs": Text(
        en="Your function returns its results in the wrong order. Compare it with the order in "
        "the exercise.",
        he="הפונקציה שלכם מחזירה את התוצאות בסדר שגוי. השוו לסדר שמופיע בתרגיל.",
    ),
    "extra-outputs": Text(
        en="Your function returns more than the exercise asks for. Return only what was asked.",
        he="הפונקציה שלכם מחזירה יותר ממה שהתרגיל מבקש. החזירו רק את מה שביקשנו.",
    ),
    "missing-outputs": Text(
        en="Your function returns only part of what the exercise asks for. Return every result "
        "that it lists, in its order.",
        he="הפונקציה שלכם מחזירה רק חלק ממה שהתרגיל מבקש. החזירו את כל התוצאות שמופיעות בו, לפי "
        "הסדר.",
    ),
    "repackaged": Text(
        en="Your function packs its result differently from the exercise. Return it in the shape "
        "that is expected here.",
        he="הפונקציה שלכם מחזירה את התוצאה במבנה שונה מזה שבתרגיל. החזירו אותה במבנה שציפינו לו "
        "כאן.",
    ),
    "returns-text": Text(
        en="Your function returns its result as a string, which nobody can compute with. Return "
        "the value itself, and format it only to print.",
        he="הפונקציה שלכם מחזירה את התוצאה כמחרוזת, ואי אפשר להמשיך לחשב איתה. החזירו את הערך "
        "עצמו, ועצבו אותו רק לצורך הדפסה.",
    ),
    "prints-instead-of-returning": Text(
        en="Your function prints its result but returns nothing. Use `return`, not `print`.",
        he="הפונקציה שלכם מדפיסה את התוצאה אבל לא מחזירה אותה. השתמשו ב-`return` ולא ב-`print`.",
    ),
}

PERCENTAGE = Disguise("percentage", lambda value, _: mapped(value, lambda n: n / 100))
ONE_MINUS = Disguise("one-minus", lambda value, _: mapped(value, lambda n: 1 - n))
TOTAL = Disguise("total", lambda value, row: mapped(value, lambda n: n / len(row.case.args[0])))
PRINTED = Disguise("prints-instead-of-returning", lambda _, row: _read(row.outcome.detail, row))
TEXT = Disguise("returns-text", lambda value, row: _read(value, row))
_ROWS_FOR_COLUMNS = Disguise("repackaged", lambda value, _: [*map(list, zip(*value, strict=True))])
_KEYED_TABLE = Disguise("repackaged", lambda value, _: [[*r.values()] for r in value.values()])


def layouts(row: Row, parts: int) -> Iterator[Disguise]:
    """Those that a result of this shape may wear. `parts` is 0 unless a tuple is expected."""
    value = row.outcome.value
    if value is None:
        yield from [PRINTED] * row.outcome.printed
        return
    yield from [TEXT] * isinstance(value, str)
    is_table = isinstance(value, list) and all(isinstance(part, list) for part in value)
    if parts and is_table and difference(value, row.expected) == "shape":
        yield _ROWS_FOR_COLUMNS
    if isinstance(value, dict) and all(isinstance(part, dict) for part in value.values()):
        yield _KEYED_TABLE
    if (count := len(_columns(value, row))) > _MOST_PARTS:
        return
    if not parts:
        id = "extra-outputs" if count > 1 else "repackaged"
        yield from (_picking(id, place) for place in range(count) if isinstance(value, list | dict))
    elif count < parts:
        for kept in combinations(range(parts), count):
            order = [kept.index(place) if place in kept else None for place in range(parts)]
            yield _arranging("missing-outputs", order)
    else:
        is_flat = isinstance(value, list) and len(value) == count
        id = "extra-outputs" if count > parts else "swapped-outputs" if is_flat else "repackaged"
        orders = list(permutations(range(count), parts))[id == "swapped-outputs" :]
        yield from (_arranging(id, list(order)) for order in orders)
        if count == parts > 2:  # something else comes first, and the last result is left out
            yield _arranging("missing-outputs", [*range(1, parts), None])


def _picking(id: str, place: int) -> Disguise:
    return Disguise(id, lambda value, row: _columns(value, row)[place])


def _arranging(id: str, order: list[int | None]) -> Disguise:
    def undo(value: Any, row: Row) -> list[Any]:
        columns = _columns(value, row)
        return [ABSENT if place is None else columns[place] for place in order]

    return Disguise(id, undo)


def _columns(value: Any, row: Row) -> list[Any]:
    """The separate results in a value. Where only numbers are expected, nesting is dropped."""
    items = list(value.values()) if isinstance(value, dict) else value
    expected = row.expected if isinstance(row.expected, list) else [row.expected]
    if not isinstance(items, list):
        return [items]
    return list(leaves(items)) if all(map(is_number, expected)) else items


def _read(text: str, row: Row) -> Any:
    """The expected shape, filled with the last numbers of a text: in order, or the nearest."""
    if not all(map(is_number, leaves(row.expected))):
        raise ValueError("only numbers can be read")
    room = 2 * len(list(leaves(row.expected))) + 1  # for keys; more would make guessing pay
    words = _NUMBER.findall(text)[-room:]
    numbers = [word == "True" if word in ("True", "False") else float(word) for word in words]

    def nearest(right: float) -> float:
        return min(reversed(numbers), key=lambda n: min(abs(n - right), abs(n / 100 - right)))

    if isinstance(row.expected, list) and len(numbers) >= room // 2:
        in_order = iter(numbers[-(room // 2) :])
        return mapped(row.expected, lambda _: next(in_order))
    return mapped(row.expected, nearest)
