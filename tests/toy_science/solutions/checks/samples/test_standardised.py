import numpy as np

from autograder.checks import Case, Exercise, Text, edge, idea, mistake
from solutions.samples import standardised

exercise = Exercise(
    standardised,
    points=2,
    legal=lambda values: len(set(values)) > 1,
    examples=[Case([2, 4, 6])],
    hints=[Text(en="Two numbers matter.")],
)


@idea(en="The distance from the mean, over the spread")
def test_ordinary(answer):
    answer.agrees_on([Case([1, 2, 9]), Case([9, 1, 3, 4]), Case([5, 1, 1, 8, 2])])


@edge(en="Two values")
def test_two(answer):
    answer.agrees_on([Case([1, 4])])


@mistake(en="That divides by n; a sample's variance divides by n - 1.")
def population_spread(values):
    return (np.array(values) - np.mean(values)) / np.std(values)
