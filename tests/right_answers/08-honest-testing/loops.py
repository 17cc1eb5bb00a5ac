"""Plain loops and counters, with nothing imported."""


def group_folds(groups, k):
    names = []
    for group in groups:
        if group not in names:
            names.append(group)
    names.sort()
    fold_of, fold = {}, 0
    for name in names:
        fold_of[name] = fold
        fold += 1
        if fold == k:
            fold = 0
    return [fold_of[group] for group in groups]


def leaked_share(groups, folds):
    leaked = 0
    for i in range(len(groups)):
        for j in range(len(groups)):
            if groups[i] == groups[j] and folds[i] != folds[j]:
                leaked += 1
                break
    return leaked / len(groups)


def accuracy_by_group(y_true, y_pred, groups):
    right, total = {}, {}
    for i in range(len(groups)):
        total[groups[i]] = total.get(groups[i], 0) + 1
        if y_true[i] == y_pred[i]:
            right[groups[i]] = right.get(groups[i], 0) + 1
    return {group: right.get(group, 0) / total[group] for group in total}


def score(truth, guesses):
    result = 0
    for i in range(len(truth)):
        if truth[i] == guesses[i]:
            result += 1 / len(truth)
    return result


def select_and_test(y_val, preds_val, y_test, preds_test):
    best = 0
    for i in range(1, len(preds_val)):
        if score(y_val, preds_val[i]) > score(y_val, preds_val[best]):
            best = i
    return best, score(y_test, preds_test[best])
