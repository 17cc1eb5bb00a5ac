"""What lesson 07's checks share: forecasts, and the edges of bins.

A probability is either an edge itself or far from every edge, so
that rounding in floating point cannot set two right methods apart.
"""

from itertools import pairwise
from random import Random

from autograder.checks import Case, as_if, edge, idea
from solutions.cases import draw, same_length

HALVES = [0, 0.5, 1]
QUARTERS = [0, 0.25, 0.5, 0.75, 1]
FIFTHS = [0, 0.2, 0.4, 0.6, 0.8, 1]
UNEVEN = [0, 0.1, 0.7, 1]
INSIDE = [n / 100 for n in range(1, 100) if n % 5]  # on none of those edges
# Seeds with which 19 forecasts leave no bin empty.
FULL_BINS = [(1, FIFTHS), (2, QUARTERS), (3, FIFTHS), (1, QUARTERS)]


def are_probabilities(values):
    return len(values) > 0 and all(0 <= value <= 1 for value in values)


def legal(y_true, probabilities):
    is_binary = set(y_true) <= {0, 1}
    return same_length(y_true, probabilities) and is_binary and are_probabilities(probabilities)


def legal_edges(edges):
    rises = all(low < high for low, high in pairwise(edges))
    return len(edges) > 1 and edges[0] == 0 and edges[-1] == 1 and rises


def forecasts(length, seed, values=INSIDE):
    """(y_true, probabilities), from a forecaster that is better than chance."""
    random = Random(seed)
    probabilities = draw(random, values, length)
    return [int(random.random() < 0.2 + 0.5 * p) for p in probabilities], probabilities


def nudged(probabilities, edges):
    """Moves what lies on an inner edge into the bin above, and too little to change a mean."""
    return [p + 1e-13 if p in edges[1:-1] else p for p in probabilities]


def only(is_kept, y_true, probabilities):
    """The samples for which `is_kept(label, probability)` holds."""
    kept = [(y, p) for y, p in zip(y_true, probabilities) if is_kept(y, p)]
    return [y for y, _ in kept], [p for _, p in kept]


FOUR_PATCHES = Case([1, 0, 0, 1], [0.9, 0.2, 0.6, 0.5])
MOSTLY_RIGHT = [
    Case([1, 0, 0], [0.73, 0.12, 0.34]),
    Case([0, 1, 1, 0, 1], [0.27, 0.81, 0.66, 0.08, 0.43]),
    Case([0, 0, 1, 0, 0, 0, 1], [0.11, 0.02, 0.58, 0.37, 0.64, 0.19, 0.93]),
    Case([1, 1, 0, 1], [0.97, 0.62, 0.41, 0.78]),
]
OFTEN_WRONG = [
    Case([0, 1, 0], [0.87, 0.21, 0.44]),
    Case([1, 0, 0, 0, 1], [0.06, 0.93, 0.71, 0.16, 0.52]),
    *(Case(*forecasts(length, seed=length)) for length in (6, 9, 13)),
]
ONE_CLASS = [
    Case([1], [0.7]),
    Case([0], [0.35]),
    Case([0, 0, 0], [0.1, 0.45, 0.8]),
    Case([1, 1], [0.15, 0.6]),
]
CERTAIN_AND_RIGHT = [
    Case([1], [1.0]),
    Case([0], [0.0]),
    Case([0, 1, 1], [0, 1, 1]),
    Case([1, 0, 1], [1.0, 0.3, 0.6]),
    Case([0, 1, 0, 0], [0.0, 0.8, 0.4, 0.0]),
]
CERTAIN_AND_WRONG = [
    Case([1], [0.0]),
    Case([0], [1.0]),
    Case([1, 0, 0], [0.0, 0.2, 0.4]),
    Case([1, 0, 1, 0], [0.8, 1.0, 0.6, 0.1]),
    Case([1, 0, 1], [0, 1, 0]),
    *(Case([y, other], [1.0 - y, p]) for y in (0, 1) for other in (0, 1) for p in (0.25, 0.7)),
]

test_mostly_right = idea(en="Good forecasts", he="תחזיות טובות", cases=MOSTLY_RIGHT)
test_often_wrong = idea(en="Poor forecasts", he="תחזיות גרועות", cases=OFTEN_WRONG)
test_one_class = edge(en="One class alone", he="מחלקה אחת בלבד", cases=ONE_CLASS)

mistake_of_opposite_class = as_if(
    en="each probability were that of the label 0. It is the probability of 1, so a high one is "
    "good for a positive sample and bad for a negative one.",
    he="כל הסתברות מתייחסת לתווית 0. ההסתברויות הן של התווית 1, ולכן ערך גבוה הוא תחזית טובה "
    "לדוגמה חיובית, ותחזית גרועה לדוגמה שלילית.",
    kind="convention",
)
mistake_of_sum = as_if(
    en="it returns the sum of the penalties. Divide it by the number of samples.",
    he="היא מחזירה את סכום הקנסות. חלקו אותו במספר הדוגמאות.",
    kind="convention",
)
mistake_of_upper_bin = as_if(
    en="a probability that lies exactly on an edge belonged to the bin above it. It belongs to "
    "the bin below: `low < p <= high`. `np.histogram`, and `np.digitize` by default, do the "
    "opposite.",
    he="הסתברות שנופלת בדיוק על גבול שייכת לטווח שמעליו. היא שייכת לטווח שמתחתיו: `low < p <= "
    "high`. שימו לב ש-`np.histogram` עושה את ההפך, וכך גם `np.digitize` כברירת מחדל.",
    see="table",
)
