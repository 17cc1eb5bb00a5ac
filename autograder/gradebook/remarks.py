"""Warnings about an import that does not count as one would think."""

from collections.abc import Iterator
from datetime import UTC, datetime

from autograder.course.errors import some
from autograder.gradebook.counting import Counting
from autograder.gradebook.history import NEVER
from autograder.gradebook.imports import Entry
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.rosters import is_older
from autograder.gradebook.standing import Standing
from autograder.gradebook.students import SamePerson, Student, Students, loose_id


def about_the_worksheet(ledger: Ledger, listed: list[Student]) -> Iterator[str]:
    if is_older(ledger.students, listed):
        yield "This worksheet is older than one that was given before, which still stands."
        return
    same = SamePerson(ledger.students)
    shortened = [
        row.id
        for row in listed
        if row.worksheet_row
        and ((same(row) or row).extended_until or NEVER) > (row.extended_until or NEVER)
    ]
    if shortened:
        yield (
            f"An earlier import gave a longer extension, which stands, to {some(shortened)}. If it "
            f"was withdrawn, undo that import: `course attempts {ledger.lesson}` lists them."
        )


def about_unseen_work(ledger: Ledger, listed: list[Student], arrived: list[Entry]) -> list[str]:
    """Call it once the worksheet is in. With a download, its reader says this."""
    same, last = SamePerson(ledger.students), dict[str, datetime]()
    for entry in ledger.entries:
        for id in entry.students if entry.lms and entry.time else ():
            last[id] = max(last.get(id, NEVER), entry.time or NEVER)
    unseen = [
        row.id
        for row in listed
        if row.submitted_at and not row.shows_nothing
        if row.submitted_at > last.get((same(row) or row).id, row.submitted_at)
    ]
    warning = (
        f"The worksheet shows a later submission than the files that we hold, for: {some(unseen)}. "
        "Download the submissions again, and give them with it."
    )
    return [warning] if unseen and not arrived else []


def passed_over(ledger: Ledger, counting: Counting, entries: list[Entry]) -> Iterator[str]:
    older, replaced, undated, lesson = list[str](), list[str](), list[str](), ledger.lesson
    for entry in entries:
        id = entry.students[0]
        offers = [offer for offer in counting.attempts_of(id) if offer.sender == entry.sender]
        if not (own := next((o.version for o in offers if o.version.work == entry.work), None)):
            continue
        first = counting.latest[entry.sender].version
        is_new = own.first_import == len(ledger.lines)
        if own.seen and not (first.seen or is_new):
            replaced.append(id)
        elif first is not own:
            older += [id] if own.recency < first.recency else []
        elif is_new and not own.doubt:
            # Canvas gives no times, but says itself what is late.
            is_canvas = any(offer.version.lms == "Canvas" for offer in offers)
            has_time = counting.time_of(offers[-1]) and entry.how != "given"
            undated += [] if is_canvas or has_time else [id]
    if older:
        yield (
            f"These files are older than work that we hold, and change nothing, for: "
            f"{some(older)}. To count them all the same, see `course attempts {lesson} ID`."
        )
    for id in replaced:
        yield f"{id} keeps the replacement that you gave: their own files have not changed since."
    deadline = ledger.course.deadlines.get(lesson)
    is_all_in_time = deadline and datetime.now(UTC) < deadline.due and len(entries) > 1
    if undated and deadline and not is_all_in_time:
        yield (
            f"Nothing says when {some(undated)} handed in, so the work has the time of what it "
            "replaces, or no late penalty. Give --roster a fresh worksheet, or run `course "
            f'attempts {lesson} ID --time "YYYY-MM-DD HH:MM"`.'
        )


def about_extensions(ledger: Ledger, students: Students) -> list[str]:
    if not (deadline := ledger.course.deadlines.get(ledger.lesson)):
        return []
    known = set(map(loose_id, students))
    strangers = [id for id in deadline.extensions if loose_id(id) not in known]
    if strangers and any(student.is_anonymous for student in students.values()):
        return [
            f"Marking is blind, so the extensions by id of {some(strangers)} cannot apply: grant "
            "them in the LMS, or give a worksheet again once identities are revealed."
        ]
    return [f"{id} has an extension but is not in the class." for id in strangers]


def about_new_tasks(names: list[str], graded: list[Standing]) -> list[str]:
    results = [standing.result for standing in graded if standing.result]
    tried = {v.name for r in results for v in r.verdicts if v.status != "not_attempted"}
    tried |= {name for result in results for name, answer in result.written.items() if answer}
    return [
        f"{name} was added after the class was graded, and no submission has it, so it earns "
        "everyone 0. If they never got it, set its points to 0 or remove it, then build and grade."
        for name in names
        if results and name not in tried
    ]
