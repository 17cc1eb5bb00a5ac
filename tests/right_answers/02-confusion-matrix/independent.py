"""Linear algebra and arithmetic on indices in place of loops."""

import numpy as np


def confusion_matrix(y_true, y_pred, labels):
    classes = np.array(labels)[:, None]
    return (classes == np.array(y_true)).astype(float) @ (classes == np.array(y_pred)).T


def normalize_rows(matrix):
    return np.linalg.pinv(np.diag(matrix.sum(axis=1))) @ matrix


def most_confused_pair(matrix):
    s = matrix + matrix.T
    np.fill_diagonal(s, -1)
    return divmod(int(s.argmax()), len(s))


def binary_counts(y_true, y_pred, positive=1):
    t, p = np.array(y_true) == positive, np.array(y_pred) == positive
    return np.bincount(2 * ~p + ~t, minlength=4)
