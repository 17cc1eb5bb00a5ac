"""A course: its settings, and where its folders are."""

import math
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from autograder.course.errors import Refusal
from autograder.course.lesson import Lesson, load_lesson
from autograder.course.limits import Limits
from autograder.course.wording import RECORD, read_record
from autograder.kit.libraries import Libraries
from autograder.kit.text import Text

CONFIG = "course_config.py"
SEED = "QUIZ_SEED"  # the setting
QUIZ = "quiz.py"  # a lesson's question families, beside its checks
TIME = "%Y-%m-%d %H:%M"


def moment(text: str, zone: ZoneInfo, where: str) -> datetime:
    """In UTC, so that differences are real durations across a change of clocks."""
    try:
        return datetime.strptime(text, TIME).replace(tzinfo=zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Refusal(f'{where}: {text!r} is not a date like "2027-03-14 23:59".') from None


class Lateness(NamedTuple):
    days_late: int = 0
    percent_off: float = 0
    is_past_cutoff: bool = False


@dataclass(frozen=True)
class Deadline:
    due: datetime
    percent_per_day: float
    grace_minutes: float
    extensions: dict[str, datetime]  # by student id
    cutoff: datetime | None = None
    max_percent: float = 100
    best_counts: bool = False

    def lateness(self, time: datetime | None, due: datetime) -> Lateness:
        """`due` is the student's own. An extension past the cut-off moves that too."""
        grace = timedelta(minutes=self.grace_minutes)
        if not time or time <= due + grace:
            return Lateness()
        days = math.ceil((time - due) / timedelta(days=1))
        if self.cutoff and time > self.cutoff + grace:
            return Lateness(days, 100, is_past_cutoff=True)
        return Lateness(days, min(days * self.percent_per_day, self.max_percent))


@dataclass(frozen=True)
class TermRule:
    weights: dict[str, float] = field(default_factory=dict)  # by lesson
    best: int | None = None
    excused: dict[str, list[str]] = field(default_factory=dict)  # lessons, by student id

    def weight(self, lesson: str) -> float:
        return self.weights.get(lesson, 1)


@dataclass(frozen=True)
class Course:
    root: Path
    id: str
    title: Text
    lessons: list[str]
    languages: list[str]
    zone: ZoneInfo
    deadlines: dict[str, Deadline]
    limits: Limits
    libraries: Libraries = ()
    allow_no_sandbox: bool = False
    group_size: int = 1
    term: TermRule = field(default_factory=TermRule)
    ungraded: dict[str, list[str]] = field(default_factory=dict)  # exercises, by lesson
    quiz_seed: str = ""

    def require_lesson(self, lesson: str) -> None:
        if lesson not in self.lessons:
            raise Refusal(
                f"There is no lesson {lesson!r}; {CONFIG} lists {', '.join(self.lessons)}."
            )

    def released(self, lesson: str) -> Lesson:
        self.require_lesson(lesson)
        built = load_lesson(self.release(lesson))
        earlier = read_record(self.source(lesson) / RECORD)
        ungraded = self.ungraded.get(lesson, [])
        exercises = [e._replace(points=0) if e.name in ungraded else e for e in built.exercises]
        return replace(built, exercises=exercises, earlier=earlier)

    def released_lessons(self) -> list[Lesson]:
        """Those that can be loaded: a lesson that is still being written stops no other."""
        lessons = []
        for name in self.lessons:
            with suppress(Refusal):
                lessons.append(self.released(name))
        return lessons

    def language_for(self, wanted: str) -> str:
        return wanted if wanted in self.languages else self.languages[0]

    def local(self, time: datetime | None) -> str:
        """As the settings write a time."""
        return f"{time.astimezone(self.zone):{TIME}}" if time else "no time"

    def source(self, lesson: str) -> Path:
        return self.root / "source" / lesson

    def checks(self, lesson: str) -> Path:
        return self.root / "solutions" / "checks" / lesson

    def release(self, lesson: str) -> Path:
        return self.root / "release" / lesson

    def folder(self, step: str, student_id: str, lesson: str) -> Path:
        """One of nbgrader's steps: "submitted", "autograded" or "feedback"."""
        return self.root / step / student_id / lesson

    def rubric(self, lesson: str, language: str) -> str:
        path = self.checks(lesson) / f"rubric.{language}.md"
        try:
            return path.read_text("utf-8-sig") if path.exists() else ""
        except UnicodeError:
            place = path.relative_to(self.root).as_posix()
            raise Refusal(f"{place} must be saved as UTF-8.") from None
