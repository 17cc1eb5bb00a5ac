"""All the files that a student handed in, reduced to the copies of one lesson's work."""

from dataclasses import dataclass, field

from autograder.intake.archive import Entry
from autograder.intake.documents import DAMAGED, Document, read_document
from autograder.intake.unpacking import REFUSED, Unpacker, require_within
from autograder.intake.work import Work, read_work
from autograder.kit.text import Text
from autograder.model.course import MB, Limits
from autograder.model.errors import Unreadable
from autograder.model.lesson import Lesson

_NOTHING = Text(
    en="No notebook with this lesson's functions was found among: `{names}`.",
    he="לא נמצאה מחברת עם הפונקציות של השיעור הזה בין הקבצים: `{names}`.",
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
    submission = Submission(names=[entry.name for entry in entries])
    for name, data in Unpacker(limits, submission.problems).files(entries):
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


def copies_of(
    submission: Submission, lesson: Lesson, others: list[Lesson], limits: Limits
) -> tuple[list[Work], list[Text]]:
    """The differing copies to grade, and anything that a person should look at.

    A blank copy counts only when nothing else might have held the work.
    """
    works: list[tuple[Work, Document]] = []
    problems = dict(submission.problems)
    for document in sorted(submission.documents, key=lambda d: (len(d.cells) == 1, d.name)):
        owner = lesson_of(document, [lesson, *others])
        is_complete = document.functions.issuperset(lesson.names)
        if owner is lesson or is_complete:
            require_within(limits, "copies", len(works) + 1, document.name)
            work = read_work(document, lesson)
            if document.is_whole or work.attempted.issuperset(lesson.names):
                works.append((work, document))
            else:
                problems[document.name] = DAMAGED.format(name=document.name)
        elif owner:
            problems[document.name] = _OTHER_LESSON.format(name=document.name, lesson=owner.id)
        elif not document.is_whole:
            problems[document.name] = DAMAGED.format(name=document.name)
    solved = [(work, document) for work, document in works if not work.is_blank]
    if not solved:
        if problems or not works:
            names = ", ".join(submission.names[:10]) or "-"
            raise Unreadable(
                _joined(list(problems.values())) if problems else _NOTHING.format(names=names)
            )
        return [works[0][0]], []
    current = [pair for pair in solved if _is_current(pair[0].name)]
    # Beside real work, only a notebook that failed to open is worth a person's time.
    doubts = [why for name, why in problems.items() if _is_notebook(name) and _is_current(name)][:5]
    doubts += [] if current else [_CHECKPOINT.format(name=solved[0][0].name)]
    doubts += [document.notes[0] for _, document in current or solved if not document.is_whole]
    return _distinct([work for work, _ in current or solved]), doubts


def _check_size(document: Document, limits: Limits) -> None:
    code = [cell.source for cell in document.cells if cell.kind == "code" or "def " in cell.source]
    lines = sum(source.count("\n") + source.count(";") for source in code)
    require_within(limits, "notebook_cells", len(document.cells), document.name)
    require_within(limits, "code_mb", sum(map(len, code)) / MB, document.name)
    require_within(limits, "code_lines", lines, document.name)


def _is_notebook(name: str) -> bool:
    return name.lower().removesuffix(REFUSED).endswith((".ipynb", ".ipynb.txt"))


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
