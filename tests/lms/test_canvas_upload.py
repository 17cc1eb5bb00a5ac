from dataclasses import replace

import pytest

from autograder.course.errors import Refusal
from autograder.gradebook.standing import Counted
from autograder.gradebook.students import Student
from autograder.lms.canvas.gradebook import Assignment
from autograder.lms.canvas.titles import assignment_of
from autograder.lms.systems import WRITERS
from tests.lms.canvas_samples import gradebook_csv
from tests.lms.moodle_samples import simulated_class, worksheet_csv
from tests.lms.standings import csv_rows, standing
from tests.pages.samples import COURSE

NAMES = {
    "01-accuracy": ["01-accuracy", "Accuracy: when 90% is not much"],
    "02-confusion-matrix": ["02-confusion-matrix", "The confusion matrix", "מטריצת בלבול"],
}


def export(standings, to="canvas", course=COURSE):
    pages = {s.student.id: f"page of {s.student.id}" for s in standings if s.result}
    return WRITERS[to](course, "one", standings, pages)


def lines(upload):
    return upload.grades.decode("utf-8-sig").splitlines()


def test_one_column_and_a_page_for_each_uploader(read):
    one, two, three = read(gradebook_csv({"Quiz (7)": "5.00", "HW: one (8)": "50.00"})).students
    pair = Counted(address="5512_880431")
    upload = export(
        [standing(one, attempt=pair), standing(two, 8, attempt=pair), standing(three, status=None)]
    )
    assert lines(upload) == [
        "Student,ID,SIS User ID,SIS Login ID,Section,HW: one (8)",
        "    Points Possible,,,,,50",
        '"One, Student",5512,012345674,one@example.org,A,35',
        '"שני, סטודנט",5513,312345622,two,A and B,45',
    ]
    assert upload.feedback == {"student_5512_880431_feedback.html": "page of 012345674"}
    assert upload.warnings == [] and "has none for 312345622" in upload.advice[-1]
    assert "replaces a different grade" in upload.advice[0]  # before the step that imports


def test_no_cell_is_written_for_those_with_no_grade_to_give(read):
    one, two, three = read(gradebook_csv(grades=["80.00", "80.00", "EX"])).students
    unfinished = [standing(one, written=None), standing(two, status="unreadable")]
    upload = export([*unfinished, standing(three), standing(Student("7"))])
    assert (lines(upload)[2:], upload.feedback) == ([], {})
    reasons = ["awaits marking", "cannot be read", "excused", "Canvas ID is unknown"]
    assert all(why in line for why, line in zip(reasons, upload.warnings, strict=True))


@pytest.mark.parametrize(
    ("titles", "chosen"),
    [
        (["HW1"], "HW1"),
        (["HW1", "HW2"], None),
        (["HW1: Accuracy", "Accuracy quiz"], "HW1: Accuracy"),
        (["HW1", "Accuracy quiz"], None),
        (["Accuracy", "01 accuracy"], "01 accuracy"),
        (["Due in May: 01-accuracy", "Exam"], "Due in May: 01-accuracy"),
        (["Lab 1 accuracy", "Lab 2 accuracy"], None),
        (["תרגיל 2: מטריצת בלבול"], None),
    ],
)
def test_which_assignment(titles, chosen):
    columns = [Assignment(f"{title} ({n})", 100) for n, title in enumerate(titles)]
    found, _ = assignment_of("01-accuracy", NAMES, columns)
    assert (found and found.title) == chosen


def test_a_new_column_when_none_is_the_lessons(read):
    one, *_ = read(gradebook_csv({"A (7)": "5.00", "B (8)": "50.00"})).students
    upload = export([standing(one)])
    assert [row["one"] for row in csv_rows(upload.grades)] == ["10", "7"]
    assert "a new column, one, out of 10" in upload.warnings[0]


def test_with_no_gradebook_and_a_formula_for_a_name():
    upload = export([standing(Student("participant-5512", "=1+1", lms_id="5512"))])
    assert lines(upload) == ["Student,ID,Section,one", "    Points Possible,,,10", "'=1+1,5512,,7"]


def test_with_no_points_possible(read):
    one, *_ = read(gradebook_csv({"HW1 (7731)": ""})).students
    upload = export([standing(one)])
    assert [row["HW1 (7731)"] for row in csv_rows(upload.grades)] == ["7"]
    assert "no Points Possible" in upload.warnings[0]


def test_replacing_grades_in_a_column_that_was_merely_the_only_one(read):
    students = read(gradebook_csv(grades=["70.00", "71.00", ""])).students
    (warning,) = export(list(map(standing, students))).warnings
    assert warning.endswith("this lesson's assignment: 312345622.")


def test_the_only_column_may_be_an_earlier_lessons(read):
    standings = list(map(standing, read(gradebook_csv()).students))
    assert export(standings).warnings == []
    (warning,) = export(standings, course=replace(COURSE, lessons=["zero", "one"])).warnings
    assert "'HW1 (7731)' is only a guess" in warning


def test_one_systems_lesson_is_not_exported_to_the_other(read):
    canvas, *_ = read(gradebook_csv()).students
    moodle, *_ = read(worksheet_csv(simulated_class())).students
    with pytest.raises(Refusal, match="graded from Canvas: export it with --to canvas"):
        export([standing(canvas)], "moodle")
    with pytest.raises(Refusal, match="graded from Moodle: export it with --to moodle"):
        export([standing(replace(moodle, lms_id="5512"))])
    with pytest.raises(Refusal, match="not graded from Canvas"):
        export([standing(Student("1"))])
