import re

import pytest
from markupsafe import Markup

from autograder.gradebook.standing import Mark
from autograder.gradebook.students import Student
from autograder.judge.result import Result
from autograder.kit.text import Text
from autograder.pages.report import report_page
from tests.pages.samples import COURSE, LESSON, standing, verdict

RIGHT = verdict(status="passed", score=8, mistake=None)


def report(standings, language="en"):
    return report_page(COURSE, LESSON, standings, language).partition("<body>")[2]


@pytest.mark.parametrize(("language", "sentence"), [("en", "No submission"), ("he", "אין הגשות")])
def test_an_empty_class(language, sentence):
    assert sentence in report([], language)


def test_the_histogram_holds_full_marks_and_leaves_out_what_has_no_score():
    zero = standing(verdict(score=0), written=0)
    unscored = [standing(result=None), standing(result=Result("unreadable"))]
    page = report([zero, standing(), standing(RIGHT, written=2), *unscored])
    assert re.findall(r"<li><b>(\d+)</b>", page) == list("1000100001")
    assert "Handed in4 / 5 Median4 / 10 Mean4.7 / 10" in Markup(page).striptags()


def test_pass_rates():
    blank = verdict(status="not_attempted", score=0, mistake=None)
    page = report([standing(RIGHT), standing(RIGHT), standing(), standing(blank)])
    assert "precision 50% 25% 25% 4.8 / 8" in Markup(page).striptags()


def test_the_commonest_misconception_comes_first_with_its_shortest_example():
    rare = verdict(mistake="rare-slip", reasons=[Text("Seldom seen.", "נדיר.")])
    nameless = verdict(mistake=None, code="puzzling code")
    found = [rare, nameless, verdict(code="a rather long answer"), verdict(code="brief answer")]
    text = Markup(report([standing(each) for each in found])).striptags()
    pieces = ["2 of 4", "That is recall.", "brief answer", "Seldom", "no name", "puzzling code"]
    places = [text.index(piece) for piece in pieces]
    assert places == sorted(places) and "rather long" not in text


def test_long_routine_lists_are_folded_and_problems_are_not():
    absent = [standing(student=Student(f"absent-{n}"), result=None) for n in range(20)]
    page = report([*absent, standing(result=Result("unreadable", notes=[Text("A PDF.", "")]))])
    assert re.search(r"<details>\s*<summary>Not handed in \(20\)", page)
    assert re.search(r"<details open>\s*<summary>Unreadable \(1\)", page)
    assert "absent-19" in page and "A PDF." in page and "Problems1" in Markup(page).striptags()


def test_a_marker_who_gives_full_points_overrules_the_failure():
    overruled = standing(marks=[Mark("precision", 8, 8, False, True, False, "")])
    text = Markup(report([overruled, standing()])).striptags()
    assert "precision 50% 50% 0% 5.5 / 8" in text and "1 of 2" in text


def test_extra_credit_is_in_the_mean_and_passes_nothing():
    bonus = standing(marks=[Mark("precision", 9, 8, False, False, False, "", extra_credit=6)])
    text = Markup(report([bonus])).striptags()
    assert "precision 0% 100% 0% 9 / 8" in text and "Extra credit is in the means" in text


@pytest.mark.parametrize(
    ("student", "is_named"),
    [
        (standing(verdict(score=3), written=None), False),
        (standing(verdict(score=3), written=1), True),
        (standing(verdict(score=2), written=None), True),
        (standing(RIGHT, days_late=9, percent_off=90), False),
        (standing(result=Result("unreadable")), False),
    ],
)
def test_nobody_struggles_for_an_unmarked_answer_a_penalty_or_an_unread_file(student, is_named):
    assert ("Below half (1)" in report([student])) == is_named


def test_blank_answers_alone_make_no_mean():
    blank = standing(answer="", written=0)
    text = Markup(report([blank, standing(written=None)])).striptags()
    assert "why Marked 0 Awaiting a mark 1 Blank 1 What" in text
