"""The course's own families."""

import hashlib
import json
from collections import Counter
from itertools import islice, pairwise

import pytest

from autograder.build.quiz.deck import DRILL, Deck
from autograder.build.quiz.variant import Figure, numerals
from tests.quiz.samples import COURSE, FAMILIES, variants
from tests.quiz.solvers import solved
from tests.toy import REPOSITORY

STORIES = ("which-metric", "which-split")  # their keys are stated, not computed
STORED = json.loads((REPOSITORY / "tests" / "stored" / "quiz-1.json").read_text("utf-8"))


def record(variant, question):
    """What a printed sheet and its key depend on, less the wording."""
    shown = " ".join(numerals(variant.wording("en")))
    return [shown, question.story_number, round(variant.written_key, 9)]


def sample(family):
    records = [record(*each) for each in islice(Deck(family, "stored", ["en"]), 100)]
    return {"first": records[0], "digest": hashlib.sha256(repr(records).encode()).hexdigest()[:16]}


def test_every_lesson_has_three_and_some_ask_for_judgement():
    assert Counter(name.split("/")[0] for name in FAMILIES) == dict.fromkeys(COURSE.lessons, 3)
    assert sum(bool(variants(family, "s", 1)[0].options) for family in FAMILIES.values()) >= 5


@pytest.mark.parametrize("name", STORED)
def test_a_seed_gives_the_questions_that_it_gave_when_they_were_released(name):
    assert sample(FAMILIES[name]) == STORED[name]


@pytest.mark.parametrize("name", [name for name in FAMILIES if not name.endswith(STORIES)])
def test_the_key_follows_from_what_the_student_sees(name):
    for variant, question in islice(Deck(FAMILIES[name], "solved", ["en"]), 100):
        if question.plot:
            variant = variant._replace(figure=Figure(b"", question.plot[1]))
        answer = solved(name.split("/")[1], variant)
        if variant.options:
            assert [each for each in variant.options if answer in each.value.en] == [variant.key]
        else:
            assert variant.key.value == pytest.approx(float(answer), abs=1e-9)
            halves = 2 * answer * (variant.key.over or answer.denominator)
            assert halves.denominator == 1


@pytest.mark.parametrize("name", FAMILIES)
def test_a_class_of_300_gets_a_question_each_that_guessing_does_not_answer(name):
    exam, drill = (variants(FAMILIES[name], seed, n) for seed, n in [("s", 300), (DRILL, 20)])
    for language in COURSE.languages:
        assert len({variant.wording(language) for variant in exam + drill}) == 320
    keys = [variant.key.value for variant in exam]
    assert max(Counter(keys).values()) < (0.4 if exam[0].options else 0.25) * len(exam)
    assert all(one != other for one, other in pairwise(v.written_key for v in exam))
    if exam[0].options:
        places = Counter(variant.written_key for variant in exam)
        assert min(places.values()) > 0.7 * len(exam) / len(exam[0].options)
    else:
        assert min(keys) >= 0.05  # or the tolerance would be a large part of the answer
