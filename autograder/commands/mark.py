"""`course mark`"""

import asyncio
import os
import signal
import subprocess
import sys
import webbrowser
from contextlib import suppress
from threading import Thread

from autograder.commands.terminal import attention, say, statuses
from autograder.course.folder import Course
from autograder.course.settings import load_course
from autograder.gradebook.opening import open_database
from autograder.gradebook.settling import stale_warnings
from autograder.pages.marking.server import Marking
from autograder.pages.publish import refresh
from autograder.runners.process import python_command


def mark(course: Course, lesson_id: str, port: int, no_browser: bool, language: str) -> int:
    lesson = course.released(lesson_id)
    say(f"{lesson_id}: {statuses(refresh(course, lesson)) or 'nobody'}.")
    attention(stale_warnings(course, lesson))
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(Marking(course.root, lesson_id, language), port, no_browser))
    course = load_course(course.root)
    say(f"\n{lesson_id}: {statuses(refresh(course, course.released(lesson_id))) or 'nobody'}.")
    return 0


async def _serve(marking: Marking, port: int, no_browser: bool) -> None:
    pages = asyncio.create_task(marking.keep_pages_current())
    # Through the loop: an exception from a signal is lost if it lands in a finaliser.
    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, pages.cancel)
    address = marking.listen(port)
    say(f"Mark at {address}")
    say("A second marker opens the same address. Stop with Ctrl-C.")
    if not no_browser:  # some browsers do not return until they are closed
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    await pages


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
