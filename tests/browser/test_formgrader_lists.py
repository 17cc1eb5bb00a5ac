"""Formgrader's lists of students. The tests share a server."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.formgrader import enter, saving, serving
from tests.engine.test_stored import STORED, restore
from tests.ledger.downloads import A, B, C, D, deadline, download, person
from tests.toy import MIDRANGE

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def formgrader(new_toy, browser, tmp_path_factory):
    toy = new_toy()
    (exchange := tmp_path_factory.mktemp("exchange")).chmod(0o777)
    with (toy.root / "nbgrader_config.py").open("a") as file:
        file.write(f"c.Exchange.root = {str(exchange)!r}\n")
    deadline(toy)
    people = [person(A, toy.solved(), days_late=1), person(B, toy.solved(), status="draft")]
    toy.run(*download(toy, "all", *people, person(C, toy.solved()), person(D)), exit=(0, 1))
    with serving(toy, browser, tmp_path_factory.mktemp("home")) as formgrader:
        formgrader.exchange = exchange / "toy"
        yield formgrader


def test_every_total_is_less_the_penalty_of_todays_deadline(formgrader):
    lists = {
        "manage_students": A,
        f"manage_students/{A}": "stats",
        f"manage_students/{A}/stats": "stats",
        "manage_submissions/stats": A,
        "gradebook/stats/stats": A,
    }
    for percent, total, average in [(10, "8.8", "9.6"), (25, "7", "9")]:
        deadline(formgrader.toy, percent_per_day=percent)
        for path, words in lists.items():
            expect(formgrader.row(path, words).locator("td.score")).to_contain_text(f"{total} / ")
        for path in ("gradebook", "gradebook/stats"):
            expect(formgrader.row(path, "stats")).to_contain_text(f"{average} / 12")


def test_a_drafts_flag_is_shown_and_stays_cleared(formgrader):
    def flag():
        return formgrader.row("gradebook/stats/stats", B).locator("td.flagged")

    expect(flag()).to_have_attribute("data-search", "flagged")
    page = formgrader.open(B)
    expect(page.locator("body")).to_contain_text("Moodle holds this as a draft")
    with saving(page):
        page.keyboard.press("Control+Shift+F")
    expect(page.locator("#statusmessage")).to_have_text("Submission unflagged")
    [line] = formgrader.journal(B)
    assert line.change.reasons == ["Moodle holds this as a draft."]
    assert "draft" not in formgrader.toy.run("grade", "stats", exit=(0, 1)).stdout
    expect(flag()).to_have_attribute("data-search", "")
    for search in ("flagged", ""):  # a marker's own
        assert formgrader.api(f"submitted_notebook/{formgrader.submission(B)}/flag", "POST").ok
        expect(flag()).to_have_attribute("data-search", search)


def test_a_name_is_shown_whole_and_can_be_corrected(formgrader):
    toy, page = formgrader.toy, formgrader.page
    for path in ("manage_submissions/stats", "manage_students"):
        expect(formgrader.row(path, C).locator("td").first).to_have_text("Student 03")
        expect(page.locator("#main-table")).not_to_contain_text(re.compile("None|null"))
    formgrader.row("manage_students", C).locator("td.edit a").click()
    page.locator(".modal-last-name").fill("Student Three")
    with saving(page):
        page.locator("button.save").click()
    expect(page.locator("#main-table")).to_contain_text("Student Three")
    assert toy.grades()[C]["name"] == "Student Three"
    assert "Student Three" in toy.feedback(C)


def test_work_that_is_collected_but_not_graded_gets_no_feedback(formgrader):
    toy, page, exchange = formgrader.toy, formgrader.page, formgrader.exchange

    def submit(day, notebook):
        for id in ("first", "second"):
            stamp = f"2026-03-{day} 10:00:00.000000 UTC"
            files = {"stats.en.ipynb": notebook, "timestamp.txt": stamp}
            files["submission_secret.txt"] = f"{id}{day}"
            toy.hand_in({f"{id}+stats+{stamp}+x": files}, exchange / "inbound")
        assert formgrader.api("assignment/stats/collect", "POST").json()["success"]

    def press(button, row):
        row.locator(f"td.{button} a").click()
        return page.locator("#success-modal, #error-modal")

    def released():
        return {path: path.read_bytes() for path in exchange.glob("feedback/*")}

    listed = "manage_submissions/stats"
    submit(10, toy.solved())
    toy.run("grade", "stats", exit=(0, 1))
    submit(11, toy.solved(mean=MIDRANGE))
    expect(press("autograde", formgrader.row(listed, "first"))).to_contain_text("1 graded now")
    expect(formgrader.row(listed, "first").locator("td.status")).to_have_text("graded")
    expect(formgrader.row(listed, "second").locator("td.status")).to_have_text("needs autograding")
    said = press("release-feedback", formgrader.row(listed, "second"))
    expect(said).to_contain_text("not graded yet: second")
    assert not released()
    said = press("release-feedback", formgrader.row("manage_assignments", "stats"))
    expect(said).to_contain_text("not graded yet: second")
    assert set(released().values()) == {toy.feedback("first").encode()}


def test_graded_does_not_depend_on_nbgrader_reading_a_time(formgrader):
    def hand_in(**students):
        formgrader.toy.hand_in(students, "submitted")

    def is_graded():
        rows = formgrader.api("submissions/stats").json()
        return [row["autograded"] for row in rows if row["student"] in ("local", "undated")]

    toy, name = formgrader.toy, "stats/stats.en.ipynb"
    stamp = {"stats/timestamp.txt": "2026-03-10 10:00:00.000000 IST"}
    hand_in(undated={name: toy.solved()}, local={name: toy.solved()} | stamp)
    toy.run("grade", "stats", exit=(0, 1))
    assert is_graded() == [True, True]
    hand_in(undated={name: toy.solved(mean=MIDRANGE)})
    assert is_graded() == [True, False]


def test_a_gradebook_of_the_first_format(toy, browser, tmp_path):
    restore(toy, STORED)
    shutil.copy(STORED / "own-course" / "nbgrader_config.py", toy.root)
    for folder in toy.root.glob("submitted/*"):  # the sample leaves out what can be made again
        (autograded := toy.root / "autograded" / folder.name / "stats").mkdir(parents=True)
        shutil.copy(toy.root / "release" / "stats" / "stats.en.ipynb", autograded / "stats.ipynb")
    with serving(toy, browser, tmp_path) as formgrader:
        row = formgrader.row("manage_submissions/stats", A)
        expect(row.locator("td.student-name")).to_have_text("Simulated A")
        expect(row.locator("td.score")).to_have_text("9.5 / 12")
        unreadable = formgrader.row("gradebook/stats/stats", "000123455")
        expect(unreadable.locator("td.flagged")).to_have_attribute("data-search", "flagged")
        enter(formgrader.open(C), "input#written", "1")
    assert toy.grades()[C]["score"] == "11"
