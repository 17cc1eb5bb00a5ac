"""Lesson 03: how well a classifier finds one class among the rest."""

from collections.abc import Sequence

import numpy as np

Label = int | str
Labels = Sequence[Label] | np.ndarray


def recall(y_true: Labels, y_pred: Labels, positive: Label = 1) -> float:
    """Of the samples that really are `positive`, the share predicted `positive`.

    Every other label is negative. The result is nan when no sample really is positive.
    """
    actual, flagged = _matches(y_true, positive), _matches(y_pred, positive)
    return _ratio(np.sum(actual & flagged), np.sum(actual))


def precision(y_true: Labels, y_pred: Labels, positive: Label = 1) -> float:
    """Of the samples predicted `positive`, the share that really are `positive`.

    Every other label is negative. The result is nan when no sample is predicted positive.
    """
    actual, flagged = _matches(y_true, positive), _matches(y_pred, positive)
    return _ratio(np.sum(actual & flagged), np.sum(flagged))


def specificity(y_true: Labels, y_pred: Labels, positive: Label = 1) -> float:
    """Of the samples that really are negative, the share predicted negative.

    Every label but `positive` is negative. The result is nan when no sample really is negative.
    """
    actual, flagged = _matches(y_true, positive), _matches(y_pred, positive)
    return _ratio(np.sum(~actual & ~flagged), np.sum(~actual))


def f1_score(y_true: Labels, y_pred: Labels, positive: Label = 1) -> float:
    """The F1 of the class `positive`: 2TP / (2TP + FP + FN).

    Every other label is negative. The result is nan only when `positive` is in neither sequence.
    """
    actual, flagged = _matches(y_true, positive), _matches(y_pred, positive)
    tp, fp, fn = np.sum(actual & flagged), np.sum(~actual & flagged), np.sum(actual & ~flagged)
    return _ratio(2 * tp, 2 * tp + fp + fn)


def _matches(labels: Labels, positive: Label) -> np.ndarray:
    return np.asarray(labels) == positive


def _ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else np.nan
