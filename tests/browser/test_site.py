"""The real site, opened from a folder."""

import re
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from autograder.course.settings import find_course
from tests.browser.soundness import faults

pytestmark = pytest.mark.slow

COURSE = find_course(Path(__file__).parent)
LESSONS = COURSE.lessons
NAMES = ["index", "start", "search", "glossary", "which-metric", *LESSONS]
PAGES = ["index.html", *(f"{language}/{name}.html" for language in ("he", "en") for name in NAMES)]


@pytest.fixture
def visit(page, site):
    return lambda address: page.goto(f"{site.as_uri()}/{address}")


@pytest.mark.parametrize("name", PAGES)
def test_the_page_is_sound(page, site, name):
    assert faults(page, site / name, "dark" if name.startswith("he/") else "light") == []
    page.evaluate("document.querySelectorAll('pre').forEach(code => code.remove())")
    assert not re.search(r"\$|\*\*|\{\{", page.locator("main").inner_text())


def test_no_link_is_dead(site):
    places = {path.as_uri() for path in site.rglob("*")}
    links = set()
    for path in site.rglob("*.html"):
        html = path.read_text("utf-8")
        places |= {f"{path.as_uri()}#{id}" for id in re.findall(r' id="(.+?)"', html)}
        addresses = [re.sub(r"\?[^#]*", "", link) for link in re.findall(r' href="(.+?)"', html)]
        links |= {urljoin(path.as_uri(), address) for address in addresses}
    for path in site.rglob("search-index.js"):
        addresses = re.findall(r'"address": "(.+?)"', path.read_text("utf-8"))
        links |= {urljoin(path.as_uri(), address) for address in addresses}
    assert {link for link in links - places if not link.startswith("https:")} == {"data:,"}


def test_previous_and_next(page, visit):
    visit("en/02-confusion-matrix.html")
    page.click("[rel=next]")
    expect(page).to_have_url(re.compile("03-precision-recall.html$"))
    page.click("[rel=prev]")
    expect(page).to_have_url(re.compile("02-confusion-matrix.html$"))


def test_figures_explorer_and_hints_work_by_keyboard(page, visit):
    visit("he/03-precision-recall.html")
    assert page.evaluate("document.images.length && [...document.images].every(i => i.width)")
    page.keyboard.press("Tab")
    expect(page.locator(".skip")).to_be_in_viewport()
    slider = page.get_by_role("slider").first
    before = slider.get_attribute("aria-valuenow")
    slider.press("ArrowRight")
    expect(slider).not_to_have_attribute("aria-valuenow", before)
    hint = page.locator(".exercise details").first
    expect(hint.locator("p")).to_be_hidden()
    hint.locator("summary").press("Enter")
    expect(hint.locator("p")).to_be_visible()


def test_the_downloads_are_the_release(page, visit):
    visit("he/02-confusion-matrix.html")
    for link in page.locator("section a[download]").all():
        with page.expect_download(timeout=5000) as started:
            link.click()
        released = COURSE.release("02-confusion-matrix") / started.value.suggested_filename
        assert started.value.path().read_bytes() == released.read_bytes()
    assert page.locator("section a[download]").count() == 2


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("language", ["he", "en"])
def test_the_sheet_prints_on_one_page(page, visit, language, paper):
    visit(f"{language}/which-metric.html")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_a_result_that_answers_a_prediction_waits_to_be_asked_for(page, visit):
    visit("en/01-accuracy.html")
    expect(figure := page.locator(".spoiler img").first).to_be_hidden()
    page.locator(".spoiler summary").first.click()
    expect(figure).to_be_visible()


def test_every_formula_has_all_its_parts(browser, site):
    parts = "mfrac, msub, msup, munder, mover, mroot"
    counting = f"[...document.querySelectorAll('{parts}')].map(each => each.children.length)"
    counts = []
    with browser.new_context() as context:
        page = context.new_page()
        for path in site.glob("??/*.html"):
            page.goto(path.as_uri())
            counts += page.evaluate(counting)
    assert set(counts) == {2}
