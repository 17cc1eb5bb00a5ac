"""Other routes to the same numbers: an expanded square, likelihoods, and running totals."""

import numpy as np


def brier_score(y_true, probabilities):
    y, p = np.array(y_true), np.array(probabilities)
    return np.mean(p * p) - 2 * np.mean(p * y) + np.mean(y)


def log_loss(y_true, probabilities):
    y, p = np.array(y_true), np.array(probabilities, dtype=float)
    with np.errstate(divide="ignore"):
        return np.log2(1 / (p**y * (1 - p) ** (1 - y))).mean() * np.log(2)


def reliability_table(y_true, probabilities, edges):
    order = np.argsort(probabilities)
    y, p = np.take(y_true, order), np.take(probabilities, order)
    ends = [0, *np.searchsorted(p, edges[1:], side="right")]
    counts = np.diff(ends)
    totals = (np.diff(np.append(0, np.cumsum(values))[ends]) for values in (p, y))
    return [*(total / np.where(counts, counts, np.nan) for total in totals), counts]


def recalibrate(y_val, p_val, p_new, edges):
    def ceiling(p):
        return min(edge for edge in edges[1:] if edge >= p)

    peers = ([y for y, q in zip(y_val, p_val) if ceiling(q) == ceiling(p)] for p in p_new)
    return [np.mean(labels) if labels else p for labels, p in zip(peers, p_new)]
