"""The variants that a seed gives. tests/stored/quiz-1.json holds them to it."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from itertools import count
from numbers import Real

from autograder.build.quiz.variant import Variant, are_apart, numerals, variant_of
from autograder.course.errors import Refusal
from autograder.kit.text import Text
from autograder.quiz import DRILL_SHARE, Family, Question, Redraw

DRILL = None  # in place of a seed: the site's variants
_PATIENCE = 5000  # draws for one variant, before the family counts as spent


class Deck:
    """A family's different variants for one seed. Asking for more leaves the first as they are."""

    def __init__(self, family: Family, seed: str | None, languages: list[str]) -> None:
        self._family, self._seed, self._languages = family, seed, languages
        self._seen: set[str] = set()
        self._last: Variant | None = None
        self.redrawn: Counter[str] = Counter()  # by reason

    def __iter__(self) -> Iterator[tuple[Variant, Question]]:
        for number in count():
            for attempt in range(_PATIENCE):
                try:
                    yield self._drawn(f"{self._seed}/{self._family.id}/{number}/{attempt}")
                    break
                except (Redraw, ZeroDivisionError) as reason:
                    self.redrawn[str(reason)] += 1
            else:
                return

    def _drawn(self, seed: str) -> tuple[Variant, Question]:
        is_drill = self._seed is DRILL
        self._family.fill(question := Question(seed, is_drill))
        if defect := _defect(question, self._languages):
            raise Refusal(f"The family {self._family.id} {defect}.")
        variant = variant_of(question)
        if (wording := variant.wording("en")) in self._seen:
            raise Redraw("a question that was already drawn")
        if question.story_number is None and _is_kept_for_drill(wording) != is_drill:
            raise Redraw(f"a question that is kept for {'exams' if is_drill else 'the site'}")
        if self._last and not are_apart(variant.written_key, self._last.written_key):
            raise Redraw("the key of the variant before")  # which is the neighbour's sheet
        self._seen.add(wording)
        self._last = variant
        return variant, question


def _is_kept_for_drill(wording: str) -> bool:
    """By the numbers that it shows, so neither a seed nor a mended sentence can move a question."""
    shown = " ".join(numerals(wording)) or wording
    return hashlib.sha256(shown.encode()).digest()[0] % DRILL_SHARE == 0


def _defect(question: Question, languages: list[str]) -> str:
    """What no redrawing would mend."""
    if len(question.keys) != 1 or len(question.wrongs) < 2:
        return "needs one key and at least two wrong answers in every variant"
    values, reasons, _ = zip(*question.keys, *question.wrongs)
    if not any(all(isinstance(value, kind) for value in values) for kind in (Real, Text)):
        return "needs answers that are all single numbers, or all Text"
    if len(question.rows) == 1 or len({len(row) for row in question.rows}) > 1:
        return "needs two or more rows of one length in its table, each an argument of its own"
    cells = [cell for row in question.rows for cell in row]
    for text in [question.text, *reasons, *values, *cells, *(question.plot or ())]:
        for side in languages:
            if isinstance(text, Text) and not getattr(text, side):
                return f"needs {side}= in every text, and {text.to('en')!r} has none"
    return ""
