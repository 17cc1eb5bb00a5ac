"""Vectorised numpy, returning numpy scalars."""

import numpy as np


def accuracy(y_true, y_pred):
    return np.mean(np.asarray(y_true) == np.asarray(y_pred))


def majority_baseline(y_true):
    _, counts = np.unique(y_true, return_counts=True)
    return counts.max() / counts.sum()


def class_weights(y_true):
    labels, counts = np.unique(y_true, return_counts=True)
    return dict(zip(labels, 1 / (counts / counts.sum())))


def weighted_accuracy(y_true, y_pred, weights):
    labels, positions = np.unique(y_true, return_inverse=True)
    per_class = np.array([weights[label] for label in labels])
    return np.average(np.asarray(y_true) == np.asarray(y_pred), weights=per_class[positions])
