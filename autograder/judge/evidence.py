"""What an answer did across the bank, arranged for diagnosis."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from autograder.kit.calls import Outcome
from autograder.kit.cases import Case
from autograder.kit.compare import difference, is_number


class Row(NamedTuple):
    case: Case
    expected: Any
    outcome: Outcome

    @property
    def is_right(self) -> bool:
        return self.gives(self.expected)

    def gives(self, value: Any) -> bool:
        return not self.outcome.error and not difference(self.outcome.value, value)

    def matches(self, other: Outcome) -> bool:
        return self.outcome.error == other.error if other.error else self.gives(other.value)


def leaves(value: Any, keys: bool = False) -> Iterator[Any]:
    if isinstance(value, dict):
        yield from leaves([[*value] * keys, [value[key] for key in sorted(value, key=str)]], keys)
    elif isinstance(value, (list, tuple)):
        for part in value:
            yield from leaves(part, keys) if isinstance(part, (list, tuple, dict)) else [part]
    else:
        yield value


def has_nan(value: Any) -> bool:
    return any(isinstance(leaf, float) and math.isnan(leaf) for leaf in leaves(value))


def mapped(value: Any, change: Any) -> Any:
    """`value` with `change` applied to each of its numbers."""
    if isinstance(value, dict):
        return {key: mapped(part, change) for key, part in value.items()}
    if isinstance(value, list):
        return [mapped(part, change) for part in value]
    return change(value) if is_number(value) else value
