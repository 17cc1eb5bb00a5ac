"""A finished question, as plain data, and the rules that make it one."""

import math
import re
from fractions import Fraction
from itertools import combinations
from numbers import Integral
from typing import NamedTuple

from autograder.kit.text import Text
from autograder.quiz import Answer, Question, Redraw, Value

TOLERANCE = 0.005  # students are asked for three decimals, and two are enough
_LARGEST_DENOMINATOR = 1000
_MOST_DIGITS = 4  # of one number in a question, less the zeros at its ends
_NUMERAL = re.compile(r"(?<![\w.])\d+(?:[.,]\d+)*")


class Figure(NamedTuple):
    png: bytes
    description: Text


class Variant(NamedTuple):
    text: Text
    rows: list[list[Text | str]]
    key: Answer
    wrongs: list[Answer]
    options: list[Answer]  # the key and the wrong ones, as they are listed; none for a number
    figure: Figure | None = None

    @property
    def answers(self) -> list[Answer]:
        """The key first."""
        return [self.key, *self.wrongs]

    @property
    def is_count(self) -> bool:
        return isinstance(self.key.value, int)

    @property
    def written_key(self) -> Value:
        """What a student writes: the number, or the option's place."""
        return self.options.index(self.key) if self.options else self.key.value

    def wording(self, language: str) -> str:
        cells = (c.to(language) if isinstance(c, Text) else c for row in self.rows for c in row)
        return " ".join([self.text.to(language), *cells])

    @property
    def percentage(self) -> float | None:
        """A hundred times a key that is a share, unless that is a wrong answer of its own."""
        if isinstance(key := self.key.value, Text) or not 0 < key < 1:
            return None
        # Its tolerance is a hundred times theirs.
        is_free = all(are_apart(100 * key, a.value, 100 + 1) for a in self.answers)
        return round(100 * key, 4) if is_free else None


class Batch(NamedTuple):
    """A family, with its variants for one seed."""

    id: str
    title: Text
    see: str
    variants: list[Variant]


def variant_of(question: Question) -> Variant:
    """Raises Redraw. A change to these rules would change the questions that a seed gives."""
    answers = [a._replace(value=_plain(a.value)) for a in [*question.keys, *question.wrongs]]
    key = answers[0].value
    options = question.sample(answers, len(answers)) if isinstance(key, Text) else []
    variant = Variant(question.text, question.rows, answers[0], answers[1:], options)
    if not all(are_apart(a.value, b.value) for a, b in combinations(answers, 2)):
        raise Redraw(f"two answers that are the same, or within {2 * TOLERANCE}")
    if not isinstance(key, Text) and as_fraction(key) is None:
        raise Redraw(f"a key that is no fraction with a denominator up to {_LARGEST_DENOMINATOR}")
    digits = (re.sub(r"\D", "", each).strip("0") for each in numerals(variant.wording("en")))
    if any(len(each) > _MOST_DIGITS for each in digits):
        raise Redraw(f"a number of over {_MOST_DIGITS} digits")
    return variant


def are_apart(one: Value, other: Value, tolerances: int = 2) -> bool:
    if isinstance(one, Text) or isinstance(other, Text):
        return one != other
    return round(abs(one - other), 6) > tolerances * TOLERANCE


def as_fraction(number: float) -> Fraction | None:
    near = Fraction(number).limit_denominator(_LARGEST_DENOMINATOR)
    return near if abs(near - number) < 1e-11 else None


def numerals(text: str) -> list[str]:
    return sorted(_NUMERAL.findall(text))


def _plain(value: Value) -> Value:
    """Without the last digits, which differ between processors."""
    if isinstance(value, Text):
        return value
    if not math.isfinite(value):
        raise Redraw("an answer that is nan or infinite")
    return int(value) if isinstance(value, Integral) else round(float(value), 12)
