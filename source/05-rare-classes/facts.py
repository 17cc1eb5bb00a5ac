"""The numbers that lesson 05 quotes and draws."""

from typing import Any

import numpy as np

from common.data import DAMP, FPV_OPEN, STUBBLE, landsat, shuttle
from solutions.rare_classes import (
    average_precision,
    macro_f1,
    micro_f1,
    pr_curve,
    precision_at_prevalence,
)

HAND_LABELS, HAND_SCORES = [1, 0, 1, 1, 0, 0], [0.9, 0.8, 0.7, 0.5, 0.5, 0.2]
CAMERA_TPR, CAMERA_FPR, PARTS = 0.75, 0.02, 50_000
FAULTY_SHARES = {"old": 0.2, "new": 0.002}


def facts() -> dict[str, Any]:
    return (
        _by_hand()
        | _shuttle_alarms()
        | _ties()
        | _two_positives()
        | _stubble()
        | _camera()
        | _averages()
    )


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
    precision, _, _ = pr_curve(y_true, scores)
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
        "before_first_hit": int(np.sum(scores > scores[y_true == 1].max())),
        "lift": average_precision(y_true, scores) / float(y_true.mean()),
        "shuttle_tree_ap": average_precision(y_true, shuttle.scores(FPV_OPEN, "tree")),
        **_ranking("bayes", y_true, scores),
    }


def _ties() -> dict[str, Any]:
    y_true, scores = landsat.is_class(DAMP), landsat.scores(DAMP, "tree")
    precision, recall, thresholds = pr_curve(y_true, scores)
    return {
        "tree_scores": len(thresholds),
        "tree_pr": [recall.tolist(), precision.tolist()],
        "tree_ap": average_precision(y_true, scores),
        "tree_trapezoids": float(np.trapezoid([1, *precision], [0, *recall])),
    }


def _two_positives() -> dict[str, Any]:
    """Two rankings, each given by the places of its two positives."""
    places = np.arange(1, 101)
    found: dict[str, Any] = {"pair_samples": len(places)}
    for model, (first, second) in {"x": (1, 50), "y": (10, 11)}.items():
        y_true = np.isin(places, [first, second]).astype(int)
        lost = (first - 1) + (second - 2)
        found |= {
            f"{model}_first": first,
            f"{model}_second": second,
            f"{model}_lost": lost,
            f"{model}_auc": 1 - lost / (2 * (len(places) - 2)),
            f"{model}_ap": average_precision(y_true, -places),
        }
    return found


def _stubble() -> dict[str, Any]:
    y_true = landsat.is_class(STUBBLE)
    found = {
        "patches": len(y_true),
        "stubble": int(y_true.sum()),
        "stubble_share": float(y_true.mean()),
    }
    for model in ("bayes", "logistic"):
        scores = landsat.scores(STUBBLE, model)
        precision, recall, _ = pr_curve(y_true, scores)
        found |= _ranking(f"stubble_{model}", y_true, scores)
        for percent in (30, 70):
            found[f"{model}_at_{percent}"] = float(precision[recall >= percent / 100].max())
    precision, recall, _ = pr_curve(y_true, landsat.scores(STUBBLE, "logistic"))
    bayes = landsat.scores(STUBBLE, "bayes")
    return found | {
        "recall_at_90": float(recall[precision >= 0.9].max()),
        "top_ties": int(np.sum(bayes == bayes.max())),
    }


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


def _camera() -> dict[str, Any]:
    prevalences, new = np.geomspace(1e-4, 0.5, 40).tolist(), FAULTY_SHARES["new"]
    found: dict[str, Any] = {
        "camera_tpr": CAMERA_TPR,
        "camera_fpr": CAMERA_FPR,
        "parts": PARTS,
        "prevalences": prevalences,
        "precision_by_fpr": [
            [fpr, [precision_at_prevalence(CAMERA_TPR, fpr, share) for share in prevalences]]
            for fpr in (CAMERA_FPR / 10, CAMERA_FPR, CAMERA_FPR * 10)
        ],
        "new_misses": round(PARTS * new * (1 - CAMERA_TPR)),
        "with_half_fpr": precision_at_prevalence(CAMERA_TPR, CAMERA_FPR / 2, new),
        "with_full_recall": precision_at_prevalence(1, CAMERA_FPR, new),
        "with_lower_threshold": precision_at_prevalence(0.9, 0.03, new),
    }
    for machine, share in FAULTY_SHARES.items():
        faulty = round(PARTS * share)
        found |= {
            f"{machine}_share": share,
            f"{machine}_faulty": faulty,
            f"{machine}_sound": PARTS - faulty,
            f"{machine}_tp": round(faulty * CAMERA_TPR),
            f"{machine}_fp": round((PARTS - faulty) * CAMERA_FPR),
            f"{machine}_precision": precision_at_prevalence(CAMERA_TPR, CAMERA_FPR, share),
        }
    return found


def _averages() -> dict[str, Any]:
    truth, y_pred, classes = shuttle.truth, shuttle.predicted("logistic"), shuttle.classes
    sizes = {label: int(np.sum(truth == label)) for label in classes}
    rare = [label for label in classes if sizes[label] < 100]
    return {
        "class_sizes": sizes,
        "class_f1": {label: macro_f1(truth, y_pred, [label]) for label in classes},
        "smallest_two": sum(sorted(sizes.values())[:2]),
        "all_macro": macro_f1(truth, y_pred, classes),
        "all_micro": micro_f1(truth, y_pred, classes),
        "rare_macro": macro_f1(truth, y_pred, rare),
        "rare_micro": micro_f1(truth, y_pred, rare),
    }
