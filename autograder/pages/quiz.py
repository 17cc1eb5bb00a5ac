"""Questions by hand as Moodle's question bank, and as sheets with their key."""

import hashlib
from base64 import b64encode
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from autograder.build.quiz.variant import TOLERANCE, Batch, as_fraction
from autograder.course.lesson import Lesson
from autograder.pages.render import render

KEY = "key.html"
_PLACES = Decimal("0.001")


def in_decimals(number: float) -> str:
    return f"{number:z.6f}".rstrip("0").rstrip(".")


def in_both_forms(number: float, over: int | None = None) -> str:
    """To three places, rounded as at school, and as a fraction where a student would have one."""
    fraction, rounded = as_fraction(number), Decimal(str(number)).quantize(_PLACES, ROUND_HALF_UP)
    is_exact = float(rounded) == number
    decimals = in_decimals(number) if is_exact else str(rounded)
    sign = "=" if is_exact else "≈"
    if over:
        return f"{in_decimals(number * over)}/{over} {sign} {decimals}"
    is_handy = fraction and 1 < fraction.denominator <= 100
    return f"{fraction} {sign} {decimals}" if is_handy else decimals


# What templates/quiz/parts.html needs, wherever it is used.
QUIZ_TOOLS = {
    "tolerance": TOLERANCE,
    "in_decimals": in_decimals,
    "in_both_forms": in_both_forms,
    "in_base64": lambda data: b64encode(data).decode(),
}


@dataclass(frozen=True)
class Quiz:
    lesson: Lesson
    batches: list[Batch]
    seed: str
    language: str

    @property
    def code(self) -> str:
        """Tells one seed's quiz from another's, and is too short to give the seed away."""
        return hashlib.sha256(f"{self.seed}/{self.lesson.id}".encode()).hexdigest()[:4].upper()

    def for_moodle(self) -> dict[str, str]:
        return {f"{self.lesson.id}.{self.language}.xml": self._rendered("moodle.xml")}

    def on_paper(self) -> dict[str, str]:
        return {name: self._rendered(name) for name in ("sheets.html", KEY)}

    def _rendered(self, template: str) -> str:
        sheets = list(zip(*(batch.variants for batch in self.batches)))
        values = {"code": self.code, "families": self.batches, "sheets": sheets, **QUIZ_TOOLS}
        return render(f"quiz/{template}", self.language, lesson=self.lesson, **values)
