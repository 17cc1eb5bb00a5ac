"""The numbers that lesson 08's prose quotes and its figures draw."""

from itertools import combinations
from math import comb
from typing import Any

import numpy as np

from common.vowels import vowels
from solutions.honest_testing import accuracy_by_group, group_folds, leaked_share, select_and_test

K = 5
TRUTH, SPEAKERS = vowels.truth, vowels.speakers
PAIRS = list(combinations(range(8, 15), 2))  # of the speakers that the candidates never heard
# How many candidates there are if each may drop up to 0, 1, 2 or 3 of the nine features.
FIELDS = np.cumsum([comb(9, dropped) for dropped in range(4)]).tolist()
RESAMPLES = 2000
PATIENTS, MEASUREMENTS, KEPT, TRIALS = 100, 5000, 100, 20


def facts() -> dict[str, Any]:
    return {**_splits(), **_contests(), **_landsat(), **_noise()}


def _nearest(folds: np.ndarray) -> np.ndarray:
    nearest = np.empty(len(folds), int)
    for fold in np.unique(folds):
        nearest[folds == fold] = vowels.nearest(folds != fold, folds == fold)
    return nearest


def _hits(folds: np.ndarray) -> np.ndarray:
    return TRUTH[_nearest(folds)] == TRUTH


def _interval(values: np.ndarray) -> list[float]:
    resamples = np.random.RandomState(0).choice(values, (RESAMPLES, len(values)))
    return np.quantile(resamples.mean(axis=1), [0.025, 0.975]).tolist()


def _splits() -> dict[str, Any]:
    shuffled, grouped = vowels.shuffled_folds(K), group_folds(SPEAKERS, K)
    hits, grouped_hits = _hits(shuffled), _hits(grouped)
    reshuffled = [float(_hits(vowels.shuffled_folds(K, seed)).mean()) for seed in range(1, 11)]
    by_speaker = [*accuracy_by_group(TRUTH, TRUTH[_nearest(grouped)], SPEAKERS).values()]
    is_last = np.arange(len(TRUTH)) >= len(TRUTH) * 4 // 5
    recordings = SPEAKERS * len(set(TRUTH)) + np.unique(TRUTH, return_inverse=True)[1]
    intervals = {
        "shuffled": _interval(hits),
        "rows": _interval(grouped_hits),
        "speakers": _interval(np.array(by_speaker)),
    }
    return {
        **{f"{name}_low": low for name, (low, _) in intervals.items()},
        **{f"{name}_high": high for name, (_, high) in intervals.items()},
        "rows": len(TRUTH),
        "baseline": 1 / len(set(TRUTH)),
        "shuffled": float(hits.mean()),
        "shuffled_errors": int(np.sum(~hits)),
        "one_fifth": float(hits[shuffled == 0].mean()),
        "last_fifth": float(_hits(is_last)[is_last].mean()),
        "by_recording": float(_hits(recordings).mean()),
        "reshuffled_low": min(reshuffled),
        "reshuffled_high": max(reshuffled),
        "same_recording": float(np.mean(hits & (SPEAKERS[_nearest(shuffled)] == SPEAKERS))),
        "customers": float(_hits(SPEAKERS).mean()),
        "grouped": float(grouped_hits.mean()),
        "grouped_errors": int(np.sum(~grouped_hits)),
        "blocks_leak": leaked_share(SPEAKERS, np.arange(len(TRUTH)) * 4 // len(TRUTH)),
        "worst_speaker": min(by_speaker),
        "best_speaker": max(by_speaker),
    }


def _contest(pair: tuple[int, int], field: int) -> tuple[float, float]:
    """The Accuracy of the best of the first `field` candidates, on the pair and on the rest."""
    y_val, preds_val, y_test, preds_test = vowels.contest(pair)
    val, test = (y_val, preds_val[:field]), (y_test, preds_test[:field])
    return select_and_test(*val, *val)[1], select_and_test(*val, *test)[1]


def _contests() -> dict[str, Any]:
    results = np.array([[_contest(pair, field) for pair in PAIRS] for field in FIELDS])
    promises, deliveries = results.mean(axis=1).T.tolist()
    y_all, preds_all, _, _ = vowels.contest(range(8, 15))
    hits = np.sum(preds_all == y_all, axis=1)
    return {
        "worse": int(np.sum(hits < hits[0])),
        "pairs": len(PAIRS),
        "fields": FIELDS,
        "candidates": FIELDS[-1],
        "promises": promises,
        "deliveries": deliveries,
        "plain": deliveries[0],
        "promised": promises[-1],
        "delivered": deliveries[-1],
        "winner_loses": int(np.sum(results[-1, :, 1] < results[0, :, 1])),
    }


def _landsat() -> dict[str, float]:
    names = ["uncopied", "copied_before", "copied_after", "overlaps"]
    return {name: float(vowels.frozen[f"landsat/{name}"].mean()) for name in names}


def _noise_trial(seed: int) -> list[float]:
    """Accuracy on pure noise, with the features chosen on all the rows or on the training rows."""
    random = np.random.RandomState(seed)
    features = random.standard_normal((PATIENTS, MEASUREMENTS))
    ill, folds = random.permutation(PATIENTS) % 2 == 1, random.permutation(PATIENTS) % K
    hits = np.zeros((2, PATIENTS))
    for fold in range(K):
        train, test = folds != fold, folds == fold
        for way, seen in enumerate([train | test, train]):
            gaps = features[seen & ill].mean(axis=0) - features[seen & ~ill].mean(axis=0)
            kept = features[:, np.argsort(np.abs(gaps))[-KEPT:]]
            nearest = np.square(kept[test, None] - kept[train]).sum(axis=2).argmin(axis=1)
            hits[way, test] = ill[train][nearest] == ill[test]
    return hits.mean(axis=1).tolist()


def _noise() -> dict[str, Any]:
    before, inside = np.transpose([_noise_trial(seed) for seed in range(TRIALS)])
    return {
        "patients": PATIENTS,
        "measurements": MEASUREMENTS,
        "kept": KEPT,
        "trials": TRIALS,
        "noise_before": float(before.mean()),
        "noise_inside": float(inside.mean()),
        "noise_trials": [before.tolist(), inside.tolist()],
    }
