"""Building blocks for the hidden checks' cases.

Everything is seeded and uses only `random()`, whose stream Python promises never to change.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

Pair = tuple[list[Any], list[Any]]


def same_length(*sequences: Sequence[Any]) -> bool:
    """The rule for every exercise: never empty, and of equal length."""
    return len({len(sequence) for sequence in sequences}) == 1 and len(sequences[0]) > 0


def all_lists(values: Sequence[Any], longest: int) -> Iterator[list[Any]]:
    for length in range(1, longest + 1):
        yield from map(list, product(values, repeat=length))


def all_pairs(labels: Sequence[Any], longest: int) -> Iterator[Pair]:
    """Every (y_true, y_pred) up to that length: 20 for two labels and length 2, 84 for 3."""
    for samples in all_lists(list(product(labels, repeat=2)), longest):
        yield [true for true, _ in samples], [predicted for _, predicted in samples]


def draw(random: Random, values: Sequence[Any], count: int) -> list[Any]:
    """Repeat a value in `values` to make it more common."""
    return [values[int(random.random() * len(values))] for _ in range(count)]


def random_pairs(labels: Sequence[Any], lengths: Sequence[int], seed: int = 0) -> Iterator[Pair]:
    """A (y_true, y_pred) of each length, from a classifier that is better than chance."""
    random = Random(seed)
    for length in lengths:
        y_true, guesses = draw(random, labels, length), draw(random, labels, length)
        yield y_true, [true if random.random() < 0.4 else g for true, g in zip(y_true, guesses)]
