"""The two ways of saying no."""

from autograder.kit.text import Text


class Refusal(Exception):
    """A command cannot go on. The message names the cause, and is shown with no traceback."""


class Unreadable(Exception):
    """A file that was handed in cannot be read. The student is told `reason` too."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason
