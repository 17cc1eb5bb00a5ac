"""A change of language, a search result and a glossary link each land on the very passage."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.test_site import LESSONS

pytestmark = pytest.mark.slow

SCROLL_TO = "(element, top) => scrollBy(0, element.getBoundingClientRect().top - top)"
OUTLINE = """() => [...document.querySelectorAll('.prose, .prose *')].map(each => each.localName)
    .filter(name => /^(h\\d|p|li|tr|pre|details)$/.test(name))"""


@pytest.fixture
def visit(page, site):
    return lambda address: page.goto(f"{site.as_uri()}/{address}")


def switch_language(page):
    link = page.locator(".switch").bounding_box()  # Firefox's driver would scroll before a click
    with page.expect_navigation():
        page.mouse.click(link["x"] + 5, link["y"] + 5)


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize(
    "part",
    [
        "h3:text-matches('^(Exercise|תרגיל) 2')",
        ".exercise >> nth=2",
        ".cell:not(.spoiler *) .output:has(img) >> nth=3",
        "tr >> nth=-1",
    ],
)
def test_the_switch_keeps_a_part_at_its_height(page, visit, width, part):
    page.set_viewport_size({"width": width, "height": 700})
    visit("en/04-roc-auc.html")
    page.locator(part).evaluate(SCROLL_TO, 60)
    top = page.locator(part).bounding_box()["y"]
    for language in ("he", "en"):
        switch_language(page)
        expect(page).to_have_url(re.compile(rf"/{language}/04-roc-auc.html#[\w-]+$"))
        assert page.locator(part).bounding_box()["y"] == pytest.approx(top, abs=3)


def test_the_place_outlasts_a_late_jump_of_the_browsers_own(page, visit):
    visit("en/04-roc-auc.html")
    part = page.locator(".exercise >> nth=2")
    part.evaluate(SCROLL_TO, 60)
    switch_language(page)
    page.evaluate("document.getElementById(location.hash.slice(1)).scrollIntoView()")
    is_back = "part => Math.abs(part.getBoundingClientRect().top - 60) < 3"
    page.wait_for_function(is_back, arg=part.element_handle())


def test_the_switch_keeps_an_answer_open_and_the_others_shut(page, visit):
    visit("he/03-precision-recall.html")
    page.locator("#recall .prose summary").click()
    answer = page.locator("#recall .prose details p").first
    answer.evaluate(SCROLL_TO, 60)
    switch_language(page)
    assert answer.bounding_box()["y"] == pytest.approx(60, abs=3)
    expect(page.locator("details[open]")).to_have_count(1)


@pytest.mark.parametrize("name", [*LESSONS, "glossary", "which-metric"])
def test_twin_pages_have_the_same_parts(page, visit, name):
    visit(f"he/{name}.html")
    hebrew = page.evaluate(OUTLINE)
    visit(f"en/{name}.html")
    assert page.evaluate(OUTLINE) == hebrew


@pytest.mark.parametrize("query", ["", "?words=reworded+since", "?words=a&passage=999", "?part=x"])
def test_an_old_address_still_opens_its_section(page, visit, query):
    visit(f"he/03-precision-recall.html{query}#f1")
    expect(page.locator("#f1 h2")).to_be_in_viewport()
    expect(page.locator(".side [aria-current]")).to_have_attribute("href", "#f1")


@pytest.mark.parametrize(("language", "typed"), [("en", "-np.inf"), ("he", "לסף"), ("he", "WER")])
def test_a_result_leads_to_the_passage_that_it_quotes(page, visit, language, typed):
    page.set_viewport_size({"width": 360, "height": 700})
    for number in range(3):
        visit(f"{language}/search.html?q={typed}")
        result = page.locator(".found > li").nth(number)
        quoted = {result.locator(part).text_content() for part in ("a", ".excerpt")}
        result.locator("a").click()
        expect(page.locator(".sought mark").first).to_be_in_viewport()
        passage = re.sub(r"\W", "", page.locator(".sought").text_content())
        assert any(re.sub(r"\W", "", text) in passage for text in quoted)


def test_a_word_in_a_hidden_column_is_brought_into_view(page, visit):
    page.set_viewport_size({"width": 360, "height": 700})
    visit("he/search.html?q=TunedThresholdClassifierCV")
    page.locator(".found a").first.click()
    expect(page.locator("tr.sought mark")).to_be_in_viewport(ratio=1)


def test_a_glossary_link_leads_to_the_definition_and_not_the_first_mention(page, visit):
    visit("en/glossary.html")
    page.get_by_role("link", name="Threshold", exact=True).click()
    expect(page.locator(".sought strong mark")).to_have_text("threshold")
    expect(page.locator(".sought")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("language", ["he", "en"])
def test_every_reference_link_finds_its_words_in_the_lesson(page, visit, language):
    """When this fails, a lesson was reworded: change `?words=` in source/reference/ to match."""
    links = set()
    for name in ("glossary", "which-metric"):
        visit(f"{language}/{name}.html")
        links |= set(page.locator("main a").evaluate_all("all => all.map(link => link.href)"))
    lost = []
    for link in sorted(links):
        page.goto(link)
        if not page.locator(".sought:not(h1, h2, h3) mark").first.is_visible():
            lost.append((urlsplit(link).fragment, parse_qs(urlsplit(link).query)))
    assert links and lost == []
