"""Lesson 08: splitting data so that a test measures what it claims to."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

Label = int | str
Labels = Sequence[Label] | np.ndarray
Predictions = Sequence[Labels] | np.ndarray


def group_folds(groups: Labels, k: int) -> np.ndarray:
    """The fold of each row, from 0 to k - 1, with every group whole in one fold.

    The distinct groups, in sorted order, are dealt to the folds in turn.
    """
    _, places = np.unique(groups, return_inverse=True)
    return places % k


def leaked_share(groups: Labels, folds: Labels) -> float:
    """The share of the rows whose group also has a row in another fold."""
    folds_of = defaultdict(set)
    for group, fold in zip(groups, folds):
        folds_of[group].add(fold)
    return sum(len(folds_of[group]) > 1 for group in groups) / len(groups)


def accuracy_by_group(y_true: Labels, y_pred: Labels, groups: Labels) -> dict[Label, float]:
    """A dict from each group to the Accuracy on that group's rows."""
    hits, groups = _hits(y_true, y_pred), np.asarray(groups)
    return {group: float(hits[groups == group].mean()) for group in np.unique(groups).tolist()}


def select_and_test(
    y_val: Labels, preds_val: Predictions, y_test: Labels, preds_test: Predictions
) -> tuple[int, float]:
    """(index, test Accuracy) of the model with the best validation Accuracy, the first on a tie.

    `preds_val[i]` and `preds_test[i]` are the predictions of model i.
    """
    best = int(_hits(y_val, preds_val).sum(axis=1).argmax())
    return best, float(_hits(y_test, preds_test[best]).mean())


def _hits(y_true: Labels, predictions: Labels | Predictions) -> np.ndarray:
    return np.asarray(predictions) == np.asarray(y_true)
