"""Simulated terms. A lesson is worth 8 for the code and 2 for the written answer."""

from dataclasses import replace
from random import Random

from autograder.course.folder import TermRule
from autograder.gradebook.standing import Counted
from autograder.gradebook.students import Student
from autograder.gradebook.term.table import add_up
from autograder.lms.moodle.grade_import import worksheet_ids
from tests.lms.standings import standing
from tests.pages.samples import COURSE


def work(student, code=8, written=2, **more):
    return standing(
        Student(student) if isinstance(student, str) else student, code, written, **more
    )


def nothing(student):
    return work(student, None, None, status=None)


def listed(participant, number="", email="", user_name="", name="Student"):
    """As a Moodle worksheet gives them."""
    row = {"ID number": number, "Username": user_name, "Email address": email}
    id = number or user_name or email or f"participant-{participant}"
    return Student(id, name, email, str(participant), worksheet_row=row)


def term_of(standings, autograded_only=False, later=(), **rule):
    course = replace(COURSE, lessons=[*standings, *later], term=TermRule(**rule))
    return add_up(course, standings, worksheet_ids, autograded_only)


def simulated_term(size, lessons, first_name="Student 001"):
    """With every kind of cell."""
    random = Random(0)
    names = [
        first_name,
        *(f"{'סטודנט' if n % 2 else 'Student'} {n:03}" for n in range(2, size + 1)),
    ]
    students = [listed(n, f"{312345000 + n}", name=name) for n, name in enumerate(names)]

    def one(student):
        scored = work(student, 8 - min(8, int(random.expovariate(0.2)) / 4), random.randint(0, 2))
        kinds = {
            900: scored,
            50: nothing(student),
            40: replace(scored, days_late=1, percent_off=10),
            5: work(student, 7, None),
            2: replace(scored, flagged=True),
            3: replace(scored, attempt=Counted(is_withdrawn=True)),
            1: work(student, None, None, status="unreadable"),
        }
        return random.choices(list(kinds.values()), list(kinds))[0]

    standings = {lesson: [one(student) for student in students] for lesson in lessons}
    standings[lessons[0]].append(work(listed(size)))  # under a provisional id
    excused = {students[1].id: lessons[:2], students[2].id: lessons}
    return term_of(standings, weights={lessons[-1]: 2}, best=len(lessons) - 1, excused=excused)
