"""What an author of hidden checks imports. docs/authoring.md is the guide."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

import pytest

from autograder.kit.calls import Function
from autograder.kit.cases import Case
from autograder.kit.drawing import AXES
from autograder.kit.text import Text

__all__ = ["AXES", "Case", "Exercise", "Text", "edge", "idea", "mistake"]

Kind = Literal["edge", "rule", "convention", "formula"]  # how grave a fault is, the mildest first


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
    kind: Kind | None = None  # by default it follows from the tests that the mistake fails
    sign: Function | None = None  # (result, *arguments) -> whether the result shows the mistake


def idea(*, en: str = "", he: str = "") -> pytest.MarkDecorator:
    """Marks a test of the main idea, on ordinary input."""
    return pytest.mark.aspect(Aspect(Text(en, he), is_idea=True))


def edge(*, en: str = "", he: str = "") -> pytest.MarkDecorator:
    """Marks a test of one awkward kind of input. It counts only once an idea test passes."""
    return pytest.mark.aspect(Aspect(Text(en, he), is_idea=False))


def mistake(
    *,
    en: str = "",
    he: str = "",
    see: str = "",
    kind: Kind | None = None,
    sign: Function | None = None,
) -> Callable[[Function], Mistake]:
    """Catalogues a wrong implementation. Its name, with hyphens, is the mistake's id."""
    if kind and kind not in get_args(Kind):
        raise ValueError(f"a mistake's kind is one of {', '.join(get_args(Kind))}, not {kind!r}")

    def catalogue(function: Function) -> Mistake:
        return Mistake(function.__name__.replace("_", "-"), Text(en, he), see, function, kind, sign)

    return catalogue
