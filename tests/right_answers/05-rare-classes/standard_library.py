"""Exact fractions, counters and tuples, with no numpy."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import inf, nan
from statistics import mean


def pr_curve(y_true, scores):
    groups = defaultdict(list)
    for label, score in zip(y_true, scores):
        groups[score].append(int(label))
    rows, seen, positives = [], [], int(sum(y_true))
    for threshold in (*sorted(groups, reverse=True), -inf):
        if seen:
            rows.append((Fraction(sum(seen), len(seen)), Fraction(sum(seen), positives), threshold))
        seen += groups[threshold]
    return tuple(zip(*rows))


def average_precision(y_true, scores):
    precision, recall, _ = pr_curve(y_true, scores)
    return sum(p * (r - before) for p, r, before in zip(precision, recall, (0, *recall)))


def precision_at_prevalence(tpr, fpr, prevalence):
    tp, fp = Fraction(tpr) * Fraction(prevalence), Fraction(fpr) * (1 - Fraction(prevalence))
    try:
        return tp / (tp + fp)
    except ZeroDivisionError:
        return nan


def tally(y_true, y_pred):
    return Counter(t for t, p in zip(y_true, y_pred) if t == p), Counter([*y_true, *y_pred])


def macro_f1(y_true, y_pred, classes):
    hits, mentions = tally(y_true, y_pred)
    scores = [Fraction(2 * hits[label], mentions[label]) for label in classes if mentions[label]]
    return mean(scores) if scores else nan


def micro_f1(y_true, y_pred, classes):
    hits, mentions = (sum(counter[c] for c in classes) for counter in tally(y_true, y_pred))
    return Fraction(2 * hits, mentions) if mentions else nan
