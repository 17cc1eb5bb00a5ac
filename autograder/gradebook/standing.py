"""Where a student stands in one lesson. Every page and export is made from this."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, NamedTuple

from autograder.course.rubric import Item
from autograder.gradebook.students import Student
from autograder.judge.result import Result
from autograder.kit.text import Text

Status = Literal["graded", "pending", "missing", "unreadable", "error"]

_STALE = Text(
    en="The answer to `{name}` changed after it was marked; the old mark is kept until you look.",
    he="התשובה ל-`{name}` השתנתה אחרי שנבדקה; הציון הישן נשמר עד שתבדקו שוב.",
)
_RESCALED = Text(
    en="`{name}` was marked by hand out of {was:g}, and is now worth {now:g}: mark it again.",
    he="הציון על `{name}` ניתן ידנית מתוך {was:g}, וכעת הניקוד המרבי הוא {now:g}: בדקו שוב.",
)
_WITHDRAWN = Text(
    en="Moodle's worksheet shows no submission: it was removed or reopened.",
    he="בגיליון הציונים של Moodle לא מופיעה הגשה: היא הוסרה או נפתחה מחדש.",
)
_CUT_OFF = Text(en="Handed in after the cut-off.", he="ההגשה התקבלה אחרי מועד הסגירה.")
BY_MARKER = Text(en="Flagged in formgrader.", he="סומן ב-formgrader.")
_DRAFT = Text(en="Moodle holds this as a draft.", he="ב-Moodle ההגשה שמורה כטיוטה.")
_ABOVE = Text(
    en="Extra credit takes the points to {earned:g}, above the maximum of {most:g}.",
    he="עם נקודות הבונוס הציון הוא {earned:g}, יותר מהניקוד המרבי, שהוא {most:g}.",
)
_PENDING = Text(en="A written answer awaits marking.", he="התשובה לשאלה הפתוחה ממתינה לבדיקה.")
_LATE = Text(
    en="Days late: {days}. Points off: {penalty:g}.",
    he="ימי איחור: {days}. נקודות שהופחתו: {penalty:g}.",
)
_MISSING = Text(en="Nothing was handed in.", he="לא התקבלה הגשה.")


class Concern(NamedTuple):
    """Why a student needs the instructor's attention."""

    kind: Literal["unreadable", "error", "flagged", "pending", "late", "missing"]
    why: Text


class Tick(NamedTuple):
    item: Item
    is_ticked: bool


class Mark(NamedTuple):
    """One task in the gradebook."""

    name: str
    score: float | None  # with any extra credit. None: nobody has given one
    max_score: float
    is_written: bool
    by_hand: bool
    needs_marking: bool
    comment: str
    is_stale: bool = False  # the answer has changed since a person marked it
    was_out_of: float | None = None  # the task's points have changed since then
    extra_credit: float = 0
    ticks: tuple[Tick, ...] = ()  # the rubric, if it was marked by one
    is_sum: bool = False  # of the ticked items; otherwise the score was typed
    marker: str = ""
    marked_at: datetime | None = None

    @property
    def own_score(self) -> float | None:
        """Without extra credit."""
        return None if self.score is None else round(self.score - self.extra_credit, 4)

    @property
    def ticked(self) -> list[str]:
        """The ids of the items that it has."""
        return [item.id for item, is_ticked in self.ticks if is_ticked]

    @property
    def remarks(self) -> list[Tick]:
        """What the student is told: the items that they have, and why points are missing."""
        is_short = (self.own_score or 0) < self.max_score
        return [t for t in self.ticks if t.is_ticked or (is_short and any(t.item.unticked))]

    @property
    def why_again(self) -> Text | None:
        """Why a person must look at a mark that was given."""
        if self.is_stale:
            return _STALE.format(name=self.name)
        if self.was_out_of is not None:
            return _RESCALED.format(name=self.name, was=self.was_out_of, now=self.max_score)
        return None


@dataclass(frozen=True)
class Counted:
    """The attempt that counts for a student."""

    content: str = ""  # the digest of its files
    time: datetime | None = None
    partners: tuple[str, ...] = ()  # the others for whom it counts
    address: str = ""  # as in `Attempt`, of the latest one from an LMS
    is_withdrawn: bool = False  # the LMS held it, and now shows no submission
    doubts: tuple[Text, ...] = ()
    work: str = ""  # the digest of its files without their names
    why: Text | None = None  # it counts, though it is not their last
    uncredited: tuple[str, ...] = ()  # ids that it names, and does not count for


@dataclass(frozen=True)
class Standing:
    student: Student
    marks: list[Mark]
    result: Result | None = None  # None: nothing was handed in
    flagged: bool = False  # by a marker
    days_late: int = 0
    percent_off: float = 0
    autograded_only: bool = False
    attempt: Counted = Counted()
    is_past_cutoff: bool = False
    cleared: tuple[str, ...] = ()  # the doubts that a marker has looked at, in English

    @property
    def status(self) -> Status:
        if self.result is None:
            return "missing"
        if self.result.status != "graded" and not self._is_settled_by_hand:
            return self.result.status
        waiting = any(mark.needs_marking for mark in self.marks)
        is_moot = self.autograded_only or self.is_past_cutoff
        return "pending" if waiting and not is_moot else "graded"

    @property
    def has_score(self) -> bool:
        return self.status in ("graded", "pending")

    @property
    def max_score(self) -> float:
        return round(sum(mark.max_score for mark in self.marks), 2)

    @property
    def earned(self) -> float:
        return round(sum(mark.score or 0 for mark in self.marks), 2)

    @property
    def penalty(self) -> float:
        return late_penalty(self.earned, self.max_score, self.percent_off)

    @property
    def score(self) -> float | None:
        """The points so far, less any late penalty; "could not grade" is never a 0."""
        return round(self.earned - self.penalty, 2) if self.has_score else None

    @property
    def group(self) -> frozenset[str]:
        """The ids of the student and their partners."""
        return frozenset([self.student.id, *self.attempt.partners])

    @property
    def is_flawless(self) -> bool:
        """Neither extra credit nor points given by hand make a function right."""
        verdicts = self.result.verdicts if self.result else []
        is_full = all((mark.own_score or 0) >= mark.max_score for mark in self.marks)
        return is_full and bool(verdicts) and all(v.status == "passed" for v in verdicts)

    @property
    def doubts(self) -> list[Text]:
        """The flags that a look can clear, whether or not it has."""
        if self.result is None:
            return []
        is_above = self.has_score and self.earned > self.max_score
        applies = {
            BY_MARKER: self.flagged,
            **dict.fromkeys(self.result.doubts, self.result.status == "graded"),
            **dict.fromkeys(self.attempt.doubts, True),
            _WITHDRAWN: self.attempt.is_withdrawn,
            _DRAFT: self.student.is_draft,
            _ABOVE.format(earned=self.earned, most=self.max_score): (
                is_above and any(mark.extra_credit for mark in self.marks)
            ),
        }
        return [doubt for doubt, is_so in applies.items() if is_so]

    @property
    def is_flagged_draft(self) -> bool:
        return self.student.is_draft and _DRAFT.en not in self.cleared

    @property
    def troubles(self) -> list[Concern]:
        """What only a person can settle."""
        return [c for c in self.concerns() if c.kind in ("unreadable", "error", "flagged")]

    def concerns(self) -> Iterator[Concern]:
        result, status = self.result, self.status
        if result is None:
            yield Concern("missing", _MISSING)
            return
        if status == "unreadable" or status == "error":
            yield from (Concern(status, note) for note in result.notes)
        else:
            yield from (Concern("flagged", m.why_again) for m in self.marks if m.why_again)
        yield from (Concern("flagged", why) for why in self.doubts if why.en not in self.cleared)
        if status == "pending" and any(m.needs_marking and not m.is_stale for m in self.marks):
            yield Concern("pending", _PENDING)
        if self.is_past_cutoff:
            yield Concern("late", _CUT_OFF)
        elif self.days_late:
            yield Concern("late", _LATE.format(days=self.days_late, penalty=self.penalty))

    def mark(self, task: str) -> Mark:
        return next(mark for mark in self.marks if mark.name == task)

    def without_written(self) -> "Standing":
        marks = [mark for mark in self.marks if not mark.is_written]
        return replace(self, marks=marks, autograded_only=True)

    @property
    def _is_settled_by_hand(self) -> bool:
        return all(m.by_hand and not m.needs_marking for m in self.marks if not m.is_written)


def late_penalty(earned: float, max_score: float, percent_off: float) -> float:
    """A share of the maximum. The whole of it, as after the cut-off, takes extra credit too."""
    share = earned if percent_off >= 100 else max_score * percent_off / 100
    return round(max(0, min(earned, share)), 2)


def draft_ids(standings: list[Standing]) -> set[str]:
    """Whose work is a draft: their own or a partner's, which none of them submitted."""
    students = {standing.student.id: standing.student for standing in standings}

    def is_draft(standing: Standing) -> bool:
        partners = filter(None, map(students.get, standing.attempt.partners))
        holders = [s for s in (standing.student, *partners) if not s.shows_nothing]
        return bool(holders) and all(student.is_draft for student in holders)

    return {s.student.id for s in standings if s.result and is_draft(s)}


def flagged_draft_ids(standings: list[Standing]) -> set[str]:
    """Less those whose flag a marker has cleared."""
    return draft_ids(standings) & {id for s in standings if s.is_flagged_draft for id in s.group}


def urgent(standings: list[Standing]) -> list[str]:
    """A line for each thing that only a person can settle; one line if many have it."""
    concerned: dict[Concern, list[str]] = {}
    for standing in standings:
        for concern in standing.troubles:
            concerned.setdefault(concern, []).append(str(standing.student))
    return [
        f"{who} ({kind}): {why.en}"
        for (kind, why), students in concerned.items()
        for who in ([", ".join(students)] if len(students) > 5 else students)
    ]
