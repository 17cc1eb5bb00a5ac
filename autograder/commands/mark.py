"""`course mark`"""

import os
import subprocess
import sys

from autograder.commands.terminal import attention, say, statuses
from autograder.course.folder import Course
from autograder.course.settings import load_course
from autograder.gradebook.opening import open_database
from autograder.gradebook.settling import stale_warnings
from autograder.pages.loopback import serve
from autograder.pages.marking.server import Marking
from autograder.pages.publish import refresh
from autograder.runners.process import python_command


def mark(course: Course, lesson_id: str, port: int, no_browser: bool, language: str) -> int:
    lesson = course.released(lesson_id)
    say(f"{lesson_id}: {statuses(refresh(course, lesson)) or 'nobody'}.")
    attention(stale_warnings(course, lesson))
    marking = Marking(course.root, lesson_id, language)

    def listen() -> str:
        say(f"Mark at {(address := marking.listen(port))}")
        say("A second marker opens the same address. Stop with Ctrl-C.")
        return address

    serve(listen, no_browser, marking.keep_pages_current)
    course = load_course(course.root)
    say(f"\n{lesson_id}: {statuses(refresh(course, course.released(lesson_id))) or 'nobody'}.")
    return 0


def formgrader(course: Course, port: int, no_browser: bool) -> int:
    with open_database(course):  # nbgrader could create it only with `alembic` on PATH
        pass
    options = [f"--port={port}", "--ServerApp.default_url=/formgrader", "--allow-root"]
    options.append(f"--ServerApp.open_browser={not no_browser}")
    command = python_command("jupyter_server", "--log-level=ERROR", *options)
    os.chdir(course.root)
    if sys.platform != "win32":
        os.execv(command[0], command)
    return subprocess.call(command)
