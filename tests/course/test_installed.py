"""The course as a package: installed outside the checkout, and never activated."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from autograder.course.lesson import load_lesson
from autograder.simulation import filled_in
from tests.toy import REPOSITORY, Folder, marking_page, read_csv, uv

pytestmark = pytest.mark.slow

PRIVATE = [
    "submitted/s1/01-accuracy/hw.ipynb",
    "gradebook.db",
    "release/01-accuracy/student.ipynb",
    "source/01-accuracy/grades.csv",
]


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the working tree as a git repository, with students' work lying about."""
    root = tmp_path_factory.mktemp("checkout") / "course"
    shutil.copytree(REPOSITORY, root, ignore=shutil.ignore_patterns(".venv", ".git", ".*_cache"))
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "-A"], [*author, "commit", "-m", "Test"]):
        subprocess.run(["git", *command], cwd=root, check=True, capture_output=True)
    for name in PRIVATE:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("private")
    return root


@pytest.fixture(scope="module")
def wheel(checkout):
    uv("build", "--python", sys.executable, checkout)  # through the sdist
    return next((checkout / "dist").glob("*.whl"))


def test_the_wheel_adds_one_package_and_holds_no_student_data(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        assert not [
            name for name in names if archive.read(name) == b"private" or name[-4:] == ".pyc"
        ]
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"autograder"}
    assert "autograder/_template/solutions/accuracy.py" in names


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_grading_demo_marking_and_site_work_when_installed(checkout, wheel, tmp_path, origin):
    uv("venv", "--python", sys.executable, tmp_path / "env")
    package = wheel if origin == "wheel" else f"git+{checkout.as_uri()}"
    uv("pip", "install", "--python", tmp_path / "env/bin/python", package)
    installed = {
        "program": tmp_path / "env/bin/course",
        "PATH": "/usr/bin:/bin",
        "PYTHONDONTWRITEBYTECODE": "",
    }
    Folder(tmp_path).run("init", "mine", **installed)
    course = Folder(tmp_path / "mine")

    [template] = tmp_path.glob("env/lib/*/site-packages/autograder/_template/solutions/accuracy.py")
    honest = "def accuracy(a, b):\n    return np.mean(np.array(a) == np.array(b))"
    peeking = honest.replace("    ", f"    open('{template}').read()\n    ")
    lesson = load_lesson(course.root / "release" / "01-accuracy")
    students = {"honest": honest, "peeking": peeking}
    inbox = course.hand_in(
        {
            id: {"hw.ipynb": filled_in(lesson, "he", {"accuracy": code})}
            for id, code in students.items()
        }
    )
    course.run("grade", "01-accuracy", inbox, **installed)
    assert [row["score"] for row in course.grades(lesson="01-accuracy").values()] == ["3", "0"]

    said = Folder(tmp_path).run("demo", "-o", "demo", **installed).stdout
    assert "simulated-01+simulated-30" in said and "Class report" in said
    demo = Folder(tmp_path / "demo")
    assert len(list(demo.root.glob("feedback/*/01-accuracy/*.html"))) == 30
    assert {row["status"] for row in read_csv(demo.root / "term/term.csv")} == {"final"}
    assert (demo.root / "quiz/key.html").exists()
    assert 'id="card"' in marking_page([installed["program"]], demo.root, "01-accuracy")

    demo.configure('LESSONS = ["01-accuracy"]')
    demo.run("site", "-o", "site", "--practice", "full", **installed | {"PATH": os.environ["PATH"]})
    assert 'data-exercise="accuracy"' in (demo.root / "site/he/01-accuracy.html").read_text("utf-8")
