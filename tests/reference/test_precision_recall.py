"""Lesson 03's reference against scikit-learn, published figures and the lesson's own claims."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.exceptions import UndefinedMetricWarning

from common.data import DAMP, LANDSAT_MATRIX, landsat
from solutions.precision_recall import f1_score, precision, recall, specificity

quick = settings(derandomize=True, deadline=None, max_examples=50, database=None)
LABEL_SETS = [[0, 1], [-1, 0, 1, 7], ["cat", "cats", "dog"]]
TWINS = [
    (recall, metrics.recall_score),
    (precision, metrics.precision_score),
    (f1_score, metrics.f1_score),
]
damp = landsat.is_class(DAMP)


@st.composite
def problems(draw):
    labels = st.sampled_from(draw(st.sampled_from(LABEL_SETS)))
    y_true, y_pred = zip(*draw(st.lists(st.tuples(labels, labels), min_size=1, max_size=20)))
    return list(y_true), list(y_pred), draw(labels)


def close_to(value, tolerance=1e-12):
    return pytest.approx(value, abs=tolerance, nan_ok=True)


def all_four(y_true, y_pred):
    return [metric(y_true, y_pred) for metric in (recall, precision, specificity, f1_score)]


def samples_of(matrix):
    rows, columns = np.indices(np.shape(matrix))
    return np.repeat(rows, np.ravel(matrix)), np.repeat(columns, np.ravel(matrix))


def forest_above(threshold):
    return (landsat.scores(DAMP, "forest") > threshold).astype(int)


@pytest.mark.parametrize(("ours", "theirs"), TWINS)
@quick
@given(problems())
def test_one_against_the_rest_agrees_with_scikit_learn(ours, theirs, problem):
    y_true, y_pred, positive = problem
    expected = theirs(y_true, y_pred, labels=[positive], average="macro", zero_division=np.nan)
    assert ours(*problem) == close_to(expected)


@quick
@given(problems())
def test_specificity_is_scikit_learns_recall_of_zero(problem):
    y_true, y_pred, positive = problem
    binary = [[int(label == positive) for label in labels] for labels in (y_true, y_pred)]
    expected = metrics.recall_score(*binary, pos_label=0, zero_division=np.nan)
    assert specificity(*problem) == close_to(expected)


@pytest.mark.parametrize(("ours", "theirs"), TWINS)
def test_scikit_learns_conventions(ours, theirs):
    y_true, y_pred = ["a", "a", "a", "b"], ["a", "b", "b", "b"]
    assert theirs(y_true, y_pred, pos_label="a") == close_to(ours(y_true, y_pred, "a"))
    with pytest.warns(UndefinedMetricWarning):
        assert theirs([0, 0], [0, 0]) == 0
    with pytest.raises(ValueError, match="multiclass"):
        theirs([0, 1, 2], [0, 1, 2])


def test_classification_report_has_a_row_for_each_class():
    labels = landsat.truth, landsat.predicted("forest")
    report = metrics.classification_report(*labels, output_dict=True)
    for soil in landsat.classes:
        row = [report[soil][name] for name in ("recall", "precision", "f1-score")]
        assert row == close_to([ours(*labels, soil) for ours, _ in TWINS])


def test_the_ten_patches():
    y_true, y_pred = [1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0]
    assert all_four(y_true, y_pred) == close_to([0.6, 0.75, 0.8, 2 / 3])


def test_the_occult_blood_test():
    samples = samples_of([[1820, 180], [10, 20]])
    assert all_four(*samples) == close_to([0.667, 0.10, 0.91, 0.174], 5e-4)


def test_macro_f1_of_the_landsat_matrix():
    samples = samples_of(LANDSAT_MATRIX)
    assert np.mean([f1_score(*samples, soil) for soil in range(6)]) == close_to(0.8704, 5e-5)


def test_the_limiting_classifiers():
    assert all_four(damp, np.ones_like(damp))[:3] == close_to([1, damp.mean(), 0])
    assert all_four(damp, np.zeros_like(damp)) == close_to([0, np.nan, 1, 0])
    assert all_four(damp, 1 - damp) == [0, 0, 0, 0]
    assert all_four(damp, damp) == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("model", "accuracy", "found"), [("logistic", 0.895, 3), ("bayes", 0.818, 188)]
)
def test_accuracy_prefers_the_detector_that_finds_less(model, accuracy, found):
    detected = landsat.detected(DAMP, model)
    assert metrics.accuracy_score(damp, detected) == close_to(accuracy)
    assert recall(damp, detected) == close_to(found / 211)


def test_each_metric_has_its_own_winner():
    def winner(metric):
        models = ["logistic", "bayes", "forest"]
        return max(models, key=lambda model: metric(damp, landsat.detected(DAMP, model)))

    assert list(map(winner, [recall, specificity, f1_score])) == ["bayes", "logistic", "forest"]


def test_precision_dips_and_at_90_percent_costs_over_half_of_the_patches():
    assert precision(damp, forest_above(0.53)) < precision(damp, forest_above(0.52))
    alarms = [forest_above(step / 100) for step in range(100)]
    assert max(recall(damp, each) for each in alarms if precision(damp, each) >= 0.9) < 0.5


def test_the_rubrics_numbers():
    assert recall(damp, forest_above(0.17)) < 0.9
    for threshold, false_alarms, its_precision in [(0.16, 217, 0.47), (0.15, 229, 0.46)]:
        detected = forest_above(threshold)
        assert metrics.confusion_matrix(damp, detected)[:, 1].tolist() == [false_alarms, 195]
        assert all_four(damp, detected)[:2] == close_to([0.92, its_precision], 5e-3)
    assert max(range(100), key=lambda step: f1_score(damp, forest_above(step / 100))) == 34
    assert recall(damp, forest_above(0.34)) == close_to(0.70, 5e-3)


def test_the_small_tree_predicts_no_positive_but_ranks_well():
    scores = landsat.scores(DAMP, "tree")
    assert not landsat.detected(DAMP, "tree").any()
    assert np.mean(scores[damp == 1] == scores.max()) > 0.5
    assert metrics.roc_auc_score(damp, scores) == close_to(0.891, 5e-4)
