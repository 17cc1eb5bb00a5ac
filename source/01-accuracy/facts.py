"""The numbers that lesson 1 quotes and draws."""

from typing import Any

import numpy as np

from common.data import DAMP, landsat, landsat_patches, shuttle
from solutions.accuracy import accuracy, class_weights, majority_baseline, weighted_accuracy


def facts() -> dict[str, Any]:
    return {**_damp_soil(), **_shuttle()}


def _balanced(y_true: np.ndarray, y_pred: np.ndarray) -> float:
    return float(weighted_accuracy(y_true, y_pred, class_weights(y_true)))


def _damp_soil() -> dict[str, Any]:
    truth = landsat.is_class(DAMP)
    models = {
        "a": landsat.detected(DAMP, "logistic"),
        "b": landsat.detected(DAMP, "bayes"),
        "no": np.zeros_like(truth),
    }
    values: dict[str, Any] = {
        "train": len(landsat.train_truth),
        "test": len(truth),
        "few_train": len(landsat_patches("train")[1]),
        "few_test": len(landsat_patches("test")[1]),
        "damp": int(truth.sum()),
        "other": int((truth == 0).sum()),
        "damp_share": float(truth.mean()),
        "landsat_baseline": majority_baseline(landsat.truth),
        "landsat_largest": int(np.unique(landsat.truth, return_counts=True)[1].max()),
        "landsat_tree": float(accuracy(landsat.truth, landsat.predicted("tree"))),
        "dummy": float(np.mean(landsat.truth == _most_frequent(landsat.train_truth))),
    }
    for name, predicted in models.items():
        values[f"{name}_accuracy"] = float(accuracy(truth, predicted))
        values[f"{name}_balanced"] = _balanced(truth, predicted)
        values[f"{name}_found"] = int(predicted[truth == 1].sum())
        values[f"{name}_alarms"] = int(predicted[truth == 0].sum())
    values["extra_found"] = values["b_found"] - values["a_found"]
    values["extra_alarms"] = values["b_alarms"] - values["a_alarms"]
    values["break_even"] = values["extra_alarms"] / values["extra_found"]
    values["break_even_inverted"] = 1 / values["break_even"]
    values["b_alarms_a_miss"] = values["b_alarms"] / (values["damp"] - values["b_found"])
    weights = class_weights(truth)
    values["damp_weight"], values["other_weight"] = float(weights[1]), float(weights[0])
    values["balancing_ratio"] = values["other"] / values["damp"]
    return values


def _shuttle() -> dict[str, Any]:
    sizes = np.unique(shuttle.truth, return_counts=True)[1]
    tree = shuttle.predicted("tree")
    return {
        "shuttle_test": len(tree),
        "shuttle_smallest": int(sizes.min()),
        "shuttle_largest": int(sizes.max()),
        "shuttle_baseline": majority_baseline(shuttle.truth),
        "shuttle_tree": float(accuracy(shuttle.truth, tree)),
        "shuttle_hits": {model: _hits_by_class(model) for model in ("tree", "bayes")},
    }


def _hits_by_class(model: str) -> list[int]:
    predicted = shuttle.predicted(model)
    return [int(np.sum(predicted[shuttle.truth == label] == label)) for label in shuttle.classes]


def _most_frequent(labels: np.ndarray) -> str:
    classes, sizes = np.unique(labels, return_counts=True)
    return str(classes[sizes.argmax()])
