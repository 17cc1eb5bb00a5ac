import os
import shutil
import sys
import tomllib

import pytest

from autograder.course.errors import Refusal
from autograder.course.settings import load_course
from autograder.runners.pool import in_worker
from tests.lms.moodle_samples import as_zip
from tests.toy import RIGHT, Folder, as_bytes, read_csv


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("LESSONS = [", "line 2"),
        ("import os", "only NAME = plain value"),
        ("COURSE_ID = open('x')", "only NAME = plain value"),
        ("DEADLINE = {}", "did you mean 'DEADLINES'"),
        ("LESSONS = 'stats'", "must be a list"),
        ("LESSONS = ['../x']", "only letters"),
        ("LESSONS = ['a', 'a']", "twice"),
        ("LANGUAGES = ['fr']", "'fr' is not a known language"),
        ("TITLE = {'en': 'x'}", "TITLE must be"),
        ("TIME_ZONE = 'Israel Standard Time'", "not a time zone"),
        ("LIMITS = {'memory_mb': -1}", "positive number"),
        ("LIMITS = {'memory': 1}", "did you mean 'memory_mb'"),
        ("DEADLINES = {'other': {}}", "not a known lesson"),
        ("DEADLINES = {'stats': '2027-03-14'}", "needs"),
        ("DEADLINES = {'stats': {'due': '14/3/27'}}", "not a date like"),
        ("DEADLINES = {'stats': {'due': '2027-03-14 23:59', 'extensions': {12: ''}}}", "quotes"),
        ("DEADLINES = {'stats': {'grace_minute': 5}}", "did you mean 'grace_minutes'"),
        ("LIBRARIES = 'scipy'", "list of import names"),
        ("LIBRARIES = ['scikit-learn']", "list of import names"),
        ("LIBRARIES = ['solutions']", "list of import names"),
        ("FORMAT = 2", "newer"),
    ],
)
def test_a_mistake_in_the_settings_is_named(tmp_path, line, words):
    (tmp_path / "course_config.py").write_text(f"LESSONS = ['stats']\n{line}\n")
    with pytest.raises(Refusal, match=words):
        load_course(tmp_path)


def test_a_refusal_is_one_sentence(toy, tmp_path):
    assert "course init" in Folder(tmp_path).refuses("build")
    assert "no lesson 'stat'" in toy.refuses("grade", "stat")
    assert "no file or folder nowhere" in toy.refuses("grade", "stats", "nowhere")
    assert "holds no submissions" in toy.refuses("grade", "stats", tmp_path)
    assert "holds nothing" in toy.refuses("grade", "stats")
    assert "not been graded" in toy.refuses("export", "stats", "-o", "upload")
    assert "no file nowhere" in toy.refuses("check", "nowhere")
    assert "not an empty folder" in toy.refuses("init", ".")
    (tmp_path / "class.zip").write_bytes(b"PK\x03\x04 cut")
    assert "Download it again" in toy.refuses("grade", "stats", tmp_path / "class.zip")
    (toy.root / "gradebook.db").write_text("not a database, " * 20)
    assert "gradebook.db cannot be used" in toy.refuses("report", "stats")
    (toy.root / "release/stats/lessonkit.zip").unlink()
    assert "course build stats" in toy.refuses("grade", "stats")


def test_a_class_may_be_files_sub_folders_or_a_zipped_folder(toy):
    solved = as_bytes(toy.solved())
    files = {
        "class/first.last.ipynb": solved,
        "class/שני/hw.ipynb": solved,
        "class/3.ipynb.txt": solved,
    }
    (toy.root / "class.zip").write_bytes(as_zip(files))
    (toy.root / "roster.csv").write_text("id,name\nfirst.last,\nשני,\nabsent,\n", "utf-8")
    done = toy.run(
        "grade",
        "stats",
        "../class.zip",
        "--roster",
        "../roster.csv",
        cwd=toy.root / "source",
        exit=[1],
    )
    assert "3 is not in the class list" in done.stdout
    scores = {id: (row["status"], row["score"]) for id, row in toy.grades().items()}
    assert scores == dict.fromkeys(["first.last", "שני", "3"], ("graded", "10")) | {
        "absent": ("missing", "")
    }


def test_help_imports_nothing_slow(course):
    script = "import sys, autograder.cli; print({'numpy', 'nbformat', 'pytest'} & set(sys.modules))"
    assert course.run("-c", script, program=sys.executable).stdout.strip() == "set()"
    assert "Exit codes" in course.run("--help").stdout


@pytest.mark.slow
def test_a_course_works_in_a_folder_with_any_name(toy, tmp_path):
    odd = Folder(shutil.move(toy.root, tmp_path / "[2027] a::b 100%20 why?"))
    shutil.rmtree(odd.root / "release")
    odd.run("build")
    odd.grade({"a": odd.solved(written="Outliers")}, exit=[0])
    odd.mark("a", "written", 2)
    assert odd.grades()["a"]["score"] == "12"
    odd.run("solutions/checks/stats", "--submission", "inbox/a/hw.ipynb", program="pytest")
    odd.run("export", program="nbgrader")
    assert read_csv(odd.root / "grades.csv")[0]["score"] == "12.0"
    assert list(tmp_path.iterdir()) == [odd.root]


def test_check_reads_a_file_once(toy, tmp_path):
    """Every Python process of the run notes each time that it opens the file."""
    path, log = tmp_path / "hw.ipynb", tmp_path / "log"
    path.write_bytes(as_bytes(toy.solved()))
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\nsys.addaudithook(lambda event, args: event == 'open' and "
        f"str(args[0]) == {str(path)!r} and open({str(log)!r}, 'ab', 0).write(b'x'))"
    )
    assert "10 / 10" in toy.run("check", path, PYTHONPATH=str(tmp_path)).stdout
    assert log.read_text() == "x"


def test_a_flag_comes_with_its_note(toy):
    [report] = toy.check({"script": {"hw.ipynb": "\n".join(RIGHT.values())}}).values()
    assert report["flagged"] and "could not find the written answer" in report["notes"][-1]


def test_a_file_that_was_too_large_to_keep_is_still_named_in_a_regrade(toy):
    toy.configure('LIMITS = {"notebook_mb": 0.1}')
    toy.grade({"a": {"blank.ipynb": toy.notebook(), "hw.ipynb": b" " * 200_000}}, exit=[1])
    (toy.root / "gradebook.db").unlink()
    said = toy.run("grade", "stats", exit=[1]).stdout
    assert "a (unreadable): `hw.ipynb` is larger than the limit of 0.1 MB." in said


def test_the_version_outside_a_course(course, tmp_path):
    project = tomllib.loads((course.root / "pyproject.toml").read_text("utf-8"))["project"]
    assert course.run("--version", cwd=tmp_path).stdout == f"course {project['version']}\n"


def test_a_worker_leaves_the_callers_environment_alone(monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    before = dict(os.environ)
    assert in_worker(os.getenv, "PYTHONHASHSEED") == "0"
    assert dict(os.environ) == before
