import sys

import pytest

from autograder.course.errors import Refusal
from autograder.course.settings import load_course
from tests.lms.moodle_samples import as_zip
from tests.toy import Folder, as_bytes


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
