"""nbgrader's own commands, unchanged, on a course of ours."""

import os
import re
import shutil
import sqlite3
import stat
import subprocess
from contextlib import closing, suppress
from datetime import datetime, timedelta
from unittest import mock
from zoneinfo import ZoneInfo

import pytest
from jupyter_core.application import NoStart
from nbgrader.api import Gradebook
from nbgrader.apps import NbGraderApp

from autograder.intake.partners import IDS_CELL
from tests.engine import accidents
from tests.toy import BIN, MIDRANGE, as_bytes, position, read_csv

PATH = f"{BIN}{os.pathsep}{os.environ['PATH']}"


def nbgrader(toy, *args, **options):
    return toy.run(*args, program="nbgrader", PATH=PATH, **options)


def submit(toy, students):
    return toy.hand_in(
        {
            id: {f"stats/{name}": data for name, data in files.items()}
            for id, files in students.items()
        },
        "submitted",
    )


@pytest.fixture
def in_process(monkeypatch):
    """Runs an nbgrader command here, which saves five seconds of imports each time."""

    def run(folder, *args):
        monkeypatch.chdir(folder)
        app = NbGraderApp.instance()
        try:
            app.initialize(list(map(str, args)))
            with suppress(NoStart):  # how an app says that its sub-command has run
                app.start()
        finally:
            app.reset()

    return run


class Hub:
    """An exchange, its instructor, and students with a home folder each."""

    def __init__(self, toy, folder, run):
        self.toy, self.folder, self._run = toy, folder, run
        (folder / "exchange").mkdir(mode=0o777)
        self._exchange = f"--Exchange.root={folder / 'exchange'}"

    def instructor(self, *commands):
        for name, *options in map(str.split, commands):
            self._run(self.toy.root, name, "stats", *options, self._exchange)

    def student(self, id, command, *options):
        (home := self.folder / id).mkdir(exist_ok=True)
        cache = f"--Exchange.cache={home / 'cache'}"
        with mock.patch("nbgrader.utils.get_osusername", return_value=id):
            self._run(home, command, "stats", "--course=toy", self._exchange, cache, *options)

    def submit(self, id, notebook, *options, name="stats.en.ipynb"):
        if not (self.folder / id).exists():
            self.student(id, "fetch_assignment")
        (path := self.folder / id / "stats" / name).write_bytes(as_bytes(notebook))
        self.student(id, "submit", *options)
        return path

    def fetched(self, id, name="stats.en.html"):
        """The page of each of their submissions, in order."""
        self.student(id, "fetch_feedback")
        pages = sorted((self.folder / id).glob(f"stats/feedback/*/{name}"))
        return [page.read_text("utf-8") for page in pages]


@pytest.fixture
def hub(toy, tmp_path, in_process, monkeypatch):
    monkeypatch.setenv("PATH", PATH)
    return Hub(toy, tmp_path, in_process)


@pytest.mark.slow
def test_the_stock_cycle_with_a_student_in_each_language(toy, hub, in_process):
    work = {
        "en": toy.solved("en", mean=MIDRANGE, centred="def centred(v): return 0"),
        "he": toy.solved("he", written="קיצוניים"),
    }
    shutil.rmtree(toy.root / "release" / "stats")

    hub.instructor("generate_assignment", "release_assignment")
    validated = {}
    for language, notebook in work.items():
        path = hub.submit(f"student-{language}", notebook, name=f"stats.{language}.ipynb")
        validated[language] = nbgrader(toy, "validate", path, cwd=path.parent).stdout
    assert "Success" in validated["he"]
    assert "VALIDATION FAILED ON 2 CELL" in validated["en"]

    hub.instructor("collect", "autograde")
    toy.mark("student-he", "written", 1.5, "יפה")
    hub.instructor("generate_feedback", "release_feedback")
    for language, words in [("he", "יפה"), ("en", "middle of the range")]:
        [page] = hub.fetched(f"student-{language}", f"stats.{language}.html")
        assert words in page
        assert "Model answer" not in page

    in_process(toy.root, "db", "student", "add", "absent")
    in_process(toy.root, "db", "student", "add", "student-en", "--last-name=Student 01")
    in_process(toy.root, "export")
    assert "Student 01" in {row["last_name"] for row in read_csv(toy.root / "grades.csv")}
    assert toy.grades()["student-en"]["name"] == "Student 01"
    exported = {row["student_id"]: row["score"] for row in read_csv(toy.root / "grades.csv")}
    assert exported == {"student-en": "5.5", "student-he": "11.5", "absent": ""}
    assert {
        id: row["score"] and str(float(row["score"])) for id, row in toy.grades().items()
    } == exported


@pytest.mark.slow
def test_every_student_of_the_exchange_fetches_their_current_page(toy, hub, capfd):
    due = datetime.now(ZoneInfo("Asia/Jerusalem")) - timedelta(days=5, hours=23)
    deadline = {"due": f"{due:%Y-%m-%d %H:%M}", "percent_per_day": 5}
    toy.configure(f"DEADLINES = {{'stats': {deadline}}}")
    toy.configure("GROUP_SIZE = 2")
    (toy.root / "class.csv").write_text("id\nmended\ntwice\n100000009\n200000008\nby-mail\n")
    hub.instructor("generate_assignment", "release_assignment")
    toy.grade({"by-mail": toy.solved()}, "--roster", "class.csv")
    pair = toy.solved()
    ids = pair["cells"][position(pair, IDS_CELL)]
    ids["source"] = "".join(ids["source"]) + "100000009, 200000008"
    hub.submit("100000009", pair)
    hub.submit("mended", b"not a notebook")
    hub.submit("twice", toy.solved(), "--Exchange.timezone=Asia/Jerusalem")
    hub.instructor("collect", "autograde", "release_feedback")
    [unreadable], [first] = hub.fetched("mended"), hub.fetched("twice")
    assert "can fetch feedback: 200000008, by-mail." in capfd.readouterr().err
    assert hub.fetched("100000009") == [toy.feedback("100000009")]
    assert hub.fetched("200000008") == []
    stamp = (toy.root / "submitted/twice/stats/timestamp.txt").read_text()
    assert stamp.endswith(("IST", "IDT"))
    scores = {id: row["score"] for id, row in toy.grades().items()}
    late = "6.4"  # six days at 5% of 12
    assert (scores.pop("by-mail"), scores.pop("mended")) == ("10", "")
    assert scores == dict.fromkeys(["100000009", "200000008", "twice"], late)

    fixed = toy.hand_in({"mended": toy.solved()}, "mail") / "mended" / "hw.ipynb"
    toy.run("grade", "stats", fixed, "--student", "mended", exit=(0, 1))
    hub.submit("twice", toy.solved(mean=MIDRANGE), "--Exchange.timezone=Asia/Jerusalem")
    hub.instructor("collect --update", "autograde", "generate_feedback", "release_feedback")
    assert hub.fetched("mended") == [toy.feedback("mended")] != [unreadable]
    assert hub.fetched("twice") == [first, toy.feedback("twice")]
    assert "middle of the range" in toy.feedback("twice")

    # nbgrader collects the second again, since submitted/ shows the first.
    toy.run("attempts", "stats", "twice", "--choose", 1, exit=(0, 1))
    hub.instructor("collect --update", "autograde", "generate_feedback", "release_feedback")
    assert hub.fetched("twice") == [toy.feedback("twice")] * 2
    assert "chose this one" in toy.feedback("twice")
    listed = toy.run("attempts", "stats", "twice").stdout
    assert re.findall(r"^(\d)\. \S+ \S+ *(\w*)", listed, re.M) == [("1", "COUNTS"), ("2", "")]


@pytest.mark.slow
def test_old_feedback_is_not_released_for_new_work(toy, hub, capfd):
    hub.instructor("generate_assignment", "release_assignment")
    for notebook, who in [(toy.solved(), ""), (toy.solved(mean=MIDRANGE), "--student=first")]:
        hub.submit("first", notebook)
        hub.submit("second", notebook)
        hub.instructor("collect --update", f"autograde {who}", "release_feedback")
    assert "not graded yet: second." in capfd.readouterr().err
    assert (len(hub.fetched("first")), len(hub.fetched("second"))) == (2, 1)
    hub.instructor("autograde", "release_feedback")
    assert ["middle of the range" in page for page in hub.fetched("second")] == [False, True]


def test_permissions_for_a_group_of_instructors(toy, in_process):
    def modes(pattern):
        return {stat.S_IMODE(path.stat().st_mode) for path in toy.root.glob(pattern)}

    with (toy.root / "nbgrader_config.py").open("a") as file:
        file.write("c.CourseDirectory.groupshared = True\nc.BaseConverter.permissions = 660\n")
    submit(toy, {"a": {"stats.ipynb": toy.solved()}})
    in_process(toy.root, "autograde", "stats")
    toy.mark("a", "written", 1, "Rewrites both pages")
    in_process(toy.root, "generate_feedback", "stats")
    assert modes("autograded/a/stats/*") == modes("feedback/a/stats/*") == {0o660}
    for step in ("attempts", "submitted", "autograded", "feedback"):
        assert {mode & 0o2770 for mode in modes(f"{step}/**/")} == {0o2770}
    assert {mode & 0o660 for mode in modes("gradebook.db")} == {0o660}


def test_export_gives_our_scores_or_says_why_it_cannot_write(toy, in_process):
    toy.configure("DEADLINES = {'stats': {'due': '2026-03-14 23:59', 'percent_per_day': 10}}")
    late = {"hw.ipynb": toy.solved(), "timestamp.txt": "2026-03-15 10:00:00 UTC"}
    toy.grade({"late": late, "empty": {"hw.ipynb": b""}})
    in_process(toy.root, "export")
    columns = ["student_id", "raw_score", "late_submission_penalty", "score", "status"]
    assert sorted([row[c] for c in columns] for row in read_csv(toy.root / "grades.csv")) == [
        ["empty", "", "", "", "unreadable"],
        ["late", "10.0", "1.2", "8.8", "graded"],
    ]
    (toy.root / "taken.csv").mkdir()
    with pytest.raises(SystemExit, match=r"taken\.csv\. Mend that"):
        in_process(toy.root, "export", "--to", "taken.csv")


def test_autograde_leaves_a_student_out_in_one_run(toy, in_process):
    submit(toy, {id: {"hw.ipynb": toy.solved()} for id in "abc"})
    with mock.patch("subprocess.run", wraps=subprocess.run) as run:
        in_process(toy.root, "autograde", "stats", "--CourseDirectory.student_id_exclude=b")
    assert sum("grade" in call.args[0] for call in run.call_args_list) == 1
    assert sorted(toy.sql("SELECT student_id FROM submitted_assignment")) == [("a",), ("c",)]
    both = ["--student", "A", "--student", "d"]
    assert "nothing from d for" in toy.refuses("grade", "stats", *both)
    assert "--student once" in toy.refuses("grade", "stats", "submitted/a", *both)


def test_stock_autograde_reads_damaged_notebooks(toy):
    students = accidents.damaged_notebooks(toy)
    submit(toy, students | {"empty": {"stats.ipynb": b""}})
    nbgrader(toy, "autograde", "stats")
    with toy.gradebook() as book:
        assert {book.find_submission("stats", id).score for id in students} == {10}
        assert book.find_submission("stats", "empty").needs_manual_grade
        assert book.find_assignment("stats").max_score == 12


@pytest.mark.slow
def test_nobody_earns_a_point_when_the_settings_do_not_load(toy):
    toy.grade({"earlier": toy.solved()})
    no_checks = toy.notebook()
    for cell in no_checks["cells"]:
        cell["source"] = "" if cell["id"] in ("mean", "centred", "hit_rate") else cell["source"]
    students = {"solved": toy.solved(), "blank": toy.notebook(), "no-checks": no_checks}
    kit = (toy.root / "release/stats/lessonkit.zip").read_bytes()
    submit(toy, {id: {"stats.ipynb": work, "lessonkit.zip": kit} for id, work in students.items()})

    toy.configure("LESSONS = [")
    assert "course_config.py, line" in nbgrader(toy, "autograde", "stats", exit=[1]).stderr
    (toy.root / "nbgrader_config.py").write_text("import missing_module")
    nbgrader(toy, "autograde", "stats", exit=[0, 1])
    with toy.gradebook() as book:
        assert {book.find_submission("stats", id).score for id in students} == {0}


def test_our_tables_are_the_ones_that_nbgrader_creates(toy, tmp_path, monkeypatch):
    def tables(path):
        with closing(sqlite3.connect(path)) as database:
            return database.execute(
                "SELECT t.name, c.name, c.type, c.[notnull], c.pk, "
                "(SELECT count(*) FROM pragma_foreign_key_list(t.name)), "
                "(SELECT version_num FROM alembic_version) "
                "FROM sqlite_master t, pragma_table_info(t.name) c "
                "WHERE t.type = 'table' AND t.name NOT GLOB 'course_*' ORDER BY 1, 2"
            ).fetchall()

    monkeypatch.setenv("PATH", PATH)
    Gradebook(f"sqlite:///{tmp_path / 'stock.db'}").close()
    toy.grade({"a": toy.solved()})
    assert tables(toy.root / "gradebook.db") == tables(tmp_path / "stock.db")

    shutil.copy(tmp_path / "stock.db", toy.root / "gradebook.db")
    toy.run("grade", "stats")
    assert toy.grades()["a"]["score"] == "10"
