"""Bytes to cells. Files are known by their content, and only what grading needs is read."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from autograder.course.errors import Unreadable
from autograder.course.lesson import Cell
from autograder.course.limits import MB, Limits
from autograder.intake.archive import OTHER_ARCHIVES
from autograder.intake.encoding import encoding_of
from autograder.kit.text import LANGUAGES, Text, language_of

_EMPTY = Text(en="`{name}` is empty.", he="הקובץ `{name}` ריק.")
_WRONG_FORMAT = Text(
    en="`{name}` is in {kind} format, which cannot be graded. Hand in the `.ipynb` file itself.",
    he="הקובץ `{name}` הוא בפורמט {kind}, שאי אפשר לבדוק. הגישו את קובץ ה-`.ipynb` עצמו.",
)
DAMAGED = Text(
    en="`{name}` is cut short or damaged, and the work in it cannot be recovered safely.",
    he="הקובץ `{name}` קטוע או פגום, ואי אפשר לשחזר ממנו את העבודה בבטחה.",
)
_SALVAGED = Text(
    en="`{name}` is cut short or damaged. We graded the cells that could be recovered.",
    he="הקובץ `{name}` קטוע או פגום. בדקנו את התאים שהצלחנו לשחזר.",
)
_RECODED = Text(
    en="`{name}` was not saved as UTF-8; we read it as {encoding}.",
    he="הקובץ `{name}` לא נשמר בקידוד UTF-8; קראנו אותו בקידוד {encoding}.",
)
_SCRIPT = Text(
    en="`{name}` is a script, not a notebook; we graded the functions in it.",
    he="הקובץ `{name}` הוא סקריפט ולא מחברת; בדקנו את הפונקציות שבו.",
)
_FORMATS = {**OTHER_ARCHIVES, b"%PDF": "PDF", b"{\\rtf": "RTF", b"\xd0\xcf\x11\xe0": "Word"}
_JSON = json.JSONDecoder(strict=False)
_CELL_START = re.compile(r'\{\s*"(?:attachments|cell_type|id|metadata|source|execution_count)"')
_FUNCTION = re.compile(r"def[ \t]+(\w+)|^(\w+) ?= ?lambda\b", re.M)
_EXPORT_HEADER = re.compile(r"\A(?:#!.*\n)?(?:#.*coding[:=].*\n)?(?:# ---\n(?:#.*\n)*?# ---\n)?")
_SALVAGE_FAILURES = 100


@dataclass
class Notebook:
    """One file as cells, be it a script."""

    name: str
    cells: list[Cell]
    language: str = ""
    is_whole: bool = True
    is_script: bool = False
    notes: list[Text] = field(default_factory=list)
    prompts: list[str] = field(default_factory=list)  # the written questions, as its metadata asks

    @cached_property
    def functions(self) -> set[str]:
        """Every name that is given to a function, in stubs and text cells too."""
        sources = (c.source for c in self.cells if "def" in c.source or "lambda" in c.source)
        return {a or b for source in sources for a, b in _FUNCTION.findall(source)}


def read_notebook(name: str, data: bytes, limits: Limits) -> Notebook:
    for signature, kind in _FORMATS.items():
        if data.startswith(signature):
            raise Unreadable(_WRONG_FORMAT.format(name=name, kind=kind))
    encoding = encoding_of(data, "cp1255")
    text = data.decode(encoding, errors="replace")
    start = text.lstrip("\ufeff\0 \t\r\n")
    if not start:
        raise Unreadable(_EMPTY.format(name=name))
    if start.startswith("<") and not start.startswith("<!-- #"):
        raise Unreadable(_WRONG_FORMAT.format(name=name, kind="HTML"))
    if start.startswith("{") or any("source" in cell for cell in _whole_cells(start)):
        notebook = _from_json(name, start)
    else:
        cells = list(_script_cells(_clean(text.lstrip("\ufeff"))))
        notebook = Notebook(name, cells, is_script=True, notes=[_SCRIPT.format(name=name)])
    if notebook.functions:
        _require_within(limits, name, notebook.cells)
    if encoding != "utf_8":
        known_as = encoding.upper().replace("_", "-").replace("CP", "Windows-")
        notebook.notes.append(_RECODED.format(name=name, encoding=known_as))
    notebook.language = notebook.language or _language(notebook.cells)
    return notebook


def _require_within(limits: Limits, name: str, cells: list[Cell]) -> None:
    code = [cell.source for cell in cells if cell.kind == "code" or "def " in cell.source]
    lines = sum(source.count("\n") + source.count(";") for source in code)
    size = sum(map(len, code)) / MB
    limits.require(name, notebook_cells=len(cells), code_mb=size, code_lines=lines)


def _from_json(name: str, text: str) -> Notebook:
    try:
        notebook = _JSON.raw_decode(text)[0]
    except (ValueError, RecursionError):
        notebook = None
    listed = _at(notebook, "cells") or _at(notebook, "worksheets", 0, "cells")
    if isinstance(listed, list):
        about = _at(notebook, "metadata", "course")
        language = language if (language := _at(about, "language")) in LANGUAGES else ""
        return Notebook(name, list(map(_cell, listed)), language, prompts=_prompts(about))
    cells = list(map(_cell, _whole_cells(text)))
    if not cells:
        raise Unreadable((_EMPTY if _at(notebook, "cells") == [] else DAMAGED).format(name=name))
    return Notebook(name, cells, is_whole=False, notes=[_SALVAGED.format(name=name)])


def _prompts(about: Any) -> list[str]:
    questions = listed if isinstance(listed := _at(about, "questions"), list) else []
    return [_clean(str(_at(each, 3, side) or "")) for each in questions for side in (0, 1)]


def _script_cells(script: str) -> Iterator[Cell]:
    """Exports mark their cells with comments."""
    script = _EXPORT_HEADER.sub("", script)
    _, *parts = re.split(r"^# (%%(?: .*)?|In\[.*)$", f"# %%\n{script}", flags=re.M)
    for marker, source in zip(parts[::2], parts[1::2]):
        if "[markdown]" in marker:
            yield Cell("", "markdown", re.sub(r"^# ?", "", source, flags=re.M).strip())
        else:
            yield Cell("", "code", source.strip("\n"))


def _whole_cells(text: str) -> Iterator[dict[str, Any]]:
    position = failures = 0
    while failures < _SALVAGE_FAILURES and (start := _CELL_START.search(text, position)):
        try:
            cell, end = _JSON.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            cell, failures = {}, failures + 1
        position = end if "cell_type" in cell else start.end()
        if "cell_type" in cell:
            yield cell


def _cell(cell: Any) -> Cell:
    source = _at(cell, "source") or _at(cell, "input") or ""
    lines = [line for line in source if isinstance(line, str)] if type(source) is list else [source]
    # Some tools write the lines without their ends.
    joint = "" if any("\n" in str(line) for line in lines) else "\n"
    kind = _at(cell, "cell_type")
    attached, outputs = _at(cell, "attachments"), _at(cell, "outputs")
    named = attached.items() if isinstance(attached, dict) else ()
    shown = [_at(output, "data") for output in outputs] if isinstance(outputs, list) else []
    return Cell(
        id=str(_at(cell, "id") or _at(cell, "metadata", "id") or ""),
        kind=kind if kind in ("markdown", "raw") else "code",
        source=_clean(joint.join(map(str, lines))),
        grade_id=str(_at(cell, "metadata", "nbgrader", "grade_id") or ""),
        attachments=tuple((name, _picture(bundle)) for name, bundle in named),
        plots=tuple(filter(None, map(_picture, shown))),
        html="".join(_joined(_at(bundle, "text/html")) for bundle in shown),
    )


def _picture(bundle: Any) -> str:
    """The image among the forms of an output or an attachment; SVG only if there is no other."""
    kinds = [kind for kind in bundle if kind.startswith("image/")] if type(bundle) is dict else []
    return _clean(_joined(bundle[min(kinds, key=lambda kind: "svg" in kind)])) if kinds else ""


def _joined(lines: Any) -> str:
    return "".join(map(str, lines)) if isinstance(lines, list) else str(lines or "")


def _at(value: Any, *path: str | int) -> Any:
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value


def _clean(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    return text.encode(errors="replace").decode()  # JSON can hold half of a surrogate pair


def _language(cells: list[Cell]) -> str:
    for cell in cells:
        if found := re.search(r"""lessonkit\.start\(\S{1,99}, ["'](he|en)["']\)""", cell.source):
            return found[1]
    prose = " ".join(cell.source for cell in cells if cell.kind == "markdown")
    return language_of(prose[:100_000]) if prose else ""
