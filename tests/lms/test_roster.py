from dataclasses import replace
from datetime import UTC, datetime

import pytest

from autograder.course.errors import Refusal
from autograder.gradebook.students import Student
from autograder.lms import tables
from autograder.lms.roster import read_roster
from tests.lms.moodle_samples import (
    IDENTITY,
    ZONE,
    Person,
    as_csv,
    as_xlsx,
    as_zip,
    simulated_class,
    worksheet_csv,
    worksheet_rows,
)

CLASS = simulated_class()
PLAIN = [["id", "name", "email"], *([p.id_number, p.name, p.email] for p in CLASS)]
SHEETS = {"en": worksheet_rows(CLASS), "he": worksheet_rows(CLASS, "he"), "plain": PLAIN}


def each_cell(rows, change):
    return [[change(cell) for cell in row] for row in rows]


def each_id(rows, change):
    return each_cell(rows, lambda cell: change(cell) if cell.isdigit() else cell)


def meaning(roster):
    return [replace(student, worksheet_row={}) for student in roster.students], roster.warnings


def ids(roster):
    return [student.id for student in roster.students]


SAVED_AS = {
    "semicolons": lambda rows: as_csv(rows, ";"),
    "cp1255": lambda rows: as_csv(rows, encoding="cp1255", newline="\r\n"),
    "unicode text": lambda rows: as_csv(rows, "\t", "utf-16", "\r\n"),
    "old mac": lambda rows: as_csv(rows, newline="\r"),
    "sep line": lambda rows: b"sep=;\r\n" + as_csv(rows, ";", "utf-8"),
    "title": lambda rows: as_csv([["Class list; spring, 2027"], [], *rows]),
    "empty rows": lambda rows: as_csv([rows[0], [], [""] * 3, *rows[1:], ["---"], [" "]]),
    "empty columns": lambda rows: as_csv([["", *row, ""] for row in rows]),
    "repeated header": lambda rows: as_csv([*rows[:3], rows[0], *rows[3:]]),
    "spaces and marks": lambda rows: as_csv(each_cell(rows, lambda c: f" \u200f{c}\xa0\u202c")),
    "lost zeros": lambda rows: as_csv(each_id(rows, int)),
    "floats": lambda rows: as_csv(each_id(rows, float)),
    "thousands": lambda rows: as_csv(each_id(rows, lambda cell: f"{int(cell):,}")),
    "kept as text": lambda rows: as_csv(each_id(rows, lambda cell: f'="{cell}"')),
    "xlsx": lambda rows: as_xlsx([["Notes"]], [["Class list"], [], *each_id(rows, int)]),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("sheet", SHEETS)
def test_a_resaved_file_reads_as_the_clean_one(read, sheet, saved_as):
    assert read(SAVED_AS[saved_as](SHEETS[sheet])) == read(as_csv(SHEETS[sheet]))


@pytest.mark.parametrize("language", ["en", "he"])
def test_a_worksheet(read, language):
    roster = read(worksheet_csv(CLASS, language))
    first, extended, draft, absent = meaning(roster)[0]
    on_time = datetime(2027, 3, 14, 12, 5, tzinfo=UTC)
    assert first == Student("012345674", "סטודנט ראשון", "first@example.org", "48213", on_time)
    assert extended.submitted_at == datetime(2027, 3, 15, 22, 30, tzinfo=UTC)
    assert extended.extended_until == datetime(2027, 3, 21, 21, 59, tzinfo=UTC)
    assert (draft.is_draft, absent.is_draft, absent.submitted_at) == (True, False, None)
    headers, cells = each_cell(SHEETS[language][:2], lambda cell: " ".join(cell.split()))
    assert list(roster.students[0].worksheet_row.items()) == list(zip(headers, cells))
    assert roster.warnings == []


def test_a_plain_roster(read):
    assert read(as_csv(PLAIN)) == ([Student(p.id_number, p.name, p.email) for p in CLASS], [])


@pytest.mark.parametrize(
    "text",
    [
        'שם משפחה,שם פרטי,ת"ז\nTwo,Student,12345674',
        "ת.ז.;שם;שם משפחה\n12345674;Student;Two",
        "Student_ID,Full Name,Surname,Group\n012345674,Student Two,Two,3",
        "מזהה,שם מלא\n12345674,Student Two",
        "Username,Name\n12345674,Student Two",
        "id,name,מספר זהות\n7,Student Two,012345674",
    ],
)
def test_headers_that_people_type(read, text):
    assert read(text.encode()) == ([Student("012345674", "Student Two")], [])


def test_accents_from_western_windows_are_not_taken_for_hebrew(read):
    assert read("id,name\n1,Conceição".encode("cp1252")).students[0].name == "Conceição"


@pytest.mark.parametrize("others", [0, 30, 200])
@pytest.mark.parametrize(
    ("name", "encoding"), [("שרה", "cp1255"), ("Müller", "cp1252"), ("Joël", "cp1252")]
)
def test_one_name_is_enough_to_show_the_code_page(read, others, name, encoding):
    rows = [["id", "name"], *([f"s{n}", "Student"] for n in range(others)), ["last", name]]
    assert read(as_csv(rows, encoding=encoding)).students[-1].name == name


@pytest.mark.parametrize("identifier", ["מספר מזהה", "a wording of this site"])
def test_other_hebrew_headers(read, identifier):
    rows = worksheet_rows(CLASS, "he")
    other = {
        "מזהה": identifier,
        "עדכון אחרון (הגשה)": "מועד הגשת מטלה (אחרון)",
        "עדכון אחרון (ציון)": "תאריך שינוי אחרון (ציון)",
        "ציונים": "ציון",
    }
    changed = each_cell(rows, lambda cell: other.get(cell, cell).replace("משתתף:", "משתתף "))
    assert meaning(read(as_csv(changed))) == meaning(read(as_csv(rows)))


def test_the_id_is_the_most_lasting_one_there_is(read):
    people = [
        Person(1, "A", "012345674", "a@example.org", "a"),
        Person(2, "B", "", "b@example.org", "../b"),
        Person(3, "C", "-", "c@example.org"),
        Person(4, "D"),
    ]
    roster = read(worksheet_csv(people, without=()))
    assert ids(roster) == ["012345674", "_b", "c@example.org", "participant-4"]


@pytest.mark.parametrize("language", ["en", "he"])
def test_blind_marking(read, language):
    student = read(worksheet_csv(CLASS, language, without=IDENTITY)).students[0]
    assert (student.id, student.name) == ("participant-48213", "")


def test_seeing_through_blind_marking(read):
    assert read(worksheet_csv([Person(7, "Participant 7 (A B)")])).students[0].name == "A B"


@pytest.mark.parametrize("name", ["Participant 7", "משתתף:7"])
def test_a_participants_number_is_no_name(read, name):
    assert read(worksheet_csv([Person(7, name)])).students[0].is_anonymous


@pytest.mark.parametrize("language", ["en", "he"])
def test_what_moodle_shows_and_when_it_was_graded(read, language):
    statuses = ["submitted", "draft", "nothing", "reopened"]
    people = [Person(number, "A", status=status) for number, status in enumerate(statuses)]
    people[0].graded_at = datetime(2027, 3, 20, 15, 30)
    students = read(worksheet_csv(people, language)).students
    assert [student.shows_nothing for student in students] == [False, False, True, True]
    assert [s.graded_at for s in students[:2]] == [datetime(2027, 3, 20, 13, 30, tzinfo=UTC), None]


def test_other_numbers_get_no_zeros(read):
    numbers = ["12345674", "12345675", "12345676", "18"]  # the first and last pass by chance
    roster = read("\n".join(["id", *numbers]).encode())
    assert (ids(roster), roster.warnings) == (numbers, [])


def test_a_short_number_among_israeli_ids_is_reported(read):
    roster = read(b"id\n123456782\n12345678")
    assert ids(roster) == ["123456782", "12345678"]
    assert "row 3: '12345678' is no Israeli ID" in roster.warnings[0]


def test_a_reopened_attempt_has_no_time(read):
    assert read(worksheet_csv([Person(1, "A", status="reopened")])).students[0].submitted_at is None


def test_only_a_later_due_date_is_an_extension(read):
    due = ["2027-03-14 23:59", "2027-03-18 23:59", "2027-03-14 23:59", "-"]
    students = read(worksheet_csv(CLASS[2:] + CLASS[:2], extra={"Due date": due})).students
    assert [s.extended_until and s.extended_until.day for s in students] == [None, 18, None, 21]


def test_date_cells_of_a_workbook(read):
    rows = worksheet_rows(
        CLASS, extra={"Last modified (submission)": [p.submitted_at for p in CLASS]}
    )
    assert meaning(read(as_xlsx(rows))) == meaning(read(worksheet_csv(CLASS)))


@pytest.mark.parametrize(
    ("cells", "named"),
    [
        ({"Last modified (submission)": ["03/04/2027 14:05"]}, "'03/04/2027 14:05' could be"),
        ({"Last modified (submission)": ["#####"]}, "'#####' cannot be read"),
        ({"Status": ["Submitted for grading - Extension granted until: soon"]}, "'soon' cannot"),
    ],
)
def test_an_unclear_date_leaves_the_time_unknown(read, cells, named):
    (student,), (warning,) = read(worksheet_csv(CLASS[:1], extra=cells))
    assert student.submitted_at is None
    assert f"row 2: {named}" in warning


@pytest.mark.parametrize("header", ["Status", "Last modified (submission)"])
def test_a_deleted_column_is_reported(read, header):
    (warning,) = read(worksheet_csv(CLASS, without=[header])).warnings
    assert f"nothing under {header!r}" in warning


def test_an_unknown_status_is_reported(read):
    (student,), (warning,) = read(worksheet_csv(CLASS[:1], extra={"Status": ["Abgegeben"]}))
    assert student.submitted_at and "row 2: the status 'Abgegeben'" in warning


@pytest.mark.parametrize("row", [",Student Three", "Total,1", 'סה"כ: 1', "Printed on Monday"])
def test_a_row_that_is_no_student_is_reported(read, row):
    roster = read(f"id,name\n1,A\n{row}".encode())
    assert ids(roster) == ["1"]
    assert "row 3" in roster.warnings[0]


def test_a_second_sheet_of_students_is_reported(read):
    assert "'Sheet 2'" in read(as_xlsx(PLAIN, [["id"], ["5"]])).warnings[0]


REFUSED = {
    "no header row": b"012345674,A",
    "row 1: no student": b"id,name\n",
    "no id in any row": b"id,name\n,A",
    "row 3: the id 'Ab' is also in row 2": b"id\naB\nAb",
    "row 3: the id '012345674' is also": b"id\n012345674\n12345674",
    "row 3: the participant '1' is also": worksheet_csv([Person(1, "A", "a"), Person(1, "B", "b")]),
    "row 2: '1.23457E.08' has lost digits": b"id\n1.23457E+08",
    "row 2: 'First' is past the last column": b"name,id\nLast,1,First",
    "row 2: a quotation mark": b'id,name\n1,"A\n2,B\n',
    "two columns are headed 'id'": b"id,id\n1,2",
    "row 2: the identifier '48213'": worksheet_csv(CLASS[:1], extra={"Identifier": ["48213"]}),
    "old .xls": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "a zip or a damaged workbook": as_zip({"hw.ipynb": b"{}"}),
    "more than 20,000 rows": b"id\n" + b"1\n" * tables.MAX_ROWS,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause(read, cause):
    with pytest.raises(Refusal, match=cause):
        read(REFUSED[cause])


@pytest.mark.parametrize("pack", [bytes, lambda data: as_zip({"sheet.xml": data})])
def test_the_size_limit_holds_unpacked_too(read, pack):
    with pytest.raises(Refusal, match="limit of 20 MB"):
        read(pack(b" " * (20 * 1024 * 1024 + 1)))


def test_a_path_that_is_no_file(tmp_path):
    with pytest.raises(Refusal, match="cannot be opened"):
        read_roster(tmp_path, ZONE)


def test_a_long_online_text(read):
    roster = read(worksheet_csv(CLASS[:1], extra={"Online text": ["word " * 100_000]}))
    assert ids(roster) == ["012345674"]
