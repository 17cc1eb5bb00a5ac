"""What a lesson's cells show once its exercises are solved."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.lesson import KIT
from autograder.runners.process import python_command, python_environment

Output = dict[str, str]  # by media type, as in a notebook

_SECONDS = 600


def run_cells(lesson: str, kit: bytes, cells: list[str]) -> list[list[Output]]:
    """Each cell's outputs, from a fresh process in a folder that holds only the kit."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, KIT).write_bytes(kit)
        try:
            process = subprocess.run(
                python_command("autograder.pages.site.runner"),
                input=json.dumps(cells).encode(),
                capture_output=True,
                cwd=folder,
                env=python_environment({**os.environ, "IPYTHONDIR": folder}),
                timeout=_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise Refusal(f"The cells of {lesson} still run after {_SECONDS} seconds.") from None
    if process.returncode or not process.stdout:
        cause = process.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise Refusal(f"source/{lesson}/lesson.md does not run: {cause or 'Python stopped'}.")
    outputs: list[list[Output]] = json.loads(process.stdout)
    return outputs
