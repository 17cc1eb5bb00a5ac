"""The setup cell beside every kind of kit, in a real kernel that is never restarted."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.student import student_at
from tests.toy import REPOSITORY, RIGHT

STORED = REPOSITORY / "tests/stored/format-1/course/release/stats"


def kit_of(toy, lesson):
    return toy.root / "release" / lesson / "lessonkit.zip"


def assert_works(student):
    shown = student.run("setup")
    assert (shown.stopped, shown.text, shown.stderr) == (False, "", "")
    student.run(RIGHT["mean"])
    assert "solid #009E73" in student.run("mean").html


def test_a_missing_kit_loads_once_it_is_added(toy, tmp_path):
    (tmp_path / "lessonkit").mkdir()
    with student_at(toy.notebook(), tmp_path) as student:
        for _ in ("no zip", "an upload that is not finished"):
            shown = student.run("setup")
            [(_, message, traceback)] = shown.errors
            assert message.startswith("lessonkit.zip is missing. Put it beside this notebook")
            assert (traceback, shown.stderr) == ([message], "")
            (tmp_path / "lessonkit.zip").write_bytes(kit_of(toy, "stats").read_bytes()[:999])
        shutil.copy(kit_of(toy, "stats"), tmp_path)
        assert_works(student)


@pytest.mark.parametrize("name", ["lessonkit.zip", "lessonkit (1).zip"])
def test_another_lessons_kit_gets_one_message(toy, tmp_path, name):
    shutil.copy(kit_of(toy, "words"), tmp_path)
    with student_at(toy.notebook("he"), tmp_path) as student:
        shown = student.run("setup")
        assert (shown.stopped, shown.errors, shown.stderr) == (True, [], "")
        assert shown.html.startswith('<div dir="rtl"')
        assert shown.text == (
            "הקובץ `lessonkit.zip` שנמצא כאן שייך לשיעור `words`. החליפו אותו בקובץ שצורף לשיעור "
            "`stats`, והריצו שוב את התא."
        )
        assert student.run("mean").text.startswith("הריצו קודם את תא ההכנה")
        shutil.copy(kit_of(toy, "stats"), tmp_path / name)
        assert_works(student)


@pytest.mark.parametrize("folder", ["lessonkit", "."])
def test_an_unzipped_kit_works(toy, tmp_path, folder):
    shutil.unpack_archive(kit_of(toy, "stats"), tmp_path / folder)
    with student_at(toy.notebook(), tmp_path) as student:
        assert_works(student)


def test_a_stored_notebook_works_with_todays_kit(toy):
    notebook = json.loads((STORED / "stats.he.ipynb").read_bytes())
    with student_at(notebook, kit_of(toy, "stats").parent) as student:
        assert_works(student)
        assert student.run("centred").lines_to_run == ["def centred(values):"]


def test_todays_notebook_works_with_a_stored_kit(toy):
    with student_at(toy.notebook(), STORED) as student:
        assert_works(student)


def test_the_setup_cell_needs_no_ipython(toy):
    setup = next("".join(c["source"]) for c in toy.notebook()["cells"] if c["id"] == "setup")
    script = f"import sys; sys.modules['IPython'] = None\n{setup}\n{RIGHT['mean']}\ncheck(mean)"
    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=kit_of(toy, "stats").parent, text=True
    )
    assert printed.startswith("`mean` passes these examples.")
