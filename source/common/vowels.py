"""Spoken vowels: true labels, speakers, and the frozen outputs of nearest-neighbour models.

Connectionist Bench (Vowel Recognition - Deterding Data): D. Deterding, M. Niranjan and T. Robinson,
UCI Machine Learning Repository, doi:10.24432/C58P4S. A second-hand source gives its licence as
CC BY 4.0; we have not seen UCI's own page. Our copy comes from R's mlbench package (GPL-2), which
has nine of the ten features, through source/make_vowel_data.py.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from common.data import load


class Vowels:
    """A row is one of six slices of a word. Each of 15 speakers said 11 words, one a vowel."""

    @cached_property
    def frozen(self) -> np.lib.npyio.NpzFile:
        return load("vowels")

    @property
    def truth(self) -> np.ndarray:
        """The vowel of each row."""
        return self.frozen["classes"][self.frozen["truth"]]

    @property
    def speakers(self) -> np.ndarray:
        """The speaker of each row, from 0 to 14."""
        return self.frozen["speakers"].astype(int)

    def shuffled_folds(self, k: int, seed: int = 0) -> np.ndarray:
        """The fold of each row, when the rows are shuffled and dealt into `k` folds."""
        return np.random.RandomState(seed).permutation(len(self.truth)) % k

    def predict(self, train: np.ndarray, test: np.ndarray) -> np.ndarray:
        """For each `test` row, the vowel of the nearest `train` row. Both are boolean masks."""
        return self.truth[self.nearest(train, test)]

    def nearest(self, train: np.ndarray, test: np.ndarray) -> np.ndarray:
        """For each `test` row, the nearest `train` row other than itself.

        It is looked up among the row's ten closest rows or, if `train` holds whole speakers, among
        the closest of each speaker. The result is exact; where it could not be, this refuses.
        """
        is_whole = not set(self.speakers[train]) & set(self.speakers[~train])
        rows = self.frozen["closest_by_speaker" if is_whole else "closest"][test].astype(int)
        if not train[rows].any(axis=1).all():
            raise ValueError(
                "These folds cannot be replayed. Use two or more folds of whole speakers, or five "
                "or more folds of shuffled rows."
            )
        return rows[np.arange(len(rows)), train[rows].argmax(axis=1)]

    def contest(self, judges: Sequence[int]) -> tuple[np.ndarray, ...]:
        """(y_val, preds_val, y_test, preds_test), with a row of predictions for each candidate.

        The candidates were trained on speakers 0 to 7, each on its own subset of the features;
        number 0 has all nine. `judges` are the validation speakers, and the rest of 8 to 14 test.
        """
        predictions = self.frozen["classes"][self.frozen["candidates"].T]
        held_out = slice(-predictions.shape[1], None)
        truth, val = self.truth[held_out], np.isin(self.speakers[held_out], judges)
        return truth[val], predictions[:, val], truth[~val], predictions[:, ~val]


vowels = Vowels()
