"""Formgrader's page of one student's work, and the saves that it makes."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from nbgrader.api import Grade, MissingEntry
from nbgrader.server_extensions.formgrader import apihandlers, handlers
from tornado import web

from autograder.course.errors import Refusal
from autograder.gradebook.enrolment import enrolled
from autograder.gradebook.marking.journal import login_name
from autograder.gradebook.marking.saving import Save
from autograder.gradebook.records import Records, open_records, result_in
from autograder.nbgrader.formgrader.edits import Cell, Fields, Rejected
from autograder.nbgrader.formgrader.patching import (
    Stock,
    add_script,
    course_of,
    intercept,
    reply_of,
)
from autograder.pages.publish import refresh


def patch_marking() -> None:
    intercept(handlers.SubmissionHandler, "get", _page)
    intercept(apihandlers.FlagSubmissionHandler, "post", _toggle_flag)
    for all_of_them, one, kind in [
        (apihandlers.GradeCollectionHandler, apihandlers.GradeHandler, "grade"),
        (apihandlers.CommentCollectionHandler, apihandlers.CommentHandler, "comment"),
    ]:
        intercept(all_of_them, "get", partial(_send_all, kind))
        intercept(one, "get", partial(_send_one, kind))
        intercept(one, "put", partial(_save, kind))


def _page(request: Any, stock: Stock, id: str) -> None:
    is_page = request.request.path.endswith("/")  # otherwise it is a redirect to the page
    is_ours = is_page and _refreshed(request, _found(request, "submission_notebook", id))
    stock()
    if is_ours and request.get_status() == 200:
        add_script(request, "marking.js")


def _toggle_flag(request: Any, stock: Stock, id: str) -> None:
    """The reply says what became of it: the flag of a changed answer stays up."""
    notebook = _found(request, "submission_notebook", id)

    def toggled(records: Records) -> Fields:
        if notebook.flagged:
            with records.database.transaction():
                students = enrolled(records.database, records.lesson.id)
                standing = records.standing(students[notebook.student.id])
                reasons = [why.en for why in standing.doubts if why.en not in standing.cleared]
                Save(records, _marker(request)).clear(notebook.student.id, reasons)
        else:
            reply_of(request, stock)
        _refreshed(request, notebook)
        request.gradebook.db.expire_all()
        return dict(notebook.to_dict())

    _reply(request, stock, notebook, toggled)


def _send_all(kind: str, request: Any, stock: Stock) -> None:
    notebook = _found(request, "submission_notebook", request.get_argument("submission_id"))

    def entries(records: Records) -> list[Fields]:
        return [_described(records, entry) for entry in getattr(notebook, f"{kind}s")]

    _reply(request, stock, notebook, entries)


def _send_one(kind: str, request: Any, stock: Stock, id: str) -> None:
    entry = _found(request, kind, id)
    _reply(request, stock, entry.notebook, partial(_described, entry=entry))


def _save(kind: str, request: Any, stock: Stock, id: str) -> None:
    entry, sent = _found(request, kind, id), request.get_json_body()
    if not isinstance(sent, dict):
        raise web.HTTPError(400)

    def saved(records: Records) -> Fields:
        with records.database.transaction():
            is_edit = _cell(records, entry).save(sent, _marker(request))
        request.gradebook.db.expire_all()
        # A page must not come to have "seen" another's mark: its next save would take that back.
        seen = None if is_edit or not isinstance(sent.get("seen"), dict) else sent["seen"]
        return _described(records, entry, seen)

    _reply(request, stock, entry.notebook, saved)
    request.finish()  # the marker need not wait for the feedback to be written
    _refreshed(request, entry.notebook)


def _reply(request: Any, stock: Stock, notebook: Any, make: Callable[[Records], object]) -> None:
    try:
        with _records_of(request, notebook) as records:
            if records:
                request.write(json.dumps(make(records)))
            else:
                stock()
    except (Rejected, Refusal) as why:
        request.set_status(why.status if isinstance(why, Rejected) else 503)
        request.write({"message": str(why)})


@contextmanager
def _records_of(request: Any, notebook: Any) -> Iterator[Records | None]:
    """None unless this engine graded it."""
    course, lesson = course_of(request), notebook.assignment.name
    if lesson not in course.lessons or notebook.name != lesson:
        yield None
        return
    with open_records(course, course.released(lesson)) as records:
        yield records if result_in(records.row(notebook.student.id)) else None


def _refreshed(request: Any, notebook: Any) -> bool:
    """Brings a student's pages and flag up to date. False for an assignment that is no lesson."""
    lesson = notebook.assignment.name
    try:
        if lesson not in (course := course_of(request)).lessons:
            return False
        refresh(course, course.released(lesson), notebook.student.id)
    except Refusal as refusal:
        request.log.warning("The feedback page is not up to date: %s", refusal)
    return True


def _found(request: Any, kind: str, id: str) -> Any:
    with suppress(MissingEntry):
        return getattr(request.gradebook, f"find_{kind}_by_id")(id)
    raise web.HTTPError(404)


def _cell(records: Records, entry: Any) -> Cell:
    columns = records.assignment.columns
    column = next(c for c in columns if entry.cell_id in (c.grade_cell, c.comment_cell))
    return Cell(records, entry.student.id, column, isinstance(entry, Grade))


def _described(records: Records, entry: Any, seen: Fields | None = None) -> Fields:
    cell = _cell(records, entry)
    return entry.to_dict() | cell.seen | {"seen": seen or cell.seen, "task": cell.column.name}


def _marker(request: Any) -> str:
    """On a JupyterHub, markers may share a server and its login."""
    user = getattr(request.current_user, "hub_user", request.current_user)
    return f"{user['name'] if isinstance(user, dict) else login_name()} (formgrader)".strip()
