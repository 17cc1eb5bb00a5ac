"""Lesson 08's reference against scikit-learn, cases by hand and the lesson's own claims."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import model_selection
from sklearn.metrics import accuracy_score
from sklearn.neighbors import KNeighborsClassifier

from common.vowels import vowels
from solutions.honest_testing import accuracy_by_group, group_folds, leaked_share, select_and_test

quick = settings(derandomize=True, deadline=None, max_examples=50, database=None)
NAME_SETS = [[0, 1, 2], [-7, 3, 9, 20, 100], ["Eli", "ben", "eli", "elia"]]


@st.composite
def grouped(draw):
    """(groups, k)"""
    names = st.sampled_from(draw(st.sampled_from(NAME_SETS)))
    groups = draw(st.lists(names, min_size=2, max_size=25).filter(lambda own: len(set(own)) > 1))
    return groups, draw(st.integers(2, len(set(groups))))


def numbers_for(rows):
    return st.lists(st.integers(0, 2), min_size=len(rows), max_size=len(rows))


def folds_of(splitter, groups):
    folds = np.empty(len(groups), int)
    for fold, (_, test) in enumerate(splitter.split(groups, groups=groups)):
        folds[test] = fold
    return folds


def cross_validated(folds):
    predictions = np.empty_like(vowels.truth)
    for train, test in model_selection.PredefinedSplit(folds).split():
        rows = np.arange(len(folds))
        predictions[test] = vowels.predict(np.isin(rows, train), np.isin(rows, test))
    return predictions


def test_the_lessons_worked_examples():
    assert group_folds(["Noa", "Avi", "Noa", "Tal", "Dan", "Avi"], 3).tolist() == [2, 0, 2, 0, 1, 0]
    assert leaked_share([*"AAADNNTT"], [0, 0, 1, 1, 2, 2, 0, 0]) == 3 / 8
    assert accuracy_by_group([*"aeiaeu"], [*"aeaaiu"], [*"NNANND"]) == {"N": 0.75, "A": 0, "D": 1}
    val = [1, 0, 1, 0], [[1, 1, 0, 0], [1, 0, 1, 1], [0, 0, 1, 0]]
    test = [0, 1, 1, 0, 1], [[0, 1, 1, 0, 1], [0, 0, 1, 1, 1], [0, 1, 1, 0, 0]]
    assert select_and_test(*val, *test) == (1, 0.6)


def test_numbers_are_sorted_by_value_and_one_fold_leaks_nothing():
    assert group_folds([100, 9, -20], 3).tolist() == [2, 1, 0]
    assert leaked_share([1, 1, 2], [4, 4, 4]) == 0


@quick
@given(grouped())
def test_groups_stay_whole_and_are_dealt_evenly_in_any_order_of_rows(problem):
    groups, k = problem
    folds = group_folds(groups, k)
    counts = np.bincount([fold for _, fold in set(zip(groups, folds))])
    assert len(counts) == k and counts.sum() == len(set(groups)) and np.ptp(counts) <= 1
    assert group_folds(groups[::-1], k).tolist() == folds.tolist()[::-1]


@quick
@given(grouped())
def test_scikit_learns_splits_by_group_leak_nothing(problem):
    groups, k = problem
    assert leaked_share(groups, folds_of(model_selection.GroupKFold(k), groups)) == 0
    one_each = folds_of(model_selection.LeaveOneGroupOut(), groups)
    assert leaked_share(groups, one_each) == 0
    assert group_folds(groups, len(set(groups))).tolist() == one_each.tolist()


@quick
@given(grouped(), st.data())
def test_a_leaked_row_is_one_whose_group_a_predefined_split_trains_on(problem, data):
    groups = np.array(problem[0])
    folds = data.draw(numbers_for(groups))
    rounds = model_selection.PredefinedSplit(folds).split()
    known = sum(np.isin(groups[test], groups[train]).sum() for train, test in rounds)
    assert leaked_share(groups, folds) == pytest.approx(known / len(groups))


@quick
@given(grouped(), st.data())
def test_each_groups_accuracy_is_scikit_learns(problem, data):
    groups = problem[0]
    y_true, y_pred = data.draw(numbers_for(groups)), data.draw(numbers_for(groups))
    expected = {
        name: accuracy_score(y_true, y_pred, sample_weight=[group == name for group in groups])
        for name in set(groups)
    }
    found = accuracy_by_group(y_true, y_pred, groups)
    assert found == pytest.approx(expected)
    assert {type(name) for name in found} == {type(groups[0])}


@pytest.mark.parametrize("seed", range(8))
def test_the_choice_is_a_grid_searchs_ties_included(seed):
    random = np.random.RandomState(seed)
    features, labels = random.rand(40, 2), random.randint(3, size=40)
    train, val, test = slice(20), slice(20, 26), slice(26, None)
    sizes = [1, 2, 3, 5, 7, 9]
    split = model_selection.PredefinedSplit([-1] * 20 + [0] * 6)
    search = model_selection.GridSearchCV(KNeighborsClassifier(), {"n_neighbors": sizes}, cv=split)
    best = search.fit(features[:26], labels[:26]).best_index_
    models = [KNeighborsClassifier(size).fit(features[train], labels[train]) for size in sizes]
    predicted = np.array([model.predict(features) for model in models])
    found = select_and_test(labels[val], predicted[:, val], labels[test], predicted[:, test])
    assert found == pytest.approx((best, models[best].score(features[test], labels[test])))


@pytest.mark.parametrize(
    ("folds", "errors"),
    [
        (vowels.shuffled_folds(5), 19),
        (group_folds(vowels.speakers, 2), 562),
        (group_folds(vowels.speakers, 5), 464),
        (vowels.speakers, 446),
    ],
)
def test_the_frozen_neighbours_give_what_scikit_learn_gave_on_the_features(folds, errors):
    assert np.sum(cross_validated(folds) != vowels.truth) == errors


def test_a_split_that_the_frozen_neighbours_cannot_answer_is_refused():
    with pytest.raises(ValueError, match="cannot be replayed"):
        cross_validated(np.arange(990) == 0)


def test_the_rows_are_six_slices_of_each_speakers_eleven_words():
    pairs = [f"{speaker} {vowel}" for speaker, vowel in zip(vowels.speakers, vowels.truth)]
    assert np.unique(pairs, return_counts=True)[1].tolist() == [6] * 15 * 11


def test_most_candidates_and_the_average_winner_are_worse_than_the_original():
    truth, candidates, *_ = vowels.contest(range(8, 15))
    original, *others = (accuracy_score(truth, each) for each in candidates)
    assert np.mean(np.less(others, original)) > 0.8
    winners = [select_and_test(*vowels.contest(pair))[1] for pair in combinations(range(8, 15), 2)]
    assert np.mean(winners) < original


def test_a_number_of_folds_ignores_the_groups():
    splitter = model_selection.check_cv(5, vowels.truth, classifier=True)
    assert isinstance(splitter, model_selection.StratifiedKFold)
