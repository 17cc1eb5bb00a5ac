"""Remake common/vowels.npz: true labels, speakers, our models' frozen outputs and a few raw rows.

    apt-get download r-cran-mlbench && dpkg -x r-cran-mlbench_*.deb mlbench
    pip install ".[data]"
    python source/make_vowel_data.py mlbench/usr/lib/R/site-library/mlbench/data

The file also holds two small experiments on Landsat, which only lesson 08 uses.
"""

import sys
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from make_data import LANDSAT_TEST_ROWS, read
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier

CLOSEST = 10  # rows kept for each row, beside the nearest one of each speaker
TRAINING_SPEAKERS = 8  # the data's own split: speakers 0 to 7 train, and the rest are held out
FEWEST_FEATURES = 6
SHOWN = [(0, "hid"), (1, "hid"), (2, "hid")]  # (speaker, vowel): the raw rows that are shipped
COPIES = 10


def squared_distances(features: np.ndarray) -> np.ndarray:
    """Between every two rows. The data has three decimals, so in thousandths they are exact."""
    whole = np.rint(1000 * features).astype(np.int64)
    return np.square(whole[:, None] - whole).sum(axis=2)


def neighbours(features: np.ndarray, speakers: np.ndarray) -> dict[str, Any]:
    """For each row, nearest first: its closest rows, and the closest row of each speaker."""
    order = np.argsort(squared_distances(features), axis=1, kind="stable")[:, 1:]
    firsts = [np.sort(np.unique(speakers[rows], return_index=True)[1]) for rows in order]
    by_speaker = np.take_along_axis(order, np.array(firsts), axis=1)
    return {
        "closest": order[:, :CLOSEST].astype(np.uint16),
        "closest_by_speaker": by_speaker.astype(np.uint16),
    }


def candidates(features: np.ndarray, codes: np.ndarray, train: np.ndarray) -> np.ndarray:
    """One nearest neighbour on each subset of the features, the largest subsets first."""
    columns = range(features.shape[1])
    sizes = range(len(columns), FEWEST_FEATURES - 1, -1)
    subsets = [list(kept) for size in sizes for kept in combinations(columns, size)]
    nearest = [squared_distances(features[:, kept])[~train][:, train].argmin(1) for kept in subsets]
    return codes[train][np.column_stack(nearest)]  # a column each, which compresses best


def freeze_vowels(table: Any) -> dict[str, Any]:
    speakers = table["V1"].astype(int).to_numpy(np.uint8)
    features, truth = table.iloc[:, 1:-1].to_numpy(float), table["Class"].to_numpy(str)
    classes, codes = np.unique(truth, return_inverse=True)
    shown = np.array([np.flatnonzero((speakers == who) & (truth == what)) for who, what in SHOWN])
    return {
        "classes": classes,
        "truth": codes.astype(np.uint8),
        "speakers": speakers,
        "shown_rows": shown,
        "shown_features": features[shown],
        **neighbours(features, speakers),
        "candidates": candidates(features, codes.astype(np.uint8), speakers < TRAINING_SPEAKERS),
    }


def copy_and_split(features: np.ndarray, damp: np.ndarray) -> dict[str, Any]:
    """Whether each damp patch is found, with no copies, or copies before or after the split."""
    model, folds = KNeighborsClassifier(1), KFold(5, shuffle=True, random_state=0)

    def with_copies(rows: np.ndarray) -> np.ndarray:
        return np.repeat(rows, np.where(damp[rows], COPIES, 1))

    rows = with_copies(np.arange(len(damp)))
    before = cross_val_predict(model, features[rows], damp[rows], cv=folds)
    after = np.zeros_like(damp)
    for train, test in folds.split(features):
        copied = with_copies(train)
        after[test] = model.fit(features[copied], damp[copied]).predict(features[test])
    return {
        "landsat/uncopied": cross_val_predict(model, features, damp, cv=folds)[damp],
        "landsat/copied_before": before[damp[rows]],
        "landsat/copied_after": after[damp],
    }


def overlaps(train: np.ndarray, test: np.ndarray) -> np.ndarray:
    """Whether each test patch is a training patch moved by one pixel, so that 6 of 9 are shared."""
    train, test = train.reshape(-1, 3, 3, 4), test.reshape(-1, 3, 3, 4)
    sides = [(np.s_[:, 1:], np.s_[:, :2]), (np.s_[:, :, 1:], np.s_[:, :, :2])]
    found = np.zeros(len(test), bool)
    for ours, theirs in [*sides, *(pair[::-1] for pair in sides)]:
        known = {part.tobytes() for part in train[theirs]}
        found |= [part.tobytes() in known for part in test[ours]]
    return found


def freeze_landsat(table: Any) -> dict[str, Any]:
    features, labels = table.iloc[:, :-1].to_numpy(float), table.iloc[:, -1].to_numpy(str)
    train, test = slice(-LANDSAT_TEST_ROWS), slice(-LANDSAT_TEST_ROWS, None)
    return {
        **copy_and_split(features[train], labels[train] == "damp grey soil"),
        "landsat/overlaps": overlaps(features[train], features[test]),
    }


def main(mlbench: Path) -> None:
    frozen = freeze_vowels(read(mlbench, "Vowel")) | freeze_landsat(read(mlbench, "Satellite"))
    np.savez_compressed(Path(__file__).parent / "common" / "vowels.npz", **frozen)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
