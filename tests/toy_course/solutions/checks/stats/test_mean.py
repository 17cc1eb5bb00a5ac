from autograder.checks import Case, Exercise, Text, edge, idea, mistake
from solutions.stats import mean

exercise = Exercise(
    mean,
    points=2,
    legal=lambda values: len(values) > 0,
    examples=[Case([2, 4]), Case([7])],
    hints=[Text(en="Add them up.", he="חברו אותם."), Text(en="Then divide.", he="ואז חלקו.")],
)


@idea(en="The sum over the count", he="הסכום חלקי הכמות")
def test_ordinary(answer):
    answer.agrees_on(
        [Case([1, 2]), Case([9, 1, 3]), Case([5, 1, 1, 8]), Case([3, 1, 9, 9, 2, 8, 2])]
    )


@edge(en="Negative values", he="ערכים שליליים")
def test_negative(answer):
    answer.agrees_on([Case([*range(1, 200), -31337])])


@mistake(en="That is the middle of the range.", he="זה אמצע הטווח.")
def midrange(values):
    return (min(values) + max(values)) / 2
