"""Legal oddities: renamed parameters, prints, a mirrored histogram and a stacked array."""

import numpy as np


def brier_score(truth, said):
    print("samples:", len(truth))
    return np.array(np.linalg.norm(np.subtract(truth, said)) ** 2 / len(truth))


def log_loss(truth, said):
    return np.mean([-np.log(1 - abs(y - p)) for y, p in zip(truth, said)])


def reliability_table(truth, said, cuts):
    def total(weights):
        return np.histogram(np.negative(said), np.negative(cuts)[::-1], weights=weights)[0][::-1]

    sizes = total(None)
    return np.stack([total(said) / sizes, total(truth) / sizes, sizes])


def recalibrate(truth, old, new, cuts):
    result = np.array(new, dtype=float)
    shares = reliability_table(truth, old, cuts)[1]
    for low, high, share in zip([-1, *cuts[1:-1]], cuts[1:], shares):
        if share == share:
            result[np.greater(new, low) & np.less_equal(new, high)] = share
    return result
