"""The functions that a lesson's cells call."""

import base64
import html
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from . import order
from .calls import Function
from .examples import Trial, plain_table, prints, table, try_examples
from .faults import explain
from .loading import kits_in_reach, load
from .loading import lesson as _lesson
from .output import BLUE, GREEN, GREY, ORANGE, TEXT_CELL_STYLE, Stop, say, show_html
from .rules import broken_rules
from .stubs import stub_advice
from .text import LINE, Text

_WRONG_KIT = Text(
    en="The `lessonkit.zip` here belongs to lesson `{found}`. Replace it with the one that came "
    "with `{wanted}`, and run this cell again.",
    he="הקובץ `lessonkit.zip` שנמצא כאן שייך לשיעור `{found}`. החליפו אותו בקובץ שצורף לשיעור "
    "`{wanted}`, והריצו שוב את התא.",
)
_PASSED = Text(
    en="`{name}` passes these examples. Grading tries more inputs, so read the exercise's rules "
    "once more.",
    he="הפונקציה `{name}` עברה את כל הדוגמאות כאן. הציון נקבע לפי קלטים נוספים, אז ודאו שהיא עומדת "
    "בכל כללי התרגיל.",
)
_ASK = Text(en='Stuck? Run `hint("{name}", 1)`.', he='נתקעתם? הריצו `hint("{name}", 1)`.')
_HINT = Text(en="Hint {number} of {count}: {hint}", he="רמז {number} מתוך {count}: {hint}")
_NO_HINTS = Text(en="This exercise has no hints.", he="לתרגיל הזה אין רמזים.")
_UNKNOWN = Text(
    en="This lesson has no exercise called `{name}`. It has `{names}`.",
    he="אין בשיעור הזה תרגיל בשם `{name}`. התרגילים הם `{names}`.",
)
_WAITING = Text(en="This cell needs `{name}`. {advice}", he="התא הזה צריך את `{name}`. {advice}")
_UNSURE = Text(
    en="This cell uses `{name}`, which does not pass its examples yet. Mend it before you trust "
    "the result.",
    he="התא הזה משתמש ב-`{name}`, שעוד לא עוברת את תא הבדיקה שלה. תקנו אותה לפני שאתם סומכים על "
    "התוצאה.",
)


def start(lesson: str, language: str) -> None:
    """Called by the setup cell."""
    _lesson.language = language
    ipython = sys.modules.get("IPython")  # not imported: that is slow, and grading has no shell
    shell = ipython.get_ipython() if ipython else None
    is_student = shell and not _run_by()  # nbgrader takes a cell with no traceback for a success
    if is_student:
        order.watch(shell)
    kits = kits_in_reach()
    if lesson not in kits:
        raise Stop(_WRONG_KIT.format(found=", ".join(kits) or "?", wanted=lesson))
    load(kits[lesson], lesson)
    if is_student:
        show_html(TEXT_CELL_STYLE, Text())


def language() -> str:
    """The notebook's language: "he" or "en"."""
    return str(_lesson.language)


def fact(name: str) -> Any:
    """A value that the build computed in the lesson's facts.py."""
    return _lesson.FACTS[name]


def check(name: str | Function, function: Function | None = None) -> None:
    """Try your function on the exercise's examples."""
    if _run_by() == "autograde":  # stock nbgrader gives full marks to a cell that does not raise
        raise RuntimeError("The course's nbgrader_config.py did not load, so nothing is graded.")
    given, name = name, _exercise_name(name)
    if function is None:
        function = given if callable(given) else order.defined().get(name)
    trials = _try(name, function)
    broken = broken_rules(function, _lesson.LIBRARIES, _lesson.EXERCISES[name])
    failed = next((trial for trial in trials if trial.fault), None)
    if advice := _why_it_cannot_run(trials):
        colour, words = GREY, advice
        waiting = trials[0].outcome._replace(error="…", detail="")
        trials = [trial._replace(outcome=waiting) for trial in trials]
    elif failed:
        colour, words = ORANGE, [*broken, explain(failed.outcome, failed.expected)]
        words += [LINE.format(line=failed.outcome.line)] if failed.outcome.line else []
        words += [_ASK.format(name=name)]
    else:
        colour, words = (ORANGE, broken) if broken else (GREEN, [_PASSED.format(name=name)])
    markup, plain = prints(name, failed, language()) if failed else ("", "")
    say(colour, words, table(name, trials, language()) + markup, plain_table(name, trials) + plain)
    if _run_by() == "validate" and (failed or broken):
        raise AssertionError(words[0].to(language()))


def hint(name: str | Function, number: int | str = 1) -> None:
    """Show a hint. Each number gives away more than the one before."""
    if not (hints := _lesson.EXERCISES[_exercise_name(name)].hints):
        raise Stop(_NO_HINTS)
    digits = re.search(r"-?\d+", str(number))
    number = min(max(int(digits[0]), 1), len(hints)) if digits else 1
    say(BLUE, [_HINT.format(number=number, count=len(hints), hint=hints[number - 1])])


@contextmanager
def needs(**functions: Function) -> Iterator[None]:
    """Wraps code that uses your functions: if one is not ready, it says which."""
    import matplotlib.pyplot as plt

    unready = []
    for name, function in functions.items():
        trials = _try(_exercise_name(name), function)
        if advice := _why_it_cannot_run(trials):
            unready.append(_WAITING.format(name=name, advice=advice[-1]))
        elif any(trial.fault for trial in trials):
            unready.append(_UNSURE.format(name=name))
    if unready:
        say(GREY, unready)
    else:
        order.require_finished()
    order.record_block(is_finished=False)
    try:
        yield
    except Exception:
        if not unready:
            raise
        plt.close("all")
    order.record_block(is_finished=not unready)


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


def _run_by() -> str:
    """The nbgrader command that is running the notebook, if any."""
    return os.environ.get("NBGRADER_EXECUTION", "")


def _exercise_name(given: object) -> str:
    """The exercise that a student means by a name or a function."""
    if not _lesson.LESSON:
        raise Stop(order.RUN_SETUP)
    said = str(getattr(given, "__name__", given)).strip()
    for name in _lesson.EXERCISES:
        if name == said or (callable(given) and order.defined().get(name) is given):
            return str(name)
    raise Stop(_UNKNOWN.format(name=said[:60], names=", ".join(_lesson.EXERCISES)))


def _try(name: str, function: Function | None) -> list[Trial]:
    if not callable(function):  # as after `accuracy = accuracy(...)`
        raise Stop(*order.lacking([name]))
    return try_examples(_lesson.EXERCISES[name], function)


def _why_it_cannot_run(trials: list[Trial]) -> list[Text]:
    """What to do if every example stops at a stub, or at a function whose cell has not run."""
    errors = [trial.raised for trial in trials]
    if errors and all(map(order.skipped_name, errors)):
        return order.lacking([order.skipped_name(errors[0])])
    if errors and errors[0] and all(trial.fault == "stub" for trial in trials):
        return [stub_advice(errors[0])]
    return []
