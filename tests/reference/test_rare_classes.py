"""Lesson 05's reference against scikit-learn, and the claims that its prose makes."""

from math import inf, nan

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.exceptions import UndefinedMetricWarning

from common.data import FPV_OPEN, LANDSAT_MATRIX, STUBBLE, landsat, shuttle
from solutions.rare_classes import (
    average_precision,
    macro_f1,
    micro_f1,
    pr_curve,
    precision_at_prevalence,
)

seeded = settings(derandomize=True, deadline=None, max_examples=50, database=None)


def columns(*values):
    rows = st.lists(st.tuples(*values), min_size=1, max_size=25)
    return rows.map(lambda samples: [list(column) for column in zip(*samples)])


tied_or_not = st.sampled_from([-1.0, 0.0, 0.5]) | st.floats(-1e6, 1e6)
rankings = columns(st.integers(0, 1), tied_or_not).filter(lambda ranking: 1 in ranking[0])
labellings = columns(st.integers(0, 3), st.integers(0, 3))
chosen_classes = st.lists(st.integers(0, 5), min_size=1, unique=True)


def close(expected, within=1e-9):
    return pytest.approx(expected, abs=within, nan_ok=True)


def samples_of(matrix):
    """The (y_true, y_pred) that a confusion matrix counts."""
    return [np.repeat(index.ravel(), np.ravel(matrix)) for index in np.indices(np.shape(matrix))]


@seeded
@given(rankings)
def test_scikit_learn_has_the_same_points_reversed_and_one_more(ranking):
    precision, recall, thresholds = pr_curve(*ranking)
    their_precision, their_recall, their_thresholds = metrics.precision_recall_curve(*ranking)
    assert their_precision[::-1] == close([1, *precision])
    assert their_recall[::-1] == close([0, *recall])
    assert [*their_thresholds[::-1][1:], -inf] == thresholds.tolist()


@seeded
@given(rankings)
def test_average_precision_agrees_with_scikit_learn(ranking):
    assert average_precision(*ranking) == close(metrics.average_precision_score(*ranking))


@seeded
@given(st.lists(st.integers(1, 30), min_size=4, max_size=4), st.integers(1, 20))
def test_precision_at_prevalence_agrees_with_reweighting_the_negatives(counts, weight):
    tn, fp, fn, tp = counts
    y_true, y_pred = samples_of([[tn, fp], [fn, tp]])
    weights = np.where(y_true, 1, weight)
    prevalence = np.average(y_true, weights=weights)
    expected = metrics.precision_score(y_true, y_pred, sample_weight=weights)
    assert precision_at_prevalence(tp / (tp + fn), fp / (fp + tn), prevalence) == close(expected)


@pytest.mark.parametrize(("ours", "average"), [(macro_f1, "macro"), (micro_f1, "micro")])
@seeded
@given(labelling=labellings, classes=chosen_classes)
def test_averages_agree_with_scikit_learn(ours, average, labelling, classes):
    expected = metrics.f1_score(*labelling, labels=classes, average=average, zero_division=nan)
    assert ours(*labelling, classes) == close(expected)


@seeded
@given(labellings)
def test_micro_f1_over_every_class_is_accuracy(labelling):
    assert micro_f1(*labelling, [0, 1, 2, 3]) == close(metrics.accuracy_score(*labelling))


def test_scikit_learn_scores_an_absent_class_0_by_default():
    with pytest.warns(UndefinedMetricWarning):
        assert metrics.f1_score([0, 1], [0, 1], labels=[0, 1, 2], average="macro") == close(2 / 3)


def test_scikit_learns_weighted_average_hides_the_rare_classes():
    assert metrics.f1_score(shuttle.truth, shuttle.predicted("tree"), average="weighted") > 0.99


def test_trapezoids_flatter_a_constant_score():
    y_true = shuttle.is_class(FPV_OPEN)
    scores = np.zeros(len(y_true))
    precision, recall, _ = metrics.precision_recall_curve(y_true, scores)
    assert metrics.auc(recall, precision) == close(0.5, 0.005)
    assert average_precision(y_true, scores) == close(y_true.mean())


def test_the_landsat_matrix_gives_the_published_averages():
    labelling = samples_of(LANDSAT_MATRIX)
    assert macro_f1(*labelling, range(6)) == close(0.8704, 5e-5)
    assert micro_f1(*labelling, range(6)) == close(0.8865)


@pytest.mark.parametrize(
    ("data", "target", "model", "auc", "ap"),
    [
        (landsat, STUBBLE, "qda", 0.913, 0.650),
        (landsat, STUBBLE, "tree", 0.875, 0.733),
        (landsat, STUBBLE, "bayes", 0.874, 0.585),
        (landsat, STUBBLE, "logistic", 0.858, 0.634),
        (shuttle, FPV_OPEN, "bayes", 0.913, 0.030),
    ],
)
def test_auc_and_average_precision_tell_different_stories(data, target, model, auc, ap):
    ranking = data.is_class(target), data.scores(target, model)
    assert metrics.roc_auc_score(*ranking) == close(auc, 5e-4)
    assert average_precision(*ranking) == close(ap, 5e-4)


def test_the_six_samples_worked_by_hand():
    precision, recall, thresholds = pr_curve([1, 0, 1, 1, 0, 0], [0.9, 0.8, 0.7, 0.5, 0.5, 0.2])
    assert precision == close([1, 1 / 2, 2 / 3, 3 / 5, 1 / 2])
    assert recall == close([1 / 3, 1 / 3, 2 / 3, 1, 1])
    assert thresholds.tolist() == [0.8, 0.7, 0.5, 0.2, -inf]


def test_the_sensor_worked_by_hand():
    sensor = samples_of([[88, 2, 0], [4, 4, 0], [2, 0, 0]])
    assert [macro_f1(*sensor, [label]) for label in range(3)] == close([0.957, 0.571, 0], 5e-4)
    assert macro_f1(*sensor, [0, 1, 2]) == close(0.509, 5e-4)
    assert micro_f1(*sensor, [0, 1, 2]) == close(0.92)
    assert micro_f1(*sensor, [1, 2]) == close(0.5)


@pytest.mark.parametrize(
    ("rates", "precision"),
    [
        pytest.param((0.9, 0.01, 0.5), 0.989, id="clinic"),
        pytest.param((0.9, 0.01, 0.001), 0.083, id="screening"),
        pytest.param((0.8, 0.04, 0.5), 0.952, id="vendor's test set"),
        pytest.param((0.8, 0.04, 0.005), 400 / 4380, id="a day of payments"),
    ],
)
def test_the_prevalences_worked_by_hand(rates, precision):
    assert precision_at_prevalence(*rates) == close(precision, 5e-4)
