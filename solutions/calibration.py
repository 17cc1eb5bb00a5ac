"""Lesson 07: whether a score can be read as a probability, and how to repair one that cannot."""

import numpy as np
from numpy.typing import ArrayLike


def brier_score(y_true: ArrayLike, probabilities: ArrayLike) -> float:
    """The mean squared distance between the probability of 1 and the label, which is 0 or 1."""
    return float(np.mean(np.subtract(probabilities, y_true) ** 2))


def log_loss(y_true: ArrayLike, probabilities: ArrayLike) -> float:
    """The mean of minus the natural logarithm of the probability given to the true label.

    Nothing is clipped: a forecast that is certain costs 0 if it is right, and inf if it is wrong.
    """
    p = np.asarray(probabilities, dtype=float)
    given_to_truth = np.where(np.asarray(y_true) == 1, p, 1 - p)
    if np.any(given_to_truth == 0):
        return float("inf")
    return abs(float(np.mean(np.log(given_to_truth))))  # a minus sign would make -0.0 of 0


def reliability_table(
    y_true: ArrayLike, probabilities: ArrayLike, edges: ArrayLike
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(means, shares, counts): each bin's mean probability, share of positives and size.

    A bin holds its upper edge but not its lower one, and the first also holds 0.
    An empty bin has nan, nan and 0.
    """
    bins, size = _bin_of(probabilities, edges), np.size(edges) - 1
    counts = np.bincount(bins, minlength=size)
    sizes = np.where(counts > 0, counts, np.nan)
    means = np.bincount(bins, np.asarray(probabilities), size) / sizes
    shares = np.bincount(bins, np.asarray(y_true), size) / sizes
    return means, shares, counts


def recalibrate(
    y_val: ArrayLike, p_val: ArrayLike, p_new: ArrayLike, edges: ArrayLike
) -> np.ndarray:
    """For each of `p_new`, the share of positives among the validation samples in its bin.

    Bins are as in `reliability_table`. Where a bin has no validation sample, nothing changes.
    """
    _, shares, _ = reliability_table(y_val, p_val, edges)
    repaired = np.asarray(shares)[_bin_of(p_new, edges)]
    return np.where(np.isnan(repaired), p_new, repaired)


def _bin_of(probabilities: ArrayLike, edges: ArrayLike) -> np.ndarray:
    """A bin's number is the number of inner edges that lie below the probability."""
    return np.searchsorted(np.asarray(edges)[1:-1], np.asarray(probabilities))
