"""A notebook's cells as one program: the statements that a student meant to be run."""

import builtins
import re
import textwrap
from collections import Counter
from collections.abc import Sequence

from autograder.course.lesson import Cell, Lesson, answer_id
from autograder.intake.mending import with_renamed, without_left_raises
from autograder.intake.own_files import OwnFiles, code_of
from autograder.intake.statements import is_python, split
from autograder.intake.work import Statement, bound_by, written_by
from autograder.kit.text import Text

_MOST_JOINS = 20  # each one parses the function again

_JOINED = Text(
    en="A function was split over cells; we joined them.",
    he="אחת הפונקציות הייתה מפוצלת בין כמה תאים; חיברנו אותם.",
)
_NOT_CODE = Text(
    en="`{name}` was in a text cell; we ran it as code.",
    he="הפונקציה `{name}` הייתה בתא טקסט; הרצנו אותה כקוד.",
)
TWICE = Text(
    en="`{name}` is written in more than one way; we graded the last, as Run All would use it.",
    he="הפונקציה `{name}` מופיעה בכמה גרסאות; בדקנו את האחרונה, זו שנשארת בתוקף אחרי Run All.",
)


def own_statements(
    cells: list[Cell], lesson: Lesson, files: OwnFiles
) -> tuple[list[Statement], dict[str, Statement], list[Text]]:
    """What the student wrote, in order; the rivals of their answers; and notes on any repair."""
    ours = set(_released(lesson))
    code = files.with_runs(code_of(cells))
    joined = _join_split_cells(code)
    notes = [_JOINED] if len(joined) < len(code) else []
    statements = [p for cell in joined for p in split(cell) if p not in ours]
    statements = _without_stubs(_without_old_demonstrations(statements, lesson), lesson)
    statements, left = without_left_raises(files.with_imports(statements, lesson.names))
    texts = [cell.source for cell in cells if not is_python(cell) and not lesson.is_own(cell)]
    texts = [t for t in texts if re.search(r"\b(def|lambda|import) ", t) and lesson.has_new_line(t)]
    for text in 2 * texts[::-1]:  # the last version first; twice, for the helpers of helpers
        found = _code_in(text, [*statements, *(p for p in ours if p.imports)], lesson)
        notes += [_NOT_CODE.format(name=n) for p in found for n in p.functions if n in lesson.names]
        statements = found + statements
    versions = Counter(name for each in set(statements) for name in each.functions)
    notes += [TWICE.format(name=name) for name in lesson.names if versions[name] > 1]
    statements, rivals, renamed = with_renamed(statements, lesson.names)
    return statements, rivals, notes + left + renamed


def misnamed(cells: list[Cell], lesson: Lesson) -> list[str]:
    """The exercises in whose cell a function is written, and none of their name."""
    found = []
    for name in lesson.names:
        own = [each for c in cells if c.id == answer_id(name) for each in split(c.source)]
        if written_instead(name, own) - {*lesson.names}:
            found.append(name)
    return found


def written_instead(name: str, statements: Sequence[Statement]) -> set[str]:
    """The functions that they write, unless they define `name`."""
    return set() if name in bound_by(statements) else written_by(statements)


def released_statements(lesson: Lesson, own: list[Statement]) -> list[Statement]:
    """Our imports, and those of our helpers and variables that the student's code reads.

    The rest of our demonstrations would only cost time.
    """
    wanted = {name for each in own for name in each.uses}
    wanted -= {name for each in own for name in each.functions}
    ours = _released(lesson)
    helpers = {each for each in ours if each.functions and not each.is_stub}
    wanted |= written_by(helpers).intersection(lesson.names)  # for the build to refuse
    while needed := {each for each in helpers if each.binds & wanted and each.uses - wanted}:
        wanted.update(*(each.uses for each in needed))  # a helper may call one further down
    kept = []
    for each in reversed(ours):
        is_import = each.source.startswith(("import ", "from ")) and "lessonkit" not in each.source
        is_definition = each in helpers or re.match(r"[\w, ]+ = ", each.source)
        if is_import or (is_definition and each.binds & wanted):
            kept.append(each)
            wanted |= each.uses
    return kept[::-1]


def _released(lesson: Lesson) -> list[Statement]:
    return list(dict.fromkeys(p for cell in lesson.code_cells for p in split(cell.source)))


def _without_old_demonstrations(statements: list[Statement], lesson: Lesson) -> list[Statement]:
    """What an earlier release held is ours too, and stays only if the student's code needs it."""
    old = {each for each in statements if not lesson.has_new_line(each.source)}
    wanted = {*lesson.names, *(name for each in set(statements) - old for name in each.uses)}
    while needed := {each for each in old if each.binds & wanted}:
        old -= needed
        wanted.update(*(each.uses for each in needed))
    return [each for each in statements if each not in old]


def _without_stubs(statements: list[Statement], lesson: Lesson) -> list[Statement]:
    """An empty or barely started function must not hide a finished one."""

    def is_unfinished(each: Statement) -> bool:
        ends_as_stub = each.source.rstrip().endswith("\n    raise NotImplementedError")
        return each.is_stub or (ends_as_stub and not re.search(r"\breturn\b", each.source))

    finished = {name for each in statements if not is_unfinished(each) for name in each.functions}
    return [
        each
        for each in statements
        if not (is_unfinished(each) and each.functions & finished)
        and not (each.is_stub and each.functions.intersection(lesson.names))
    ]


def _join_split_cells(cells: list[str]) -> list[str]:
    joined: list[str] = []
    for count, cell in enumerate(cells):
        if joined and count - len(joined) < _MOST_JOINS and _continues(joined[-1], cell):
            joined[-1] += "\n" + cell
        else:
            joined.append(cell)
    return joined


def _continues(before: str, cell: str) -> bool:
    """Whether `cell` is the rest of a function that `before` began."""
    last, own = next(reversed(split(before)), Statement("")), split(cell)
    is_broken = any(each.is_broken and each.functions for each in split(before))
    if not (is_broken or (last.functions and re.match(r"\n*[ \t]+\S", cell))):
        return False
    stands_alone = any(each.functions or each.uses & last.functions for each in own)
    if stands_alone and not any(each.source.startswith("return") for each in own):
        return False
    return not any(each.is_broken for each in split(f"{before}\n{cell}"))


def _code_in(text: str, statements: list[Statement], lesson: Lesson) -> list[Statement]:
    """The definitions in a text cell that the code cells lack, if they answer or are used."""
    source = re.sub(r"^\s*```.*$", "", text, flags=re.M)
    if indented := re.search(r"^([ \t]+)def .*(?:\n(?:\1.*)?$)*", source, re.M):
        is_nested = re.search(r"^(def|class) ", source, re.M)
        source = source if is_nested else textwrap.dedent(indented[0])
    defined = bound_by(statements) | vars(builtins).keys()
    defined -= {name for p in statements for name in p.binds & p.uses if not p.functions}
    wanted = {*lesson.names, *(name for each in statements for name in each.uses)} - defined
    found = [p for p in split(source) if p.is_definition and not p.is_stub and not p.is_broken]
    if not any(each.binds & wanted for each in found):
        return []
    return [each for each in found if not each.binds & defined]
