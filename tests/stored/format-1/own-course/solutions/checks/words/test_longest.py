import pytest

from autograder.checks import Case, Exercise, edge, idea
from solutions.words import longest

exercise = Exercise(longest, points=4, legal=len, examples=[Case(["a", "bb"])], hints=[])


@pytest.fixture
def tie():
    return ["one", "two"]


@idea(en="The longest word", he="המילה הארוכה ביותר")
@pytest.mark.parametrize("words", [["one", "three", "six"], ["four", "ab"]])
def test_ordinary(answer, words):
    answer.agrees_on([Case(words)])


@edge(en="A tie", he="תיקו")
def test_tie(answer, tie):
    assert answer(tie) == "one"
