"""What the lessons' question families share: samples from counts, and a matrix's table."""

from collections.abc import Iterable, Sequence

from autograder.checks import Text

Matrix = Sequence[Sequence[int]]

CLASS = Text("Class", "מחלקה")
SAMPLES = Text("Samples", "מספר הדוגמאות")
LABEL = Text("Label", "תווית")
SCORE = Text("Score", "score")
REALLY = Text("Really {name}", "תווית {name}")
PREDICTED = Text("Predicted {name}", "חיזוי {name}")
FALSE_ALARMS = Text("False alarms", "אזעקות שווא")
MISSES = Text("Misses", "החמצות")


def samples(matrix: Matrix) -> tuple[list[int], list[int]]:
    """(y_true, y_pred) that have this confusion matrix."""
    pairs = [(i, j) for i, row in enumerate(matrix) for j, n in enumerate(row) for _ in range(n)]
    return [true for true, _ in pairs], [predicted for _, predicted in pairs]


def matrix_table(matrix: Matrix) -> list[list[object]]:
    """With the truth in rows. Two classes are negative and positive; more are A, B, C."""
    if len(matrix) == 2:
        truths = [Text("negative", "שלילית"), Text("positive", "חיובית")]
        guesses = [Text("negative", "שלילי"), Text("positive", "חיובי")]
    else:
        truths = guesses = [Text(name, name) for name in "ABCDEF"[: len(matrix)]]
    top: list[object] = ["", *(PREDICTED.format(name=name) for name in guesses)]
    return [top, *([REALLY.format(name=name), *row] for name, row in zip(truths, matrix))]


def joined(items: Iterable[object], between: str = " + ") -> str:
    return between.join(f"{item:g}" if isinstance(item, float) else str(item) for item in items)
