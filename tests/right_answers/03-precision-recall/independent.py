"""Each metric by way of something else: exceptions, means, masks and the Jaccard index."""

import statistics
from collections import Counter

import numpy as np


def recall(y_true, y_pred, positive=1):
    c = Counter(p for t, p in zip(y_true, y_pred) if t == positive)
    try:
        return c[positive] / sum(c.values())
    except ZeroDivisionError:
        return float("nan")


def precision(y_true, y_pred, positive=1):
    hits = [int(t == positive) for t, p in zip(y_true, y_pred) if p == positive]
    return statistics.mean(hits) if hits else np.nan


def specificity(y_true, y_pred, positive=1):
    t, p = np.array(y_true) == positive, np.array(y_pred) == positive
    return np.nan if t.all() else float(np.ma.array(~p, mask=t).mean())


def f1_score(y_true, y_pred, positive=1):
    t, p = np.array(y_true) == positive, np.array(y_pred) == positive
    if not (t | p).any():
        return np.nan
    j = (t & p).sum() / (t | p).sum()
    return 2 * j / (1 + j)
