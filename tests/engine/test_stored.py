"""What users stored with each format version still opens, whole. Never regenerate these samples."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from autograder.course.settings import load_course
from autograder.gradebook.opening import open_database
from tests.ledger.downloads import A, download, person, scores
from tests.ledger.kills import killed_at
from tests.marking.samples import Page
from tests.toy import REPOSITORY, Folder, read_csv

STORED = REPOSITORY / "tests" / "stored" / "format-1"


def restore(toy, stored=STORED):
    shutil.copytree(stored / "course", toy.root, dirs_exist_ok=True)
    with closing(sqlite3.connect(toy.root / "gradebook.db")) as database:
        database.executescript((stored / "gradebook.sql").read_text("utf-8"))


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


@pytest.mark.always
def test_a_graded_course_folder(toy):
    restore(toy)
    expected = {
        "123456782": ("pending", "10"),
        "000123455": ("unreadable", ""),
        "987654324": ("missing", ""),
    }
    for score in ("9.5", "10"):  # as stored; regraded, when a wrong formula earns a quarter
        expected["012345674"] = ("graded", score)
        assert {id: (r["status"], r["score"]) for id, r in toy.grades().items()} == expected
        assert "יפה מאוד" in toy.feedback("012345674")
        assert "זה אמצע הטווח" in toy.feedback("012345674")
        toy.run("export", "stats", "--to", "moodle", "-o", "upload", exit=[1])
        assert "Participant 11" in (toy.root / "upload" / "grades.csv").read_text("utf-8")
        toy.run("grade", "stats", exit=[1])


def test_a_migration_that_is_killed_at_any_step_leaves_format_1_whole(toy):
    restore(toy)
    before, course = dump(toy.root / "gradebook.db"), load_course(toy.root)

    def migrate():
        with open_database(course):
            pass

    step = 0
    while killed_at(step, migrate):
        assert dump(toy.root / "gradebook.db") == before
        step += 1
    assert step > 10
    assert dump(toy.root / "gradebook.db.format-1") == before
    assert toy.sql("SELECT version FROM course_format") == [(3,)]
    assert toy.grades()["012345674"]["score"] == "9.5"
    assert "COUNTS" in toy.run("attempts", "stats", "012345674").stdout


@pytest.mark.parametrize(
    ("uploaded", "is_older"),
    [
        (datetime(2026, 3, 1), True),
        (datetime(2027, 3, 14, 4, 6), False),  # a minute after the stored one, by a western clock
        (datetime(1980, 1, 1), False),  # a zip's way of giving no date
    ],
)
def test_a_zip_alone_is_placed_by_its_date_among_what_format_1_held(toy, uploaded, is_older):
    restore(toy)
    toy.run("grade", "stats", exit=[1])
    student = person(A, toy.solved(mean="def mean(v):\n    return 0"))
    student.name, student.submitted_at = "Simulated A", uploaded
    download(toy, "alone", student)
    said = toy.run("grade", "stats", "alone.zip", exit=[1]).stdout
    assert ("files are older" in said) == is_older
    assert (scores(toy)[A] == "10") == is_older


def test_scores_outlive_files_that_were_cleared_away(toy):
    restore(toy)
    toy.sql("DELETE FROM course_enrolment")  # as for a class that was entered through nbgrader
    kept = shutil.move(toy.root / "submitted" / "012345674", toy.root / "kept")
    assert "files of 012345674 are gone" in toy.run("grade", "stats", exit=[1]).stdout
    assert toy.grades()["012345674"]["score"] == "9.5"
    toy.run("grade", "stats", kept, "--student", "012345674", exit=[1])
    assert toy.grades()["012345674"]["score"] == "10"


@pytest.mark.slow
def test_a_course_with_its_own_lesson_and_checks(tmp_path):
    own = Folder(shutil.copytree(STORED / "own-course", tmp_path / "own"))
    with closing(sqlite3.connect(own.root / "gradebook.db")) as database:
        database.executescript((own.root / "gradebook.sql").read_text("utf-8"))
    digests = own.sql("SELECT content FROM course_result ORDER BY 1")
    exported = read_csv(own.root / "exported.csv")
    assert list(own.grades(lesson="words").values()) == exported
    exported[0] |= {"longest": "3.4", "score": "4.9"}  # regraded, it is right but for one edge
    for _ in ("as released", "rebuilt"):
        assert "2 graded now" in own.run("grade", "words", exit=[1]).stdout
        assert list(own.grades(lesson="words").values()) == exported
        own.run("build")
    assert own.sql("SELECT content FROM course_result ORDER BY 1") == digests
    assert "3 passed" in own.run("solutions/checks/words", program="pytest").stdout
    notebook = "submitted/last-of-a-tie/words/hw.ipynb"
    said = own.run("solutions/checks/words", "--submission", notebook, program="pytest", exit=[1])
    assert "1 failed, 2 passed" in said.stdout


def test_a_ledger_with_a_pair_a_decision_and_a_mark_set_aside(toy):
    restore(toy, STORED.with_name("format-2"))
    expected = {"012345674": "8.6", "312345622": "11", "123456782": "8.8", "987654324": ""}
    before = dump(toy.root / "gradebook.db")
    assert scores(toy) == expected
    assert dump(toy.root / "gradebook.db.format-2") == before
    assert "undone" in toy.run("attempts", "stats").stdout
    assert "moved" not in toy.run("grade", "stats").stdout
    toy.run("attempts", "stats", "012345674", "--choose", 1)
    assert scores(toy) == expected | {"012345674": "10.5", "312345622": "10.5"}
    assert "יפה מאוד" in toy.feedback("312345622")


def test_marks_made_of_items_a_cleared_flag_and_who_gave_them(toy):
    restore(toy, STORED.with_name("format-3"))
    assert scores(toy) == {"012345674": "12", "312345622": "9.5"}
    assert "flagged" not in toy.run("grade", "stats").stdout
    toy.run("attempts", "stats", A, "--choose", 1)
    Page(toy).change_item("outliers", points="1")
    assert scores(toy)[A] == "10.75"
    assert "Give an example." in toy.feedback(A) and "יפה מאוד" in toy.feedback(A)
    assert "Simulated marker" in Page(toy).show(A)["card"]


def test_a_filled_in_notebook(course):
    [report] = json.loads(course.run("check", "--json", STORED / "01-accuracy.he.ipynb").stdout)
    assert (report["score"], report["language"], report["notes"]) == (10, "he", [])


def test_a_newer_gradebook_is_refused(toy):
    toy.grade({"a": toy.solved()})
    toy.sql("UPDATE course_format SET version = version + 1")
    assert "newer version" in toy.refuses("grade", "stats")
