"""`pytest solutions/checks/LESSON --submission FILE`"""

import re

import pytest

from tests.toy import MIDRANGE, REPOSITORY, RIGHT, as_bytes


def run(toy, content, *options, exit, checks="solutions/checks/stats", **environment):
    (toy.root / "hw").write_bytes(as_bytes(content))
    arguments = [checks, "--submission", "hw", "-rf", *options]
    done = toy.run(*arguments, program="pytest", exit=[exit], **environment)
    return done.stdout + done.stderr


def failed(said):
    return re.findall(r"^FAILED \S+/test_(\S+)", said, re.M)


@pytest.mark.parametrize("isolation", ["on", "off"])
def test_a_right_notebook_or_script_passes(toy, isolation):
    for content in (toy.solved("he"), "\n".join(RIGHT.values())):
        said = run(toy, content, exit=0, COURSE_ISOLATION=isolation)
        assert "6 passed" in said
        assert ("Without the sandbox" in said) == (isolation == "off")


def test_its_cache_makes_no_result_stale(toy):
    toy.grade({"a": toy.solved()})
    run(toy, toy.solved(), "-o", f"cache_dir={toy.root}/solutions/.pytest_cache", exit=0)
    assert (toy.root / "solutions/.pytest_cache").is_dir()
    assert "0 graded now" in toy.run("grade", "stats").stdout


def test_a_wrong_function_fails_its_own_tests_with_the_input(toy):
    said = run(toy, toy.solved(mean=MIDRANGE), exit=1)
    assert failed(said) == ["mean.py::test_ordinary", "mean.py::test_negative"]
    assert "mean(np.array([9, 1, 3])): expected 4.33333333333, got 5.0" in said
    assert "1 passed, 5 deselected" in run(toy, toy.solved(mean=MIDRANGE), "-k", "centred", exit=0)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return values.mean()", "AttributeError"),
        ("return round(np.mean(values), 3)", "got 4.333"),
        ("while True: pass", "ran out of time"),
        ("raise NotImplementedError", "not written `mean`"),
        ("return (", "SyntaxError"),
        ("return len(open({config!r}).read())", "PermissionError"),
    ],
)
def test_whatever_would_cost_points_fails(toy, body, words):
    body = body.format(config=str(toy.root / "course_config.py"))
    said = run(toy, toy.solved(mean=f"def mean(values):\n    {body}"), exit=1)
    assert words in said
    assert {name.split(".")[0] for name in failed(said)} == {"mean"}


def test_what_cannot_be_checked_is_a_usage_error(toy):
    assert "PDF" in run(toy, b"%PDF-1.7", exit=4)
    assert "another lesson" in run(toy, toy.notebook(lesson="words"), exit=4)
    assert "one lesson" in run(toy, toy.solved(), exit=4, checks="solutions")
    assert "no file nowhere" in run(toy, "", "--submission", "nowhere", exit=4)


def test_with_no_submission_the_reference_is_checked(toy):
    assert "7 passed" in toy.run("solutions", program="pytest").stdout
    toy.edit("solutions/stats.py", "np.sum(values)", "values.sum()")
    toy.run("solutions", program="pytest", exit=[1])


def test_the_real_course(course):
    notebook = REPOSITORY / "tests/stored/format-1/01-accuracy.he.ipynb"
    course.run("solutions/checks/01-accuracy", "--submission", notebook, program="pytest")
