"""`course check`"""

import json
from pathlib import Path
from typing import Any

from autograder.commands.terminal import progress, say, warn
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import Lesson, released_lessons
from autograder.intake.collection import submitted_entries
from autograder.intake.submission import lesson_of, open_submission
from autograder.judge.result import NOT_LOCATED, Result
from autograder.kit.text import Text
from autograder.runners.pool import default_jobs, grade_all
from autograder.runners.support import why_no_isolation

_SEE = Text(en='See the section "{title}".', he='ראו את הסעיף "{title}".')
_NO_LESSON = Text(
    en="`{name}` defines none of this course's functions.",
    he="הקובץ `{name}` לא מגדיר אף אחת מהפונקציות של הקורס.",
)
_SIGNS = {"passed": ("✓", "green"), "failed": ("✗", "red"), "not_attempted": ("-", "dim")}


def check(course: Course, files: list[Path], as_json: bool, language: str | None) -> int:
    for path in files:
        if not path.exists():
            raise Refusal(f"There is no file {path}.")
    lessons = released_lessons(course)
    if not lessons:
        raise Refusal("No lesson is built yet: run `course build`.")
    if reason := why_no_isolation():
        warn(f"Running without the sandbox ({reason}): check only files that you trust.")
    found = {path: _identify(path, course, lessons) for path in files}
    results = {path: what for path, what in found.items() if isinstance(what, Result)}
    for lesson in lessons:
        paths = [path for path, what in found.items() if what is lesson]
        graded = grade_all(course, lesson, [], paths, default_jobs(), isolated=not reason)
        results.update(progress(graded, lesson.id, len(paths)))
    reports = [
        _report(path, found[path], results[path], language or results[path].language or "en")
        for path in files
    ]
    if as_json:
        print(json.dumps(reports, indent=1))
    else:
        for report in reports:
            _show(report)
    return int(any(result.status != "graded" for result in results.values()))


def _identify(path: Path, course: Course, lessons: list[Lesson]) -> Lesson | Result:
    """The file's lesson, or why it has none."""
    submission = open_submission(submitted_entries(path), course.limits)
    for document in submission.documents:
        if lesson := lesson_of(document, lessons):
            return lesson
    notes = list(submission.problems.values())[:5] or [_NO_LESSON.format(name=path.name)]
    return Result("unreadable", notes=notes)


def _report(path: Path, found: Lesson | Result, result: Result, language: str) -> dict[str, Any]:
    lesson = found if isinstance(found, Lesson) else None
    exercises = []
    for verdict in result.verdicts:
        message = verdict.message(language)
        if lesson and verdict.status == "failed" and verdict.see in lesson.sections:
            message += " " + _SEE.format(title=lesson.sections[verdict.see]).to(language)
        exercises.append(
            {
                "name": verdict.name,
                "status": verdict.status,
                "score": verdict.score,
                "max_score": verdict.max_score,
                "mistake": verdict.mistake,
                "message": message,
                "example": verdict.example and verdict.example._asdict(),
            }
        )
    return {
        "file": str(path),
        "lesson": lesson and lesson.id,
        "status": result.status,
        "score": result.score if result.status == "graded" else None,
        "max_score": lesson and sum(exercise.points for exercise in lesson.exercises),
        "notes": [note.to(language) for note in result.notes if note != NOT_LOCATED],
        "flagged": result.flagged,
        "language": language,
        "exercises": exercises,
    }


def _show(report: dict[str, Any]) -> None:
    is_graded = report["status"] == "graded"
    total = f"{report['score']:g} / {report['max_score']:g}" if is_graded else report["status"]
    say(f"{report['file']}  {report['lesson'] or ''}  {total}", "bold")
    for note in report["notes"]:
        say(f"  {note}", "yellow")
    for exercise in report["exercises"]:
        sign, style = _SIGNS[exercise["status"]]
        say(
            f"  {sign} {exercise['name']}  {exercise['score']:g} / {exercise['max_score']:g}", style
        )
        if exercise["message"]:
            say(f"      {exercise['message']}")
