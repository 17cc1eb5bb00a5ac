"""Case builders and rules shared by the checks of lesson 06."""

from random import Random

import numpy as np

from solutions.cases import draw, same_length

# Whole positions: at confidence 0.5 the ends are the second and the fourth of five sorted means.
FIVE_OF_THREE = np.array([[0, 0, 1], [2, 2, 1], [0, 1, 2], [2, 2, 2], [0, 0, 0]])
EVERY_PAIR = np.array([[1, 0], [0, 0], [1, 1], [0, 1]])


def is_scored(y_true, scores):
    return same_length(y_true, scores) and set(y_true) <= {0, 1} and np.isfinite(scores).all()


def is_resampled(values, resamples, confidence):
    return (
        np.ndim(resamples) == 2
        and np.size(resamples) > 0
        and resamples.shape[1] == len(values)
        and 0 <= resamples.min() <= resamples.max() < len(values)
        and 0 < confidence < 1
    )


def scored(random: Random, count):
    """(y_true, scores) from a model that is better than chance; scores have three decimals."""
    y_true = draw(random, [0, 0, 0, 1, 1], count)
    return y_true, [round(0.01 + 0.2 * y + 0.78 * random.random(), 3) for y in y_true]


def resampled(random: Random, rows, count):
    return np.array([draw(random, range(count), count) for _ in range(rows)])


def means_of(values, resamples):
    return np.asarray(values)[resamples].mean(axis=1)


def tails(confidence):
    return np.array([1 - confidence, 1 + confidence]) / 2
