"""Timing stock nbgrader, in its default configuration, on the same notebooks."""

import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from autograder.course.lesson import KIT, Lesson

_BIN = Path(sys.executable).parent
# Our check cells refuse to run under stock autograding; here they must do their real work.
_ALLOW = '\nos.environ["NBGRADER_EXECUTION"] = "validate"\n'


def time_stock(
    lesson: Lesson, sample: list[Path], scratch: Path, processes: int
) -> tuple[float, float]:
    """Seconds to start up, and then for each student, for autograde and generate_feedback.

    Each process has a course folder of its own, so none waits for another's gradebook.
    """
    roots = [scratch / str(number) for number in range(processes)]
    for number, root in enumerate(roots):
        _copy(lesson.folder / f"{lesson.id}.en.ipynb", root / "source" / lesson.id, lesson)
        shutil.copy(lesson.folder / KIT, root / "source" / lesson.id)
        no_markers = "--ClearSolutions.enforce_metadata=False"
        _nbgrader(root, "generate_assignment", lesson.id, no_markers)
        for path in sample[number::processes]:
            _copy(path, root / "submitted" / path.stem / lesson.id, lesson)

    def grade(root: Path) -> None:
        _nbgrader(root, "autograde", lesson.id)
        _nbgrader(root, "generate_feedback", lesson.id)

    def seconds() -> float:
        started = time.perf_counter()
        with ThreadPoolExecutor(processes) as threads:
            list(threads.map(grade, roots))
        return time.perf_counter() - started

    total = seconds()
    assert len(list(scratch.glob("*/feedback/*/*/*.html"))) == len(sample)
    start_up = seconds()  # the second time, every student is skipped
    return start_up, (total - start_up) / len(sample)


def _copy(path: Path, folder: Path, lesson: Lesson) -> None:
    notebook = json.loads(path.read_bytes())
    next(cell for cell in notebook["cells"] if cell["id"] == "setup")["source"].append(_ALLOW)
    folder.mkdir(parents=True)
    (folder / f"{lesson.id}.ipynb").write_text(json.dumps(notebook), "utf-8")


def _nbgrader(root: Path, *args: str) -> None:
    environment = os.environ | {"PATH": f"{_BIN}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(
        [_BIN / "nbgrader", *args], cwd=root, env=environment, check=True, capture_output=True
    )
