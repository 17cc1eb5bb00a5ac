"""The numbers that lesson 07's prose quotes and its figures draw. Students get them all."""

from typing import Any

import numpy as np

from common.data import DAMP, landsat
from solutions.calibration import brier_score, log_loss, recalibrate, reliability_table
from solutions.model_choice import average_cost, tune_and_test
from solutions.roc import auc, roc_curve

DAMP_TRUTH = landsat.is_class(DAMP)
VAL, TEST = slice(1000), slice(1000, None)
EDGES = [0, 0.2, 0.4, 0.6, 0.8, 1]
SURE = 0.99999999
PRICES = {"company": (1, 10), "second": (10, 10)}  # of a false alarm, and of a miss
BIN_COUNTS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]
QUOTED_BINS = [
    ("bayes", "count", 3),
    ("bayes", "mean", 5),
    ("bayes", "share", 5),
    ("forest", "count", 5),
    ("forest", "mean", 5),
]


def facts() -> dict[str, Any]:
    constant = float(np.mean(landsat.train_truth == DAMP))
    forecasts = {model: landsat.scores(DAMP, model) for model in ("bayes", "forest", "knn")}
    forecasts["constant"] = np.full(len(DAMP_TRUTH), constant)
    bayes, knn = forecasts["bayes"], forecasts["knn"]
    y_val, y_test = DAMP_TRUTH[VAL], DAMP_TRUTH[TEST]
    repaired = recalibrate(y_val, bayes[VAL], bayes[TEST], EDGES)
    whole = {name: (DAMP_TRUTH, p) for name, p in forecasts.items()}
    tested = {"raw": (y_test, bayes[TEST]), "repaired": (y_test, repaired)}
    cases = whole | tested | {"baseline": (y_test, forecasts["constant"][TEST])}
    cases["qda"] = y_val, landsat.scores(DAMP, "qda")[VAL]
    found: dict[str, Any] = {}
    for name in (*whole, *tested, "baseline"):
        found[f"{name}_brier"] = brier_score(*cases[name])
    for name in ("bayes", "forest", "constant", *tested):
        found[f"{name}_log_loss"] = log_loss(*cases[name])
    for name in ("bayes", "forest", *tested):
        found[f"{name}_auc"] = auc(*roc_curve(*cases[name])[:2])
    for name in ("bayes", *tested):
        found[f"{name}_promised"] = float(cases[name][1].sum())
    for name in ("bayes", "forest", "constant", "qda", *tested):
        found |= {f"{name}_{key}s": column for key, column in _table(*cases[name]).items()}
    for name, key, place in QUOTED_BINS:
        found[f"{name}_{key}_{place}"] = found[f"{name}_{key}s"][place - 1]
    val = _table(y_val, bayes[VAL])
    for key in ("count", "positive", "share"):
        found |= {f"val_{key}_{place}": value for place, value in enumerate(val[key], start=1)}
    tiny = np.finfo(float).eps  # where scikit-learn clips
    return {
        **found,
        **_costs(bayes, repaired, forecasts["forest"][TEST]),
        **_sweep(y_val, bayes[VAL], y_test, bayes[TEST]),
        "patches": len(DAMP_TRUTH),
        "prevalence": float(DAMP_TRUTH.mean()),
        "constant": constant,
        "bayes_damp": int(DAMP_TRUTH.sum()),
        "val_damp": int(y_val.sum()),
        "raw_damp": int(y_test.sum()),
        "flagged_share": float(DAMP_TRUTH[bayes > 0.5].mean()),
        "sure_count": int(np.sum(bayes > SURE)),
        "sure_damp": int(DAMP_TRUTH[bayes > SURE].sum()),
        "sure_share": float(DAMP_TRUTH[bayes > SURE].mean()),
        "raw_flagged": int(np.sum(bayes[TEST] > 1 / 11)),
        "repaired_flagged": int(np.sum(repaired > 1 / 11)),
        "knn_certain_errors": int(np.sum(knn == 1 - DAMP_TRUTH)),
        "knn_clipped": log_loss(DAMP_TRUTH, np.clip(knn, tiny, 1 - tiny)),
    }


def _table(y_true: np.ndarray, p: np.ndarray) -> dict[str, list[float]]:
    means, shares, counts = reliability_table(y_true, p, EDGES)
    positives = np.rint(np.nan_to_num(shares) * counts).astype(int)
    columns = {"mean": means, "share": shares, "count": counts, "positive": positives}
    return {name: column.tolist() for name, column in columns.items()}


def _costs(bayes: np.ndarray, repaired: np.ndarray, forest: np.ndarray) -> dict[str, float]:
    """Each client's test cost, for each way of setting the threshold."""
    y_val, y_test = DAMP_TRUTH[VAL], DAMP_TRUTH[TEST]
    found = {}
    for client, prices in PRICES.items():
        formula = prices[0] / sum(prices)
        ways = {
            "forest_default": (forest, 0.5),
            "forest_formula": (forest, formula),
            "raw_default": (bayes[TEST], 0.5),
            "raw_formula": (bayes[TEST], formula),
            "repaired_formula": (repaired, formula),
            "nothing": (forest, np.inf),
        }
        for name, (p, threshold) in ways.items():
            found[f"{client}_{name}"] = average_cost(y_test, p, threshold, *prices)
        _, searched = tune_and_test(y_val, bayes[VAL], y_test, bayes[TEST], *prices)
        found[f"{client}_raw_searched"] = searched
    return found


def _sweep(
    y_val: np.ndarray, p_val: np.ndarray, y_test: np.ndarray, p_test: np.ndarray
) -> dict[str, Any]:
    """The Brier score on each half, after a repair with more and more bins."""
    found: dict[str, Any] = {"bin_counts": BIN_COUNTS}
    for name, y_true, p in (("val", y_val, p_val), ("test", y_test, p_test)):
        repairs = (recalibrate(y_val, p_val, p, np.arange(n + 1) / n) for n in BIN_COUNTS)
        found[f"sweep_{name}"] = [brier_score(y_true, each) for each in repairs]
    found["finest_brier"] = found["sweep_test"][-1]
    return found
