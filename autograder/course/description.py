"""What the secret side knows of a lesson, as plain data for the build and for simulated classes."""

from typing import TYPE_CHECKING, Any, NamedTuple

from autograder.kit.text import Text

if TYPE_CHECKING:
    from autograder.kit.cases import Case


class WrongAnswer(NamedTuple):
    id: str
    see: str
    source: str  # self-contained, under the exercise's name


class ExerciseDescription(NamedTuple):
    points: float
    stub: str  # the signature and the docstring
    reference: str  # self-contained
    calls: set[str]  # the author's other functions that the reference uses
    examples: list[tuple["Case", Any]]
    hints: list[Text]
    view: str  # self-contained, named `view`; empty if there is none
    draws: bool
    mistakes: list[WrongAnswer]
    secrets: dict[str, list[str]]  # the statements of the reference and of each test, by name


class Description(NamedTuple):
    exercises: dict[str, ExerciseDescription]
    facts: dict[str, Any]
