"""What a marker had on the screen, so that a save can be refused if it is no longer so."""

import hashlib
from typing import NamedTuple

from autograder.gradebook.marks import answer_digest
from autograder.gradebook.standing import Standing


class Seen(NamedTuple):
    """Two digests."""

    answer: str
    mark: str


def seen_of(standing: Standing, task: str) -> Seen:
    """A sum that has followed its items' points is still the same mark."""
    assert standing.result
    mark = standing.mark(task)
    ticked = sorted(mark.ticked)
    score = "sum" if mark.is_sum else mark.own_score
    state = [score, mark.by_hand, ticked, mark.comment, mark.needs_marking, mark.max_score]
    return Seen(answer_digest(standing.result, task, standing.attempt.content), digest(state))


def seen_whole(standing: Standing) -> Seen:
    """All of a student's work, marks and flags."""
    each = [(seen_of(standing, mark.name), mark.extra_credit) for mark in standing.marks]
    return Seen(standing.attempt.content, digest([each, standing.troubles]))


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]
