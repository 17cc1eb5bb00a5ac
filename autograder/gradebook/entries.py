"""From an Attempt to its Entry in the ledger, with its files put on the shelf."""

from autograder.course.folder import Course
from autograder.gradebook import shelf
from autograder.gradebook.imports import Entry
from autograder.gradebook.stamps import time_in
from autograder.intake.attempt import Attempt
from autograder.intake.partners import typed_ids
from autograder.kit.text import Text

_NO_DATE = Text(
    en="Its timestamp.txt is not a date in a zone that we know, so it is never late.",
    he="בקובץ timestamp.txt אין תאריך באזור זמן מוכר, ולכן לא נרשם להגשה איחור.",
)
_MOST_NAMES = 500  # characters


def entry_for(course: Course, lesson: str, attempt: Attempt) -> Entry:
    own = [file for file in attempt.files if file.name not in (*shelf.EXCHANGE_FILES, shelf.SEAL)]
    shelf.shelve(course, lesson, kept := shelf.as_kept(own, course.limits))
    stamps = [file for file in attempt.files if file.name in shelf.EXCHANGE_FILES]
    exchange = {
        name: data[:200].decode(errors="replace")
        for name, data in shelf.as_kept(stamps, course.limits).items()
        if name in shelf.EXCHANGE_FILES and data.strip()
    }
    time, doubt, content = attempt.time, attempt.doubt, shelf.digest_of(kept)
    if shelf.TIMESTAMP in exchange and not time:
        try:
            time = time_in(exchange[shelf.TIMESTAMP], course.zone)
        except ValueError:
            doubt = _NO_DATE
    shelved = shelf.files_in(shelf.place_of(course, lesson, content))
    return Entry(
        students=attempt.students,
        content=content,
        work=shelf.work_in(kept),
        how="seen" if attempt.lms or time else "given",
        time=time,
        lms=attempt.lms,
        serial=attempt.serial,
        address=attempt.address,
        doubt=doubt,
        names="\n".join(filter(None, [attempt.label, *kept]))[:_MOST_NAMES],
        typed=typed_ids(shelved, course.limits, is_expected=course.group_size > 1),
        exchange=exchange,
    )
