"""Putting a delivery into `submitted/`."""

from autograder.commands.delivery import Delivery
from autograder.course.files import write_if_changed
from autograder.course.folder import Course
from autograder.gradebook.database import Database
from autograder.gradebook.enrolment import last_downloads, note_download
from autograder.intake import collection
from autograder.intake.archive import Entry


def collect(database: Database, course: Course, lesson: str, delivery: Delivery) -> None:
    downloads, new_downloads = last_downloads(database, lesson), {}
    for id, entries in delivery.hand_ins:
        folder = course.folder("submitted", id, lesson)
        if delivery.from_moodle:
            entries = list(map(_as_the_students_own, entries))
        files = collection.read_files(entries, course.limits)
        digest = collection.digest_of(files)
        if delivery.from_moodle and downloads.get(id) == digest and folder.exists():
            if collection.stored_digest(folder, course.limits) != digest:
                delivery.warnings.append(
                    f"{id} keeps the replacement that you gave: their files in Moodle have not "
                    "changed since."
                )
            continue
        collection.store(course, lesson, id, files)
        if delivery.from_moodle:
            new_downloads[id] = digest
    if new_downloads and lesson in course.deadlines and not delivery.has_roster:
        delivery.warnings.append(
            "Add --roster with a fresh worksheet: without it, we cannot tell whether the new "
            f"files of {', '.join(list(new_downloads)[:10])} are late."
        )
    with database.transaction():
        for id, digest in new_downloads.items():
            note_download(database, lesson, id, digest)
    for student in delivery.students.values():
        folder = course.folder("submitted", student.id, lesson)
        if student.submitted_at and folder.exists():
            stamp = collection.timestamp_file(student.submitted_at)
            write_if_changed(folder / collection.TIMESTAMP, stamp)


def _as_the_students_own(entry: Entry) -> Entry:
    """In a Moodle download, a file called timestamp.txt is not nbgrader's."""
    is_reserved = entry.name.casefold() in collection.EXCHANGE_FILES
    return entry._replace(name=f"_{entry.name}") if is_reserved else entry
