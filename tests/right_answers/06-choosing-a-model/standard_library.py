"""Exact fractions, counters and a cache."""

import math
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache


def exact(number):
    return Fraction(float(number))


def average_cost(y_true, scores, threshold, false_alarm_cost, miss_cost):
    counts = Counter((int(y), bool(score > threshold)) for y, score in zip(y_true, scores))
    total = counts[0, True] * exact(false_alarm_cost) + counts[1, False] * exact(miss_cost)
    return total / len(y_true)


def tune_and_test(y_val, scores_val, y_test, scores_test, false_alarm_cost, miss_cost):
    change = defaultdict(int)
    for y, score in zip(y_val, scores_val):
        change[score] += miss_cost if y else -false_alarm_cost
    running, by_cost = 0, {0: -math.inf}
    for score in sorted(change):
        running += change[score]
        by_cost[running] = score
    best = by_cost[min(by_cost)]
    return best, average_cost(y_test, scores_test, best, false_alarm_cost, miss_cost)


def bootstrap_interval(values, resamples, confidence):
    means = sorted(
        sum(exact(values[i]) * times for i, times in Counter(row).items()) / len(row)
        for row in resamples.tolist()
    )
    positions = [(1 + sign * exact(confidence)) / 2 * (len(means) - 1) for sign in (-1, 1)]
    return tuple(
        means[math.floor(h)] * (1 - h % 1) + means[math.ceil(h)] * (h % 1) for h in positions
    )


def paired_bootstrap(values_a, values_b, resamples, confidence):
    gaps = tuple(exact(a) - exact(b) for a, b in zip(values_a, values_b))
    low, high = bootstrap_interval(gaps, resamples, confidence)
    return low, high, low * high > 0


def word_error_rate(said, heard):
    @cache
    def edits(a, b):
        if not a or not b:
            return len(a) + len(b)
        return min(edits(a[1:], b) + 1, edits(a, b[1:]) + 1, edits(a[1:], b[1:]) + (a[0] != b[0]))

    words = tuple(said.split())
    return Fraction(edits(words, tuple(heard.split())), len(words)) if words else math.nan
