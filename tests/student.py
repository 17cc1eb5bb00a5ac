"""A student at a real kernel, who runs one cell at a time."""

import html
import os
import re
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

from jupyter_client.manager import start_new_kernel

from autograder.build.description import describe
from autograder.course.settings import load_course
from tests.toy import REPOSITORY


@cache
def references(lesson):
    """A real lesson's right functions, by name."""
    exercises = describe(load_course(REPOSITORY), lesson).exercises
    return {name: each.reference for name, each in exercises.items()}


@dataclass
class Shown:
    """What appears under a cell."""

    stopped: bool = False  # Run All would go no further
    text: str = ""
    html: str = ""
    stderr: str = ""
    errors: list = field(default_factory=list)  # of (type, message, traceback)

    @property
    def lines_to_run(self):
        """The line by which each cell that the student is sent to is named."""
        found = re.findall(r"(?:with the line|עם השורה) <code [^>]*>(.*?)</code>", self.html)
        return list(map(html.unescape, found))


class Student:
    def __init__(self, client, notebook):
        self._client = client
        self.open(notebook)

    def open(self, notebook):
        code = (cell for cell in notebook["cells"] if cell["cell_type"] == "code")
        self.cells = {cell["id"]: "".join(cell["source"]) for cell in code}

    def run(self, cell):
        """Runs one of the notebook's cells by its id, or else any code."""
        shown = Shown()

        def note(message):
            content = message["content"]
            shown.html += content.get("data", {}).get("text/html", "")
            shown.text += content.get("data", {}).get("text/plain", "")
            if content.get("name") == "stderr":
                shown.stderr += content["text"]
            elif message["msg_type"] == "stream":
                shown.text += content["text"]
            elif message["msg_type"] == "error":
                shown.errors.append((content["ename"], content["evalue"], content["traceback"]))

        reply = self._client.execute_interactive(
            self.cells.get(cell, cell), output_hook=note, timeout=120, stop_on_error=False
        )
        shown.stopped = reply["content"]["status"] != "ok"
        return shown

    def run_as_told(self, cell, depth=3):
        """Runs a cell and, if it names other cells, those and then itself again."""
        shown = self.run(cell)
        assert not shown.errors and not shown.stderr, (cell, shown)
        if not shown.lines_to_run:
            assert not shown.stopped, (cell, shown)
            return shown
        assert depth, (cell, shown)
        for line in shown.lines_to_run:
            [named] = [id for id, source in self.cells.items() if line in source.split("\n")]
            self.run_as_told(named, depth - 1)
        return self.run_as_told(cell, depth - 1)


@contextmanager
def student_at(notebook, folder):
    # A pool that an earlier test started leaves this set, and a student's kernel has no such thing.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"}
    manager, client = start_new_kernel(cwd=folder, env=environment)
    try:
        yield Student(client, notebook)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
