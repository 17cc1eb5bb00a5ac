"""Whether another checkout judges every catalogued mistake and right answer as this one does.

`python benchmarks/compare.py OTHER`, where `make demo` has been run in the folder OTHER.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from autograder.build.description import describe
from autograder.course.settings import load_course

ROOT = Path(__file__).parents[1]


def checked(checkout: Path, files: list[Path]) -> list[dict[str, Any]]:
    command = [str(checkout / ".venv/bin/course"), "check", "--json", *map(str, files)]
    return json.loads(subprocess.check_output(command, cwd=checkout))


def main(other: str) -> int:
    course, files = load_course(ROOT), sorted(ROOT.glob("tests/right_answers/*/*.py"))
    with tempfile.TemporaryDirectory() as scratch:
        for lesson in course.lessons:
            for name, exercise in describe(course, lesson).exercises.items():
                for mistake in exercise.mistakes:
                    files.append(Path(scratch, f"{name}.{mistake.id}.py"))
                    files[-1].write_text(mistake.source, "utf-8")
        reports = zip(files, checked(Path(other).resolve(), files), checked(ROOT, files))
    changes = [
        f"{file.name}, {key} of {before['name']}: {before[key]!r} -> {after[key]!r}"
        for file, theirs, ours in reports
        for before, after in zip(theirs["exercises"], ours["exercises"], strict=True)
        for key in ("score", "mistake", "example", "message")
        if before[key] != after[key]
    ]
    print(*changes, f"{len(files)} files, {len(changes)} differences", sep="\n")
    return int(bool(changes))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
