"""Cases and tests shared by lesson 1's two exercises that take only the true labels."""

from random import Random

from autograder.checks import Case, edge
from solutions.cases import all_lists, draw

# Labels 0 and 1, with classes of different sizes.
MOSTLY_ZEROS = [
    Case([0, 1, 0]),
    Case([1, 0, 0, 0]),
    Case([0, 1, 0, 1, 0]),
    Case([1, 0, 0, 1, 0, 0, 0]),
    Case([0, 0, 1, 0, 0, 0, 1, 0, 0]),
]
MOSTLY_ONES = [
    Case([1, 0, 1]),
    Case([1, 1, 0, 1, 1]),
    Case([0, 1, 1, 1, 1, 1]),
    Case([1, 0, 1, 0, 1, 1, 0]),
    Case([0, 1, 1, 0, 1, 1, 0, 1]),
]

TINY = [Case(y_true) for y_true in all_lists([0, 1], 3)]
ONE_CLASS = [Case([0] * 4), Case([1] * 5), Case([4]), Case([2, 2, 2])]
TIES = [
    Case([1, 0, 0, 1]),
    Case([0, 1, 2]),
    Case([2, 0, 1, 2, 1]),
    Case([0, 1, 0, 2, 0]),
    Case([3, 1, 0, 2, 1, 3, 0, 2]),
]
MANY_CLASSES = [
    Case([1, 0, 2, 0, 3]),
    Case([0, 2, 1, 2, 1, 2]),
    Case([1, 0, 1, 2, 3, 1, 0]),
    Case([2, 2, 0, 1, 0, 1, 0, 1, 0]),
    Case([5, 0, 3, 1, 3, 4, 2, 3]),
    Case([*range(12), 10]),
]
ANY_INTEGERS = [
    Case([2, 1, 2]),
    Case([-1, 1, -1]),
    Case([5, 0, 5, 5]),
    Case([-1, -2, -2, -7, -2]),
    Case([40, -3, 7, 7, 0, 7, -3]),
    Case([1256, 1000, 1001, 1000, 1000]),
]
STRINGS = [
    Case(["no"]),
    Case(["yes", "no", "yes"]),
    Case(["cat", "cats", "cat", "cats", "cats"]),
    Case(["soil", "red soil", "red", "red soil"]),
    Case(["a", "A", "b", "A"]),
    Case(["1", "01", "10", "2", "1"]),
]
LONG = [Case([*draw(Random(0), [0] * 19 + [1], 310), 2])]


# Edge tests of both exercises. A check file takes one by assigning it a name.
@edge(en="Up to three samples", he="עד שלוש דוגמאות")
def test_tiny(answer):
    answer.agrees_on(TINY)


@edge(en="Only one class", he="מחלקה אחת בלבד")
def test_one_class(answer):
    answer.agrees_on(ONE_CLASS)


@edge(en="Classes of the same size", he="מחלקות שוות בגודלן")
def test_ties(answer):
    answer.agrees_on(TIES)


@edge(en="Negative, large or scattered labels", he="תוויות שליליות, גדולות או לא רצופות")
def test_any_integers(answer):
    answer.agrees_on(ANY_INTEGERS)


@edge(en="Labels that are strings", he="תוויות שהן מחרוזות")
def test_strings(answer):
    answer.agrees_on(STRINGS)
