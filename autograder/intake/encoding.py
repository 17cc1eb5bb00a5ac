"""Bytes to text, for every file that people hand us."""

from charset_normalizer import from_bytes

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be"]


def encoding_of(data: bytes, *code_pages: str) -> str:
    """A form of Unicode or one of `code_pages`. What fits none, as a cut file may not, is UTF-8."""
    known = [*_UNICODE, *code_pages]
    fits = from_bytes(data, 5, 4096, threshold=1, cp_isolation=known, preemptive_behaviour=False)
    # Not `best()`, which goes by language, and so reads a roster with few Hebrew names as Western.
    ranked = [(fit.encoding != "utf_8", fit.chaos, known.index(fit.encoding)) for fit in fits]
    return known[min(ranked)[2] if ranked else 0]
