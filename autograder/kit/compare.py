"""The one comparator, behind both the visible examples and the hidden checks."""

import math
import struct
from typing import Any, Literal

TOLERANCE = 1e-9
_FLOAT32_TOLERANCE = 5e-7  # four of its steps

Difference = Literal["missing", "kind", "shape", "value"]


def difference(got: Any, expected: Any, tolerance: float = TOLERANCE) -> Difference | None:
    """The earliest stage at which two plain values differ, or None when they agree.

    `tolerance` is a share of the number, or of 1 if that is more. An integer is a count, and exact.
    """
    if got == expected:
        return None
    if got is None:
        return "missing"
    if is_number(expected) and is_number(got):
        if isinstance(expected, int):  # a large one that was computed in floats is a hair off
            close = abs(got - expected) <= min(TOLERANCE * max(abs(expected), 1), 0.25)
        else:
            close = math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance)
            close = close or _is_float32_of(got, expected)
        return None if close or (math.isnan(got) and math.isnan(expected)) else "value"
    if is_sequence(got) != is_sequence(expected):
        return "shape"
    if not is_sequence(got) and type(got) is not type(expected):
        return "kind"
    if isinstance(expected, dict):
        if got.keys() != expected.keys():
            return "shape"
        got, expected = [got[key] for key in expected], list(expected.values())
    if not is_sequence(expected):
        return "value"
    if len(got) != len(expected):
        return "shape"
    found = {difference(mine, right, tolerance) for mine, right in zip(got, expected)} - {None}
    if not found:
        return None
    return "shape" if "shape" in found else "value"


def is_number(value: Any) -> bool:
    return isinstance(value, (int, float))


def is_sequence(value: Any) -> bool:
    return isinstance(value, (list, tuple))


def _is_float32_of(got: float, expected: float) -> bool:
    is_close = math.isclose(got, expected, rel_tol=_FLOAT32_TOLERANCE)
    return is_close and struct.unpack("f", struct.pack("f", got)) == (got,)
