"""The standard library: exact fractions, counters and tuples."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import permutations


def confusion_matrix(y_true, y_pred, labels):
    counts = Counter(zip(y_true, y_pred))
    return tuple(tuple(counts[true, predicted] for predicted in labels) for true in labels)


def normalize_rows(matrix):
    return tuple(tuple(Fraction(n, sum(row) or 1) for n in row) for row in matrix.tolist())


def most_confused_pair(matrix):
    errors = defaultdict(int)
    for i, j in permutations(range(len(matrix)), 2):
        errors[min(i, j), max(i, j)] += int(matrix[i, j])
    return min(errors, key=lambda pair: (-errors[pair], pair))


def binary_counts(y_true, y_pred, positive=1):
    actual = {n for n, label in enumerate(y_true) if label == positive}
    flagged = {n for n, label in enumerate(y_pred) if label == positive}
    neither = set(range(len(y_true))) - actual - flagged
    return tuple(map(len, [actual & flagged, flagged - actual, actual - flagged, neither]))
