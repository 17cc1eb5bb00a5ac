"""The toy course as a user drives it, and submissions to it."""

import csv
import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest import mock
from urllib.parse import quote
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from autograder.commands.check import report_on
from autograder.course.lesson import load_lesson
from autograder.course.settings import load_course
from autograder.intake.attempt import File
from autograder.intake.reading import read_work
from autograder.judge.collection import released_checks
from autograder.judge.in_process import InProcess
from autograder.judge.judging import judge
from autograder.simulation import filled_in

REPOSITORY = Path(__file__).parents[1]
BIN = Path(sys.executable).parent

RIGHT = {
    "mean": "def mean(values):\n    total = sum(values)\n    return total / len(values)",
    "centred": "def centred(values):\n    return np.array(values) - np.mean(values)",
    "hit_rate": (
        "def hit_rate(wanted, found):\n"
        "    wanted, found = np.array(wanted) == 1, np.array(found) == 1\n"
        "    return (wanted & found).sum() / wanted.sum()"
    ),
}
MIDRANGE = "def mean(values):\n    return (min(values) + max(values)) / 2"


@dataclass
class Folder:
    """A course folder."""

    root: Path

    def run(self, *args, exit=(0,), program="course", cwd=None, **environment):
        done = subprocess.run(
            [BIN / program, *map(str, args)],
            cwd=cwd or self.root,
            env=os.environ | environment,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert done.returncode in exit, done.stdout + done.stderr
        assert "Traceback" not in done.stderr or program != "course", done.stderr
        return done

    def refuses(self, *args, **environment):
        message = self.run(*args, exit=[2], **environment).stderr.strip()
        assert "\n" not in message
        return message

    def notebook(self, language="en", lesson="stats", **answers):
        """A notebook with these answers, as a dict."""
        return json.loads(filled_in(load_lesson(self.root / "release" / lesson), language, answers))

    def solved(self, language="en", **answers):
        return self.notebook(language, **RIGHT | answers)

    def hand_in(self, students, folder="inbox"):
        """`students` maps an id to a notebook, or to a dict of files by name."""
        for student, work in students.items():
            for name, content in ({"hw.ipynb": work} if "cells" in work else work).items():
                path = self.root / folder / student / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(as_bytes(content))
        return self.root / folder

    def grade(self, students, *options, exit=(0, 1), folder="inbox"):
        return self.run("grade", "stats", self.hand_in(students, folder), *options, exit=exit)

    def check(self, notebooks, **environment):
        """`course check --json` on notebooks by name."""
        inbox = self.hand_in(notebooks, "to-check")
        files = [inbox / name / "hw.ipynb" for name in notebooks]
        done = self.run("check", "--json", *files, exit=(0, 1), **environment)
        return dict(zip(notebooks, json.loads(done.stdout), strict=True))

    def grades(self, *options, lesson="stats"):
        self.run("export", lesson, "--to", "csv", "-o", "upload", *options, exit=(0, 1))
        return {row["student_id"]: row for row in read_csv(self.root / "upload" / "grades.csv")}

    def feedback(self, student, lesson="stats"):
        return (self.root / "feedback" / student / lesson / f"{lesson}.html").read_text("utf-8")

    def edit(self, path, old, new):
        text = (self.root / path).read_text("utf-8")
        assert old in text
        (self.root / path).write_text(text.replace(old, new), "utf-8")

    def configure(self, line):
        with (self.root / "course_config.py").open("a", encoding="utf-8") as file:
            file.write(line + "\n")

    def gradebook(self):
        from nbgrader.api import Gradebook

        return Gradebook(f"sqlite:///{quote(str(self.root / 'gradebook.db'))}", "toy")

    def mark(self, student, task, score, comment=None):
        """What formgrader does when a marker types a score."""
        with self.gradebook() as book:
            grade = book.find_grade(task, "stats", "stats", student)
            grade.manual_score, grade.needs_manual_grade = score, False
            cell = task if task == "written" else f"{task}-answer"
            book.find_comment(cell, "stats", "stats", student).manual_comment = comment
            book.db.commit()

    def sql(self, query):
        with closing(sqlite3.connect(self.root / "gradebook.db")) as database, database:
            return database.execute(query).fetchall()


@contextmanager
def judging(folder, lesson="stats"):
    """Gives a function from a notebook or a script, with any other files by name, to its report.

    It is judged in this process.
    """

    def take_course_modules():
        ours = ("solutions", "common", "lessonkit", "lesson_content", "conftest")
        names = [name for name in sys.modules if name.split(".")[0] in ours]
        return {name: sys.modules.pop(name) for name in names}

    def judged(content, others=None):
        given = {name: as_bytes(each) for name, each in {"hw": content, **(others or {})}.items()}
        files = [File(name, len(data), lambda data=data: data) for name, data in given.items()]
        work = read_work(files, [], course.limits, released)
        return report_on(Path("hw"), released, judge(checks, work, runner), None)

    course = load_course(folder.root)
    released, real = course.released(lesson), take_course_modules()
    try:
        with mock.patch.object(sys, "path", sys.path[:]):
            checks, runner = (
                released_checks(course, released),
                InProcess(released, course.libraries),
            )
            yield judged
    finally:
        take_course_modules()
        sys.modules.update(real)


def marking_page(course, root, lesson):
    """The first screen of `course mark`, where `course` is the command that starts the program."""
    command = [*course, "mark", lesson, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = next(filter(None, (re.search(r"http\S+", line) for line in server.stdout)))
            with build_opener(ProxyHandler({}), HTTPCookieProcessor).open(address[0]) as page:
                return page.read().decode()
        finally:
            server.terminate()


def as_bytes(content):
    if isinstance(content, dict):
        content = json.dumps(content, indent=1, ensure_ascii=False)
    return content.encode() if isinstance(content, str) else content


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def cell(source, kind="code"):
    extra = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "metadata": {}, "source": source, **extra}


def position(notebook, id):
    return [each.get("id") for each in notebook["cells"]].index(id)


def with_cell(notebook, source, before=None, kind="code"):
    """The notebook with one more cell, by default at its end."""
    place = position(notebook, before) if before else len(notebook["cells"])
    notebook["cells"].insert(place, cell(source, kind))
    return notebook


def exercise(report, name):
    return next(each for each in report["exercises"] if each["name"] == name)


def unavailable(reason):
    """Skip, except in CI, where everything must run."""
    (pytest.fail if "CI" in os.environ else pytest.skip)(reason)


def uv(*args):
    """A much faster pip, for the tests that need an environment of their own."""
    subprocess.run([BIN / "uv", "--quiet", *map(str, args)], check=True)
