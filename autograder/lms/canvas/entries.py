"""The names of the files in Canvas's download, and telling them from names that people type."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from autograder.gradebook.students import Students, loose_id
from autograder.intake.attempt import File
from autograder.lms import id_numbers
from autograder.lms.canvas.titles import subject

# Canvas takes the first two numbers for the user and for a file of their latest submission.
FEEDBACK_FILE = "student_{}_feedback.html"

_AFTER_NAME = re.compile(
    r"(?P<late>LATE_|late_)?(?P<user>[1-9][0-9]{0,17})_"
    r"(?:(?P<attachment>[1-9][0-9]{0,17})_(?P<upload>.+)|(?P<page>(?:text|link)\.html))"
)
_ANONYMOUS = re.compile(r"(LATE_|late_)?anon_[^\W_]{5}_([0-9]+_.+|(text|link)\.html)")


class Entry(NamedTuple):
    """`lastfirst_LATE_5512_880431_hw.ipynb`"""

    name: str  # the student's or the group's, run together
    is_late: bool
    user: str
    attachment: int  # 0 for a text or a link
    file: File  # under the name that the student gave it


def is_anonymous(file: File) -> bool:
    return bool(_ANONYMOUS.fullmatch(file.name.rpartition("/")[2]))


def is_feedback(entry: Entry) -> bool:
    return f"{entry.name}_{{}}_{entry.file.name}" == FEEDBACK_FILE


def entry_of(file: File, users: Collection[str]) -> Entry | None:
    """A name may end in a number and a file's may start with one: `team_3_5512_880431_1_hw.py`."""
    return min(_readings(file), key=lambda e: (e.user not in users, len(e.user) < 3), default=None)


def from_canvas(entries: list[Entry], students: Students) -> list[Entry]:
    """Those that no pair of students has typed, as one might `hw_123_456_final.ipynb`."""
    users, ids = {s.lms_id for s in students.values()}, set(map(loose_id, students))
    named: dict[str, set[str]] = {}
    for entry in entries:
        named.setdefault(entry.name, set()).add(entry.user)

    def is_typed(entry: Entry) -> bool:
        numbers = [entry.user, str(entry.attachment)]
        if ids.issuperset(numbers):
            return True
        if entry.user in users:
            return False
        is_title = not subject(entry.name) or len(named[entry.name]) > 2
        one, other = map(len, id_numbers.restore(numbers))
        # Canvas's two numbers can be of one length too, so that alone is not enough.
        has_sign = one >= 8 or "_" in entry.name or not ids.isdisjoint(numbers)
        return is_title or (one == other and has_sign)

    return [entry for entry in entries if not is_typed(entry)]


def _readings(file: File) -> Iterator[Entry]:
    whole = file.name.rpartition("/")[2]
    for cut in re.finditer("_", whole):
        name, found = whole[: cut.start()], _AFTER_NAME.fullmatch(whole, cut.end())
        if found and not re.search(r"[\s.]", name):
            own = file._replace(name=found["upload"] or found["page"])
            yield Entry(
                name, bool(found["late"]), found["user"], int(found["attachment"] or 0), own
            )
