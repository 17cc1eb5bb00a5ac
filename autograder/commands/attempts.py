"""`course attempts` and `course undo`: reading a lesson's ledger, and deciding in it."""

from autograder.commands.run import running
from autograder.commands.terminal import say
from autograder.course.errors import Refusal
from autograder.course.folder import Course, moment
from autograder.gradebook import shelf
from autograder.gradebook.counting import Counting
from autograder.gradebook.deciding import decision
from autograder.gradebook.groups import Offer
from autograder.gradebook.ledger import Ledger, Line
from autograder.gradebook.records import open_records
from autograder.gradebook.settling import counting_of
from autograder.gradebook.students import id_for


def show(course: Course, lesson: str, student: str | None) -> int:
    with open_records(course, course.released(lesson)) as records:
        ledger = Ledger(records.database, course, lesson)
        if student is None:
            for line in ledger.lines:
                say(_import_in_words(course, line))
            say(f"`course undo {lesson} N` takes one back. For a student's attempts, add their id.")
            return 0
        counting = counting_of(records, ledger)
        id = _in_class(student, counting)
        standing = records.standing(counting.students[id])
    score = f", {standing.score:g} of {standing.max_score:g}" if standing.has_score else ""
    say(f"{standing.student}: {standing.status}{score}")
    for number, offer in enumerate(counting.attempts_of(id), 1):
        _show_attempt(ledger, counting, id, number, offer)
    for concern in standing.concerns():
        say(concern.why.en)
    return 0


def decide(
    course: Course,
    lesson: str,
    student: str,
    number: int | None,
    time: str | None,
    partners: list[str] | None,
    no_sandbox: bool,
) -> int:
    handed_in = moment(time, course.zone, "--time") if time else None
    with running(course, lesson, no_sandbox) as run:
        with run.changing() as records:
            counting = counting_of(records, run.ledger)
            id = _in_class(student, counting)
            partners = partners and [_in_class(partner, counting) for partner in partners]
            run.ledger.add(decision(counting, id, number, handed_in, partners))
        return run.finish()


def undo(course: Course, lesson: str, number: int | None, redo: bool, no_sandbox: bool) -> int:
    with running(course, lesson, no_sandbox) as run:
        lines = [line for line in run.ledger.lines if line.is_undone == redo]
        lines = [line for line in lines if number in (None, line.number)]
        if not lines:
            raise Refusal(
                f"{lesson} has no import{f' {number}' if number else ''} to "
                f"{'redo' if redo else 'undo'}: `course attempts {lesson}` lists them."
            )
        line = lines[-1]
        with run.changing():
            run.ledger.undo(line.number, redo)
        say(f"{'Redone' if redo else 'Undone'}: number {line.number} ({line.body.source}).")
        if not redo:
            say(f"Its files are kept: `course undo {lesson} {line.number} --redo` brings it back.")
        return run.finish()


def _in_class(name: str, counting: Counting) -> str:
    if (id := id_for(name, counting.students)) not in counting.students:
        raise Refusal(f"{name} is not in the class; if they should be, grade with their --roster.")
    return id


def _import_in_words(course: Course, line: Line) -> str:
    counts = {"attempts": len(line.body.entries), "students": len(line.body.students)}
    held = ", ".join(f"{name}: {count}" for name, count in counts.items() if count)
    notes = "; ".join(filter(None, [held, "undone" if line.is_undone else ""]))
    words = f"{line.number}. {course.local(line.at)}  {line.body.source or 'a run with no files'}"
    return f"{words} ({notes})" if notes else words


def _show_attempt(ledger: Ledger, counting: Counting, id: str, number: int, offer: Offer) -> None:
    course, entry = ledger.course, offer.version.last
    partners = [member for member in offer.members if member != id]
    facts = {
        "COUNTS": offer is counting.pick(id),
        "your choice": offer.version.pinned_by,
        "after the cut-off": counting.is_too_late(id, offer),
        f"handed in by {', '.join(offer.sender)}": id not in offer.sender,
        f"with {', '.join(partners)}": id in offer.members and partners,
        f"counts for {', '.join(partners) or 'nobody'}, not for {id}": id not in offer.members,
    }
    so = "; ".join(fact for fact, is_so in facts.items() if is_so)
    say(f"{number}. {course.local(counting.time_of(offer))}  {so}".rstrip())
    first = offer.version.first_import
    say(f"   from import {first}, {ledger.lines[first - 1].body.source}")
    place = shelf.place_of(course, ledger.lesson, entry.content).relative_to(course.root)
    say(f"   in {place}: {', '.join(entry.names.splitlines())}")
