"""Formgrader's lists. It knows nothing of penalties, and expects every name in two parts."""

import json
from contextlib import suppress
from pathlib import Path
from statistics import fmean
from typing import Any

from nbgrader.apps.api import NbGraderAPI
from nbgrader.server_extensions.formgrader import apihandlers, handlers

from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG, Course
from autograder.course.settings import load_course
from autograder.gradebook.enrolment import enrolled
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.records import open_records
from autograder.gradebook.standing import Standing
from autograder.gradebook.submitted import Submitted
from autograder.nbgrader.exchange import ungraded
from autograder.nbgrader.formgrader.patching import (
    Stock,
    add_script,
    course_of,
    intercept,
    reply_of,
)

Row = dict[str, Any]


def patch_lists() -> None:
    _list_only_assignments()
    _know_who_is_graded()
    for page in (handlers.ManageStudentsHandler, handlers.ManageSubmissionsHandler):
        intercept(page, "get", _with_whole_names)
    intercept(apihandlers.StudentCollectionHandler, "get", _students)
    for method in ("get", "put"):
        intercept(apihandlers.StudentHandler, method, _students)
    for handler in (
        apihandlers.SubmissionCollectionHandler,
        apihandlers.SubmissionHandler,
        apihandlers.SubmittedNotebookCollectionHandler,
        apihandlers.StudentSubmissionCollectionHandler,
        apihandlers.StudentNotebookSubmissionCollectionHandler,
    ):
        intercept(handler, "get", _submissions)
    for handler in (apihandlers.AssignmentCollectionHandler, apihandlers.NotebookCollectionHandler):
        intercept(handler, "get", _averages)


def _list_only_assignments() -> None:
    original = NbGraderAPI.get_source_assignments

    def get_source_assignments(self: Any) -> set[str]:
        source = Path(self.coursedir.root, self.coursedir.source_directory)
        if not source.with_name(CONFIG).exists():
            return set(original(self))
        return {path.parent.name for p in ("*/lesson.md", "*/*.ipynb") for path in source.glob(p)}

    NbGraderAPI.get_source_assignments = get_source_assignments


def _know_who_is_graded() -> None:
    """nbgrader goes by timestamp.txt alone, which may be missing or in a zone that it misreads."""
    original = NbGraderAPI.get_autograded_students

    def get_autograded_students(self: Any, lesson: str) -> set[str]:
        same_time = set(original(self, lesson))
        with suppress(Refusal):  # it is no lesson of ours, or nobody is graded
            course = load_course(Path(self.coursedir.root))
            with open_records(course, course.released(lesson)) as records:
                submitted = Submitted(ledger := Ledger(records.database, course, lesson))
                untouched = records.recorded().keys() - submitted.changed.keys()
                return (same_time | untouched) - {*ungraded(records, ledger, submitted)}
        return same_time

    NbGraderAPI.get_autograded_students = get_autograded_students


def _with_whole_names(request: Any, stock: Stock, *_: str) -> None:
    stock()
    add_script(request, "names.js")


def _students(request: Any, stock: Stock, *_: str) -> None:
    reply = reply_of(request, stock)
    rows = {row["id"]: row for row in _rows(reply)}
    with suppress(Refusal):  # each command reports a fault in the settings
        course = course_of(request)
        for lesson in course.lessons:
            for standing in _standings(course, lesson, set(rows)):
                rows[standing.student.id]["score"] -= standing.penalty
    request.write(json.dumps(reply))


def _submissions(request: Any, stock: Stock, *_: str) -> None:
    """A lesson and its one notebook have the same name."""
    reply = reply_of(request, stock)
    graded = {(row["name"], row["student"]): row for row in _rows(reply) if row["id"]}
    with suppress(Refusal):
        course = course_of(request)
        for lesson in {lesson for lesson, _ in graded if lesson in course.lessons}:
            for standing in _standings(course, lesson, {id for of, id in graded if of == lesson}):
                row = graded[lesson, standing.student.id]
                row["score"] -= standing.penalty
                if "flagged" in row:
                    row["flagged"] = bool(standing.troubles)
    request.write(json.dumps(reply))


def _averages(request: Any, stock: Stock, *_: str) -> None:
    reply = reply_of(request, stock)
    with suppress(Refusal):
        course = course_of(request)
        for row in (row for row in reply if row["name"] in course.lessons):
            if penalties := [s.penalty for s in _standings(course, row["name"]) if s.result]:
                row["average_score"] -= fmean(penalties)
    request.write(json.dumps(reply))


def _rows(reply: Row | list[Row | None]) -> list[Row]:
    return [row for row in (reply if isinstance(reply, list) else [reply]) if row]


def _standings(course: Course, lesson: str, ids: set[str] | None = None) -> list[Standing]:
    """By today's settings, which nbgrader's columns may be older than. Empty before grading."""
    with suppress(Refusal), open_records(course, course.released(lesson)) as records:
        students = enrolled(records.database, lesson).values()
        return [records.standing(each) for each in students if ids is None or each.id in ids]
    return []
