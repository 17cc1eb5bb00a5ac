"""Who is in the class, and what the LMS said of them for one lesson, as the ledger has it."""

import json
from collections import defaultdict
from dataclasses import replace
from typing import Any

from msgspec import convert, to_builtins

from autograder.gradebook.database import Database
from autograder.gradebook.students import Student, Students, is_blind, loose_id


def enrolled(database: Database, lesson: str) -> Students:
    return class_by_corrected_names(database, own_students(database, lesson))


def own_students(database: Database, lesson: str) -> Students:
    """Those of this lesson's imports, less any whom nbgrader has removed."""
    rows = database.execute(
        "SELECT e.student FROM course_enrolment e JOIN student s ON s.id = e.student_id "
        "WHERE e.lesson = ?",
        [lesson],
    )
    return {s.id: s for s in (convert(json.loads(text), Student) for (text,) in rows)}


def in_any_lesson(database: Database) -> list[Student]:
    lessons = database.execute("SELECT DISTINCT lesson FROM course_enrolment").fetchall()
    return [student for (lesson,) in lessons for student in own_students(database, lesson).values()]


def class_by_corrected_names(database: Database, own: Students) -> Students:
    """The class, by the names in nbgrader's table, which is where a person corrects one."""
    names = {row["id"]: _name_in(row) for row in database.execute("SELECT * FROM student")}
    return {
        id: replace(student, name=names[id]) if names.get(id) and student.name else student
        for id, student in class_by_roster_names(database, own).items()
    }


def class_by_roster_names(database: Database, own: Students) -> Students:
    """A lesson's own students, and everyone else in the gradebook who is none of them.

    Under blind marking, or by another lesson's provisional id, there is no telling.
    The names are the rosters', by which the files of a download are matched.
    """
    students, taken = dict(own), set(map(loose_id, own))
    users = {student.lms_id for student in own.values()} - {""}  # their id may have changed
    blind, listed = is_blind(own.values()), _listed_names(database)

    def is_own(student: Student) -> bool:
        return loose_id(student.id) in taken or student.lms_id in users

    for row in database.execute("SELECT * FROM student"):
        name = [_name_in(row), *listed[row["id"]].values()][-1]
        other = Student(row["id"], name, row["email"] or "", lms_id=row["lms_user_id"] or "")
        if student := own.get(other.id):
            students[other.id] = replace(
                student,
                name=student.name or other.name * (not student.is_provisional),
                email=student.email or other.email,
                lms_id=student.lms_id or other.lms_id,
            )
        elif not (blind or other.is_provisional or is_own(other)):
            students[other.id] = other
    return dict(sorted(students.items()))


def removed_by_nbgrader(database: Database, lesson: str) -> list[str]:
    query = (
        "SELECT student_id FROM course_enrolment "
        "WHERE lesson = ? AND student_id NOT IN (SELECT id FROM student)"
    )
    return [id for (id,) in database.execute(query, [lesson])]


def enrol(database: Database, lesson: str, students: Students) -> None:
    """Make these the lesson's own. Whoever leaves, and is in no other lesson, is forgotten."""
    known, listed = own_students(database, lesson), _listed_names(database)
    for student in students.values():
        if student != known.get(student.id):
            database.ensure("student", {"id": student.id})
            _save_name(database, student.id, student.name, lesson, listed[student.id])
            _save_details(database, student)
            database.execute(
                "INSERT OR REPLACE INTO course_enrolment (lesson, student_id, student) "
                "VALUES (?, ?, ?)",
                [lesson, student.id, json.dumps(to_builtins(student))],
            )
    for id in {*known, *removed_by_nbgrader(database, lesson)} - students.keys():
        query = "DELETE FROM course_enrolment WHERE student_id = ? AND lesson = ?"
        database.execute(query, [id, lesson])
        database.execute(
            "DELETE FROM student WHERE id = ?1 AND first_name IS NULL "
            "AND NOT EXISTS (SELECT 1 FROM submitted_assignment WHERE student_id = ?1) "
            "AND NOT EXISTS (SELECT 1 FROM course_enrolment WHERE student_id = ?1)",
            [id],
        )
        _save_name(database, id, "", lesson, listed[id])


def _listed_names(database: Database) -> defaultdict[str, dict[str, str]]:
    """What the rosters call each student, by lesson, with the last to change at the end."""
    names = defaultdict[str, dict[str, str]](dict)
    query = "SELECT student_id, lesson, json_extract(student, '$.name') FROM course_enrolment"
    for id, lesson, name in database.execute(f"{query} ORDER BY rowid"):
        if name:
            names[id][lesson] = name
    return names


def _name_in(row: Any) -> str:
    return " ".join(filter(None, [row["first_name"], row["last_name"]]))


def _save_name(database: Database, id: str, name: str, lesson: str, listed: dict[str, str]) -> None:
    """`name` is what this lesson calls them now, and `listed` what each lesson did.

    One that a person typed stands until a roster changes to a name that none gave before.
    """
    row = database.one("SELECT * FROM student WHERE id = ?", id)
    if not row or ((shown := _name_in(row)) and name == listed.get(lesson, "")):
        return
    is_typed = shown and (row["first_name"] or shown not in listed.values())
    if not is_typed or (name and listed and name not in listed.values()):
        elsewhere = [None, *(each for of, each in listed.items() if of != lesson)][-1]
        database.update("student", id, first_name=None, last_name=name or elsewhere)


def _save_details(database: Database, student: Student) -> None:
    """The address of a student who was entered through nbgrader, in two parts, is left as it is."""
    query = "UPDATE student SET email = coalesce(?, email) WHERE id = ? AND first_name IS NULL"
    database.execute(query, [student.email or None, student.id])
    if student.lms_id:
        database.update("student", student.id, lms_user_id=student.lms_id)
