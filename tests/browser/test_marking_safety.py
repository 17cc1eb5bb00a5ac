"""No mark is lost: two markers, a regrade in between, and a server that stops."""

from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

from tests.browser.marking import marking
from tests.marking.samples import answer, with_items, written


def test_two_markers_are_given_different_answers(toy, browser):
    answer(with_items(toy), a="One", b="Two", c="Three")
    with marking(toy, browser) as (_, seat):
        first, second = seat(), seat()
        given = [first.answer, second.answer]
        first.press("1", "Enter")
        assert sorted([*given, first.answer]) == ["One", "Three", "Two"]
        second.press("2", "Enter")
        expect(second.work).to_contain_text("Other markers have the rest open")
        second.click("Show me one all the same")
        expect(second.work).to_contain_text("Another marker has this open")


@pytest.mark.parametrize("is_one_browser", [False, True])
def test_a_mark_that_another_gave_meanwhile_is_never_replaced_unseen(toy, browser, is_one_browser):
    answer(with_items(toy), a="Outliers")
    with marking(toy, browser) as (_, seat):
        first = seat()
        second = seat(context=is_one_browser and first.page.context)
        second.go_to("a")
        second.press("2")
        second.type("c", "Mine")
        first.press("1", "Enter")
        second.press("Enter", "Enter")
        expect(second.status).to_have_text("Not saved")
        expect(second.page.locator("#now")).to_contain_text("You named outliers.")
        expect(second.field("comment")).to_have_value("Mine")
        assert written(toy) == {"a": "1.5"}
        second.click("Go on with my mark")
        second.press("Enter")
        assert written(toy) == {"a": "0.5"}
        first.press("Control+z")
        expect(first.problem).to_contain_text("cannot be undone")
        second.press("Control+z")
    assert written(toy) == {"a": "1.5"}


def test_going_past_an_answer_leaves_anothers_mark(toy, browser):
    answer(with_items(toy), a="Outliers")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        toy.mark("a", "written", 1, "From formgrader")
        marker.press("2", "Enter")
        marker.click("Discard my mark")
        expect(marker.field("comment")).to_have_value("From formgrader")
        toy.mark("a", "written", 2)
        marker.press("Enter", "n")
    assert written(toy) == {"a": "2"}


def test_a_mark_typed_before_a_regrade_is_refused_and_both_answers_show(toy, browser):
    answer(with_items(toy), a="Outliers; use the median")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        answer(toy, a="I have no idea")
        marker.press("a")
        marker.type("c", "Excellent")
        marker.press("Enter")
        for _ in ("as refused", "reloaded"):
            expect(marker.page.locator("#before")).to_contain_text("Outliers; use the median")
            expect(marker.page.locator("#now")).to_contain_text("I have no idea")
            expect(marker.field("comment")).to_have_value("Excellent")
            expect(marker.status).to_have_text("Not saved")
            marker.page.reload()
        assert written(toy) == {"a": ""}


def test_an_answer_that_changed_since_its_mark_is_settled_only_on_purpose(toy, browser):
    answer(with_items(toy), a="Outliers")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        marker.press("1", "Enter")
        answer(toy, a="Outliers, I think")
        marker.press("n", "Enter", "n")
        expect(marker.work).to_contain_text("changed after it was marked")
        expect(marker.work.locator("details[open] .typed")).to_have_text("Outliers")
        assert toy.grades()["a"]["status"] == "pending"
        marker.press("k", "Enter")
    assert (toy.grades()["a"]["status"], written(toy)) == ("graded", {"a": "1.5"})


def test_one_of_identical_answers_changes_and_the_rest_keep_the_typing(toy, browser):
    answer(with_items(toy), a="Outliers", b="Outliers", c="Outliers")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        answer(toy, b="No idea")
        marker.press("1", "Enter")
        assert set(written(toy).values()) == {""}
        expect(marker.problem).to_contain_text("The unchanged ones will come up again")
        marker.click("Discard my mark")
        marker.press("0", "Enter", "Enter")
    assert written(toy) == {"a": "1.5", "b": "0", "c": "1.5"}


def test_what_was_typed_outlives_the_server(toy, browser):
    answer(with_items(toy), a="One", b="Two")
    with marking(toy, browser) as (server, seat):
        marker = seat()
        marker.go_to("a")
        marker.press("1", "Enter", "2")
        server.stop("kill")
        marker.type("c", "Long words")
        marker.press("Enter")
        expect(marker.status).to_have_text("Not saved")
        expect(marker.problem).to_contain_text("The server does not answer")
        assert written(toy) == {"a": "1.5", "b": ""}
        server.start()
        marker.press("Enter")
        expect(marker.problem).to_contain_text("open the new address")
        again = seat(context=marker.page.context)
        expect(again.field("comment")).to_have_value("Long words")
        again.press("Enter")
    assert written(toy) == {"a": "1.5", "b": "0.5"}


def test_typing_that_was_skipped_is_counted_and_comes_back(toy, browser):
    answer(with_items(toy), a="One", b="Two")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        marker.type("c", "Think again")
        marker.press("n")
        expect(marker.field("comment")).to_have_value("")
        marker.click("Typed and left unsaved: 1")
        expect(marker.field("comment")).to_have_value("Think again")


def test_two_markers_change_one_item(toy, browser):
    answer(with_items(toy), a="One", b="Two")
    with marking(toy, browser) as (_, seat):
        first, second = seat(), seat()
        for marker in (first, second):
            marker.click("Edit item 1")
        first.write_item(points="1")
        second.write_item(ticked_en="Well seen.")
        expect(second.page.locator(".refusal")).to_contain_text("Someone changed")
        expect(second.page.locator('[name="ticked:en"]')).to_have_value("Well seen.")
        expect(second.page.locator('[name="points"]')).to_have_value("1")
        second.press("Enter", "1", "Enter")
        expect(second.status).to_have_text("Saved: 1 / 2")
        expect(second.page.locator(".refusal")).to_be_hidden()


def ahead_of_the_server(marker, keys):
    """Saves, and types these keys before the reply comes."""
    held = []
    marker.page.route("**/api/save?*", lambda route: held.append(route), times=1)
    for key in ["Enter", *keys]:
        marker.page.keyboard.press(key)
    while not held:
        marker.page.wait_for_timeout(20)
    held[0].continue_()


def test_keys_pressed_during_a_save_reach_the_next_answer(toy, browser):
    answer(with_items(toy), a="One", b="Two")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        marker.go_to("a")
        marker.press("1")
        ahead_of_the_server(marker, ["2", "c", *"but unclearr", "Backspace", "Escape", "1"])
        expect(marker.field("comment")).to_have_value("but unclear")
        marker.press("Enter")
    assert written(toy) == {"a": "1.5", "b": "2"}


def test_no_mark_is_saved_for_an_answer_that_was_not_on_the_screen(toy, browser):
    answer(with_items(toy), a="One", b="Two")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        marker.go_to("a")
        marker.press("1")
        ahead_of_the_server(marker, ["2", "Enter", "1"])
        expect(marker.problem).to_contain_text("before this answer was on the screen")
        assert (marker.answer, written(toy)) == ("Two", {"a": "1.5", "b": ""})
        marker.press("Enter")
    assert written(toy) == {"a": "1.5", "b": "0.5"}


def test_letters_typed_outside_the_comment_change_no_mark(toy, browser):
    answer(with_items(toy), a="One", b="Two")
    with marking(toy, browser) as (_, seat):
        marker = seat()
        marker.go_to("a")
        marker.press("1", "Enter")
        for letter in ascii_lowercase:
            marker.press(letter, "Escape")
    assert written(toy) == {"a": "1.5", "b": ""}
