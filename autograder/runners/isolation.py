"""Which Runner a system gets."""

import os
import sys

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.runners.forking import Forks, Sandbox
from autograder.runners.sharing import SharedProcess


def why_no_isolation() -> str | None:
    if _is_turned_off():
        return "COURSE_ISOLATION is off"
    if sys.platform != "linux":
        return "isolation needs Linux"
    import landlockpy

    if not landlockpy.supported():
        return "isolation needs Linux 5.13 or later, with Landlock"
    try:
        import pyseccomp  # noqa: F401
    except (RuntimeError, OSError):
        return "isolation needs the system package libseccomp2"
    return None


def isolation_for_grading(course: Course, waived: bool) -> bool:
    """A class's code runs unconfined only if the instructor has said that it may."""
    reason = why_no_isolation()
    if reason and not (waived or course.allow_no_sandbox):
        raise Refusal(
            f"Students' code cannot be isolated here ({reason}): grade on Linux, or let it run "
            "with your own rights, by putting ALLOW_NO_SANDBOX = True in course_config.py or by "
            "adding --no-sandbox to a `course` command."
        )
    return not (reason or waived)


def new_runner(course: Course, lesson: Lesson, isolated: bool) -> Forks | SharedProcess:
    if isolated:
        return Sandbox(course, lesson)
    can_fork = hasattr(os, "fork") and not _is_turned_off()
    return (Forks if can_fork else SharedProcess)(course, lesson)


def _is_turned_off() -> bool:
    """It makes any system behave as Windows does: no sandbox, and no fork."""
    return os.environ.get("COURSE_ISOLATION") == "off"
