"""Each result by way of something else: slices, held-out folds, errors and an earlier answer."""

import numpy as np


def group_folds(groups, k):
    folds = np.zeros(len(groups))
    for fold in range(k):
        folds[np.isin(groups, np.unique(groups)[fold::k])] = fold
    return folds


def leaked_share(groups, folds):
    groups, folds = np.array(groups), np.array(folds)
    known = [np.isin(groups[folds == fold], groups[folds != fold]) for fold in set(folds)]
    return np.concatenate(known).mean()


def accuracy_by_group(y_true, y_pred, groups):
    wrong = [group for true, guess, group in zip(y_true, y_pred, groups) if true != guess]
    return {group: 1 - wrong.count(group) / list(groups).count(group) for group in groups}


def overall(truth, guesses):
    return accuracy_by_group(truth, guesses, ["all"] * len(truth))["all"]


def select_and_test(y_val, preds_val, y_test, preds_test):
    _, best = sorted((-overall(y_val, guesses), i) for i, guesses in enumerate(preds_val))[0]
    return [best, overall(y_test, preds_test[best])]
