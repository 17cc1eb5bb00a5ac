"""A marker's Markdown as lines of HTML, which is all that Moodle's table of grades has room for."""

from collections.abc import Sequence
from html import escape
from typing import Any

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from autograder.course.markdown import FORMULAS, typed_parser


def as_lines(text: str) -> list[str]:
    lines, bullet = [], ""
    for token in _PARSER.parse(text):
        if token.type == "list_item_open":
            bullet = f"{token.info}. " if token.info else "• "
        elif token.children:
            line = _PARSER.renderer.render(token.children, _PARSER.options, {})
            lines += (bullet + line).split("<br />\n")
            bullet = ""
        elif token.content:  # a block of code, or a formula
            lines += map(_as_code, token.content.strip().splitlines())
    return lines


def _as_code(source: str) -> str:
    return f'<code dir="ltr">{escape(source)}</code>'


def _inline_code(_: RendererHTML, tokens: Sequence[Token], place: int, *rest: Any) -> str:
    return _as_code(tokens[place].content)


_PARSER = typed_parser().disable("image")
for _kind in ("code_inline", *FORMULAS):
    _PARSER.add_render_rule(_kind, _inline_code)
