"""The numbers that lesson 07's prose quotes and its figures draw."""

from typing import Any

import numpy as np

from common.data import DAMP, landsat
from solutions.calibration import brier_score, log_loss, recalibrate, reliability_table
from solutions.model_choice import average_cost
from solutions.roc import auc, roc_curve

DAMP_TRUTH = landsat.is_class(DAMP)
VAL, TEST = slice(1000), slice(1000, None)
EDGES = [0, 0.2, 0.4, 0.6, 0.8, 1]
SURE = 0.99
PRICES = {"cheap": (1, 10), "dear": (10, 10)}  # of a false alarm, and of a miss
BIN_COUNTS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]


def facts() -> dict[str, Any]:
    constant = float(np.mean(landsat.train_truth == DAMP))
    forecasts = {model: landsat.scores(DAMP, model) for model in ("bayes", "forest", "knn")}
    forecasts["constant"] = np.full(len(DAMP_TRUTH), constant)
    bayes, knn = forecasts["bayes"], forecasts["knn"]
    y_val, y_test = DAMP_TRUTH[VAL], DAMP_TRUTH[TEST]
    repaired = recalibrate(y_val, bayes[VAL], bayes[TEST], EDGES)
    groups = {
        **{name: _measure(DAMP_TRUTH, p) for name, p in forecasts.items()},
        "val": _measure(y_val, bayes[VAL]),
        "raw": _measure(y_test, bayes[TEST]) | _decisions(y_test, bayes[TEST]),
        "repaired": _measure(y_test, repaired) | _decisions(y_test, repaired),
        "baseline": _measure(y_test, forecasts["constant"][TEST]),
        "qda": _measure(y_val, landsat.scores(DAMP, "qda")[VAL]),
        "sure": _above(bayes, SURE),
        "surer": _above(bayes, 0.99999999),
    }
    tiny = np.finfo(float).eps  # where scikit-learn clips
    return {
        **{f"{name}_{key}": group[key] for name, group in groups.items() for key in group},
        **_sweep(y_val, bayes[VAL], y_test, bayes[TEST]),
        "patches": len(DAMP_TRUTH),
        "constant": constant,
        "sure_as_promised": round(float(bayes[bayes > SURE].sum())),
        "sure_by_auc": round(groups["sure"]["count"] * groups["bayes"]["auc"]),
        "sure_by_prevalence": round(groups["sure"]["count"] * float(DAMP_TRUTH.mean())),
        "knn_certain_errors": int(np.sum(knn == 1 - DAMP_TRUTH)),
        "knn_clipped": log_loss(DAMP_TRUTH, np.clip(knn, tiny, 1 - tiny)),
    }


def _measure(y_true: np.ndarray, p: np.ndarray) -> dict[str, Any]:
    means, shares, counts = reliability_table(y_true, p, EDGES)
    positives = np.rint(np.nan_to_num(shares) * counts).astype(int)
    columns = {"mean": means, "share": shares, "count": counts, "positive": positives}
    return {
        "brier": brier_score(y_true, p),
        "log_loss": log_loss(y_true, p),
        "auc": auc(*roc_curve(y_true, p)[:2]),
        "promised": float(p.sum()),
        "damp": int(y_true.sum()),
        **{f"{name}s": column.tolist() for name, column in columns.items()},
        **{
            f"{name}_{place}": value
            for name, column in columns.items()
            for place, value in enumerate(column.tolist(), start=1)
        },
    }


def _above(p: np.ndarray, threshold: float) -> dict[str, Any]:
    labels = DAMP_TRUTH[p > threshold]
    return {"count": len(labels), "damp": int(labels.sum()), "share": float(labels.mean())}


def _decisions(y_true: np.ndarray, p: np.ndarray) -> dict[str, Any]:
    """What the threshold that each pair of prices implies flags, and costs."""
    found: dict[str, Any] = {}
    for name, (false_alarm, miss) in PRICES.items():
        threshold = false_alarm / (false_alarm + miss)
        found[f"{name}_cost"] = average_cost(y_true, p, threshold, false_alarm, miss)
        found[f"{name}_flagged"] = int(np.sum(p > threshold))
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
