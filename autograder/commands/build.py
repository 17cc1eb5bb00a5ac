"""`course build`"""

import tempfile
from pathlib import Path

from autograder.build.release import build_aside, is_current, swap_in
from autograder.commands.terminal import progress, say
from autograder.course.folder import Course


def build(course: Course, lessons: list[str], check_only: bool = False) -> int:
    for lesson in lessons:
        course.require_lesson(lesson)
    stale = False
    for lesson in progress(lessons, "Building", len(lessons)):
        with tempfile.TemporaryDirectory() as scratch:
            built = build_aside(course, lesson, Path(scratch))
            if is_current(course, built):
                say(f"release/{lesson} is up to date.")
            elif check_only:
                say(f"release/{lesson} is stale: run `course build {lesson}`.")
                stale = True
            else:
                swap_in(course, built)
                say(f"Built release/{lesson}.")
    return int(stale)
