"""What must be true of a lesson before it is released."""

import ast
import re
from contextlib import suppress
from zipfile import ZipFile

from autograder.build.description import Description
from autograder.course import rubric
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import KIT, Lesson
from autograder.intake.attempt import File
from autograder.intake.reading import read_work
from autograder.intake.work import Work
from autograder.judge.result import Result, Verdict
from autograder.runners.isolation import why_no_isolation
from autograder.runners.pool import judge_all

_SHORTEST_LEAK = 20  # characters; less than this is too common a phrase to be a leak


def prove_grading(course: Course, lesson: Lesson, about: Description) -> None:
    """Grade the reference, the stubs and every catalogued mistake, as a student's file would be."""
    exercises = about.exercises
    for position, name in enumerate(lesson.names):
        if later := exercises[name].calls.intersection(lesson.names[position + 1 :]):
            raise Refusal(f"The reference {name} calls {min(later)}, a later exercise.")
    files = {"reference": [exercise.reference for exercise in exercises.values()]}
    for rank in range(max(len(exercise.mistakes) for exercise in exercises.values())):
        wrong = [e.mistakes[rank].source for e in exercises.values() if rank < len(e.mistakes)]
        files[f"mistake-{rank}"] = [*wrong, *(e.stub for e in exercises.values())]
    texts = {name: "\n\n".join(sources) + "\n    pass\n" for name, sources in files.items()}
    texts["stubs"] = next(lesson.folder.glob("*.ipynb")).read_text("utf-8")
    works = {name: _work(course, lesson, name, text.encode()) for name, text in texts.items()}
    results = dict(judge_all(course, lesson, works, isolated=not why_no_isolation()))

    for verdict in _verdicts(results["reference"]):
        if verdict.status != "passed":
            raise Refusal(
                f"The reference {verdict.name} misses full marks. {verdict.message('en')}"
            )
    for verdict in _verdicts(results["stubs"]):
        if verdict.score:
            raise Refusal(f"The untouched release earns points for {verdict.name}.")
    for position, name in enumerate(lesson.names):
        for rank, mistake in enumerate(exercises[name].mistakes):
            verdict = _verdicts(results[f"mistake-{rank}"])[position]
            subject = f"The mistake {mistake.id} of {name}"
            if mistake.see and mistake.see not in lesson.sections:
                raise Refusal(f"{subject} points to {mistake.see!r}, which is not a section.")
            if verdict.status == "passed":
                raise Refusal(f"{subject} earns full marks: add a case that it gets wrong.")
            if (found := verdict.first_named.mistake) != mistake.id:
                raise Refusal(
                    f"{subject} is diagnosed as {found or 'nothing'}: add a case that "
                    f"tells it from the others. {verdict.message('en')}"
                )


def prove_secrecy(course: Course, lesson: Lesson, about: Description) -> None:
    public = [(f"the cell {c.id}", c.source) for cells in lesson.cells.values() for c in cells]
    with ZipFile(lesson.folder / KIT) as kit:
        texts = [name for name in kit.namelist() if not name.endswith(".npz")]
        public += [(name, kit.read(name).decode(errors="replace")) for name in texts]
    secrets = {
        name if name == exercise else f"{name} of {exercise}": statements
        for exercise, described in about.exercises.items()
        for name, statements in described.secrets.items()
    }
    items = rubric.authored_items(course, lesson.id)
    for language in course.languages:
        paragraphs = course.rubric(lesson.id, language).split("\n\n")
        secrets[f"rubric.{language}.md"] = paragraphs
        secrets[f"the guides of {rubric.FILE} ({language})"] = [
            item.guide.to(language) for own in items.values() for item in own
        ]
    for place, text in public:
        if re.search(r"^\s*(from|import) solutions\b", text, re.M):
            raise Refusal(f"The release of {lesson.id} would import solutions, in {place}.")
        seen = _squeezed(text) + _squeezed(_normalised(text))
        for name, parts in secrets.items():
            squeezed = [_squeezed(part) for part in parts]
            found = sum(len(part) for part in squeezed if part in seen)
            if found >= _SHORTEST_LEAK and found > 0.7 * sum(map(len, squeezed)):
                raise Refusal(f"The release of {lesson.id} would give {name} away, in {place}.")


def _work(course: Course, lesson: Lesson, name: str, data: bytes) -> Work:
    return read_work([File(name, len(data), lambda: data)], [], course.limits, lesson)


def _verdicts(result: Result) -> list[Verdict]:
    if result.status != "graded":
        raise Refusal(f"The lesson cannot be graded. {result.notes[0].en}")
    return result.verdicts


def _normalised(code: str) -> str:
    with suppress(SyntaxError, ValueError):
        return ast.unparse(ast.parse(code))
    return ""


def _squeezed(text: str) -> str:
    return re.sub(r"""\s|["'()]|</?(span|div)[^>]*>""", "", text)
