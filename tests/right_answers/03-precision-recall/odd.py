"""Renamed parameters, prints, quadratic time, sets of places and unusual return types."""

import numpy as np


def places(labels, wanted):
    return {i for i in range(len(labels)) if list(labels)[i] == wanted}


def recall(truth, guesses, positive=1):
    real = places(truth, positive)
    print("positives:", real)
    return np.array(len(real & places(guesses, positive)) / len(real) if real else np.nan)


def precision(a, b, *, positive=1):
    alarms = places(b, positive)
    false_alarms = alarms - places(a, positive)
    return np.longdouble(1) - np.divide(len(false_alarms), len(alarms))


def specificity(truth, guesses, positive=1):
    truth = ["yes" if label == positive else "no" for label in truth]
    guesses = ["yes" if label == positive else "no" for label in guesses]
    return recall(truth, guesses, "no")


def f1_score(left, right, positive=1, beta=1):
    real, alarms = places(left, positive), places(right, positive)
    print(real, alarms)
    return np.divide((1 + beta**2) * len(real & alarms), beta**2 * len(real) + len(alarms))
