"""The cell in which a group types its ids: its wording, and what was typed in it.

The build puts it right above the setup cell. That tells where it ends even in an exported script,
where neighbouring text cells run together.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from autograder.course.errors import Unreadable
from autograder.course.lesson import SETUP_TITLE, Cell
from autograder.course.limits import Limits
from autograder.intake.archive import unpacked
from autograder.intake.attempt import File
from autograder.intake.clutter import is_checkpoint
from autograder.intake.notebook import read_notebook
from autograder.intake.statements import visible
from autograder.kit.text import Text

IDS_CELL = "ids-of-the-group"
# Students hold notebooks with these words, so the reader must go on knowing them.
# The line is a list item, as that is aligned right in Hebrew with no markup to type around.
IDS_PROMPT = Text(
    en="**Working with a partner or in a group?** Hand in one notebook for all of you. "
    "Double-click here and type everyone's ID after the colon, with commas between them.\n\n"
    "- **IDs of the group's members:** ",
    he="**עובדים בזוג או בקבוצה?** הגישו מחברת אחת בשם כולם. "
    "לחצו כאן פעמיים וכתבו אחרי הנקודתיים את מספרי הזהות של כולכם, מופרדים בפסיקים.\n\n"
    "- **מספרי הזהות של חברי הקבוצה:** ",
)

_LONGEST = 300  # characters
_SENTENCES = [re.findall(r"\w+", each) for each in re.split("[.?:]", "".join(IDS_PROMPT))]
_OURS = re.compile(
    "|".join(r"[\W_]{1,6}".join(words) + "[*_]*[.?:]?" for words in _SENTENCES if words), re.I
)
_END = re.compile(
    rf'"""|^(?:```|<!--|# [+-]$|(?:import|from|def) |# (?:{"|".join(SETUP_TITLE)}))', re.M
)
_OPENING = re.compile(r'<div dir="rtl" lang="he">[\s#]*\Z')
_MARKUP = re.compile(r"</?(?:div|span|br|b|p)\b[^<>]*>|\*+|\\(?=_)")


def typed_ids(files: list[File], limits: Limits, is_expected: bool = True) -> str:
    """What was typed in that cell, in any notebook among `files`; "" if nothing was.

    Reading a class takes a second, so unless the cell `is_expected` only its own id is looked for.
    """
    typed: dict[str, list[str]] = {}  # by file
    with suppress(OSError):
        for name, data in unpacked(files, limits, {}):
            if not (is_expected or IDS_CELL.encode() in data):
                continue
            with suppress(Unreadable):
                parts = _parted(read_notebook(name, data, limits).cells)
                typed[name] = [text for _, text in parts if text is not None]
    current = [text for name, texts in typed.items() if not is_checkpoint(name) for text in texts]
    found = current or [text for texts in typed.values() for text in texts]
    return "\n".join(dict.fromkeys(filter(None, found)))[:_LONGEST]


def without_ids(cells: list[Cell]) -> list[Cell]:
    """The notebook as if it had no such cell. An answer's own cell is never cut."""
    return [
        cell if cell.grade_id else cell._replace(source=rest)
        for cell, (rest, _) in zip(cells, _parted(cells))
    ]


def _parted(cells: list[Cell]) -> Iterator[tuple[str, str | None]]:
    """For each cell, what is left of it, and what was typed in it; None if it is another cell."""
    setup = next((n for n, cell in enumerate(cells) if "lessonkit.start(" in cell.source), 0)
    is_below = False
    for number, cell in enumerate(cells):
        is_added = is_below and number < setup and cell.kind != "code"
        if ours := _OURS.search(cell.source):
            above = cell.source[: cell.source.rfind("\n", 0, ours.start()) + 1]
            yield _cut(cell.source, len(_OPENING.sub("", above)))
        elif cell.id == IDS_CELL or is_added:
            yield _cut(cell.source, 0)
        else:
            yield cell.source, None
        is_below = bool(ours) or cell.id == IDS_CELL


def _cut(source: str, start: int) -> tuple[str, str]:
    """Lines past the room for ids are something else, and stay in the cell."""
    start += 3 * source.startswith('"""', start)
    end = found.start() if (found := _END.search(source, start)) else len(source)
    lines, typed = source[start:end].split("\n", _LONGEST), ""
    while lines and len(typed) < _LONGEST:
        text = _MARKUP.sub("", _OURS.sub("", visible(lines[0]))).strip("#-_: \t")
        if typed and len(typed) + len(text) >= _LONGEST:
            break
        typed = f"{typed}\n{text}".strip()
        del lines[0]
    return source[:start] + "\n".join(lines) + source[end:], typed
