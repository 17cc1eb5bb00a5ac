"""Odd but legal: renamed parameters, prints, warnings, quadratic time and other return types."""

import warnings
from collections import OrderedDict
from decimal import Decimal

import numpy as np


def accuracy(answers, guesses, verbose=True):
    wrong = [place for place, guess in enumerate(guesses) if guess != answers[place]]
    if verbose:
        print("wrong at", wrong)
    return 1 - Decimal(len(wrong)) / len(answers)


def majority_baseline(answers):
    warnings.warn("this takes quadratic time", stacklevel=1)
    twins = sorted(list(answers).count(answer) for answer in answers)
    return np.array(twins[-1] / len(twins))


def class_weights(answers):
    labels = np.array(answers).tolist()
    return OrderedDict(
        (label, np.float64(len(labels)) / labels.count(label))
        for label in sorted(labels, reverse=True)
    )


def weighted_accuracy(answers, guesses, prices):
    lost = at_stake = 0.0
    for label, price in prices.items():
        theirs = [guess for answer, guess in zip(answers, guesses) if answer == label]
        print(label, theirs)
        at_stake += price * len(theirs)
        lost += price * (len(theirs) - theirs.count(label))
    return 1 - lost / at_stake
