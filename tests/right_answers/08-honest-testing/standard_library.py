"""Counters, cycles and exact fractions."""

import operator
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import compress, cycle


def group_folds(groups, k):
    return tuple(map(dict(zip(sorted(set(groups)), cycle(range(k)))).get, groups))


def leaked_share(groups, folds):
    sizes, cells = Counter(groups), Counter(zip(groups, folds))
    return Fraction(sum(n for (group, _), n in cells.items() if n < sizes[group]), len(groups))


def accuracy_by_group(y_true, y_pred, groups):
    right = Counter(compress(groups, map(operator.eq, y_true, y_pred)))
    return defaultdict(float, {g: Fraction(right[g], n) for g, n in Counter(groups).items()})


def hits(truth, guesses):
    return list(map(operator.eq, truth, guesses)).count(True)


def select_and_test(y_val, preds_val, y_test, preds_test):
    best = max(range(len(preds_val)), key=lambda i: hits(y_val, preds_val[i]))
    return best, Fraction(hits(y_test, preds_test[best]), len(y_test))
