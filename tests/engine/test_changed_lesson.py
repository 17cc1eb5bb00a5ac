"""Removing an exercise, and giving one no points."""

import pytest

from autograder.course.template import copy_course
from tests.toy import MIDRANGE, RIGHT, Folder, exercise, with_cell

LESSON = "source/stats/lesson.md"
DEMONSTRATION = "with needs(mean=mean):\n    print(mean([4, 8, 15]))"


def remove(course, lesson, name):
    (course.root / "solutions" / "checks" / lesson / f"test_{name}.py").unlink()
    course.edit(f"source/{lesson}/lesson.md", f'```python exercise="{name}"\n```', "")


def test_every_place_that_needs_a_removed_exercise_is_named(tmp_path):
    copy_course(tmp_path)
    course, name = Folder(tmp_path), "majority_baseline"
    remove(course, "01-accuracy", name)
    lines = (tmp_path / "source/01-accuracy/lesson.md").read_text("utf-8").split("\n")
    cells = [(n, line) for n, line in enumerate(lines, 1) if f"{name}={name}" in line]
    prose = [str(n) for n, line in enumerate(lines, 1) if f"`{name}" in line]
    message = course.refuses("build", "01-accuracy")
    assert f"needs {name}" in message and f"the prose at line {', '.join(prose)}" in message
    assert len(cells) == message.count("the cell at") == 2
    assert all(f"line {number}, `{line}`" in message for number, line in cells)


@pytest.mark.parametrize(
    "code",
    [
        "print(hit_rate([1], [1]))",
        "def twice(a):\n    return 2 * hit_rate(a, a)",
        "%%time\nrates = list(map(hit_rate, [[1]], [[1]]))",
        '# hint("hit_rate", 2)',
        "hit_rate = max\nwith needs(mean=mean,\n           hit_rate=hit_rate):\n    pass",
    ],
)
def test_a_cell_that_needs_it_in_any_way(toy, code):
    remove(toy, "stats", "hit_rate")
    toy.edit(LESSON, DEMONSTRATION, code)
    assert "needs hit_rate" in (message := toy.refuses("build", "stats"))
    number, line = next(each for each in enumerate(code.split("\n"), 29) if "hit_rate" in each[1])
    assert f"the cell at line {number}, `{line.strip()}`" in message


def test_prose_that_asks_for_it_and_a_cell_that_comes_too_early(toy):
    remove(toy, "stats", "hit_rate")
    toy.edit(LESSON, "That is all.", "Now try `print(hit_rate(a, b))`.")
    assert "needs hit_rate where no exercise gives it: the prose at line 56." in toy.refuses(
        "build", "stats"
    )
    toy.edit(LESSON, "print(hit_rate(a, b))", "other.hit_rate(a, b)")
    toy.run("build", "stats")
    toy.edit(LESSON, "print(mean(", "print(centred(")
    assert "needs centred" in toy.refuses("build", "stats")


def test_names_that_a_kernel_would_have_are_let_by(toy):
    code = [
        "files = !ls\ndisplay(files, [n for n in range(3) if (last := n)], last)",
        "%%capture shown\ndef later(v):\n    return centred(v)",
        "try:\n    shown.show()\nexcept OSError as error:\n    print(error)",
        "from cmath import *\nprint(phase(1j))",
    ]
    toy.edit(LESSON, DEMONSTRATION, "\n```\n\n```python\n".join(code))
    toy.run("build", "stats")


def test_a_library_in_the_setup_cell_must_be_listed(toy):
    toy.edit(LESSON, "import math", "from scipy import special")
    assert "imports scipy: add it to LIBRARIES" in toy.refuses("build", "stats")
    toy.configure('LIBRARIES = ["scipy"]')
    toy.run("build", "stats")


@pytest.mark.parametrize(
    ("path", "new", "words"),
    [
        (LESSON, "points=0", "has points=0, but a question is marked by hand"),
        (LESSON, 'points="2"', "has points='2'"),
        (LESSON, "", "needs points="),
        ("solutions/checks/stats/test_mean.py", "points=-1", "mean has points=-1"),
        ("solutions/checks/stats/test_mean.py", "points=None", "mean has points=None"),
    ],
)
def test_points_that_cannot_be_given(toy, path, new, words):
    toy.edit(path, "points=2", new)
    assert words in toy.refuses("build", "stats")


def test_an_exercise_with_no_points_gets_feedback(toy):
    toy.edit("solutions/checks/stats/test_mean.py", "points=2", "points=0")
    toy.run("build", "stats")
    spoiled = with_cell(toy.solved(mean=RIGHT["mean"].replace("sum(", "add(")), "add = len")
    reports = toy.check(
        {"wrong": toy.solved(mean=MIDRANGE), "spoiled": with_cell(spoiled, "add = sum", "setup")}
    )
    assert [(each["score"], each["max_score"]) for each in reports.values()] == [(8, 8), (8, 8)]
    assert exercise(reports["wrong"], "mean")["mistake"] == "midrange"
    assert exercise(reports["spoiled"], "mean")["status"] == "passed"


def test_a_lesson_with_no_points_is_graded_reported_and_exported(toy):
    toy.edit("solutions/checks/words/test_longest.py", "points=1", "points=0")
    toy.run("build", "words")
    toy.run("grade", "words", toy.hand_in({"a": toy.notebook(lesson="words")}))
    toy.run("report", "words")
    assert [toy.grades(lesson="words")["a"][key] for key in ("score", "max_score")] == ["0", "0"]
