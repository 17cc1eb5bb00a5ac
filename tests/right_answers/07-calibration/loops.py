"""Plain loops and comparisons, one function leaning on another."""

import math


def brier_score(y_true, probabilities):
    total = 0
    for i in range(len(y_true)):
        total += (probabilities[i] - y_true[i]) ** 2
    return total / len(y_true)


def log_loss(y_true, probabilities):
    total = 0
    for label, p in zip(y_true, probabilities):
        q = p if label == 1 else 1 - p
        if q == 0:
            return float("inf")
        total -= math.log(q)
    return total / len(y_true)


def reliability_table(y_true, probabilities, edges):
    means, shares, counts = [], [], []
    for i in range(len(edges) - 1):
        count = positives = total = 0
        for label, p in zip(y_true, probabilities):
            if edges[i] < p <= edges[i + 1] or (i == 0 and p == 0):
                count += 1
                positives += label
                total += p
        means.append(total / count if count else float("nan"))
        shares.append(positives / count if count else float("nan"))
        counts.append(count)
    return means, shares, counts


def recalibrate(y_val, p_val, p_new, edges):
    _, shares, counts = reliability_table(y_val, p_val, edges)
    repaired = []
    for p in p_new:
        i = 0
        while p > edges[i + 1]:
            i += 1
        repaired.append(shares[i] if counts[i] else p)
    return repaired
