"""nbgrader's `permissions` and `groupshared`, applied to what this engine has written."""

import stat
from pathlib import Path
from typing import Any

from autograder.course.errors import some
from autograder.course.folder import Course
from autograder.gradebook.database import FILE


def set_permissions(converter: Any, course: Course, lesson: str, outputs: list[str]) -> None:
    """`outputs` are patterns of the folders that the converter has filled."""
    root = course.root
    files = [path for each in outputs for path in root.glob(f"{each}/{lesson}/*") if path.is_file()]
    # The owner can always write, since Windows does not let a read-only file be replaced.
    modes = dict.fromkeys(files, int(str(converter.permissions), 8) | 0o600)
    if converter.coursedir.groupshared:
        # All files but two are replaced by renaming, for which their folder must be writable.
        steps = ("release", "attempts", "submitted", "autograded", "feedback")
        modes |= {path: _mode(path) | 0o2770 for step in steps for path in root.glob(f"{step}/**/")}
        in_place = [root / FILE, root / ".course.lock"]
        modes |= {path: _mode(path) | 0o660 for path in in_place if path.exists()}
    refused = []
    for path, mode in modes.items():
        try:
            if mode != _mode(path):
                path.chmod(mode)
        except PermissionError:
            refused.append(str(path.relative_to(root)))
    if refused:
        converter.log.warning("Only their owner can set the permissions of %s.", some(refused, 3))


def _mode(path: Path) -> int:
    return stat.S_IMODE(path.stat().st_mode)
