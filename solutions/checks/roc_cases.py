"""Labelled scores, as (y_true, scores), for the checks of the ROC lesson."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from math import isfinite
from random import Random

from autograder.checks import Case
from solutions.cases import Pair, draw, same_length


def is_scored(y_true: Sequence[int], scores: Sequence[float]) -> bool:
    return same_length(y_true, scores) and set(y_true) == {0, 1} and all(map(isfinite, scores))


def cases(samples: Iterable[Pair]) -> list[Case]:
    return [Case(*sample) for sample in samples]


def split(y_true: Sequence[int], scores: Sequence[float]) -> Pair:
    """The negatives' scores and the positives' scores."""
    rows = list(zip(y_true, scores))
    return [s for y, s in rows if y == 0], [s for y, s in rows if y == 1]


def share_above(scores: Sequence[float], thresholds: Iterable[float]) -> list[float]:
    return [sum(score > t for score in scores) / len(scores) for t in thresholds]


def share_at_or_above(scores: Sequence[float], thresholds: Iterable[float]) -> list[float]:
    return [sum(score >= t for score in scores) / len(scores) for t in thresholds]


def _tiny() -> Iterator[Pair]:
    """Every ranking of two or three samples, ties included, each in one order of rows."""
    levels = [0.3, 0.6, 0.8]
    for length in (2, 3):
        for turn, rows in enumerate(combinations_with_replacement(product((0, 1), levels), length)):
            start = turn % length
            y_true, scores = map(list, zip(*rows[start:], *rows[:start]))
            if is_scored(y_true, scores) and set(scores) == set(levels[: len(set(scores))]):
                yield y_true, scores


def _many(count: int) -> Pair:
    """Distinct scores from a model that is better than chance."""
    random = Random(4)
    y_true = draw(random, [0, 1], count)
    places = sorted(range(count), key=lambda i: random.random() + 0.4 * y_true[i])
    rank = {place: number for number, place in enumerate(places, 1)}
    return y_true, [rank[place] / 1000 for place in range(count)]


BALANCED = [
    ([0, 1, 1, 0], [0.62, 0.43, 0.91, 0.17]),
    ([1, 0, 0, 1, 0, 1], [0.33, 0.78, 0.12, 0.86, 0.57, 0.24]),
    ([1, 0, 1, 0, 0, 1, 1, 0], [0.93, 0.27, 0.46, 0.71, 0.08, 0.64, 0.19, 0.38]),
]
UNBALANCED = [
    ([0, 1, 0, 0, 1], [0.22, 0.47, 0.68, 0.13, 0.84]),
    ([1, 1, 0, 1, 0, 1, 1], [0.74, 0.18, 0.59, 0.96, 0.31, 0.42, 0.67]),
    ([0, 0, 1, 0, 0, 1, 0, 1, 0], [0.53, 0.07, 0.36, 0.88, 0.29, 0.61, 0.44, 0.16, 0.72]),
]
TINY = [(y, scores) for y, scores in _tiny() if len(set(scores)) == len(scores)]
TIED = [
    *((y, scores) for y, scores in _tiny() if len(set(scores)) < len(scores)),
    # In this order of rows even numpy's unstable sort tends to part the ties as the mistakes do.
    ([0, 0, 0, 1, 1, 0, 1, 0, 1], [0.2, 0.2, 0.4, 0.7, 0.4, 0.4, 0.9, 0.7, 0.7]),
]
NEARLY_TIED = [
    ([0, 1], [0.3, 0.300000000001]),
    ([0, 1, 1, 0], [0.700000000001, 0.7, 0.9, 0.2]),
    ([1, 0, 0], [3e-20, 1e-20, 2e-20]),
]
ANY_RANGE = [
    ([1, 0], [0.4, 0.0]),
    ([0, 1, 1], [0.6, 0.0, 1.0]),
    ([1, 0, 0, 1], [-0.5, -2.5, -1.5, -3.5]),
    ([0, 1, 0, 1, 0], [-4.5, 2.5, 0.0, -0.5, 1.5]),
    ([1, 0, 1, 0], [3e18, 2e18, 250.5, -1e18]),
]
INTEGERS = [([1, 0, 1, 0, 0], [5, 3, 2, 1, 4]), ([0, 1], [0, 1]), ([1, 0, 0], [-1, 7, -3])]
MANY = [_many(300)]
