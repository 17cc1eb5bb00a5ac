"""Each family solved again, from what a student sees and with none of the course's code.

A solver gets the English text, the numbers in it, and the table less its first column.
"""

import re
from fractions import Fraction


def table_of(variant):
    def read(cell):
        return Fraction(cell) if re.fullmatch(r"-?[\d.]+", cell) else cell

    return [[read(getattr(cell, "en", cell)) for cell in row[1:]] for row in variant.rows]


def solved(name, variant):
    """A number, or words that only the right option holds."""
    text = variant.text.en + (variant.figure.description.en if variant.figure else "")
    numbers = [Fraction(n) for n in re.findall(r"(?<!\w)\d+(?:\.\d+)?", text)]
    return globals()[name.replace("-", "_")](text, numbers, table_of(variant))


def classes(text):
    return ["ABC".index(name) for name in re.findall(r"(?<=[a-z,] )[ABC]\b", text)]


def by_label(table):
    return ([score for y, score in zip(*table) if y == label] for label in (1, 0))


def baseline(text, numbers, table):
    return max(table[1]) / sum(table[1])


def weighted(text, numbers, table):
    columns = list(zip(*table[1:]))
    return sum(hits * w for _, hits, w in columns) / sum(size * w for size, _, w in columns)


def balanced(text, numbers, table):
    return sum(hits / size for size, hits in zip(*table[1:])) / 3


def share_of_a_class(text, numbers, table):
    i, j = classes(text)
    return table[1 + i][j] / sum(table[1 + i])


def true_negatives(text, numbers, table):
    [i] = classes(text)
    return sum(table[1 + r][c] for r in range(3) for c in range(3) if i not in (r, c))


def turned_matrix(text, numbers, table):
    assert table[0] == ["Really A", "Really B", "Really C"]
    [i] = classes(text)
    line = [row[i] for row in table[1:]] if "misses" in text else table[1 + i]
    return sum(line) - line[i]


def metric_from_matrix(text, numbers, table):
    _, (tn, fp), (fn, tp) = table
    rates = {"Precision?": tp / (tp + fp), "Recall?": tp / (tp + fn)}
    return rates.get(text.split()[-1], tn / (tn + fp))


def f1(text, numbers, table):
    _, positives, alarms, right = numbers
    return 2 / (positives / right + alarms / right)


def false_positive_rate(text, numbers, table):
    _, negatives = by_label(table)
    return Fraction(sum(score > numbers[-1] for score in negatives), len(negatives))


def auc_with_ties(text, numbers, table):
    positives, negatives = by_label(table)
    halves = [(p > n) + (p >= n) for p in positives for n in negatives]
    return Fraction(sum(halves), 2 * len(halves))


def matrix_from_curve(text, numbers, table):
    (p, n, *cuts, cut), dots = numbers[:7], numbers[7:]
    fpr, tpr = sorted(zip(dots[::2], dots[1::2]))[sum(other > cut for other in cuts)]
    return f"TP={tpr * p}, FN={p - tpr * p}, FP={fpr * n}, TN={n - fpr * n}`"


def ranking(text, numbers, table):
    labels = [y for _, y in sorted(zip(table[1], table[0]), reverse=True)]
    return sum(y * sum(labels[:k]) / k for k, y in enumerate(labels, 1)) / sum(labels)


def prevalence(text, numbers, table):
    tpr, fpr, share = numbers
    return tpr * share / (tpr * share + fpr * (100 - share))


def another_mix(text, numbers, table):
    p, n, tp, fp, ratio = numbers
    precision = tp / (tp + fp / n * p * ratio)
    return f"FPR={float(fp / n):.3f}, Precision={float(precision):.3f}"


def cost(text, numbers, table):
    _, (tn, fp), (fn, tp) = table
    return (fp * numbers[0] + fn * numbers[1]) / (tn + fp + fn + tp)


def choose_then_report(text, numbers, table):
    alarm, miss, size = numbers
    costs = [(a * alarm + b * miss, c * alarm + d * miss) for a, b, c, d in zip(*table[1:])]
    return min(costs)[1] / size


def paired_interval(text, numbers, table):
    ends = [[float(end) for end in row[1].strip("[]").split(",")] for row in table[4:]]
    [(name, low)] = [(name, low) for name, (low, high) in zip("BC", ends) if low * high > 0]
    return f"Only {name}, which is {'costlier' if low > 0 else 'cheaper'}"


def brier(text, numbers, table):
    return sum((y - p) ** 2 for y, p in zip(*table)) / len(table[0])


def one_bin(text, numbers, table):
    labels = [y for y, p in zip(*table) if numbers[0] < p <= numbers[1]]
    return sum(labels) / len(labels)


def threshold_from_prices(text, numbers, table):
    return numbers[0] / sum(numbers)


def leaked_rows(text, numbers, table):
    rows = list(zip(*table))
    leaks = [any(who == other and fold != its for other, its in rows) for who, fold in rows]
    return Fraction(sum(leaks), len(rows))


def best_of_four(text, numbers, table):
    return max(zip(*table[1:]))[1] / numbers[1]
