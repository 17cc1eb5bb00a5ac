"""What becomes of a mark that was made of items."""

from random import Random

import pytest

from autograder.gradebook.marking.saving import NotSaved
from tests.ledger.downloads import A, B, C, download, person
from tests.marking.samples import Page, answer, with_items, written


def test_a_pair_is_one_card_and_one_mark(toy):
    with_items(toy).configure("GROUP_SIZE = 2")
    pair = person(A, toy.solved(written="Ours"), name=f"{A}_{B}.ipynb")
    toy.run(*download(toy, "class", pair, person(B), person(C, toy.solved(written="Mine"))))
    page = Page(toy)
    assert len(page.show(B)["seen"]) == 2
    number = page.mark(B, "outliers", comment="Well done")["number"]
    page.change_item("outliers", points="1")
    assert written(toy) == {A: "1", B: "1", C: ""}
    assert all("You named outliers." in toy.feedback(id) for id in (A, B))
    page.ask("undo", number=number)
    assert set(written(toy).values()) == {""}


def test_a_mark_set_aside_follows_its_items_and_comes_back_with_them(toy):
    answer(with_items(toy), a="First")
    page = Page(toy)
    page.mark("a", "outliers")
    answer(toy, a="Second")
    page.mark("a", "median")
    page.change_item("outliers", points="1")
    assert written(toy) == {"a": "0.5"}
    toy.run("attempts", "stats", "a", "--choose", 1)
    assert written(toy) == {"a": "1"}
    assert "You named outliers." in toy.feedback("a")


def test_a_score_typed_in_nbgrader_is_no_longer_a_sum_or_that_markers(toy):
    answer(with_items(toy), a="One")
    page = Page(toy)
    page.mark("a", "outliers")
    with toy.gradebook() as book:
        assert book.find_grade("written", "stats", "stats", "a").score == 1.5
    toy.mark("a", "written", 2)
    page.change_item("outliers", points="1")
    assert written(toy) == {"a": "2"}
    assert "Simulated marker" not in page.show("a")["card"].split('class="history"')[0]


def test_a_student_is_not_told_of_an_item_that_their_marker_never_saw(toy):
    answer(with_items(toy), a="One")
    page = Page(toy)
    page.mark("a", "median")
    page.change_item("later", points="0.5", **{"unticked:en": "You lack the later thing."})
    assert written(toy) == {"a": "0.5"}
    assert "later thing" not in toy.feedback("a")


def test_two_markers_in_any_order_lose_no_mark_and_can_undo_them_all(toy):
    answer(with_items(toy), a="One", b="Two", c="Three")
    random, pages = Random(0), [Page(toy, marker=name) for name in ("first", "second")]
    expected, screens, saves, refusals = dict.fromkeys("abc", ""), {}, [], 0
    for step in range(1, 120):
        page = random.choice(pages)
        if page not in screens:
            id = random.choice("abc")
            screens[page] = id, expected[id], page.show(id)["seen"]
            continue
        id, shown, seen = screens.pop(page)
        score = f"{step / 100:g}"
        reply = page.ask("save", seen=seen, fields={"score": score})
        assert ("refused" in reply) == (shown != expected[id])
        refusals += "refused" in reply
        if "refused" not in reply:
            expected[id] = score
            saves.append(reply["number"])
    assert refusals and written(toy) == expected
    with pytest.raises(NotSaved):
        pages[0].ask("undo", number=saves[0])
    for number in reversed(saves):
        pages[0].ask("undo", number=number)
    assert set(written(toy).values()) == {""}


def test_the_keys_of_a_decimal_point_work_in_a_hebrew_layout(toy):
    answer(toy, a="One", b="Two")
    Page(toy).mark("a", score="1ץ5")
    Page(toy).mark("b", score="0ת5")
    assert written(toy) == {"a": "1.5", "b": "0.5"}


def test_a_student_is_shown_no_points_of_items_that_do_not_add_up_to_their_score(toy):
    answer(with_items(toy), a="One", b="Two")
    Page(toy).mark("a", "outliers")
    Page(toy).mark("b", "outliers", score="0")
    assert written(toy) == {"a": "1.5", "b": "0"}
    assert "+1.5" in toy.feedback("a") and "+1.5" not in toy.feedback("b")
    assert "You named outliers." in toy.feedback("b")


def test_an_item_that_changed_meanwhile_is_told_as_text(toy):
    answer(with_items(toy), a="One")
    page = Page(toy)
    page.change_item("median", **{"ticked:en": "<b>{New}</b>"})
    reply = page.ask("save_item", was="older", fields={"id": "median"})
    assert "&lt;b&gt;{New}" in reply["refused"]
