"""`course init`"""

import shutil
from pathlib import Path

from autograder.commands.terminal import say
from autograder.course.errors import Refusal
from autograder.template import course_files


def init(folder: Path) -> int:
    copy_course(folder)
    say(f"The course is ready in {folder}. Students get the folders under release/.")
    return 0


def copy_course(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Refusal(f"{folder} is not an empty folder; nothing was changed.")
    package = Path(__file__).parents[1]
    template = package / "_template" if (package / "_template").exists() else package.parent
    for name in course_files(template):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(template / name, folder / name)
