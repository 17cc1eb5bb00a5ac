"""Why a call ended in `raise NotImplementedError`."""

import ast
import inspect
import textwrap
import traceback
from types import CodeType

from .text import Text

_EMPTY = Text(
    en="You have not written `{name}` yet, or have not run its cell since you did. After each "
    "change, run that cell and then this one.",
    he="עוד לא כתבתם את `{name}`, או שכתבתם ולא הרצתם את התא שלה. אחרי כל שינוי הריצו את התא "
    "שלה, ואז את התא הזה.",
)
_RAISE_LEFT = Text(
    en="Your code is in `{name}`, but the line `raise NotImplementedError` stops it. Delete that "
    "line, run the function's cell, and then this one.",
    he="הקוד שלכם נמצא ב-`{name}`, אבל השורה `raise NotImplementedError` עוצרת אותו. מחקו את "
    "השורה הזאת, הריצו את התא של הפונקציה, ואז את התא הזה.",
)


def stub_advice(error: BaseException) -> Text:
    """About the function that raised, which may be one that the checked function calls."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    return (_RAISE_LEFT if _has_body(frame.f_code) else _EMPTY).format(name=frame.f_code.co_name)


def _has_body(code: CodeType) -> bool:
    """By its source, as Python does not compile what follows a `raise`."""
    try:
        [function] = ast.parse(textwrap.dedent(inspect.getsource(code))).body
    except (OSError, SyntaxError, ValueError):
        return False
    return not all(map(_is_filler, getattr(function, "body", [])))


def _is_filler(statement: ast.stmt) -> bool:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_docstring or isinstance(statement, (ast.Raise, ast.Pass))
