"""A lesson, ready to be read: its source, with the outputs of its cells in each language."""

import json
from itertools import groupby

from autograder.build.quiz.deck import DRILL
from autograder.build.quiz.families import draw_quiz
from autograder.build.release import draft_of, released_files
from autograder.build.source import Block, headings
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import KIT
from autograder.course.rubric import authored_items
from autograder.pages.site.outputs import Output, run_cells

Sections = dict[str, list[tuple[Block, list[Output]]]]

_DRILL_VARIANTS = 20

# An example that draws is shown as its picture. In a function, so that the lesson keeps its names.
_DRAWING = """
def _draw_example():
    import matplotlib.pyplot as plt
    ax = plt.figure(figsize=(2.8, 2.6), dpi=150).add_subplot()
    {}
    plt.show()
_draw_example()
"""


class Chapter:
    def __init__(self, course: Course, id: str) -> None:
        self.id = id
        names, released = [KIT, *map(self.notebook, course.languages)], released_files(course, id)
        if not released.keys() >= set(names):
            raise Refusal(f"release/{id} is missing or incomplete: run `course build {id}`.")
        self.downloads = {name: released[name] for name in names}
        self.about, blocks, self.fresh = draft_of(course, id)
        self.blocks = [block for block in blocks if not block.is_notebook_only]
        self.is_released = self.downloads == self.fresh
        self.rubrics = authored_items(course, id)
        self.headings = headings(self.blocks)
        self.title = next(iter(self.headings.values()))
        self.drill = draw_quiz(course, id, self.headings, DRILL, _DRILL_VARIANTS)
        self.sections = {language: self._run(blocks, language) for language in course.languages}

    def notebook(self, language: str) -> str:
        return f"{self.id}.{language}.ipynb"

    def _run(self, blocks: list[Block], language: str) -> Sections:
        """The page's blocks with their outputs, with the reference in place of each stub."""
        cells = [self._code(block, language) for block in blocks]  # omitted ones may bind names
        ran = zip(blocks, run_cells(self.id, self.fresh[KIT], cells))
        shown = [(block, outputs) for block, outputs in ran if not block.is_notebook_only]
        return {name: list(own) for name, own in groupby(shown, lambda pair: pair[0].section)}

    def _code(self, block: Block, language: str) -> str:
        if block.kind == "setup":
            cells = json.loads(self.fresh[self.notebook(language)])["cells"]
            return "".join(next(cell for cell in cells if cell["id"] == "setup")["source"])
        if block.kind == "exercise":
            exercise = self.about.exercises[block.name]
            drawn = [case.source(block.name) for case, _ in exercise.examples if case.draws]
            return "\n".join([exercise.reference, *map(_DRAWING.format, drawn)])
        return block.text.en if block.kind == "code" else ""
