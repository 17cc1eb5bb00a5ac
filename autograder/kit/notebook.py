"""The functions that a lesson's cells call."""

import base64
import html
import importlib
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

from .calls import Function
from .examples import Trial, Visible, plain_table, table, try_examples
from .faults import NOT_WRITTEN, explain
from .rules import broken_rules
from .text import LINE, Text, direction

_GREEN, _ORANGE, _GREY, _BLUE = "#009E73", "#D55E00", "#8a8a8a", "#0072B2"

_WRONG_KIT = Text(
    en="This lessonkit.zip belongs to lesson {found}. Replace it with the one that came with "
    "{wanted}, restart the kernel and run this cell again.",
    he="הקובץ lessonkit.zip הזה שייך לשיעור {found}. החליפו אותו בקובץ שצורף לשיעור {wanted}, "
    "הפעילו מחדש את ה-kernel והריצו שוב את התא.",
)
_PASSED = Text(
    en="`{name}` passes these examples. Grading tries more inputs, so read the exercise's rules "
    "once more.",
    he="הפונקציה `{name}` עברה את כל הדוגמאות כאן. הציון נקבע לפי קלטים נוספים, אז ודאו שהיא עומדת "
    "בכל כללי התרגיל.",
)
_ASK = Text(en='Stuck? Run `hint("{name}", 1)`.', he='נתקעתם? הריצו `hint("{name}", 1)`.')
_HINT = Text(en="Hint {number} of {count}: {hint}", he="רמז {number} מתוך {count}: {hint}")
_UNKNOWN = Text(
    en="This lesson has no exercise called `{name}`. It has `{names}`.",
    he="אין בשיעור הזה תרגיל בשם `{name}`. התרגילים הם `{names}`.",
)
_WAITING = Text(
    en="This cell needs `{name}`. Write that function, run its cell, and come back.",
    he="התא הזה צריך את `{name}`. כתבו את הפונקציה, הריצו את התא שלה וחזרו לכאן.",
)
_UNSURE = Text(
    en="This cell uses `{name}`, which does not pass its examples yet. Mend it before you trust "
    "the result.",
    he="התא הזה משתמש ב-`{name}`, שעוד לא עוברת את תא הבדיקה שלה. תקנו אותה לפני שאתם סומכים על "
    "התוצאה.",
)

_lesson = SimpleNamespace(language="en", EXERCISES={}, FACTS={})


def start(lesson: str, language: str) -> None:
    """Called by the setup cell."""
    content = importlib.import_module("lesson_content")
    if lesson != content.LESSON:
        raise SystemExit(_WRONG_KIT.format(found=content.LESSON, wanted=lesson).to(language))
    vars(_lesson).update(vars(content), language=language)


def language() -> str:
    """The notebook's language: "he" or "en"."""
    return str(_lesson.language)


def fact(name: str) -> Any:
    """A value that the build computed in the lesson's facts.py."""
    return _lesson.FACTS[name]


def check(name: str, function: Function) -> None:
    """Try your function on the exercise's examples."""
    run_by = os.environ.get("NBGRADER_EXECUTION")
    if run_by == "autograde":  # stock nbgrader gives full marks to a cell that does not raise
        raise RuntimeError("The course's nbgrader_config.py did not load, so nothing is graded.")
    trials = try_examples(_exercise(name), function)
    broken = broken_rules(function, _lesson.LIBRARIES, _exercise(name))
    failed = next((trial for trial in trials if trial.fault), None)
    if _is_unwritten(trials):
        colour, words = _GREY, [NOT_WRITTEN.format(name=name)]
        trials = [trial._replace(outcome=trial.outcome._replace(error="…")) for trial in trials]
    elif failed:
        colour, words = _ORANGE, [*broken, explain(failed.outcome, failed.expected)]
        words += [LINE.format(line=failed.outcome.line)] if failed.outcome.line else []
        words += [_ASK.format(name=name)]
    else:
        colour, words = (_ORANGE, broken) if broken else (_GREEN, [_PASSED.format(name=name)])
    _say(colour, words, table(name, trials, language()), plain_table(name, trials))
    if run_by == "validate" and (failed or broken):
        raise AssertionError(words[0].to(language()))


def hint(name: str, number: int = 1) -> None:
    """Show a hint. Each number gives away more than the one before."""
    hints = _exercise(name).hints
    number = min(max(number, 1), len(hints))
    _say(_BLUE, [_HINT.format(number=number, count=len(hints), hint=hints[number - 1])])


@contextmanager
def needs(**functions: Function) -> Iterator[None]:
    """Wraps code that uses your functions: if one is not ready, it says which."""
    import matplotlib.pyplot as plt

    unready = []
    for name, function in functions.items():
        trials = try_examples(_exercise(name), function)
        if any(trial.fault for trial in trials):
            unready.append((_WAITING if _is_unwritten(trials) else _UNSURE).format(name=name))
    if unready:
        _say(_GREY, unready)
    try:
        yield
    except Exception:
        if not unready:
            raise
        plt.close("all")


def show(figure: Any, alt: Text) -> None:
    """Display a matplotlib figure, with alternative text for those who cannot see it."""
    import matplotlib.pyplot as plt

    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=150, facecolor="white", bbox_inches="tight")
    plt.close(figure)
    width = int.from_bytes(picture.getvalue()[16:20], "big") * 2 // 3  # from the PNG header
    address = "data:image/png;base64," + base64.b64encode(picture.getvalue()).decode()
    words = html.escape(alt.to(language()))
    style = "max-width:100%;height:auto"
    show_html(f'<img src="{address}" alt="{words}" width="{width}" style="{style}">', alt)


def show_html(markup: str, alt: Text) -> None:
    """Display HTML; `alt` stands in where HTML cannot be shown."""
    words = alt.to(language())
    try:
        from IPython.display import display
    except ImportError:
        print(words)
    else:
        display({"text/html": markup, "text/plain": words}, raw=True)


def _exercise(name: str) -> Visible:
    if name not in _lesson.EXERCISES:
        names = ", ".join(_lesson.EXERCISES)
        raise ValueError(_UNKNOWN.format(name=name, names=names).to(language()))
    exercise: Visible = _lesson.EXERCISES[name]
    return exercise


def _is_unwritten(trials: list[Trial]) -> bool:
    return all(trial.fault == "stub" for trial in trials)


def _say(colour: str, words: list[Text], markup: str = "", plain: str = "") -> None:
    side = "right" if language() == "he" else "left"
    lines = "".join(
        f'<p style="text-align:{side};margin:.3em 0">{line.html(language())}</p>' for line in words
    )
    text = "\n".join([*(line.to(language()) for line in words), plain]).strip()
    show_html(
        f'<div dir="{direction(language())}" lang="{language()}" style="border-{side}:4px solid '
        f'{colour};padding:.3em .8em;overflow:auto">{lines}{markup}</div>',
        Text(text, text),
    )
