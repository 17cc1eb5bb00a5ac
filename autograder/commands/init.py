"""`course init`"""

import shutil
from pathlib import Path

from autograder.commands.terminal import say
from autograder.model.errors import Refusal

# An allow-list: the checkout may also hold students' work.
_COURSE = ["course_config.py", "nbgrader_config.py", ".gitignore", "source", "solutions", "release"]
_CLUTTER = shutil.ignore_patterns("__pycache__", ".*")


def init(folder: Path) -> int:
    copy_course(folder)
    say(f"The course is ready in {folder}. Students get the folders under release/.")
    return 0


def copy_course(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Refusal(f"{folder} is not an empty folder; nothing was changed.")
    package = Path(__file__).parents[1]
    template = package / "_template" if (package / "_template").exists() else package.parent
    if any(folder.resolve().is_relative_to(template / name) for name in _COURSE):
        raise Refusal(f"{folder} is inside the course that would be copied.")
    folder.mkdir(parents=True, exist_ok=True)
    for name in _COURSE:
        if (template / name).is_dir():
            shutil.copytree(
                template / name, folder / name, ignore=_CLUTTER, copy_function=shutil.copyfile
            )
        else:
            shutil.copyfile(template / name, folder / name)
