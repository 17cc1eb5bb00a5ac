"""A released lesson, as the grader needs it. The release is the authority: students hold it."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from autograder.course.errors import Refusal
from autograder.course.wording import Record, Wording, digest_of_line, merged, wording_of
from autograder.kit.text import Text

FORMAT = 1  # of the "course" metadata in released notebooks
KIT = "lessonkit.zip"
PLACEHOLDERS = Text(en="YOUR ANSWER HERE", he="כתבו כאן את תשובתכם")
PLACEHOLDER = " / ".join(PLACEHOLDERS)
AXES = re.compile(r"\bax(?:es)?\b")  # the parameter of a function that draws
SETUP_TITLE = Text(en="The setup cell", he="תא ההכנה")


class Task(NamedTuple):
    """An exercise or a written question. Its name is its grade cell's id in the gradebook."""

    name: str
    points: float
    section: str
    prompt: Text | None = None  # a written question's Markdown


class Cell(NamedTuple):
    id: str
    kind: str  # "code", "markdown" or "raw"
    source: str
    grade_id: str = ""
    attachments: tuple[tuple[str, str], ...] = ()  # (name, picture in base64)
    plots: tuple[str, ...] = ()  # its outputs that are pictures, in base64
    html: str = ""  # its outputs that are HTML, as the lesson's figures are


@dataclass(frozen=True)
class Lesson:
    id: str
    folder: Path
    title: Text
    sections: dict[str, Text]
    exercises: list[Task]
    questions: list[Task]
    draws: bool  # some exercise is given axes
    cells: dict[str, list[Cell]]  # by language
    earlier: Record = field(default_factory=Record)  # of the releases before this one

    @property
    def tasks(self) -> list[Task]:
        return self.exercises + self.questions

    @property
    def names(self) -> list[str]:
        return [exercise.name for exercise in self.exercises]

    @property
    def code_cells(self) -> list[Cell]:
        return [cell for cells in self.cells.values() for cell in cells if cell.kind == "code"]

    @property
    def setup(self) -> str:
        return self.code_cells[0].source

    @cached_property
    def cell_ids(self) -> set[str]:
        return {cell.id for cells in self.cells.values() for cell in cells}

    @cached_property
    def plotting(self) -> set[str]:
        """The exercises that are given axes."""
        stubs = "\n".join(cell.source for cell in self.code_cells) if self.draws else ""
        return set(re.findall(rf"def (\w+)\([^)]*{AXES.pattern}", stubs)).intersection(self.names)

    @cached_property
    def record(self) -> Record:
        """Of this release and the earlier ones."""
        asked = {prompt_id(question.name): question.name for question in self.questions}
        cells = (cell for cells in self.cells.values() for cell in cells)
        wording = merged(*(wording_of(c.source, asked.get(c.id, "")) for c in cells))
        prompts = tuple((q.name, q.prompt) for q in self.questions if q.prompt)
        return self.earlier.with_later(Record(wording, prompts))

    @property
    def wording(self) -> Wording:
        return self.record.wording

    def is_new(self, line: str) -> bool:
        """Whether a line has words or numbers, and is in no release."""
        return bool(digest := digest_of_line(line)) and digest not in self.wording

    def has_new_line(self, text: str) -> bool:
        return any(map(self.is_new, text.split("\n")))

    def is_own(self, cell: Cell) -> bool:
        """Whether a submitted cell is one that we wrote, other than the placeholder."""
        return letters(cell.source) in self._own_texts

    @cached_property
    def _own_texts(self) -> set[str]:
        texts = {letters(cell.source) for cells in self.cells.values() for cell in cells}
        return texts - {*map(letters, [PLACEHOLDER, *PLACEHOLDERS]), ""}


@lru_cache(maxsize=512)
def letters(text: str) -> str:
    """What is left of a cell's text whatever the editor, encoding or markup."""
    return re.sub("</?(?:div|span)[^<>]*>|[^A-Za-zא-ת<]+|<", "", text[:10_000])


def prompt_id(question: str) -> str:
    """The id of the cell that asks a written question."""
    return f"{question}-prompt"


def answer_id(exercise: str) -> str:
    """The id of the cell that holds an exercise's function."""
    return f"{exercise}-answer"


def load_lesson(folder: Path) -> Lesson:
    rebuild = f"run `course build {folder.name}`."
    paths = sorted(folder.glob(f"{folder.name}.??.ipynb"))
    if not paths or not (folder / KIT).exists():
        raise Refusal(f"release/{folder.name} is missing or incomplete: {rebuild}")
    try:
        notebooks = [json.loads(path.read_bytes()) for path in paths]
        about = notebooks[0]["metadata"]["course"]
        if about["format"] > FORMAT:
            raise Refusal(f"release/{folder.name} was built by a newer version of this program.")
        return Lesson(
            id=about["lesson"],
            folder=folder,
            title=Text(*about["title"]),
            sections={name: Text(*title) for name, title in about["sections"].items()},
            exercises=[Task(*task) for task in about["exercises"]],
            questions=[Task(n, p, s, Text(*prompt)) for n, p, s, prompt in about["questions"]],
            draws=about["draws"],
            cells={nb["metadata"]["course"]["language"]: _cells(nb) for nb in notebooks},
        )
    except (ValueError, LookupError, TypeError):
        raise Refusal(f"A notebook in release/{folder.name} is damaged: {rebuild}") from None


def _cells(notebook: dict[str, Any]) -> list[Cell]:
    return [
        Cell(
            cell["id"],
            cell["cell_type"],
            "".join(cell["source"]),
            cell["metadata"].get("nbgrader", {}).get("grade_id", ""),
        )
        for cell in notebook["cells"]
    ]
