"""A Counter of outcomes, and exact fractions."""

import math
from collections import Counter
from fractions import Fraction


def tally(y_true, y_pred, positive):
    return Counter(
        ("T" if (t == positive) == (p == positive) else "F") + ("P" if p == positive else "N")
        for t, p in zip(y_true, y_pred)
    )


def share(good, bad):
    return Fraction(good, good + bad) if good + bad else math.nan


def recall(y_true, y_pred, positive=1):
    n = tally(y_true, y_pred, positive)
    return share(n["TP"], n["FN"])


def precision(y_true, y_pred, positive=1):
    n = tally(y_true, y_pred, positive)
    return share(n["TP"], n["FP"])


def specificity(y_true, y_pred, positive=1):
    n = tally(y_true, y_pred, positive)
    return share(n["TN"], n["FP"])


def f1_score(y_true, y_pred, positive=1):
    n = tally(y_true, y_pred, positive)
    return share(2 * n["TP"], n["FP"] + n["FN"])
