"""What a lesson's cells and prose rely on must be there when a student reaches them."""

import builtins
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from autograder.build.description import Description
from autograder.build.kit import shipped
from autograder.build.source import Block
from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG, Course
from autograder.course.lesson import Lesson, load_lesson
from autograder.intake.statements import parse, split
from autograder.intake.work import Statement, bound_by
from autograder.kit.libraries import KIT_MODULES, allowed

_IN_A_KERNEL = {*vars(builtins), "display", "get_ipython", "In", "Out", "_", "exit", "quit"}
# Code that makes names which cannot be read off it, or that is ready for one to be missing.
_UNFORESEEABLE = re.compile(r"import \*|\b(globals|exec)\(|NameError|%(run|pylab|store|load)\b")
_ASKED_OF_KIT = re.compile(
    r"""(?<![\w.])(?:(?:check|hint)\(\s*["'](\w+)|needs\(((?:\s*\w+\s*=\s*[\w.]+\s*,?)+))"""
)

Lack = tuple[str, str]  # a name, and the place that needs it


def prove_names(course: Course, lesson: Lesson, blocks: list[Block], about: Description) -> None:
    source = (course.source(lesson.id) / "lesson.md").read_text("utf-8-sig")
    made = bound_by(each for cell in lesson.code_cells for each in split(cell.source))
    removed = _former_exercises(course, lesson) - made
    if lacks := [*_in_code(lesson, blocks, source, made), *_in_words(removed, source, about)]:
        name = lacks[0][0]
        places = "; ".join(place for lacking, place in lacks if lacking == name)
        raise Refusal(
            f"source/{lesson.id}/lesson.md needs {name} where no exercise gives it: {places}. "
            f"Change or remove these, import {name} in the setup cell, or put its exercise above."
        )
    core = [block for block in blocks if not block.is_optional]
    for name, place in _in_code(lesson, core, source, made):
        raise Refusal(
            f"source/{lesson.id}/lesson.md needs {name} on its core path, but only an optional "
            f"section makes it: {place}."
        )


def prove_libraries(course: Course, lesson: Lesson) -> None:
    own = {PurePosixPath(name).stem for name in shipped(course, lesson.id)}
    imported = {library for each in split(lesson.setup) for _, library in each.imports}
    if unlisted := imported - allowed(course.libraries) - own - {*KIT_MODULES, "IPython"}:
        raise Refusal(
            f"The setup cell of {lesson.id} imports {min(unlisted)}: add it to LIBRARIES in "
            f"{CONFIG} or, if answers may not use it, import it in the cell that does."
        )


def _in_code(lesson: Lesson, blocks: list[Block], source: str, made: set[str]) -> Iterator[Lack]:
    known, exercises = _IN_A_KERNEL | bound_by(split(lesson.setup)), set[str]()
    is_foreseeable, start = True, 0
    for block in blocks:
        if block.kind == "exercise":
            exercises.add(block.name)
        elif block.kind in ("setup", "code"):
            code, lacking = block.text.en, set[str]()
            start = max(start, source.find(f"\n{code}\n", start) + 1)
            is_foreseeable &= not _UNFORESEEABLE.search(code)
            known |= _made_by_magics(code)
            for each in split(code):
                known |= each.binds
                lacking |= _lacked_by(each, known | exercises, made)
            if not is_foreseeable:
                lacking &= {*lesson.names}
            lacking |= _asked_of_kit(code) - exercises
            first = source.count("\n", 0, start) + 1
            yield from ((name, _place_of(name, code, first)) for name in sorted(lacking))


def _place_of(name: str, code: str, first: int) -> str:
    """The cell's first line that holds the name."""
    lines = list(enumerate(code.split("\n"), first))
    number, line = max(lines, key=lambda each: name in re.findall(r"\w+", each[1]))
    return f"the cell at line {number}, `{line.strip()}`"


def _lacked_by(statement: Statement, known: set[str], made_anywhere: set[str]) -> set[str]:
    """A function may be called only after a later cell has run."""
    return set(statement.uses - known - (made_anywhere if statement.functions else set()))


def _made_by_magics(code: str) -> set[str]:
    """As in `files = !ls` and `%%capture shown`, which the statements leave out."""
    lines = re.findall(r"^.*[%!].*", code, re.M) if isinstance(parse(code), str) else []
    return set(re.findall(r"\w+", " ".join(lines)))


def _asked_of_kit(code: str) -> set[str]:
    """The kit knows only exercises, even where a cell now defines the function."""
    asked = _ASKED_OF_KIT.findall(code)
    return {n for one, many in asked for n in [one, *re.findall(r"(\w+)\s*=", many)] if n}


def _former_exercises(course: Course, lesson: Lesson) -> set[str]:
    """Those that the release in place has, and no lesson will."""
    elsewhere = {
        n for each in course.released_lessons() if each.id != lesson.id for n in each.names
    }
    with suppress(Refusal):  # there is none to replace, or it is damaged
        return {*load_lesson(course.release(lesson.id)).names} - {*lesson.names} - elsewhere
    return set()


def _in_words(names: set[str], source: str, about: Description) -> Iterator[Lack]:
    for name in sorted(names):
        mention = re.compile(rf"`{name}`|`(?:[^`]*[^\w.`])?{name}\([^`]*`|hint\(.{name}\b")
        lines = [str(n) for n, line in enumerate(source.split("\n"), 1) if mention.search(line)]
        if lines:
            yield name, f"the prose at line {', '.join(lines)}"
        for other, exercise in about.exercises.items():
            if mention.search(" ".join([exercise.stub, *map(" ".join, exercise.hints)])):
                yield name, f"the hints or the docstring of {other}"
