"""Plain loops, with no imports."""


def roc_points(y_true, scores, thresholds):
    fpr, tpr = [], []
    for threshold in thresholds:
        tp = fp = fn = tn = 0
        for label, score in zip(y_true, scores):
            if score > threshold and label == 1:
                tp += 1
            elif score > threshold:
                fp += 1
            elif label == 1:
                fn += 1
            else:
                tn += 1
        fpr.append(fp / (fp + tn))
        tpr.append(tp / (tp + fn))
    return fpr, tpr


def roc_curve(y_true, scores):
    thresholds = sorted(set(scores), reverse=True)
    thresholds.append(float("-inf"))
    fpr, tpr = roc_points(y_true, scores, thresholds)
    return fpr, tpr, thresholds


def auc(x, y):
    area = 0
    for i in range(1, len(x)):
        area += (x[i] - x[i - 1]) * (y[i] + y[i - 1]) / 2
    return area


def auc_by_pairs(y_true, scores):
    credit = pairs = 0
    for i in range(len(scores)):
        for j in range(len(scores)):
            if y_true[i] == 1 and y_true[j] == 0:
                pairs += 1
                if scores[i] > scores[j]:
                    credit += 1
                elif scores[i] == scores[j]:
                    credit += 0.5
    return credit / pairs


def plot_roc(ax, fpr, tpr):
    for i in range(1, len(fpr)):
        ax.plot([fpr[i - 1], fpr[i]], [tpr[i - 1], tpr[i]], color="blue")
    ax.plot([0, 1], [0, 1], "k--")
    ax.set_xlabel("FPR")
    ax.set_ylabel("TPR")
