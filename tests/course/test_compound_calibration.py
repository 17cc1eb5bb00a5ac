"""Lesson 07's answers as learners write them: each fault is named, and nothing else is."""

import pytest

from tests.course.learners import CONVENTION, EDGE, EDGES, FORMULA, RULE, assert_told, verdicts_on

SIGNATURES = {
    "brier_score": "y_true, probabilities",
    "log_loss": "y_true, probabilities",
    "reliability_table": "y_true, probabilities, edges",
    "recalibrate": "y_val, p_val, p_new, edges",
}

ARRAYS = "y, p = np.array(y_true), np.array(probabilities)\n"
GIVEN = ARRAYS + "q = np.where(y, p, 1 - p)\n"
GUARDED = GIVEN + "if not q.all():\n    return np.inf\n"
TEXTBOOK = "np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))"
BRANCHES = """import math
total = 0
for y, p in zip(y_true, probabilities):
    total -= math.log(p) if y == 1 else math.log(1 - p)
"""
FIRST_TOO = "((p > low) | (low == 0)) & (p <= high)"


def table(inside=FIRST_TOO, mean="p[m].mean()", empty="(np.nan, np.nan, 0)", result="zip(*rows)"):
    return f"""{ARRAYS}rows = []
for low, high in zip(edges, edges[1:]):
    m = {inside}
    row = ({mean}, y[m].mean(), m.sum()) if m.any() else {empty}
    if row:
        rows.append(row)
return tuple({result})"""


def repair(bins="np.searchsorted(edges[1:-1], {})", value="np.array(y_val)", empty="p"):
    return f"""old, new = {bins.format("p_val")}, {bins.format("p_new")}
return [{value}[old == b].mean() if b in old else {empty} for p, b in zip(p_new, new)]"""


# (function, body, every name, the band of its share)
ANSWERS = [
    (
        "brier_score",
        "return np.mean(abs(y_true - probabilities))",
        "absolute-error fails-on-lists",
        FORMULA,
    ),
    (
        "brier_score",
        ARRAYS + "return round(np.mean((y - p) ** 2) ** 0.5, 3)",
        "takes-root rounding",
        CONVENTION,
    ),
    ("brier_score", ARRAYS + "return np.mean((np.round(p) - y) ** 2)", "thresholds-first", FORMULA),
    ("brier_score", ARRAYS + "return np.mean(p - y) ** 2", "squares-the-mean", FORMULA),
    ("brier_score", ARRAYS + "return np.sum((p - y) ** 2)", "total", CONVENTION),
    ("brier_score", ARRAYS + "return np.linalg.norm(p - y)", "takes-root total", CONVENTION),
    ("log_loss", GIVEN + "return -np.mean(np.log(q + 1e-8))", "epsilon", EDGE),
    ("log_loss", GIVEN + "return -np.sum(np.log(q + 1e-7))", "total epsilon", CONVENTION),
    ("brier_score", ARRAYS + "return np.sum(abs(p - y))", "absolute-error total", FORMULA),
    ("log_loss", GUARDED + "return -np.mean(np.log(q.clip(1e-7)))", "clips-tiny", EDGE),
    ("log_loss", GUARDED + f"return -{TEXTBOOK}", "zero-times-log-zero", EDGE),
    ("log_loss", ARRAYS + "return -np.nan" + TEXTBOOK[3:], "drops-certain-hits", EDGE),
    ("log_loss", GIVEN + "return np.log(q).sum()", "no-minus total", CONVENTION),
    ("log_loss", GIVEN + "return -np.log(q.prod()) / len(q)", "multiplies", EDGE),
    (
        "log_loss",
        ARRAYS + "return np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p))",
        "minus-on-one-term zero-times-log-zero",
        FORMULA,
    ),
    ("log_loss", ARRAYS + f"return -{TEXTBOOK}", "zero-times-log-zero", EDGE),
    ("log_loss", ARRAYS + f"return {TEXTBOOK}", "no-minus zero-times-log-zero", CONVENTION),
    (
        "log_loss",
        ARRAYS + "return -" + TEXTBOOK.replace("log", "log2"),
        "base-2 zero-times-log-zero",
        CONVENTION,
    ),
    ("log_loss", ARRAYS + f"p = p.clip(1e-15, 1 - 1e-15)\nreturn -{TEXTBOOK}", "epsilon", EDGE),
    ("log_loss", ARRAYS + f"p = p.clip(1e-7, 1 - 1e-7)\nreturn -{TEXTBOOK}", "epsilon", EDGE),
    (
        "log_loss",
        ARRAYS + "return -np.mean(np.log(np.where(y, p, 1 - p) + 1e-12))",
        "epsilon",
        EDGE,
    ),
    (
        "log_loss",
        ARRAYS + f"p = p.clip(1e-12, 1 - 1e-12)\nreturn {TEXTBOOK}",
        "no-minus epsilon",
        CONVENTION,
    ),
    ("log_loss", ARRAYS + "return -np.mean(y * np.log(p))", "positives-only", FORMULA),
    ("log_loss", ARRAYS + "return -np.mean(np.log(p))", "ignores-labels", FORMULA),
    ("log_loss", BRANCHES + "return total / len(y_true)", "log-of-zero", EDGE),
    ("log_loss", BRANCHES + "return total", "total log-of-zero", CONVENTION),
    (
        "log_loss",
        BRANCHES.replace("log", "log10") + "return total / len(y_true)",
        "base-10 log-of-zero",
        CONVENTION,
    ),
    (
        "log_loss",
        "from math import log\npairs = zip(y_true, probabilities)\n"
        "return -np.mean([y * log(p) + (1 - y) * log(1 - p) for y, p in pairs])",
        "both-logarithms",
        EDGE,
    ),
    (
        "log_loss",
        ARRAYS + "q = np.where(y, p, 1 - p)\nreturn -np.log(q[q > 0]).sum() / len(y)",
        "skips-certain-errors",
        EDGE,
    ),
    (
        "log_loss",
        ARRAYS + "q = np.where(y, p, 1 - p)\nreturn -np.log(q[q > 0]).mean()",
        "drops-certain-errors",
        EDGE,
    ),
    ("reliability_table", table("(p > low) & (p <= high)"), "loses-zero", EDGE),
    ("reliability_table", table("(p >= low) & (p < high)"), "upper-bin loses-one", EDGES),
    ("reliability_table", table("(p >= low) & (p <= high)"), "counts-edges-twice", EDGE),
    (
        "reliability_table",
        table("(p > low) & (p <= high)", empty="None"),
        "loses-zero drops-empty-bins",
        EDGES,
    ),
    (
        "reliability_table",
        table("(p > low) & (p <= high)", empty="(0, 0, 0)"),
        "loses-zero number-for-nan",
        EDGES,
    ),
    (
        "reliability_table",
        table(mean="(low + high) / 2", empty="None"),
        "bin-centres drops-empty-bins",
        RULE,
    ),
    ("reliability_table", table(result="rows"), "repackaged", CONVENTION),
    (
        "reliability_table",
        table("(p > low) & (p <= high)", result="rows"),
        "repackaged loses-zero",
        CONVENTION,
    ),
    (
        "reliability_table",
        ARRAYS + "n, t, k = (np.histogram(p, edges, weights=w)[0] for w in (None, p, y))\n"
        "return k / n, t / n, n",
        "swapped-outputs upper-bin",
        CONVENTION,
    ),
    ("recalibrate", repair(empty="np.nan"), "nan-for-empty-bin", EDGE),
    (
        "recalibrate",
        repair("np.digitize({}, edges[1:-1])", empty="0"),
        "all-in-upper-bin zero-for-empty-bin",
        EDGES,
    ),
    (
        "recalibrate",
        repair(value="np.array(p_val)", empty="np.nan"),
        "mean-probability nan-for-empty-bin",
        FORMULA,
    ),
    ("recalibrate", repair().replace("p_new", "p_val"), "repairs-validation", FORMULA),
]


@pytest.fixture(scope="module")
def verdicts(course, tmp_path_factory):
    return verdicts_on(course, tmp_path_factory.mktemp("answers"), SIGNATURES, ANSWERS)


@pytest.mark.parametrize("number", range(len(ANSWERS)), ids=lambda n: f"{n}-{ANSWERS[n][0]}")
def test_each_fault_is_named_and_the_share_is_in_its_band(verdicts, number):
    assert_told(verdicts[number], ANSWERS[number])


def test_an_infinite_answer_is_shown_as_such(verdicts):
    examples = [m["example"] for v in verdicts for m in v["mistakes"] if m["id"] == "log-of-zero"]
    assert {example["expected"] for example in examples} == {"inf"}
