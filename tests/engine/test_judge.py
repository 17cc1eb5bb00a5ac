"""The judge on checks of every shape, in this process: no sandbox, no command."""

import subprocess
import sys
import textwrap

import numpy as np
import pytest

from autograder.judge.standalone import around, standalone
from autograder.kit.calls import outcomes_of
from autograder.kit.cases import Case
from tests.toy import judging

HEAD = """
import numpy as np
import pytest
from autograder.checks import Case, Exercise, edge, idea

{reference}

exercise = Exercise(longest, points=1, legal=lambda *a, **k: True, examples=[], hints=[])
"""
LONGEST = "def longest(words): return max(words, key=len)"


@pytest.fixture
def verdicts(toy):
    """Each answer's verdict, with this reference and these checks in place of the lesson's own."""

    def verdicts(reference, checks, *answers):
        source = HEAD.format(reference=reference) + textwrap.dedent(checks)
        (toy.root / "solutions/checks/words/test_longest.py").write_text(source)
        with judging(toy, "words") as judged:
            return [judged(answer)["exercises"][0] for answer in answers]

    return verdicts


def scores(verdicts):
    return [verdict["score"] for verdict in verdicts]


def agreeing(*cases):
    return f"def test_it(answer): answer.agrees_on([{', '.join(cases)}])"


def test_the_judge_loads_with_no_process_sql_or_template_library():
    absent = [
        "psutil",
        "landlockpy",
        "pyseccomp",
        "sqlite3",
        "jinja2",
        "multiprocessing",
        "msgspec",
    ]
    script = (
        f"import sys; sys.modules.update(dict.fromkeys({absent}))\n"
        "from autograder.judge import collection, in_process, judging\n"
        "print([name for name in sys.modules if name.startswith('autograder.runners')])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_each_parameter_is_a_check_of_its_own(verdicts):
    checks = """
        @pytest.mark.parametrize("words", [["a", "bb"], ["ccc", "d"], ["e", "ff"], ["g", "hhh"]])
        def test_it(answer, words):
            answer.agrees_on([Case(words)])
    """
    last = "def longest(w): return w[-1]"
    assert scores(verdicts(LONGEST, checks, LONGEST, last, LONGEST)) == [1, 0.75, 1]


def test_fixtures_are_set_up_and_torn_down_for_every_answer(verdicts, toy):
    conftest = "import pytest\n@pytest.fixture\ndef words(): return ['a', 'bb', 'ccc']"
    (toy.root / "solutions/checks/conftest.py").write_text(conftest)
    checks = """
        live = []

        @pytest.fixture(scope="module", autouse=True)
        def resource():
            live.append(1)
            yield
            live.pop()

        @pytest.fixture
        def result(answer, words):
            words.pop()
            return answer(words)

        class TestInAClass:
            def test_it(self, result):
                assert (result, live) == ("bb", [1])
    """
    first = "def longest(w): return w[0]"
    assert scores(verdicts(LONGEST, checks, LONGEST, first, LONGEST)) == [1, 0, 1]


def test_tuple_keys_are_compared(verdicts):
    pairs = "def longest(v): return {%s: 1 for a, b in zip(v, v[1:])}"
    right, swapped, nested = (pairs % key for key in ["(a, b)", "(b, a)", "((a, b),)"])
    floats = pairs % "(float(a), np.int8(b))"
    checks = agreeing("Case([1, 2, 3])", "Case([5, 4])")
    found = verdicts(right, checks, right, floats, swapped, nested)
    assert scores(found) == [1, 1, 0, 0]
    assert found[2]["example"]["expected"] == "{(5, 4): 1}"
    assert found[2]["example"]["got"] == "{(4, 5): 1}"


@pytest.mark.parametrize("count", ["n", "float(n)", "np.array([[n, 0]], float)", "(n, n / 7)"])
def test_a_count_that_is_off_by_one_is_wrong_and_not_rounding(verdicts, count):
    right = f"def longest(n): return {count}"
    off = right.replace("return ", "return (lambda n: ") + ")(n - 1)"
    found = verdicts(right, agreeing("Case(200)", "Case(900)", "Case(10**10)"), right, off)
    assert [(each["score"], each["mistake"]) for each in found] == [(1, None), (0, None)]


def test_a_large_count_may_be_computed_in_floats(verdicts):
    by_logs = "def longest(n): return np.exp(np.log(n))"
    checks = agreeing("Case(123456789)", "Case(987654321012)")
    assert scores(verdicts("def longest(n): return n", checks, by_logs)) == [1]


def test_only_what_is_rounded_is_called_rounding(verdicts):
    right = "def longest(n): return n / 7"
    rounded, smaller = (f"def longest(n): return round({x} / 7, 1)" for x in ["n", "0.98 * n"])
    found = verdicts(right, agreeing("Case(200)", "Case(900)"), rounded, smaller)
    assert [(each["score"], each["mistake"]) for each in found] == [(0.85, "rounding"), (0, None)]


def test_one_call_cannot_spoil_the_next_through_a_keyword(verdicts):
    right = "def longest(v, skip=()): return sum(x for x in v if x not in skip)"
    clears = "def longest(v, skip):\n    s = sum(x for x in v if x not in skip)\n"
    clears += "    skip.clear()\n    return s"
    checks = "SKIP = [1]\n" + agreeing("Case([1, 2], skip=SKIP)", "Case([1, 5], skip=SKIP)")
    found = verdicts(right, checks, clears, right)
    assert [(each["score"], each["mistake"]) for each in found] == [
        (0.85, "changes-argument"),
        (1, None),
    ]


@pytest.mark.parametrize(
    "value",
    [[1, [2]], {"a": [1], "b": [2]}, ([1], [2]), [{"a": 1}, {"b": 2}], [np.ones(2), np.ones(3)]],
    ids=repr,
)
def test_an_argument_is_copied_and_watched_to_any_depth(value):
    def spoil(items):
        inner = items["b"] if isinstance(items, dict) else items[-1]
        inner.fill(0) if isinstance(inner, np.ndarray) else inner.clear()

    before = repr(value)
    for case in (Case(value), Case(items=value), Case(value).forms["arrays"]):
        [spoiled], [kept] = outcomes_of(spoil, [case]), outcomes_of(lambda items: 0, [case])
        assert (spoiled.changed, kept.changed, spoiled.error + kept.error) == (True, False, "")
        assert repr(value) == before
        assert eval(repr(case)) == case


def test_a_ragged_list_arrives_as_written_beside_one_that_has_both_forms(verdicts):
    right = "def longest(rows, w): return [len(r) * x for r, x in zip(rows, w)]"
    firsts = right.replace("len(r)", "r[0]")
    lists_only = "def longest(rows, w): return [len(r) * x for r, x in zip(rows, w + [])]"
    checks = agreeing("Case([[4, 2], [3]], [1, 2])", "Case([[5.5], [1, 2, 3]], [2, 3])")
    found = verdicts(right, checks, right, firsts, lists_only)
    assert scores(found) == [1, 0, 0.85]
    assert found[1]["example"]["call"] == "longest([[3]], [1])"


FACTOR = 3


def scaled(values, *, by=FACTOR):
    return by * np.sum(values)


def test_a_keyword_only_default_goes_with_its_function():
    assert around(scaled, max, min)([1, 2]) == 9
    exec(standalone(scaled, "alone"), names := {})
    assert names["alone"]([1, 2]) == 9
