"""bisect, dictionaries and exact fractions, with no numpy."""

import math
from bisect import bisect_left
from collections import defaultdict
from fractions import Fraction
from statistics import fmean, mean


def brier_score(y_true, probabilities):
    return mean((Fraction(float(p)) - int(y)) ** 2 for y, p in zip(y_true, probabilities))


def log_loss(y_true, probabilities):
    try:
        return -fmean(math.log(p) if y else math.log1p(-p) for y, p in zip(y_true, probabilities))
    except ValueError:
        return math.inf


def grouped(values, probabilities, edges):
    groups = defaultdict(list)
    for value, p in zip(values, probabilities):
        groups[bisect_left(edges, p, lo=1)].append(value)
    return groups


def reliability_table(y_true, probabilities, edges):
    labels, said = (
        grouped(y_true, probabilities, edges),
        grouped(probabilities, probabilities, edges),
    )
    rows = [
        (fmean(said[k]), fmean(labels[k]), len(said[k])) if k in said else (math.nan, math.nan, 0)
        for k in range(1, len(edges))
    ]
    return tuple(zip(*rows))


def recalibrate(y_val, p_val, p_new, edges):
    labels = grouped(y_val, p_val, edges)
    return tuple(fmean(labels.get(bisect_left(edges, p, lo=1), [p])) for p in p_new)
