"""Markdown to HTML, with MathML and highlighted code, so that no page needs the network."""

import re
from typing import Any

import pygments
from markdown_it import MarkdownIt
from math_core import LatexError, LatexToMathML
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from autograder.build.rtl import isolate
from autograder.course.errors import Refusal

# No line should split a prefix, as in ה-score, from its word. Code is copied, so it stays as it is.
_CODE_OR_PREFIX = re.compile("(<code.*?</code>)|(?<![א-ת])[ובכלמשה]{1,3}-", re.S)


def to_html(text: str, language: str) -> str:
    html: str = _PARSER.render(isolate(text) if language == "he" else text)
    html = _CODE_OR_PREFIX.sub(lambda found: found[1] or f"{found[0]}\N{WORD JOINER}", html)
    # What may scroll sideways on a phone must be within reach of the keyboard.
    html = html.replace("<table>", '<div class="scroll" tabindex="0"><table>')
    return html.replace("</table>", "</table></div>").replace(
        '<div class="math block">', '<div class="math scroll" dir="ltr" tabindex="0">'
    )


def highlighted(code: str) -> str:
    spans = pygments.highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    return f'<pre class="python" dir="ltr" tabindex="0"><code>{spans.rstrip()}</code></pre>'


def _mathml(latex: str, options: dict[str, Any]) -> str:
    try:
        return _MATH.convert_with_local_state(latex, displaystyle=options["display_mode"])
    except LatexError as error:
        raise Refusal(f"The formula {latex.strip()!r} cannot be typeset: {error}") from None


_MATH = LatexToMathML(fancy_error=False)
_PARSER = MarkdownIt(
    options_update={
        "highlight": lambda code, name, _: highlighted(code) if name == "python" else ""
    }
)
_PARSER.enable("table").use(dollarmath_plugin, renderer=_mathml, allow_labels=False)
