"""nbgrader's own commands, unchanged, on a course of ours."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest
from jupyter_core.application import NoStart
from nbgrader.api import Gradebook
from nbgrader.apps import NbGraderApp

from tests.engine import accidents
from tests.toy import BIN, MIDRANGE, as_bytes, read_csv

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


@pytest.mark.slow
def test_the_stock_cycle_with_a_student_in_each_language(toy, tmp_path, monkeypatch, in_process):
    monkeypatch.setenv("PATH", PATH)
    (tmp_path / "exchange").mkdir(mode=0o777)
    hub = [f"--Exchange.root={tmp_path / 'exchange'}"]
    work = {
        "en": toy.solved("en", mean=MIDRANGE, centred="def centred(v): return 0"),
        "he": toy.solved("he", written="קיצוניים"),
    }
    shutil.rmtree(toy.root / "release" / "stats")

    def as_student(language, *args):
        (tmp_path / language).mkdir(exist_ok=True)
        monkeypatch.setattr("nbgrader.utils.get_osusername", lambda: f"student-{language}")
        in_process(tmp_path / language, *args, f"--Exchange.cache={tmp_path / language / 'cache'}")

    in_process(toy.root, "generate_assignment", "stats")
    in_process(toy.root, "release_assignment", "stats", *hub)
    validated = {}
    for language, notebook in work.items():
        as_student(language, "fetch_assignment", "stats", "--course=toy", *hub)
        path = tmp_path / language / "stats" / f"stats.{language}.ipynb"
        assert path.exists()
        path.write_bytes(as_bytes(notebook))
        validated[language] = nbgrader(toy, "validate", path, cwd=path.parent).stdout
        as_student(language, "submit", "stats", "--course=toy", *hub)
    assert "Success" in validated["he"]
    assert "VALIDATION FAILED ON 2 CELL" in validated["en"]

    in_process(toy.root, "collect", "stats", *hub)
    in_process(toy.root, "autograde", "stats")
    toy.mark("student-he", "written", 1.5, "יפה")
    in_process(toy.root, "generate_feedback", "stats")
    in_process(toy.root, "release_feedback", "stats", *hub)
    for language, words in [("he", "יפה"), ("en", "middle of the range")]:
        as_student(language, "fetch_feedback", "stats", "--course=toy", *hub)
        [page] = (tmp_path / language).glob(f"stats/feedback/*/stats.{language}.html")
        assert words in page.read_text("utf-8")
        assert "Model answer" not in page.read_text("utf-8")

    in_process(toy.root, "db", "student", "add", "absent")
    in_process(toy.root, "export")
    exported = {row["student_id"]: row["score"] for row in read_csv(toy.root / "grades.csv")}
    assert exported == {"student-en": "5.5", "student-he": "11.5", "absent": ""}
    assert {
        id: row["score"] and str(float(row["score"])) for id, row in toy.grades().items()
    } == exported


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
