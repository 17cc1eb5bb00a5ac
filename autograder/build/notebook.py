"""Blocks to the notebook that students get."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from autograder.build.description import Description
from autograder.build.rtl import in_hebrew_block, right_to_left
from autograder.build.source import Block, headings
from autograder.course.cells import code_cell, graded, markdown_cell, notebook
from autograder.course.folder import Course
from autograder.course.lesson import (
    FORMAT,
    KIT,
    PLACEHOLDER,
    PLACEHOLDERS,
    SETUP_TITLE,
    Task,
    answer_id,
    prompt_id,
)
from autograder.intake.partners import IDS_CELL, IDS_PROMPT
from autograder.kit.text import Text

_SETUP = """\
# {title}
import glob, importlib, os, sys
import numpy as np

sys.path[:0] = map(os.path.abspath, sorted(glob.glob("lessonkit*")))
importlib.invalidate_caches()
try:
    import lessonkit.notebook
except ImportError:
    sys.modules.pop("lessonkit", None)
    missing = FileNotFoundError(
        "{missing}"
    )
    missing._render_traceback_ = lambda: [str(missing)]
    raise missing from None
from lessonkit import check, hint, needs

lessonkit.start("{lesson}", "{language}")
"""
# Until the setup cell runs, the kernel holds no code of ours, so only a cell itself can say this.
_AFTER_SETUP = Text(
    en='assert "lessonkit" in dir(), "Run the setup cell, at the top, first."',
    he='assert "lessonkit" in dir(), "הריצו קודם את תא ההכנה שבראש המחברת"',
)
_MISSING_KIT = Text(
    en=f"{KIT} is missing. Put it beside this notebook (in Colab, upload it in the Files pane), "
    "then run this cell again.",
    # It is seen in left-to-right code, where Latin letters in the middle would scramble it.
    he=f"{KIT}: הקובץ חסר. שימו אותו ליד המחברת, ובקולאב העלו אותו בחלונית הקבצים, והריצו שוב",
)


def student_notebook(
    course: Course, lesson: str, blocks: list[Block], about: Description, language: str
) -> bytes:
    sections = headings(blocks)
    metadata = {
        "format": FORMAT,
        "lesson": lesson,
        "language": language,
        "title": next(iter(sections.values())),
        "sections": sections,
        "draws": any(exercise.draws for exercise in about.exercises.values()),
        "exercises": [
            Task(block.name, about.exercises[block.name].points, block.section)
            for block in blocks
            if block.kind == "exercise"
        ],
        "questions": [
            Task(block.name, block.points, block.section, _without_heading(before.text))
            for before, block in pairwise(blocks)
            if block.kind == "question"
        ],
    }
    content = notebook(list(_cells(course, lesson, blocks, about, language)), course=metadata)
    return (json.dumps(content, indent=1, ensure_ascii=False) + "\n").encode()


def _without_heading(prose: Text) -> Text:
    return Text(*(re.sub(r"\A#+ .*\n+", "", side) for side in prose))


def _after_setup(code: str, language: str) -> str:
    """A cell magic has to stay on the first line, so its cell goes without."""
    return code if code.startswith("%%") else f"{_AFTER_SETUP.to(language)}\n{code}"


def _prose_cell(id: str, text: Text, language: str) -> dict[str, Any]:
    return markdown_cell(id, right_to_left(text.he) if language == "he" else text.en)


def _cells(
    course: Course, lesson: str, blocks: list[Block], about: Description, language: str
) -> Iterator[dict[str, Any]]:
    placeholder = PLACEHOLDER if len(course.languages) > 1 else PLACEHOLDERS.to(language)
    if language == "he":
        placeholder = in_hebrew_block(placeholder)
    numbers: Counter[str] = Counter()  # ids count within a section, so that most outlive an edit
    for block, following in pairwise([*blocks, blocks[0]]):
        numbers[block.section] += 1
        id, name, text = f"{block.section}-{numbers[block.section]}", block.name, block.text
        match block.kind:
            case "prose":
                id = prompt_id(following.name) if following.kind == "question" else id
                yield _prose_cell(id, text, language)
            case "setup":
                if course.group_size > 1:
                    yield _prose_cell(IDS_CELL, IDS_PROMPT, language)
                loader = Text(_SETUP).format(
                    title=SETUP_TITLE, missing=_MISSING_KIT, lesson=lesson, language=language
                )
                yield code_cell("setup", f"{loader.to(language)}\n{text.en}".strip())
            case "code":
                yield code_cell(id, _after_setup(text.en, language))
            case "question":
                cell = markdown_cell(name, placeholder)
                yield graded(cell, solution=True, points=block.points)
            case "exercise":
                exercise = about.exercises[name]
                yield graded(code_cell(answer_id(name), exercise.unwritten), solution=True)
                check = f'check("{name}", {name})  # points: {exercise.points:g}'
                yield graded(code_cell(name, _after_setup(check, language)), points=exercise.points)
                if exercise.hints:
                    yield code_cell(f"{name}-hint", _after_setup(f'# hint("{name}", 1)', language))
