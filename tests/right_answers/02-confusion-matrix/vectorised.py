"""numpy, with no loops."""

import numpy as np


def confusion_matrix(y_true, y_pred, labels):
    classes = np.asarray(labels)[:, None]
    return (classes == np.asarray(y_true)).astype(float) @ (classes == np.asarray(y_pred)).T


def normalize_rows(matrix):
    return np.nan_to_num(matrix / matrix.sum(axis=1)[:, None])


def most_confused_pair(matrix):
    rows, columns = np.triu_indices(len(matrix), k=1)
    best = np.argmax(matrix[rows, columns] + matrix[columns, rows])
    return rows[best], columns[best]


def binary_counts(y_true, y_pred, positive=1):
    cells = (np.asarray(y_true) != positive) + 2 * (np.asarray(y_pred) != positive)
    return np.bincount(cells, minlength=4)
