import pytest

from autograder.course.errors import Refusal
from autograder.lms.canvas.gradebook import Assignment, assignments, number_in
from tests.lms.canvas_samples import gradebook_csv, gradebook_rows
from tests.lms.moodle_samples import as_csv, as_xlsx

CLASS = [
    ("012345674", "One, Student", "5512"),
    ("312345622", "שני, סטודנט", "5513"),
    ("5514", "Three, Student", "5514"),
]


def each_cell(rows, change):
    return [[change(cell) for cell in row] for row in rows]


def through_excel(rows):
    return each_cell(rows, lambda c: f"{float(c):.0f}" if c.replace(".", "").isdigit() else c)


def in_two_names(rows):
    split = {"Student": ["LastName", "FirstName"]}
    return [[*split.get(name, [*name.split(", "), ""][:2]), *rest] for name, *rest in rows]


SAVED_AS = {
    "exported": as_csv,
    "semicolons": lambda rows: as_csv(each_cell(rows, lambda c: c.replace(".00", ",00")), ";"),
    "two names": lambda rows: as_csv(in_two_names(rows)),
    "muted": lambda rows: as_csv(each_cell(rows, lambda c: c.replace("Manual Posting", "Muted"))),
    "other words": lambda rows: as_csv(
        each_cell(rows, lambda c: c.replace("Manual Posting", "ידני"))
    ),
    "excel": lambda rows: as_csv(through_excel(rows), encoding="cp1255", newline="\r\n"),
    "sorted": lambda rows: as_csv([rows[0], rows[-1], *rows[3:-1], *rows[1:3]]),
    "xlsx": lambda rows: as_xlsx(through_excel(rows)),
    "translated": lambda rows: as_csv([*rows[:-1], ["לדוגמה, תלמיד", *rows[-1][1:]]]),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_a_gradebook(read, saved_as):
    students, warnings = read(SAVED_AS[saved_as](gradebook_rows()))
    assert ([(s.id, s.name, s.lms_id) for s in students], warnings) == (CLASS, [])
    assert all(s.participant == s.lms_id and not s.worksheet_row for s in students)
    assert assignments(students[0].canvas_row) == [Assignment("HW1 (7731)", 100)]
    assert [student.email for student in students] == ["one@example.org", "", ""]


def test_canvas_ids_get_no_zeros(read):
    (student,) = read(b"Student,ID,Section,HW1 (7731)\nPoints Possible,,,\nA,12345674,B,").students
    assert (student.id, student.lms_id) == ("12345674", "12345674")


def test_a_plain_roster_with_the_same_headers_stays_plain(read):
    (student,) = read(b"Student,ID,Section\nA,12345674,B").students
    assert (student.id, student.lms_id) == ("012345674", "")


@pytest.mark.parametrize(
    ("cell", "number"),
    [("87,5", 87.5), ("1,000.00", 1000), ("1.000,50", 1000.5), ("1,000", None), ("EX", None)],
)
def test_numbers(cell, number):
    assert number_in(cell) == number


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"312345622", b"3.12E+08", "row 5: '3.12E.08' has lost digits"),
        (b"5513", b"1.2E+16", "row 5: '1.2E.16' is not a Canvas ID"),
        (b"5513", b"", "row 5: '' is not a Canvas ID"),
        (b"5513", b"5512", "row 5: the Canvas ID '5512' is also in row 4"),
        (b"312345622", b"12345674", "row 5: the id '012345674' is also in row 4"),
    ],
)
def test_a_refusal_names_the_row(read, old, new, cause):
    with pytest.raises(Refusal, match=cause):
        read(gradebook_csv().replace(old, new))
