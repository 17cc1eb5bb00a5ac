"""What a notebook tells of how its code ran for the student."""

import json
import re
import sys
from contextlib import suppress
from typing import NamedTuple

_VERSION = re.compile(rb'"language_info".{0,500}?"version": *"(\d{1,3})\.(\d{1,3})', re.S)
_ODD_FILE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_NOT_PARSED = ("SyntaxError", "IndentationError", "TabError")


class History(NamedTuple):
    is_of_newer_python: bool = False
    parsed: tuple[str, ...] = ()  # the cells that the student's Python may have accepted

    def may_have_run(self, source: str) -> bool:
        first_line = source.strip().partition("(")[0]
        return any(first_line in cell for cell in self.parsed)


def history_of(data: bytes, with_cells: bool) -> History:
    """A cell was accepted if it ran; under a newer Python than ours, unless it shows otherwise."""
    version = _VERSION.match(data, max(data.rfind(b'"language_info"'), 0))
    is_newer = version is not None and tuple(map(int, version.groups())) > sys.version_info[:2]
    with suppress(*_ODD_FILE):
        parsed = (
            "".join(cell["source"])
            for cell in (json.loads(data)["cells"] if with_cells else [])
            if cell.get("cell_type") == "code"
            and (is_newer or cell.get("execution_count"))
            and all(output.get("ename") not in _NOT_PARSED for output in cell.get("outputs") or [])
        )
        return History(is_newer, tuple(parsed))
    return History(is_newer)
