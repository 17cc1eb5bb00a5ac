"""The numbers that lesson 05 quotes and draws."""

from typing import Any

import numpy as np

from common.data import FPV_OPEN, STUBBLE, landsat, shuttle
from solutions.rare_classes import (
    average_precision,
    macro_f1,
    micro_f1,
    pr_curve,
    precision_at_prevalence,
)

HAND_LABELS, HAND_SCORES = [1, 0, 1, 1, 0, 0], [0.9, 0.8, 0.7, 0.5, 0.5, 0.2]


def facts() -> dict[str, Any]:
    return _by_hand() | _shuttle_alarms() | _stubble() | _prevalence() | _averages()


def _by_hand() -> dict[str, Any]:
    precision, recall, thresholds = pr_curve(HAND_LABELS, HAND_SCORES)
    return {
        "hand": {
            "precision": precision.tolist(),
            "recall": recall.tolist(),
            "thresholds": [f"{threshold:g}" for threshold in thresholds],
        },
        "hand_ap": average_precision(HAND_LABELS, HAND_SCORES),
    }


def _shuttle_alarms() -> dict[str, Any]:
    y_true, scores = shuttle.is_class(FPV_OPEN), shuttle.scores(FPV_OPEN, "bayes")
    positives, negatives = int(y_true.sum()), int((y_true == 0).sum())
    tp, fp = (int(np.sum(scores[y_true == label] > 0.5)) for label in (1, 0))
    precision, recall, _ = pr_curve(y_true, scores)
    return {
        "samples": len(y_true),
        "positives": positives,
        "negatives": negatives,
        "prevalence": positives / len(y_true),
        "tp": tp,
        "fp": fp,
        "alarms": tp + fp,
        "tpr": tp / positives,
        "fpr": fp / negatives,
        "precision": tp / (tp + fp),
        "best_precision": float(precision.max()),
        "half_precision": float(precision[np.argmax(recall > 0.5)]),
        "before_first_hit": int(np.sum(scores > scores[y_true == 1].max())),
        "lift": average_precision(y_true, scores) / float(y_true.mean()),
        "balanced_precision": precision_at_prevalence(tp / positives, fp / negatives, 0.5),
        "shuttle_tree_ap": average_precision(y_true, shuttle.scores(FPV_OPEN, "tree")),
        **_ranking("bayes", y_true, scores),
    }


def _stubble() -> dict[str, Any]:
    y_true = landsat.is_class(STUBBLE)
    found = {
        "patches": len(y_true),
        "stubble": int(y_true.sum()),
        "stubble_share": float(y_true.mean()),
    }
    for model in ("qda", "tree"):
        scores = landsat.scores(STUBBLE, model)
        precision, recall, _ = pr_curve(y_true, scores)
        found |= _ranking(model, y_true, scores)
        for percent in (70, 90):
            found[f"{model}_at_{percent}"] = float(precision[recall >= percent / 100].max())
    precision, recall, thresholds = pr_curve(y_true, landsat.scores(STUBBLE, "tree"))
    found["tree_scores"] = len(thresholds)
    found["tree_trapezoids"] = float(np.trapezoid([1, *precision], [0, *recall]))
    return found


def _ranking(model: str, y_true: np.ndarray, scores: np.ndarray) -> dict[str, Any]:
    """A model's two areas, and the corners of its two curves."""
    precision, recall, thresholds = pr_curve(y_true, scores)
    _, fpr, _ = pr_curve(1 - y_true, scores)  # FPR is the recall of the negatives
    rises = np.flatnonzero(np.diff(recall))
    corners = np.unique([0, *rises, *rises + 1, len(thresholds) - 1])
    return {
        f"{model}_auc": float(np.trapezoid([0, *recall], [0, *fpr])),
        f"{model}_ap": average_precision(y_true, scores),
        f"{model}_roc": np.round([[0, *fpr[corners]], [0, *recall[corners]]], 4).tolist(),
        f"{model}_pr": np.round([recall[corners], precision[corners]], 4).tolist(),
    }


def _prevalence() -> dict[str, Any]:
    prevalences = np.geomspace(1e-4, 0.5, 40).tolist()
    return {
        "prevalences": prevalences,
        "precision_by_fpr": [
            [fpr, [precision_at_prevalence(0.9, fpr, share) for share in prevalences]]
            for fpr in (0.001, 0.01, 0.1)
        ],
        "screening_precision": precision_at_prevalence(0.9, 0.01, 0.001),
        "with_full_recall": precision_at_prevalence(1, 0.01, 0.001),
        "with_tenth_fpr": precision_at_prevalence(0.9, 0.001, 0.001),
    }


def _averages() -> dict[str, Any]:
    truth, classes = shuttle.truth, shuttle.classes
    sizes = {label: int(np.sum(truth == label)) for label in classes}
    rare = [label for label in classes if sizes[label] < 100]
    found: dict[str, Any] = {
        "class_sizes": sizes,
        "largest_share": max(sizes.values()) / len(truth),
        "rare_samples": sum(sizes[label] for label in rare),
        "smallest_two": sum(sorted(sizes.values())[:2]),
    }
    for model in ("tree", "logistic"):
        y_pred = shuttle.predicted(model)
        found |= {
            f"{model}_f1": {label: macro_f1(truth, y_pred, [label]) for label in classes},
            f"{model}_macro": macro_f1(truth, y_pred, classes),
            f"{model}_micro": micro_f1(truth, y_pred, classes),
            f"{model}_rare_micro": micro_f1(truth, y_pred, rare),
            f"{model}_rare_hits": int(np.sum((truth == y_pred) & np.isin(truth, rare))),
        }
    return found
