"""What a class's results tell the instructor: what to reteach, and who needs attention."""

from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from autograder.course.files import write_if_changed
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.course.rubric import Rubrics
from autograder.gradebook.copying.evidence import Evidence
from autograder.gradebook.standing import Standing
from autograder.gradebook.students import Student
from autograder.judge.result import Fault, Verdict
from autograder.kit.text import Text, language_of
from autograder.pages.figures import exercise_figures, outcome, question_figures, struggling
from autograder.pages.render import render

_BINS = 10


class Failure(NamedTuple):
    """The answers to one exercise that have one fault in common."""

    students: int
    typical: Verdict
    fault: Fault


def report_page(
    course: Course,
    lesson: Lesson,
    standings: list[Standing],
    language: str,
    rubrics: Rubrics | None = None,
    evidence: Evidence | None = None,
) -> str:
    """A self-contained page with no script."""
    scored = [standing for standing in standings if standing.has_score]
    scores = [standing.score or 0 for standing in scored]
    max_score = max((standing.max_score for standing in standings), default=0)
    failures = _failures(scored)
    return render(
        "report.html",
        language,
        course=course,
        lesson=lesson,
        statuses=Counter(standing.status for standing in standings),
        troubled=sum(bool(standing.troubles) for standing in standings),
        scored=scored,
        max_score=max_score,
        averages=scores and (median(scores), mean(scores)),
        bins=histogram(scores, max_score),
        has_extra_credit=any(mark.extra_credit for standing in scored for mark in standing.marks),
        exercises=list(filter(None, (exercise_figures(e, scored) for e in lesson.exercises))),
        questions=[
            question_figures(question, scored, (rubrics or {}).get(question.name, []))
            for question in lesson.questions
        ],
        named=[failure for failure in failures if failure.fault.mistake],
        unnamed=[failure for failure in failures if not failure.fault.mistake],
        struggling=struggling(scored),
        attention=_attention(standings),
        evidence=evidence,
        language_of=language_of,
    )


def histogram(scores: list[float], max_score: float) -> list[int]:
    """How many scores lie in each tenth of the maximum; the last tenth includes the maximum."""
    tenths = (int(round(_BINS * score / (max_score or 1), 6)) for score in scores)
    counts = Counter(min(max(tenth, 0), _BINS - 1) for tenth in tenths)
    return [counts[tenth] for tenth in range(_BINS)]


def _failures(scored: list[Standing]) -> list[Failure]:
    """The commonest first. Those with no name are grouped by the aspects that they fail."""
    groups = defaultdict(list)
    for verdict in (verdict for standing in scored for verdict in _failed(standing)):
        for fault in verdict.faults:
            groups[verdict.name, fault.mistake or tuple(verdict.aspects)].append((verdict, fault))
    failures = [Failure(len(group), *min(group, key=_effort_to_read)) for group in groups.values()]
    return sorted(failures, key=lambda failure: -failure.students)


def _failed(standing: Standing) -> list[Verdict]:
    """Without those that a marker overruled."""
    verdicts = standing.result.verdicts if standing.result else []
    short = {mark.name for mark in standing.marks if outcome(standing, mark.name) == "failed"}
    return [verdict for verdict in verdicts if verdict.status == "failed" and verdict.name in short]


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
        reasons = defaultdict[str, list[Text]](list)
        if standing.status == "pending":  # also for a changed answer, as the export counts them
            reasons["pending"] = []
        for concern in standing.concerns():
            reasons[concern.kind].append(concern.why)
        for kind, why in reasons.items():
            found.setdefault(kind, []).append((standing.student, why))
    return found


def write_report(folder: Path, lesson_id: str, language: str, page: bytes) -> list[Path]:
    """Scripts look for either language in LESSON.html, so Hebrew has it until English needs it."""
    main, hebrew = folder / f"{lesson_id}.html", folder / f"{lesson_id}.he.html"
    before = main.read_bytes() if main.exists() else b""
    if language == "he":
        paths = [hebrew] if _is_in("en", before) else [hebrew, main]
    else:
        paths = [main]
        if _is_in("he", before) and not hebrew.exists():
            write_if_changed(hebrew, before)
    for path in paths:
        write_if_changed(path, page)
    return paths


def _is_in(language: str, page: bytes) -> bool:
    return f'<html lang="{language}"'.encode() in page
