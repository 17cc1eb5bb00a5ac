"""Messages in both languages."""

import html
import re
from typing import NamedTuple

LANGUAGES = ("he", "en")
_CODE = re.compile("`([^`]+)`")


class Text(NamedTuple):
    """One message, in whole sentences. Code goes in `backticks`; there is no other markup.

    A course in one language leaves the other side out.
    """

    en: str = ""
    he: str = ""

    def to(self, language: str) -> str:
        return (self.he or self.en) if language == "he" else (self.en or self.he)

    def format(self, **values: object) -> "Text":
        """Fill the {fields}. A value that is a Text gives each language its own side."""

        def side(language: str) -> str:
            chosen = {k: v.to(language) if isinstance(v, Text) else v for k, v in values.items()}
            return self.to(language).format(**chosen)

        return Text(en=side("en"), he=side("he"))

    def html(self, language: str) -> str:
        return _CODE.sub(r'<code dir="ltr">\1</code>', html.escape(self.to(language)))


LINE = Text(en="The line: `{line}`", he="השורה: `{line}`")


def direction(language: str) -> str:
    return "rtl" if language == "he" else "ltr"


def language_of(text: str) -> str:
    """Hebrew prose is full of Latin terms, so a fifth of the letters is enough."""
    hebrew = len(re.findall("[א-ת]", text))
    return "he" if 4 * hebrew > len(re.findall("[A-Za-z]", text)) else "en"
