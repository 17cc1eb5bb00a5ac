"""Renamed parameters, prints, slow searches and unusual return types."""

import re
from collections import namedtuple

import numpy as np

Interval = namedtuple("Interval", "low high")


def average_cost(labels, s, t, c_fp=1, c_fn=10):
    print("threshold", t)
    return sum((c_fn * (x <= t) if y else c_fp * (x > t)) / len(s) for y, x in zip(labels, s))


def tune_and_test(yv, sv, yt, st, *prices):
    ranked = sorted((average_cost(yv, sv, t, *prices), -t) for t in [-np.inf, *sv])
    return np.array([-ranked[0][1], average_cost(yt, st, -ranked[0][1], *prices)])


def bootstrap_interval(x, rows, level=0.95):
    means = sorted(np.bincount(row, minlength=len(x)) @ x / len(x) for row in rows)
    positions = (0.5 + np.array([-level, level]) / 2) * (len(means) - 1)
    return Interval(*np.interp(positions, range(len(means)), means))


def paired_bootstrap(first, second, rows, level=0.95):
    mirrored = bootstrap_interval(np.array(second) - np.array(first), rows, level)
    print(mirrored)
    return np.array([-mirrored.high, -mirrored.low, mirrored.low > 0 or mirrored.high < 0])


def slow_edits(a, b):
    if not (a and b):
        return max(len(a), len(b))
    pair = slow_edits(a[:-1], b[:-1]) + (a[-1] != b[-1])
    return min(pair, 1 + slow_edits(a[:-1], b), 1 + slow_edits(a, b[:-1]))


def word_error_rate(reference, hypothesis):
    a, b = (re.findall(r"\S+", text) for text in (reference, hypothesis))
    try:
        return slow_edits(a, b) / len(a)
    except ZeroDivisionError:
        return np.nan
