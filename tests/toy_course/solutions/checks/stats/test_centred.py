from autograder.checks import Case, Exercise, idea
from solutions.stats import centred

exercise = Exercise(
    centred, points=3, legal=lambda values: len(values) > 0, examples=[Case([2, 4])], hints=[]
)


@idea(en="Distances above the mean", he="מרחקים מעל הממוצע")
def test_ordinary(answer):
    answer.agrees_on([Case([1.0, 2.0]), Case([9.0, 1.0, 3.0]), Case([5.0, 1.0, 1.0, 8.0])])
