"""Answers with several faults, as learners write them: each is named, shown and fairly priced."""

import json
import re
import textwrap

import numpy as np
import pytest

from autograder.build.description import describe
from autograder.course.settings import load_course
from benchmarks.compound import simulated
from tests.toy import REPOSITORY, exercise

COURSE = load_course(REPOSITORY)
EDGE, RULE, CONVENTION, FORMULA, NOTHING = (80, 90), (50, 70), (40, 70), (10, 35), (0, 0)
TWO_EDGES = (70, 80)

PAIRS = "s = [(t == positive, p == positive) for t, p in zip(y_true, y_pred)]\n"
COUNTS = PAIRS + "tp, fp, fn = s.count((1, 1)), s.count((0, 1)), s.count((1, 0))\n"
SWEEP = "y, s = np.asarray(y_true), np.asarray(scores)\n"
RATES = "fpr, tpr = ([np.mean(s[y == k] >= c) for c in cuts] for k in (0, 1))\n"
SIGNATURES = {
    **dict.fromkeys(["recall", "precision", "f1_score"], "y_true, y_pred, positive=1"),
    **dict.fromkeys(["roc_curve", "pr_curve", "auc_by_pairs"], "y_true, scores"),
    **dict.fromkeys(["micro_f1", "macro_f1"], "y_true, y_pred, classes"),
    "accuracy": "y_true, y_pred",
    "confusion_matrix": "y_true, y_pred, labels",
    "normalize_rows": "matrix",
    "plot_roc": "ax, fpr, tpr",
    "auc": "x, y",
    "average_cost": "y_true, scores, threshold, false_alarm_cost, miss_cost",
    "bootstrap_interval": "values, resamples, confidence",
}

# (function, body, every name in order, the band of its share)
ANSWERS = [
    ("accuracy", "return 100 * np.mean(y_true == y_pred)", "percentage fails-on-lists", CONVENTION),
    ("accuracy", "return len(set(y_true) & set(y_pred)) / len(y_true)", "ignores-pairing", FORMULA),
    ("accuracy", "return len(y_true) / 10", "ignores-argument", NOTHING),
    ("accuracy", "return np.random.rand()", "not-repeatable", NOTHING),
    (
        "confusion_matrix",
        "return [[np.sum((y_true.ravel() == t) & (y_pred == p)) for t in labels] for p in labels]",
        "transposed fails-on-lists",
        CONVENTION,
    ),
    (
        "normalize_rows",
        "return np.round(matrix / matrix.sum(axis=1, keepdims=True), 4)",
        "nan-for-empty-row rounding",
        TWO_EDGES,
    ),
    (
        "normalize_rows",
        "m = np.float32(matrix)\nreturn m / m.sum(1).clip(1)[:, None]",
        "",
        (100, 100),
    ),
    ("recall", COUNTS + "return tp / (tp + fn + 1e-9)", "epsilon", EDGE),
    ("recall", COUNTS + "return 1 - float(np.float32(fn) / np.float32(tp + fn))", "", (100, 100)),
    ("confusion_matrix", "return np.eye(len(labels))", "ignores-argument", NOTHING),
    ("recall", COUNTS + "return tp / (tp + fn)", "crash-for-nan", EDGE),
    ("recall", COUNTS + "print(f'Recall: {tp / (tp + fn + 1e-9):.1%}')", None, CONVENTION),
    (
        "recall",
        COUNTS + "return round(100 * tp / (tp + fp), 1) if tp + fp else 0",
        "computes-precision percentage number-for-nan rounding",
        FORMULA,
    ),
    (
        "precision",
        "positive = 1\n" + COUNTS + "return 100 * tp / (tp + fp) if tp + fp else np.nan",
        "percentage ignores-positive",
        CONVENTION,
    ),
    ("precision", "return np.mean(np.equal(y_pred, positive))", "ignores-argument", NOTHING),
    (
        "auc_by_pairs",
        SWEEP + "return np.mean(s[y == 1][:, None] > s[y == 0])",
        "ties-lose",
        RULE,
    ),
    (
        "roc_curve",
        SWEEP + "cuts = np.sort(s)\n" + RATES + "return tpr, fpr, cuts",
        "at-or-above backwards swapped-outputs repeats-tied-scores",
        CONVENTION,
    ),
    (
        "roc_curve",
        SWEEP + "cuts = np.linspace(1, 0, 37)\n" + RATES + "return fpr, tpr",
        "fixed-grid missing-outputs",
        FORMULA,
    ),
    ("roc_curve", "return [0, 1], [0, 1], np.linspace(1, min(scores), 50)", None, NOTHING),
    (
        "plot_roc",
        "ax.scatter(fpr, tpr)\nax.plot([0, 1], [0, 1])",
        "no-labels markers-only",
        CONVENTION,
    ),
    (
        "plot_roc",
        "plt.plot(fpr, tpr)\nplt.plot([0, 1], [0, 1])\nplt.xlabel('FPR')\nplt.ylabel('TPR')",
        "draws-elsewhere",
        CONVENTION,
    ),
    (
        "plot_roc",
        "ax.plot(fpr, tpr, [0, 1], [0, 1])\nax.set(xlabel='FPR', ylabel='TPR')\nplt.grid()",
        "",
        (100, 100),
    ),
    ("plot_roc", "print(fpr, tpr)", "draws-nothing", NOTHING),
    ("auc", "return round(float(np.trapezoid(y, x)), 6)", "rounding", EDGE),
    ("micro_f1", "return np.mean(np.equal(y_true, y_pred))", "computes-accuracy", FORMULA),
    (
        "average_cost",
        SWEEP + "up = s >= threshold\n"
        "return false_alarm_cost * sum(up & (y == 0)) + miss_cost * sum(~up & (y == 1))",
        "total-cost includes-threshold",
        CONVENTION,
    ),
    (
        "bootstrap_interval",
        "means = np.random.choice(values, resamples.shape).mean(axis=1)\n"
        "return np.quantile(means, [(1 - confidence) / 2, (1 + confidence) / 2])",
        "not-repeatable",
        (0, 35),
    ),
]

RATIO = "def ratio(a, b):\n    return a / b if b else np.nan\n"
TALLY = """
def tally(y_true, y_pred, positive):
    tp = fp = fn = 0
    for t, p in zip(y_true, y_pred):
        if t == positive and p == positive:
            tp += 1
        elif p == positive:
            fp += 1
        elif t == positive:
            fn += 1
    return tp, fp, fn
"""
USERS = """
def recall(y_true, y_pred, positive=1):
    tp, fp, fn = tally(y_true, y_pred, positive)
    return ratio(tp, tp + fn)

def precision(y_true, y_pred, positive=1):
    tp, fp, fn = tally(y_true, y_pred, positive)
    return ratio(tp, tp + fp)
"""
WRONG_HELPERS = {
    "0 for nan": [("np.nan", "0")],
    "no guard": [(" if b else np.nan", "")],
    "epsilon": [("a / b if b else np.nan", "a / (b + 1e-7)")],
    "swapped counts": [("return tp, fp, fn", "return tp, fn, fp")],
    "fixed label": [("== positive", "== 1")],
    "every hit": [("t == positive and p == positive", "t == p")],
    "arrays only": [("zip(y_true, y_pred)", "zip(y_true.flat, y_pred.flat)")],
    "percent as text": [("a / b if b else np.nan", "f'{100 * a / b:.1f}%'")],
    "only 0 and 1": [
        ("t == positive and p == positive", "(t, p) == (1, 1)"),
        ("elif p ==", "elif not t and p =="),
    ],
    "two faults": [("np.nan", "0"), ("a / b", "round(a / b, 2)")],
}


def source_of(name, body):
    return f"def {name}({SIGNATURES[name]}):\n{textwrap.indent(body, '    ')}\n"


def percent(verdict):
    return round(100 * verdict["score"] / verdict["max_score"])


@pytest.fixture(scope="module")
def checked(course, tmp_path_factory):
    def checked(sources):
        folder = tmp_path_factory.mktemp("answers")
        for number, source in enumerate(sources):
            (folder / f"{number}.py").write_text(source, "utf-8")
        files = [folder / f"{number}.py" for number in range(len(sources))]
        return json.loads(course.run("check", "--json", *files).stdout)

    return checked


@pytest.fixture(scope="module")
def verdicts(checked):
    reports = checked([source_of(name, body) for name, body, *_ in ANSWERS])
    return [exercise(report, name) for report, (name, *_) in zip(reports, ANSWERS)]


@pytest.mark.parametrize("number", range(len(ANSWERS)), ids=lambda n: f"{n}-{ANSWERS[n][0]}")
def test_each_fault_is_named_in_order_and_the_share_is_in_its_band(verdicts, number):
    (_, _, names, (low, high)), verdict = ANSWERS[number], verdicts[number]
    found = [mistake["id"] for mistake in verdict["mistakes"]]
    assert names is None or found == names.split()
    assert low <= percent(verdict) <= high
    assert verdict["mistake"] == next(iter(found), None)
    assert all(mistake["message"] in verdict["message"] for mistake in verdict["mistakes"])


def test_each_example_shows_its_own_fault(verdicts):
    [verdict] = [v for v in verdicts if v["mistake"] == "computes-precision"]
    main, scale, nan, rounded = (mistake["example"] for mistake in verdict["mistakes"])
    assert (nan["expected"], nan["got"]) == ("nan", "0")
    assert float(scale["got"]) == 100 * float(scale["expected"]) > 0
    assert float(main["got"]) != pytest.approx(100 * float(main["expected"]), abs=1)
    assert 0 < abs(float(rounded["got"]) - 100 * float(rounded["expected"])) < 0.1
    [verdict] = [v for v in verdicts if v["mistake"] == "transposed"]
    transposed, lists = (mistake["example"] for mistake in verdict["mistakes"])
    assert np.array_equal(eval(transposed["got"]), np.transpose(eval(transposed["expected"])))
    assert "np.array" not in lists["call"]
    assert lists["got"].startswith("AttributeError")


def test_a_near_miss_is_not_called_rounding(verdicts):
    [verdict] = [v for v in verdicts if v["name"] == "micro_f1"]
    assert "round" not in verdict["message"]


def test_a_changed_argument_is_shown_before_and_after_and_a_tuple_as_a_tuple(checked):
    source = """
def roc_points(y_true, scores, cuts):
    y, s = np.asarray(y_true), np.array(scores)
    result = tuple([np.mean(s[y == k] > c) for c in cuts] for k in (0, 1))
    scores[0] = 0
    return result
def roc_curve(y_true, scores):
    return list(scores), y_true
"""
    [report] = checked([source])
    example = exercise(report, "roc_points")["example"]
    assert re.fullmatch(r"scores = \[.+\]", example["expected"])
    assert example["got"] == re.sub(r"\[[^,]+", "[0", example["expected"])
    example = exercise(report, "roc_curve")["example"]
    assert example["expected"][:2] == example["got"][:2] == "(["


def test_a_wrong_helper_is_paid_for_once(checked):
    sources = []
    for changes in WRONG_HELPERS.values():
        helpers = RATIO + TALLY
        for right, wrong in changes:
            helpers = helpers.replace(right, wrong)
        sources.append(helpers + USERS)
    for name, report in zip(WRONG_HELPERS, checked(sources)):
        recall, precision = exercise(report, "recall"), exercise(report, "precision")
        assert (name, recall["status"], precision["status"]) == (name, "failed", "passed")
        assert "You lost points for that in `recall`" in precision["message"]


def test_a_helpers_fault_is_followed_through_and_an_earlier_exercises_mistake_is_known(checked):
    helper = "def ends(means, c):\n    return np.quantile(means, [1 - c, c])\n"
    first = "def bootstrap_interval(v, rows, c):\n    return ends(np.array(v)[rows].mean(1), c)\n"
    second = "def paired_bootstrap(a, b, rows, c):\n"
    second += "    low, high = ends(np.subtract(a, b)[rows].mean(1), c)\n"
    second += "    return low, high, low > 0 or high < 0\n"
    percentiles = helper.replace("quantile", "percentile").replace(
        "1 - c, c", "(1 - c) / 2, (1 + c) / 2"
    )
    both, alone = checked([helper + first + second, percentiles + second])
    assert exercise(both, "bootstrap_interval")["mistake"] == "tails-not-halved"
    assert exercise(both, "paired_bootstrap")["status"] == "passed"
    assert exercise(alone, "paired_bootstrap")["mistake"] == "shares-as-percentiles"


def test_a_shared_helper_excuses_no_fault_of_the_function_itself(checked):
    both_round = re.sub(r"return (ratio.*)", r"return round(\1, 2)", USERS)
    both_fill_in = re.sub(r"return (ratio.*)", r"return np.nan_to_num(\1)", USERS)
    wrong_too = USERS.replace("tp + fp)", "tp + fp + fn)")
    zero = RATIO.replace("np.nan", "0")
    reports = checked(
        [RATIO + TALLY + both_round, RATIO + TALLY + both_fill_in, zero + TALLY + wrong_too]
    )
    rounds, fills_in, wrong = (percent(exercise(report, "precision")) for report in reports)
    assert rounds == fills_in == 85
    assert wrong <= 25


def test_nothing_is_carried_forward_from_a_constant(checked):
    wrapper = "def roc_curve(y, s):\n    t = [*sorted(set(s))[::-1], -np.inf]\n"
    wrapper += "    return *roc_points(y, s, t), t\n"
    stubs = ["0", "None", "[0], [1]", "np.zeros(len(t)), np.zeros(len(t))"]
    reports = checked([f"def roc_points(y, s, t):\n    return {s}\n{wrapper}" for s in stubs])
    assert [report["score"] for report in reports] == [0] * len(stubs)
    wrapper = "def precision(t, p, positive=1):\n    return recall(p, t, positive)\n"
    stubs = ["len(t)", "np.random.rand()", "0.5 if positive in list(t) else np.nan"]
    reports = checked([f"def recall(t, p, positive=1):\n    return {s}\n{wrapper}" for s in stubs])
    assert [report["score"] for report in reports] == [0] * len(stubs)


def test_seeded_combinations_of_a_mistake_and_surface_faults(checked):
    lessons = ["01-accuracy", "03-precision-recall"]
    answers = [a for each in lessons for a in simulated(describe(COURSE, each), 25, seed=2)]
    reports = checked([answer.source for answer in answers])
    found = [{m["id"] for m in exercise(r, a.name)["mistakes"]} for r, a in zip(reports, answers)]
    # Some combinations cancel out, as a guard for nan does with a mistake that returns nan.
    named = [answer.main in ids for answer, ids in zip(answers, found) if answer.main]
    assert np.mean(named) >= 0.85
    for answer, ids in zip(answers, found):
        assert ids <= {answer.main, *answer.surface, "divides-by-zero"}, answer
