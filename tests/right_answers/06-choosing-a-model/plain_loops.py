"""Loops and lists, with no import."""


def average_cost(y_true, scores, threshold, false_alarm_cost, miss_cost):
    total = 0
    for i in range(len(y_true)):
        if scores[i] > threshold:
            if y_true[i] == 0:
                total += false_alarm_cost
        elif y_true[i] == 1:
            total += miss_cost
    return total / len(y_true)


def tune_and_test(y_val, scores_val, y_test, scores_test, false_alarm_cost, miss_cost):
    best = float("-inf")
    lowest = average_cost(y_val, scores_val, best, false_alarm_cost, miss_cost)
    for threshold in sorted(scores_val):
        cost = average_cost(y_val, scores_val, threshold, false_alarm_cost, miss_cost)
        if cost <= lowest:
            best, lowest = threshold, cost
    return best, average_cost(y_test, scores_test, best, false_alarm_cost, miss_cost)


def quantile(ordered, q):
    position = q * (len(ordered) - 1)
    k = int(position)
    if k == len(ordered) - 1:
        return ordered[k]
    return ordered[k] + (position - k) * (ordered[k + 1] - ordered[k])


def bootstrap_interval(values, resamples, confidence):
    means = []
    for row in resamples:
        total = 0
        for index in row:
            total += values[index]
        means.append(total / len(row))
    means.sort()
    return quantile(means, (1 - confidence) / 2), quantile(means, (1 + confidence) / 2)


def paired_bootstrap(values_a, values_b, resamples, confidence):
    differences = [a - b for a, b in zip(values_a, values_b)]
    low, high = bootstrap_interval(differences, resamples, confidence)
    return low, high, low > 0 or high < 0


def word_error_rate(said, heard):
    a, b = said.split(), heard.split()
    if len(a) == 0:
        return float("nan")
    table = [[i + j for j in range(len(b) + 1)] for i in range(len(a) + 1)]
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            if a[i - 1] == b[j - 1]:
                table[i][j] = table[i - 1][j - 1]
            else:
                table[i][j] = 1 + min(table[i - 1][j], table[i][j - 1], table[i - 1][j - 1])
    return table[-1][-1] / len(a)
