"""Common errors whose own message does not say what to do."""

import re

from .calls import Outcome
from .text import Text

# By a pattern for how `Error: its message` begins. The groups fill the fields.
_ADVICE = {
    r"TabError": Text(
        en="The indentation mixes tabs and spaces, which look alike. Delete it and type it again.",
        he="ההזחה מערבבת טאבים ורווחים, שנראים אותו דבר. מחקו אותה והקלידו אותה מחדש.",
    ),
    r"SyntaxError: 'return' outside function": Text(
        en="Indent every line of the function, the `return` too, under its `def`.",
        he="כל שורות הפונקציה, כולל שורת ה-`return`, צריכות להיות מוזחות מתחת ל-`def`.",
    ),
    r"SyntaxError: invalid character '(?P<sign>[‘’“”׳״−–—×])'": Text(
        en="`{sign}` only looks like one of Python's signs. Type it again, in an English layout.",
        he="התו `{sign}` רק נראה כמו סימן של פייתון. הקלידו אותו מחדש, במקלדת באנגלית.",
    ),
    r"NameError: name '(?P<name>nan|inf)'": Text(
        en="In code, `{name}` is written `np.{name}`.",
        he="בקוד כותבים `np.{name}` ולא `{name}`.",
    ),
    r"EOFError: EOF when reading a line": Text(
        en="No one can answer `input()` here. A function gets its data in its parameters.",
        he="אין כאן מי שיענה ל-`input()`. פונקציה מקבלת את הנתונים שלה בפרמטרים.",
    ),
    r"AttributeError: 'Axes' object has no attribute '(?P<name>[xy](label|lim|ticks))'": Text(
        en="On `ax`, the method is called `set_{name}`.",
        he="ב-`ax` המתודה נקראת `set_{name}`.",
    ),
}


def advice_on(outcome: Outcome) -> list[Text]:
    error = f"{outcome.error}: {outcome.detail}"
    found = ((re.match(pattern, error), words) for pattern, words in _ADVICE.items())
    return [words.format(**match.groupdict()) for match, words in found if match]
