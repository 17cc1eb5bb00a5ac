"""The variants that a seed gives. tests/stored/quiz-1.json holds them to it."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import count
from numbers import Real

from autograder.build.quiz.variant import Figure, Variant, are_apart, numerals, variant_of
from autograder.course.errors import Refusal
from autograder.kit.text import Text
from autograder.quiz import DRILL_SHARE, Family, Question, Redraw, Value

DRILL = ""  # the seed of the site's variants, which no course can have
_PATIENCE = 5000  # draws for one variant, before the family counts as spent


class Deck:
    """A family's different variants for one seed. Asking for more leaves the first as they are."""

    def __init__(self, family: Family, seed: str, languages: list[str]) -> None:
        self._family, self._seed, self._languages = family, seed, languages
        self._seen: set[str] = set()
        self._last_key: Value = Text()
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
        is_drill = self._seed == DRILL
        self._family.fill(question := Question(seed, is_drill))
        if lack := _lack(question, self._languages):
            raise Refusal(f"The family {self._family.id} {lack}.")
        variant = variant_of(question)
        wording = variant.wording("en")
        if wording in self._seen or _is_kept_for_drill(wording) != is_drill:
            raise Redraw("a repeated question, or one that the site and the exams may not share")
        if not are_apart(variant.key.value, self._last_key):  # neighbours get sheets in a row
            raise Redraw("the key of the variant before")
        self._seen.add(wording)
        self._last_key = variant.key.value
        return variant, question


def illustrated(variant: Variant, question: Question) -> Variant:
    if not question.drawing:
        return variant
    import matplotlib.figure
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from PIL import Image

    draw, description = question.drawing
    figure = matplotlib.figure.Figure((3, 3), dpi=160)
    draw(figure.add_axes((0.19, 0.16, 0.77, 0.8)))
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()
    # Few colours keep a bank of hundreds within Moodle's limit on uploads.
    picture = Image.frombytes("RGBA", size, pixels).convert("RGB")
    picture.convert("P", dither=Image.Dither.NONE).save(png := BytesIO(), "png", optimize=True)
    return variant._replace(figure=Figure(png.getvalue(), description))


def _is_kept_for_drill(wording: str) -> bool:
    """By the numbers that it shows, so neither a seed nor a mended sentence can move a question."""
    shown = " ".join(numerals(wording)) or wording
    return hashlib.sha256(shown.encode()).digest()[0] % DRILL_SHARE == 0


def _lack(question: Question, languages: list[str]) -> str:
    """What no redrawing would mend."""
    if len(question.keys) != 1 or len(question.wrongs) < 2:
        return "needs one key and at least two wrong answers in every variant"
    values, reasons, _ = zip(*question.keys, *question.wrongs)
    if not any(all(isinstance(value, kind) for value in values) for kind in (Real, Text)):
        return "needs answers that are all single numbers, or all Text"
    if len({len(row) for row in question.rows}) > 1:
        return "has a table whose rows differ in length"
    cells = [cell for row in question.rows for cell in row]
    for text in [question.text, *reasons, *values, *cells, *(question.drawing or ())]:
        for side in languages:
            if isinstance(text, Text) and not getattr(text, side):
                return f"needs {side}= in every text, and {text.to('en')!r} has none"
    return ""
