"""Any returned value as plain data: None, numbers, strings, lists and dicts.

No method of a student's object survives the trip, so none can take part in a comparison.
"""

import json
import math
import numbers
from collections.abc import Iterator, KeysView, Mapping, Sequence, ValuesView
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Any

import numpy as np

MAX_DEPTH = 8
MAX_ITEMS = 100_000
_SEQUENCES = (list, tuple, Sequence, Iterator, KeysView, ValuesView)
_SHOWN_ITEMS = 24
_SHOWN_CHARACTERS = 600


@dataclass(frozen=True)
class Opaque:
    """Stands for a value that has no plain form. It matches no expected answer."""

    kind: str


class Tuple(list[Any]):
    """A list in every way, but shown as the tuple that it was."""


def encode(value: object, max_items: int = MAX_ITEMS) -> Any:
    """`value` ready for JSON. A mapping's keys are JSON, which leaves "" and "()" as tags."""
    room = max_items

    def spend(count: int, depth: int) -> None:
        nonlocal room
        room -= count
        if room < 0 or depth > MAX_DEPTH:
            raise OverflowError

    def walk(item: Any, depth: int) -> Any:
        if type(item) is float or item is None:
            return item
        if isinstance(item, (bool, np.bool_)):
            return bool(item)
        if isinstance(item, (int, np.integer)):
            return int(item) if int(item).bit_length() < 64 else float(item)
        if isinstance(item, (float, np.floating)):
            return float(item)
        if isinstance(item, str):
            spend(len(item), depth)
            return str(item)
        if isinstance(item, np.ndarray):
            spend(math.prod(side or 1 for side in item.shape), depth + item.ndim)
            return item.tolist() if item.dtype.char in "dfil" else walk(item.tolist(), depth)
        if isinstance(item, Mapping):
            spend(len(item), depth)
            return {json.dumps(walk(k, depth + 1)): walk(v, depth + 1) for k, v in item.items()}
        if isinstance(item, _SEQUENCES) and not isinstance(item, bytes):
            parts = list(islice(item, room + 1))
            spend(len(parts), depth)
            parts = [walk(part, depth + 1) for part in parts]
            return {"()": parts} if isinstance(item, (tuple, Tuple)) else parts
        if isinstance(item, (numbers.Real, Decimal)):  # late, as asking an abstract class is slow
            return float(item)
        if hasattr(item, "__array__") and not isinstance(item, np.generic):  # a pandas Series
            return walk(np.asarray(item), depth)
        return {"": type(item).__name__}

    try:
        return walk(value, 0)
    except OverflowError:
        return {"": "too large"}


def decode(text: str | bytes) -> Any:
    """The plain value in untrusted JSON. Raises ValueError on anything else."""
    try:
        return json.loads(text, object_hook=_untag, parse_int=_bounded)
    except RecursionError:
        raise ValueError("nested too deeply") from None


def plain(value: object) -> Any:
    return decode(json.dumps(encode(value)))


def _bounded(digits: str) -> float:
    return int(digits) if len(digits) <= 20 else float(digits)


def _untag(tagged: dict[str, Any]) -> Any:
    if "" in tagged:
        return Opaque(str(tagged[""])[:40])
    if isinstance(tagged.get("()"), list):
        return Tuple(tagged["()"])
    return {_as_key(decode(key)): value for key, value in tagged.items()}


def _as_key(key: Any) -> Any:
    if isinstance(key, list):
        return tuple(map(_as_key, key))
    return Opaque("dict") if isinstance(key, dict) else key


def describe(value: Any, depth: int = 0) -> str:
    """A plain value for people to read, shortened if need be."""
    if isinstance(value, Opaque):
        return f"<{value.kind}>"
    if isinstance(value, float):
        return repr(float(f"{value:.12g}"))
    if not isinstance(value, (list, tuple, dict)):
        return repr(value)[:_SHOWN_CHARACTERS]
    if depth > MAX_DEPTH:
        return "..."
    parts = [describe(part, depth + 1) for part in islice(value, _SHOWN_ITEMS)]
    if isinstance(value, dict):
        parts = [f"{key}: {describe(part, depth + 1)}" for key, part in zip(parts, value.values())]
    inside = ", ".join(parts)
    if len(value) > _SHOWN_ITEMS or len(inside) > _SHOWN_CHARACTERS:
        inside = inside[:_SHOWN_CHARACTERS] + ", ..."
    if isinstance(value, (tuple, Tuple)):
        return f"({inside}{',' * (len(value) == 1)})"
    return f"{{{inside}}}" if isinstance(value, dict) else f"[{inside}]"
