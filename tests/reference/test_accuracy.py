"""Lesson 1: the reference against scikit-learn, and the claims that the lesson makes."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from sklearn import dummy, metrics, utils

from common.data import DAMP, LANDSAT_MATRIX, landsat, shuttle
from solutions.accuracy import accuracy, class_weights, majority_baseline, weighted_accuracy

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:sklearn")
seeded = settings(derandomize=True, deadline=None, max_examples=50, database=None)

ANIMALS = ["cat", "cat", "cat", "dog", "dog", "fox"]
GUESSES = ["cat", "cat", "dog", "dog", "dog", "cat"]


@st.composite
def problems(draw):
    labels = draw(st.sampled_from([[0, 1], [-3, 0, 7, 40], ["red", "red soil", "grey"]]))
    label = st.sampled_from(labels)
    samples = draw(st.lists(st.tuples(label, label), min_size=1, max_size=30))
    form = draw(st.sampled_from([list, np.array]))
    y_true, y_pred = map(form, zip(*samples))
    return y_true, y_pred, {label: draw(st.floats(0.01, 100)) for label in labels}


def balanced(y_true, y_pred):
    return weighted_accuracy(y_true, y_pred, class_weights(y_true))


def dummy_score(train, test):
    model = dummy.DummyClassifier(strategy="most_frequent").fit(np.zeros(len(train)), train)
    return model.score(np.zeros(len(test)), test)


@seeded
@given(problems())
def test_the_accuracies_agree_with_scikit_learn(problem):
    y_true, y_pred, weights = problem
    per_sample = [weights[label] for label in y_true]
    assert accuracy(y_true, y_pred) == approx(metrics.accuracy_score(y_true, y_pred))
    assert balanced(y_true, y_pred) == approx(metrics.balanced_accuracy_score(y_true, y_pred))
    assert weighted_accuracy(*problem) == approx(
        metrics.accuracy_score(y_true, y_pred, sample_weight=per_sample)
    )


@seeded
@given(problems())
def test_the_baseline_is_a_dummy_trained_on_the_same_labels(problem):
    y_true, _, _ = problem
    assert majority_baseline(y_true) == approx(dummy_score(y_true, y_true))


@seeded
@given(problems())
def test_scikit_learn_divides_our_weights_by_k_to_no_effect(problem):
    y_true, y_pred, _ = problem
    classes = np.unique(y_true)
    theirs = utils.compute_class_weight("balanced", classes=classes, y=y_true)
    assert class_weights(y_true) == approx(dict(zip(classes, theirs * len(classes))))
    assert weighted_accuracy(y_true, y_pred, dict(zip(classes, theirs))) == approx(
        balanced(y_true, y_pred)
    )


@seeded
@given(problems())
def test_a_constant_guess_has_balanced_accuracy_one_over_k(problem):
    y_true, _, _ = problem
    assert balanced(y_true, [y_true[0]] * len(y_true)) == approx(1 / len(set(y_true)))


def test_the_examples_done_by_hand():
    assert accuracy(ANIMALS, GUESSES) == approx(4 / 6)
    assert class_weights(ANIMALS) == {"cat": 2, "dog": 3, "fox": 6}
    assert balanced(ANIMALS, GUESSES) == approx(10 / 18) == (2 / 3 + 1 + 0) / 3
    assert majority_baseline([1] * 2 + [2] * 7 + [3]) == 0.7
    said, heard = "What is the weather in Japan", "One theater in Japan"
    assert accuracy(said.split()[:4], heard.split()) == 0


def test_the_landsat_matrix():
    cells = np.repeat(np.arange(LANDSAT_MATRIX.size), LANDSAT_MATRIX.ravel())
    y_true, y_pred = np.unravel_index(cells, LANDSAT_MATRIX.shape)
    assert accuracy(y_true, y_pred) == 0.8865
    assert balanced(y_true, y_pred) == approx(0.8622, abs=5e-5)
    assert majority_baseline(y_true) == 0.235


def test_a_dummy_learns_another_majority_from_the_landsat_training_set():
    assert dummy_score(landsat.train_truth, landsat.truth) == 0.2305
    assert majority_baseline(landsat.truth) == 0.235


def test_the_damp_soil_story():
    truth = landsat.is_class(DAMP)
    a, b = landsat.detected(DAMP, "logistic"), landsat.detected(DAMP, "bayes")
    assert (truth.sum(), a @ truth, b @ truth) == (211, 3, 188)
    assert majority_baseline(truth) == 0.8945
    assert (accuracy(truth, a), accuracy(truth, b)) == (0.895, 0.818)
    assert balanced(truth, a) < balanced(truth, b)
    tie = {0: 1, 1: 339 / 185}
    assert weighted_accuracy(truth, a, tie) == approx(weighted_accuracy(truth, b, tie))


def test_the_shuttle_story_and_its_model_answer():
    truth, tree, bayes = shuttle.truth, shuttle.predicted("tree"), shuttle.predicted("bayes")
    scores = [metric(truth, model) for model in (tree, bayes) for metric in (accuracy, balanced)]
    assert scores == approx([0.996, 0.512, 0.827, 0.822], abs=5e-4)
    labels, sizes = np.unique(truth, return_counts=True)
    rarest = labels[np.argsort(sizes)[:3]]
    assert not metrics.recall_score(truth, tree, labels=rarest, average=None).any()
    assert metrics.recall_score(truth, bayes, average=None).min() > 0.5
    assert (len(sizes), sizes.min()) == (7, 2)
    assert np.sort(sizes)[-3:].sum() / len(truth) == approx(0.996)
