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

# The lesson's cells make the same split and draw the same resamples.
MODELS = ["bayes", "knn", "forest"]
COSTS = 1, 10
VALIDATION, TEST = slice(0, None, 2), slice(1, None, 2)


def facts() -> dict[str, Any]:
    resamples = np.random.RandomState(0).randint(1000, size=(2000, 1000))
    found: dict[str, Any] = {
        "models": MODELS,
        "damp_val": int(half("forest", VALIDATION)[0].sum()),
        "damp_test": int(half("forest", TEST)[0].sum()),
    }
    bills = {}
    for model in MODELS:
        threshold, _ = tune_and_test(*half(model, VALIDATION), *half(model, TEST), *COSTS)
        bills[model] = bill(model, TEST, threshold)
        found[f"{model}_threshold"] = threshold
        found |= summary(f"{model}_default", bill(model, VALIDATION, 0.5), resamples)
        found |= summary(f"{model}_val", bill(model, VALIDATION, threshold), resamples)
        found |= summary(f"{model}_test", bills[model], resamples)
    bills["untuned"] = bill("knn", TEST, 0.5)
    found |= summary("untuned_test", bills["untuned"], resamples)
    swapped, _ = tune_and_test(*half("forest", VALIDATION), *half("forest", TEST), *COSTS[::-1])
    found["swapped_threshold"] = swapped
    for a, b in [("bayes", "forest"), ("knn", "forest"), ("untuned", "knn")]:
        low, high, _ = paired_bootstrap(bills[a], bills[b], resamples, 0.95)
        gap = float(np.mean(bills[a] - bills[b]))
        found |= {f"{a}_{b}_cost": gap, f"{a}_{b}_low": low, f"{a}_{b}_high": high}
    found["forest_means"] = bills["forest"][resamples].mean(axis=1).tolist()
    return found | cost_curve() | optimism() | edit_table()


def half(model: str, rows: Any) -> tuple[np.ndarray, np.ndarray]:
    return landsat.is_class(DAMP)[rows], landsat.scores(DAMP, model)[rows]


def bill(model: str, rows: slice, threshold: float) -> np.ndarray:
    """What each sample costs."""
    samples = zip(*half(model, rows))
    return np.array([average_cost([y], [score], threshold, *COSTS) for y, score in samples])


def summary(name: str, costs: np.ndarray, resamples: np.ndarray) -> dict[str, float]:
    low, high = bootstrap_interval(costs, resamples, 0.95)
    values = {
        "cost": float(costs.mean()),
        "low": low,
        "high": high,
        "total": int(costs.sum()),
        "accuracy": float(np.mean(costs == 0)),
        "alarms": int(np.sum(costs == COSTS[0])),
        "misses": int(np.sum(costs == COSTS[1])),
    }
    return {f"{name}_{key}": value for key, value in values.items()}


def cost_curve() -> dict[str, Any]:
    """The forest's validation cost at each threshold, split by kind of error."""
    y_true, scores = half("forest", VALIDATION)
    thresholds = np.unique([*scores, 1.0]).tolist()
    return {
        "curve_thresholds": thresholds,
        "curve_alarms": [average_cost(y_true, scores, t, COSTS[0], 0) for t in thresholds],
        "curve_misses": [average_cost(y_true, scores, t, 0, COSTS[1]) for t in thresholds],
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


def edit_table() -> dict[str, Any]:
    said, heard = ["call", "my", "mum"], ["call", "mum", "now"]
    table = [
        [_edit_distance(said[:i], heard[:j]) for j in range(len(heard) + 1)]
        for i in range(len(said) + 1)
    ]
    return {"table_said": said, "table_heard": heard, "table": table}
