"""The files that a site with practice has beside its pages."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Literal, NamedTuple

import autograder
from autograder.build.kit import CODE_AND_DATA, shipped
from autograder.course.files import zipped
from autograder.course.folder import Course
from autograder.pages.practice import runtime
from autograder.pages.practice.cache import Files
from autograder.pages.practice.sketch.names import real_names
from autograder.pages.render import TEMPLATES

Mode = Literal["examples", "full"]

# An allow-list: an installed package holds the course's solutions too.
_ENGINE = [
    *["__init__.py", "checks.py", "course/*.py", "intake/*.py", "judge/**/*.py", "kit/*.py"],
    *["runners/__init__.py", "runners/in_page.py", "pages/__init__.py", "pages/render.py"],
    *["pages/practice/**/*.py", "pages/templates/parts.html", "pages/templates/practice/*.html"],
]
_PURE = ["charset-normalizer", "jinja2", "markupsafe"]
_PURE += ["pytest", "iniconfig", "packaging", "pluggy", "pygments"]


class Practice(NamedTuple):
    mode: Mode
    files: Files  # by their path in the site, but for each lesson's own
    addresses: dict[str, str]  # of the modules, from a page

    @property
    def is_self_contained(self) -> bool:
        return not any("//" in address for address in self.addresses.values())


def practice_for(course: Course, mode: Mode) -> Practice:
    scripts = runtime.Scripts()
    libraries = runtime.built_libraries(course.libraries) | dict(runtime.pure_libraries(*_PURE))
    secret = _checks(course) if mode == "full" else {}
    files = {
        **scripts.files,
        **{p.name: p.read_bytes() for p in TEMPLATES.glob("practice/*") if p.suffix != ".html"},
        "libraries.zip": scripts.precompiled(zipped(libraries)),
        "engine.zip": scripts.precompiled(zipped(_engine())),
        "course.zip": zipped(secret | {"practice.json": _settings(course)}),
    }
    base = "../practice/" if scripts.files else ""
    addresses = {name: base + address for name, address in scripts.addresses.items()}
    return Practice(mode, {f"practice/{path}": data for path, data in files.items()}, addresses)


def lesson_file(lesson: str, release: Files) -> Files:
    inside = {f"release/{lesson}/{name}": data for name, data in release.items()}
    return {f"practice/lessons/{lesson}.zip": zipped(inside)}


def _engine() -> Files:
    package = Path(autograder.__file__).parent
    return _read(package.parent, [path for pattern in _ENGINE for path in package.glob(pattern)])


def _checks(course: Course) -> Files:
    """With the references and the data, but no model answer, and no unlisted lesson's checks."""
    solutions = course.root / "solutions"
    unlisted = {path.parent for path in solutions.glob("checks/*/test_*.py")}
    unlisted -= set(map(course.checks, course.lessons))
    paths = [
        path
        for path in solutions.rglob("*")
        if path.suffix in CODE_AND_DATA and unlisted.isdisjoint(path.parents)
        if not any(part.startswith(".") for part in path.relative_to(solutions).parts)
    ]
    paths += [path for lesson in course.lessons for path in shipped(course, lesson).values()]
    return _read(course.root, paths)


def _settings(course: Course) -> bytes:
    settings = {
        "lessons": course.lessons,
        "libraries": course.libraries,
        "limits": asdict(course.limits),
        "ungraded": course.ungraded,
        "matplotlib": real_names(),
    }
    return json.dumps(settings).encode()


def _read(root: Path, paths: list[Path]) -> Files:
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in sorted(paths)}
