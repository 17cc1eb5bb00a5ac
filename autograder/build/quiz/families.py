"""A lesson's families, which only a worker may import: they hold the reference."""

import importlib
from collections.abc import Collection
from itertools import islice

from autograder.build.description import authors_code
from autograder.build.quiz.deck import DRILL, Deck
from autograder.build.quiz.figure import illustrated
from autograder.build.quiz.proof import prove_family
from autograder.build.quiz.variant import Batch
from autograder.course.errors import Refusal
from autograder.course.folder import QUIZ, Course
from autograder.judge.collection import collect
from autograder.quiz import Family
from autograder.runners.pool import in_worker


def prove_quiz(course: Course, lesson: str, sections: Collection[str]) -> list[str]:
    """Gives the families' ids."""
    return [batch.id for batch in draw_quiz(course, lesson, sections, DRILL, count=0)]


def draw_quiz(
    course: Course, lesson: str, sections: Collection[str], seed: str | None, count: int
) -> list[Batch]:
    """Proves each family, and gives `count` of its variants, or as many as it has."""
    if not (course.checks(lesson) / QUIZ).exists():
        return []
    return in_worker(_draw_quiz, course, lesson, list(sections), seed, count)


def _draw_quiz(
    course: Course, lesson: str, sections: list[str], seed: str | None, count: int
) -> list[Batch]:
    collect(course, lesson)  # the families import the checks, and this finds them
    with authors_code(course, f"The question families of {lesson}"):
        module = importlib.import_module(f"solutions.checks.{lesson}.{QUIZ.removesuffix('.py')}")
        families = [value for value in vars(module).values() if isinstance(value, Family)]
        for family in families:
            if family.see not in sections:
                raise Refusal(
                    f"The family {family.id} points to {family.see!r}, which is not a section."
                )
            prove_family(family, course.languages)
        return [_batch(family, Deck(family, seed, course.languages), count) for family in families]


def _batch(family: Family, deck: Deck, count: int) -> Batch:
    variants = [illustrated(*each) for each in islice(deck, count)]
    return Batch(family.id, family.title, family.see, variants)
