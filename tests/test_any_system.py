"""Every command, with or without a sandbox, in a Hebrew folder and with an endless loop.

These run on Windows and macOS too. With no sandbox there, the other tests of commands skip.
"""

import json
import shutil
import sys

import pytest

from tests.lms.moodle_samples import Person, download_zip, worksheet_csv
from tests.toy import MIDRANGE, REPOSITORY, Folder, as_bytes, marking_page, read_csv, with_cell

COURSE = [sys.executable, "-m", "autograder"]
SCORES = {"100000001": "10", "100000002": "10", "100000003": "8.5", "100000004": "8"}


class Anywhere(Folder):
    def course(self, *args, exit=(0,)):
        return self.run(*COURSE[1:], *args, program=sys.executable, exit=exit).stdout

    def scores(self):
        self.course("export", "stats", "-o", "העלאה", exit=(0, 1))
        return {row["student_id"]: row["score"] for row in read_csv(self.root / "העלאה/grades.csv")}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    toy = Anywhere(tmp_path_factory.mktemp("any") / "הקורס שלי")
    shutil.copytree(REPOSITORY / "tests/toy_course", toy.root, copy_function=shutil.copyfile)
    toy.configure('ALLOW_NO_SANDBOX = True\nLESSONS = ["stats"]\nLIMITS = {"call_seconds": 1}')
    toy.course("build")
    notebooks = [
        with_cell(toy.solved("he"), "np.mean = None"),
        toy.solved("he"),
        toy.solved(mean=MIDRANGE),
        toy.solved(mean="def mean(values):\n    while True: pass"),
    ]
    people = [
        Person(number, f"סטודנט מדומה {number}", id, files={"תרגיל 1.ipynb": as_bytes(notebook)})
        for number, (id, notebook) in enumerate(zip(SCORES, notebooks), 1)
    ]
    (toy.root / "הגשות.zip").write_bytes(download_zip(people))
    (toy.root / "גיליון.csv").write_bytes(worksheet_csv(people, "he"))
    (toy.root / "שלי.ipynb").write_bytes(as_bytes(toy.solved()))
    toy.course("grade", "stats", "הגשות.zip", "--roster", "גיליון.csv", "--jobs", "1")
    return toy


def test_the_scores_are_the_same_everywhere(graded):
    assert graded.scores() == SCORES
    assert "ran out of time" in graded.feedback("100000004")
    assert json.loads(graded.course("check", "--json", "שלי.ipynb"))[0]["score"] == 10


def test_a_replacement_is_graded_and_undone(graded):
    graded.course("grade", "stats", "שלי.ipynb", "--student", "100000003")
    assert "שלי.ipynb" in graded.course("attempts", "stats")
    assert "10 -> 8.5" in graded.course("undo", "stats")


def test_the_pages_and_uploads_are_written(graded):
    graded.course("export", "stats", "--to", "moodle", "--autograded-only", "-o", "מודל")
    graded.course("report", "stats", "--language", "he")
    graded.course("term", "--autograded-only", "-o", "סמסטר")
    graded.course("site", "-o", "אתר")
    for name in ("מודל/grades.csv", "סמסטר/term.html"):
        assert "סטודנט מדומה 4" in (graded.root / name).read_text("utf-8")
    assert "midrange" in (graded.root / "reports/stats.he.html").read_text("utf-8")
    assert "הממוצע שלנו" in (graded.root / "אתר/he/stats.html").read_text("utf-8")


def test_the_marking_page_is_served(graded):
    assert 'id="card"' in marking_page(COURSE, graded.root, "stats")


def test_a_new_course_keeps_its_line_ends_in_git_and_writes_a_quiz(tmp_path):
    Anywhere(tmp_path).course("init", "קורס חדש")
    new = Anywhere(tmp_path / "קורס חדש")
    assert "* -text" in (new.root / ".gitattributes").read_text("utf-8")
    new.course("quiz", "01-accuracy", "--to", "paper", "--variants", "2", "-o", "בוחן")
    assert 'dir="rtl"' in (new.root / "בוחן/sheets.html").read_text("utf-8")
