from itertools import product

from autograder.checks import Case, Exercise, edge, idea
from solutions.stats import hit_rate

exercise = Exercise(
    hit_rate,
    points=5,
    legal=lambda wanted, found: len(wanted) == len(found) > 0,
    examples=[Case([1, 1], [1, 0]), Case([0], [1])],
    hints=[],
    label_arguments=2,
)


@idea(en="Hits over wanted", he="פגיעות חלקי מבוקשים")
def test_ordinary(answer):
    wanted = [[1, 1, 1, 0], [0, 1, 0, 1]]
    answer.agrees_on(Case(a, list(b)) for a in wanted for b in product([0, 1], repeat=4))


@edge(en="Nothing is wanted", he="אין מבוקשים")
def test_undefined(answer):
    answer.agrees_on([Case([0, 0], [1, 0]), Case([0, 0, 0], [0, 0, 0])])


@edge(en="Other labels", he="תוויות אחרות")
def test_other_labels(answer):
    answer.agrees_on([Case([1, 2, 1], [2, 1, 1]), Case([-1, 1], [1, -1])])
