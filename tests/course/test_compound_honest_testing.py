"""Lesson 08's answers as learners write them: every fault is named, and no other."""

import pytest

from tests.course.learners import CONVENTION, EDGE, FORMULA, RULE, assert_told, verdicts_on

SIGNATURES = {
    "group_folds": "groups, k",
    "leaked_share": "groups, folds",
    "accuracy_by_group": "y_true, y_pred, groups",
    "select_and_test": "y_val, preds_val, y_test, preds_test",
}

FIRST_SEEN = """
seen = {}
for g in groups:
    if g not in seen:
        seen[g] = len(seen) % k
"""
SETS = """
where = {}
for g, f in zip(groups, folds):
    where.setdefault(g, set()).add(f)
bad = [g for g in where if len(where[g]) > 1]
"""
FIRST_FOLD = """
home, count = {}, 0
for g, f in zip(groups, folds):
    if home.setdefault(g, f) != f:
        count += 1
"""
TALLY = """
right = {}
for t, p, g in zip(y_true, y_pred, groups):
    if t == p:
        right[g] = right.get(g, 0) + 1
"""
MASKS = "ok, groups = np.array(y_true) == np.array(y_pred), np.array(groups)\n"
SCORES = """
val = [np.mean(np.array(p) == np.array(y_val)) for p in preds_val]
test = [np.mean(np.array(p) == np.array(y_test)) for p in preds_test]
"""
LAST_BEST = """
best = 0
for i in range(len(val)):
    if val[i] >= val[best]:
        best = i
"""

# For each function: (body, the names of its faults, the band of its share).
ANSWERS = {
    "group_folds": [
        ("return np.arange(len(groups)) % k", "deals-rows", (0, 35)),
        (FIRST_SEEN + "return [seen[g] for g in groups]", "order-of-appearance", CONVENTION),
        (
            FIRST_SEEN + "return [seen[g] + 1 for g in groups]",
            "order-of-appearance counts-from-one",
            CONVENTION,
        ),
        (
            "turn = {g: i % k for i, g in enumerate(set(groups))}\n"
            "return [turn[g] for g in groups]",
            "order-of-a-set",
            RULE,
        ),
        ("return np.array(groups) % k", "name-modulo-k", RULE),
        ("return groups % k", "name-modulo-k fails-on-lists", RULE),
        (
            "turn = {g: i % k for i, g in enumerate(sorted(groups))}\n"
            "return [turn[g] for g in groups]",
            "last-among-repeats",
            RULE,
        ),
        (
            "parts = np.array_split(np.unique(groups), k)\n"
            "return [next(i for i in range(k) if g in parts[i]) for g in groups]",
            "another-deal",
            CONVENTION,
        ),
        (
            "return {g: i % k for i, g in enumerate(sorted(set(groups)))}",
            "dict-of-groups",
            CONVENTION,
        ),
        (
            "groups.sort()\nreturn [sorted(set(groups)).index(g) % k for g in groups]",
            "sorts-rows changes-argument",
            CONVENTION,
        ),
    ],
    "leaked_share": [
        (SETS + "return len(bad) / len(where)", "share-of-groups", FORMULA),
        (SETS + "return 100 * len(bad) / len(where)", "share-of-groups percentage", FORMULA),
        (SETS + "return round(len(bad) / len(groups), 2)", "groups-over-rows rounding", FORMULA),
        (SETS + "return sum(g in bad for g in groups)", "total", CONVENTION),
        (FIRST_FOLD + "return count / len(groups)", "spares-first-fold", FORMULA),
        (
            "return np.mean([groups.count(g) > 1 for g in groups])",
            "counts-own-fold fails-on-arrays",
            (0, 35),
        ),
        (
            "return np.mean([len(set(folds[groups == g])) > 1 for g in groups])",
            "fails-on-lists",
            EDGE,
        ),
    ],
    "accuracy_by_group": [
        (
            TALLY + "return {g: right[g] / list(groups).count(g) for g in right}",
            "drops-failed-group",
            EDGE,
        ),
        (
            TALLY + "return {g: right[g] / len(groups) for g in right}",
            "divides-by-all drops-failed-group",
            FORMULA,
        ),
        (
            MASKS + "return {g: round(100 * ok[groups == g].mean(), 1) for g in set(groups)}",
            "percentage rounding",
            CONVENTION,
        ),
        (
            MASKS + "return [ok[groups == g].mean() for g in np.unique(groups)]",
            "drops-names",
            CONVENTION,
        ),
        (
            "return {g: np.mean(y_true[groups == g] != y_pred[groups == g]) for g in set(groups)}",
            "one-minus fails-on-lists",
            (10, 70),
        ),
    ],
    "select_and_test": [
        (SCORES + "return np.argmax(test), max(test)", "chooses-on-test", FORMULA),
        (SCORES + "return np.argmax(val), max(test)", "reports-best-test", FORMULA),
        (
            SCORES + LAST_BEST + "return best, 100 * test[best]",
            "accuracy-in-percent last-on-ties",
            CONVENTION,
        ),
        (SCORES + LAST_BEST + "return best, test[best]", "last-on-ties", EDGE),
        (SCORES + LAST_BEST + "return best, val[best]", "reports-validation last-on-ties", FORMULA),
        (SCORES + LAST_BEST + "return best, test[i]", "measures-last-model last-on-ties", FORMULA),
        (
            SCORES + LAST_BEST + "return test[best], best",
            "swapped-outputs last-on-ties",
            CONVENTION,
        ),
        (
            "best = np.argmax([np.mean(p == y_val) for p in preds_val])\n"
            "return best, np.mean(preds_val[best] == y_val)",
            "reports-validation fails-on-lists",
            FORMULA,
        ),
    ],
}
FLAT = [(name, *answer) for name, answers in ANSWERS.items() for answer in answers]


@pytest.fixture(scope="module")
def verdicts(course, tmp_path_factory):
    return verdicts_on(course, tmp_path_factory.mktemp("answers"), SIGNATURES, FLAT)


@pytest.mark.parametrize("number", range(len(FLAT)), ids=lambda n: f"{n}-{FLAT[n][0]}")
def test_each_fault_is_named_and_the_share_is_in_its_band(verdicts, number):
    assert_told(verdicts[number], FLAT[number])
