"""Building a lesson aside, proving it, and only then replacing its release."""

import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from autograder.build.description import Description, describe
from autograder.build.kit import kit_zip
from autograder.build.left_behind import set_aside
from autograder.build.needs import prove_libraries, prove_names
from autograder.build.notebook import student_notebook
from autograder.build.optional import with_optional_marks
from autograder.build.proof import prove_grading, prove_secrecy
from autograder.build.quiz.families import prove_quiz
from autograder.build.source import Block, read_blocks
from autograder.course.errors import Refusal
from autograder.course.files import write_all, write_if_changed
from autograder.course.folder import Course
from autograder.course.lesson import KIT, Lesson, load_lesson
from autograder.course.rubric import prove_rubric
from autograder.course.wording import RECORD, as_file, read_record


class Draft(NamedTuple):
    """A lesson as its source and its checks stand today."""

    about: Description
    blocks: list[Block]
    files: dict[str, bytes]  # of its release, by name


class Proven(NamedTuple):
    was_stale: bool
    families: list[str]  # of questions by hand
    set_aside: list[Path]


def draft_of(course: Course, lesson: str) -> Draft:
    if not course.source(lesson).is_dir():
        raise Refusal(f"The folder source/{lesson} is missing.")
    about = describe(course, lesson)
    blocks = read_blocks(course.source(lesson), about.facts, course.languages)
    placed = {block.name for block in blocks if block.kind == "exercise"}
    if unchecked := placed - about.exercises.keys():
        raise Refusal(f"The exercise {min(unchecked)} has no test in solutions/checks/{lesson}.")
    if unplaced := about.exercises.keys() - placed:
        raise Refusal(f'source/{lesson}/lesson.md has no cell exercise="{min(unplaced)}".')
    if not placed:
        raise Refusal(f"The lesson {lesson} has no exercise.")
    blocks = with_optional_marks(blocks, about)
    notebooks = {
        f"{lesson}.{each}.ipynb": student_notebook(course, lesson, blocks, about, each)
        for each in course.languages
    }
    return Draft(about, blocks, notebooks | {KIT: kit_zip(course, lesson, about)})


def build(course: Course, lesson: str, write: bool = True) -> Proven:
    """Prove a lesson, and bring its release up to date."""
    draft = draft_of(course, lesson)
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, lesson)).mkdir()
        for name, data in draft.files.items():
            (folder / name).write_bytes(data)
        built = load_lesson(folder)
        prove_rubric(course, built)
        prove_secrecy(course, built, draft.about)
        prove_names(course, built, draft.blocks, draft.about)
        prove_grading(course, built, draft.about)
        prove_libraries(course, built)
        families = prove_quiz(course, lesson, built.sections)
        is_stale, moved = draft.files != released_files(course, lesson), []
        if write:
            moved = set_aside(course, lesson)  # first, or its answers would be recorded as ours
            _record_wording(course, built)
            _replace(course.release(lesson), draft.files)
    return Proven(is_stale, families, moved)


def released_files(course: Course, lesson: str) -> dict[str, bytes]:
    paths = course.release(lesson).glob("[!.]*")
    return {path.name: path.read_bytes() for path in paths if path.is_file()}


def _record_wording(course: Course, built: Lesson) -> None:
    """Students may still hold the release that is being replaced, or any before it."""
    path = course.source(built.id) / RECORD
    record = read_record(path)
    with suppress(Refusal):  # there is none to replace, or it is damaged
        record = record.with_later(load_lesson(course.release(built.id)).record)
    write_if_changed(path, as_file(record.with_later(built.record)))


def _replace(release: Path, files: dict[str, bytes]) -> None:
    """File by file, as Windows cannot replace a folder in which a kernel is running."""
    write_all({release / name: data for name, data in files.items()})
    for path in release.glob("[!.]*"):
        if path.name not in files:  # a language was dropped
            path.unlink()
