"""The site's main path in WebKit, Safari's engine. Playwright cannot drive WebKitGTK."""

import os
import subprocess

import pytest
from selenium.common import NoSuchFrameException
from selenium.webdriver import Keys, WebKitGTK, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.practice import hosted
from tests.browser.conftest import program
from tests.toy import MIDRANGE, RIGHT

pytestmark = pytest.mark.slow

MEAN = "[data-exercise=mean]"


@pytest.fixture(scope="module")
def display():
    """WebKitGTK has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display):
    environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
    with WebKitGTK(service=WebKitGTKService(program("WebKitWebDriver"), env=environment)) as webkit:
        webkit.implicitly_wait(30)
        yield webkit


@pytest.fixture
def practice(toy, tmp_path):
    toy.edit("course_config.py", '"call_seconds": 0.4', '"call_seconds": 1.5')
    toy.run("site", "-o", tmp_path / "site", "--practice", "full")
    with hosted(tmp_path / "site") as address:
        yield address


def find(within, selector):
    return within.find_element(By.CSS_SELECTOR, selector)


def until(webkit, script):
    # The driver's word for a page that was left while the script was on its way.
    waiting = WebDriverWait(webkit, 120, ignored_exceptions=[NoSuchFrameException])
    waiting.until(lambda _: webkit.execute_script(f"return {script}"), script)


def follow(webkit, link):
    """A click returns before its page is left, and the driver fails whatever comes in between."""
    address = link.get_property("href").split("#")[0].split("?")[0]
    link.click()
    until(webkit, f"location.href.startsWith({address!r}) && document.readyState === 'complete'")


def top(webkit, element):
    return webkit.execute_script("return arguments[0].getBoundingClientRect().top", element)


def told(webkit, code):
    """Types the code, leaving its indentation to the editor, and checks it."""
    editor = find(webkit, f"{MEAN} .cm-content")
    editor.send_keys(Keys.CONTROL, "a")
    editor.send_keys(Keys.ENTER.join(line.strip() for line in code.splitlines()))
    find(webkit, f"{MEAN} [data-run]").click()
    until(webkit, f"document.querySelector('{MEAN}').dataset.status")
    return find(webkit, MEAN).get_attribute("data-status"), find(webkit, f"{MEAN} .result").text


def test_a_lesson_reads(webkit, site):
    webkit.get((site / "he/03-precision-recall.html").as_uri())
    assert "precision" in find(webkit, "h1").text.lower()
    above, below = find(webkit, ".math mfrac").find_elements(By.XPATH, "*")
    assert top(webkit, above) < top(webkit, below)
    until(webkit, "document.documentElement.scrollWidth <= innerWidth")
    answer = find(webkit, ".prose details p")
    assert not answer.is_displayed()
    find(webkit, ".prose summary").click()
    assert answer.is_displayed()


def test_search_leads_to_the_word(webkit, site):
    webkit.get((site / "he/search.html").as_uri())
    find(webkit, "[type=search]").send_keys("specificity")
    follow(webkit, find(webkit, ".found a[href$='#specificity']"))
    mark = find(webkit, ".sought mark")
    assert mark.text.lower() == "specificity"
    assert 0 < top(webkit, mark) < webkit.execute_script("return innerHeight")


def test_the_switch_keeps_the_place(webkit, site):
    webkit.get((site / "en/04-roc-auc.html").as_uri())
    card = "[id='task.plot_roc']"
    webkit.execute_script("scrollBy(0, arguments[0])", top(webkit, find(webkit, card)) - 60)
    follow(webkit, find(webkit, ".switch"))
    assert find(webkit, "html").get_attribute("lang") == "he"
    assert top(webkit, find(webkit, card)) == pytest.approx(60, abs=3)


def test_the_explorer_draws_and_moves(webkit, site):
    webkit.get((site / "en/04-roc-auc.html").as_uri())
    explorer = find(webkit, "threshold-explorer").shadow_root
    assert find(explorer, ".positive .bar .right").rect["height"] > 0
    dot = find(explorer, ".roc .dot")
    before = dot.rect
    find(explorer, "[role=slider]").send_keys(Keys.HOME)
    assert dot.rect["x"] > before["x"]
    assert find(explorer, "[data-count=fn]").text == "0"


def test_an_exercise_is_typed_checked_and_kept(webkit, practice):
    webkit.get(f"{practice}/en/stats.html")
    status, words = told(webkit, MIDRANGE)
    assert status == "failed" and "That is the middle of the range." in words
    for body, expected in [
        ("while True: pass", "ran out of time"),
        ("return sum(__import__('itertools').repeat(0))", "had to stop Python"),
        ("return mean(values)", "RecursionError"),
    ]:
        status, words = told(webkit, f"def mean(values):\n    {body}")
        assert status == "failed" and expected in words, body
        assert told(webkit, RIGHT["mean"])[0] == "passed", body
    webkit.refresh()
    lines = webkit.find_elements(By.CSS_SELECTOR, f"{MEAN} .cm-line")
    assert [line.get_property("textContent") for line in lines] == RIGHT["mean"].splitlines()
    assert find(webkit, MEAN).get_attribute("data-status") == "passed"
