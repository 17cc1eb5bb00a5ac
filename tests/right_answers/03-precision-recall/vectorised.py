"""Masks and means. Numpy itself makes the nan, with a warning."""

import numpy as np


def recall(y_true, y_pred, positive=1):
    return np.mean(np.array(y_pred)[np.array(y_true) == positive] == positive)


def precision(y_true, y_pred, positive=1):
    return np.mean(np.array(y_true)[np.array(y_pred) == positive] == positive)


def specificity(y_true, y_pred, positive=1):
    return 1 - np.mean(np.array(y_pred)[np.array(y_true) != positive] == positive)


def f1_score(y_true, y_pred, positive=1):
    both = np.array([y_true, y_pred]) == positive
    return 2 * both.all(axis=0).sum() / both.sum()
