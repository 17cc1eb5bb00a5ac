"""What an author of questions by hand imports. docs/authoring.md is the guide."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from autograder.kit.text import Text

__all__ = ["Question", "family"]

Item = TypeVar("Item")
Value = float | Text  # a number to type, or an option to choose

DRILL_SHARE = 3  # one variant in so many is kept for the site's drill, and one story


class Answer(NamedTuple):
    value: Value
    why: Text  # the key's working, or the misconception behind a wrong answer
    over: int | None = None  # the denominator that the working arrives at


class Redraw(Exception):
    """These numbers make no good question. It holds the reason."""


class Question:
    """One variant in the making: a family draws its numbers here, and then fills it in."""

    def __init__(self, seed: str, is_drill: bool) -> None:
        # Python promises to keep only the seeding and random(), so every draw is made from that.
        self._chance = random.Random(seed).random
        self._is_drill = is_drill
        self.story_number: int | None = None
        self.text = Text()
        self.rows: list[list[Text | str]] = []
        self.plot: tuple[Callable[[Any], object], Text] | None = None
        self.keys: list[Answer] = []
        self.wrongs: list[Answer] = []

    def integer(self, low: int, high: int) -> int:
        """Both ends are included."""
        if low > high:
            raise ValueError(f"there is nothing to draw from {low} up to {high}")
        return low + int(self._chance() * (high - low + 1))

    def integers(self, low: int, high: int, count: int) -> list[int]:
        return [self.integer(low, high) for _ in range(count)]

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.integer(0, len(items) - 1)]

    def sample(self, items: Iterable[Item], count: int) -> list[Item]:
        """Without repeats, in random order."""
        if count > len(left := list(items)):
            raise ValueError(f"a sample of {count} needs more than {len(left)} items")
        return [left.pop(self.integer(0, len(left) - 1)) for _ in range(count)]

    def story(self, stories: Sequence[Item]) -> Item:
        """A pick that decides the answer, so the drill and the exams may not share it."""
        ours = [n for n in range(len(stories)) if (n % DRILL_SHARE == 0) == self._is_drill]
        self.story_number = self.pick(ours)
        return stories[self.story_number]

    def require(self, condition: object) -> None:
        if not condition:
            raise Redraw("a failed `require`")

    def ask(self, en: str = "", he: str = "") -> None:
        self.text = Text(en, he)

    def table(self, *rows: Iterable[object]) -> None:
        """The first row and the first column are headings."""
        self.rows = [[c if isinstance(c, Text) else str(c) for c in row] for row in rows]

    def figure(self, draw: Callable[[Any], object], en: str = "", he: str = "") -> None:
        """`draw` gets matplotlib's axes. The words are for those who cannot see the picture."""
        self.plot = draw, Text(en, he)

    def key(self, value: Any, en: str = "", he: str = "", over: Any = None) -> None:
        self.keys.append(Answer(value, Text(en, he), over))

    def wrong(self, value: Any, en: str = "", he: str = "") -> None:
        self.wrongs.append(Answer(value, Text(en, he)))


class Family(NamedTuple):
    id: str
    title: Text
    see: str  # the section of the lesson that teaches it
    fill: Callable[[Question], None]


def family(*, en: str = "", he: str = "", see: str) -> Callable[..., Family]:
    """Marks a function that fills a Question. Its name, with hyphens, is the family's id."""
    return lambda fill: Family(fill.__name__.replace("_", "-"), Text(en, he), see, fill)
