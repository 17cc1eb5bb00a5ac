"""A released lesson, as the grader needs it. The release is the authority: students hold it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from autograder.kit.text import Text
from autograder.model.errors import Refusal

FORMAT = 1  # of the "course" metadata in released notebooks
KIT = "lessonkit.zip"
PLACEHOLDER = "YOUR ANSWER HERE / כתבו כאן את תשובתכם"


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


@dataclass(frozen=True)
class Lesson:
    id: str
    folder: Path
    title: Text
    sections: dict[str, Text]
    exercises: list[Task]
    questions: list[Task]
    cells: dict[str, list[Cell]]  # by language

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
