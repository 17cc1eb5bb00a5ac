"""Sets of places, sorted runs, accumulated shares and exact fractions."""

from collections import defaultdict
from fractions import Fraction
from itertools import groupby


def accuracy(y_true, y_pred):
    return len(set(enumerate(y_true)) & set(enumerate(y_pred))) / len(y_true)


def majority_baseline(y_true):
    return max(len(list(g)) for _, g in groupby(sorted(y_true))) / len(y_true)


def class_weights(y_true):
    d = defaultdict(float)
    for y in y_true:
        d[y] += 1 / len(y_true)
    return {k: v**-1 for k, v in d.items()}


def weighted_accuracy(y_true, y_pred, weights):
    w = [Fraction(float(weights[y])) for y in y_true]
    return float(1 - sum(x for x, a, b in zip(w, y_true, y_pred) if a != b) / sum(w))
