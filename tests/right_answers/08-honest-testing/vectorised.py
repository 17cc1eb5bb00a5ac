"""Broadcasting and bincount. The keys are numpy scalars, and the pair is an array."""

import numpy as np


def group_folds(groups, k):
    return np.searchsorted(np.unique(groups), groups) % k


def leaked_share(groups, folds):
    return ((np.c_[groups] == np.r_[groups]) & np.not_equal.outer(folds, folds)).any(axis=1).mean()


def accuracy_by_group(y_true, y_pred, groups):
    names, codes, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    return dict(zip(names, np.bincount(codes, np.array(y_true) == np.array(y_pred)) / sizes))


def select_and_test(y_val, preds_val, y_test, preds_test):
    best = np.argmin((np.array(preds_val) != np.array(y_val)).mean(axis=1))
    return np.array([best, (np.array(preds_test) == np.array(y_test)).mean(axis=1)[best]])
