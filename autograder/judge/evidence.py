"""What an answer did on one case, and ways to look into the values."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from autograder.kit.calls import Function, Outcome
from autograder.kit.cases import Case
from autograder.kit.compare import difference, is_number

ENOUGH = 3  # cases that are wrong just as a mistake is, or distinct results: fewer may be luck


class Row(NamedTuple):
    case: Case
    form: str
    expected: Any
    outcome: Outcome

    @property
    def is_right(self) -> bool:
        return self.gives(self.expected)

    def is_right_in(self, part: Function | None, tolerance: float) -> bool:
        part = part or (lambda value: value)
        with suppress(TypeError, ValueError, LookupError):  # the value has no such part
            if not self.outcome.error:
                return not difference(part(self.outcome.value), part(self.expected), tolerance)
        return False

    def gives(self, value: Any) -> bool:
        return not self.outcome.error and not difference(self.outcome.value, value)


Evidence = dict[Case, list[Row]]  # the bank, in the forms on which the answer works
Shows = Callable[[Row], bool]  # whether a failure is a certain fault's doing


def leaves(value: Any, keys: bool = False) -> Iterator[Any]:
    if isinstance(value, dict):
        yield from leaves([[*value] * keys, [value[key] for key in sorted(value, key=str)]], keys)
    elif isinstance(value, (list, tuple)):
        for part in value:
            yield from leaves(part, keys) if isinstance(part, (list, tuple, dict)) else [part]
    else:
        yield value


def has_nan(value: Any) -> bool:
    return any(leaf != leaf for leaf in leaves(value))


def is_undefined(outcome: Outcome) -> bool:
    return bool(outcome.error) or has_nan(outcome.value)


def alike(one: Outcome, other: Outcome) -> bool:
    if one.error or other.error:
        return one.error == other.error
    return not difference(one.value, other.value)


def remembered(test: Shows) -> Shows:
    """For a slow test of one answer's rows."""
    known: dict[tuple[Case, str], bool] = {}

    def recall(row: Row) -> bool:
        if (row.case, row.form) not in known:
            known[row.case, row.form] = test(row)
        return known[row.case, row.form]

    return recall


def variety(rows: Iterable[Row]) -> int:
    return len({repr(row.outcome.value) for row in rows if not row.outcome.error})


def mapped(value: Any, change: Any) -> Any:
    """`value` with `change` applied to each of its numbers."""
    if isinstance(value, dict):
        return {key: mapped(part, change) for key, part in value.items()}
    if isinstance(value, list):
        return type(value)(mapped(part, change) for part in value)
    return change(value) if is_number(value) else value
