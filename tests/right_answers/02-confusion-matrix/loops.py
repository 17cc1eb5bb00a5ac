"""Plain loops and lists."""


def confusion_matrix(y_true, y_pred, labels):
    names = list(labels)
    table = [[0] * len(names) for _ in names]
    for n in range(len(y_true)):
        table[names.index(y_true[n])][names.index(y_pred[n])] += 1
    return table


def normalize_rows(matrix):
    result = []
    for row in matrix:
        total = sum(row)
        result.append([count / total if total else 0 for count in row])
    return result


def most_confused_pair(matrix):
    best, most = None, -1
    for i in range(len(matrix)):
        for j in range(i + 1, len(matrix)):
            if matrix[i][j] + matrix[j][i] > most:
                best, most = (i, j), matrix[i][j] + matrix[j][i]
    return best


def binary_counts(y_true, y_pred, positive=1):
    tp = fp = fn = tn = 0
    for true, predicted in zip(y_true, y_pred):
        if true == positive and predicted == positive:
            tp += 1
        elif predicted == positive:
            fp += 1
        elif true == positive:
            fn += 1
        else:
            tn += 1
    return tp, fp, fn, tn
