"""Lesson 02: the confusion matrix, and what can be read from it."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import numpy as np

Label = int | str
Labels = Sequence[Label] | np.ndarray


def confusion_matrix(y_true: Labels, y_pred: Labels, labels: Labels) -> np.ndarray:
    """The table of counts, with a row for each true class and a column for each predicted one.

    Rows and columns follow the order of `labels`, which may list a class that never occurs.
    """
    position = {label: i for i, label in enumerate(labels)}
    matrix = np.zeros((len(labels), len(labels)), dtype=int)
    for true, predicted in zip(y_true, y_pred):
        matrix[position[true], position[predicted]] += 1
    return matrix


def normalize_rows(matrix: np.ndarray) -> np.ndarray:
    """A new matrix in which each count is a share of its row. A row of zeros stays zeros."""
    totals = matrix.sum(axis=1, keepdims=True)
    return np.divide(matrix, totals, out=np.zeros(matrix.shape), where=totals > 0)


def most_confused_pair(matrix: np.ndarray) -> tuple[int, int]:
    """The positions (i, j), i < j, of the two classes with the most errors between them.

    Both directions count. On a tie the smallest i wins, and then the smallest j.
    """
    pairs = combinations(range(len(matrix)), 2)
    errors_between = matrix + matrix.T
    # The pairs come in the tie rule's order, and max keeps the first of equals.
    return max(pairs, key=lambda pair: errors_between[pair])


def binary_counts(y_true: Labels, y_pred: Labels, positive: Label = 1) -> tuple[int, int, int, int]:
    """The counts (tp, fp, fn, tn). Every label other than `positive` is negative."""
    counts = Counter(
        (true == positive, predicted == positive) for true, predicted in zip(y_true, y_pred)
    )
    tp, fn = counts[True, True], counts[True, False]
    fp, tn = counts[False, True], counts[False, False]
    return tp, fp, fn, tn
