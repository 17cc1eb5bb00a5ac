from autograder.checks import Case, Exercise, idea
from solutions.samples import totals

exercise = Exercise(
    totals,
    points=2,
    legal=lambda shops, days, amounts: len(shops) == len(days) == len(amounts) > 0,
    examples=[Case(["a", "a"], [1, 1], [2, 3])],
    hints=[],
)


@idea(en="A sum for each shop and day")
def test_ordinary(answer):
    answer.agrees_on(
        [Case(["a", "b", "a"], [1, 1, 2], [200, 300, 400]), Case(["b", "b"], [3, 3], [500, 700])]
    )
