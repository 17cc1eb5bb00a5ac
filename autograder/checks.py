"""What an author of hidden checks imports. docs/authoring.md is the guide."""

from autograder.judge.exercise import Exercise, edge, idea, mistake
from autograder.kit.cases import Case
from autograder.kit.drawing import AXES
from autograder.kit.text import Text

__all__ = ["AXES", "Case", "Exercise", "Text", "edge", "idea", "mistake"]
