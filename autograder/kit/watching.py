"""One call of a student's function, with what an Outcome leaves out: its prints and its error."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, TextIO

from .calls import Function

_MOST_CHARACTERS, _MOST_LINES = 2000, 20


class Watched(io.TextIOBase):
    """Stands for a function, and for the output while that runs."""

    raised: Exception | None = None
    _text = ""
    _onward: TextIO

    def __init__(self, function: Function) -> None:
        self.__wrapped__ = function

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        self._onward = sys.stdout
        output: Any = self
        try:
            with redirect_stdout(output), redirect_stderr(output):
                return self.__wrapped__(*args, **kwargs)
        except Exception as error:
            self.raised = error
            raise

    def write(self, text: str) -> int:
        self._text += text[: _MOST_CHARACTERS + 1 - len(self._text)]
        return self._onward.write(text)

    @property
    def printed(self) -> str:
        """How the output began."""
        start = "".join(self._text[:_MOST_CHARACTERS].splitlines(keepends=True)[:_MOST_LINES])
        start, is_cut = start.rstrip(), start != self._text
        return start.encode(errors="replace").decode() + ("\n…" if is_cut else "")
