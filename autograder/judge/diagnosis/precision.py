"""Ways in which every value of an answer may be a little off, alike. One near miss is none."""

import math
from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from autograder.judge.evidence import leaves
from autograder.kit.compare import difference, is_number
from autograder.kit.text import Text

NEAR = 0.011


class Blur(NamedTuple):
    id: str
    allows: Callable[[float, float], bool]  # (got, computed)

    def hides(self, got: Any, computed: Any) -> bool:
        """Whether it accounts for all the difference between two values of one shape."""
        return all(
            not difference(one, other)
            or (is_number(one) and _is_measure(other) and self.allows(one, other))
            for one, other in zip_longest(leaves(got), leaves(computed))
        )


EXPLANATIONS = {
    "rounding": Text(
        en="Your function rounds its result. Return the full value, and round only to print.",
        he="הפונקציה שלכם מעגלת את התוצאה. החזירו את הערך המלא, ועגלו רק לצורך הדפסה.",
    ),
    "epsilon": Text(
        en="Your results are slightly too small, as if a tiny number were added to the "
        "denominator. Divide exactly, and treat a zero denominator as its own case.",
        he="התוצאות שלכם קצת קטנות מדי, כאילו הוספתם מספר זעיר למכנה. חלקו במדויק, וטפלו "
        "במכנה אפס כמקרה נפרד.",
    ),
    "approximate": Text(
        en="Your results are close, but not exact. Look for a step that rounds on the way, adds a "
        "tiny number, or only estimates.",
        he="התוצאות שלכם קרובות, אבל לא מדויקות. חפשו שלב שמעגל באמצע החישוב, מוסיף מספר זעיר או "
        "מסתפק בקירוב.",
    ),
    "clipped": Text(
        en="Your function cuts its result off at 0 or at 1. This quantity is not a share, and may "
        "lie outside that range.",
        he="הפונקציה שלכם קוטמת את התוצאה ב-0 או ב-1. הגודל הזה אינו חייב להיות בין 0 ל-1.",
    ),
}


def _is_near(got: float, exact: float) -> bool:
    """A small number is not near every other small one."""
    size = abs(exact)
    return abs(got - exact) <= min(NEAR * max(size, 1), max(size / 20, 1e-4))


EPSILON = Blur("epsilon", lambda got, exact: got <= exact and _is_near(got, exact))
APPROXIMATE = Blur("approximate", _is_near)
CLIPPED = Blur("clipped", lambda got, exact: got == min(max(exact, 0), 1))


def blurs(values: list[Any]) -> Iterator[Blur]:
    """Those that could have given these values, the most specific first."""
    yield from filter(None, [rounding_in(values), EPSILON, APPROXIMATE, CLIPPED])


def rounding_in(values: list[Any]) -> Blur | None:
    numbers = [n for n in leaves(values) if is_number(n) and math.isfinite(n)]
    for digits in range(1, 9):
        if all(abs(n - round(n, digits)) < 1e-13 * max(abs(n), 1) for n in numbers):
            return _rounding(digits)
    return None


def is_hair_short(pairs: list[tuple[Any, Any]]) -> bool:
    """Whether (got, computed) betray an epsilon that is too small to make any of them wrong."""
    numbers = [pair for got, exact in pairs for pair in zip(leaves(got), leaves(exact))]
    positive = [(got, exact) for got, exact in numbers if is_number(exact) and 0 < exact < math.inf]
    short = sum(is_number(got) and got < exact * (1 - 1e-14) for got, exact in positive)
    return short > 0.75 * len(positive)


def _is_measure(value: Any) -> bool:
    return isinstance(value, float) and math.isfinite(value)


def _rounding(digits: int) -> Blur:
    most = 0.0501 if digits == 1 else 10**-digits  # cutting digits off is twice as coarse
    return Blur("rounding", lambda got, exact: abs(got - exact) <= most)
