"""Partial credit, diagnosis, counter-examples and errors carried forward, judged in process."""

import pytest

from tests.toy import MIDRANGE, RIGHT, exercise, judging

COUNTS = "def hit_rate(a, b):\n    hits = sum(int(x == y == 1) for x, y in zip(a, b))\n"
COUNTS += "    n, found = list(a).count(1), list(b).count(1)\n    "

# name: (the last line, the mistake to be named, the points out of 5)
HIT_RATES = {
    "fraction": ("return __import__('fractions').Fraction(hits, n) if n else np.nan", None, 5),
    "noisy": ("print(hits); return np.array(np.float64(hits) / n)", None, 5),
    "slow": ("__import__('time').sleep(5); return hits / n if n else np.nan", None, 5),
    "percent": ("return 100 * hits / n if n else np.nan", "percentage", 2.75),
    "complement": ("return 1 - hits / n if n else np.nan", "one-minus", 1.25),
    "swapped": ("return hits / found if found else np.nan", "swapped-arguments", 2.75),
    "zero": ("return hits / n if n else 0", "number-for-nan", 4.25),
    "crash": ("return hits / n", "crash-for-nan", 4.25),
    "epsilon": ("return hits / (n + 1e-7)", "epsilon", 4.25),
    "only-words": ("'In float32?'; return hits / (n + 1e-7)  # not float32", "epsilon", 4.25),
    "rounded": ("return round(hits / n, 2) if n else np.nan", "rounding", 4.25),
    "arrays-only": ("return ((a == 1) & (b == 1)).sum() / np.int64(n)", "fails-on-lists", 4.25),
    "lists-only": ("return hits / a.count(1) if n else np.nan", "fails-on-arrays", 4.25),
    "binary": ("return np.dot(a, b) / np.sum(a)", "only-01-labels", 3.1),
    "sorts": ("a.sort(); return hits / n if n else np.nan", "changes-argument", 4.25),
    "prints": ("print(hits / n if n else np.nan)", "prints-instead-of-returning", 2.75),
    "always-nan": ("return np.nan", "constant", 0),
    "old-numpy": ("return hits / n if n else np.float('nan')", "removed-numpy-name", 4.25),
    "as-in-torch": ("return (np.array(a) == np.array(b)).float().mean()", None, 0),
    "float32": ("return np.float32(hits) / np.float32(n)", None, 5),
    "float32-by-name": ("return 1 - float(np.array(n - hits, 'float32') / n)", None, 5),
    "total": ("return len(a) * hits / n if n else np.nan", "total", 2.75),
    "text": ("return f'{hits / n:.2f}' if n else 'nan'", "returns-text", 2.75),
    "and-more": ("return (hits, hits / n if n else np.nan)", "extra-outputs", 2.75),
    "prints-junk": ("print('rate:', len(a) / 7)", "prints-instead-of-returning", 0),
    "unheard-of": ("return hits / 7", None, 0.75),
    "unrelated": ("return (a[0] + 2 * a[1] + 3 * b[0] + 5 * b[-1]) % 4 / 4", None, 0),
    "identity": ("return hits / n if a[0] is b[0] else 0.1", "fails-on-arrays", 0),
    "is-a-type": ("return hits / 7 if type(a) is list or b is not None else 0", None, 0.75),
    "is-in-words": ("'''\n    return what is found\n    '''\n    return hits / 7", None, 0.75),
    "in-a-list": ("return [hits / n if n else np.nan]", "repackaged", 2.75),
    "a-word": ("return f'{a[0]}{b[0]}x' * (hits + 1)", None, 0),
    "no-return": ("hits / 1", None, 0),
    "typo": ("return hit / n", None, 0),
    "stub-left-in": ("raise NotImplementedError", None, 0),
}
CALLS_MEAN = "def centred(values, middle=mean):\n    return [v - middle(values) for v in values]"


@pytest.fixture(scope="module")
def reports(new_toy):
    toy = new_toy()
    notebooks = {name: toy.solved(hit_rate=COUNTS + row[0]) for name, row in HIT_RATES.items()}
    spy = (
        "def centred(values):\n    raise ValueError(mean.__code__.co_names, list(mean.__globals__))"
    )
    notebooks |= {
        "blank": toy.notebook(),
        "hebrew": toy.solved("he", mean=MIDRANGE),
        "rare": toy.solved(mean="def mean(v):\n    return np.abs(v).sum() / len(v)"),
        "carried": toy.solved(mean=MIDRANGE, centred=CALLS_MEAN),
        "carried-from-stub": toy.notebook(centred=CALLS_MEAN, hit_rate=RIGHT["hit_rate"]),
        "carried-by-keyword": toy.solved(
            mean="def mean(xs, loud=False):\n    return max(xs)",
            centred="def centred(v):\n    return np.array(v) - mean(xs=v, loud=True)",
        ),
        "wrong-twice": toy.solved(mean=MIDRANGE, centred=CALLS_MEAN.replace("v -", "v +")),
        "spy": toy.solved(mean=MIDRANGE, centred=spy),
    }
    with judging(toy) as judged:
        return {name: judged(notebook) for name, notebook in notebooks.items()}


@pytest.mark.parametrize("name", HIT_RATES)
def test_general_rules_name_the_slip_and_credit_follows_understanding(reports, name):
    _, mistake, points = HIT_RATES[name]
    verdict = exercise(reports[name], "hit_rate")
    assert (verdict["mistake"], verdict["score"]) == (mistake, points)
    assert verdict["status"] == ("passed" if points == 5 else "failed")
    assert bool(verdict["example"]) == (points < 5)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a-word", "a string instead of a number"),
        ("identity", "compares with `is`"),
        ("no-return", "returned `None`"),
        ("typo", "The line: `return hit / n`"),
        ("stub-left-in", "Delete that line"),
        ("blank", "You have not written `hit_rate` yet"),
    ],
)
def test_each_kind_of_failure_has_its_own_message(reports, name, words):
    assert words in exercise(reports[name], "hit_rate")["message"]


@pytest.mark.parametrize("name", ["is-a-type", "is-in-words"])
def test_a_harmless_is_gets_no_blame(reports, name):
    assert "compares with `is`" not in exercise(reports[name], "hit_rate")["message"]


def test_the_json_contract_and_that_the_sandbox_judges_alike(toy, reports):
    checked = toy.check(
        {"blank": toy.notebook(), "carried": toy.solved(mean=MIDRANGE, centred=CALLS_MEAN)}
    )
    assert checked["carried"]["exercises"] == reports["carried"]["exercises"]
    blank = checked["blank"]
    assert blank["file"].endswith("hw.ipynb")
    summary = [blank[key] for key in ("lesson", "status", "score", "max_score", "notes")]
    assert summary == ["stats", "graded", 0, 10, []]
    assert {each["status"] for each in blank["exercises"]} == {"not_attempted"}


def test_a_catalogued_mistake_is_explained_in_the_students_language(reports):
    verdict = exercise(reports["hebrew"], "mean")
    assert verdict["mistake"] == "midrange"
    assert "זה אמצע הטווח." in verdict["message"]
    assert 'ראו את הסעיף "הממוצע"' in verdict["message"]


def test_a_counter_example_is_shrunk_to_one_that_can_be_done_by_hand(reports):
    example = exercise(reports["rare"], "mean")["example"]
    assert example == {"call": "mean([-31337])", "expected": "-31337.0", "got": "31337.0"}


@pytest.mark.parametrize("name", ["carried", "carried-from-stub", "carried-by-keyword"])
def test_an_error_is_carried_forward(reports, name):
    assert [each["score"] for each in reports[name]["exercises"]][1:] == [3, 5]
    assert "do not pay twice" in exercise(reports[name], "centred")["message"]


def test_carrying_forward_forgives_nothing_else_and_reveals_nothing(reports):
    assert exercise(reports["wrong-twice"], "centred")["score"] == 0
    assert "'float'" not in str(reports["spy"])  # a name that only the reference uses


def test_a_skipped_or_empty_check_earns_nothing(toy):
    path = "solutions/checks/words/test_longest.py"
    inbox = toy.hand_in({"a": toy.notebook(lesson="words", longest="def longest(w): return w[0]")})
    toy.edit(
        path,
        '    assert answer(["one"',
        '    __import__("pytest").skip()\n    assert answer(["one"',
    )
    assert "does not pass" in toy.refuses("grade", "words", inbox)
    toy.edit(path, "def test_", "def no_")
    assert "course build words" in toy.refuses("grade", "words", inbox)


def test_a_plain_assertion_is_a_check_too_and_its_text_stays_hidden(toy):
    right = toy.notebook(lesson="words", longest="def longest(w): return max(w, key=len)")
    wrong = toy.notebook(lesson="words", longest="def longest(w): return w[0]")
    reports = toy.check({"right": right, "wrong": wrong})
    assert [report["score"] for report in reports.values()] == [1, 0]
    assert "seven" not in str(reports["wrong"])
