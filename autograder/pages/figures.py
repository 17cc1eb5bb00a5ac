"""A class's figures. All are of the students with a score, as the export's columns are."""

from collections import Counter
from statistics import mean
from typing import Literal, NamedTuple

from autograder.course.lesson import Task
from autograder.course.rubric import Item
from autograder.gradebook.standing import Mark, Standing

_STRUGGLING_BELOW = 0.5  # of the maximum

Outcome = Literal["passed", "failed", "not_attempted"]
Progress = Literal["marked", "awaiting", "blank", "past_cutoff"]


class Exercise(NamedTuple):
    name: str
    outcomes: Counter[Outcome]
    mean: float
    max_score: float


class Use(NamedTuple):
    item: Item
    ticked: int
    unseen: int  # answers that were marked before it was added


class Question(NamedTuple):
    name: str
    progress: Counter[Progress]
    scores: list[float]  # of the answers that have one
    max_score: float
    by_rubric: int  # how many of the marked were marked with it
    uses: list[Use]


class Struggler(NamedTuple):
    standing: Standing
    untried: int  # exercises
    open_points: float  # that marking may still add


def outcome(standing: Standing, name: str) -> Outcome:
    """By the points, if any, so that a mark by hand counts. Extra credit passes nothing."""
    mark, verdicts = standing.mark(name), standing.result.verdicts if standing.result else []
    judged: Outcome = next((v.status for v in verdicts if v.name == name), "failed")
    if not mark.max_score:
        return judged
    if (mark.own_score or 0) >= mark.max_score:
        return "passed"
    return "not_attempted" if judged == "not_attempted" and not mark.own_score else "failed"


def exercise_figures(task: Task, scored: list[Standing]) -> Exercise | None:
    """None if nobody has points for it, as when it is newer than the grading."""
    marks = [(s, m) for s in scored for m in s.marks if m.name == task.name and m.score is not None]
    if not marks:
        return None
    outcomes = Counter(outcome(standing, task.name) for standing, _ in marks)
    return Exercise(
        task.name, outcomes, mean(m.score or 0 for _, m in marks), marks[0][1].max_score
    )


def question_figures(task: Task, scored: list[Standing], items: list[Item]) -> Question:
    marks = [(s, mark) for s in scored for mark in s.marks if mark.name == task.name]
    ticks = [
        {tick.item.id: tick.is_ticked for tick in mark.ticks}
        for _, mark in marks
        if mark.ticks and not mark.needs_marking
    ]
    return Question(
        name=task.name,
        progress=Counter(_progress(standing, mark) for standing, mark in marks),
        scores=[m.score or 0 for _, m in marks if m.by_hand or not m.needs_marking],
        max_score=marks[0][1].max_score if marks else task.points,
        by_rubric=len(ticks),
        uses=[
            Use(
                item,
                ticked=sum(each.get(item.id, False) for each in ticks),
                unseen=sum(item.id not in each for each in ticks),
            )
            for item in items
        ],
    )


def struggling(scored: list[Standing]) -> list[Struggler]:
    """The weakest first: below half before any penalty, however the rest is marked."""
    return [
        Struggler(standing, _untried(standing), _open_points(standing))
        for standing in sorted(scored, key=lambda standing: standing.earned)
        if _at_best(standing) < _STRUGGLING_BELOW * standing.max_score
    ]


def _at_best(standing: Standing) -> float:
    return round(standing.earned + _open_points(standing), 2)


def _untried(standing: Standing) -> int:
    return sum(outcome(standing, mark.name) == "not_attempted" for mark in standing.marks)


def _open_points(standing: Standing) -> float:
    waiting = (mark for mark in standing.marks if mark.needs_marking)
    return sum(max(0, mark.max_score - (mark.own_score or 0)) for mark in waiting)


def _progress(standing: Standing, mark: Mark) -> Progress:
    if mark.needs_marking:
        return "past_cutoff" if standing.is_past_cutoff else "awaiting"
    is_empty = standing.result is not None and standing.result.written.get(mark.name) == ""
    return "blank" if is_empty and not mark.own_score else "marked"
