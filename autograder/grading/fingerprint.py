"""A digest of everything that decides a lesson's scores, other than the submission."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from autograder.model.course import Course
from autograder.model.lesson import Lesson

_ENGINE = ("grading", "intake", "kit", "sandbox")


def fingerprint(course: Course, lesson: Lesson) -> str:
    solutions, engine = course.root / "solutions", Path(__file__).parents[1]
    others = {course.checks(name) for name in course.lessons if name != lesson.id}
    paths = [
        *(path for path in solutions.rglob("*.py") if path.parent not in others),
        *lesson.folder.glob("*.ipynb"),
        *(path for part in _ENGINE for path in (engine / part).glob("*.py")),
    ]
    digest = hashlib.sha256(f"{course.limits} {version('numpy')}".encode())
    for content in sorted(path.read_bytes() for path in paths):
        digest.update(content)
    return digest.hexdigest()
