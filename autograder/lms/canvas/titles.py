"""What people call a piece of work, and which of Canvas's assignments is a lesson's."""

import re
from collections.abc import Mapping

from autograder.lms.canvas.gradebook import Assignment

_GENERIC = (
    "hw homework home work ex exercise assignment assign task lab lesson week ps pset problem set "
    "project notebook submission solution sol final the תרגיל מטלה מטלת בית שיעור שבוע עבודה הגשה"
)
_NO, _MENTIONS, _MEANS, _IS = range(4)


def subject(text: str) -> list[str]:
    """Its words, less the numbers and the words that fit any work: "HW1: Accuracy" is accuracy."""
    return [word for word in _words(text) if word.isalpha() and word not in _GENERIC.split()]


def assignment_of(
    lesson: str, names: Mapping[str, list[str]], assignments: list[Assignment]
) -> tuple[Assignment | None, bool]:
    """The one that fits best, or the only one; and whether its title leaves no doubt.

    `names` has each lesson's id and titles. One that fits another lesson as well is never taken.
    """
    fits = {}
    for assignment in assignments:
        by_lesson = {id: max(_fit(assignment.title, name) for name in names[id]) for id in names}
        own, rival = by_lesson.pop(lesson), max(by_lesson.values(), default=_NO)
        if own > rival or (len(assignments) == 1 and rival == _NO):
            fits[assignment] = own
    best = [assignment for assignment, fit in fits.items() if fit == max(fits.values())]
    return (best[0], fits[best[0]] >= _MEANS) if len(best) == 1 else (None, False)


def _fit(title: str, name: str) -> int:
    if _words(title) == _words(name):
        return _IS
    if subject(name) and subject(title) in (subject(name), subject(name.partition(":")[0]) or None):
        return _MEANS
    is_mentioned = f" {' '.join(_words(name))} " in f" {' '.join(_words(title))} "
    # Not a name of one word, which "Accuracy quiz" mentions too.
    return _MENTIONS if is_mentioned and _words(name)[1:] else _NO


def _words(text: str) -> list[str]:
    return [word.lstrip("0") or "0" for word in re.findall(r"\d+|[^\W\d_]+", text.casefold())]
