"""What is shown with the written answers, other than their text."""

import re
from dataclasses import dataclass, field

from autograder.kit.text import Text

# How an answer's Markdown holds a picture. The name is a digest, so the text changes with it.
PICTURE = re.compile(r"!\[\]\(picture:(\w+)\)")


def picture_mark(name: str) -> str:
    return f"![](picture:{name})"


@dataclass
class Aside:
    text: str = ""  # words and plots from the rest of the notebook that are in no answer
    pictures: dict[str, str] = field(default_factory=dict)  # data: addresses of those we can show
    misplaced: list[str] = field(default_factory=list)  # questions answered only from elsewhere
    asked: dict[str, Text] = field(default_factory=dict)  # questions in an earlier release's words
