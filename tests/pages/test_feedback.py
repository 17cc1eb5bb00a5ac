import subprocess
import sys
from dataclasses import replace

import pytest
from markupsafe import Markup

from autograder.gradebook.standing import Mark
from autograder.judge.result import Example, Result
from autograder.kit.text import Text
from autograder.pages.feedback import feedback_page
from autograder.pages.render import render
from tests.pages.samples import COURSE, LESSON, hostile_standing, standing, verdict


def words(found, course=COURSE):
    return Markup(feedback_page(course, LESSON, found).partition("<body>")[2]).striptags()


def test_a_failure_is_explained_in_order():
    text = words(standing(verdict(line="return tp / 0"), comment="Well argued."))
    pieces = [
        "4 / 10",
        "That is recall.",
        "Input precision([1, 0], [1, 1]) Expected 0.5 Got 1.0 Failing line return tp / 0",
        "“Trusting an alarm”",
        "✓Lists ✗Alarms",
        "Your code",
        "Why not",
        "Because.",
        "Well argued.",
    ]
    places = [text.index(piece) for piece in pieces]
    assert places == sorted(places)


def test_a_value_that_may_not_be_shown_is_left_out():
    text = words(standing(verdict(example=Example("precision([1], [1])", "1.0", ""))))
    assert "Expected 1.0" in text and "Got" not in text


def test_an_unmarked_answer_is_never_a_zero():
    text = words(standing(written=None))
    assert "3 / 10 These are your points so far" in text
    assert "Awaiting marking" in text and "0 / 2" not in text


@pytest.mark.parametrize("status", ["unreadable", "error"])
def test_what_was_not_graded_has_its_cause_in_both_languages_and_no_score(status):
    text = words(standing(result=Result(status, notes=[Text("It is a PDF.", "זה קובץ PDF.")])))
    assert "It is a PDF." in text and "זה קובץ PDF." in text
    assert " / " not in text


def test_the_late_penalty_is_taken_off_and_stated():
    text = words(standing(days_late=2, percent_off=20))
    assert "2 / 10" in text and "Days late: 2. Points off: 2, from the 4" in text


def test_after_the_cut_off_no_marking_is_promised():
    text = words(standing(written=None, is_past_cutoff=True, percent_off=100))
    assert "0 / 10 This submission came after the cut-off" in text
    assert "Not marked" in text and "Awaiting marking" not in text


def test_the_gradebook_overrides_the_verdict_and_says_so():
    marks = [Mark("precision", 7, 8, False, True, False, "")]
    text = words(standing(marks=marks))
    assert "7 / 8" in text and "3 / 8" not in text and "by hand" in text


def test_a_mark_older_than_its_answer_says_so():
    text = words(standing(marks=[Mark("why", 2, 2, True, True, True, "", is_stale=True)]))
    assert "changed after it was marked" in text and "2 / 2" in text


def test_a_mark_and_a_verdict_each_show_without_the_other():
    text = words(standing(marks=[Mark("dropped", 1, 5, False, False, False, "")]))
    assert "dropped 1 / 5" in text and "precision 3 / 8" in text


def test_without_written_marks_the_question_is_absent():
    assert "Written question" not in words(standing(written=None).without_written())


def test_a_language_that_is_not_offered_gives_way_to_the_first():
    assert "התשובה שלכם" in words(standing(language="he"))
    assert "Your answer" in words(standing(language="he"), replace(COURSE, languages=["en"]))


def test_a_comment_has_its_own_direction():
    page = feedback_page(COURSE, LESSON, standing(comment="Recall הוא לא Precision"))
    assert 'dir="rtl">Recall הוא לא Precision' in page


def test_the_markers_fragment_is_escaped_and_needs_no_stylesheet():
    verdict = hostile_standing("he").result.verdicts[0]
    fragment = render("verdict.html", "he", lesson=LESSON, verdict=verdict)
    assert "&lt;script&gt;" in fragment and "לסמוך על אזעקה" in fragment
    assert "<script" not in fragment and "class=" not in fragment


def test_importing_loads_no_markdown_math_or_highlighter():
    code = "import sys, autograder.pages.feedback; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"markdown_it", "math_core", "pygments"} & set(loaded)
