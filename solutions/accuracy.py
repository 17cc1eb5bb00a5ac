"""Lesson 1: Accuracy, the baseline that it has to beat, and its weighted form."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

Label = int | str
Labels = Sequence[Label] | np.ndarray


def accuracy(y_true: Labels, y_pred: Labels) -> float:
    """The share of the samples that were predicted correctly, from 0 to 1."""
    hits = sum(true == predicted for true, predicted in zip(y_true, y_pred))
    return hits / len(y_true)


def majority_baseline(y_true: Labels) -> float:
    """The Accuracy of a classifier that always guesses the most frequent class."""
    return max(Counter(y_true).values()) / len(y_true)


def class_weights(y_true: Labels) -> dict[Label, float]:
    """A dict from each label in y_true to its weight: 1 over its share of the samples."""
    return {label: len(y_true) / count for label, count in Counter(y_true).items()}


def weighted_accuracy(y_true: Labels, y_pred: Labels, weights: Mapping[Label, float]) -> float:
    """The weight of the correctly predicted samples over the weight of all the samples.

    `weights` maps labels to positive numbers. A sample weighs what its true class weighs.
    """
    weight_of_hits = sum(
        weights[true] for true, predicted in zip(y_true, y_pred) if true == predicted
    )
    return weight_of_hits / sum(weights[true] for true in y_true)
