import math

import numpy as np


def mean(values):
    """The sum of the values over their number."""
    return float(np.sum(values) / len(values))


def centred(values):
    """Each value's distance above the mean."""
    return [value - mean(values) for value in values]


def hit_rate(wanted, found):
    """Of the places where `wanted` is 1, the share where `found` is too; nan if there are none."""
    hits = [b == 1 for a, b in zip(wanted, found) if a == 1]
    return sum(hits) / len(hits) if hits else math.nan
