"""Plain loops over positions, with each exercise built on an earlier one."""


def accuracy(y_true, y_pred):
    correct = 0
    for i in range(len(y_true)):
        if y_true[i] == y_pred[i]:
            correct += 1
    return correct / len(y_true)


def majority_baseline(y_true):
    best = 0
    for label in set(y_true):
        best = max(best, accuracy(y_true, [label] * len(y_true)))
    return best


def class_weights(y_true):
    weights = {}
    for label in y_true:
        if label not in weights:
            weights[label] = 1 / accuracy(y_true, [label] * len(y_true))
    return weights


def weighted_accuracy(y_true, y_pred, weights):
    earned = 0
    total = 0
    for i in range(len(y_true)):
        total += weights[y_true[i]]
        if y_true[i] == y_pred[i]:
            earned += weights[y_true[i]]
    return earned / total
