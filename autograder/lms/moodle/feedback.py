"""Which feedback file goes to whom."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from autograder.gradebook.standing import Standing
from autograder.gradebook.students import Student
from autograder.kit.text import Text
from autograder.lms.moodle import worksheet
from autograder.lms.moodle.groups import EACH_MEMBER
from autograder.lms.writing import who

# The one form that every version's importer takes: flat, and no underscore before the number.
_FILE = "{}_{}_assignsubmission_file_feedback.html"

_SHARED = Text(
    en="This page is for the whole group. Your own grade is the one that Moodle shows.",
    he="הדף הזה משותף לכל הקבוצה. הציון האישי שלכם הוא זה שמופיע ב-Moodle.",
)
_NO_ID = "its download gave no id for their group, as with the default group"
_DIFFERENT = "a group gets one file, and the work or the marks that count differ within theirs"
_APART = (
    "they handed in together, but are now in different groups (to credit only some of them, find "
    "their joint attempt with `course attempts {lesson} ID`, and add --choose N with --alone or "
    "--with ID)"
)


class Delivery(NamedTuple):
    own: dict[str, str]  # pages, by their name in the zip
    shared: dict[str, Standing]  # what a group's page shows, by its name in the zip
    reached: set[str]  # students' ids
    warnings: list[str]


def deliver(
    lesson: str, graded: list[Standing], everyone: list[Standing], pages: dict[str, str]
) -> Delivery:
    """In a group assignment Moodle reads any number as a group's id, even a participant's."""
    views = defaultdict(list)
    for standing in everyone:
        views[standing.attempt.address].append(_for_the_group(standing))
    own, shared, reached, missed = {}, {}, set(), defaultdict(list)
    for standing in (standing for standing in graded if standing.student.id in pages):
        student, address = standing.student, standing.attempt.address
        if address == EACH_MEMBER or not worksheet.has_groups(student.worksheet_row):
            own[_FILE.format("participant", student.participant)] = pages[student.id]
        elif address.isdecimal() and all(view == views[address][0] for view in views[address]):
            shared[_FILE.format("group", address)] = views[address][0]
        else:
            missed[_cause(lesson, address, views[address])].append(student)
            continue
        reached.add(student.id)
    warnings = [
        f"Moodle cannot deliver a feedback file to {who(students)}: {cause}. They get the grade "
        f"and the comment; attach feedback/ID/{lesson}/{lesson}.html to each in Moodle yourself."
        for cause, students in missed.items()
    ]
    return Delivery(own, shared, reached, warnings)


def _cause(lesson: str, address: str, views: list[Standing]) -> str:
    if not address.isdecimal():
        return _NO_ID
    is_apart = len({view.student.name for view in views}) > 1
    return _APART.format(lesson=lesson) if is_apart else _DIFFERENT


def _for_the_group(standing: Standing) -> Standing:
    """The work and its marks, with nothing of one member's: no id, lateness or extension."""
    result = standing.result
    return Standing(
        Student("", worksheet.group(standing.student.worksheet_row)),
        standing.marks,
        result
        and replace(result, notes=[_SHARED, *filter(None, [standing.attempt.why]), *result.notes]),
        autograded_only=standing.autograded_only,
    )
