"""A lesson, ready to be read: its source, with the outputs of its cells in each language."""

import json
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path

from autograder.build.kit import kit_files, zipped
from autograder.build.notebook import student_notebook
from autograder.build.source import Block, headings, read_blocks
from autograder.course.description import Description
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import KIT
from autograder.kit.text import Text
from autograder.pages.site.outputs import Output, run_cells

Sections = dict[str, list[tuple[Block, list[Output]]]]


@dataclass
class Chapter:
    course: Course
    id: str
    about: Description

    @cached_property
    def blocks(self) -> list[Block]:
        blocks = read_blocks(self.course.source(self.id), self.about.facts)
        if {b.name for b in blocks if b.kind == "exercise"} != self.about.exercises.keys():
            raise Refusal(f"The exercises of {self.id} changed: run `course build {self.id}`.")
        return blocks

    @cached_property
    def headings(self) -> dict[str, Text]:
        return headings(self.blocks)

    @property
    def title(self) -> Text:
        return next(iter(self.headings.values()))

    @cached_property
    def fresh_files(self) -> dict[str, bytes]:
        """The files that the source would release today."""
        notebooks = {
            self.notebook(language): student_notebook(self.id, self.blocks, self.about, language)
            for language in self.course.languages
        }
        return notebooks | {KIT: zipped(kit_files(self.course, self.id, self.about))}

    @property
    def is_released(self) -> bool:
        return self.downloads() == self.fresh_files

    def notebook(self, language: str) -> str:
        return f"{self.id}.{language}.ipynb"

    def downloads(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in released_files(self.course, self.id)}

    def run(self, language: str) -> Sections:
        """Every block with its outputs, with the reference in place of each stub."""
        cells = [self._code(block, language) for block in self.blocks]
        shown = zip(self.blocks, run_cells(self.id, self.fresh_files[KIT], cells))
        return {name: list(own) for name, own in groupby(shown, lambda pair: pair[0].section)}

    def _code(self, block: Block, language: str) -> str:
        if block.kind == "setup":
            cells = json.loads(self.fresh_files[self.notebook(language)])["cells"]
            return "".join(next(cell for cell in cells if cell["id"] == "setup")["source"])
        if block.kind == "exercise":
            return self.about.exercises[block.name].reference
        return block.text.en if block.kind == "code" else ""


def released_files(course: Course, lesson: str) -> list[Path]:
    names = [KIT, *(f"{lesson}.{language}.ipynb" for language in course.languages)]
    paths = [course.release(lesson) / name for name in names]
    if not all(path.is_file() for path in paths):
        raise Refusal(f"release/{lesson} is missing or incomplete: run `course build {lesson}`.")
    return paths
