"""Remake the data in common/.

landsat.npz and shuttle.npz hold true labels and our models' frozen outputs; landsat_patches.npz
holds a few raw samples. common/data.py gives the credits.

    apt-get download r-cran-mlbench && dpkg -x r-cran-mlbench_*.deb mlbench
    pip install ".[data]"
    python source/make_data.py mlbench/usr/lib/R/site-library/mlbench/data

Another version of scikit-learn may move the last digits; the shipped files came from 1.9.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import rdata
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

LANDSAT_TEST_ROWS = 2000

MODELS = {
    "logistic": lambda: make_pipeline(StandardScaler(), LogisticRegression(random_state=0)),
    "bayes": GaussianNB,
    "tree": lambda: DecisionTreeClassifier(max_depth=3, random_state=0),
    "knn": KNeighborsClassifier,
    "qda": lambda: QuadraticDiscriminantAnalysis(reg_param=1e-3),
    "forest": lambda: RandomForestClassifier(random_state=0),
}


def freeze(table: Any, test_rows: int, targets: list[str], models: list[str]) -> dict[str, Any]:
    """Train on the first rows of `table`, whose last column is the class, and run on the rest."""
    features = table.iloc[:, :-1].to_numpy(float)
    labels = table.iloc[:, -1].to_numpy(str)
    train, test = slice(-test_rows), slice(-test_rows, None)
    frozen = {"train_truth": labels[train], "truth": labels[test]}
    for name in models:
        model = MODELS[name]().fit(features[train], labels[train])
        frozen[f"predicted/{name}"] = model.predict(features[test])
        for target in targets:
            detector = MODELS[name]().fit(features[train], labels[train] == target)
            # Never rounded: four decimals would make ties that change an AUC.
            frozen[f"scores/{target}/{name}"] = detector.predict_proba(features[test])[:, 1]
    return frozen


def few_patches(table: Any) -> dict[str, Any]:
    """Every 25th training row of Landsat and every 250th test row, as they are."""
    parts = {
        "train": table.iloc[:-LANDSAT_TEST_ROWS:25],
        "test": table.iloc[-LANDSAT_TEST_ROWS::250],
    }
    arrays = {}
    for part, rows in parts.items():
        # Not uint8, in which a student's subtraction would wrap around.
        arrays[f"{part}/pixels"] = rows.iloc[:, :-1].to_numpy(np.int64)
        arrays[f"{part}/labels"] = rows.iloc[:, -1].to_numpy(str)
    return arrays


def read(mlbench: Path, name: str) -> Any:
    return rdata.read_rda(mlbench / f"{name}.rda", default_encoding="ascii")[name]


def main(mlbench: Path) -> None:
    common = Path(__file__).parent / "common"
    satellite, targets = read(mlbench, "Satellite"), ["damp grey soil", "vegetation stubble"]
    landsat = freeze(satellite, LANDSAT_TEST_ROWS, targets, [*MODELS])
    shuttle = freeze(read(mlbench, "Shuttle"), 14500, ["Fpv.Open"], ["logistic", "bayes", "tree"])
    np.savez_compressed(common / "landsat.npz", **landsat)
    np.savez_compressed(common / "shuttle.npz", **shuttle)
    np.savez_compressed(common / "landsat_patches.npz", **few_patches(satellite))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
