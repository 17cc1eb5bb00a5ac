"""The standard library, with exact fractions."""

import operator
from collections import Counter, defaultdict
from fractions import Fraction
from statistics import mode


def accuracy(y_true, y_pred):
    return Fraction(Counter(map(operator.eq, y_true, y_pred))[True], len(y_true))


def majority_baseline(y_true):
    labels = tuple(y_true)
    return Fraction(labels.count(mode(labels)), len(labels))


def class_weights(y_true):
    weights = defaultdict(Fraction)
    for label, count in Counter(y_true).most_common():
        weights[label] = Fraction(count, len(y_true)) ** -1
    return weights


def weighted_accuracy(y_true, y_pred, weights):
    totals = defaultdict(Fraction)
    for (true, predicted), count in Counter(zip(y_true, y_pred)).items():
        totals[bool(true == predicted)] += count * Fraction(weights[true])
    return totals[True] / sum(totals.values())
