"""`course check`"""

import json
from pathlib import Path
from typing import Any

from autograder.commands.terminal import progress, say, warn
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.gradebook.shelf import files_in
from autograder.intake.reading import read_work
from autograder.intake.work import Work
from autograder.judge.result import Example, Result, our_fault
from autograder.kit.text import Text
from autograder.runners.isolation import why_no_isolation
from autograder.runners.pool import judge_all

_SEE = Text(en='See the section "{title}".', he='ראו את הסעיף "{title}".')
_SIGNS = {"passed": ("✓", "green"), "failed": ("✗", "red"), "not_attempted": ("-", "dim")}


def check(course: Course, files: list[Path], as_json: bool, language: str | None) -> int:
    for path in files:
        if not path.exists():
            raise Refusal(f"There is no file {path}.")
    lessons = {lesson.id: lesson for lesson in course.released_lessons()}
    if not lessons:
        raise Refusal("No lesson is built yet: run `course build`.")
    if reason := why_no_isolation():
        warn(f"Running without the sandbox ({reason}): check only files that you trust.")
    works, results = {}, {}
    for path in files:
        try:
            works[path] = read_work(files_in(path), [*lessons.values()], course.limits)
            results[path] = Result("unreadable", notes=works[path].doubts)  # unless it has a lesson
        except Exception as error:
            works[path], results[path] = Work("", [], []), our_fault(repr(error))
    for id, lesson in lessons.items():
        own = {path: work for path, work in works.items() if work.lesson == id}
        results.update(progress(judge_all(course, lesson, own, isolated=not reason), id, len(own)))
    reports = [report_on(p, lessons.get(works[p].lesson), results[p], language) for p in files]
    if as_json:
        print(json.dumps(reports, indent=1))
    else:
        for report in reports:
            _show(report)
    return int(any(result.status != "graded" for result in results.values()))


def report_on(
    path: Path, lesson: Lesson | None, result: Result, language: str | None
) -> dict[str, Any]:
    language = language or result.language or "en"
    exercises = []
    for verdict in result.verdicts:
        message, first = verdict.message(language), verdict.first_named
        for section in verdict.sections:
            if lesson and section in lesson.sections:
                message += " " + _SEE.format(title=lesson.sections[section]).to(language)
        exercises.append(
            {
                "name": verdict.name,
                "status": verdict.status,
                "score": verdict.score,
                "max_score": verdict.max_score,
                "mistake": first.mistake,
                "message": message,
                "example": _as_json(first.example),
                "mistakes": [
                    {
                        "id": fault.mistake,
                        "message": fault.message(language),
                        "example": _as_json(fault.example),
                    }
                    for fault in verdict.named
                ],
            }
        )
    return {
        "file": str(path),
        "lesson": lesson and lesson.id,
        "status": result.status,
        "score": result.score if result.status == "graded" else None,
        "max_score": lesson and sum(exercise.points for exercise in lesson.exercises),
        "notes": [note.to(language) for note in result.notes],
        "flagged": result.flagged,
        "language": language,
        "exercises": exercises,
    }


def _as_json(example: Example | None) -> dict[str, str] | None:
    return example._asdict() if example else None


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
        for line in exercise["message"].splitlines():
            say(f"      {line}")
