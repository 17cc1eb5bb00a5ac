"""A family for the toy course, and the course's own."""

import importlib
from itertools import islice

from autograder.build.quiz.deck import Deck
from autograder.course.settings import find_course
from autograder.quiz import Family
from tests.toy import REPOSITORY

QUIZ = "solutions/checks/stats/quiz.py"
TOY = (REPOSITORY / "tests" / "stored" / "quiz-1.py").read_text("utf-8")

COURSE = find_course(REPOSITORY)
FAMILIES = {
    f"{lesson}/{family.id}": family
    for lesson in COURSE.lessons
    for family in vars(importlib.import_module(f"solutions.checks.{lesson}.quiz")).values()
    if isinstance(family, Family)
}


def variants(family, seed, count):
    return [variant for variant, _ in islice(Deck(family, seed, COURSE.languages), count)]
