"""Undoing what a spreadsheet does to ID numbers."""

import re

_LENGTH = 9  # of an Israeli ID, with its leading zeros and its check digit
_KEPT_AS_TEXT = re.compile(r"""^(?:'|=")(\d+)"?$""")
_SHOWN_AS_NUMBER = re.compile(r"(\d{1,3}(?:[, .']\d{3})+|\d+)(?:[.,]00?)?")
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.I)


def restore(cells: list[str]) -> list[str]:
    """One column of ids as it was typed.

    A tenth of all numbers pass the check digit by chance, so zeros come back only where the
    column as a whole holds Israeli IDs.
    """
    ids = [_digits(cell) for cell in cells]
    numbers = [text for text in ids if _is_short(text) or _is_full(text)]
    is_israeli = any(map(_is_full, numbers)) or 2 * sum(map(_passes, numbers)) > len(numbers)
    return [i.zfill(_LENGTH) if is_israeli and _is_short(i) and _passes(i) else i for i in ids]


def doubts(ids: list[str]) -> dict[str, str]:
    """What to say of each restored id that is shorter than most, and that no zero makes valid."""
    short = set(filter(_is_short, ids))
    if sum(map(_is_full, ids)) < len(short):
        return {}
    return {
        id: f"{id!r} is no Israeli ID and is used as it is; add any zero it has lost"
        for id in short
    }


def is_rounded(cell: str) -> bool:
    """1.23E+08, whose last digits are gone for good."""
    return bool(_ROUNDED.fullmatch(cell))


def _digits(cell: str) -> str:
    found = _KEPT_AS_TEXT.fullmatch(cell) or _SHOWN_AS_NUMBER.fullmatch(cell)
    return re.sub(r"\D", "", found[1]) if found else cell


def _is_short(text: str) -> bool:
    return text.isdecimal() and 6 <= len(text) < _LENGTH


def _is_full(text: str) -> bool:
    return text.isdecimal() and len(text) == _LENGTH


def _passes(number: str) -> bool:
    """Luhn's check."""
    products = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(number)))
    return sum(sum(divmod(product, 10)) for product in products) % 10 == 0
