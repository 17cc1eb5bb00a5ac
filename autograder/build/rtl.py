"""Hebrew Markdown that stays right in Jupyter, whose sanitizer keeps little besides `dir`."""

import re

from markdown_it import MarkdownIt

_BLOCK = re.compile(r"^([ \t]*)(```.*?^\1```|\$\$.*?\$\$)[ \t]*$", re.M | re.S)
_NUMBER = r"[-−]?\d+(?:[.,]\d+)*%?"
_INLINE = re.compile(
    rf"""
    (?P<markup> </?[a-z][^<>\n]*> | \]\([^)\s]*\) | \\. )
    | (?P<comma> (?<=[A-Za-z\d]), (?=\ [A-Za-z]) )
    | `[^`\n]+`
    | \$[^$\n]+\$
    | [\[(] {_NUMBER} (?: ,\ ? {_NUMBER} )+ [\])]
    | (?<![\d.]) {_NUMBER.removeprefix("[-−]?")} (?: \ ?[–×]\ ? {_NUMBER} )+
    | (?<![\w-]) [-−+] \d+(?:\.\d+)?%?
    """,
    re.X,
)
_LEFT = '<div dir="ltr" style="margin-bottom:1em">'
_RIGHT = '<span style="display:block;text-align:right">'


def right_to_left(markdown: str) -> str:
    return in_hebrew_block(_align(isolate(markdown)))


def in_hebrew_block(markdown: str) -> str:
    return f'<div dir="rtl" lang="he">\n\n{markdown}\n\n</div>'


def isolate(markdown: str) -> str:
    """Keep code, formulas and signed numbers left to right inside right-to-left text."""
    parts, position = [], 0
    for block in _BLOCK.finditer(markdown):
        indent = block[1]
        parts.append(_INLINE.sub(_inline, markdown[position : block.start()]))
        parts.append(f"\n{indent}{_LEFT}\n\n{block[0]}\n\n{indent}</div>\n")
        position = block.end()
    return "".join([*parts, _INLINE.sub(_inline, markdown[position:])])


def _inline(found: re.Match[str]) -> str:
    if found["markup"]:
        return found[0]
    if found["comma"]:  # or a list of Latin names reads backwards
        return ",\u200f"
    # A block, because an expression that breaks over two lines reads in the wrong order.
    return f'<span dir="ltr" style="display:inline-block">{found[0]}</span>'


def _align(markdown: str) -> str:
    """Jupyter aligns paragraphs left whatever their direction, and reorders mixed headings."""
    lines = markdown.split("\n")
    tokens = MarkdownIt().enable("table").parse(markdown)
    for opening, inline in zip(tokens, tokens[1:]):  # noqa: RUF007
        if inline.type != "inline" or not inline.map or inline.content.startswith("$$"):
            continue
        if opening.type == "heading_open":
            before, after = "\u2067", "\u2069"
        elif opening.type == "paragraph_open" and not opening.hidden:
            before, after = _RIGHT, "</span>"
        else:
            continue
        first, last = inline.map[0], inline.map[1] - 1
        start = lines[first].rfind(inline.content.split("\n")[0].strip())
        lines[first] = lines[first][:start] + before + lines[first][start:]
        lines[last] = lines[last].rstrip() + after
    return "\n".join(lines)
