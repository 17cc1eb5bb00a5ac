"""Lesson 05: metrics that keep a rare class in sight."""

import numpy as np
from numpy.typing import ArrayLike


def pr_curve(y_true: ArrayLike, scores: ArrayLike) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(precision, recall, thresholds), where positive means score > threshold.

    The thresholds are the distinct scores from high to low, without the highest, and then -inf.
    Nothing is above the highest score, so it has no precision and makes no point.
    """
    y_true, scores = np.asarray(y_true), np.asarray(scores)
    thresholds = np.append(np.unique(scores)[::-1][1:], -np.inf)
    tp = _count_above(scores[y_true == 1], thresholds)
    alarms = _count_above(scores, thresholds)
    return tp / alarms, tp / y_true.sum(), thresholds


def average_precision(y_true: ArrayLike, scores: ArrayLike) -> float:
    """The area under the steps of the precision-recall curve.

    Each rise in recall, from 0 on, counts at the precision of the point that it reaches.
    Samples with equal scores make one step.
    """
    precision, recall, _ = pr_curve(y_true, scores)
    return float(np.diff(recall, prepend=0) @ precision)


def precision_at_prevalence(tpr: float, fpr: float, prevalence: float) -> float:
    """The precision of a classifier with these rates, where `prevalence` of samples are positive.

    All three are between 0 and 1, inclusive. The result is nan if there would be no alarms.
    """
    true_alarms = tpr * prevalence
    false_alarms = fpr * (1 - prevalence)
    return float(_ratio(true_alarms, true_alarms + false_alarms))


def macro_f1(y_true: ArrayLike, y_pred: ArrayLike, classes: ArrayLike) -> float:
    """The plain mean of the F1 of each of `classes`, one against the rest, over all the samples.

    A class that is in neither y_true nor y_pred is left out. If none remains, the result is nan.
    """
    per_class = _f1(*_counts(y_true, y_pred, classes))
    defined = per_class[~np.isnan(per_class)]
    return float(_ratio(defined.sum(), len(defined)))


def micro_f1(y_true: ArrayLike, y_pred: ArrayLike, classes: ArrayLike) -> float:
    """One F1 from the pooled counts of `classes`, each against the rest, over all the samples.

    The result is nan if none of `classes` is in y_true or in y_pred.
    """
    tp, fp, fn = _counts(y_true, y_pred, classes)
    return float(_f1(tp.sum(), fp.sum(), fn.sum()))


def _count_above(scores: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
    return len(scores) - np.searchsorted(np.sort(scores), thresholds, side="right")


def _counts(y_true: ArrayLike, y_pred: ArrayLike, classes: ArrayLike) -> np.ndarray:
    """Three rows, TP, FP and FN, with a column for each class."""
    column = np.asarray(classes)[:, np.newaxis]
    actual, predicted = column == y_true, column == y_pred
    return np.sum([actual & predicted, ~actual & predicted, actual & ~predicted], axis=-1)


def _f1(tp: np.ndarray, fp: np.ndarray, fn: np.ndarray) -> np.ndarray:
    return _ratio(2 * tp, 2 * tp + fp + fn)


def _ratio(part: ArrayLike, whole: ArrayLike) -> np.ndarray:
    with np.errstate(invalid="ignore"):  # 0/0 is nan by the course's rule, and needs no warning
        return np.divide(part, whole)
