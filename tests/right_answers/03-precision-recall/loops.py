"""Plain loops, with F1 built from the earlier answers."""


def recall(y_true, y_pred, positive=1):
    found = total = 0
    for i in range(len(y_true)):
        if y_true[i] == positive:
            total += 1
            if y_pred[i] == positive:
                found += 1
    if total == 0:
        return float("nan")
    return found / total


def precision(y_true, y_pred, positive=1):
    return recall(y_pred, y_true, positive)


def specificity(y_true, y_pred, positive=1):
    tn = fp = 0
    for true, guess in zip(y_true, y_pred):
        if true == positive:
            continue
        if guess == positive:
            fp += 1
        else:
            tn += 1
    try:
        return tn / (tn + fp)
    except ZeroDivisionError:
        return float("nan")


def f1_score(y_true, y_pred, positive=1):
    if positive not in list(y_true) + list(y_pred):
        return float("nan")
    p, r = precision(y_true, y_pred, positive), recall(y_true, y_pred, positive)
    if p > 0 and r > 0:
        return 2 * p * r / (p + r)
    return 0
