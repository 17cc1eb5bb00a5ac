"""What is wrong with one outcome, in words that both the kit and the feedback use."""

from typing import Any

from .calls import Outcome
from .compare import difference, is_number, is_sequence
from .slips import advice_on
from .text import Text
from .values import describe

NOT_WRITTEN = Text(
    en="You have not written `{name}` yet.",
    he="עוד לא כתבתם את `{name}`.",
)

_WORDS = {
    "stub": Text(
        en="Your function reaches the line `raise NotImplementedError`. Delete that line.",
        he="הפונקציה שלכם מגיעה לשורה `raise NotImplementedError`. מחקו את השורה הזאת.",
    ),
    "error": Text(
        en="Your function raised an exception.",
        he="הפונקציה שלכם זרקה חריגה.",
    ),
    "printed": Text(
        en="Your function prints something but returns nothing. Use `return`, not `print`.",
        he="הפונקציה שלכם מדפיסה, אבל לא מחזירה ערך. השתמשו ב-`return` ולא ב-`print`.",
    ),
    "missing": Text(
        en="Your function returned `None`. Does every path through it end in a `return`?",
        he="הפונקציה שלכם החזירה `None`. האם היא מגיעה ל-`return` בכל מקרה?",
    ),
    "kind": Text(
        en="Your function returned the wrong kind of value: {got} instead of {expected}.",
        he="הפונקציה שלכם החזירה ערך מסוג לא מתאים: {got} במקום {expected}.",
    ),
    "shape": Text(
        en="The result has the wrong shape: {got} instead of {expected}.",
        he="ממדי התוצאה לא נכונים: {got} במקום {expected}.",
    ),
    "value": Text(
        en="The result is not the one that we expected.",
        he="התוצאה שונה מזו שציפינו לה.",
    ),
    "changed": Text(
        en="Your function changed one of its arguments: `{before}` before the call, and `{after}` "
        "after it. Work on a copy: the caller still needs the original.",
        he="הפונקציה שלכם שינתה את אחד הארגומנטים שלה: לפני הקריאה `{before}`, ואחריה `{after}`. "
        "עבדו על עותק: מי שקרא לפונקציה עוד צריך את המקור.",
    ),
}


def fault(outcome: Outcome, expected: Any) -> str | None:
    """The first thing that is wrong with an outcome, or None."""
    if outcome.error:
        return "stub" if outcome.error == "NotImplementedError" else "error"
    found = difference(outcome.value, expected)
    if found == "missing" and outcome.printed:
        return "printed"
    return found or ("changed" if outcome.changed else None)


def explain(outcome: Outcome, expected: Any) -> Text:
    if advice := advice_on(outcome):
        return advice[0]
    words = _WORDS[fault(outcome, expected) or "value"]
    return words.format(
        got=_outline(outcome.value), expected=_outline(expected), **outcome._asdict()
    )


def shown(outcome: Outcome) -> str:
    if outcome.error:
        return f"{outcome.error}: {outcome.detail}".rstrip(": ")
    return describe(outcome.value)


def _outline(value: Any) -> Text:
    if is_number(value):
        return Text(en="a number", he="מספר")
    if isinstance(value, str):
        return Text(en="a string", he="מחרוזת")
    if isinstance(value, dict):
        words = Text(en="a dictionary with the keys `{keys}`", he="מילון עם המפתחות `{keys}`")
        return words.format(keys=describe(list(value)))
    if not is_sequence(value):
        return Text(en="`{kind}`", he="`{kind}`").format(kind=describe(value))
    if len(value) > 1 and all(map(is_sequence, value)):
        words = Text(en="{count} sequences of length {n}", he="{count} סדרות באורך {n}")
        lengths = dict.fromkeys(str(len(part)) for part in value[:10])
        return words.format(count=len(value), n="/".join(lengths))
    return Text(en="a sequence of length {n}", he="סדרה באורך {n}").format(n=len(value))
