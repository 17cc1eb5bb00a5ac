"""From all the files of an attempt to the Work in them."""

from dataclasses import replace
from typing import NamedTuple

from autograder.course.errors import Unreadable
from autograder.course.lesson import Cell, Lesson
from autograder.course.limits import ARCHIVES, MB, Limits
from autograder.intake.archive import unpacked
from autograder.intake.attempt import File
from autograder.intake.clutter import is_checkpoint
from autograder.intake.history import history_of
from autograder.intake.mending import CHECKED
from autograder.intake.notebook import DAMAGED, Notebook, read_notebook
from autograder.intake.own_files import OwnFiles, Sources, code_of, leans_on_files
from autograder.intake.partners import without_ids
from autograder.intake.program import misnamed, own_statements, released_statements
from autograder.intake.statements import visible
from autograder.intake.work import Copy, Work
from autograder.intake.written import read_written
from autograder.kit.text import Text

_NOTHING = Text(
    en="No work on this lesson's functions was found among: `{names}`.",
    he="לא נמצאה עבודה על הפונקציות של השיעור הזה בין הקבצים: `{names}`.",
)
_NO_LESSON = Text(
    en="`{names}` defines none of this course's functions.",
    he="הקובץ `{names}` לא מגדיר אף אחת מהפונקציות של הקורס.",
)
_OTHER_LESSON = Text(
    en="`{name}` is the notebook of another lesson, `{lesson}`.",
    he="הקובץ `{name}` הוא המחברת של שיעור אחר, `{lesson}`.",
)
_CHECKPOINT = Text(
    en="The only work that we found is in an automatic backup, `{name}`, which may be old.",
    he="העבודה היחידה שמצאנו נמצאת בגיבוי אוטומטי, `{name}`, ואולי היא לא עדכנית.",
)

Problems = dict[str, Text]  # by the name of a file that may have held work


class _Opened(NamedTuple):
    names: list[str]  # of every file
    notebooks: list[Notebook]  # those that define functions
    data: dict[str, bytes]  # of those
    sources: Sources  # of whatever a notebook could import or run


def read_work(
    files: list[File], lessons: list[Lesson], limits: Limits, lesson: Lesson | None = None
) -> Work:
    """The work on `lesson` or, with none given, on the one of `lessons` that a file is about."""
    problems: Problems = {}
    opened = _open(files, limits, problems)
    names, notebooks = opened.names, opened.notebooks
    latest_first = lessons[::-1]  # an earlier lesson's function may be there only as a helper
    lesson = lesson or next(filter(None, (_lesson_of(n, latest_first) for n in notebooks)), None)
    copies = _copies(opened, lesson, lessons, limits, problems) if lesson else []
    helpers = {name for copy in copies for name in copy.files}
    copies = [copy for copy in copies if copy.name not in helpers] or copies
    unread = [
        n for n in names if not _is_ours(n) and n not in {*helpers, *(c.name for c in copies)}
    ]
    started = [copy for copy in copies if copy.has_code or any(copy.written.values())]
    # A blank copy counts only when nothing else might have held the work.
    if not lesson or (not started and (problems or unread or not copies)):
        nothing = (_NOTHING if lesson else _NO_LESSON).format(names=", ".join(names[:10]) or "-")
        reasons = list(dict.fromkeys(problems.values()))[:5] or [nothing]
        language = notebooks[0].language if notebooks else ""
        return Work(lesson.id if lesson else "", [], reasons, language=language)
    if any(copy.has_code and not is_checkpoint(copy.name) for copy in started):
        started = [copy for copy in started if not is_checkpoint(copy.name)]
    cut = {notebook.name for notebook in notebooks if not notebook.is_whole}
    doubts = [why for name, why in problems.items() if _may_hold_code(name)][:5]
    doubts += [_CHECKPOINT.format(name=c.name) for c in started if is_checkpoint(c.name)]
    doubts += [copy.notes[0] for copy in started if copy.name in cut]
    return Work(lesson.id, _distinct(started) or copies[:1], doubts, unread)


def read_cells(cells: list[Cell], lesson: Lesson) -> Copy:
    """The work in cells that come from no file."""
    return _copy(Notebook("", cells), lesson, _Opened([], [], {"": b""}, {}))


def _open(files: list[File], limits: Limits, problems: Problems) -> _Opened:
    opened, room = _Opened([], [], {}, {}), limits.code_mb * MB
    for name, data in unpacked(files, limits, problems):
        if name.endswith(".html") and data.endswith(b"<body></body></html>"):
            continue  # Moodle's file for an empty online text
        opened.names.append(name)
        try:
            notebook = read_notebook(name, data, limits)
            code = code_of(notebook.cells)
            if name.endswith((".py", ".py.txt", ".ipynb")) and sum(map(len, code)) <= room:
                opened.sources[name] = code
                room -= sum(map(len, code))
            if obscured := _obscured_functions(notebook) - notebook.functions:
                notebook.functions |= obscured
                limits.require(name, code_mb=sum(map(len, code)) / MB)
            if notebook.functions:
                opened.notebooks.append(notebook)
                opened.data[name] = data
            elif not notebook.is_whole:
                problems[name] = DAMAGED.format(name=name)
            elif _is_notebook(name):
                problems[name] = _NOTHING.format(names=name)
        except Unreadable as problem:
            if data or not name.endswith(".py"):  # an empty __init__.py is nobody's work
                problems[name] = problem.reason
    return opened


def _obscured_functions(notebook: Notebook) -> set[str]:
    """Those with an invisible character in their `def`, another name, or a file of their own."""
    marked = [c._replace(source=visible(c.source)) for c in notebook.cells if _may_hide_def(c)]
    code = code_of(notebook.cells)
    checked = [pair for cell in code for pair in CHECKED.findall(cell)]
    is_elsewhere = leans_on_files(code)
    renamed = {name for name, function in checked if function != name or is_elsewhere}
    return renamed | replace(notebook, cells=marked).functions


def _may_hide_def(cell: Cell) -> bool:
    return cell.kind == "code" and not cell.source.isascii()


def _lesson_of(notebook: Notebook, lessons: list[Lesson]) -> Lesson | None:
    """The lesson with the most functions in the notebook; the first of them on a tie."""
    best = max(lessons, key=lambda lesson: len(notebook.functions.intersection(lesson.names)))
    return best if notebook.functions.intersection(best.names) else None


def _copies(
    opened: _Opened,
    lesson: Lesson,
    lessons: list[Lesson],
    limits: Limits,
    problems: Problems,
) -> list[Copy]:
    copies: list[Copy] = []
    for notebook in sorted(opened.notebooks, key=lambda each: (each.is_script, each.name)):
        name, owner = notebook.name, _lesson_of(notebook, [lesson, *lessons])
        if owner is lesson or notebook.functions.issuperset(lesson.names):
            try:
                limits.require(name, copies=len(copies) + 1)
            except Unreadable as problem:
                problems[name] = problem.reason
                return []
            copy = _copy(notebook, lesson, opened)
            if notebook.is_whole or copy.attempted.issuperset(lesson.names):
                copies.append(copy)
                continue
        if not notebook.is_whole:
            problems[name] = DAMAGED.format(name=name)
        elif owner:
            problems[name] = _OTHER_LESSON.format(name=name, lesson=owner.id)
    return copies


def _copy(notebook: Notebook, lesson: Lesson, opened: _Opened) -> Copy:
    cells = without_ids(notebook.cells)
    files = OwnFiles(notebook.name, cells, opened.sources)
    own, rivals, notes = own_statements(cells, lesson, files)
    written = read_written(cells, lesson, notebook.prompts)
    return Copy(
        name=notebook.name,
        language=notebook.language,
        graded=lesson.names,
        released=released_statements(lesson, own),
        own=own,
        written=written.answers,
        aside=written.aside,
        notes=notebook.notes + notes,
        rivals=rivals,
        misnamed=misnamed(cells, lesson),
        files=files.used,
        absent_files=files.absent,
        history=history_of(opened.data[notebook.name], any(each.is_broken for each in own)),
    )


def _is_notebook(name: str) -> bool:
    return name.lower().endswith((".ipynb", ".ipynb.txt"))


def _may_hold_code(name: str) -> bool:
    is_archive = name.lower().endswith((*ARCHIVES, ".rar", ".7z"))
    return (is_archive or _is_notebook(name)) and not is_checkpoint(name)


def _is_ours(name: str) -> bool:
    """The kit, earlier feedback, or what an editor leaves behind."""
    return any(part.startswith((".", "_", "lessonkit", "feedback")) for part in name.split("/"))


def _distinct(copies: list[Copy]) -> list[Copy]:
    def adds_to(copy: Copy, kept: Copy) -> bool:
        code = any(copy.code(name) not in ("", kept.code(name)) for name in copy.graded)
        return code or any(text and text != kept.written[q] for q, text in copy.written.items())

    kept: list[Copy] = []
    for copy in copies:
        if all(adds_to(copy, other) for other in kept):
            kept = [*(other for other in kept if adds_to(other, copy)), copy]
    return sorted(kept, key=lambda copy: -len(copy.attempted))
