"""What users stored with each format version still opens, whole. Never regenerate these samples."""

import json
import shutil
import sqlite3
from contextlib import closing

from tests.toy import REPOSITORY

STORED = REPOSITORY / "tests" / "stored" / "format-1"


def test_a_graded_course_folder(toy):
    shutil.copytree(STORED / "course", toy.root, dirs_exist_ok=True)
    with closing(sqlite3.connect(toy.root / "gradebook.db")) as database:
        database.executescript((STORED / "gradebook.sql").read_text("utf-8"))
    expected = {
        "012345674": ("graded", "9.5"),
        "123456782": ("pending", "10"),
        "000123455": ("unreadable", ""),
        "987654324": ("missing", ""),
    }
    for _ in ("as stored", "regraded"):
        assert {id: (r["status"], r["score"]) for id, r in toy.grades().items()} == expected
        assert "יפה מאוד" in toy.feedback("012345674")
        assert "זה אמצע הטווח" in toy.feedback("012345674")
        toy.run("export", "stats", "--to", "moodle", "-o", "upload", exit=[1])
        assert "Participant 11" in (toy.root / "upload" / "grades.csv").read_text("utf-8")
        toy.run("grade", "stats", exit=[1])


def test_a_filled_in_notebook(course):
    [report] = json.loads(course.run("check", "--json", STORED / "01-accuracy.he.ipynb").stdout)
    assert (report["score"], report["language"], report["notes"]) == (10, "he", [])


def test_a_newer_gradebook_is_refused(toy):
    toy.grade({"a": toy.solved()})
    toy.sql("UPDATE course_format SET version = version + 1")
    assert "newer version" in toy.refuses("grade", "stats")
