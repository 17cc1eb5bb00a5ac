"""Renamed parameters, prints, counting in place of sorting, and unusual return types."""

from collections import OrderedDict, namedtuple

import numpy as np

Verdict = namedtuple("Verdict", "model accuracy")


def group_folds(speakers, count):
    print("dealing", len(speakers), "rows")
    return np.uint8([len({other for other in speakers if other < own}) % count for own in speakers])


def leaked_share(who, where):
    spans = {name: np.ptp([f for n, f in zip(who, where) if n == name]) for name in set(who)}
    return np.array(1 - np.mean([spans[name] == 0 for name in who]))


def accuracy_by_group(truth, guesses, who, verbose=True):
    result = OrderedDict()
    for name in sorted(set(who), reverse=True):
        marks = [t == g for t, g, n in zip(truth, guesses, who) if n == name]
        result[name] = np.float32(np.mean(marks))
    if verbose:
        print(result)
    return result


def select_and_test(a, b, c, d):
    def errors(truth, guesses):
        return len(set(enumerate(truth)) - set(enumerate(guesses)))

    for allowed in range(len(a) + 1):
        for model, guesses in enumerate(b):
            if errors(a, guesses) == allowed:
                return Verdict(model, 1 - errors(c, d[model]) / len(c))
    return None
