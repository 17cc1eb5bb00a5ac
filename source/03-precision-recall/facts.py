"""The numbers that lesson 03's prose quotes and its figures draw."""

from typing import Any

import numpy as np

from common.data import DAMP, landsat
from solutions.precision_recall import f1_score, precision, recall, specificity

DAMP_TRUTH = landsat.is_class(DAMP)
BLOOD_TEST = {"tp": 20, "fp": 180, "fn": 10, "tn": 1820}  # Wikipedia's occult blood test
THRESHOLDS = [step / 100 for step in range(100)]  # a forest of 100 trees scores in hundredths
REQUIRED_PRECISION = 0.9


def facts() -> dict[str, Any]:
    scores = landsat.scores(DAMP, "forest")
    sweep = [_measure(DAMP_TRUTH, scores > threshold) for threshold in THRESHOLDS]
    required = next(i for i, at in enumerate(sweep) if at["precision"] >= REQUIRED_PRECISION)
    best_f1 = max(range(len(sweep)), key=lambda i: sweep[i]["f1"])
    blood = list(BLOOD_TEST.values())
    groups = {
        **{
            model: _measure(DAMP_TRUTH, landsat.detected(DAMP, model))
            for model in ("logistic", "bayes", "forest")
        },
        "required": {"threshold": THRESHOLDS[required], **sweep[required]},
        "best": {"threshold": THRESHOLDS[best_f1], **sweep[best_f1]},
        "blood": _measure(np.repeat([1, 0, 1, 0], blood), np.repeat([1, 1, 0, 0], blood)),
        "always": _measure(DAMP_TRUTH, np.ones_like(DAMP_TRUTH)),
        "never": _measure(DAMP_TRUTH, np.zeros_like(DAMP_TRUTH)),
        "wrong": _measure(DAMP_TRUTH, 1 - DAMP_TRUTH),
        "perfect": _measure(DAMP_TRUTH, DAMP_TRUTH),
    }
    flagged, damp = groups["forest"]["alarms"], int(DAMP_TRUTH.sum())
    six_classes = landsat.truth, landsat.predicted("forest")
    return {
        **{f"{name}_{key}": group[key] for name, group in groups.items() for key in group},
        "patches": len(DAMP_TRUTH),
        "damp": damp,
        "forest_ceiling": flagged / damp,  # if every alarm were right
        "forest_fewest_errors": damp - flagged,
        "prevalence": float(DAMP_TRUTH.mean()),
        "always_mean": (groups["always"]["precision"] + groups["always"]["recall"]) / 2,
        "red_recall": recall(*six_classes, positive="red soil"),
        "damp_recall": recall(*six_classes, positive=DAMP),
        "swapped_f1": f1_score(DAMP_TRUTH, landsat.detected(DAMP, "logistic"), positive=0),
        "thresholds": THRESHOLDS,
        "precisions": [at["precision"] for at in sweep],
        "recalls": [at["recall"] for at in sweep],
    }


def _measure(y_true: np.ndarray, y_pred: np.ndarray) -> dict[str, float]:
    tn, fp, fn, tp = np.bincount(2 * y_true + y_pred, minlength=4).tolist()
    margins = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)
    return {
        "tp": tp,
        "fp": fp,
        "fn": fn,
        "tn": tn,
        "alarms": tp + fp,
        "errors": fp + fn,
        "positives": tp + fn,
        "negatives": tn + fp,
        "prevalence": (tp + fn) / len(y_true),
        "accuracy": (tp + tn) / len(y_true),
        "recall": recall(y_true, y_pred),
        "precision": precision(y_true, y_pred),
        "specificity": specificity(y_true, y_pred),
        "f1": f1_score(y_true, y_pred),
        "f2": 5 * tp / (5 * tp + fp + 4 * fn),
        "mcc": (tp * tn - fp * fn) / margins**0.5 if margins else np.nan,
    }
