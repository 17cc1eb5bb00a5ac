"""What an author of hidden checks imports. docs/authoring.md is the guide."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import pytest

from autograder.kit.calls import Function
from autograder.kit.cases import Case
from autograder.kit.drawing import AXES
from autograder.kit.text import Text

__all__ = ["AXES", "Case", "Exercise", "Text", "edge", "idea", "mistake"]


@dataclass(frozen=True, eq=False)
class Exercise:
    reference: Function
    points: float
    examples: list[Case]  # shown to students
    hints: list[Text]
    legal: Callable[..., object]  # whether the exercise's rules allow these arguments
    label_arguments: int = 0  # how many leading arguments hold labels
    view: Function | None = None  # (result, *arguments) -> what is judged

    @property
    def name(self) -> str:
        return self.reference.__name__


class Aspect(NamedTuple):
    title: Text
    is_idea: bool


class Mistake(NamedTuple):
    id: str
    explanation: Text
    see: str  # a section of the lesson; empty for the exercise's own
    function: Function


def idea(*, en: str = "", he: str = "") -> pytest.MarkDecorator:
    """Marks a test of the main idea, on ordinary input."""
    return pytest.mark.aspect(Aspect(Text(en, he), is_idea=True))


def edge(*, en: str = "", he: str = "") -> pytest.MarkDecorator:
    """Marks a test of one awkward kind of input. It counts only once an idea test passes."""
    return pytest.mark.aspect(Aspect(Text(en, he), is_idea=False))


def mistake(*, en: str = "", he: str = "", see: str = "") -> Callable[[Function], Mistake]:
    """Catalogues a wrong implementation. Its name, with hyphens, is the mistake's id."""

    def catalogue(function: Function) -> Mistake:
        return Mistake(function.__name__.replace("_", "-"), Text(en, he), see, function)

    return catalogue
