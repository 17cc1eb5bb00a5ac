"""The second queue: all that needs a person."""

from playwright.sync_api import expect

from tests.browser.marking import marking
from tests.ledger.downloads import A, B, download, person, scores
from tests.toy import MIDRANGE

ATTENTION = "&queue=@attention"


def test_a_draft_shows_its_reason_code_and_verdicts_and_is_cleared(toy, browser):
    draft = person(A, toy.solved(mean=MIDRANGE), status="draft")
    toy.run(*download(toy, "class", draft, person(B, toy.solved())), exit=[1])
    with marking(toy, browser) as (_, seat):
        marker = seat(ATTENTION)
        expect(marker.panel).to_contain_text("Moodle holds this as a draft.")
        expect(marker.work).to_contain_text("(min(values) + max(values)) / 2")
        expect(marker.work).to_contain_text("Expected")
        marker.type("s", "99")
        marker.press("1", "Enter")
        expect(marker.problem).to_contain_text("99 is not a number")
        assert "draft" in toy.grades()[A]["notes"]
        marker.type("s", "1,5")
        marker.press("Enter")
        expect(marker.work).to_contain_text("Nothing needs a person")
        assert scores(toy) == {A: "9.5", B: "10"}
        toy.run("grade", "stats", exit=[0])
        marker.press("Control+z")
    assert scores(toy) == {A: "8.5", B: "10"}
    assert "draft" in toy.run("grade", "stats", exit=[1]).stdout


def test_an_unreadable_file_is_fetched_and_scored_without_its_name(toy, browser):
    toy.grade({"a": {"Simulated Name.pdf": b"%PDF-1.4 work"}})
    with marking(toy, browser) as (_, seat):
        marker = seat(ATTENTION)
        expect(marker.panel).to_contain_text("file-1.pdf is in PDF format")
        assert "Simulated Name" not in marker.page.content()
        with marker.page.expect_download() as fetched:
            marker.page.click(".files a")
        assert fetched.value.path().read_bytes() == b"%PDF-1.4 work"
        for task in ("mean", "centred", "hit_rate", "written"):
            marker.field(f"score:{task}").fill("1")
        marker.press("Enter")
        expect(marker.work).to_contain_text("Nothing needs a person")
    assert (toy.grades()["a"]["status"], scores(toy)) == ("graded", {"a": "4"})


def test_a_flag_and_extra_credit_from_formgrader_are_settled_here(toy, browser):
    toy.grade({"a": toy.solved(mean=MIDRANGE)})
    toy.sql("UPDATE submitted_notebook SET flagged = 1")
    with toy.gradebook() as book:
        book.find_grade("written", "stats", "stats", "a").extra_credit = 50
        book.db.commit()
    assert "above the maximum of 12" in toy.run("export", "stats", "-o", "up", exit=[1]).stdout
    assert "Everything is right" not in toy.feedback("a")
    with marking(toy, browser) as (_, seat):
        marker = seat(ATTENTION)
        expect(marker.panel).to_contain_text("Flagged in formgrader.")
        marker.field("extra:written").fill("0,5")
        marker.press("Escape", "1", "Enter")
    assert scores(toy) == {"a": "9"}
    assert toy.sql("SELECT flagged FROM submitted_notebook") == [(0,)]


def test_any_students_score_can_be_overridden_and_given_back(toy, browser):
    toy.grade({"a": toy.solved(mean=MIDRANGE), "b": toy.solved()})
    with marking(toy, browser) as (_, seat):
        marker = seat(ATTENTION)
        for typed, score in [("2", "10"), ("", "8.5")]:
            marker.go_to("a")
            marker.field("score:mean").fill(typed)
            marker.press("Enter")
            assert scores(toy) == {"a": score, "b": "10"}
