"""Bytes to text, for every file that people hand us."""

from json import detect_encoding

from charset_normalizer import from_bytes


def encoding_of(data: bytes, *code_pages: str) -> str:
    """The file's form of Unicode, even if damaged, unless one of `code_pages` fits instead."""
    # Left to choose among the forms, charset-normalizer takes some damaged UTF-8 for UTF-16.
    known = [detect_encoding(data).removesuffix("-sig").replace("-", "_"), *code_pages]
    fits = from_bytes(data, 5, 4096, threshold=1, cp_isolation=known, preemptive_behaviour=False)
    # Not `best()`, which goes by language, and so reads a roster with few Hebrew names as Western.
    ranked = [(fit.encoding in code_pages, fit.chaos, known.index(fit.encoding)) for fit in fits]
    return known[min(ranked)[2] if ranked else 0]
