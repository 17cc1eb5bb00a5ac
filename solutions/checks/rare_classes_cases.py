"""What lesson 05's checks share: rankings for the curve, labellings for the averages."""

from math import isfinite, nan
from random import Random

from autograder.checks import Case, edge
from solutions.cases import all_lists, all_pairs, random_pairs, same_length


def ratio(part, whole):
    return part / whole if whole else nan


def is_ranking(y_true, scores):
    binary = set(y_true) <= {0, 1} and 1 in y_true
    return same_length(y_true, scores) and binary and all(map(isfinite, scores))


def ranked(*rankings):
    """Each string gives the labels from the highest score down; the samples arrive shuffled."""
    random = Random(0)
    cases = []
    for ranking in rankings:
        samples = [(int(label), (93 - 8 * place) / 100) for place, label in enumerate(ranking)]
        samples.sort(key=lambda _: random.random())
        cases.append(Case(*map(list, zip(*samples))))
    return cases


def _long_ranking():
    random = Random(1)
    scores = [random.random() for _ in range(300)]
    return Case([int(random.random() < 0.3 * score**2) for score in scores], scores)


# Up to two samples in every order, and three that fall or tie at the top.
TINY_RANKINGS = [
    Case(y_true, scores)
    for scores in ([0.7], [0.7, 0.2], [0.2, 0.7], [0.7, 0.7], [0.7, 0.4, 0.2], [0.2, 0.7, 0.7])
    for y_true in all_lists([0, 1], len(scores))
    if is_ranking(y_true, scores)
]
TIED_SCORES = [
    Case([1, 0, 0], [0.4, 0.4, 0.4]),
    Case([0, 1, 1, 0], [0.8, 0.3, 0.8, 0.1]),
    Case([1, 1, 0, 0], [0.8, 0.3, 0.3, 0.1]),
    Case([1, 1, 0, 1, 0], [0.9, 0.9, 0.6, 0.4, 0.2]),
    Case([0, 1, 0, 1], [0.6, 0.9, 0.6, 0.3]),
    Case([1, 0, 1, 1, 0, 1, 0], [0.3, 0.7, 0.7, 0.9, 0.3, 0.3, 0.1]),
    Case([1, 0, 0, 0, 1, 1], [0.2, 0.2, 0.5, 0.9, 0.5, 0.5]),
]
CLOSE_SCORES = [
    Case([1, 0, 0], [0.500000000001, 0.5, 0.1]),
    Case([0, 1, 0, 1], [0.3, 0.300000000001, 0.299999999999, 0.8]),
    Case([0, 1, 1, 0], [1e-20, 4e-20, 2e-20, 3e-20]),
    Case([1, 0, 1, 0], [1 - 1e-12, 1 - 2e-12, 1 - 3e-12, 0.4]),
]
ANY_SCORES = [
    Case([1, 0, 1], [1.0, 0.5, 0.0]),
    # A sweep that starts its "previous score" at 0 or -1 takes these top scores for repeats.
    Case([1, 0], [0.0, -0.5]),
    Case([1, 0], [-1.0, -2.5]),
    Case([0, 1, 1, 0], [-0.5, -0.2, -3.0, -1.5]),
    Case([1, 0, 1, 0, 1], [2.5, 0.0, -1.2, -4.0, 0.7]),
    Case([0, 1, 0, 1], [7, 12, -2, 3]),
    Case([1, 0, 1, 1], [3e18, 2e18, -5e18, 40.0]),
]
LONG_RANKINGS = [
    _long_ranking(),
    Case([0] * 299 + [1], [step / 300 for step in range(299)] + [0.995]),
]


def is_labelling(y_true, y_pred, classes):
    one_type = len({type(label) for label in [*y_true, *y_pred, *classes]}) == 1
    return same_length(y_true, y_pred) and one_type and 0 < len(classes) == len(set(classes))


def counts(y_true, y_pred, label):
    """(TP, FP, FN) of one class against the rest."""
    tp = sum(true == predicted == label for true, predicted in zip(y_true, y_pred))
    return tp, list(y_pred).count(label) - tp, list(y_true).count(label) - tp


def f1(tp, fp, fn):
    return ratio(2 * tp, 2 * tp + fp + fn)


def class_f1s(y_true, y_pred, classes):
    return [f1(*counts(y_true, y_pred, label)) for label in classes]


def only_rows(y_true, y_pred, keep):
    rows = [row for row in zip(y_true, y_pred) if keep(*row)]
    return [true for true, _ in rows], [predicted for _, predicted in rows]


def weighted_f1(y_true, y_pred, classes):
    sizes = [list(y_true).count(label) for label in classes]
    scores = class_f1s(y_true, y_pred, classes)
    return ratio(sum(size * score for size, score in zip(sizes, scores) if size), sum(sizes))


def labelled(*rows):
    """Each row is "y_true y_pred classes", a digit a label."""
    return [Case(*([int(digit) for digit in word] for word in row.split())) for row in rows]


# In these three, every chosen class has a hit, so its precision and recall are defined too.
EVERY_CLASS = labelled(
    "001 011 01",
    "00001 00111 01",
    "0000011 0000110 01",
    "101111 100001 01",
    "00000112 00012122 012",
    "011222220 012222011 012",
    "00001112233 00121132333 0123",
)
ONE_CLASS = labelled(
    "01 11 1",
    "11 01 1",
    "000111 011110 1",
    "0000011 0000110 0",
    "0012222 0212001 2",
    "01111220 01111121 1",
)
SOME_CLASSES = labelled(
    "000001122 000121222 12",
    "0000111122 0001112020 12",
    "00112222 01122002 01",
    "00001112233 01231102330 123",
    "0011122233 0211022333 02",
)
TINY_LABELLINGS = [Case(*pair, [0, 1]) for pair in all_pairs([0, 1], 2)]
NO_HITS = labelled(
    "0001 0000 01",
    "0000 0001 01",
    "00112 00221 012",
    "001122 001100 12",
    "00011 00212 12",
    "0012 1200 12",
    "001 000 1",
    "000 010 1",
)
ABSENT_CLASSES = labelled(
    "00111 01111 012",
    "00122 02122 312",
    "0011 0001 0213",
    "0001 0011 2",
    "00 00 12",
)
ANY_LABELS = [
    Case(["ok", "ok", "leak", "leaky"], ["ok", "leak", "leak", "leaky"], ["leaky", "ok", "leak"]),
    Case(["a", "a", "b", "b", "abc"], ["a", "b", "b", "b", "a"], ["b", "a"]),
    Case(["1", "10", "10", "2", "1"], ["1", "1", "10", "10", "1"], ["10"]),
    Case([-1, -1, -1, 1, 1, 0], [-1, -1, 1, 1, 0, 0], [1, -1]),
    Case([1000, 7, 7, 30, 30, 30], [1000, 7, 1000, 30, 30, 7], [30, 1000, 7]),
    Case([2, 1, 1, 3, 3, 3], [2, 1, 3, 3, 3, 2], [3, 1]),
]
LONG_LABELLINGS = [
    *(Case(*pair, [0, 1, 2]) for pair in random_pairs([0] * 18 + [1, 2], [300])),
    *(Case(*pair, list(range(1, 12))) for pair in random_pairs(range(12), [120])),
]


# Edge tests of both averages. A check file takes one by assigning it a name.
@edge(en="One or two samples", he="דוגמה אחת או שתיים")
def test_tiny(answer):
    answer.agrees_on(TINY_LABELLINGS)


@edge(en="A class with no hits", he="מחלקה בלי אף חיזוי נכון")
def test_no_hits(answer):
    answer.agrees_on(NO_HITS)


@edge(en="A chosen class that never occurs", he="מחלקה שנבחרה ואינה מופיעה כלל")
def test_absent(answer):
    answer.agrees_on(ABSENT_CLASSES)


@edge(
    en="String, negative and unsorted labels",
    he="תוויות לא ממוינות, ותוויות שהן מחרוזות או מספרים שליליים",
)
def test_any_labels(answer):
    answer.agrees_on(ANY_LABELS)


@edge(en="Many samples, or many classes", he="הרבה דוגמאות, או הרבה מחלקות")
def test_long(answer):
    answer.agrees_on(LONG_LABELLINGS)
