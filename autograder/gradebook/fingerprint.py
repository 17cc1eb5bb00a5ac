"""A digest of everything that decides a lesson's scores, other than the submission."""

import sys
from importlib.metadata import packages_distributions, version
from pathlib import Path

from autograder.course import rubric
from autograder.course.files import digest_of_files
from autograder.course.folder import QUIZ, Course
from autograder.course.lesson import Lesson

_ENGINE = ("course", "intake", "judge", "kit", "runners")
_NO_CHECKS = (rubric.FILE, QUIZ)


def fingerprint(course: Course, lesson: Lesson) -> str:
    solutions, engine = course.root / "solutions", Path(__file__).parents[1]
    others = {course.checks(name) for name in course.lessons if name != lesson.id}
    secret = (path for path in solutions.rglob("*.*") if path.parent not in others)
    secret = (p for p in secret if p.suffix not in (".md", ".pyc") and p.name not in _NO_CHECKS)
    # Hidden files and folders, such as .pytest_cache/, are what tools leave there.
    secret = (p for p in secret if "/." not in p.relative_to(course.root).as_posix())
    paths = [
        *(path for path in secret if path.is_file()),
        *(path for path in lesson.folder.glob("[!.]*") if path.is_file()),
        engine / "checks.py",
        *(path for part in _ENGINE for path in (engine / part).rglob("*.py")),
    ]
    owners = packages_distributions() if course.libraries else {}  # slow
    packages = ["numpy", *(owner for name in course.libraries for owner in owners.get(name, []))]
    versions = sys.version_info[:2], course.libraries, list(map(version, packages))
    points = [task.points for task in lesson.tasks]  # the settings may leave some out
    return digest_of_files(paths, f"{course.limits} {versions} {points}")
