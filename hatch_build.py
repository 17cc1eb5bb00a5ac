"""Puts the course into the wheel as autograder/_template/, for `course init`."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Template(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # the checkout is the template
            return
        root = Path(self.root)
        sys.path.insert(0, self.root)
        from autograder.course.template import course_files

        for path in course_files(root):
            build_data["force_include"][str(root / path)] = (
                f"autograder/_template/{path.as_posix()}"
            )
