"""All the files that a student handed in, reduced to the copies of one lesson's work."""

from dataclasses import dataclass, field
from typing import NamedTuple

from autograder.course.errors import Unreadable
from autograder.course.folder import MB, Limits
from autograder.course.lesson import Lesson
from autograder.intake.archive import Entry
from autograder.intake.documents import DAMAGED, Document, read_document
from autograder.intake.unpacking import REFUSED, Unpacker, require_within
from autograder.intake.work import Work, read_work
from autograder.kit.text import Text

_NOTHING = Text(
    en="No work on this lesson's functions was found among: `{names}`.",
    he="לא נמצאה עבודה על הפונקציות של השיעור הזה בין הקבצים: `{names}`.",
)
_OTHER_LESSON = Text(
    en="`{name}` is the notebook of another lesson, `{lesson}`.",
    he="הקובץ `{name}` הוא המחברת של שיעור אחר, `{lesson}`.",
)
_CHECKPOINT = Text(
    en="The only work that we found is in an automatic backup, `{name}`, which may be old.",
    he="העבודה היחידה שמצאנו נמצאת בגיבוי אוטומטי, `{name}`, ואולי היא לא עדכנית.",
)


@dataclass
class Submission:
    documents: list[Document] = field(default_factory=list)
    problems: dict[str, Text] = field(default_factory=dict)  # by file; it may have held work
    names: list[str] = field(default_factory=list)


def open_submission(entries: list[Entry], limits: Limits) -> Submission:
    submission = Submission()
    for name, data in Unpacker(limits, submission.problems).files(entries):
        submission.names.append(name)
        try:
            document = read_document(name, data)
            if document.functions:
                _check_size(document, limits)
                submission.documents.append(document)
            elif not document.is_whole:
                raise Unreadable(DAMAGED.format(name=name))
            elif _is_notebook(name):
                raise Unreadable(_NOTHING.format(names=name))
        except Unreadable as problem:
            if data or not name.endswith(".py"):  # an empty __init__.py is nobody's work
                submission.problems[name] = problem.reason
    return submission


def lesson_of(document: Document, lessons: list[Lesson]) -> Lesson | None:
    """The lesson with the most functions in the document; the first of them on a tie."""
    mentioned = document.functions
    best = max(lessons, key=lambda lesson: len(mentioned.intersection(lesson.names)))
    return best if mentioned.intersection(best.names) else None


class Copies(NamedTuple):
    works: list[Work]  # those that differ
    doubts: list[Text]  # what a person should look at
    unread: list[str]  # other files, which may hold what the copies leave blank


def copies_of(
    submission: Submission, lesson: Lesson, others: list[Lesson], limits: Limits
) -> Copies:
    """A blank copy counts only when nothing else might have held the work."""
    found: dict[str, tuple[Work, Document]] = {}
    problems = dict(submission.problems)
    for document in sorted(submission.documents, key=lambda d: (d.is_script, d.name)):
        name, owner = document.name, lesson_of(document, [lesson, *others])
        if owner is lesson or document.functions.issuperset(lesson.names):
            require_within(limits, "copies", len(found) + 1, name)
            work = read_work(document, lesson)
            if document.is_whole or work.attempted.issuperset(lesson.names):
                found[name] = work, document
                continue
        if not document.is_whole:
            problems[name] = DAMAGED.format(name=name)
        elif owner:
            problems[name] = _OTHER_LESSON.format(name=name, lesson=owner.id)
    unread = [name for name in submission.names if name not in found and not _is_ours(name)]
    started = [work for work, _ in found.values() if work.has_code or any(work.written.values())]
    if not started:
        if problems:
            raise Unreadable(_joined(list(problems.values())))
        if unread or not found:
            raise Unreadable(_NOTHING.format(names=", ".join(submission.names[:10]) or "-"))
        return Copies([next(iter(found.values()))[0]], [], [])
    doubts = [why for name, why in problems.items() if _may_hold_code(name)][:5]
    if any(work.has_code and _is_current(work.name) for work in started):
        started = [work for work in started if _is_current(work.name)]
    doubts += [_CHECKPOINT.format(name=w.name) for w in started if not _is_current(w.name)]
    doubts += [work.notes[0] for work in started if not found[work.name][1].is_whole]
    return Copies(_distinct(started), doubts, unread)


def _check_size(document: Document, limits: Limits) -> None:
    code = [cell.source for cell in document.cells if cell.kind == "code" or "def " in cell.source]
    lines = sum(source.count("\n") + source.count(";") for source in code)
    require_within(limits, "notebook_cells", len(document.cells), document.name)
    require_within(limits, "code_mb", sum(map(len, code)) / MB, document.name)
    require_within(limits, "code_lines", lines, document.name)


def _is_notebook(name: str) -> bool:
    return name.lower().removesuffix(REFUSED).endswith((".ipynb", ".ipynb.txt"))


def _may_hold_code(name: str) -> bool:
    is_archive = name.lower().removesuffix(REFUSED).endswith((".zip", ".rar", ".7z", ".gz"))
    return (is_archive or _is_notebook(name)) and _is_current(name)


def _is_ours(name: str) -> bool:
    """The kit, earlier feedback, or what an editor leaves behind."""
    return any(part.startswith((".", "_", "lessonkit", "feedback")) for part in name.split("/"))


def _is_current(name: str) -> bool:
    return ".ipynb_checkpoints/" not in name and not name.endswith("-checkpoint.ipynb")


def _distinct(works: list[Work]) -> list[Work]:
    def adds_to(work: Work, kept: Work) -> bool:
        code = any(work.code(name) not in ("", kept.code(name)) for name in work.graded)
        return code or any(text and text != kept.written[q] for q, text in work.written.items())

    kept: list[Work] = []
    for work in works:
        if all(adds_to(work, other) for other in kept):
            kept = [*(other for other in kept if adds_to(other, work)), work]
    return kept


def _joined(problems: list[Text]) -> Text:
    return Text(*(" ".join(side) for side in zip(*list(dict.fromkeys(problems))[:5])))
