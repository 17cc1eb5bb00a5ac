"""A student's own deadline."""

from datetime import datetime

from autograder.course.folder import Deadline, Lateness
from autograder.gradebook.students import Student, loose_id


def due_for(deadline: Deadline, student: Student) -> datetime:
    own = [day for id, day in deadline.extensions.items() if loose_id(id) == loose_id(student.id)]
    return max(filter(None, [deadline.due, *own, student.extended_until]))


def lateness(deadline: Deadline | None, student: Student, time: datetime | None) -> Lateness:
    return deadline.lateness(time, due_for(deadline, student)) if deadline else Lateness()
