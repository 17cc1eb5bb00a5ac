"""Sections off the core path, and exercises that the instructor leaves out of the grade."""

import re

import pytest

from tests.toy import MIDRANGE, exercise

LESSON = "source/stats/lesson.md"
LEAVE_OUT = 'UNGRADED = {"stats": ["mean"]}'
EXTRA = """\
<!-- #region lang="he" section="extra" optional=true -->
## עוד
ועוד קצת.
<!-- #endregion -->

<!-- #region lang="en" -->
## More
A little more.
<!-- #endregion -->

```python
more = 1
```

```python exercise="hit_rate"
```

<!-- #region lang="he" section="question" -->
## שאלה
<!-- #endregion -->

<!-- #region lang="en" -->
## A question
<!-- #endregion -->
"""


@pytest.fixture
def extended(toy):
    toy.edit(LESSON, '```python exercise="hit_rate"\n```\n', EXTRA)
    return toy


def cell_of(course, id, language="en"):
    return "".join(next(c for c in course.notebook(language)["cells"] if c["id"] == id)["source"])


def test_an_optional_section_says_what_skipping_it_costs(extended):
    extended.run("build", "stats")
    assert (english := cell_of(extended, "extra-1")).startswith("## More (optional)\n\n")
    assert "`hit_rate` counts toward the grade (points: 5)" in english
    assert english.endswith("\n\nA little more.")
    assert "עוד (הרחבה)" in cell_of(extended, "extra-1", "he")
    assert cell_of(extended, "question-1") == "## A question"
    extended.configure('UNGRADED = {"stats": ["hit_rate"]}')
    extended.run("build", "stats")
    assert "does not count toward the grade" in cell_of(extended, "extra-1")
    assert "# points: 0" in cell_of(extended, "hit_rate")


@pytest.mark.parametrize("name", ["more", "hit_rate"])
def test_the_core_path_may_not_need_an_optional_section(extended, name):
    extended.edit(LESSON, EXTRA, f"{EXTRA}\n```python\nprint({name})\n```\n")
    assert f"needs {name} on its core path" in extended.refuses("build", "stats")


def test_only_a_section_can_be_optional(extended):
    extended.edit(LESSON, ' section="extra"', "")
    assert "needs section=" in extended.refuses("build", "stats")


def test_the_setting_alone_leaves_an_exercise_out_and_puts_it_back(toy):
    def totals():
        rows = toy.grades("--autograded-only")
        return {id: (row["score"], row["max_score"]) for id, row in rows.items()}

    toy.grade({"right": toy.solved(), "wrong": toy.solved(mean=MIDRANGE)})
    before = totals()
    assert before["right"] == ("10", "10") != before["wrong"]
    toy.configure(LEAVE_OUT)
    toy.run("grade", "stats", exit=(0, 1))
    assert totals() == {"right": ("8", "8"), "wrong": ("8", "8")}
    assert "Not counted" in (feedback := toy.feedback("wrong")) and "mean([" in feedback
    report = toy.check({"wrong": toy.solved(mean=MIDRANGE)})["wrong"]
    assert (report["max_score"], exercise(report, "mean")["mistake"]) == (8, "midrange")
    toy.run("report", "stats")
    page = re.sub(r"(<[^>]*>|\s)+", " ", (toy.root / "reports/stats.html").read_text("utf-8"))
    assert "mean 50% 50% 0% " in page
    toy.edit("course_config.py", LEAVE_OUT, "")
    toy.run("grade", "stats", exit=(0, 1))
    assert totals() == before


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ('{"stats": ["means"]}', "UNGRADED lists 'means', but the exercises of stats are"),
        ('{"stats": ["written"]}', "UNGRADED lists 'written'"),
        ('{"stat": ["mean"]}', "did you mean 'stats'?"),
        ('["mean"]', "UNGRADED must be by lesson"),
    ],
)
def test_a_slip_in_the_setting_is_named(toy, value, words):
    toy.configure(f"UNGRADED = {value}")
    assert words in toy.refuses("grade", "stats", toy.hand_in({"a": toy.solved()}))
    assert words in toy.refuses("build", "stats")


def test_leaving_an_exercise_out_moves_no_other_score(toy):
    shared = "def total(values):\n    return sum(values) + 1\n"
    notebook = toy.solved(
        mean=f"{shared}def mean(values):\n    return total(values) / len(values)",
        centred="def centred(values):\n    return np.array(values) - total(values) / len(values)",
    )
    counted = toy.check({"a": notebook})["a"]
    toy.configure(LEAVE_OUT)
    left_out = toy.check({"a": notebook})["a"]
    assert exercise(counted, "centred")["status"] == "passed"
    assert exercise(left_out, "centred") == exercise(counted, "centred")
    assert exercise(left_out, "mean")["message"] == exercise(counted, "mean")["message"]
