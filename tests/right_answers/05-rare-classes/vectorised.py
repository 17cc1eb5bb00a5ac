"""Whole-array numpy, which turns 0/0 into nan by itself."""

import numpy as np


def pr_curve(y_true, scores):
    values, rank = np.unique(-np.asarray(scores, dtype=float), return_inverse=True)
    tp = np.bincount(rank, weights=y_true).cumsum()
    alarms = np.bincount(rank).cumsum()
    return tp / alarms, tp / tp[-1], np.r_[-values[1:], -np.inf]


def average_precision(y_true, scores):
    positive, scores = np.array(y_true) == 1, np.array(scores)
    reached = scores >= scores[positive][:, None]
    return ((reached & positive).sum(axis=1) / reached.sum(axis=1)).mean()


def precision_at_prevalence(tpr, fpr, prevalence):
    alarms = np.array([tpr, fpr]) * [prevalence, 1 - prevalence]
    return (alarms / alarms.sum())[0]


def macro_f1(y_true, y_pred, classes):
    true, predicted = (np.array(y)[:, None] == np.array(classes) for y in (y_true, y_pred))
    return np.nanmean(2 * (true & predicted).sum(0) / (true.sum(0) + predicted.sum(0)))


def micro_f1(y_true, y_pred, classes):
    true, predicted = np.isin(y_true, classes), np.isin(y_pred, classes)
    hits = true & (np.array(y_true) == np.array(y_pred))
    return 2 * hits.sum() / (true.sum() + predicted.sum())
