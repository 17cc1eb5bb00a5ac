"""`course mark`"""

import os
import subprocess
import sys

from autograder.course.folder import Course
from autograder.gradebook.opening import open_database
from autograder.runners.process import python_command


def mark(course: Course, port: int, no_browser: bool) -> int:
    with open_database(course):  # nbgrader could create it only with `alembic` on PATH
        pass
    options = [f"--port={port}", "--ServerApp.default_url=/formgrader", "--allow-root"]
    options.append(f"--ServerApp.open_browser={not no_browser}")
    command = python_command("jupyter_server", "--log-level=ERROR", *options)
    os.chdir(course.root)
    if sys.platform != "win32":
        os.execv(command[0], command)
    return subprocess.call(command)
