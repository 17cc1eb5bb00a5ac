"""One class, graded as each system would. docs/performance.md explains the method."""

import argparse
import json
import shutil
import tempfile
from pathlib import Path
from statistics import median

from bench import COURSE, timed

from autograder.build.description import describe
from autograder.course.settings import load_course
from autograder.course.template import copy_course
from autograder.simulation import write_class

_NO_FORK = ["env", "COURSE_ISOLATION=off"]
_WAYS = {  # what comes before the command, the class, and its options
    "the sandbox, as on Linux": ([], "class", []),
    "a plain fork, as on macOS": ([], "class", ["--no-sandbox"]),
    "no fork, as on Windows": (_NO_FORK, "class", ["--no-sandbox"]),
    "no fork, and no notebook can share a process": (_NO_FORK, "unshared", ["--no-sandbox"]),
}


def write_unshared(original: Path, folder: Path) -> None:
    """The same class, where everyone also changes a setting of numpy's."""
    folder.mkdir()
    for path in original.iterdir():
        notebook = json.loads(path.read_bytes())
        setup = next(cell for cell in notebook["cells"] if cell["id"] == "setup")
        setup["source"].append("\nnp.set_printoptions(threshold=2000)")
        (folder / path.name).write_text(json.dumps(notebook), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=60)
    parser.add_argument("--lesson", default="03-precision-recall")
    options = parser.parse_args()
    times: dict[str, list[float]] = {way: [] for way in _WAYS}
    tables = set()
    with tempfile.TemporaryDirectory() as folder:
        scratch, lesson = Path(folder), options.lesson
        copy_course(root := scratch / "course")
        course = load_course(root)
        about = describe(course, lesson)
        write_class(course.released(lesson), about, scratch / "class", options.students, wrong=0.25)
        write_unshared(scratch / "class", scratch / "unshared")
        for way, (before, inbox, flags) in 3 * list(_WAYS.items()):
            shutil.rmtree(root)
            copy_course(root)
            command = [*before, COURSE, "grade", lesson, scratch / inbox, *flags]
            times[way].append(timed(command, root))
            timed([COURSE, "export", lesson, "--autograded-only", "-o", "upload"], root)
            tables.add((root / "upload" / "grades.csv").read_bytes())
    assert len(tables) == 1
    print(f"{options.students} simulated submissions of {lesson}, the same grades each way")
    linux, *_ = medians = [median(runs) for runs in times.values()]
    for way, seconds in zip(times, medians):
        print(f"{way}: {seconds:.1f} s, {seconds / linux:.2f} times")


if __name__ == "__main__":
    main()
