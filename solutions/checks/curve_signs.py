"""Signs of a mistake in a swept curve, which hold whatever else the answer does differently.

Each needs the points to lie on the true curve, so that no sign speaks for a wrong computation.
"""

from dataclasses import dataclass
from functools import cached_property, partial
from math import inf

import numpy as np

from autograder.checks import mistake

_NEAR = 0.006  # allows for rounding


@dataclass
class Sweep:
    """An answer's result beside the data. A point is a row of its first two sequences."""

    points: np.ndarray
    thresholds: np.ndarray  # empty if it returned none
    y_true: np.ndarray
    scores: np.ndarray
    is_roc: bool

    def points_at(self, thresholds):
        """Under the rule `>=`."""
        flagged = self.scores >= np.array(thresholds)[:, None]
        tp, alarms, positives = flagged @ self.y_true, flagged.sum(axis=1), self.y_true.sum()
        first = (alarms - tp) / (len(self.y_true) - positives) if self.is_roc else tp / alarms
        return np.stack([first, tp / positives], axis=1)

    @cached_property
    def true(self):
        """From the lowest threshold up, without the point that flags nothing."""
        return self.points_at(np.unique(self.scores))

    @cached_property
    def found(self):
        """Which true points the answer has."""
        return _near(self.true, self.points).any(axis=1)

    def has(self, point):
        return _near(np.array([point]), self.points).any()

    def is_on_curve(self):
        is_start = (self.points[:, 1] == 0) & ((self.points[:, 0] == 0) | (not self.is_roc))
        is_true = _near(self.points, self.true).any(axis=1)
        return (is_start | is_true).all() and self.found.mean() >= 0.5

    def is_whole(self):
        return self.found.all() and (self.has([0, 0]) or not self.is_roc)


def sign(test, is_roc):
    def shows(result, y_true, scores):
        points = np.array(list(zip(result[0], result[1])), float)
        thresholds = np.array(result[2] if isinstance(result[2], list) else [], float)
        sweep = Sweep(points, thresholds, np.array(y_true), np.array(scores, float), is_roc)
        return test(sweep) and (test is splits_ties or sweep.is_on_curve())

    return shows


def is_grid(sweep):
    if not len(sweep.thresholds):
        return len(sweep.points) > len(sweep.scores) + 3
    steps = np.diff(sweep.thresholds[np.isfinite(sweep.thresholds)])[1:-1]
    is_even = len(steps) > 4 and np.allclose(steps, steps[0], atol=1e-3)
    return is_even and np.isin(sweep.thresholds, sweep.scores).sum() < len(sweep.thresholds) - 3


def is_between_scores(sweep):
    inner = sweep.thresholds[1:-1]
    return len(inner) > 1 and not np.isin(inner, sweep.scores).any() and not is_grid(sweep)


def is_backwards(sweep):
    return np.all(np.diff(sweep.points[1:-1, 1]) <= 0) and sweep.points[0, 1] > sweep.points[-1, 1]


def is_unsorted(sweep):
    steps = np.diff(sweep.points[1:-1, 1])
    return (steps > 0).any() and (steps < 0).any()


def is_inclusive(sweep):
    """The last point is let off, as it is often added by hand."""
    places = np.flatnonzero(np.isin(sweep.thresholds[: len(sweep.points)], sweep.scores))[:-1]
    gaps = sweep.points[places] - sweep.points_at(sweep.thresholds[places])
    is_aligned = len(sweep.thresholds) >= len(sweep.points) - 1
    return is_aligned and not is_grid(sweep) and len(places) > 1 and np.abs(gaps).max() <= _NEAR


def is_shifted(sweep):
    return is_inclusive(sweep) and sweep.is_whole()


def is_inclusive_and_short(sweep):
    return is_inclusive(sweep) and not sweep.is_whole()


def has_uneven_lengths(sweep):
    return len(sweep.thresholds) not in (0, len(sweep.points))


def stops_at_full_recall(sweep):
    return np.sum(sweep.points[:, 1] > 1 - _NEAR) == 1 and not sweep.found[:2].any()


def lacks_only_the_end(sweep):
    is_short = sweep.is_roc or np.sum(sweep.points[:, 1] > 1 - _NEAR) != 1
    return not sweep.found[0] and sweep.found[1:].all() and is_short and not is_grid(sweep)


def ends_just_below(sweep):
    return -inf < sweep.thresholds.min() < sweep.scores.min() and not is_grid(sweep)


def starts_at(precision):
    point = np.array([[precision, 0]])
    return lambda sweep: sweep.has(point[0]) and not _near(point, sweep.true).any()


def repeats_scores(sweep):
    scores = sweep.thresholds[np.isin(sweep.thresholds, sweep.scores)]
    return len(set(sweep.scores)) < len(sweep.scores) and len(set(scores)) < len(scores)


def splits_ties(sweep):
    return repeats_scores(sweep) and not sweep.is_on_curve()


def _near(these, those):
    return (np.abs(these[:, None] - those) <= _NEAR).all(axis=2)


# Explanations that fit both curves word for word.
mistake_of_a_grid = partial(
    mistake,
    en="Your function behaves as if it tries an evenly spaced grid of thresholds. A grid skips "
    "some points and repeats others. Take the thresholds from the scores themselves.",
    he="הפונקציה שלכם מתנהגת כאילו היא עוברת על רשת של ערכי סף במרווחים שווים. רשת כזאת מדלגת על "
    "חלק מהנקודות וחוזרת על אחרות. קחו את ערכי הסף מה-scores עצמם.",
    kind="formula",
)
mistake_of_unsorted_thresholds = partial(
    mistake,
    en="Your points follow the order of the samples, so a line through them zigzags. Sort the "
    "thresholds from high to low first.",
    he="הנקודות שלכם מסודרות לפי סדר הדוגמאות, ולכן קו שיחבר אותן יזגזג. מיינו קודם את ערכי הסף "
    "מהגבוה לנמוך.",
    kind="convention",
)
mistake_of_thresholds_between_scores = partial(
    mistake,
    en="Your thresholds lie between the scores. That finds the same points, but the exercise "
    "asks for the scores themselves, and then `-inf`.",
    he="ערכי הסף שלכם נמצאים בין ה-scores. כך מתקבלות אותן נקודות, אבל התרגיל דורש את ה-scores "
    "עצמם, ואחריהם `-inf`.",
    kind="convention",
)
mistake_of_uneven_lengths = partial(
    mistake,
    en="Your function returns more points than thresholds, or fewer. Each point needs its own "
    "threshold, in the same position; the last one is `-inf`.",
    he="מספר ערכי הסף שהפונקציה שלכם מחזירה שונה ממספר הנקודות. לכל נקודה צריך ערך סף משלה, באותו "
    "מיקום בסדרה; האחרון הוא `-inf`.",
    kind="rule",
)
