"""Who is in the class, and what the LMS said of them for one lesson."""

import json
from contextlib import suppress

from msgspec import convert, to_builtins

from autograder.course.folder import Course
from autograder.gradebook.database import Database
from autograder.gradebook.students import Student, provisional_id


def enrolled(database: Database, lesson: str, student_id: str | None = None) -> dict[str, Student]:
    """Everyone in the gradebook, but for the provisional ids of other lessons."""
    rows = database.execute(
        "SELECT s.*, e.student FROM student s "
        "LEFT JOIN course_enrolment e ON e.student_id = s.id AND e.lesson = ? "
        + ("ORDER BY s.id" if student_id is None else "WHERE s.id = ?"),
        [lesson, *filter(None, [student_id])],
    )
    students = {}
    for row in rows:
        if row["student"]:
            students[row["id"]] = convert(json.loads(row["student"]), Student)
        elif not row["id"].startswith(provisional_id("")):
            name = " ".join(filter(None, [row["first_name"], row["last_name"]]))
            students[row["id"]] = Student(row["id"], name, row["email"] or "")
    return students


def enrol(
    database: Database, course: Course, lesson: str, students: dict[str, Student]
) -> list[str]:
    """Save the class, and return warnings. Work under an earlier id moves to the new one."""
    warnings = []
    known = enrolled(database, lesson)
    earlier_id = {s.participant: s.id for s in known.values() if s.participant}
    for student in students.values():
        is_new = student.id not in known or student.id.startswith(provisional_id(""))
        if not is_new and student == known[student.id]:
            continue
        database.ensure("student", {"id": student.id})
        _save_details(database, student)
        if (old := earlier_id.get(student.participant, student.id)) not in students:
            _move(database, course, lesson, old, student.id)
            if course.folder("submitted", old, lesson).exists():
                warnings.append(
                    f"{old} and {student.id} are one person, with work under both ids. Moodle "
                    f"gets the grade of {student.id}; any marks given to {old} stay there."
                )
        database.execute(
            "INSERT INTO course_enrolment (lesson, student_id, student) VALUES (?, ?, ?) "
            "ON CONFLICT (lesson, student_id) DO UPDATE SET student = excluded.student",
            [lesson, student.id, json.dumps(to_builtins(student))],
        )
    return warnings


def _save_details(database: Database, student: Student) -> None:
    """Names that were entered through nbgrader, in two parts, are left as they are."""
    database.execute(
        "UPDATE student SET last_name = coalesce(?, last_name), email = coalesce(?, email) "
        "WHERE id = ? AND first_name IS NULL",
        [student.name or None, student.email or None, student.id],
    )


def _move(database: Database, course: Course, lesson: str, old: str, new: str) -> None:
    """If the new id has work of its own, both stay, so that nothing is lost."""
    database.execute(
        "UPDATE OR IGNORE submitted_assignment SET student_id = ? WHERE student_id = ? "
        "AND assignment_id = (SELECT id FROM assignment WHERE name = ?)",
        [new, old, lesson],
    )
    query = (
        "UPDATE OR IGNORE course_enrolment SET student_id = ? WHERE student_id = ? AND lesson = ?"
    )
    database.execute(query, [new, old, lesson])
    query = "DELETE FROM course_enrolment WHERE student_id = ? AND lesson = ?"
    database.execute(query, [old, lesson])
    for step in ("submitted", "autograded", "feedback"):
        source, target = course.folder(step, old, lesson), course.folder(step, new, lesson)
        if source.exists() and not target.exists():
            target.parent.mkdir(exist_ok=True)
            source.rename(target)
            with suppress(OSError):  # it holds other lessons
                source.parent.rmdir()
    database.execute(
        "DELETE FROM student WHERE id = ?1 "
        "AND NOT EXISTS (SELECT 1 FROM submitted_assignment WHERE student_id = ?1) "
        "AND NOT EXISTS (SELECT 1 FROM course_enrolment WHERE student_id = ?1)",
        [old],
    )
