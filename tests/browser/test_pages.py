"""The feedback and the report in a browser, with hostile text wherever it can appear."""

import pytest

from autograder.pages.feedback import feedback_page
from autograder.pages.report import report_page
from tests.browser.soundness import faults
from tests.pages.samples import COURSE, HOSTILE, LESSON, hostile_standing, standing, verdict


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


def test_one_click_selects_the_whole_counter_example(page):
    page.set_content(feedback_page(COURSE, LESSON, standing(language="he")))
    page.click(".call")
    assert page.evaluate("getSelection().toString()") == verdict().example.call
