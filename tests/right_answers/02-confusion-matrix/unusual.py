"""Odd but legal: renamed parameters, prints, wasted work and other return types."""

from collections import namedtuple

import numpy as np

Counts = namedtuple("Counts", "tp fp fn tn")


def confusion_matrix(truth, guesses, names):
    print("classes:", names)
    return [
        np.array([sum(t == a and g == b for t, g in zip(truth, guesses)) for b in names], float)
        for a in names
    ]


def normalize_rows(table):
    scale = np.diag([1 / total if total else 0.0 for total in table.sum(axis=1)])
    return scale @ table


def most_confused_pair(table):
    both = table + table.T
    np.fill_diagonal(both, -1)
    print(both)
    return np.argwhere(both == both.max())[0].astype(float)


def binary_counts(truth, guesses, positive=1):
    def side(labels):
        return ["yes" if label == positive else "no" for label in labels]

    (tp, fn), (fp, tn) = confusion_matrix(side(truth), side(guesses), ["yes", "no"])
    return Counts(tp, fp, fn, tn)
