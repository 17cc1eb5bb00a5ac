"""Written answers to lesson 1's question. docs/report.md gives the figures that are held here.

The answers in simulated.*.txt were written by a language model, each in its own words.
"""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from autograder.course.settings import load_course
from autograder.course.wording import Record, wording_of
from autograder.gradebook.copying import phrases
from autograder.gradebook.copying.evidence import evidence_in
from autograder.gradebook.standing import Counted, Standing
from autograder.gradebook.students import Student
from autograder.judge.result import Result
from tests.toy import REPOSITORY

HONEST = {
    language: Path(__file__).with_name(f"simulated.{language}.txt").read_text("utf-8").split("\n\n")
    for language in ("en", "he")
}
EVERYONE = HONEST["en"] + HONEST["he"]
COURSE = load_course(REPOSITORY)
LESSON = COURSE.released("01-accuracy")
STATES = ["Rad", "Fpv", "Bpv", "Bypass"]
DICTATED = (
    "As we were told in the tutorial, a metric summarises many outcomes in one number, and whoever "
    "picks it has thereby decided whose errors may be forgotten when the results are announced. "
)


def evidence(answers, attempts=None, lesson=LESSON):
    """The students' ids are their places."""
    standings = [
        Standing(
            Student(str(place)),
            [],
            Result("graded", written={"written": answer}),
            attempt=(attempts or {}).get(place, Counted()),
        )
        for place, answer in enumerate(answers)
    ]
    return evidence_in(COURSE, lesson, standings)


def places(found):
    return [[int(s.id) for each in one.submissions for s in each.students] for one in found]


def edited(answer, share, seed=0):
    """With the sentences shuffled, the commas gone, and this share of the words replaced."""
    random = Random(seed)
    sentences = re.split(r"(?<=\.) ", answer.strip())
    words = " ".join(random.sample(sentences, len(sentences))).replace(",", "").split()
    for place in random.sample(range(len(words)), round(share * len(words))):
        words[place] = "".join(random.choices("abcdefgh", k=6))
    return " ".join(words)


def test_no_two_honest_answers_are_shown():
    found = evidence(EVERYONE)
    assert (found.compared, found.cases, found.widespread) == (36, [], [])


@pytest.mark.parametrize(("least", "cases"), [(0.45, []), (0.4, [[12, 13]])])
def test_how_near_the_closest_honest_answers_come(monkeypatch, least, cases):
    monkeypatch.setattr(phrases, "LEAST_SHARE", least)
    assert places(evidence(EVERYONE).cases) == cases


@pytest.mark.parametrize(
    ("share", "caught"), [(0, 36), (0.05, 36), (0.1, 36), (0.15, 27), (0.2, 9)]
)
def test_how_many_edited_copies_are_found(share, caught):
    copies = [edited(answer, share, seed) for seed, answer in enumerate(EVERYONE)]
    found = places(evidence(EVERYONE + copies).cases)
    assert all(case == [case[0], case[0] + 36] for case in found)
    assert len(found) == caught


@pytest.mark.parametrize(
    "answer",
    [
        "I don't know",
        "לא הספקתי לענות על השאלה הזאת, סליחה",
        "baseline 79.2%\ntree Accuracy 99.6% balanced 51.2%\nbayes Accuracy 82.7% balanced 82.2%",
        "".join(f"| {kind} {way} | 0% | 92% |\n" for kind in STATES for way in ("Open", "Close")),
        "![](picture:abc) " * 30,
        *("You asked: " + prompt.replace("\n", " ") for prompt in LESSON.questions[0].prompt),
    ],
)
def test_short_answers_output_and_quotations_are_no_evidence(answer):
    assert evidence([answer, answer, *EVERYONE]).cases == []


def test_a_line_of_an_earlier_release_is_no_evidence():
    answers = [f"{DICTATED}\nYes.", f"{DICTATED}\nNo."]
    assert places(evidence(answers).cases) == [[0, 1]]
    lesson = replace(LESSON, earlier=Record(wording_of(DICTATED)))
    assert evidence(answers, lesson=lesson).cases == []


def test_case_vowel_points_and_invisible_characters_hide_nothing():
    english, hebrew = HONEST["en"][2], HONEST["he"][2]
    disguised = [english.upper().replace("E", "E\u200b"), hebrew.replace("מ", "מְ")]
    assert places(evidence([english, hebrew, *disguised]).cases) == [[0, 2], [1, 3]]


def test_a_copy_inside_a_very_long_answer_is_found_and_only_its_surroundings_are_shown():
    padding = edited("word " * 5000, 1)
    [case] = evidence([f"{padding} {EVERYONE[2]} {padding}", *EVERYONE]).cases
    long, _ = case.findings[0].answers
    assert [piece.text for piece in long.pieces if piece.is_shared][-1].endswith("seven points")
    assert sum(len(piece.text) for piece in long.pieces) < 2000


@pytest.mark.parametrize("copies", [2, 7, 8, 9, 10, 12, 300])
def test_a_ring_of_any_size_is_told_together(copies):
    found = evidence([edited(EVERYONE[2], 0.05, seed) for seed in range(copies)] + EVERYONE[3:])
    assert places(found.cases + found.widespread) == [list(range(copies))]
    assert len(found.cases) == (copies <= 8)


def test_what_most_of_the_class_wrote_is_told_once_and_hides_no_pair():
    found = evidence([DICTATED + answer for answer in [*EVERYONE, edited(EVERYONE[5], 0.05)]])
    assert places(found.widespread) == [list(range(37))]
    assert places(found.cases) == [[5, 36]]


def test_a_group_is_shown_only_with_an_outsider():
    together = {0: Counted(partners=("1",)), 1: Counted(partners=("0",))}
    apart = {0: Counted(uncredited=("1",)), 1: Counted(uncredited=("0",))}
    for group in (together, apart):
        assert evidence([EVERYONE[0]] * 2, group).cases == []
        assert places(evidence([EVERYONE[0]] * 3, group).cases) == [[0, 1, 2]]


def test_naming_someone_who_does_not_name_you_makes_no_group():
    [case] = evidence([EVERYONE[0]] * 2, {0: Counted(uncredited=("1",))}).cases
    assert case.names_a_partner
