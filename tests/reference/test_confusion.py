"""Lesson 02's reference against scikit-learn, and the claims that the lesson makes."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from matplotlib.figure import Figure
from sklearn import metrics

from common.data import DAMP, LANDSAT_MATRIX, MODEL_NAMES, landsat, shuttle
from solutions.confusion import binary_counts, confusion_matrix, most_confused_pair, normalize_rows

seeded = settings(derandomize=True, deadline=None, max_examples=50, database=None)


@st.composite
def classified(draw):
    """(y_true, y_pred, labels), with the labels in any order and some perhaps absent."""
    names = draw(st.sampled_from([[-3, 0, 1, 2, 40], ["a", "ab", "B", "cat", "10"]]))
    labels = draw(st.lists(st.sampled_from(names), min_size=2, unique=True))
    label = st.sampled_from(labels)
    y_true, y_pred = zip(*draw(st.lists(st.tuples(label, label), min_size=1, max_size=30)))
    return list(y_true), list(y_pred), labels


@seeded
@given(classified())
def test_counts_and_shares_agree_with_scikit_learn(data):
    y_true, y_pred, labels = data
    matrix = confusion_matrix(y_true, y_pred, labels)
    assert matrix.tolist() == metrics.confusion_matrix(y_true, y_pred, labels=labels).tolist()
    shares = metrics.confusion_matrix(y_true, y_pred, labels=labels, normalize="true")
    assert normalize_rows(matrix) == pytest.approx(shares)


@seeded
@given(classified())
def test_binary_counts_agree_with_scikit_learn(data):
    y_true, y_pred, labels = data
    tables = metrics.multilabel_confusion_matrix(y_true, y_pred, labels=labels)
    for label, ((tn, fp), (fn, tp)) in zip(labels, tables):
        assert binary_counts(y_true, y_pred, label) == (tp, fp, fn, tn)


@seeded
@given(st.integers(2, 6).flatmap(lambda k: arrays(int, (k, k), elements=st.integers(0, 3))))
def test_the_most_confused_pair_is_the_first_of_the_worst(matrix):
    errors = matrix + matrix.T
    np.fill_diagonal(errors, -1)
    assert most_confused_pair(matrix) == np.unravel_index(errors.argmax(), errors.shape)


def test_the_published_landsat_matrix():
    sizes = [224, 211, 397, 461, 237, 470]
    assert LANDSAT_MATRIX.sum(axis=1).tolist() == sizes
    assert [(landsat.truth == name).sum() for name in landsat.classes] == sizes
    assert LANDSAT_MATRIX.sum(axis=0).tolist() == [219, 187, 419, 479, 198, 498]
    assert LANDSAT_MATRIX.trace() / LANDSAT_MATRIX.sum() == 0.8865
    found = normalize_rows(LANDSAT_MATRIX).diagonal()
    assert found.mean() == pytest.approx(0.8622, abs=5e-5)
    assert landsat.classes[found.argmin()] == DAMP
    assert landsat.classes[found.argmax()] == "red soil"
    assert most_confused_pair(LANDSAT_MATRIX) == (1, 5)


@pytest.mark.parametrize("model", MODEL_NAMES)
def test_every_model_confuses_damp_with_very_damp_most(model):
    matrix = confusion_matrix(landsat.truth, landsat.predicted(model), landsat.classes)
    assert [landsat.classes[i] for i in most_confused_pair(matrix)] == [DAMP, f"very {DAMP}"]


def test_the_more_accurate_model_costs_the_drainage_team_more():
    qda, bayes = landsat.predicted("qda"), landsat.predicted("bayes")
    assert (qda == landsat.truth).mean() > (bayes == landsat.truth).mean()
    # The rubrics quote these counts.
    assert binary_counts(landsat.truth, qda, DAMP) == (35, 19, 176, 1770)
    assert binary_counts(landsat.truth, bayes, DAMP) == (141, 145, 70, 1644)


def test_the_shuttle_tree_never_finds_three_classes():
    matrix = confusion_matrix(shuttle.truth, shuttle.predicted("tree"), shuttle.classes)
    found = normalize_rows(matrix).diagonal()
    assert matrix.trace() / matrix.sum() == pytest.approx(0.996, abs=5e-4)
    assert (found == 0).sum() == 3


def test_the_examples_done_by_hand():
    assert normalize_rows(np.array([[90, 10], [3, 2]])).tolist() == [[0.9, 0.1], [0.6, 0.4]]
    assert most_confused_pair(np.array([[9, 5, 0], [0, 7, 4], [1, 3, 8]])) == (1, 2)
    mail = [1, 1, 1, 0, 0, 0, 0, 0, 0, 0], [1, 0, 0, 1, 1, 1, 0, 0, 0, 0]
    assert binary_counts(*mail) == (1, 3, 2, 4)
    assert binary_counts(*mail, positive=0) == (4, 2, 3, 1)


def test_scikit_learn_sorts_the_classes_that_occur():
    assert metrics.confusion_matrix(["fox", "fox"], ["fox", "cat"]).tolist() == [[0, 0], [1, 1]]


@pytest.mark.filterwarnings("error")
def test_scikit_learn_silently_leaves_out_unlisted_labels():
    assert metrics.confusion_matrix([0, 1, 2, 0], [0, 1, 0, 2], labels=[0, 1]).sum() == 2


def test_scikit_learn_puts_tn_first():
    damp = landsat.is_class(DAMP), landsat.detected(DAMP, "bayes")
    tn, fp, fn, tp = metrics.confusion_matrix(*damp, labels=[0, 1]).ravel()
    assert binary_counts(*damp) == (tp, fp, fn, tn)


def test_scikit_learn_normalises_other_ways_and_draws():
    data = landsat.truth, landsat.predicted("qda")
    matrix = confusion_matrix(*data, landsat.classes)
    by_columns = normalize_rows(matrix.T).T
    assert metrics.confusion_matrix(*data, normalize="pred") == pytest.approx(by_columns)
    assert metrics.confusion_matrix(*data, normalize="all") == pytest.approx(matrix / matrix.sum())
    drawn = metrics.ConfusionMatrixDisplay.from_predictions(*data, ax=Figure().add_subplot())
    assert drawn.confusion_matrix.tolist() == matrix.tolist()
