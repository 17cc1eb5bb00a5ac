"""The feedback and the report in a browser, with hostile text wherever it can appear."""

from dataclasses import replace

import pytest

from autograder.gradebook.term.notices import notices
from autograder.kit.text import Text
from autograder.pages.feedback import feedback_page
from autograder.pages.report import report_page
from autograder.pages.term import term_page
from tests.browser.soundness import faults
from tests.pages.samples import COURSE, HOSTILE, LESSON, hostile_standing, standing, verdict
from tests.term.samples import simulated_term


def feedback(language):
    return feedback_page(COURSE, LESSON, hostile_standing(language))


def report(language):
    others = [
        standing(verdict(mistake=None), written=None, days_late=1),
        standing(verdict(status="passed", score=8)),
        standing(result=None),
    ]
    return report_page(COURSE, LESSON, [hostile_standing(language), *others], language)


@pytest.mark.parametrize(("language", "scheme"), [("he", "dark"), ("en", "light")])
@pytest.mark.parametrize("make", [feedback, report])
def test_hostile_text_stays_text_on_a_sound_page(page, tmp_path, make, language, scheme):
    path = tmp_path / "page.html"
    path.write_text(make(language), "utf-8")
    assert faults(page, path, scheme) == []
    assert page.locator("script, img").count() == 0
    assert HOSTILE[:-1] in page.locator("pre").first.text_content()
    assert page.locator("html").get_attribute("dir") == {"he": "rtl", "en": "ltr"}[language]


@pytest.mark.parametrize(("language", "scheme"), [("he", "dark"), ("en", "light")])
def test_a_term_of_twelve_lessons_is_a_sound_page(page, tmp_path, language, scheme):
    term = simulated_term(12, [f"{n:02}-lesson" for n in range(1, 13)], HOSTILE + "w" * 300)
    html = term_page(COURSE, term, notices(term), ["01-lesson"], language)
    (path := tmp_path / "page.html").write_text(html, "utf-8")
    assert faults(page, path, scheme) == []
    assert page.locator("script, img").count() == 0
    assert HOSTILE[:-1] in page.locator("tbody th").first.text_content()


def test_one_click_selects_the_whole_counter_example(page):
    page.set_content(feedback_page(COURSE, LESSON, standing(language="he")))
    page.click(".call")
    assert page.evaluate("getSelection().toString()") == verdict().example.call


@pytest.mark.parametrize("language", ["he", "en"])
def test_wide_tables_scroll_and_a_hebrew_answer_runs_right_to_left(page, tmp_path, language):
    table = "|" + "validation cost|" * 7 + "\n|" + "---|" * 7 + "\n|" + "0.9998|" * 7
    lesson = replace(LESSON, questions=[LESSON.questions[0]._replace(prompt=Text(table, table))])
    answer = f"כדאי לבחור ב-Naive Bayes, כי יש לו 145 FP\n\n{table}\n\n![](http://127.0.0.1/a.png)"
    found = standing(language=language, answer=answer, comment="$" + "F_1 + " * 40 + "1$")
    (path := tmp_path / "page.html").write_text(feedback_page(COURSE, lesson, found), "utf-8")
    assert faults(page, path, "light") == []
    overflows = "all => all.map(each => each.scrollWidth > each.clientWidth)"
    assert page.locator(".scroll").evaluate_all(overflows) == [True, True]
    assert page.get_by_text("כדאי").evaluate("p => getComputedStyle(p).direction") == "rtl"
