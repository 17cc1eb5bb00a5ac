"""Every released notebook, untouched and solved, where students run it."""

import json
import re
import shutil
import sys

import nbformat
import pytest
from nbclient import NotebookClient

from autograder.course.lesson import load_lesson
from autograder.course.settings import load_course
from autograder.simulation import filled_in
from tests.student import references
from tests.toy import REPOSITORY, uv

COURSE = load_course(REPOSITORY)


@pytest.fixture(scope="module")
def bare_kernel(tmp_path_factory):
    """Only a kernel, the oldest numpy that we promise, and Colab's matplotlib."""
    folder = tmp_path_factory.mktemp("bare")
    python = folder / "bin" / "python"
    uv("venv", "--python", sys.executable, folder)
    oldest = "numpy==1.26.*" if sys.version_info < (3, 13) else "numpy"
    uv(
        "pip",
        "install",
        "--compile-bytecode",
        "--python",
        python,
        oldest,
        "matplotlib==3.10.*",
        "ipykernel",
    )
    spec = folder / "kernels" / "bare" / "kernel.json"
    spec.parent.mkdir(parents=True)
    argv = [str(python), "-I", "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec.write_text(json.dumps({"argv": argv, "display_name": "bare", "language": "python"}))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_PATH", str(folder))
        yield "bare"


def run_all(lesson, language, answers, kernel, folder):
    """Each code cell's source and HTML. An error or a warning fails the test."""
    shutil.copy(lesson.folder / "lessonkit.zip", folder)
    notebook = nbformat.reads(filled_in(lesson, language, answers), 4)
    offline = "import socket; socket.getaddrinfo = socket.create_connection = None"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(offline))
    cells = NotebookClient(notebook, kernel_name=kernel).execute(cwd=folder).cells
    outputs = [(cell.source, cell.outputs) for cell in cells if cell.cell_type == "code"]
    assert not [o.text for _, found in outputs for o in found if o.get("name") == "stderr"]
    return [
        (source, "".join(o.get("data", {}).get("text/html", "") for o in found))
        for source, found in outputs
    ]


@pytest.mark.parametrize("lesson_id", COURSE.lessons)
@pytest.mark.slow
def test_run_all(bare_kernel, tmp_path, lesson_id):
    lesson = load_lesson(COURSE.release(lesson_id))
    right = references(lesson_id)
    green = "solid #009E73"
    for language, kernel in [("he", bare_kernel), ("en", "python3")]:
        for source, html in run_all(lesson, language, {}, kernel, tmp_path):
            for name in re.findall(r"with needs\((\w+)=", source):
                assert f">{name}</code>" in html
            assert green not in html
    for language, kernel in [("en", bare_kernel), ("he", "python3")]:
        shown = run_all(lesson, language, right, kernel, tmp_path)
        assert [green in html for source, html in shown if "\ncheck(" in source] == [True] * len(
            right
        )
        pictures = re.findall(r'<img [^>]*alt="([^"]*)"', "".join(html for _, html in shown))
        assert len(pictures) >= 4 and all(pictures)


def test_the_course_has_its_promised_shape():
    lessons = [load_lesson(COURSE.release(name)) for name in COURSE.lessons]
    names = [name for lesson in lessons for name in lesson.names]
    assert len(names) == len(set(names)) >= 35
    for lesson in lessons:
        [question] = lesson.questions
        assert question.points <= sum(task.points for task in lesson.tasks) / 5
        for language, cells in lesson.cells.items():
            assert COURSE.rubric(lesson.id, language)
            assert sum("<details>" in cell.source for cell in cells) >= 2
        has_explorer = any("explore(" in cell.source for cell in lesson.code_cells)
        assert has_explorer == ("03" <= lesson.id < "08")
