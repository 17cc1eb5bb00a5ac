"""Lesson 06: what a model's errors cost, how sure that figure is, and a metric for one task."""

import math

import numpy as np
from numpy.typing import ArrayLike


def average_cost(
    y_true: ArrayLike,
    scores: ArrayLike,
    threshold: float,
    false_alarm_cost: float,
    miss_cost: float,
) -> float:
    """The cost of the errors, per sample.

    Labels are 0 and 1. A sample is predicted positive when its score is strictly above `threshold`.
    """
    positive, flagged = np.asarray(y_true) == 1, np.asarray(scores) > threshold
    false_alarms, misses = np.sum(flagged & ~positive), np.sum(~flagged & positive)
    return float(false_alarm_cost * false_alarms + miss_cost * misses) / len(positive)


def tune_and_test(
    y_val: ArrayLike,
    scores_val: ArrayLike,
    y_test: ArrayLike,
    scores_test: ArrayLike,
    false_alarm_cost: int,
    miss_cost: int,
) -> tuple[float, float]:
    """(threshold, test_cost): the cheapest threshold on validation, and its average test cost.

    The candidates are the validation scores and minus infinity. On a tie the highest wins.
    """
    costs = false_alarm_cost, miss_cost
    highest_first = [*np.unique(scores_val)[::-1], -math.inf]  # min keeps the first of a tie
    threshold = min(highest_first, key=lambda t: average_cost(y_val, scores_val, t, *costs))
    return float(threshold), average_cost(y_test, scores_test, threshold, *costs)


def bootstrap_interval(
    values: ArrayLike, resamples: np.ndarray, confidence: float
) -> tuple[float, float]:
    """(low, high): the percentile bootstrap interval for the mean of `values`.

    Each row of `resamples` holds the indices of one resample. `confidence` is a share, such as
    0.95. The two tails are equal, and quantiles are interpolated linearly.
    """
    means = np.asarray(values)[resamples].mean(axis=1)
    tail = (1 - confidence) / 2
    low, high = np.quantile(means, [tail, 1 - tail])
    return float(low), float(high)


def paired_bootstrap(
    values_a: ArrayLike, values_b: ArrayLike, resamples: np.ndarray, confidence: float
) -> tuple[float, float, bool]:
    """(low, high, differ): the interval for A's mean minus B's, and whether 0 lies outside it.

    Both models were measured on the same samples, in the same order. The ends are inside.
    """
    low, high = bootstrap_interval(np.subtract(values_a, values_b), resamples, confidence)
    return low, high, not low <= 0 <= high


def word_error_rate(said: str, heard: str) -> float:
    """The fewest word substitutions, deletions and insertions, per word said; nan if none was.

    Whitespace separates words. Capitals and punctuation count.
    """
    words = said.split()
    return _edit_distance(words, heard.split()) / len(words) if words else math.nan


def _edit_distance(said: list[str], heard: list[str]) -> int:
    """Fills the table of distances between prefixes, keeping only its latest row."""
    row = list(range(len(heard) + 1))
    for i, said_word in enumerate(said, start=1):
        above, row = row, [i]
        for j, heard_word in enumerate(heard, start=1):
            substitute = above[j - 1] + (said_word != heard_word)
            row.append(min(substitute, above[j] + 1, row[j - 1] + 1))
    return row[-1]
