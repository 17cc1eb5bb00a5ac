"""An error whose own message does not say what to do gets a sentence that does."""

SLIPS = {
    "tabs": ("total = sum(values)\n\treturn total", "mixes tabs and spaces"),
    "quotes": ("return np.mean(values, dtype=“float”)", "only looks like"),
    "minus": ("return sum(values) / len(values) − 0", "only looks like"),
    "nan": ("return nan", "np.nan"),
    "input": ("return float(input())", "in its parameters"),
}


def test_the_feedback_says_what_to_do(toy):
    answers = {name: f"def mean(values):\n    {body}" for name, (body, _) in SLIPS.items()}
    toy.grade({name: toy.solved(mean=code) for name, code in answers.items()})
    assert [name for name, (_, words) in SLIPS.items() if words not in toy.feedback(name)] == []
