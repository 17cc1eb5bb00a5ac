import html
import re
from dataclasses import replace
from datetime import datetime

import pytest

from autograder.course.errors import Refusal
from autograder.gradebook.standing import Counted
from autograder.gradebook.students import Student
from autograder.lms.writing import drafts
from tests.lms.moodle_samples import Person, as_csv, worksheet_csv, worksheet_rows
from tests.lms.standings import csv_rows, moodle_upload, standing

PERSON = Person(48213, "First_Last", "012345674")


@pytest.fixture
def student(read):
    def student(language="en", options=None, **changes):
        data = worksheet_csv([replace(PERSON, **changes)], language, **options or {})
        return read(data).students[0]

    return student


def upload(*standings):
    return moodle_upload(list(standings), {s.student.id: "page" for s in standings})


def only_row(one):
    (row,) = csv_rows(upload(one).grades)
    return row


def as_downloaded(comment):
    return html.unescape(re.sub("<[^>]*>", "", comment))


def test_the_worksheet_is_filled_in(student):
    one = standing(student())
    row = only_row(one)
    assert list(row) == list(one.student.worksheet_row)
    assert row == one.student.worksheet_row | {
        "Grade": "70",
        "Feedback comments": (
            '<p dir="ltr">Points: 7 out of 10. The feedback file has the details.</p>'
        ),
    }
    assert upload(one).feedback == {"participant_48213_assignsubmission_file_feedback.html": "page"}


def test_a_hebrew_date_is_rewritten_for_the_importer(student):
    one = standing(student("he", graded_at=datetime(2027, 4, 3, 14, 5)))
    row = only_row(one)
    assert (row["מזהה"], row["ציונים"]) == ("משתתף:48213", "70")
    assert row["עדכון אחרון (ציון)"] == "2027-04-03T14:05:00+03:00"
    assert "set to Hebrew" in upload(one).advice[0]


def test_the_grade_column_is_found_by_its_place(read):
    rows = worksheet_rows([PERSON], "he")
    rows[0] = [header.replace("ציונים", "ניקוד") for header in rows[0]]
    assert only_row(standing(read(as_csv(rows)).students[0]))["ניקוד"] == "70"


@pytest.mark.parametrize(
    ("maximum", "code", "grade"), [("12,50", 6, "8.75"), ("20", 2.33, "6.66"), ("100", 11, "100")]
)
def test_scaling(student, maximum, code, grade):
    assert only_row(standing(student(options={"maximum": maximum}), code))["Grade"] == grade


@pytest.mark.parametrize("language", ["he", ""])
def test_the_comment_is_in_the_students_language(student, language):
    one = standing(student(), comment="יפה", language=language, days_late=2, percent_off=20)
    row = only_row(one)
    assert row["Grade"] == "50"
    assert row["Feedback comments"].startswith(
        '<p dir="rtl">נקודות: 5 מתוך 10. הציון כולל הורדה של 2'
    )
    assert as_downloaded(row["Feedback comments"]).endswith("על why: “יפה”")


def test_autograded_only_says_so(student):
    row = only_row(standing(student(), 6, None).without_written())
    assert row["Grade"] == "75"
    assert "6 out of 8. Written answers are not part" in row["Feedback comments"]


def test_text_stays_text(student):
    one = standing(student(name="=1+1\\", comment="<b>a\\"), comment='<script>\\\\"\nx')
    row = only_row(one)
    assert b"\\" not in upload(one).grades
    assert row["Full name"].startswith("'=")
    assert "&lt;script&gt;&#92;&quot; <br>x" in row["Feedback comments"]
    assert "&lt;b&gt;a&#92;" in row["Feedback comments"]


@pytest.mark.parametrize("earlier", ["See me.", '<p><a href="notes">See me.</a></p>'])
def test_an_earlier_comment_is_kept(student, earlier):
    assert earlier in only_row(standing(student(comment=earlier)))["Feedback comments"]


@pytest.mark.parametrize("earlier", ["", "See me: x < 3."])
def test_a_second_upload_does_not_double_the_comment(student, earlier):
    def comment(cell):
        return only_row(standing(student(comment=cell), comment="a\nb"))["Feedback comments"]

    first = comment(earlier)
    assert comment(as_downloaded(first)) == comment(first) == first


@pytest.mark.parametrize("teacher", ["", "On why: see me, x < 3."])
@pytest.mark.parametrize("download", [as_downloaded, str])
def test_only_the_teachers_words_outlive_a_regrade(student, teacher, download):
    cell = teacher
    for changes in [
        {"code": 2, "comment": "Old “words”.\n\n- On code: more", "language": "he"},
        {"code": 3, "comment": "Other words", "days_late": 1, "percent_off": 15},
        {"code": 4, "is_past_cutoff": True, "percent_off": 100},
        {"code": 5},
    ]:
        cell = download(only_row(standing(student(comment=cell), **changes))["Feedback comments"])
    kept = f" An earlier comment: {teacher}" if teacher else ""
    shown = as_downloaded(cell) if download is str else cell
    assert shown == f"Points: 6 out of 10. The feedback file has the details.{kept}"


@pytest.mark.parametrize(
    ("cell", "kept"),
    [
        ("Points: 7 out of 10. On why: “Old.” Come and see me.", "Come and see me."),
        ("Well done! Points: 7 out of 10. On Monday: a test.", "Well done! On Monday: a test."),
        # The first release put no quotes round the marker's comments, and nested its own.
        ("Points: 7 out of 10. On code: Old. On why: Older.", ""),
        ("Points: 7 out of 10. On why: **Still** so. Come and see me.", "Come and see me."),
        (
            "Points: 8.5 out of 10. That is after a late penalty of 1.5 (days late: 2). Written "
            "answers are not part of this grade. The feedback file has the details. On why: Old. "
            "An earlier comment: נקודות: 7 מתוך 10. הציון כולל הורדה של 1 נקודות על איחור (ימי "
            "איחור: 1). השאלות הפתוחות אינן כלולות בציון הזה. הפירוט נמצא בקובץ המשוב. על why: "
            "ישן. הערה קודמת: גשו אליי.",
            "גשו אליי.",
        ),
    ],
)
def test_our_old_text_is_dropped(student, cell, kept):
    row = only_row(standing(student(comment=cell), comment="**Still** so."))
    ours, _, earlier = as_downloaded(row["Feedback comments"]).partition(" An earlier comment: ")
    assert ours.endswith("On why: “Still so.”") and earlier == kept


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**No**: `a<b`", '<strong>No</strong>: <code dir="ltr">a&lt;b</code>'),
        ("# Two\n- a\n- b\n\n3. c", "Two <br>• a <br>• b <br>3. c"),
        ("4*22 + 1*109, $a_1*b_1$", '4*22 + 1*109, <code dir="ltr">a_1*b_1</code>'),
        ("```\nx\ny\n```", '<code dir="ltr">x</code> <br><code dir="ltr">y</code>'),
        ("![a](b) [c](d)", "![a](b) [c](d)"),
    ],
)
def test_the_markers_markdown_is_rendered(student, typed, shown):
    assert f"“{shown}”" in only_row(standing(student(), comment=typed))["Feedback comments"]


def test_work_after_the_cut_off_is_told_so(student):
    row = only_row(standing(student(), days_late=9, percent_off=100, is_past_cutoff=True))
    assert "Points: 0 out of 10. The work came after the cut-off" in row["Feedback comments"]


def test_extra_credit_does_not_outlast_the_cut_off(student):
    late = standing(student(), code=10, days_late=9, percent_off=100, is_past_cutoff=True)
    assert (late.earned, late.score, only_row(late)["Grade"]) == (11, 0, "0")


def test_a_withdrawn_submission_is_in_neither_file(student):
    result = upload(standing(student(status="reopened"), attempt=Counted(is_withdrawn=True)))
    assert not csv_rows(result.grades) and not result.feedback
    (warning,) = result.warnings
    assert "`course attempts one 012345674`, and add `--choose N`" in warning


def pair(student, first, second):
    a, b = student(id_number="a", status=first), student(id_number="b", number=5, status=second)
    return standing(a, attempt=Counted(partners=("b",))), standing(
        b, attempt=Counted(partners=("a",))
    )


def test_a_partner_who_uploaded_nothing_gets_a_grade_and_a_file(student):
    result = upload(*pair(student, "submitted", "nothing"))
    assert [row["Grade"] for row in csv_rows(result.grades)] == ["70", "70"]
    assert [name.split("_")[1] for name in result.feedback] == ["48213", "5"]


def test_a_pairs_work_is_a_draft_unless_one_of_them_submitted_it(student):
    assert list(drafts(pair(student, "draft", "nothing"))) == ["a", "b"]
    assert not drafts(pair(student, "draft", "submitted"))
    assert "--without-drafts" not in str(upload(*pair(student, "draft", "submitted")).advice)


def test_who_is_left_out(student):
    def other(name, **changes):
        return student(id_number=name, number=ord(name), **changes)

    result = upload(
        standing(student()),
        standing(other("a"), written=None),
        standing(other("b"), status="unreadable"),
        standing(other("c"), status="error"),
        standing(other("d"), status=None),
        standing(other("e", status="nothing"), status=None),
        standing(Student("f")),
        standing(other("g", language="he")),
    )
    assert len(csv_rows(result.grades)) == len(result.feedback) == 1
    told = {sentence.split()[0]: sentence for sentence in result.warnings}
    assert all("is left out" in sentence for sentence in result.warnings)
    assert list(told) == list("abcdfg")
    assert "`course mark " in told["a"] and "--autograded-only" in told["a"]
    assert all(f"--student {name}`" in told[name] for name in "bcd")
    assert all("--roster" in told[name] for name in "fg")


def test_a_flag_is_told_once(student):
    result = upload(standing(student(), flagged=True))
    assert result.warnings == ["012345674 [First_Last] (flagged): Flagged in formgrader."]
    assert result.advice == upload(standing(student())).advice


def test_the_order_of_uploading(student):
    first, second, _, reopening = upload(standing(student())).advice
    assert "grades.csv" in first and "feedback.zip" in second
    assert "reopens attempts automatically" in reopening


def test_nobody_is_graded_yet(student):
    assert upload(standing(student(), written=None)).advice == ["Nothing to upload yet."]


@pytest.mark.parametrize(
    ("changes", "marks", "words"),
    [
        ({}, {"code": 0, "written": 0}, "grade of 0"),
        ({}, {"code": 11}, "above the maximum"),
        ({"status": "draft"}, {}, "--without-drafts"),
        ({"is_locked": True, "language": "he"}, {}, "locked"),
        ({"grade": "55.00"}, {}, "replaces a different grade"),
        ({"options": {"extra": {"Last modified (grade)": ["3/4/27 9:00"]}}}, {}, "is unclear"),
        ({"options": {"without": ["Feedback comments"]}}, {}, "no column for comments"),
        ({"options": {"extra": {"Marking workflow state": [""]}}}, {}, "Released"),
    ],
)
def test_only_the_advice_that_applies(student, changes, marks, words):
    usual = upload(standing(student())).advice
    advice = upload(standing(student(**changes), **marks)).advice
    (caution,) = [line for line in advice if line not in usual and "First upload" not in line]
    assert words in caution


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"without": ["Maximum grade"], "extra": {"Scale": ["Fail\nPass"]}}, "on a scale"),
        ({"without": ["Last modified (grade)"]}, "no column 'Last modified"),
        ({"without": ["Grade"]}, "no column 'Grade'"),
        ({"maximum": "1,000"}, "is '1,000'"),
        ({"maximum": "0"}, "is '0'"),
    ],
)
def test_a_worksheet_that_cannot_be_filled_in(student, options, cause):
    with pytest.raises(Refusal, match=cause):
        upload(standing(student(options=options)))


def test_no_worksheet():
    with pytest.raises(Refusal, match="Offline grading worksheet"):
        upload(standing(Student("participant-1", participant="1")))
