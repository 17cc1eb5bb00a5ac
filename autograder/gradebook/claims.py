"""The students whose ids stand in a file's name, or in a line that somebody typed."""

import re
from collections.abc import Iterable, Iterator

_PIECE = re.compile(r"\d+|[^\W\d_]+")
_NUMBER = re.compile(r"(?<!\d)\d{5,8}-\d(?!\d)|\d+")
_DATE = re.compile(r"20\d\d[01]\d[0-3]\d|[0-3]\d[01]\d20\d\d")
_SHORTEST_ID = 3  # anything shorter is in many a name by chance
_MOST_PIECES = 10


class Claims:
    """Finds a class's ids whatever separates them, less their case and their leading zeros."""

    def __init__(self, ids: Iterable[str]) -> None:
        self._ids = {_key([id]): id for id in ids if len(id) >= _SHORTEST_ID}

    def named(self, text: str) -> list[str]:
        return list(dict.fromkeys(self._found(_PIECE.findall(text))))

    def unknown(self, text: str, shortest: int) -> list[str]:
        """The numbers that are written like ids, and are nobody's."""
        for id in self.named(text):  # a second upload is renamed from "ID" to "ID-1"
            text = re.sub(rf"(?<={re.escape(id.lstrip('0'))})-\d(?!\d)", " ", text)
        return [number for number in numbers_in(text, shortest) if not self.named(number)]

    def _found(self, pieces: list[str]) -> Iterator[str]:
        start = 0
        while start < len(pieces):
            for end in range(min(len(pieces), start + _MOST_PIECES), start, -1):
                run = pieces[start:end]
                if len("".join(run)) >= _SHORTEST_ID and _key(run) in self._ids:
                    yield self._ids[_key(run)]
                    break
            start = end


def numbers_in(text: str, shortest: int) -> list[str]:
    """The longest ones, and those that may only have lost zeros: not a year beside an id."""
    numbers = [n.replace("-", "") for n in _NUMBER.findall(text) if not _DATE.fullmatch(n)]
    shortest = max(shortest, max(map(len, numbers), default=0) - 3)
    return list(dict.fromkeys(number for number in numbers if len(number) >= shortest))


def _key(pieces: list[str]) -> str:
    return "".join(_PIECE.findall("".join(pieces))).casefold().lstrip("0")
