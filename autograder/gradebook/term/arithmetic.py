"""One student's total. Fractions keep it exact, so that ties and halves fall as they do by hand."""

import math
from fractions import Fraction
from typing import NamedTuple


class Part(NamedTuple):
    """A lesson that counts, and the least and the most of its maximum that the student may get."""

    weight: Fraction
    low: Fraction
    high: Fraction


class Total(NamedTuple):
    """Out of 100. It is final when work that is not settled cannot move it."""

    low: float
    high: float
    dropped: frozenset[str]

    @property
    def final(self) -> float | None:
        return self.low if self.low == self.high else None


def exact(number: float) -> Fraction:
    """As it is written: 0.1 is a tenth."""
    return Fraction(str(number))


def total(parts: dict[str, Part], drops: int) -> Total | None:
    """The highest weighted mean with `drops` lessons left out, but never the last one."""
    if not parts:
        return None
    weights = {lesson: part.weight for lesson, part in parts.items()}
    keep = max(1, len(weights) - drops)
    low, kept = _best_mean(weights, {lesson: parts[lesson].low for lesson in weights}, keep)
    high, _ = _best_mean(weights, {lesson: parts[lesson].high for lesson in weights}, keep)
    return Total(_percent(low), _percent(high), frozenset(weights.keys() - kept))


def _best_mean(
    weights: dict[str, Fraction], shares: dict[str, Fraction], keep: int
) -> tuple[Fraction, list[str]]:
    """Dinkelbach's method: keep the lessons that pull the mean up most, until it stops rising.

    With unequal weights, the lowest share is not always the one to drop.
    """
    mean = min(shares.values())
    while True:
        pull = {lesson: weight * (shares[lesson] - mean) for lesson, weight in weights.items()}
        kept = sorted(pull, key=pull.__getitem__, reverse=True)[:keep]
        if not (gain := sum(pull[lesson] for lesson in kept)):
            return mean, kept
        mean += gain / sum(weights[lesson] for lesson in kept)


def _percent(share: Fraction) -> float:
    """To two decimals, with a half rounded up."""
    return math.floor(share * 10_000 + Fraction(1, 2)) / 100
