"""The total, by hand and against trying every choice of lessons."""

from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from autograder.gradebook.term.arithmetic import Part, exact, total


def settled(*pairs):
    return {str(n): Part(exact(w), exact(s), exact(s)) for n, (w, s) in enumerate(pairs)}


@pytest.mark.parametrize(
    ("pairs", "drops", "final", "dropped"),
    [
        ([(1, 1), (1, 0.5), (1, 0.5)], 0, 66.67, ""),
        ([(1, 1), (3, 0.6)], 0, 70, ""),
        ([(1, 1), (1, 0.5)], 1, 100, "1"),
        # Dropping the lowest share would give (1 + 6) / 11.
        ([(1, 1), (10, 0.6), (1, 0.5)], 1, 75, "1"),
        ([(1, 0.2), (1, 0.4)], 5, 40, "0"),
        ([(1, 0.1), (1, 0.2025), (2, 0.5)], 0, 32.56, ""),
        ([(1, 0.00125)], 0, 0.13, ""),
    ],
)
def test_by_hand(pairs, drops, final, dropped):
    found = total(settled(*pairs), drops)
    assert (found.final, found.dropped) == (final, set(dropped))


def test_any_total_is_the_best_choice_and_lies_in_its_range():
    random = Random(13)
    for _ in range(300):
        parts, outcome = {}, []
        for lesson in range(random.randint(1, 7)):
            weight = Fraction(random.choice([1, 1, 2, 3, 25]), 2)
            low, share, high = sorted(Fraction(random.randint(0, 12), 12) for _ in range(3))
            is_open = random.random() < 0.2
            parts[str(lesson)] = Part(weight, low, high) if is_open else Part(weight, share, share)
            outcome.append((weight, share))
        finals = []
        for drops in range(len(parts)):
            choices = combinations(outcome, len(parts) - drops)
            best = max(sum(w * s for w, s in kept) / sum(w for w, _ in kept) for kept in choices)
            found, bounds = total(settled(*outcome), drops), total(parts, drops)
            assert abs(found.final - 100 * best) < 0.00501 and len(found.dropped) == drops
            assert total(settled(*reversed(outcome)), drops).final == found.final
            assert bounds.low <= found.final <= bounds.high
            finals.append(found.final)
        assert finals == sorted(finals), "dropping lowered a total"
