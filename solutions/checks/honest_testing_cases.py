"""Lesson 08's cases, each built from what it is to show, and helpers for its mistakes."""

from random import Random

import numpy as np

from autograder.checks import Case
from solutions.cases import draw

LABEL_SETS = [(2, 5, 9), (-1, 1), ("hid", "hId", "hEd"), ("no", "none")]


def split(*folds_of_each_group):
    """A case with its rows shuffled. Each argument spells one group's folds."""
    random = Random(len("".join(folds_of_each_group)))
    rows = [(group, int(fold)) for group, own in enumerate(folds_of_each_group) for fold in own]
    return Case(*map(list, zip(*sorted(rows, key=lambda _: random.random()))))


def marked(rows, labels=(0, 1)):
    """From each group's rows, spelt with + for right and - for wrong, in a shuffled order."""
    random = Random(len("".join(rows.values())))
    marks = [(group, mark) for group, own in rows.items() for mark in own]
    groups, marks = zip(*sorted(marks, key=lambda _: random.random()))
    truth = draw(random, range(len(labels)), len(groups))
    guesses = [true - (mark == "-") for true, mark in zip(truth, marks)]
    return Case([labels[i] for i in truth], [labels[i] for i in guesses], list(groups))


def contest(val, test, labels=(0, 1)):
    """Each of `val` and `test` is (its size, the number of right predictions of each model)."""
    random, arguments = Random(sum(val[1]) + test[0]), []
    for size, counts in (val, test):
        truth = draw(random, range(len(labels)), size)
        turns = [sorted(range(size), key=lambda _: random.random()) for _ in counts]
        models = [np.subtract(truth, np.array(turn) >= n) for turn, n in zip(turns, counts)]
        arguments += [[labels[i] for i in truth], [[labels[i] for i in row] for row in models]]
    return Case(*arguments)


def folds_by_group(groups, folds):
    return [[fold for name, fold in zip(groups, folds) if name == group] for group in set(groups)]


def share(count, groups, folds):
    """Of all the rows, if `count` says how many are leaked in a group with these folds."""
    return sum(map(count, folds_by_group(groups, folds))) / len(groups)
