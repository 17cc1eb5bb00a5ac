"""A price table, a sweep, resamples as weights, exact fractions and a shortest path."""

import heapq
from fractions import Fraction

import numpy as np


def average_cost(y_true, scores, threshold, false_alarm_cost, miss_cost):
    return np.array([[0, false_alarm_cost], [miss_cost, 0]])[
        np.array(y_true, int), np.greater(scores, threshold).astype(int)
    ].mean()


def tune_and_test(y_val, scores_val, y_test, scores_test, false_alarm_cost, miss_cost):
    change = {-np.inf: 0}
    for y, s in zip(y_val, scores_val):
        change[s] = change.get(s, 0) + (-miss_cost if y else false_alarm_cost)
    bill = 0
    best = (1, None)
    for t in sorted(change, reverse=True):
        if bill < best[0]:
            best = (bill, t)
        bill += change[t]
    return best[1], average_cost(y_test, scores_test, best[1], false_alarm_cost, miss_cost)


def bootstrap_interval(values, resamples, confidence):
    B, n = resamples.shape
    m = np.sort([np.bincount(r, minlength=n) @ np.array(values) / n for r in resamples])
    return list(np.interp([0.5 - confidence / 2, 0.5 + confidence / 2], np.linspace(0, 1, B), m))


def paired_bootstrap(values_a, values_b, resamples, confidence):
    d = [Fraction(float(a)) - Fraction(float(b)) for a, b in zip(values_a, values_b)]
    m = sorted(sum(d[i] for i in r) / len(r) for r in resamples)
    m.append(m[-1])
    c = Fraction(str(confidence))
    ends = []
    for q in (1 - c, 1 + c):
        k, part = divmod(q / 2 * (len(m) - 2), 1)
        ends.append(m[k] + part * (m[k + 1] - m[k]))
    return float(ends[0]), float(ends[1]), not ends[0] <= 0 <= ends[1]


def word_error_rate(said, heard):
    a, b = said.split(), heard.split()
    if not a:
        return np.nan
    q = [(0, 0, 0)]
    seen = set()
    while True:
        c, i, j = heapq.heappop(q)
        if (i, j) == (len(a), len(b)):
            return c / len(a)
        if (i, j) in seen or i > len(a) or j > len(b):
            continue
        seen.add((i, j))
        for step in (
            (c + 1, i + 1, j),
            (c + 1, i, j + 1),
            (c + (a[i : i + 1] != b[j : j + 1]), i + 1, j + 1),
        ):
            heapq.heappush(q, step)
