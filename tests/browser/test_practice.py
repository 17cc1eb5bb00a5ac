"""Solving the toy course's exercises in the page."""

import json
import re

import nbformat
import pytest
from playwright.sync_api import expect

from benchmarks.practice import card_of, check, hosted, write
from tests.toy import MIDRANGE, REPOSITORY, RIGHT

pytestmark = pytest.mark.slow

each_mode = pytest.mark.parametrize("mode", ["examples", "full"])


@pytest.fixture(scope="module")
def sites(new_toy, tmp_path_factory):
    toy, folder = new_toy(), tmp_path_factory.mktemp("sites")
    toy.edit("course_config.py", '"call_seconds": 0.4', '"call_seconds": 1.5')
    for mode in ("examples", "full"):
        toy.run("site", "-o", folder / mode, "--practice", mode)
    return folder


@pytest.fixture
def mode():
    return "full"


@pytest.fixture
def address(sites, mode, page):
    """With the English lesson open. No request may leave this host."""
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    with hosted(sites / mode) as address:
        page.goto(f"{address}/en/stats.html")
        yield address
    assert [url for url in asked if not url.startswith((address, "data:", "blob:"))] == []


def told(page, name, code):
    write(page, name, code)
    return check(page, name), card_of(page, name).locator(".result").inner_text()


def code_in(page, name):
    return "\n".join(card_of(page, name).locator(".cm-line").all_text_contents())


def test_the_full_checks_name_the_mistake_with_a_counter_example(page, address):
    assert check(page, "mean") == "not_attempted"
    status, words = told(page, "mean", MIDRANGE)
    assert status == "failed" and "That is the middle of the range." in words
    assert re.search(r"Input\s+mean\(.*Expected.*Got", words, re.S)
    assert told(page, "mean", RIGHT["mean"])[0] == "passed"
    page.get_by_role("link", name="עברית").click()
    write(page, "mean", MIDRANGE)
    card_of(page, "mean").get_by_role("button", name="בדיקה").click()
    expect(card_of(page, "mean")).to_contain_text("זה אמצע הטווח.", timeout=120_000)


@pytest.mark.parametrize("mode", ["examples"])
def test_the_examples_alone_pass_what_only_hidden_cases_fail(page, address):
    assert check(page, "mean") == "not_attempted"
    status, words = told(page, "centred", "def centred(v):\n    return np.array(v) - mean(v)")
    assert status == "failed" and "You have not written mean yet." in words
    status, words = told(page, "mean", "def mean(values):\n    return max(values)")
    assert status == "failed" and "mean([2, 4])\nExpected\n3.0\nGot\n4" in words
    assert "✓\nmean([7])" in words
    status, words = told(page, "mean", MIDRANGE)
    assert status == "passed" and "Grading tries more inputs" in words
    assert told(page, "mean", "def mean(v):\n    return v.mean()")[0] == "failed"


@each_mode
def test_what_goes_wrong_is_told_and_the_next_check_works(page, address):
    for body, words in [
        ("while True: pass", "ran out of time"),
        ("try:\n        while True: print(1)\n    except: return 3", "ran out of time"),
        ("return sum(__import__('itertools').repeat(0))", "had to stop Python"),
        ("return mean(values)", "RecursionError"),
        ("return (", "SyntaxError"),
        ("raise SystemExit", "SystemExit"),
        ("from sklearn import metrics\n    return metrics.mean(values)", "uses sklearn"),
        ("return '<img src=x>'", "<img src=x>"),
    ]:
        status, said = told(page, "mean", f"def mean(values):\n    {body}")
        assert status == "failed" and words in said, body
        assert told(page, "hit_rate", RIGHT["hit_rate"])[0] == "passed", body
    assert told(page, "mean", "while True: pass")[0] == "failed"
    assert "another name" in told(page, "mean", "def average(values):\n    return 1")[1]


@each_mode
def test_a_later_exercise_calls_an_earlier_one_and_prints_are_shown(page, address):
    write(
        page, "mean", "def mean(values):\n    print('got', len(values))\n    return np.mean(values)"
    )
    code = "def centred(values):\n    return np.array(values) - mean(values)\n\n"
    status, words = told(page, "centred", code + "print('hi')\n6 * 7\n1 / 0")
    assert status == "passed"
    assert re.search(
        r"hi\n42.*ZeroDivisionError.*first example, your function printed\s+got 2", words, re.S
    )


def test_a_line_that_fails_is_quoted_as_it_was_written_with_what_to_do(page, address):
    stub, right = code_in(page, "mean"), RIGHT["mean"]
    for code, status, quoted, advice in [
        (f"{stub}\ntotal = sum(values)\nreturn total", "failed", "return total", "Indent every"),
        (f"```python\n{right}\n```", "passed", "```python", "Delete it."),
        (f"%matplotlib inline\n{right}", "passed", "%matplotlib inline", "Delete it."),
        (f"{right}\nprint(“a”)", "passed", "print(“a”)", "only looks like"),
        (f"{right}\nprint(centred([1]))", "passed", "print(centred([1]))", "Press Check in its"),
        (f"{right}\nmean([])", "passed", "mean([])\n    return total / len(values)", "ZeroDiv"),
    ]:
        told_as, words = told(page, "mean", code)
        assert told_as == status and f"failed\n\n{quoted}\n\n" in words and advice in words, words
        assert "You have not written" not in words


def test_a_copy_left_in_another_editor_is_pointed_out(page, address):
    write(page, "mean", RIGHT["mean"])
    status, words = told(page, "centred", MIDRANGE)
    assert status == "not_attempted" and "another name" in words
    status, words = told(page, "mean", RIGHT["mean"])
    assert status == "failed" and "mean is defined in the editors of mean, centred" in words
    assert "Run All" not in words


def test_computing_says_what_the_page_lacks(page, address):
    page.get_by_text("Need to compute something?").click()
    scratch = page.locator("[data-scratch]")
    for code, words in [
        ("import pandas as pd; pd.Series([1])", "This page has no pandas"),
        ("while True: pass", "never ends"),
        ("x = 1", "It ran, and printed nothing."),
    ]:
        scratch.get_by_role("textbox").fill(code)
        scratch.get_by_role("button", name="Run").click()
        expect(scratch.locator(".result")).to_contain_text(words, timeout=120_000)


def test_memoised_recursion_goes_as_deep_as_in_grading(page, address):
    code = """from functools import cache

@cache
def depth(n):
    return depth(n - 1) + 1 if n else 0

def mean(values):
    return np.mean(values) * depth(490) / 490"""
    assert told(page, "mean", code)[0] == "passed"
    assert "RecursionError" in told(page, "mean", code.replace("n - 1", "n + 1"))[1]


def test_work_survives_a_reload_and_a_change_of_language_and_shows_at_home(page, address):
    told(page, "mean", RIGHT["mean"])
    write(page, "centred", "# הערה\nunfinished(")
    page.get_by_role("textbox", name="Your answer").fill("With <b>outliers")
    page.reload()
    page.get_by_role("link", name="עברית").click()
    expect(page.get_by_role("textbox", name="התשובה שלכם")).to_have_value("With <b>outliers")
    expect(card_of(page, "mean")).to_have_attribute("data-status", "passed")
    expect(card_of(page, "centred").locator(".cm-line")).to_have_text(["# הערה", "unfinished("])
    page.goto(f"{address}/en/index.html")
    expect(page.locator("[data-lesson=stats]")).to_contain_text("Exercises passed: 1 of 3")
    expect(page.locator("[data-lesson=words] .progress")).to_be_hidden()


def test_a_verdict_is_only_about_the_code_that_was_checked(page, address):
    told(page, "mean", RIGHT["mean"])
    other = page.context.new_page()
    other.goto(f"{address}/he/stats.html")
    write(other, "mean", MIDRANGE)
    expect(card_of(page, "mean")).to_have_attribute("data-status", "not_attempted")
    expect(card_of(page, "mean").locator(".result.outdated")).to_be_visible()
    assert code_in(page, "mean") == MIDRANGE
    page.once("dialog", lambda dialog: dialog.accept())
    card_of(page, "mean").get_by_role("button", name="Start over").click()
    expect(card_of(other, "mean").get_by_role("textbox")).to_contain_text("NotImplementedError")


def test_the_download_is_graded_as_the_notebook(page, address, toy):
    write(page, "mean", MIDRANGE)
    write(page, "centred", RIGHT["centred"])
    page.get_by_role("textbox", name="Your answer").fill("כשיש ערכים חריגים.\nAnd so on.")
    page.get_by_text("Need to compute something?").click()
    page.get_by_role("textbox", name="Your computations").fill("mean([1, 100])")
    with page.expect_download() as started:
        page.get_by_role("button", name="Download my work").click()
    assert started.value.suggested_filename == "stats.en.ipynb"
    notebook = json.loads(started.value.path().read_bytes())
    nbformat.validate(notebook)
    assert ["mean([1, 100])"] in [cell["source"] for cell in notebook["cells"]]
    [report] = toy.check({"s1": notebook}).values()
    assert [each["status"] for each in report["exercises"]] == ["failed", "passed", "not_attempted"]
    assert (report["exercises"][0]["mistake"], report["notes"]) == ("midrange", [])
    toy.grade({"s1": notebook})
    assert "כשיש ערכים חריגים." in toy.feedback("s1")


def test_the_editor_indents_and_highlights_and_lets_the_keyboard_out(page, address):
    card = card_of(page, "mean")
    editor, button = card.get_by_role("textbox"), card.get_by_role("button", name="Check")
    editor.click()
    page.keyboard.press("Control+a")
    page.keyboard.type("def mean(v):\nif v is None:\npass\n")
    page.keyboard.press("Home")
    page.keyboard.press("Shift+End")
    page.keyboard.press("Tab")
    assert code_in(page, "mean").startswith("def mean(v):\n    if v is None:\n        pass\n    ")
    expect(editor).to_be_focused()
    expect(card.locator(".tok-keyword").first).to_have_text("def")
    for key, focused in [
        ("Escape", editor),
        ("Tab", button),
        ("Shift+Tab", editor),
        ("Tab", button),
    ]:
        page.keyboard.press(key)
        expect(focused).to_be_focused()
    write(page, "mean", RIGHT["mean"])
    editor.press("Control+Enter")
    expect(card).to_have_attribute("data-status", "passed", timeout=120_000)
    assert code_in(page, "mean") == RIGHT["mean"]


def test_reading_fetches_no_python(page, sites):
    with hosted(sites / "full") as address:
        page.goto(f"{address}/en/stats.html")
        page.get_by_text("Hint 1").click()
        assert page.workers == []


def test_from_a_folder_it_says_how_to_start_and_keeps_the_work(page, sites):
    page.goto((sites / "full" / "en" / "stats.html").as_uri())
    expect(page.get_by_text("python -m http.server")).to_be_visible()
    status, words = told(page, "mean", MIDRANGE)
    assert status == "not_attempted" and "python -m http.server" in words
    page.reload()
    expect(card_of(page, "mean").get_by_role("textbox")).to_have_value(MIDRANGE)


def test_a_python_that_cannot_be_fetched_is_no_verdict_and_is_tried_again(page, address, sites):
    library, aside = sites / "full/practice/libraries.zip", sites / "aside"
    library.rename(aside)
    try:
        status, words = told(page, "mean", RIGHT["mean"])
    finally:
        aside.rename(library)
    assert status == "not_attempted" and "Python could not start" in words
    assert check(page, "mean") == "passed"


def test_work_that_cannot_be_saved_says_so_and_is_still_checked(page, address):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    assert told(page, "mean", RIGHT["mean"])[0] == "passed"
    expect(page.get_by_role("alert")).to_contain_text("not saving your work")


def test_work_stored_in_format_1_opens(page, address):
    stored = json.loads((REPOSITORY / "tests/stored/practice-1.json").read_bytes())
    page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    page.reload()
    expect(card_of(page, "mean")).to_have_attribute("data-status", "passed")
    expect(card_of(page, "mean").get_by_role("textbox")).to_contain_text("np.mean(values)")
    expect(page.get_by_role("textbox", name="Your answer")).to_have_value("ערכים חריגים")
