"""Building a lesson aside, proving it, and only then replacing its release."""

import shutil
import tempfile
from pathlib import Path

from autograder.build.kit import kit_files, zipped
from autograder.build.notebook import student_notebook
from autograder.build.proof import prove_grading, prove_secrecy
from autograder.build.source import read_blocks
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import KIT, Lesson, load_lesson
from autograder.runners.pool import describe


def build_aside(course: Course, lesson_id: str, scratch: Path) -> Lesson:
    """A proven release, in a folder under `scratch`."""
    if not course.source(lesson_id).is_dir():
        raise Refusal(f"The folder source/{lesson_id} is missing.")
    about = describe(course, lesson_id)
    blocks = read_blocks(course.source(lesson_id), about.facts)
    placed = {block.name for block in blocks if block.kind == "exercise"}
    if unchecked := placed - about.exercises.keys():
        raise Refusal(f"The exercise {min(unchecked)} has no test in solutions/checks/{lesson_id}.")
    if unplaced := about.exercises.keys() - placed:
        raise Refusal(f'source/{lesson_id}/lesson.md has no cell exercise="{min(unplaced)}".')
    if not placed:
        raise Refusal(f"The lesson {lesson_id} has no exercise.")
    folder = scratch / lesson_id
    folder.mkdir()
    kit = kit_files(course, lesson_id, about)
    (folder / KIT).write_bytes(zipped(kit))
    for language in course.languages:
        notebook = student_notebook(lesson_id, blocks, about, language)
        (folder / f"{lesson_id}.{language}.ipynb").write_bytes(notebook)
    lesson = load_lesson(folder)
    prove_secrecy(course, lesson, about, kit)
    prove_grading(course, lesson, about, scratch)
    return lesson


def is_current(course: Course, built: Lesson) -> bool:
    def contents(folder: Path) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in folder.glob("[!.]*") if path.is_file()}

    return contents(built.folder) == contents(course.release(built.id))


def swap_in(course: Course, built: Lesson) -> None:
    release = course.release(built.id)
    release.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".swap-", dir=release.parent) as aside:
        shutil.copytree(built.folder, new := Path(aside, "new"))
        if release.exists():
            release.rename(Path(aside, "old"))
        try:
            new.rename(release)
        except BaseException:
            if not release.exists() and Path(aside, "old").exists():
                Path(aside, "old").rename(release)
            raise
