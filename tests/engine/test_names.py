"""A student's name comes from the rosters, and can be corrected through nbgrader."""

from dataclasses import replace

import pytest

from tests.ledger.downloads import A, B, download, person
from tests.toy import MIDRANGE, read_csv


def correct(toy, id, **parts):
    """What formgrader and `nbgrader db student add` both do."""
    with toy.gradebook() as book:
        book.update_or_create_student(id, **{"first_name": None, "last_name": None} | parts)


def roster(toy, lesson, name):
    (toy.root / "class.csv").write_text(f"id,name\n{A},{name}\n")
    toy.run("grade", lesson, "--roster", "class.csv", exit=(0, 1))


@pytest.mark.parametrize(
    "parts", [{"last_name": "Student One"}, {"first_name": "Student", "last_name": "One"}]
)
def test_a_corrected_name_stands_until_a_roster_has_a_new_one(toy, parts):
    first, other = person(A, toy.solved()), person(B, toy.solved())
    toy.run(*download(toy, "first", first, other))
    correct(toy, A, **parts)
    assert toy.grades()[A]["name"] == "Student One"

    toy.run(*download(toy, "again", person(A, toy.solved(), days_late=1), other))
    assert "Student One" in toy.feedback(A)
    roster(toy, "words", first.name)
    assert toy.grades()[A]["name"] == toy.grades(lesson="words")[A]["name"] == "Student One"
    toy.run("export", "stats", "--to", "moodle", "-o", "upload")
    assert read_csv(toy.root / "upload" / "grades.csv")[0]["Full name"] == first.name

    renamed = replace(person(A, toy.solved(), days_late=1), name="Student Renamed")
    toy.run(*download(toy, "newer", renamed, other))
    assert toy.grades()[A]["name"] == "Student Renamed"
    assert toy.sql(f"SELECT first_name, last_name FROM student WHERE id = '{A}'") == [
        (None, "Student Renamed")
    ]


def test_a_download_is_still_matched_by_the_rosters_name(toy):
    toy.run(*download(toy, "first", person(A, toy.solved())))
    correct(toy, A, last_name="שם אחר")
    download(toy, "alone", person(A, toy.solved(mean=MIDRANGE), days_late=1))
    toy.run("grade", "stats", "alone.zip", exit=(0, 1))
    assert "middle of the range" in toy.feedback(A)
    assert toy.grades()[A]["name"] == "שם אחר"


def test_undoing_another_lessons_roster_takes_its_name_back(toy):
    roster(toy, "stats", "Student 01")
    roster(toy, "words", "Student Renamed")
    assert toy.grades()[A]["name"] == "Student Renamed"
    toy.run("undo", "words", exit=(0, 1))
    assert toy.grades()[A]["name"] == "Student 01"
