"""The two ways of saying no."""

import re

from autograder.kit.text import Text


class Refusal(Exception):
    """A command cannot go on. The message names the cause, and is shown with no traceback."""


class Unreadable(Exception):
    """A file that was handed in cannot be read. The student is told `reason` too."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


def printable(text: str) -> str:
    """Without control characters, by which a student's text could drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)
