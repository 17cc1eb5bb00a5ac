"""What a class's results tell the instructor: what to reteach, and who needs attention."""

from collections import Counter, defaultdict
from statistics import mean, median
from typing import NamedTuple

from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.gradebook.standing import Standing
from autograder.gradebook.students import Student
from autograder.judge.result import Fault, Verdict
from autograder.kit.text import Text
from autograder.pages.render import render

_BINS = 10
_TROUBLES = ("error", "unreadable", "flagged")


class Rates(NamedTuple):
    """How the class did in one exercise."""

    name: str
    statuses: Counter[str]
    mean: float
    max_score: float


class Failure(NamedTuple):
    """The answers to one exercise that have one fault in common."""

    students: int
    typical: Verdict
    fault: Fault


def report_page(course: Course, lesson: Lesson, standings: list[Standing], language: str) -> str:
    """A self-contained page with no script."""
    results = [s.result for s in standings if s.result and s.result.status == "graded"]
    verdicts = [verdict for result in results for verdict in result.verdicts]
    scores = [standing.score for standing in standings if standing.score is not None]
    max_score = max((standing.max_score for standing in standings), default=0)
    failures, attention = _failures(verdicts), _attention(standings)
    return render(
        "report.html",
        language,
        course=course,
        lesson=lesson,
        statuses=Counter(standing.status for standing in standings),
        max_score=max_score,
        averages=scores and (median(scores), mean(scores)),
        bins=histogram(scores, max_score),
        graded=len(results),
        rates=_rates(lesson, verdicts),
        named=[failure for failure in failures if failure.fault.mistake],
        unnamed=[failure for failure in failures if not failure.fault.mistake],
        attention=attention,
        troubled={student.id for kind in _TROUBLES for student, _ in attention.get(kind, [])},
    )


def histogram(scores: list[float], max_score: float) -> list[int]:
    """How many scores lie in each tenth of the maximum; the last tenth includes the maximum."""
    tenths = (int(round(_BINS * score / (max_score or 1), 6)) for score in scores)
    counts = Counter(min(max(tenth, 0), _BINS - 1) for tenth in tenths)
    return [counts[tenth] for tenth in range(_BINS)]


def _rates(lesson: Lesson, verdicts: list[Verdict]) -> list[Rates]:
    return [
        Rates(name, Counter(v.status for v in own), mean(v.score for v in own), own[0].max_score)
        for name in lesson.names
        if (own := [verdict for verdict in verdicts if verdict.name == name])
    ]


def _failures(verdicts: list[Verdict]) -> list[Failure]:
    """The commonest first. Those with no name are grouped by the aspects that they fail."""
    groups = defaultdict(list)
    for verdict in verdicts:
        for fault in verdict.faults if verdict.status == "failed" else []:
            groups[verdict.name, fault.mistake or tuple(verdict.aspects)].append((verdict, fault))
    failures = [Failure(len(group), *min(group, key=_effort_to_read)) for group in groups.values()]
    return sorted(failures, key=lambda failure: -failure.students)


def _effort_to_read(pair: tuple[Verdict, Fault]) -> tuple[bool, bool, int, int, str]:
    verdict, fault = pair
    return (
        not fault.example,
        not verdict.code,
        len(verdict.further),
        len(verdict.code),
        verdict.code,
    )


def _attention(standings: list[Standing]) -> dict[str, list[tuple[Student, list[Text]]]]:
    """By kind of concern: each student, and why."""
    found: dict[str, list[tuple[Student, list[Text]]]] = {}
    for standing in standings:
        reasons = defaultdict(list)
        for concern in standing.concerns():
            reasons[concern.kind].append(concern.why)
        for kind, why in reasons.items():
            found.setdefault(kind, []).append((standing.student, why))
    return found
