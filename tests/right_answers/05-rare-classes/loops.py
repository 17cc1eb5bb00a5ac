"""Plain loops, one function leaning on another."""


def pr_curve(y_true, scores):
    thresholds = sorted(set(scores), reverse=True)[1:]
    thresholds.append(float("-inf"))
    precision, recall = [], []
    for threshold in thresholds:
        tp = fp = fn = 0
        for label, score in zip(y_true, scores):
            if score > threshold and label == 1:
                tp += 1
            elif score > threshold:
                fp += 1
            elif label == 1:
                fn += 1
        precision.append(tp / (tp + fp))
        recall.append(tp / (tp + fn))
    return precision, recall, thresholds


def average_precision(y_true, scores):
    precision, recall, _ = pr_curve(y_true, scores)
    area = recall[0] * precision[0]
    for k in range(1, len(recall)):
        area += (recall[k] - recall[k - 1]) * precision[k]
    return area


def precision_at_prevalence(tpr, fpr, prevalence):
    alarms = tpr * prevalence + fpr * (1 - prevalence)
    if alarms == 0:
        return float("nan")
    return tpr * prevalence / alarms


def macro_f1(y_true, y_pred, classes):
    total = kept = 0
    for label in classes:
        if label in y_true or label in y_pred:
            total += pooled_f1(y_true, y_pred, [label])
            kept += 1
    return total / kept if kept else float("nan")


def micro_f1(y_true, y_pred, classes):
    return pooled_f1(y_true, y_pred, classes)


def pooled_f1(y_true, y_pred, classes):
    tp = fp = fn = 0
    for label in classes:
        for i in range(len(y_true)):
            if y_true[i] == label and y_pred[i] == label:
                tp += 1
            elif y_pred[i] == label:
                fp += 1
            elif y_true[i] == label:
                fn += 1
    if tp + fp + fn == 0:
        return float("nan")
    return 2 * tp / (2 * tp + fp + fn)
