"""The standard library: exact fractions, counters and tuples."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import accumulate, pairwise


def sorted_by_class(y_true, scores):
    groups = defaultdict(list)
    for score, label in sorted(zip(scores, y_true)):
        groups[label].append(score)
    return groups[0], groups[1]


def roc_points(y_true, scores, thresholds):
    return tuple(
        tuple(1 - Fraction(bisect_right(group, t), len(group)) for t in thresholds)
        for group in sorted_by_class(y_true, scores)
    )


def roc_curve(y_true, scores):
    levels = sorted(set(scores))[::-1]
    rates = []
    for counts in map(Counter, sorted_by_class(y_true, scores)):
        running = accumulate((counts[level] for level in levels), initial=0)
        rates.append(tuple(Fraction(count, counts.total()) for count in running))
    return *rates, (*levels, -math.inf)


def auc(x, y):
    return math.fsum((b - a) * (c + d) for (a, c), (b, d) in pairwise(zip(x, y))) / 2


def auc_by_pairs(y_true, scores):
    negatives, positives = sorted_by_class(y_true, scores)
    halves = sum(bisect_left(negatives, p) + bisect_right(negatives, p) for p in positives)
    return Fraction(halves, 2 * len(negatives) * len(positives))


def plot_roc(ax, fpr, tpr):
    ax.plot(tuple(fpr), tuple(tpr), "-", fpr, fpr, "--")
    ax.set_xlabel("שיעור אזעקות השווא")
    ax.set_ylabel("החלק של החיוביות שנמצאו")
