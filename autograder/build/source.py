"""Reading lesson.md into blocks: pairs of prose, shared code, exercises and written questions."""

import ast
import math
import re
import warnings
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

from autograder.course.errors import Refusal
from autograder.intake.statements import as_python
from autograder.kit.text import Text

_PAIRS = ': a region with lang="he" must be followed by one with lang="en"'


class Block(NamedTuple):
    kind: Literal["prose", "setup", "code", "exercise", "question"]
    section: str
    text: Text = Text("", "")  # Markdown; code, or prose with no twin, is on both sides
    name: str = ""  # of an exercise or question; for prose, of the section that it opens
    points: float = 0
    is_optional: bool = False  # its section is off the core path
    is_spoiler: bool = False  # its output answers a question that the reader was just asked
    is_notebook_only: bool = False  # the site omits it


def read_blocks(folder: Path, facts: dict[str, Any], languages: list[str]) -> list[Block]:
    import jupytext  # slow to import, and only building needs it

    path = folder / "lesson.md"
    where = f"source/{folder.name}/lesson.md"
    try:
        cells = jupytext.reads(path.read_text("utf-8-sig"), fmt="md").cells
        blocks = list(
            _blocks([c for c in cells if c.source.strip() or c.metadata], facts, languages)
        )
        _check_order(blocks)
        _check_omissions(blocks)
    except FileNotFoundError:
        raise Refusal(f"{where} is missing.") from None
    except UnicodeDecodeError:
        raise Refusal(f"{where} must be saved as UTF-8.") from None
    except ValueError as problem:
        raise Refusal(f"{where}: {problem}.") from None
    return blocks


def headings(blocks: list[Block]) -> dict[str, Text]:
    """Each section's title, in order."""
    opening = [block for block in blocks if block.kind == "prose" and block.name]
    return {block.name: Text(*map(_heading, block.text)) for block in opening}


def _blocks(cells: list[Any], facts: dict[str, Any], languages: list[str]) -> Iterator[Block]:
    here = partial(Block, section="")
    while cells:
        cell = cells.pop(0)
        twin = cells.pop(0) if _is_pair(cell, cells) else None
        about = {**twin.metadata, **cell.metadata} if twin else cell.metadata
        if "question" in about:
            block = here("question", name=str(about["question"]), points=_points(about))
        elif "exercise" in about:
            block = here("exercise", name=str(about["exercise"]))
        elif cell.cell_type == "code":
            _require_python(cell.source)
            code, is_spoiler = Text(*[cell.source] * 2), bool(about.get("spoiler"))
            block = here(
                "setup" if about.get("setup") else "code", text=code, is_spoiler=is_spoiler
            )
        else:
            if opens := str(about.get("section") or ""):
                here = partial(Block, section=opens, is_optional=bool(about.get("optional")))
            elif about.get("optional"):
                raise ValueError(f"the optional prose {_opening(cell.source)} needs section=")
            first = _fill(cell.source, facts)
            text = Text(en=_fill(twin.source, facts) if twin else first, he=first)
            if not all(text) or not (twin or languages == [about.get("lang", languages[0])]):
                raise ValueError(f"the prose {_opening(text.to('he'))} lacks its twin{_PAIRS}")
            block = here("prose", text=text, name=opens)
        yield block._replace(is_notebook_only=_is_notebook_only(about))


def _is_notebook_only(about: dict[str, Any]) -> bool:
    if about.get("only", "notebook") != "notebook":
        raise ValueError(f'only= takes just the value "notebook", not {about["only"]!r}')
    return "only" in about


def _points(question: dict[str, Any]) -> float:
    subject = f"the question {question['question']!r}"
    if (points := question.get("points")) is None:
        raise ValueError(f"{subject} needs points=")
    if type(points) not in (int, float) or not 0 < points < math.inf:
        raise ValueError(
            f"{subject} has points={points!r}, but a question is marked by hand, so it must be "
            "worth a number above 0. To ask it for no points, keep its prose and remove this cell"
        )
    return cast(float, points)


def _is_pair(cell: Any, following: list[Any]) -> bool:
    return [each.metadata.get("lang") for each in [cell, *following[:1]]] == ["he", "en"]


def _require_python(cell: str) -> None:
    """As strict as a kernel. The reader of students' notebooks would mend what a kernel refuses."""
    code = as_python(re.sub(r"\A\s*%%(time|timeit|capture|prun)\b.*", "", cell))
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except SyntaxError as error:
        raise ValueError(f"the code {_opening(cell)} has a syntax error: {error.msg}") from None


def _check_order(blocks: list[Block]) -> None:
    code = [block.kind for block in blocks if block.kind in ("setup", "code", "exercise")]
    if code[:1] != ["setup"] or code.count("setup") > 1:
        raise ValueError("the first code cell, and no other, must be marked setup=true")
    if blocks[0].kind != "prose" or not blocks[0].name:
        raise ValueError('it must open with prose that has section="..." and a heading')
    for kinds in (["prose"], ["exercise", "question"]):
        names = [block.name for block in blocks if block.kind in kinds and block.name]
        for name in names:
            if names.count(name) > 1 or not re.fullmatch(r"[A-Za-z0-9_-]{1,50}", name):
                raise ValueError(f"the name {name!r} is used twice, or is not a plain word")
    for before, block in pairwise(blocks):
        if block.kind == "question" and before.kind != "prose":
            raise ValueError(f"the question {block.name!r} must follow its prose")
    headings(blocks)  # which refuses a section that has none


def _check_omissions(blocks: list[Block]) -> None:
    for block, following in pairwise([*blocks, blocks[0]]):
        if not block.is_notebook_only:
            continue
        if block.kind == "setup":
            needed = "the setup cell"
        elif block.kind in ("exercise", "question"):
            needed = f"the {block.kind} {block.name!r}"
        elif block.name:
            needed = f"the prose that opens the section {block.name!r}"
        elif following.kind == "question":
            needed = f"the prompt of the question {following.name!r}"
        else:
            continue
        raise ValueError(f'the site needs {needed}, so it cannot be marked only="notebook"')


def _fill(prose: str, facts: dict[str, Any]) -> str:
    def value(field: re.Match[str]) -> str:
        if field[1] not in facts:
            raise ValueError(f"facts.py gives no {field[1]!r}")
        try:
            return format(facts[field[1]], field[2] or "")
        except TypeError:
            raise ValueError(f"the fact {field[1]!r} cannot be shown as {field[2]!r}") from None

    filled = re.sub(r"\{\{ (\w+)(?::(\S+))? \}\}", value, prose).strip()
    for field in re.finditer(r"(?<![\w}])\{\{ *(\w+)[^{}\n]*\}\}", filled):
        if field[1] in facts:
            raise ValueError(f"{field[0]} needs one space inside each pair of braces, and no other")
    without_code = re.sub(r"```.*?```|`[^`\n]*`|\\\$", "", filled, flags=re.S)
    for formula in re.findall(r"\$\$.+?\$\$|\$[^$\n]+\$", without_code, flags=re.S):
        if re.search("[א-ת]", formula):
            raise ValueError(f"the formula {_opening(formula)} holds Hebrew, which MathJax garbles")
    return filled


def _heading(prose: str) -> str:
    if not (found := re.match(r"#+ +(.+)", prose)):
        raise ValueError(f"the prose {_opening(prose)} opens a section, so it needs a heading")
    return found[1].strip()


def _opening(text: str) -> str:
    return repr(" ".join(text.split())[:40])
