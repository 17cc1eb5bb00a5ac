"""What a person left in release/: a build must neither publish it nor destroy it."""

import json
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from autograder.course.folder import Course
from autograder.course.lesson import KIT, answer_id

_ASIDE = "set-aside"


def worked_in(course: Course, lesson: str) -> list[Path]:
    """The released notebooks that have been run or answered."""
    return list(filter(_is_worked_in, sorted(course.release(lesson).glob(f"{lesson}.??.ipynb"))))


def set_aside(course: Course, lesson: str) -> list[Path]:
    """Move those, and whatever no build writes. Gives their new places."""
    built = re.compile(rf"{re.escape(lesson)}\.\w\w\.ipynb|{re.escape(KIT)}")
    there = sorted(course.release(lesson).glob("[!.]*"))
    strays = [path for path in there if not built.fullmatch(path.name)]
    if not (paths := worked_in(course, lesson) + strays):
        return []
    folders = (course.root / _ASIDE / f"{lesson}-{number}" for number in count(1))
    (folder := next(each for each in folders if not each.exists())).mkdir(parents=True)
    return [path.rename(folder / path.name) for path in paths]


def _is_worked_in(path: Path) -> bool:
    with suppress(ValueError, LookupError, TypeError):  # a damaged one is only replaced
        notebook = json.loads(path.read_bytes())
        answers = {answer_id(name) for name, *_ in notebook["metadata"]["course"]["exercises"]}
        return any(
            cell.get("execution_count")
            or (cell["id"] in answers and "NotImplementedError" not in "".join(cell["source"]))
            for cell in notebook["cells"]
        )
    return False
