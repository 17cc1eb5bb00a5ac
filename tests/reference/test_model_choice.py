"""Lesson 06's reference against scikit-learn and SciPy, and the claims that its prose makes."""

import inspect
import math
import runpy
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import FixedThresholdClassifier, TunedThresholdClassifierCV
from sklearn.neighbors import KNeighborsClassifier

from common.data import DAMP, landsat
from solutions.model_choice import (
    average_cost,
    bootstrap_interval,
    paired_bootstrap,
    tune_and_test,
    word_error_rate,
)

quick = settings(derandomize=True, deadline=None, max_examples=50, database=None)

scores = st.integers(-8, 8).map(lambda quarters: quarters / 4)
scored = st.lists(st.tuples(st.integers(0, 1), scores), min_size=1, max_size=12).map(
    lambda samples: tuple(map(np.array, zip(*samples)))
)
prices = st.tuples(st.integers(0, 10), st.integers(0, 10))
paired = st.lists(st.tuples(scores, scores), min_size=2, max_size=12).map(np.transpose)
levels = st.floats(0.01, 0.99)
sentences = st.lists(st.sampled_from(["up", "down", "on"]), max_size=4)

FIVE_PLOTS = [1, 0, 0, 1, 0], [0.9, 0.7, 0.4, 0.3, 0.1]


@pytest.fixture(scope="module")
def facts():
    lesson = Path(__file__).parents[2] / "source" / "06-choosing-a-model"
    return runpy.run_path(str(lesson / "facts.py"))["facts"]()


def library_cost(y_true, y_pred, costs=(1, 10)):
    [_, fp], [fn, _] = metrics.confusion_matrix(y_true, y_pred, labels=[0, 1])
    return (costs[0] * fp + costs[1] * fn) / len(y_true)


def scipy_bootstrap(samples, statistic, confidence):
    """SciPy's percentile interval, and the resamples that it drew."""
    options = {"method": "percentile", "n_resamples": 25, "paired": True, "vectorized": False}
    drawn = []

    def record(indices):
        drawn.append(indices.astype(int))
        return statistic(*(sample[drawn[-1]] for sample in samples))

    indices = np.arange(len(samples[0]))
    result = stats.bootstrap([indices], record, confidence_level=confidence, rng=0, **options)
    return tuple(result.confidence_interval), np.array(drawn[:25])


@quick
@given(scored, scores, prices)
def test_cost_agrees_with_scikit_learn(data, threshold, costs):
    expected = library_cost(data[0], data[1] > threshold, costs)
    assert average_cost(*data, threshold, *costs) == pytest.approx(expected)


@quick
@given(scored, scored, prices)
def test_no_threshold_is_cheaper_and_no_higher_score_is_as_cheap(val, test, costs):
    threshold, test_cost = tune_and_test(*val, *test, *costs)
    lowest = average_cost(*val, threshold, *costs)
    assert lowest == min(average_cost(*val, t, *costs) for t in np.arange(-3, 3, 0.125))
    assert all(average_cost(*val, t, *costs) > lowest for t in val[1] if t > threshold)
    assert test_cost == pytest.approx(library_cost(test[0], test[1] > threshold, costs))


@quick
@given(paired, levels)
def test_interval_agrees_with_scipy(values, confidence):
    expected, resamples = scipy_bootstrap(values[:1], np.mean, confidence)
    assert bootstrap_interval(values[0], resamples, confidence) == pytest.approx(expected)


@quick
@given(paired, levels)
def test_paired_interval_agrees_with_scipy(values, confidence):
    expected, resamples = scipy_bootstrap(values, lambda a, b: a.mean() - b.mean(), confidence)
    low, high, differ = paired_bootstrap(*values, resamples, confidence)
    assert (low, high) == pytest.approx(expected)
    assert differ == (low > 0 or high < 0)


@quick
@given(sentences.filter(len), sentences)
def test_word_error_rate_agrees_with_a_search_over_edits(said, heard):
    reached, edits = {tuple(said)}, 0
    while tuple(heard) not in reached:
        edits += 1
        reached = {
            (*words[:i], *put, *words[i + cut :])
            for words in reached
            for i in range(len(words) + 1)
            for cut in (0, 1)
            for put in [(), *zip(set(heard))]
        }
    assert word_error_rate(" ".join(said), " ".join(heard)) == edits / len(said)


def test_the_five_plots():
    thresholds = [0.5, 0.9, 0.7, 0.4, 0.3, 0.1, -math.inf]
    costs = [average_cost(*FIVE_PLOTS, t, 1, 10) for t in thresholds]
    assert costs == [2.2, 4, 2, 2.2, 2.4, 0.4, 0.6]
    assert tune_and_test(*FIVE_PLOTS, [0, 1], [0.6, 0.8], 1, 10) == (0.1, 0.5)


def test_the_resamples_worked_by_hand():
    values = [0, 1, 0, 10]
    rows = np.array([[0, 0, 2, 1], [3, 1, 3, 0], [2, 3, 0, 0], [1, 1, 2, 3], [2, 0, 2, 2]])
    assert np.take(values, rows).mean(axis=1).tolist() == [0.25, 5.25, 2.5, 3, 0]
    assert bootstrap_interval(values, rows, 0.5) == (0.25, 3)
    assert bootstrap_interval(values, rows, 0.8) == pytest.approx((0.1, 4.35))


def test_the_sentences():
    assert word_error_rate("What is the weather in Japan", "One theater in Japan") == 4 / 6
    assert word_error_rate("call my mum", "call mum now") == 2 / 3
    assert word_error_rate("lights off", "the light off") == 1
    transcripts = [
        "please do now delete my photos",
        "don't delete my photos",
        "peas donut the lead",
    ]
    rates = [word_error_rate("please do not delete my photos", heard) for heard in transcripts]
    assert rates == [1 / 6, 3 / 6, 1]


def test_tuning_reverses_the_order(facts):
    def ranked(name):
        return sorted(facts["models"], key=lambda model: facts[f"{model}_{name}"])

    assert ranked("default_val_accuracy")[0] == "bayes"
    assert ranked("default_val_cost") == ranked("val_cost")[::-1] == ["bayes", "knn", "forest"]
    assert facts["forest_val_total"] < 250
    assert facts["forest_val_accuracy"] < facts["forest_default_val_accuracy"]
    assert facts["knn_threshold"] == 0


def test_the_forest_errs_equally_both_ways_near_0_3(facts):
    at = facts["curve_thresholds"].index(0.29)
    assert facts["curve_alarms"][at] == pytest.approx(facts["curve_misses"][at] / 10)


def test_the_highest_iso_cost_line_touches_at_the_cheapest_threshold(facts):
    fpr, tpr = np.array(facts["roc_fpr"]), np.array(facts["roc_tpr"])
    touch = np.argmax(tpr - facts["slope"] * fpr)
    assert fpr[touch] * facts["other_val"] == pytest.approx(facts["forest_val_alarms"])


def test_the_test_half_is_easier_ground(facts):
    red = landsat.truth[1000:] == "red soil"
    for model in facts["models"]:
        assert facts[f"{model}_test_cost"] < facts[f"{model}_val_cost"]
    for model in ["knn", "forest"]:
        flagged = landsat.scores(DAMP, model)[1000:] > facts[f"{model}_threshold"]
        assert flagged[red].mean() < 0.02
    assert facts["damp_test"] < facts["damp_val"]
    assert facts["knn_val_cost"] > facts["knn_test_high"]
    assert facts["auc_val"] < facts["auc_low"]


def test_fewer_samples_promise_more_and_deliver_less(facts):
    rising = [*facts["promised"], *facts["delivered"][::-1]]
    assert rising == sorted(rising)
    assert 2 * facts["promised_50"] < facts["delivered_50"] < facts["flag_all_cost"] / 2


def test_the_auc_interval_agrees_with_scikit_learn(facts):
    y_true, scores = landsat.is_class(DAMP)[1000:], landsat.scores(DAMP, "forest")[1000:]
    resamples = np.random.RandomState(0).randint(1000, size=(20, 1000))
    expected = [metrics.roc_auc_score(y_true[rows], scores[rows]) for rows in resamples]
    assert facts["aucs"][:20] == pytest.approx(expected)


def test_the_first_comparison_needs_pairing(facts):
    pair = "forest_default_minus_knn_default"
    assert facts[f"{pair}_unpaired_low"] < 0 < facts[f"{pair}_low"]
    assert facts["forest_default_test_low"] < facts["knn_default_test_cost"]
    assert facts["forest_default_test_cost"] < facts["knn_default_test_high"]


def test_the_other_comparisons(facts):
    assert facts["forest_default_minus_bayes_default_low"] < 0
    assert facts["forest_default_minus_bayes_default_high"] > 0.8 * facts["bayes_default_test_cost"]
    assert facts["bayes_val_cost"] < facts["bayes_default_val_cost"]
    assert facts["bayes_minus_bayes_default_unpaired_low"] > 0
    assert facts["knn_minus_forest_low"] < 0 < facts["knn_minus_forest_high"]


def test_the_figures_in_the_rubric(facts):
    quoted = {
        "forest_threshold": 0.12,
        "forest_val_cost": 0.229,
        "forest_test_cost": 0.123,
        "forest_test_low": 0.103,
        "forest_test_high": 0.144,
        "forest_test_alarms": 123,
        "forest_test_misses": 0,
        "knn_test_cost": 0.145,
        "knn_test_low": 0.108,
        "knn_test_high": 0.187,
        "bayes_default_minus_forest_cost": 0.074,
        "bayes_default_minus_forest_low": 0.041,
        "bayes_default_minus_forest_high": 0.116,
    }
    assert {name: round(facts[name], 3) for name in quoted} == quoted


def test_scikit_learn_flags_a_score_equal_to_the_threshold():
    features, labels = np.arange(12).reshape(-1, 1), [0] * 6 + [1] * 6
    model = FixedThresholdClassifier(KNeighborsClassifier(), threshold=0).fit(features, labels)
    assert model.predict_proba(features)[0, 1] == 0
    assert model.predict(features).all()


def test_scikit_learn_tunes_on_a_grid_and_can_minimise_a_cost():
    labels = np.tile([0, 0, 0, 1], 25)
    features = (labels + np.random.RandomState(0).normal(size=100)).reshape(-1, 1)
    tuner = TunedThresholdClassifierCV(LogisticRegression(), store_cv_results=True)
    assert (tuner.scoring, tuner.thresholds, tuner.cv) == ("balanced_accuracy", 100, None)
    tuner.set_params(scoring=metrics.make_scorer(library_cost, greater_is_better=False), cv=2)
    costs = -tuner.fit(features, labels).cv_results_["scores"]
    assert -tuner.best_score_ == costs.min() > 0


def test_what_the_libraries_default_to_and_lack():
    parameters = inspect.signature(stats.bootstrap).parameters
    assert (parameters["method"].default, parameters["paired"].default) == ("BCa", False)
    assert not [name for name in metrics.__all__ if "word" in name]
