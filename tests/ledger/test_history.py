"""The order and the times of one student's attempts, by the ledger alone."""

from datetime import UTC, datetime

import pytest

from autograder.course.settings import load_course
from autograder.gradebook.counting import Counting
from autograder.gradebook.imports import Entry, Import, Team
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.opening import open_database
from autograder.gradebook.students import Student

NONE_COUNTS = Import("", teams=[Team(("a",), ())])


def on(day):
    return day and datetime(2027, 3, day, tzinfo=UTC)


def entry(work, how, day=None, **more):
    return Import(work + how, [Entry(("a",), work, work, how, on(day), **more)])


def moodle(work, day=None, serial=0):
    return entry(work, "seen", day, lms="Moodle", serial=serial)


def worksheet(day):
    return Import("", students=[Student("a", submitted_at=on(day), worksheet_row={"": ""})])


STORIES = {
    "a zip alone, then an older one": ([moodle("Y", None, 2), moodle("X", 1, 1)], "Y", None),
    "and then its worksheet": ([moodle("Y", None, 2), moodle("X", 1, 1), worksheet(2)], "Y", 2),
    "an older zip, then its worksheet": (
        [moodle("Y", 5, 2), moodle("X", 5, 1), worksheet(1), entry("X", "chosen")],
        "X",
        1,
    ),
    "back to earlier work": ([moodle("X", 1), moodle("Y", 2), moodle("X", 3)], "X", 1),
    "the same in two steps": (
        [moodle("X", 1), moodle("Y", 2), moodle("X", 2), worksheet(3)],
        "X",
        1,
    ),
    "by its zip's date": ([moodle("X", 1, 1), moodle("Y", 2, 2), moodle("X", 2, 3)], "X", 1),
    "a worksheet with no zip": ([moodle("X", 1), worksheet(5)], "X", 1),
    "an older plain zip": (
        [entry("Y", "given", serial=2), entry("X", "given", serial=1)],
        "Y",
        None,
    ),
    "a folder changes back": ([entry(work, "given") for work in "XYX"], "X", None),
    "an old folder again": (
        [entry("X", "given"), entry("Y", "given"), entry("X", "repeated")],
        "Y",
        None,
    ),
    "a replacement of the chosen": (
        [
            moodle("X", 1),
            moodle("Y", 9),
            entry("X", "chosen"),
            entry("Z", "replaced", replaces="X"),
        ],
        "Z",
        1,
    ),
    "a choice outlasts old news": ([moodle("X", 2), entry("X", "chosen"), moodle("W", 1)], "X", 2),
    "but not new work": ([moodle("X", 2), entry("X", "chosen"), moodle("Y", 3)], "Y", 3),
    "a time is no choice": ([moodle("X", 1), moodle("Y", 2), entry("X", "dated", 3)], "Y", 2),
    "a draft is submitted": ([moodle("X", 1), NONE_COUNTS, moodle("X", 2)], "X", 1),
    "none counts, nor an older": ([moodle("X", 2), NONE_COUNTS, moodle("W", 1)], None, None),
}


@pytest.fixture
def ledger(tmp_path):
    (tmp_path / "course_config.py").write_text('LESSONS = ["stats"]')
    with open_database(course := load_course(tmp_path)) as database:
        yield Ledger(database, course, "stats")


def counted(ledger):
    attempt = Counting(ledger, ledger.students, lambda *_: None).counted.get("a")
    return (attempt.work, attempt.time) if attempt else (None, None)


@pytest.mark.parametrize(("imports", "work", "day"), STORIES.values(), ids=STORIES)
def test_which_attempt_counts(ledger, imports, work, day):
    for body in imports:
        ledger.add(body)
    assert counted(ledger) == (work, on(day))


@pytest.mark.parametrize("later", [worksheet(2), entry("X", "dated", 2), entry("X", "chosen")])
def test_what_was_said_of_an_import_is_undone_with_it(ledger, later):
    ledger.add(moodle("X"))
    ledger.add(later)
    ledger.undo(1)
    assert counted(ledger)[0] is None


def test_work_stays_while_any_import_holds_it(ledger):
    ledger.add(entry("X", "given"))
    ledger.add(entry("X", "repeated"))
    ledger.undo(1)
    assert counted(ledger)[0] == "X"
