"""Whole-array numpy."""

import numpy as np


def average_cost(y_true, scores, threshold, false_alarm_cost, miss_cost):
    prices = np.array([[0, false_alarm_cost], [miss_cost, 0]])
    return prices[np.array(y_true), np.greater(scores, threshold).astype(int)].mean()


def tune_and_test(y_val, scores_val, y_test, scores_test, false_alarm_cost, miss_cost):
    thresholds = np.append(np.sort(scores_val)[::-1], -np.inf)
    wrong_way = np.array(y_val) - (np.array(scores_val) > thresholds[:, None])
    costs = false_alarm_cost * (wrong_way < 0).mean(1) + miss_cost * (wrong_way > 0).mean(1)
    best = thresholds[costs.argmin()]
    return best, average_cost(y_test, scores_test, best, false_alarm_cost, miss_cost)


def bootstrap_interval(values, resamples, confidence):
    means = np.take(values, resamples).mean(-1)
    return np.percentile(means, [50 - 50 * confidence, 50 + 50 * confidence])


def paired_bootstrap(values_a, values_b, resamples, confidence):
    gaps = np.take(values_a, resamples).mean(-1) - np.take(values_b, resamples).mean(-1)
    low, high = np.percentile(gaps, [50 - 50 * confidence, 50 + 50 * confidence])
    return low, high, np.sign(low) * np.sign(high) > 0


def word_error_rate(said, heard):
    words = np.array(heard.split(), dtype=str)
    row = steps = np.arange(len(words) + 1)
    for word in said.split():
        row = np.append(row[0] + 1, np.minimum(row[1:] + 1, row[:-1] + (words != word)))
        row = np.minimum.accumulate(row - steps) + steps
    return row[-1] / row[0] if row[0] else np.nan
