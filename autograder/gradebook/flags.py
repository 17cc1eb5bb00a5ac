"""Which of a student's flags a marker has cleared.

We have a flag for each reason, and nbgrader has one for each student. We keep theirs up while any
of ours is, and remember for which: if it is then found down, a marker has cleared those.
"""

import json
from typing import Any, NamedTuple

from autograder.gradebook.database import Database
from autograder.gradebook.standing import BY_MARKER, Standing
from autograder.judge.result import Result


class Flags(NamedTuple):
    """Reasons, in English."""

    shown: list[str]  # what nbgrader's flag stood for when we last set it
    cleared: list[str]


def stored_flags(row: Any, result: Result) -> Flags:
    if row["flags"]:
        return Flags(*json.loads(row["flags"]))
    return Flags([why.en for why in (result.doubts or result.notes) if result.flagged], [])


def flags_in(row: Any, result: Result) -> Flags:
    """As they are now, with whatever was done to nbgrader's flag."""
    shown, cleared = stored_flags(row, result)
    if not row["flagged"]:
        return Flags([], sorted({*cleared, *shown} - {BY_MARKER.en}))
    return Flags(shown or [BY_MARKER.en], cleared)


def save_flags(database: Database, row: Any, flags: Flags) -> None:
    if (row["flags"], bool(row["flagged"])) != (json.dumps(flags), bool(flags.shown)):
        database.update("submitted_notebook", row["id"], flagged=bool(flags.shown))
        query = "UPDATE course_result SET flags = ? WHERE notebook_id = ?"
        database.execute(query, [json.dumps(flags), row["id"]])


def flags_of(standing: Standing) -> Flags:
    """A reason that is gone is forgotten, so that it is flagged if it comes back."""
    cleared = {doubt.en for doubt in standing.doubts}.intersection(standing.cleared)
    return Flags([concern.why.en for concern in standing.troubles], sorted(cleared))


def without(flags: Flags, reasons: set[str]) -> Flags:
    shown = [reason for reason in flags.shown if reason not in reasons]
    return Flags(shown, sorted({*flags.cleared, *reasons} - {BY_MARKER.en}))


def share_flags(database: Database, members: list[tuple[Any, Result]]) -> None:
    """What a marker has just done to one member's flag in formgrader is done for all."""
    before = [(row["flagged"], stored_flags(row, result).shown) for row, result in members]
    lowered = {reason for is_up, shown in before if not is_up for reason in shown}
    raised = [BY_MARKER.en] if any(is_up and not shown for is_up, shown in before) else []
    for row, result in members if lowered or raised else []:
        shown, cleared = without(flags_in(row, result), lowered)
        save_flags(database, row, Flags(shown + raised, cleared))
