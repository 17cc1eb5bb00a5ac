"""Sending nbgrader's own commands and formgrader's buttons through this engine.

nbgrader's converters cannot be configured to do that safely: they delete a release before they
build it, swallow their hooks' errors, and skip a notebook that has another name. So their `start`
is replaced, for the lessons of a course_config.py only, and so is the release of feedback.
"""

import os
import subprocess
from collections.abc import Callable
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path
from typing import Any

from nbgrader.converters import Autograde, GenerateAssignment, GenerateFeedback, NbGraderException
from nbgrader.exchange import ExchangeError
from nbgrader.exchange.default import ExchangeReleaseFeedback

from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG, Course
from autograder.course.settings import load_course
from autograder.gradebook.database import FILE
from autograder.gradebook.opening import open_database
from autograder.gradebook.settling import register_lesson, stale_warnings
from autograder.gradebook.submitted import submitted_students
from autograder.nbgrader.exchange import release_feedback
from autograder.nbgrader.export import Export
from autograder.nbgrader.formgrader.lists import patch_lists
from autograder.nbgrader.formgrader.marking import patch_marking
from autograder.nbgrader.permissions import set_permissions
from autograder.pages.publish import refresh
from autograder.runners.process import python_command, python_environment

_MOST_STUDENTS = 500  # in one command, whose line Windows limits to 32,767 characters


def configure(config: Any, root: Path) -> None:
    """Called by nbgrader_config.py."""
    _redirect_nbgrader()
    config.CourseDirectory.root = str(root)
    # No more is quoted than must be: `nbgrader db upgrade` takes the rest of the URL for a path.
    path = str(root / FILE).replace("%", "%25").replace("?", "%3F")
    config.CourseDirectory.db_url = f"sqlite:///{path}"
    config.ExportApp.plugin_class = Export
    with suppress(Refusal):  # each command reports it, and a Jupyter server must still start
        config.CourseDirectory.course_id = load_course(root).id


def _replace(
    step: Any,
    method: str,
    action: Callable[[Any, Course, str], None],
    failure: type[Exception] = NbGraderException,
) -> None:
    original = getattr(step, method)

    def replacement(self: Any) -> None:
        root, wanted = Path(self.coursedir.root), self.coursedir.assignment_id
        try:
            course = load_course(root) if (root / CONFIG).exists() else None
            lessons = (
                [name for name in course.lessons if fnmatchcase(name, wanted)] if course else []
            )
            if not course or (not lessons and any(course.source(wanted).glob("*.ipynb"))):
                original(self)
                return
            for lesson in lessons or [wanted]:
                course.require_lesson(lesson)
                action(self, course, lesson)
        except Refusal as refusal:
            self.log.error("%s", refusal)
            raise failure(str(refusal)) from None

    setattr(step, method, replacement)


def _generate(converter: Any, course: Course, lesson: str) -> None:
    _run(converter, course, "build", lesson)
    if not converter.no_database:
        with open_database(course) as database, database.transaction():
            register_lesson(database, course, course.released(lesson))
    set_permissions(converter, course, lesson, ["release"])


def _autograde(converter: Any, course: Course, lesson: str) -> None:
    everyone = submitted_students(course, lesson)
    chosen = _chosen(converter, everyone)
    if not chosen:
        raise Refusal(f"submitted/ holds no matching submission of {lesson}.")
    options = [] if chosen == everyone else [f"--student={id}" for id in chosen]
    for start in range(0, len(options) or 1, _MOST_STUDENTS):
        _run(converter, course, "grade", lesson, *options[start : start + _MOST_STUDENTS])
    set_permissions(converter, course, lesson, ["autograded/*", "feedback/*"])


def _feedback(converter: Any, course: Course, lesson: str) -> None:
    refresh(course, release := course.released(lesson))
    for warning in stale_warnings(course, release):
        converter.log.warning("%s", warning)
    set_permissions(converter, course, lesson, ["feedback/*"])
    converter.log.info("Wrote the feedback of %s", lesson)


def _release(exchange: Any, course: Course, lesson: str) -> None:
    release_feedback(exchange, course, lesson, partial(_chosen, exchange))


def _chosen(converter: Any, students: list[str]) -> list[str]:
    wanted, excluded = converter.coursedir.student_id or "*", converter.coursedir.student_id_exclude
    matching = [id for id in students if id == wanted or fnmatchcase(id, wanted)]
    return [id for id in matching if id not in excluded.split(",")]


def _run(converter: Any, course: Course, *args: str) -> None:
    done = subprocess.run(
        python_command("autograder", *args),
        cwd=course.root,
        env=python_environment(dict(os.environ)),
        capture_output=True,
        encoding="utf-8",
    )
    converter.log.info("%s", done.stdout.strip())
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        raise Refusal(done.stderr.strip())
    if done.stderr:
        converter.log.warning("%s", done.stderr.strip())


@cache  # nbgrader loads its configuration several times
def _redirect_nbgrader() -> None:
    _replace(GenerateAssignment, "start", _generate)
    _replace(Autograde, "start", _autograde)
    _replace(GenerateFeedback, "start", _feedback)
    _replace(ExchangeReleaseFeedback, "copy_files", _release, ExchangeError)
    patch_lists()
    patch_marking()
