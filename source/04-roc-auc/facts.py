"""The numbers that the prose quotes and the curves that the figures draw."""

from typing import Any

import numpy as np

from common.data import DAMP, STUBBLE, landsat
from solutions.accuracy import accuracy
from solutions.roc import auc, auc_by_pairs, roc_curve, roc_points

TOY_TRUTH = [1, 1, 0, 1, 0, 0, 1, 0, 0]
TOY_SCORES = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1]
TIED_TRUTH = [1, 1, 0, 0]
TIED_SCORES = [0.9, 0.5, 0.5, 0.1]


def facts() -> dict[str, Any]:
    toys = _toy("toy", TOY_TRUTH, TOY_SCORES) | _toy("tied", TIED_TRUTH, TIED_SCORES)
    return toys | _opening() | _grids() | _logistic() | _ties() | _chance() | _curves()


def _opening() -> dict[str, Any]:
    damp, tree = landsat.is_class(DAMP), landsat.scores(DAMP, "tree")
    return {
        "patches": len(damp),
        "damp": int(damp.sum()),
        "others": int(np.sum(damp == 0)),
        "tree_accuracy": accuracy(damp, landsat.detected(DAMP, "tree")),
        "tree_found": int(landsat.detected(DAMP, "tree") @ damp),
        "logistic_accuracy": accuracy(damp, landsat.detected(DAMP, "logistic")),
        "logistic_found": int(landsat.detected(DAMP, "logistic") @ damp),
        "logistic_auc": auc_by_pairs(damp, landsat.scores(DAMP, "logistic")),
        "tree_auc": auc_by_pairs(damp, tree),
        "rounded_auc": auc_by_pairs(damp, np.round(tree, 1)),
        "tree_top": float(tree.max()),
        "tree_levels": len(set(tree)),
        "lowered_found": int((tree > 0.3) @ damp),
        "lowered_alarms": int((tree > 0.3) @ (1 - damp)),
    }


def _logistic() -> dict[str, Any]:
    """What it costs the logistic regression to find 90% of the damp patches, and 99%."""
    damp, scores = landsat.is_class(DAMP), landsat.scores(DAMP, "logistic")
    fpr, tpr, thresholds = roc_curve(damp, scores)
    first = np.argmax(tpr >= 0.9)
    flagged = scores > thresholds[first]
    return {
        "walk_threshold": float(thresholds[first]),
        "walk_fpr": float(fpr[first]),
        "walk_alarms": int(flagged @ (1 - damp)),
        "walk_cleared": int(np.sum(~flagged)),
        "walk_misses": int(~flagged @ damp),
        "logistic_fpr_99": float(fpr[np.argmax(tpr >= 0.99)]),
    }


def _toy(name: str, truth: list[int], scores: list[float]) -> dict[str, Any]:
    fpr, tpr, _ = roc_curve(truth, scores)
    return {
        f"{name}_truth": truth,
        f"{name}_scores": scores,
        f"{name}_curve": [fpr.tolist(), tpr.tolist()],
    }


def _grids() -> dict[str, Any]:
    values: dict[str, Any] = {}
    for model in ("bayes", "knn"):
        damp, scores = landsat.is_class(DAMP), landsat.scores(DAMP, model)
        fpr, tpr = roc_points(damp, scores, np.arange(10, -1, -1) / 10)
        values[f"{model}_grid"] = [fpr.round(4).tolist(), tpr.round(4).tolist()]
        values[f"{model}_grid_auc"] = auc(fpr, tpr)
        values[f"{model}_curve"] = _corners(damp, scores)
        values[f"{model}_auc"] = auc_by_pairs(damp, scores)
    return values


def _ties() -> dict[str, Any]:
    """Hanley and McNeil's ratings of CT images (Radiology 143, 1982)."""
    normal = np.repeat([1, 2, 3, 4, 5], [33, 6, 6, 11, 2])
    abnormal = np.repeat([1, 2, 3, 4, 5], [3, 2, 2, 11, 33])
    truth = np.repeat([0, 1], [len(normal), len(abnormal)])
    return {
        "ct_images": len(truth),
        "ct_auc": auc_by_pairs(truth, np.append(normal, abnormal)),
        "ct_wins": float(np.mean(abnormal[:, None] > normal)),
    }


def _chance() -> dict[str, Any]:
    """The same draws as the lesson's experiment."""
    draws = np.random.default_rng(0).random((2000, 20))
    areas = [auc_by_pairs([0] * 10 + [1] * 10, scores) for scores in draws]
    low, high = np.percentile(areas, [2.5, 97.5])
    lucky = int(np.sum(np.round(areas, 2) >= 0.7))
    return {
        "chance_low": float(low),
        "chance_high": float(high),
        "chance_lucky": lucky,
        "chance_about": round(lucky, -1),
    }


def _curves() -> dict[str, Any]:
    values: dict[str, Any] = {"bells": [_two_bells(gap) for gap in (50, 6, 0, -50)]}
    for model in ("qda", "tree"):
        stubble, scores = landsat.is_class(STUBBLE), landsat.scores(STUBBLE, model)
        values[f"stubble_{model}_curve"] = _corners(stubble, scores)
        values[f"stubble_{model}_auc"] = auc_by_pairs(stubble, scores)
    return values


def _two_bells(gap: int) -> dict[str, Any]:
    """Two classes with the same bell of scores, the positives' `gap` hundredths higher."""
    offsets = np.arange(-22, 23)
    counts = np.round(200 * np.cos(offsets * np.pi / 44) ** 2).astype(int)
    negative, positive = (50 - gap // 2 + offsets) / 100, (50 + gap // 2 + offsets) / 100
    scores = np.append(np.repeat(negative, counts), np.repeat(positive, counts))
    truth = np.repeat([0, 1], counts.sum())
    return {
        "negative": negative.tolist(),
        "positive": positive.tolist(),
        "counts": counts.tolist(),
        "curve": _corners(truth, scores),
        "auc": auc(*roc_curve(truth, scores)[:2]),
    }


def _corners(truth: np.ndarray, scores: np.ndarray) -> list[list[float]]:
    """The ROC curve without the points inside a level or upright run, to keep the kit small."""
    fpr, tpr, _ = roc_curve(truth, scores)
    turns = (fpr[:-2] != fpr[2:]) & (tpr[:-2] != tpr[2:])
    keep = np.concatenate([[True], turns, [True]])
    return [fpr[keep].round(4).tolist(), tpr[keep].round(4).tolist()]
