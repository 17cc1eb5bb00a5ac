from autograder.checks import Case, Exercise, idea
from solutions.samples import tail

exercise = Exercise(tail, points=1, legal=lambda z: True, examples=[Case(0)], hints=[])


@idea(en="The area above z")
def test_ordinary(answer):
    answer.agrees_on([Case(1), Case(-0.5), Case(1.96)])
