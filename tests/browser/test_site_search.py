"""What the real site's search finds, and how its results read."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

BEST = {
    "en": {
        "WER": "wer",
        "AP": "average-precision",
        '"confusion matrix"': "building",
        "matrices": "building",
        "F1-score": "f1",
        "HARMONIC means": "f1",
        "roc_curve": "whole-curve",
        "precision": "precision",
        "precison": "precision",
        "specif": "specificity",
        "what is recall?": "recall",
        "logloss": "log-loss",
    },
    "he": {
        "WER": "wer",
        "F1-score": "f1",
        '"confusion matrix"': "building",
        "לסף": "threshold",
        "ובמטריצות": "building",
        "מַטְרִיצָה": "building",
        "מטריצת בילבול": "building",
        "ה-specificity": "specificity",
        "ה־AUC": "pairs",
        "ולידציה": "split",
    },
}


@pytest.fixture
def search(page, site):
    def search(language, typed):
        if f"/{language}/search.html" not in page.url:
            page.goto(f"{site.as_uri()}/{language}/search.html")
        page.get_by_role("searchbox").fill(typed)
        return page.locator(".found > li")

    return search


@pytest.mark.parametrize("language", BEST)
def test_the_section_that_teaches_a_term_comes_first(search, language):
    def best(typed):
        return search(language, typed).locator("a").first.get_attribute("href").split("#")[1]

    assert {typed: best(typed) for typed in BEST[language]} == BEST[language]


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "WER", "WER"),
        ("en", "ap", "APs?"),
        ("he", "לסף", "(?!כסף)[ובכלמשה]*(סף|ספים)"),
        ("he", "במדד", "[ובכלמשה]*מדד(ים|י)?"),
        ("he", "מחלקה", "[ובכלמשה]*מחלק.*"),  # and not חלקה
    ],
)
def test_a_word_finds_its_own_forms_only(search, language, typed, meant):
    marked = set(search(language, typed).locator("mark").all_inner_texts())
    assert marked and {word for word in marked if not re.fullmatch(meant, word)} == set()


def test_a_prefix_or_punctuation_loses_no_result(search):
    assert search("he", "במדד").count() == search("he", "מדד").count() > 20
    assert (
        search("en", '"F1-score"').all_inner_texts() == search("en", "f1 score").all_inner_texts()
    )


def test_no_result_prints_a_folded_answer(page, site, search):
    page.goto(f"{site.as_uri()}/en/03-precision-recall.html")
    answers = [text for text in page.locator(".prose details p").all_text_contents() if text[80:]]
    assert len(answers) > 5
    for answer in answers:
        assert answer[20:80] not in "".join(search("en", answer[:80]).all_text_contents())


def test_a_row_keeps_its_terms_apart(search):
    row = search("en", "validation set").filter(has_text="Glossary").first.locator(".excerpt")
    expect(row).to_contain_text("Validation set · סט הוולידציה · The samples")


def test_code_reads_left_to_right_in_hebrew(search):
    code = search("he", "-np.inf").locator("code", has_text="-np.inf").first
    start = code.bounding_box()["x"]
    name, ending = (mark.bounding_box() for mark in code.locator("mark").all())
    room_after = start + code.bounding_box()["width"] - ending["x"] - ending["width"]
    assert name["x"] - start > room_after + 4  # the minus is on the left


def test_any_text_is_only_text(page, site):
    page.goto(f"{site.as_uri()}/en/search.html?q=<img src=x>([")
    expect(page.get_by_role("status")).to_contain_text("Nothing was found")


def test_the_query_survives_the_way_back(page, search):
    search("en", "recall & F1").locator("a").first.click()
    page.go_back()
    expect(page.get_by_role("status")).to_contain_text("Sections found")
    expect(page.get_by_role("searchbox")).to_have_value("recall & F1")


def test_the_query_survives_a_change_of_language(page, search):
    search("en", "recall & F1")
    page.get_by_role("link", name="עברית").click()
    expect(page.get_by_role("status")).to_contain_text("סעיפים שנמצאו")
    expect(page.get_by_role("searchbox")).to_have_value("recall & F1")
