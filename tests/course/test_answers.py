"""Right answers in every style earn full marks; the examples alone earn nothing."""

import json

import numpy as np
import pytest

from autograder.build.description import describe
from autograder.course.settings import load_course
from tests.student import references
from tests.toy import REPOSITORY

COURSE = load_course(REPOSITORY)

HARD_CODED = """
def {name}(*args, **kwargs):
    from math import inf, nan
    seen = str([np.asarray(arg).tolist() for arg in args]) + str(kwargs)
    return {table}.get(seen, {fallback})
"""


def check(course, paths):
    return json.loads(course.run("check", "--json", *paths).stdout)


def hard_coded(name, exercise, fallback):
    table = {
        str([np.asarray(arg).tolist() for arg in case.args]) + str(case.kwargs): expected
        for case, expected in exercise.examples
    }
    return HARD_CODED.format(name=name, table=table, fallback=exercise.examples[fallback][1])


@pytest.mark.parametrize("lesson", COURSE.lessons)
def test_each_lesson_is_fair_and_sharp(course, tmp_path, lesson):
    exercises = describe(COURSE, lesson).exercises
    assert all(len(each.mistakes) >= 5 and 2 <= len(each.hints) <= 3 for each in exercises.values())
    right = sorted((REPOSITORY / "tests" / "right_answers" / lesson).glob("*.py"))
    assert len(right) >= 4
    cheats = [tmp_path / "first.py", tmp_path / "last.py"]
    for path, fallback in zip(cheats, [0, -1]):
        path.write_text("".join(hard_coded(n, e, fallback) for n, e in exercises.items()))
    scores = [(report["lesson"], report["score"]) for report in check(course, right + cheats)]
    assert scores == [(lesson, 10)] * len(right) + [(lesson, 0)] * len(cheats)


def test_an_earlier_lessons_function_in_a_script_is_taken_for_a_helper(course, tmp_path):
    helper, answer = references("01-accuracy"), references("08-honest-testing")
    (path := tmp_path / "hw.py").write_text(f"{helper['accuracy']}\n{answer['accuracy_by_group']}")
    [report] = check(course, [path])
    assert (report["lesson"], report["score"]) == ("08-honest-testing", 2.5)
