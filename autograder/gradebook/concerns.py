"""Why a student needs the instructor's attention."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from autograder.gradebook.standing import Standing
from autograder.kit.text import Text

_STALE = Text(
    en="The answer to `{name}` changed after it was marked; the old mark is kept until you look.",
    he="התשובה ל-`{name}` השתנתה אחרי שנבדקה; הציון הישן נשמר עד שתבדקו שוב.",
)
_BY_MARKER = Text(en="Flagged in formgrader.", he="סומן ב-formgrader.")
_DRAFT = Text(en="Moodle holds this as a draft.", he="ב-Moodle ההגשה שמורה כטיוטה.")
_PENDING = Text(en="A written answer awaits marking.", he="התשובה לשאלה הפתוחה ממתינה לבדיקה.")
_LATE = Text(
    en="Days late: {days}. Points off: {penalty:g}.",
    he="ימי איחור: {days}. נקודות שהופחתו: {penalty:g}.",
)
_MISSING = Text(en="Nothing was handed in.", he="לא התקבלה הגשה.")


class Concern(NamedTuple):
    kind: Literal["unreadable", "error", "flagged", "pending", "late", "missing"]
    why: Text


def concerns(standing: Standing) -> Iterator[Concern]:
    result, status = standing.result, standing.status
    if result is None:
        yield Concern("missing", _MISSING)
        return
    if status == "unreadable" or status == "error":
        yield from (Concern(status, note) for note in result.notes)
    elif standing.flagged and result.status == "graded":
        yield from (Concern("flagged", note) for note in result.doubts or [_BY_MARKER])
    for mark in standing.marks:
        if mark.is_stale and standing.has_score:
            yield Concern("flagged", _STALE.format(name=mark.name))
    if standing.student.is_draft:
        yield Concern("flagged", _DRAFT)
    if status == "pending" and any(m.needs_marking and not m.is_stale for m in standing.marks):
        yield Concern("pending", _PENDING)
    if standing.days_late:
        yield Concern("late", _LATE.format(days=standing.days_late, penalty=standing.penalty))


def urgent(standings: list[Standing]) -> list[str]:
    """A line for each thing that only a person can settle."""
    return [
        f"{standing.student} ({kind}): {why.en}"
        for standing in standings
        for kind, why in concerns(standing)
        if kind in ("unreadable", "error", "flagged")
    ]
