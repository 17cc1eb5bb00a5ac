"""The numbers that lesson 02 quotes and draws."""

from itertools import combinations
from typing import Any

from common.data import DAMP, LANDSAT_MATRIX, MODEL_NAMES, STUBBLE, landsat
from solutions.confusion import binary_counts, confusion_matrix, most_confused_pair, normalize_rows

GREY, VERY_DAMP = "grey soil", "very damp grey soil"
PETS = ["cat", "dog", "fox"]
PETS_TRUE = ["cat", "dog", "cat", "fox", "dog", "dog", "cat", "dog"]
PETS_PREDICTED = ["cat", "dog", "dog", "dog", "cat", "dog", "dog", "dog"]


def facts() -> dict[str, Any]:
    return {**_rivals(), **_pets(), **_landsat(), **_shares(), **_pairs()}


def _rivals() -> dict[str, Any]:
    found: dict[str, Any] = {"patches": len(landsat.truth)}
    for model in "qda", "bayes":
        predicted = landsat.predicted(model)
        found[f"{model}_accuracy"] = float((predicted == landsat.truth).mean())
        found[f"{model}_found"] = binary_counts(landsat.truth, predicted, DAMP)[0]
    found["extra_found"] = found["bayes_found"] - found["qda_found"]
    qda = confusion_matrix(landsat.truth, landsat.predicted("qda"), landsat.classes)
    found["qda_errors"] = int(qda.sum() - qda.trace())
    found["qda_as_very_damp"] = int(qda[_place(DAMP), _place(VERY_DAMP)])
    found["qda_as_grey"] = int(qda[_place(DAMP), _place(GREY)])
    sizes = qda.sum(axis=1).tolist()
    found["baseline"] = max(sizes) / sum(sizes)
    # The wrong options of the opening question.
    found["damp_at_baseline"] = round(found["baseline"] * sizes[_place(DAMP)])
    found["damp_at_accuracy"] = even = round(found["qda_accuracy"] * sizes[_place(DAMP)])
    found["damp_at_accuracy_low"], found["damp_at_accuracy_high"] = even - 10, even + 10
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
    return {
        "hits": hits,
        "errors": total - hits,
        "accuracy": hits / total,
        "grey_size": int(matrix[_place(GREY)].sum()),
        "grey_said": int(matrix[:, _place(GREY)].sum()),
        "damp_size": size,
        "damp_alarms": alarms,
        "tp": tp,
        "fp": fp,
        "fn": fn,
        "tn": tn,
        "tn_mixups": tn - (hits - tp),
        "stubble_as_red": int(matrix[stubble, red]),
        "red_errors": int(matrix[red].sum() - matrix[red, red]),
        "red_as_stubble": int(matrix[red, stubble]),
        "damp_column_share": tp / alarms,
    }


def _shares() -> dict[str, Any]:
    matrix, shares, damp = LANDSAT_MATRIX, normalize_rows(LANDSAT_MATRIX), _place(DAMP)
    found: dict[str, Any] = {
        "damp_share": float(shares[damp, damp]),
        "damp_share_of_shares": float(shares[damp, damp] / shares[:, damp].sum()),
    }
    for name, i in ("stubble", _place(STUBBLE)), ("very_damp", _place(VERY_DAMP)):
        found[f"{name}_errors"] = int(matrix[i].sum() - matrix[i, i])
        found[f"{name}_error_share"] = float(1 - shares[i, i])
    return found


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
    assert set(worst) == {most_confused_pair(LANDSAT_MATRIX)}, "The text says that all agree."
    return {
        "pair_count": len(pairs),
        "top_pairs": pairs[:5],
        "worst_pair_errors": sum(pairs[0][2:]),
        "models": len(worst),
    }


def _place(name: str) -> int:
    return landsat.classes.index(name)
