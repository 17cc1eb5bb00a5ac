"""The numbers behind lesson 06's prose and figures."""

from typing import Any

import numpy as np

from common.data import DAMP, landsat
from solutions.model_choice import (
    _edit_distance,
    average_cost,
    bootstrap_interval,
    paired_bootstrap,
    tune_and_test,
)
from solutions.roc import auc_by_pairs, roc_curve

# The lesson's cells make the same split and draw the same resamples.
MODELS = ["bayes", "knn", "forest"]
COSTS = 1, 10
VALIDATION, TEST = slice(1000), slice(1000, None)

# A model's name alone means at its tuned threshold, and "_default" at 0.5.
FIGURE_PAIRS = [
    ("forest_default", "knn_default"),
    ("forest_default", "bayes_default"),
    ("bayes", "bayes_default"),
]
WRITTEN_PAIRS = [("bayes_default", "forest"), ("knn", "forest")]


def facts() -> dict[str, Any]:
    resamples = np.random.RandomState(0).randint(1000, size=(2000, 1000))
    found: dict[str, Any] = {"models": MODELS, "pairs": FIGURE_PAIRS}
    bills = {}
    for model in MODELS:
        tuned, _ = tune_and_test(*half(model, VALIDATION), *half(model, TEST), *COSTS)
        found[f"{model}_threshold"] = tuned
        for name, threshold in [(model, tuned), (f"{model}_default", 0.5)]:
            bills[name] = bill(model, TEST, threshold)
            found |= summary(f"{name}_val", bill(model, VALIDATION, threshold))
            found |= summary(f"{name}_test", bills[name])
            low, high = bootstrap_interval(bills[name], resamples, 0.95)
            found |= {f"{name}_test_low": low, f"{name}_test_high": high}
    for a, b in FIGURE_PAIRS + WRITTEN_PAIRS:
        found |= difference(f"{a}_minus_{b}", bills[a], bills[b], resamples)
    swapped, _ = tune_and_test(*half("forest", VALIDATION), *half("forest", TEST), *COSTS[::-1])
    cheaper = np.minimum(bills["forest_default"], bills["knn_default"])
    few = bills["knn"][resamples[:, :100]].mean(axis=1)
    found |= {
        "width": found["knn_test_high"] - found["knn_test_low"],
        "width_at_100": float(np.ptp(np.quantile(few, [0.025, 0.975]))),
        "misses_at_30": int(np.sum(bill("forest", VALIDATION, 0.3) == COSTS[1])),
        "swapped_threshold": swapped,
        "shared_misses": int(np.sum(cheaper == COSTS[1])),
        "knn_means": bills["knn"][resamples].mean(axis=1).tolist(),
    }
    return found | halves() | cost_curve() | iso_cost() | optimism() | aucs(resamples) | edits()


def half(model: str, rows: slice) -> tuple[np.ndarray, np.ndarray]:
    return landsat.is_class(DAMP)[rows], landsat.scores(DAMP, model)[rows]


def bill(model: str, rows: slice, threshold: float) -> np.ndarray:
    """What each sample costs."""
    samples = zip(*half(model, rows))
    return np.array([average_cost([y], [score], threshold, *COSTS) for y, score in samples])


def summary(name: str, costs: np.ndarray) -> dict[str, float]:
    values = {
        "cost": float(costs.mean()),
        "total": int(costs.sum()),
        "accuracy": float(np.mean(costs == 0)),
        "errors": int(np.sum(costs > 0)),
        "alarms": int(np.sum(costs == COSTS[0])),
        "misses": int(np.sum(costs == COSTS[1])),
    }
    return {f"{name}_{key}": value for key, value in values.items()}


def difference(name: str, a: np.ndarray, b: np.ndarray, resamples: np.ndarray) -> dict[str, float]:
    """A minus B: paired, and with other resamples for B."""
    low, high, _ = paired_bootstrap(a, b, resamples, 0.95)
    gaps = a[resamples].mean(axis=1) - b[resamples[::-1]].mean(axis=1)
    unpaired_low, unpaired_high = np.quantile(gaps, [0.025, 0.975])
    values = {
        "cost": np.mean(a - b),
        "low": low,
        "high": high,
        "unpaired_cost": np.mean(a - b),
        "unpaired_low": unpaired_low,
        "unpaired_high": unpaired_high,
    }
    return {f"{name}_{key}": float(value) for key, value in values.items()}


def halves() -> dict[str, int]:
    return {
        f"{soil}_{name}": int(landsat.is_class(target)[rows].sum())
        for soil, target in [("damp", DAMP), ("red", "red soil")]
        for name, rows in [("val", VALIDATION), ("test", TEST)]
    }


def cost_curve() -> dict[str, Any]:
    """The forest's validation cost at each threshold, split by kind of error."""
    y_true, scores = half("forest", VALIDATION)
    thresholds = np.unique([*scores, 1.0]).tolist()
    return {
        "curve_thresholds": thresholds,
        "curve_alarms": [average_cost(y_true, scores, t, COSTS[0], 0) for t in thresholds],
        "curve_misses": [average_cost(y_true, scores, t, 0, COSTS[1]) for t in thresholds],
    }


def iso_cost() -> dict[str, Any]:
    """The forest's validation ROC curve, and the slope of the lines of equal cost."""
    y_true, scores = half("forest", VALIDATION)
    fpr, tpr, _ = roc_curve(y_true, scores)
    negatives, positives = np.bincount(y_true).tolist()
    return {
        "roc_fpr": fpr.tolist(),
        "roc_tpr": tpr.tolist(),
        "other_val": negatives,
        "slope": COSTS[0] * negatives / (COSTS[1] * positives),
        "flag_all_cost": average_cost(y_true, scores, -np.inf, *COSTS),
    }


def optimism() -> dict[str, Any]:
    """Tune on a few validation samples, then measure on those and on the other ones."""
    y_true, scores = half("forest", VALIDATION)
    random, sizes, repeats = np.random.RandomState(0), [25, 50, 100, 200, 400], 200

    def trial(size: int) -> tuple[float, float]:
        seen, fresh = np.split(random.permutation(len(y_true)), [size])
        tuning = y_true[seen], scores[seen]
        threshold, cost = tune_and_test(*tuning, y_true[fresh], scores[fresh], *COSTS)
        return average_cost(*tuning, threshold, *COSTS), cost

    means = [np.mean([trial(size) for _ in range(repeats)], axis=0) for size in sizes]
    promised, delivered = np.transpose(means).tolist()
    return {
        "sizes": sizes,
        "repeats": repeats,
        "promised": promised,
        "delivered": delivered,
        "promised_50": promised[sizes.index(50)],
        "delivered_50": delivered[sizes.index(50)],
    }


def aucs(resamples: np.ndarray) -> dict[str, Any]:
    """The forest's test AUC, and its AUC in each resample."""
    y_true, scores = half("forest", TEST)
    resampled = [auc_by_pairs(y_true[rows], scores[rows]) for rows in resamples]
    low, high = np.quantile(resampled, [0.025, 0.975]).tolist()
    return {
        "auc": auc_by_pairs(y_true, scores),
        "auc_val": auc_by_pairs(*half("forest", VALIDATION)),
        "auc_low": low,
        "auc_high": high,
        "aucs": resampled,
    }


def edits() -> dict[str, Any]:
    said, heard = ["call", "my", "mum"], ["call", "mum", "now"]
    table = [
        [_edit_distance(said[:i], heard[:j]) for j in range(len(heard) + 1)]
        for i in range(len(said) + 1)
    ]
    return {"table_said": said, "table_heard": heard, "table": table}
