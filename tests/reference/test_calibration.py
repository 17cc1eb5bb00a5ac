"""Lesson 07's reference against scikit-learn, cases by hand and the lesson's own claims."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from sklearn import metrics
from sklearn.calibration import calibration_curve

from common.data import DAMP, landsat
from solutions.calibration import brier_score, log_loss, recalibrate, reliability_table
from solutions.checks.calibration_cases import FIFTHS, FULL_BINS, forecasts
from solutions.model_choice import average_cost

quick = settings(derandomize=True, deadline=None, max_examples=50, database=None)
anywhere = st.sampled_from(FIFTHS).map(float) | st.floats(0, 1)
uncertain = st.floats(1e-6, 1 - 1e-6)
any_edges = st.sets(st.sampled_from(FIFTHS[1:-1]) | uncertain, max_size=5).map(
    lambda inner: [0, *sorted(inner), 1]
)


def samples(probabilities):
    rows = st.lists(st.tuples(st.integers(0, 1), probabilities), min_size=1, max_size=30)
    return rows.map(lambda found: tuple(map(list, zip(*found))))


TRUTH = landsat.is_class(DAMP)
CONSTANT = np.full(len(TRUTH), np.mean(landsat.train_truth == DAMP))
FOUR = [1, 0, 0, 1], [0.9, 0.2, 0.6, 0.5]
SIX = [0, 0, 1, 0, 1, 0], [0.0, 0.1, 0.3, 0.4, 0.8, 1.0]


@quick
@given(samples(anywhere))
def test_brier_is_scikit_learns(sample):
    assert brier_score(*sample) == approx(metrics.brier_score_loss(*sample))


@quick
@given(samples(uncertain))
def test_log_loss_is_scikit_learns_short_of_certainty(sample):
    assert log_loss(*sample) == approx(metrics.log_loss(*sample, labels=[0, 1]))


@quick
@given(samples(anywhere), st.integers(1, 10))
def test_table_is_the_calibration_curve_with_its_empty_bins_kept(sample, bins):
    means, shares, counts = reliability_table(*sample, np.linspace(0, 1, bins + 1))
    their_shares, their_means = calibration_curve(*sample, n_bins=bins)
    assert means[counts > 0] == approx(their_means)
    assert shares[counts > 0] == approx(their_shares)
    assert np.isnan([means[counts == 0], shares[counts == 0]]).all()


def test_the_lessons_worked_examples():
    assert brier_score(*FOUR) == approx(0.165)
    assert log_loss(*FOUR) == approx(-math.log(0.9 * 0.8 * 0.4 * 0.5) / 4)
    assert round(log_loss(*FOUR), 3) == 0.484
    table = reliability_table(*SIX, [0, 0.4, 0.7, 1])
    np.testing.assert_allclose(table, [[0.2, np.nan, 0.9], [0.25, np.nan, 0.5], [4, 0, 2]])
    assert recalibrate(*SIX, [0.95, 0.4, 0.6], [0, 0.4, 0.7, 1]).tolist() == [0.5, 0.25, 0.6]


@pytest.mark.filterwarnings("error")
def test_certainty_costs_nothing_or_everything_and_raises_no_warning():
    assert repr(log_loss([0, 1], [0, 1])) == "0.0"
    assert log_loss([1, 1], [0, 1]) == log_loss([0], [1.0]) == math.inf
    assert reliability_table([1], [0], FIFTHS)[2].tolist() == [1, 0, 0, 0, 0]


def test_scikit_learn_clips_and_needs_to_be_told_of_an_absent_class():
    knn = landsat.scores(DAMP, "knn")
    assert log_loss(TRUTH, knn) == math.inf
    assert round(metrics.log_loss(TRUTH, knn), 3) == 0.425
    assert log_loss([1], [0.5]) == approx(math.log(2))
    with pytest.raises(ValueError, match="one label"):
        metrics.log_loss([1], [0.5])


@quick
@given(samples(anywhere), any_edges)
def test_every_sample_is_in_one_bin(sample, edges):
    means, shares, counts = reliability_table(*sample, edges)
    totals = [np.nansum(column * counts) for column in (shares, means)]
    assert [*totals, counts.sum()] == approx([*map(sum, sample), len(sample[0])])


@quick
@given(samples(anywhere), any_edges)
def test_a_repair_lies_on_the_diagonal_of_the_samples_that_it_was_fitted_on(sample, edges):
    y_true, probabilities = sample
    repaired = recalibrate(y_true, probabilities, probabilities, edges)
    means, shares, _ = reliability_table(y_true, repaired, edges)
    assert means == approx(shares, nan_ok=True)


@quick
@given(st.lists(st.integers(0, 1), min_size=1, max_size=30), anywhere)
def test_no_constant_beats_the_true_share(y_true, said):
    for metric in (brier_score, log_loss):
        honest, other = (metric(y_true, [p] * len(y_true)) for p in (np.mean(y_true), said))
        assert honest <= other + 1e-12


def test_the_ordinary_cases_of_the_checks_leave_no_bin_empty():
    assert all(reliability_table(*forecasts(19, s), edges)[2].all() for s, edges in FULL_BINS)


def test_naive_bayes_ranks_well_and_forecasts_worse_than_a_constant():
    bayes, forest, knn = (landsat.scores(DAMP, model) for model in ("bayes", "forest", "knn"))
    assert metrics.roc_auc_score(TRUTH, bayes) > 0.92
    briers = [brier_score(TRUTH, p) for p in (knn, forest, CONSTANT, bayes)]
    losses = [log_loss(TRUTH, p) for p in (forest, CONSTANT, bayes, knn)]
    assert briers == sorted(briers) and losses == sorted(losses)


def test_the_repair_helps_brier_costs_auc_and_saves_money_at_some_prices_only():
    bayes, y_test = landsat.scores(DAMP, "bayes"), TRUTH[1000:]
    both = bayes[1000:], recalibrate(TRUTH[:1000], bayes[:1000], bayes[1000:], FIFTHS)
    for measure, expected in [
        (lambda p: brier_score(y_test, p), [0.160, 0.058]),
        (lambda p: metrics.roc_auc_score(y_test, p), [0.965, 0.905]),
        (lambda p: average_cost(y_test, p, 1 / 11, 1, 10), [0.211, 0.205]),
        (lambda p: average_cost(y_test, p, 1 / 2, 10, 10), [1.7, 0.87]),
    ]:
        assert [round(measure(p), 3) for p in both] == expected


def test_the_rubrics_numbers():
    y_val, both = TRUTH[:1000], (landsat.scores(DAMP, "qda")[:1000], CONSTANT[:1000])
    _, shares, counts = reliability_table(y_val, both[0], FIFTHS)
    assert counts[3:].tolist() == [103, 222]
    assert (shares * counts)[3:] == approx([14, 81])
    assert [round(brier_score(y_val, p), 3) for p in both] == [0.205, 0.110]
    assert [round(log_loss(y_val, p), 2) for p in both] == [0.72, 0.38]
