"""What a student or a marker typed, as HTML.

Markdown and formulas are rendered. HTML and links stay text, and the only images are those that
the intake has read.
"""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from math_core import LatexError, LatexToMathML

from autograder.course.markdown import FORMULAS, typed_parser
from autograder.intake.pictures import MOST_BYTES, MOST_PICTURES
from autograder.kit.text import Text, direction

_RENDERED = 30_000  # characters; the rest is shown as it was typed
_FORMULA = 1000  # characters
_RTL = "\u05d0-\u05ea\u0620-\u06d3\u0750-\u077f\ufb1d-\ufdff\ufe70-\ufefc"  # Hebrew and Arabic
_ENGLISH = re.compile(r"\b[A-Za-z]+(?: [A-Za-z]+){4}")  # a sentence rather than a term
_SIGNED = r"[-−]?\d+(?:[.,]\d+)*%?"
_NUMBER = rf"\(?{_SIGNED}\)?"
_ARITHMETIC = re.compile(
    rf"([{_RTL}][,:]? )({_NUMBER}(?: ?[-−–+*×·/=≈] ?{_NUMBER})+|[-−]\d+(?:\.\d+)?%?)"
    rf"|([\[(]{_SIGNED}(?:, ?{_SIGNED})+[\])])"  # an interval
)

_PICTURE = Text(en="A picture from the notebook", he="תמונה מהמחברת")
_LEFT_OUT = Text(
    en="A picture is left out here. We show only PNG, JPEG, GIF, WebP and BMP pictures that are "
    "saved inside the notebook, up to {count} of them and {size:g} MB in all.",
    he="כאן הושמטה תמונה. אנחנו מציגים רק תמונות PNG,\u200f JPEG,\u200f GIF,\u200f WebP ו-BMP "
    "ששמורות בתוך המחברת, עד {count} תמונות ועד {size:g} מגה-בייט בסך הכול.",
).format(count=MOST_PICTURES, size=MOST_BYTES / 2**20)

Env = dict[str, Any]


def to_html(text: str, language: str, pictures: dict[str, str]) -> str:
    """`language` is the page's; the text has its own direction, paragraph by paragraph."""
    env = {"language": language, "pictures": pictures, "shown": set()}
    tokens = _PARSER.parse(text[:_RENDERED], env)
    overall = _direction_of(tokens, direction(language))
    for place, token in enumerate(tokens):
        if token.level == 0 and token.nesting == 1:
            end = next(n for n in range(place + 1, len(tokens)) if tokens[n].level == 0)
            token.attrSet("dir", _direction_of(tokens[place:end], overall))
        if token.type == "list_item_open" and token.info:  # an answer may skip a number
            token.attrSet("value", token.info)
        if token.type.startswith("heading"):  # they are no part of the page's outline
            token.tag = "p"
            token.attrs |= {"style": "font-weight:bold"} if token.nesting == 1 else {}
    html = _PARSER.renderer.render(tokens, _PARSER.options, env)
    html = html.replace("<table", '<div class="scroll" tabindex="0"><table')
    html = html.replace("</table>", "</table></div>").replace("<pre>", '<pre dir="ltr">')
    if rest := text[_RENDERED:]:
        html += f'<p style="white-space:pre-wrap">{escape(rest)}</p>'
    return f'<div class="typed" dir="{overall}">{html}</div>'


def _direction_of(tokens: list[Token], around: str) -> str:
    """Hebrew is full of Latin terms, so its first letter, a fifth of them or its setting tells."""
    parts = (part for token in tokens for part in token.children or [])
    text = "".join(part.content for part in parts if part.type == "text")
    letters = "".join(filter(str.isalpha, text))
    count = len(re.findall(f"[{_RTL}]", letters))
    if re.match(f"[{_RTL}]", letters) or 5 * count > len(letters):
        return "rtl"
    return around if not letters or (count and not _ENGLISH.search(text)) else "ltr"


def _text(_: RendererHTML, tokens: Sequence[Token], place: int, *rest: Any) -> str:
    """After a Hebrew word, a sum would run backwards and a minus sign would trail its number."""
    isolated = r'\1<span dir="ltr" style="display:inline-block">\2\3</span>'
    return _ARITHMETIC.sub(isolated, escape(tokens[place].content, False))


def _code(_: RendererHTML, tokens: Sequence[Token], place: int, *rest: Any) -> str:
    return f'<code dir="ltr">{escape(tokens[place].content)}</code>'


def _formula(_: RendererHTML, tokens: Sequence[Token], place: int, *rest: Any) -> str:
    token = tokens[place]
    mathml = _mathml(token.content, is_display=token.type != "math_inline")
    source = escape(token.markup + token.content + token.markup)
    scrolling = f'<span class="formula" dir="ltr" tabindex="0">{mathml}</span>'
    html = scrolling if mathml else f"<bdi>{source}</bdi>"
    return f'<p style="text-align:center">{html}</p>' if token.block else html


def _mathml(latex: str, is_display: bool) -> str:
    """Empty if it cannot be typeset as it was meant."""
    if len(latex) > _FORMULA:
        return ""
    try:
        latex = re.sub(r"(?<!\\)%", r"\\%", latex)  # a percentage, not a comment
        mathml = _MATH.convert_with_local_state(latex, displaystyle=is_display)
    except LatexError:
        return ""
    return "" if re.search(f"<mi>[{_RTL}]", mathml) else mathml  # the letters would be reversed


def _image(_: RendererHTML, tokens: Sequence[Token], place: int, options: Any, env: Env) -> str:
    language, address = env["language"], str(tokens[place].attrs["src"])
    name = address.removeprefix("picture:")
    if name in env["shown"]:  # once is enough, and keeps the page within the limit
        return ""
    if name in env["pictures"]:
        env["shown"].add(name)
        return f'<img src="{escape(env["pictures"][name])}" alt="{_PICTURE.html(language)}">'
    words = _LEFT_OUT.html(language)
    typed = f"<bdi>{escape(tokens[place].content)} ({escape(address[:200])})</bdi> "
    line = f'<span class="left-out" lang="{language}" dir="{direction(language)}">{words}</span>'
    return typed + line if name == address else line


_MATH = LatexToMathML(fancy_error=False)
_PARSER = typed_parser().enable("table")
_PARSER.add_render_rule("text", _text)
_PARSER.add_render_rule("code_inline", _code)
_PARSER.add_render_rule("image", _image)
for _kind in FORMULAS:
    _PARSER.add_render_rule(_kind, _formula)
