"""What the page's worker runs: from the editors' text to a result, as HTML."""

import importlib
import json
import signal
import sys
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC
from pathlib import Path
from typing import Any

from autograder.course.folder import Course
from autograder.course.lesson import Cell, answer_id
from autograder.course.limits import Limits
from autograder.intake.program import written_instead
from autograder.intake.reading import read_cells
from autograder.intake.statements import split
from autograder.intake.work import Copy, Work
from autograder.judge.collection import released_checks
from autograder.judge.judging import judge, notes_on_runaways
from autograder.judge.repair import shared_helpers
from autograder.judge.result import Verdict
from autograder.judge.runner import Program
from autograder.judge.session import Session
from autograder.judge.visible import verdict_on_examples
from autograder.kit.faults import shown
from autograder.kit.text import Text
from autograder.pages.practice import advice, sketch
from autograder.pages.practice.output import Output, outputs, show
from autograder.pages.render import render
from autograder.runners.in_page import InPage, spare_the_stack

SETTINGS = "practice.json"


class Checker:
    """One lesson. `root` is a course folder with its release and, for the full checks, theirs."""

    def __init__(self, root: str, lesson: str, beat: Callable[[], None]) -> None:
        settings = json.loads(Path(root, SETTINGS).read_bytes())
        self._matplotlib = settings["matplotlib"]
        sketch.install(self._matplotlib)
        course = _course(Path(root), settings)
        self._lesson = course.released(lesson)
        self._runner = InPage(self._lesson, course.libraries, course.limits, beat)
        self._runner.load(Program([], [], {}))
        self._visible = importlib.import_module("lesson_content").EXERCISES
        is_full = course.checks(lesson).is_dir()
        self._checks = released_checks(course, self._lesson) if is_full else []
        spare_the_stack()
        sys.displayhook = show
        signal.signal(signal.SIGINT, self._runner.on_tick)

    def reply(self, request: str) -> str:
        """JSON in and out. `answers` is each exercise's code; with no `name`, only `code` runs."""
        asked = json.loads(request)
        name, code, language = asked.get("name"), asked["code"], asked["language"]
        cells = [Cell(answer_id(each), "code", text) for each, text in asked["answers"].items()]
        copy = read_cells(cells, self._lesson)
        sketch.install(self._matplotlib)  # afresh, in case of a `plt.xlabel = "FPR"`
        sketch.lacked.clear()
        verdict, notes = self._verdict(name, copy) if name else (None, [])
        own, by_call = outputs(code, self._call_to_show(verdict), copy, self._lesson, self._runner)
        status = verdict and _status(verdict, own)
        notes = advice.with_copies_located(notes, asked["answers"])
        if not (verdict and verdict.status == "failed"):  # or the verdict says so itself
            notes += advice.on_libraries(code, self._runner.libraries)
        html = render(
            "practice/result.html",
            language,
            verdict=verdict,
            status=status,
            notes=notes,
            own=own,
            advice=advice.on_error(own.error, self._lesson.names) if own.error else [],
            by_call=by_call,
            lesson=self._lesson,
            is_full=bool(self._checks),
            is_misnamed=bool(written_instead(name, split(code))),
            shown=shown,
            lacked=sorted(sketch.lacked),
        )
        return json.dumps({"status": status, "html": html})

    def _verdict(self, name: str, copy: Copy) -> tuple[Verdict, list[Text]]:
        if not self._checks:
            session = Session(self._runner, copy.program, copy.graded)
            examples, _, view = self._visible[name]
            verdict = verdict_on_examples(name, examples, view, session, copy)
            return verdict, copy.notes + notes_on_runaways(session)
        # Only these can change its verdict, and another's endless loop would only cost time.
        earlier = self._lesson.names[: self._lesson.names.index(name)]
        related = [e for e in earlier if e in copy.reach(name) or shared_helpers(copy, e, name)]
        checks = [suite for suite in self._checks if suite.exercise.name in (*related, name)]
        result = judge(checks, Work(self._lesson.id, [replace(copy, written={})], []), self._runner)
        return result.verdicts[-1], [note for note in result.notes if note not in result.doubts]

    def _call_to_show(self, verdict: Verdict | None) -> str:
        """The call whose prints and drawing are worth seeing."""
        if verdict and (example := verdict.example):
            return "" if example.got == "<time>" else example.call
        if verdict and verdict.status == "passed":
            return next(
                (c.to_paste(verdict.name) for c, _ in self._visible[verdict.name].examples), ""
            )
        return ""


def _status(verdict: Verdict, own: Output) -> str:
    if sketch.lacked:  # the page cannot tell
        return "not_attempted"
    return "failed" if verdict.status == "not_attempted" and own.error else verdict.status


def _course(root: Path, settings: dict[str, Any]) -> Course:
    """Not from course_config.py, which may name students and so is never published."""
    zone: Any = UTC
    limits, libraries = Limits(**settings["limits"]), tuple(settings["libraries"])
    course = Course(root, "", Text(), settings["lessons"], [], zone, {}, limits, libraries)
    return replace(course, ungraded=settings["ungraded"])
