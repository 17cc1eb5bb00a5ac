"""The two ways of saying no, and text for their messages."""

import re

from autograder.kit.text import Text


class Refusal(Exception):
    """A command cannot go on. The message names the cause, and is shown with no traceback."""


class Unreadable(Exception):
    """A file that was handed in cannot be read. The student is told `reason` too."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


def some(names: list[str], most: int = 10) -> str:
    """For a message that must stay short."""
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def printable(text: str) -> str:
    """Without control characters, by which a student's text could drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)
