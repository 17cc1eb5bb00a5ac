"""Lesson 04's reference against scikit-learn, published figures and the lesson's own claims."""

import warnings

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.figure import Figure
from pytest import approx
from sklearn import metrics

from common.data import DAMP, STUBBLE, landsat
from solutions.roc import auc, auc_by_pairs, plot_roc, roc_curve, roc_points

quick = settings(derandomize=True, deadline=None, max_examples=50, database=None)
numbers = st.integers(-3, 3).map(float) | st.floats(-1e6, 1e6)
scored = (
    st.lists(st.tuples(st.integers(0, 1), numbers), min_size=2, max_size=30)
    .filter(lambda rows: len({label for label, _ in rows}) == 2)
    .map(lambda rows: tuple(map(list, zip(*rows))))
)

NINE = [1, 1, 0, 1, 0, 0, 1, 0, 0], [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1]


def real(target, model):
    return landsat.is_class(target), landsat.scores(target, model)


@quick
@given(scored, st.lists(numbers | st.sampled_from([np.inf, -np.inf]), min_size=1, max_size=3))
def test_points_are_the_rates_of_scikit_learns_confusion_matrix(sample, thresholds):
    y_true, scores = sample
    for t, *point in zip(thresholds, *roc_points(y_true, scores, thresholds), strict=True):
        rates = metrics.confusion_matrix(y_true, np.array(scores) > t, normalize="true")
        assert point == approx(rates[:, 1])


@quick
@given(scored)
def test_curve_is_scikit_learns_with_the_thresholds_shifted(sample):
    fpr, tpr, thresholds = roc_curve(*sample)
    their_fpr, their_tpr, theirs = metrics.roc_curve(*sample, drop_intermediate=False)
    assert fpr == approx(their_fpr)
    assert tpr == approx(their_tpr)
    assert [np.inf, *thresholds] == [*theirs, -np.inf]


@quick
@given(st.lists(st.tuples(numbers, numbers), min_size=2, max_size=20))
def test_area_is_scikit_learns(points):
    x, y = zip(*sorted(points, key=lambda point: point[0]))
    assert auc(x, y) == approx(metrics.auc(x, y))


@quick
@given(scored)
def test_pairs_and_area_are_both_roc_auc_score(sample):
    expected = approx(metrics.roc_auc_score(*sample))
    assert auc_by_pairs(*sample) == expected
    assert auc(*roc_curve(*sample)[:2]) == expected


def test_plot_holds_what_scikit_learns_display_holds():
    ours, theirs = Figure().subplots(1, 2)
    plot_roc(ours, *roc_curve(*NINE)[:2])
    metrics.RocCurveDisplay.from_predictions(
        *NINE, drop_intermediate=False, plot_chance_level=True, ax=theirs
    )
    for mine, other in zip(ours.lines, theirs.lines, strict=True):
        assert mine.get_xydata() == approx(other.get_xydata())


def test_curve_copes_with_a_size_that_a_quadratic_method_cannot():
    scores = np.random.default_rng(0).permutation(300_000)
    fpr, tpr, _ = roc_curve(scores % 2, scores)
    assert len(fpr) == len(tpr) == 300_001


def test_dropping_intermediate_points_keeps_the_area():
    fpr, tpr, _ = metrics.roc_curve(*NINE)
    assert len(fpr) < len(roc_curve(*NINE)[0])
    assert auc(fpr, tpr) == approx(0.8)


def test_scikit_learns_auc_accepts_a_decreasing_x():
    assert metrics.auc([1, 0.2, 0], [1, 0.6, 0]) == approx(0.7)


def test_scikit_learn_silently_scores_the_trees_decisions_as_chance():
    with warnings.catch_warnings(action="error"):
        assert metrics.roc_auc_score(landsat.is_class(DAMP), landsat.detected(DAMP, "tree")) == 0.5


def test_hand_examples():
    assert np.array(roc_points(*NINE, [0.5, 0.25])).tolist() == [[0.2, 0.6], [0.75, 1]]
    assert auc_by_pairs(*NINE) == 16 / 20
    assert auc([0, 0.2, 1], [0, 0.6, 1]) == approx(0.7)


def test_a_steep_start_can_have_low_precision():
    ill, flagged = [1, 1, 0, 0], [1, 0, 1, 0]
    people = [90, 10, 999, 98_901]
    fpr, tpr = roc_points(np.repeat(ill, people), np.repeat(flagged, people), [0.5])
    assert [*fpr, *tpr] == approx([0.01, 0.9])
    assert metrics.precision_score(ill, flagged, sample_weight=people) == approx(0.083, abs=5e-4)


def test_hanley_and_mcneil():
    normal = np.repeat([1, 2, 3, 4, 5], [33, 6, 6, 11, 2])
    abnormal = np.repeat([1, 2, 3, 4, 5], [3, 2, 2, 11, 33])
    y_true, ratings = np.repeat([0, 1], [58, 51]), np.append(normal, abnormal)
    assert round(auc_by_pairs(y_true, ratings), 3) == 0.893
    assert round(auc_by_pairs(y_true, ratings - y_true / 2), 3) == 0.841  # every tie lost


def test_the_tree_flags_nothing_yet_ranks_well():
    assert not landsat.detected(DAMP, "tree").any()
    assert round(auc_by_pairs(*real(DAMP, "tree")), 3) == 0.891


@pytest.mark.parametrize(
    ("model", "on_grid", "exact"), [("bayes", 0.864, 0.93), ("knn", 0.107, 0.942)]
)
def test_a_grid_loses_area(model, on_grid, exact):
    y_true, scores = real(DAMP, model)
    assert round(auc(*roc_points(y_true, scores, np.arange(10, -1, -1) / 10)), 3) == on_grid
    assert round(auc_by_pairs(y_true, scores), 3) == exact


def test_most_scores_lie_where_the_grid_cannot_see():
    assert np.mean(abs(landsat.scores(DAMP, "bayes") - 0.5) > 0.49) > 0.5
    assert np.mean(landsat.scores(DAMP, "knn") == 0) > 0.5


@pytest.mark.parametrize(
    ("model", "area", "client_a_tpr", "client_b_fpr"),
    [("qda", 0.913, 0.58, 0.33), ("tree", 0.875, 0.75, 0.89)],
)
def test_the_written_questions_figures(model, area, client_a_tpr, client_b_fpr):
    fpr, tpr, _ = roc_curve(*real(STUBBLE, model))
    assert round(auc(fpr, tpr), 3) == area
    assert round(tpr[fpr <= 0.05].max(), 2) == client_a_tpr
    assert round(fpr[tpr >= 0.95].min(), 2) == client_b_fpr
