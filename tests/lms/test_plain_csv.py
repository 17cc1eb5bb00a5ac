import codecs

import pytest

from autograder.gradebook.students import Student
from autograder.kit.text import Text
from autograder.lms.plain import write_upload
from autograder.lms.writing import spreadsheet_safe
from tests.lms.standings import csv_rows, standing
from tests.pages.samples import COURSE


def grades_csv(standings):
    return write_upload(COURSE, "one", standings, {}).grades


def test_each_status():
    data = grades_csv(
        [
            standing(Student("012345674", "סטודנט"), 6.5, days_late=2, percent_off=20),
            standing(Student("b"), 0, None),
            standing(Student("c"), 0, None, status="unreadable"),
            standing(Student("d"), 0, None, status="error"),
            standing(Student("e"), None, None, status=None),
        ]
    )
    assert data.startswith(codecs.BOM_UTF8)
    assert data.decode("utf-8-sig").splitlines() == [
        "student_id,status,score,code,why,max_score,late_penalty,name,notes",
        "012345674,graded,5.5,6.5,1,10,2,סטודנט,Days late: 2. Points off: 2.",
        "b,pending,0,0,,10,0,,",
        "c,unreadable,,,,10,,,",
        "d,error,,,,10,,,",
        "e,missing,,,,10,,,",
    ]


def test_autograded_only():
    (row,) = csv_rows(grades_csv([standing(Student("a"), 6, None).without_written()]))
    assert (row["status"], row["score"], row["max_score"]) == ("graded", "6", "8")
    assert "why" not in row


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\t1", "\n=1"])
def test_formulas_stay_text(text):
    one = standing(Student(text, text))
    one.result.notes.append(Text(text, text))
    (row,) = csv_rows(grades_csv([one]))
    assert row["student_id"] == row["name"] == row["notes"] == f"'{text}"


@pytest.mark.parametrize("text", ["", "-", "a=b", "שלום"])
def test_other_text_is_left_alone(text):
    assert spreadsheet_safe(text) == text


def test_pages_are_named_by_student():
    pages = {"012345674": "<p>שלום</p>", "סטודנט": ""}
    assert write_upload(COURSE, "one", [], pages).feedback == {
        "012345674.html": "<p>שלום</p>",
        "סטודנט.html": "",
    }
