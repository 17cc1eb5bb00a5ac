"""The Markdown that students and markers type. HTML and links stay text."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

FORMULAS = ("math_inline", "math_inline_double", "math_block", "amsmath")  # their tokens' types

_PRODUCT = re.compile(r"[A-Za-z\d)]\*{1,2}[A-Za-z\d(]")


def typed_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True})
    parser.disable(["link", "autolink", "reference", "code"])
    # As in pandoc, so that prices are not formulas.
    parser.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
    )
    parser.use(amsmath_plugin)
    parser.inline.ruler.before("emphasis", "product", _product)
    return parser


def _product(state: StateInline, silent: bool) -> bool:
    """The stars of `4*22 + 1*109` are no emphasis."""
    found = state.pos and _PRODUCT.match(state.src, state.pos - 1, state.posMax)
    if not found or ("**" in found[0] and not found[0][-1].isdigit()):
        return False
    state.pending += "" if silent else found[0][1:-1]
    state.pos = found.end() - 1
    return True
