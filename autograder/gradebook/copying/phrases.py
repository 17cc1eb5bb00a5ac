"""Which texts share their wording.

A text is the set of its phrases, so the order of its sentences does not matter, and a changed word
costs only the phrases that hold it. difflib would take each pair in turn, and only in order.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, groupby
from typing import NamedTuple

PHRASE_WORDS = 3
FEWEST_PHRASES = 12  # fewer are shared by chance
LEAST_SHARE = 0.5  # of the shorter text's phrases

_SHOWN = 1500  # characters of a text
_LEAD = 150  # of them, before the first shared word of a long one
# Accents, vowel points, apostrophes and invisible characters, which make no other word.
_MARKS = "[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c2\u05c7'’׳״\u00ad\u200b-\u200f]"
# Honest answers share their numbers and formulas. A lone letter is mostly a prefix: ה-Accuracy.
_WORD = re.compile(rf"\\[a-z]+|((?:[א-ת]{_MARKS}*){{2,}}|(?:[^\W\d_א-ת]{_MARKS}*){{2,}})")
_ANY_MARK = re.compile(_MARKS)
_NUMBER = re.compile(r"\d[\d.,]*")

Phrases = set[tuple[str, ...]]


class Piece(NamedTuple):
    text: str
    is_shared: bool


def phrases_in(text: str) -> Phrases:
    return set(_in_order(_words(text)))


def alike(texts: list[Phrases]) -> Iterator[tuple[int, int]]:
    """The places of each two that are. Only texts with a phrase in common are ever compared."""
    holders = defaultdict[tuple[str, ...], list[int]](list)
    for place, own in enumerate(texts):
        in_common = Counter(chain.from_iterable(holders[phrase] for phrase in own))
        for other, count in in_common.items():
            if count >= FEWEST_PHRASES and count >= LEAST_SHARE * min(len(own), len(texts[other])):
                yield other, place
        for phrase in own:
            holders[phrase].append(place)


def held_by_more_than(count: int, texts: list[Phrases]) -> Phrases:
    return {phrase for phrase, n in Counter(chain.from_iterable(texts)).items() if n > count}


def passages(texts: list[Phrases], common: Phrases) -> Iterator[list[int]]:
    """For each passage that is made of `common` phrases, the places of the texts that hold it."""
    left = {n: part for n, own in enumerate(texts) if len(part := own & common) >= FEWEST_PHRASES}
    while left:
        fullest = max(left.values(), key=len)
        holders = [place for place, part in left.items() if len(part & fullest) >= FEWEST_PHRASES]
        yield holders
        for place in holders:
            del left[place]


def excerpt(text: str, shared: Phrases) -> list[Piece]:
    """The text, or as much of it as is shown, cut where its shared stretches begin and end."""
    words, is_shared = _words(text), [False] * len(text)
    for place, phrase in enumerate(_in_order(words)):
        if phrase in shared:
            start, end = words[place].start(), words[place + PHRASE_WORDS - 1].end()
            is_shared[start:end] = [True] * (end - start)
    first = is_shared.index(True) if any(is_shared) else 0
    start = max(0, min(first - _LEAD, len(text) - _SHOWN))
    letters = zip(text[start : start + _SHOWN], is_shared[start:])
    pieces = [
        Piece("".join(letter for letter, _ in run), is_so)
        for is_so, run in groupby(letters, key=lambda pair: pair[1])
    ]
    cut = [Piece("…", False)]
    return cut * (start > 0) + pieces + cut * (start + _SHOWN < len(text))


def _words(text: str) -> list[re.Match[str]]:
    """But for those in a row of figures: whoever tabulates the results has the same labels."""
    words = []
    for line in re.finditer(".+", text):
        own = [word for word in _WORD.finditer(text, *line.span()) if word[1]]
        if len(own) > 2 * len(_NUMBER.findall(line[0])):
            words += own
    return words


def _in_order(words: list[re.Match[str]]) -> Iterator[tuple[str, ...]]:
    plain = _ANY_MARK.sub("", " ".join(word[1] for word in words)).casefold().split(" ")
    return zip(*(plain[start:] for start in range(PHRASE_WORDS)))
