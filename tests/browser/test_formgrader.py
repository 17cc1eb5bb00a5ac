"""Marking in formgrader, offline. The tests share a server, and each has students of its own."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from autograder.course.rubric import Item
from autograder.course.settings import load_course
from autograder.gradebook.marking.journal import login_name
from autograder.gradebook.marking.saving import Save
from autograder.gradebook.marks import Basis, Hand
from autograder.gradebook.records import open_records
from autograder.kit.text import Text
from tests.browser.formgrader import Formgrader, course_mark, enter, go_on, saving, serving
from tests.browser.jupyter import offline
from tests.toy import MIDRANGE

pytestmark = pytest.mark.slow

SCORE, COMMENT = "input#written", "#written-comment"
STUDENTS = [
    "regraded",
    "shared",
    "changed",
    "ticked",
    "typos",
    "hasty",
    "typist",
    "cut-off",
    "plain",
    "bonus",
]


@pytest.fixture(scope="module")
def formgrader(new_toy, browser, tmp_path_factory):
    toy = new_toy()
    answer = "Outliers, כלומר ערכים קיצוניים\n\n<img src=x onerror=alert(1)> **כאן**"
    code = MIDRANGE + "  # <script>alert(2)</script>"
    work = {id: toy.solved(written=f"The answer of {id}") for id in STUDENTS}
    toy.grade(work | {"a": toy.solved("he", mean=code, written=answer)})
    with serving(toy, browser, tmp_path_factory.mktemp("home")) as formgrader:
        yield formgrader


def resubmit(toy, student):
    toy.grade({student: toy.solved(written="I have no idea")}, folder=f"again-{student}")


def not_saved(page):
    return page.get_by_role("alert").filter(has_text="Not saved")


def test_the_buttons_build_and_grade(formgrader):
    toy = formgrader.toy
    toy.hand_in({"newcomer": {"stats/stats.en.ipynb": toy.solved()}}, "submitted")
    shutil.rmtree(toy.root / "release" / "words")
    formgrader.row("manage_assignments", "words").locator("td.assign a").click()
    expect(formgrader.page.locator("#success-modal")).to_contain_text("Built release/words")
    formgrader.row("manage_submissions/stats", "newcomer").locator("td.autograde a").click()
    expect(formgrader.page.locator("#success-modal")).to_contain_text("1 graded now")
    assert formgrader.standing("newcomer").score == 10


def test_a_mark_reaches_the_feedback_and_the_export(formgrader):
    toy, page = formgrader.toy, formgrader.open("a")
    for words in ["min(values)", "<script>alert(2)", "זה אמצע הטווח"]:
        expect(page.locator("body")).to_contain_text(words)
    expect(page.get_by_text("<img src=x onerror=alert(1)> כאן")).to_have_css("direction", "rtl")
    expect(page.locator("details p")).to_have_text(re.compile("^תשובה לדוגמה"))
    expect(page.locator("input#centred")).to_have_attribute("placeholder", "3")
    enter(page, SCORE, "1.5")
    enter(page, COMMENT, "יפה, <b>אבל</b> קצר")
    page.reload()  # the server handles one request at a time, so it has written the page
    assert "יפה, &lt;b&gt;אבל&lt;/b&gt; קצר" in toy.feedback("a")
    assert "תשובה לדוגמה" not in toy.feedback("a")
    row, mark = toy.grades()["a"], formgrader.mark("a")
    assert (row["status"], row["score"]) == ("graded", "10")
    assert mark.marker == f"{login_name()} (formgrader)"
    assert mark.marked_at
    assert [line.marker for line in formgrader.journal("a")] == [mark.marker] * 2


def test_a_mark_for_an_answer_that_has_been_replaced_is_refused(formgrader):
    page = formgrader.open("regraded")
    late = formgrader.context.new_page()  # gets the old answer, and then the new one's grades
    held = []
    late.route(re.compile("api/grades"), lambda route: held.append(route))
    with late.expect_request(re.compile("api/grades")):
        late.goto(page.url)
    resubmit(formgrader.toy, "regraded")
    late.wait_for_function("formgrader.comments.loaded")
    held[0].continue_()
    late.wait_for_function("formgrader.grades.loaded")
    for each, field, text in [(page, SCORE, "2"), (page, COMMENT, "Excellent"), (late, SCORE, "2")]:
        enter(each, field, text)
        mark = formgrader.mark("regraded")
        assert (mark.score, mark.comment) == (None, "")
        expect(not_saved(each)).to_contain_text("answer has changed")
        expect(each.locator(field)).to_have_value(text)


def test_two_markers_with_one_student_open(formgrader):
    first, passing, second = (formgrader.open("shared") for _ in range(3))
    enter(first, SCORE, "1.5")
    enter(first, COMMENT, "Good")
    for field in (SCORE, COMMENT, SCORE, COMMENT):  # as Ctrl-. does, while the page is still there
        with saving(passing):
            passing.locator(field).dispatch_event("change")
    go_on(passing)
    assert formgrader.mark("shared").score == 1.5
    assert len(formgrader.journal("shared")) == 2
    enter(second, SCORE, "0")
    expect(not_saved(second)).to_contain_text("1.5")
    enter(second, COMMENT, "Bad")
    mark = formgrader.mark("shared")
    assert (mark.score, mark.comment) == (1.5, "Good")


def test_only_a_new_score_or_a_button_settles_a_changed_answer(formgrader):
    enter(formgrader.open("changed"), SCORE, "2")
    resubmit(formgrader.toy, "changed")
    grade = formgrader.grade("changed")
    assert formgrader.api(f"grade/{grade['id']}", "PUT", manual_score=2, extra_credit=None).ok
    assert formgrader.mark("changed").is_stale
    page = formgrader.open("changed")
    enter(page, COMMENT, "Looking")
    with saving(page):
        page.keyboard.press("Control+Shift+F")
    expect(page.locator("#statusmessage")).to_have_text("Submission flagged")
    go_on(page)
    assert formgrader.mark("changed").is_stale
    page = formgrader.open("changed")
    with saving(page):
        page.locator(".mark-graded:visible").click()
    expect(page.locator(".mark-graded:visible")).to_have_count(0)
    standing = formgrader.standing("changed")
    assert (standing.status, standing.score, standing.troubles) == ("graded", 12, [])


def test_a_rubrics_ticks_outlive_an_unchanged_score(formgrader):
    course, item = load_course(formgrader.toy.root), Item("one", 1.5, Text("Outliers", "חריגים"))
    with open_records(course, course.released("stats")) as records, records.database.transaction():
        save, [column] = Save(records, "first marker"), records.questions
        save.change_item(column, None, item)
        basis = Basis(ticks={"one": True}, is_sum=True)
        save.give("ticked", column, Hand(None, None, None, 2, basis))
    page = formgrader.open("ticked")
    enter(page, COMMENT, "And a comment")
    enter(page, "#written_extra_credit", "0.25")
    go_on(page)
    mark = formgrader.mark("ticked")
    assert (mark.score, mark.is_sum, mark.marker) == (1.75, True, "first marker")
    assert (mark.ticks, mark.comment) == (((item, True),), "And a comment")


def test_a_decimal_comma_is_read_and_other_typos_are_refused(formgrader):
    page = formgrader.open("typos")
    enter(page, SCORE, "0,5")
    assert formgrader.mark("typos").score == 0.5
    for typo in ("15", "-1", "one", "1e0"):
        enter(page, SCORE, typo)
        expect(not_saved(page)).to_contain_text(typo)
    with saving(page):
        page.locator(SCORE).press("Control+.")
    page.get_by_role("link", name="Manual Grading").click()
    assert formgrader.mark("typos").score == 0.5
    enter(page, SCORE, "1")
    expect(not_saved(page)).to_be_hidden()
    assert formgrader.submission("typos") in page.url


def test_saves_in_quick_succession_all_arrive_before_the_next_student(formgrader):
    page, held = formgrader.open("hasty"), []
    page.route(re.compile("api/grade/"), lambda route: held.append(route), times=1)
    page.locator(SCORE).fill("1")
    page.locator(".full-credit").first.click()
    page.locator(COMMENT).fill("Quick")
    page.locator("li.next a").click()
    held[0].continue_()
    page.wait_for_url(lambda url: formgrader.submission("hasty") not in url)
    mark = formgrader.mark("hasty")
    assert (mark.score, mark.comment) == (2, "Quick")


def test_a_slow_reply_leaves_what_was_typed_since(formgrader):
    page, held = formgrader.open("typist"), []
    page.route(re.compile("api/grade/"), lambda route: held.append(route), times=1)
    page.locator(SCORE).focus()
    page.keyboard.type("1")
    page.locator("#written_extra_credit").focus()
    page.keyboard.type("0,5")
    held[0].continue_()
    expect(page.locator(SCORE)).not_to_have_class(re.compile("needs_manual_grade"))
    with saving(page):
        page.keyboard.press("Tab")
    assert formgrader.mark("typist").score == 1.5


def test_a_stopped_server(toy, browser, tmp_path):
    toy.grade({"a": toy.solved()})
    with offline(browser) as context:
        with course_mark(toy, tmp_path) as address:
            page = Formgrader(toy, context, address).open("a")
        page.locator(SCORE).fill("1")
        page.keyboard.press("Control+.")
        expect(not_saved(page)).to_contain_text("does not answer")
        expect(page.locator(SCORE)).to_have_value("1")


def test_a_save_that_reaches_no_server_says_so_and_can_be_tried_again(formgrader):
    page = formgrader.open("cut-off")
    page.route(re.compile("api/grade/"), lambda route: route.abort())
    page.locator(SCORE).fill("1")
    page.locator(SCORE).blur()
    expect(not_saved(page)).to_be_in_viewport()
    page.unroute(re.compile("api/grade/"))
    go_on(page)
    assert formgrader.mark("cut-off").score == 1


def test_a_comment_runs_in_its_own_direction(formgrader):
    comment = formgrader.open("plain").locator(COMMENT)
    texts = {"rtl": "Recall גבוה, אבל יש 145 FP.", "ltr": "Say what דיוק means in this case."}
    for direction, text in texts.items():
        comment.fill(text)
        expect(comment).to_have_css("direction", direction)
        expect(comment).not_to_have_css("unicode-bidi", "plaintext")


def test_a_client_that_sends_only_nbgraders_fields(formgrader):
    address = f"grade/{formgrader.grade('plain', 'mean')['id']}"
    assert formgrader.api(address, "PUT", manual_score=1).json()["manual_score"] == 1
    for wrong in (99, -1, "nan", True, [1]):
        assert formgrader.api(address, "PUT", manual_score=wrong).status == 400
    assert formgrader.api(address, "PUT", manual_score=1, extra_credit=-1).status == 400
    assert formgrader.mark("plain", "mean").score == 1
    assert formgrader.api(address, "PUT", manual_score=None).ok
    assert not formgrader.mark("plain", "mean").by_hand
    assert formgrader.api("grade/unknown", "PUT", manual_score=1).status == 404


def test_extra_credit_above_the_maximum_is_flagged_and_mends_no_function(formgrader):
    toy = formgrader.toy
    toy.grade({"bonus": toy.solved(mean=MIDRANGE)}, folder="again-bonus")
    page = formgrader.open("bonus")
    enter(page, SCORE, "2")
    enter(page, "#mean_extra_credit", "50")
    row = formgrader.row("gradebook/stats/stats", "bonus")
    expect(row.locator("td.flagged")).to_have_attribute("data-search", "flagged")
    said = toy.run("export", "stats", "--to", "csv", "-o", "upload", exit=(0, 1))
    assert "above the maximum of 12" in said.stdout + said.stderr
    assert "middle of the range" in toy.feedback("bonus")
    assert "Everything is right" not in toy.feedback("bonus")


def test_an_assignment_that_is_no_lesson_is_marked_as_in_stock_nbgrader(formgrader):
    with formgrader.toy.gradebook() as book:
        book.add_assignment("other")
        book.add_notebook("sheet", "other")
        book.add_grade_cell("task", "sheet", "other", max_score=1, cell_type="code")
        book.add_submission("other", "plain")
    grade = formgrader.grade("plain", "task", "other")
    saved = formgrader.api(f"grade/{grade['id']}", "PUT", manual_score=5).json()
    assert saved == grade | {"manual_score": 5, "needs_manual_grade": False}
    assert "seen" not in saved
    assert formgrader.api("submissions/other").json()[0]["score"] == 5
