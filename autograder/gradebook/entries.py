"""From an Attempt to its Entry in the ledger, with its files put on the shelf."""

from contextlib import suppress

from autograder.course.errors import Unreadable
from autograder.course.folder import Course
from autograder.course.limits import Limits
from autograder.gradebook import shelf
from autograder.gradebook.imports import Entry
from autograder.gradebook.stamps import time_in
from autograder.intake.attempt import Attempt, File
from autograder.intake.partners import typed_ids
from autograder.kit.text import Text

_NO_DATE = Text(
    en="Its timestamp.txt is not a date in a zone that we know, so it is never late.",
    he="בקובץ timestamp.txt אין תאריך באזור זמן מוכר, ולכן לא נרשם להגשה איחור.",
)
_MOST_NAMES = 500  # characters


def entry_for(course: Course, lesson: str, attempt: Attempt) -> Entry:
    stamps = () if attempt.lms else shelf.EXCHANGE_FILES  # in an LMS, a student wrote them
    own = [file for file in attempt.files if file.name not in (*stamps, shelf.SEAL)]
    shelf.shelve(course, lesson, kept := shelf.as_kept(own, course.limits))
    exchange = _texts([file for file in attempt.files if file.name in stamps], course.limits)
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


def _texts(files: list[File], limits: Limits) -> dict[str, str]:
    texts: dict[str, str] = {}
    for file in files:
        with suppress(Unreadable):
            if (data := file.read(limits.file_mb(file.name))).strip():
                texts.setdefault(file.name, data[:200].decode(errors="replace"))
    return texts
