"""What users stored with each format version still opens, whole. Never regenerate these samples."""

import json
import shutil
import sqlite3
from contextlib import closing

from tests.toy import REPOSITORY, Folder, read_csv

STORED = REPOSITORY / "tests" / "stored" / "format-1"


def test_a_graded_course_folder(toy):
    shutil.copytree(STORED / "course", toy.root, dirs_exist_ok=True)
    with closing(sqlite3.connect(toy.root / "gradebook.db")) as database:
        database.executescript((STORED / "gradebook.sql").read_text("utf-8"))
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


def test_a_filled_in_notebook(course):
    [report] = json.loads(course.run("check", "--json", STORED / "01-accuracy.he.ipynb").stdout)
    assert (report["score"], report["language"], report["notes"]) == (10, "he", [])


def test_a_newer_gradebook_is_refused(toy):
    toy.grade({"a": toy.solved()})
    toy.sql("UPDATE course_format SET version = version + 1")
    assert "newer version" in toy.refuses("grade", "stats")
