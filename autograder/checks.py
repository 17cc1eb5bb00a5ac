"""What an author of hidden checks imports. docs/authoring.md is the guide."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, get_args

import pytest

from autograder.kit.calls import Function
from autograder.kit.cases import Case
from autograder.kit.drawing import AXES
from autograder.kit.text import Text

__all__ = ["AXES", "Case", "Exercise", "Text", "as_if", "edge", "idea", "mistake"]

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

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)


def idea(*, en: str = "", he: str = "", cases: Iterable[Case] | None = None) -> Function:
    """A test of the main idea, on ordinary input."""
    return _test(Aspect(Text(en, he), is_idea=True), cases)


def edge(*, en: str = "", he: str = "", cases: Iterable[Case] | None = None) -> Function:
    """A test of one awkward kind of input. It counts only once an idea test passes."""
    return _test(Aspect(Text(en, he), is_idea=False), cases)


def _test(aspect: Aspect, cases: Iterable[Case] | None) -> Function:
    """One that compares with the reference on `cases`; with none, a mark for the author's own."""
    mark = pytest.mark.aspect(aspect)
    if cases is None:
        return mark
    listed = list(cases)

    def test(answer: Any) -> None:
        answer.agrees_on(listed)

    return mark(test)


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


def as_if(*, en: str = "", he: str = "", **options: Any) -> Callable[[Function], Mistake]:
    """A `mistake` whose explanation goes on from "Your function behaves as if"."""
    return mistake(
        en=en and f"Your function behaves as if {en}",
        he=he and f"הפונקציה שלכם מתנהגת כאילו {he}",
        **options,
    )
