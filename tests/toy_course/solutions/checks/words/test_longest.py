from autograder.checks import Case, Exercise
from solutions.words import longest

exercise = Exercise(longest, points=1, legal=len, examples=[Case(["a", "bb"])], hints=[])


def test_with_a_plain_assertion(answer):
    assert answer(["one", "three", "seven"]) == "three"
    assert answer(["four", "six"]) == "four"
