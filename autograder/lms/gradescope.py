"""Gradescope's export, which is recognised only so that its folders are not taken for students."""

import re
from posixpath import commonpath, dirname

from autograder.course.errors import Refusal
from autograder.gradebook.students import Students
from autograder.intake.attempt import File

_METADATA = "submission_metadata.yml"
_FOLDER = re.compile(r"submission_[0-9]{3,}/")


def refuse_download(files: list[File], students: Students) -> None:
    if not files:
        return
    wrapper = commonpath([dirname(file.name) for file in files])
    names = [file.name.removeprefix(f"{wrapper}/") for file in files]
    in_folders = sum(bool(_FOLDER.search(file.name)) for file in files)
    owners = {name.partition("/")[0] for name in names} & students.keys()
    if _METADATA in names or (2 * in_folders > len(files) and not owners):
        raise Refusal(
            "This is Gradescope's export, which is not read. Unzip it, rename each submission to "
            f"its student's id ({_METADATA} says whose it is), take that file out, and give the "
            "folder."
        )
