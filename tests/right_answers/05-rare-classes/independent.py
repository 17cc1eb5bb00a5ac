"""Other routes to the same numbers: runs, a mean over the positives, odds, sets and votes."""

import math
from fractions import Fraction
from statistics import fmean, mean

import numpy as np


def pr_curve(y_true, scores):
    o = np.argsort(scores)[::-1]
    s = np.append(np.take(scores, o), -np.inf)
    e = np.flatnonzero(s[1:] != s[:-1])
    tp = np.cumsum(np.take(y_true, o))[e]
    return tp / (e + 1), tp / tp[-1], s[e + 1]


def average_precision(y_true, scores):
    pos = [s for y, s in zip(y_true, scores) if y == 1]
    return mean(
        Fraction(len([q for q in pos if q >= p]), len([s for s in scores if s >= p])) for p in pos
    )


def precision_at_prevalence(tpr, fpr, prevalence):
    if fpr == 0 or prevalence == 1:
        return 1 if tpr and prevalence else math.nan
    odds = prevalence / (1 - prevalence) * tpr / fpr
    return odds / (1 + odds)


def macro_f1(y_true, y_pred, classes):
    def where(ys, c):
        return {i for i, y in enumerate(ys) if y == c}

    f = [
        2 * len(a & b) / (len(a) + len(b))
        for a, b in ((where(y_true, c), where(y_pred, c)) for c in classes)
        if a | b
    ]
    return sum(f) / len(f) if f else float("nan")


def micro_f1(y_true, y_pred, classes):
    votes = [t == p for t, p in zip(y_true, y_pred) for label in (t, p) if label in set(classes)]
    return fmean(votes) if votes else float("nan")
