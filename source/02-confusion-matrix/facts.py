"""The numbers that lesson 02 quotes and draws."""

from itertools import combinations
from typing import Any

from common.data import DAMP, LANDSAT_MATRIX, MODEL_NAMES, STUBBLE, landsat, shuttle
from solutions.confusion import binary_counts, confusion_matrix, most_confused_pair, normalize_rows

PETS = ["cat", "dog", "fox"]
PETS_TRUE = ["cat", "dog", "cat", "fox", "dog", "dog", "cat", "dog"]
PETS_PREDICTED = ["cat", "dog", "dog", "dog", "cat", "dog", "dog", "dog"]


def facts() -> dict[str, Any]:
    return {**_rivals(), **_pets(), **_landsat(), **_pairs(), **_shuttle()}


def _rivals() -> dict[str, Any]:
    found: dict[str, Any] = {"patches": len(landsat.truth)}
    for model in "qda", "bayes":
        predicted = landsat.predicted(model)
        found[f"{model}_accuracy"] = float((predicted == landsat.truth).mean())
        tp, fp, _, _ = binary_counts(landsat.truth, predicted, DAMP)
        found[f"{model}_found"], found[f"{model}_false_alarms"] = tp, fp
    qda = confusion_matrix(landsat.truth, landsat.predicted("qda"), landsat.classes)
    found["qda_as_very_damp"] = int(qda[_place(DAMP), _place("very damp grey soil")])
    found["qda_as_grey"] = int(qda[_place(DAMP), _place("grey soil")])
    return found


def _pets() -> dict[str, Any]:
    photos = list(enumerate(zip(PETS_TRUE, PETS_PREDICTED), start=1))
    return {
        "pets": PETS,
        "pets_true": "  ".join(PETS_TRUE),
        "pets_predicted": "  ".join(PETS_PREDICTED),
        "pets_matrix": confusion_matrix(PETS_TRUE, PETS_PREDICTED, PETS).tolist(),
        "pets_by_cell": [
            [[number for number, cell in photos if cell == (true, said)] for said in PETS]
            for true in PETS
        ],
    }


def _landsat() -> dict[str, Any]:
    matrix, damp = LANDSAT_MATRIX, _place(DAMP)
    stubble, red = _place(STUBBLE), _place("red soil")
    total, hits = int(matrix.sum()), int(matrix.trace())
    size, alarms, tp = int(matrix[damp].sum()), int(matrix[:, damp].sum()), int(matrix[damp, damp])
    fp, fn = alarms - tp, size - tp
    tn = total - tp - fp - fn
    shares = normalize_rows(matrix)
    return {
        "hits": hits,
        "errors": total - hits,
        "accuracy": hits / total,
        "baseline": int(matrix.sum(axis=1).max()) / total,
        "damp_size": size,
        "damp_alarms": alarms,
        "tp": tp,
        "fp": fp,
        "fn": fn,
        "tn": tn,
        "tn_mixups": tn - (hits - tp),
        "stubble_as_red": int(matrix[stubble, red]),
        "red_as_stubble": int(matrix[red, stubble]),
        "damp_share": float(shares[damp, damp]),
        "red_share": float(shares[red, red]),
        "damp_column_share": tp / alarms,
    }


def _pairs() -> dict[str, Any]:
    matrix, names = LANDSAT_MATRIX.tolist(), landsat.classes
    pairs = [
        (names[i], names[j], matrix[i][j], matrix[j][i])
        for i, j in combinations(range(len(names)), 2)
    ]
    pairs.sort(key=lambda pair: -sum(pair[2:]))
    worst = [
        most_confused_pair(confusion_matrix(landsat.truth, landsat.predicted(model), names))
        for model in MODEL_NAMES
    ]
    return {
        "pair_count": len(pairs),
        "top_pairs": pairs[:5],
        "worst_pair_errors": sum(pairs[0][2:]),
        "models": len(worst),
        "models_agreeing": worst.count(most_confused_pair(LANDSAT_MATRIX)),
    }


def _shuttle() -> dict[str, Any]:
    matrix = confusion_matrix(shuttle.truth, shuttle.predicted("tree"), shuttle.classes)
    sizes = matrix.sum(axis=1)
    return {
        "shuttle_matrix": matrix.tolist(),
        "shuttle_shares": normalize_rows(matrix).tolist(),
        "shuttle_accuracy": float(matrix.trace() / matrix.sum()),
        "shuttle_classes": len(matrix),
        "shuttle_never_found": int((matrix.diagonal() == 0).sum()),
        "shuttle_largest": int(sizes.max()),
        "shuttle_smallest": int(sizes.min()),
    }


def _place(name: str) -> int:
    return landsat.classes.index(name)
