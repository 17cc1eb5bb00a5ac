"""Real data: true labels, the frozen outputs of models that we trained, and a few raw samples.

Statlog (Landsat Satellite): A. Srinivasan, 1993, UCI Machine Learning Repository,
doi:10.24432/C55887. Statlog (Shuttle): J. Catlett, UCI, doi:10.24432/C5WS31. Both are reported
there as CC BY 4.0; our copies come from R's mlbench package, through source/make_data.py.
"""

from functools import cached_property
from importlib.resources import files
from io import BytesIO
from typing import Literal

import numpy as np


def load(name: str) -> np.lib.npyio.NpzFile:
    return np.load(BytesIO((files("common") / f"{name}.npz").read_bytes()))


def landsat_patches(part: Literal["train", "test"]) -> tuple[np.ndarray, np.ndarray]:
    """A few raw samples of Landsat's training or test set, and their labels.

    A sample is a row of 36 numbers: 3x3 pixels in reading order, each as four bands (green, red
    and two of near infrared). Its label is the class of the middle pixel.
    """
    arrays = load("landsat_patches")
    return arrays[f"{part}/pixels"], arrays[f"{part}/labels"]


class Dataset:
    """Labels are class names. Each model was trained on the training set only."""

    def __init__(self, name: str) -> None:
        self._name = name

    @cached_property
    def _arrays(self) -> np.lib.npyio.NpzFile:
        return load(self._name)

    @property
    def classes(self) -> list[str]:
        return np.unique(self.truth).tolist()

    @property
    def truth(self) -> np.ndarray:
        """The true class of each test sample."""
        return self._arrays["truth"]

    @property
    def train_truth(self) -> np.ndarray:
        """The true class of each training sample."""
        return self._arrays["train_truth"]

    def predicted(self, model: str) -> np.ndarray:
        """The class that `model` chose for each test sample."""
        return self._arrays[f"predicted/{model}"]

    def is_class(self, target: str) -> np.ndarray:
        """1 for the test samples of class `target`, 0 for the rest."""
        return (self.truth == target).astype(int)

    def scores(self, target: str, model: str) -> np.ndarray:
        """A score in [0, 1] for each test sample, from `model` trained to find `target`."""
        return self._arrays[f"scores/{target}/{model}"]

    def detected(self, target: str, model: str) -> np.ndarray:
        """That model's own decisions: 1 where its score is above 0.5."""
        return (self.scores(target, model) > 0.5).astype(int)


landsat = Dataset("landsat")  # models: logistic, bayes, tree, knn, qda, forest
shuttle = Dataset("shuttle")  # models: logistic, bayes, tree

DAMP = "damp grey soil"
STUBBLE = "vegetation stubble"
FPV_OPEN = "Fpv.Open"  # a shuttle state: 39 of 14,500 samples

MODEL_NAMES = {
    "logistic": "Logistic regression",
    "bayes": "Naive Bayes",
    "tree": "Small tree",
    "knn": "5 nearest neighbours",
    "qda": "QDA",
    "forest": "Random forest",
}

# One more classifier on the Landsat test set. Rows are true, in `landsat.classes` order.
LANDSAT_MATRIX = np.array(
    [
        [215, 0, 2, 0, 5, 2],
        [0, 135, 34, 0, 2, 40],
        [0, 16, 368, 1, 0, 12],
        [1, 0, 2, 458, 0, 0],
        [3, 0, 1, 20, 183, 30],
        [0, 36, 12, 0, 8, 414],
    ]
)
