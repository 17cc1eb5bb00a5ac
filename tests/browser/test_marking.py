"""Marking written answers on our own page."""

import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.marking import marking
from tests.browser.soundness import PHONE, violations
from tests.marking.samples import answer, with_items, written
from tests.toy import position

ATTENTION = "&queue=@attention"


@pytest.mark.always
def test_a_class_is_marked_by_keys_with_no_names_and_nothing_twice(toy, browser):
    answer(with_items(toy), dana="Outliers", omer="Median", noam="Both", yael="No", adam="Done")
    toy.mark("adam", "written", 1)
    keys = {"Outliers": "1", "Median": "2", "Both": "a", "No": "0"}
    with marking(toy, browser) as (_, seat):
        marker = seat()
        marker.page.fill("#marker", "First marker")
        marker.press("Enter", "Enter")
        expect(marker.problem).to_contain_text("There is no mark yet")
        while keys:
            assert not any(id in marker.page.content() for id in ("dana", "omer", "noam", "yael"))
            marker.press(keys.pop(marker.answer))
            expect(marker.status).to_have_text("Not saved yet")
            marker.press("Enter")
            expect(marker.status).to_contain_text("Saved: ")
        expect(marker.work).to_contain_text("Every answer is marked")
        marker.go_to("dana")
        expect(marker.page.locator(".given")).to_contain_text("First marker · 20")
    page = toy.feedback("omer")  # before any other command could write it
    assert "You offered the median." in page and "What drags a mean?" in page
    assert not any(words in page for words in ("Accept skew", "Model answer", "First marker"))
    assert written(toy) == {"adam": "1", "dana": "1.5", "noam": "2", "omer": "0.5", "yael": "0"}


def test_keys_are_known_by_their_place(toy, browser):
    answer(with_items(toy), a="Outliers")
    with marking(toy, browser, "--language=he") as (_, seat):
        marker = seat()
        keyboard = marker.page.context.new_cdp_session(marker.page)
        for code, key in [("KeyA", "ש"), ("Digit1", "&"), ("KeyC", "ב")]:
            keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": code, "key": key})
        marker.page.keyboard.insert_text("Recall נמוך מה-Precision כאן (ראו F1).")
        expect(marker.field("comment")).to_have_css("direction", "rtl")
        marker.press("Control+Enter")
        expect(marker.status).to_contain_text("נשמר: 0.5")
    assert written(toy) == {"a": "0.5"}
    assert "Recall נמוך מה-Precision" in toy.feedback("a")


def test_a_plain_rubric_and_a_typed_score(toy, browser):
    answer(toy, a="Outliers")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        expect(marker.page.locator(".reference")).to_contain_text("Model answer: when a few")
        for typed in ("2.5", "-1", "nan", "1e0", "1,5,"):
            marker.type("s", typed)
            marker.press("Enter")
            expect(marker.status).to_have_text("Not saved")
            expect(marker.problem).to_have_text(f"{typed} is not a number from 0 to 2.")
            expect(marker.field("score")).to_have_value(typed)
        assert written(toy) == {"a": ""}
        marker.press("0", ",", "5", "Enter")
    assert written(toy) == {"a": "0.5"}


def test_an_item_is_added_and_a_change_reaches_all_who_have_it(toy, browser):
    answer(with_items(toy), a="One", b="Two", c="Three")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        marker.go_to("a")
        marker.press("1", "i")
        marker.write_item(points="-0,5", ticked_en="No <b>example</b>.", ticked_he="אין דוגמה.")
        marker.press("3", "Enter", "1", "2", "3", "Enter", "1", "Enter")
        assert written(toy) == {"a": "1", "b": "1.5", "c": "1.5"}
        marker.press("b")
        marker.click("Edit item 3")
        marker.click("Remove the item")
        expect(marker.page.locator(".refusal")).to_contain_text("Some answers have this item")
        marker.write_item(points="-1", ticked_en="Give an <b>example</b>.")
        expect(marker.status).to_contain_text("Scores that moved: 2")
        assert written(toy) == {"a": "0.5", "b": "1", "c": "1.5"}
        assert "Give an &lt;b&gt;example" in toy.feedback("b")
        marker.press("Control+z")
    assert written(toy) == {"a": "1", "b": "1.5", "c": "1.5"}


def test_identical_answers_are_marked_and_undone_together(toy, browser):
    answer(with_items(toy), a="No idea", b="No  idea\n", c="No idea!")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        marker.go_to("b")
        expect(marker.work).to_contain_text("The same from 2 students")
        marker.press("2", "Enter")
        assert written(toy) == {"a": "0.5", "b": "0.5", "c": ""}
        marker.press("Control+z")
        assert set(written(toy).values()) == {""}
        marker.choose("Identical answers together")
        marker.press("1", "Enter")
        expect(marker.work).to_contain_text("An identical answer got")
        assert written(toy) == {"a": "1.5", "b": "", "c": ""}
        marker.press("k", "Enter")
    assert written(toy) == {"a": "1.5", "b": "1.5", "c": ""}


def test_formulas_and_pictures_show_and_a_students_text_stays_text(toy, browser):
    Image.new("RGB", (40, 30), "red").save(picture := io.BytesIO(), "PNG")
    notebook = toy.solved(
        written="Mean הוא $\\frac{1}{n}$ מהסכום.\n\n![plot](attachment:p.png)\n\n"
        "<img src=x onerror=\"document.title='ran'\"> </form><button data-do=all>x</button>"
    )
    data = base64.b64encode(picture.getvalue()).decode()
    notebook["cells"][position(notebook, "written")]["attachments"] = {"p.png": {"image/png": data}}
    toy.grade({"a": notebook})
    with marking(toy, browser) as (_, seat):
        shown = seat().page.locator(".answer")
        expect(shown.locator("p").first).to_have_css("direction", "rtl")
        expect(shown.locator("math mfrac")).to_be_visible()
        expect(shown.locator("img")).to_have_js_property("naturalWidth", 40)
        expect(shown).to_contain_text("<button data-do=all>")
        assert "ran" not in shown.page.title()


def test_nothing_is_served_without_the_token(toy, browser):
    answer(toy, a="Outliers")
    with marking(toy, browser) as (server, seat):
        page, root = seat(ATTENTION).page, server.address.split("?")[0]
        [(handle,)] = toy.sql("SELECT id FROM submitted_notebook")
        for path in ("", "?token=wrong", "?token=", "page.js", f"file/{handle}/0", "other"):
            assert page.request.get(root + path).status == 403
        assert page.request.post(root + "api/open", data="{}").status == 403
        assert page.request.post(server.address.replace("?", "api/open?"), data="[").status == 409


@pytest.mark.parametrize(("language", "scheme"), [("en", "dark"), ("he", "light")])
def test_both_queues_fit_a_phone_and_are_accessible(toy, browser, language, scheme):
    long = toy.solved(written="word " * 50 + "x" * 200, mean="def mean(v):\n    return 0")
    with_items(toy).grade({"a": long, "b": {"hw.pdf": b"%PDF-1.4"}})
    with marking(toy, browser, f"--language={language}") as (_, seat):
        for query, key in [("", "1"), ("", "i"), (ATTENTION, "s")]:
            marker = seat(query)
            marker.page.set_viewport_size(PHONE)
            marker.page.emulate_media(color_scheme=scheme)
            marker.press(key)
            assert violations(marker.page) == []
            marker.page.close()


def test_a_lesson_that_was_not_graded_is_refused(toy):
    assert "has not been graded yet" in toy.refuses("mark", "stats", "--no-browser")


def test_a_digit_before_a_decimal_point_is_a_score_and_no_tick(toy, browser):
    answer(with_items(toy), a="One", b="Two", c="Three")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        marker.go_to("a")
        marker.press(*"1.25", "Enter", *"20,75", "Enter", *".5", "Enter")
    assert written(toy) == {"a": "1.25", "b": "0.75", "c": "0.5"}
    assert "You named outliers." not in toy.feedback("a")
    assert "You offered the median." in toy.feedback("b")


def test_an_answer_in_an_older_notebook_comes_with_its_own_question(toy, browser):
    first, second = "When does the mean mislead?", "Why use a median?"
    older = toy.solved(written="Outliers")
    toy.edit("source/stats/lesson.md", first, second)
    toy.run("build", "stats")
    toy.grade({"older": older, "newer": toy.solved(written="Outliers")})
    with marking(toy, browser) as (_, seat):
        marker = seat()
        for student, asked in ("older", first), ("newer", second):
            marker.go_to(student)
            shown = marker.page.inner_text("main")
            assert [question for question in (first, second) if question in shown] == [asked]
            assert ("an earlier release" in shown) == (asked == first)
