"""numpy throughout, with digitize and log1p, and warnings left to sound."""

import numpy as np


def brier_score(y_true, probabilities):
    errors = np.asarray(probabilities) - np.asarray(y_true)
    return errors @ errors / errors.size


def log_loss(y_true, probabilities):
    p = np.asarray(probabilities, dtype=float)
    return -np.where(y_true, np.log(p), np.log1p(-p)).mean()


def members(probabilities, edges):
    bins = np.digitize(probabilities, edges, right=True).clip(1)
    return bins[:, None] == np.arange(1, len(edges))


def reliability_table(y_true, probabilities, edges):
    inside = members(probabilities, edges).astype(float)
    counts = inside.sum(axis=0)
    return np.dot(probabilities, inside) / counts, np.dot(y_true, inside) / counts, counts


def recalibrate(y_val, p_val, p_new, edges):
    _, shares, counts = reliability_table(y_val, p_val, edges)
    bins = members(p_new, edges).argmax(axis=1)
    return np.where(counts[bins] > 0, shares[bins], p_new)
