"""Reading lesson.md into blocks: pairs of prose, shared code, exercises and written questions."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from autograder.course.errors import Refusal
from autograder.intake.statements import split
from autograder.kit.text import Text

_PAIRS = ': a region with lang="he" must be followed by one with lang="en"'


class Block(NamedTuple):
    kind: Literal["prose", "setup", "code", "exercise", "question"]
    section: str
    text: Text = Text("", "")  # Markdown, or the same code on both sides
    name: str = ""  # of an exercise or question; for prose, of the section that it opens
    points: float = 0


def read_blocks(folder: Path, facts: dict[str, Any]) -> list[Block]:
    import jupytext  # slow to import, and only building needs it

    path = folder / "lesson.md"
    where = f"source/{folder.name}/lesson.md"
    try:
        cells = jupytext.reads(path.read_text("utf-8-sig"), fmt="md").cells
        blocks = list(_blocks([c for c in cells if c.source.strip() or c.metadata], facts))
        _check_order(blocks)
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


def _blocks(cells: list[Any], facts: dict[str, Any]) -> Iterator[Block]:
    section, waiting = "", iter(cells)
    for cell in waiting:
        about = cell.metadata
        if "question" in about:
            if type(points := about.get("points")) not in (int, float) or points <= 0:
                raise ValueError(f"the question {about['question']!r} needs points=")
            yield Block("question", section, name=str(about["question"]), points=points)
        elif "exercise" in about:
            yield Block("exercise", section, name=str(about["exercise"]))
        elif cell.cell_type == "code":
            if any(piece.is_broken for piece in split(cell.source)):
                raise ValueError(f"the code {_opening(cell.source)} has a syntax error")
            yield Block(
                "setup" if about.get("setup") else "code", section, Text(*[cell.source] * 2)
            )
        else:
            twin = next(waiting, None) if about.get("lang") == "he" else None
            if not twin or twin.metadata.get("lang") != "en" or not twin.source.strip():
                raise ValueError(f"the prose {_opening(cell.source)} lacks its twin{_PAIRS}")
            if not cell.source.strip():
                raise ValueError(f"the prose {_opening(twin.source)} lacks its twin")
            opens = str(about.get("section") or twin.metadata.get("section") or "")
            section = opens or section
            text = Text(en=_fill(twin.source, facts), he=_fill(cell.source, facts))
            yield Block("prose", section, text, opens)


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
    for before, block in zip(blocks, blocks[1:]):  # noqa: RUF007
        if block.kind == "question" and before.kind != "prose":
            raise ValueError(f"the question {block.name!r} must follow its prose")
    headings(blocks)


def _fill(prose: str, facts: dict[str, Any]) -> str:
    def value(field: re.Match[str]) -> str:
        if field[1] not in facts:
            raise ValueError(f"facts.py gives no {field[1]!r}")
        return format(facts[field[1]], field[2] or "")

    filled = re.sub(r"\{\{ (\w+)(?::(\S+))? \}\}", value, prose).strip()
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
