"""Everything that is derived from the gradebook: penalties, autograded/ and feedback/."""

from pathlib import Path

from autograder.course.files import digest_of_files, write_if_changed
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.course.rubric import Rubrics
from autograder.gradebook.enrolment import enrolled
from autograder.gradebook.moves import note_penalties
from autograder.gradebook.records import Records, open_records
from autograder.gradebook.rubrics import follow_the_file
from autograder.gradebook.shelf import EXCHANGE_FILES
from autograder.gradebook.standing import Standing
from autograder.gradebook.students import Student
from autograder.pages.feedback import feedback_page
from autograder.pages.formgrader import marking_notebook


def refresh(course: Course, lesson: Lesson, student_id: str | None = None) -> list[Standing]:
    """The class, or one student and their partners, as the gradebook has them now."""
    with open_records(course, lesson) as records:
        students = enrolled(records.database, lesson.id)
        ids = records.group_of(student_id) if student_id else students
        return publish(records, [students[id] for id in ids if id in students])


def publish(records: Records, students: list[Student]) -> list[Standing]:
    course, lesson = records.course, records.lesson
    with records.database.transaction():  # held, so that an older page cannot replace a newer
        follow_the_file(records)
        records.share_marks(student.id for student in students)
        standings = [records.standing(student) for student in students]
        note_penalties(records, standings)
        records.tell_nbgrader(standings)
        rubrics = {column.name: records.items(column.name) for column in records.questions}
        design = _design(course, lesson, rubrics)
        for standing in standings:
            if standing.result:
                _write_pages(course, lesson, standing, rubrics, design)
                _copy_for_exchange(course, lesson, standing.student.id)
    return standings


def feedback_path(course: Course, lesson: Lesson, student_id: str) -> Path:
    return course.folder("feedback", student_id, lesson.id) / f"{lesson.id}.html"


def _design(course: Course, lesson: Lesson, rubrics: Rubrics) -> str:
    """A digest of what goes into a student's pages, other than their standing."""
    engine = Path(__file__).parents[1]
    paths = [*engine.glob("pages/**/*.*"), *engine.glob("gradebook/*.py")]
    paths += [*lesson.folder.glob("*.ipynb"), *course.checks(lesson.id).glob("rubric.*.md")]
    sources = (path for path in paths if path.suffix != ".pyc")
    return digest_of_files(sources, f"{course.title} {course.languages} {course.zone} {rubrics}")


def _write_pages(
    course: Course, lesson: Lesson, standing: Standing, rubrics: Rubrics, design: str
) -> None:
    """Rendering is most of what a rerun would cost, so it is skipped when nothing has changed."""
    notebook = course.folder("autograded", standing.student.id, lesson.id) / f"{lesson.id}.ipynb"
    page, note = feedback_path(course, lesson, standing.student.id), notebook.with_name(".rendered")

    def state() -> bytes:
        written = (path for path in (notebook, page) if path.exists())
        return digest_of_files(written, f"{design} {standing!r}").encode()

    if not note.exists() or note.read_bytes() != state():
        write_if_changed(notebook, marking_notebook(course, lesson, standing, rubrics).encode())
        write_if_changed(page, feedback_page(course, lesson, standing).encode())
        write_if_changed(note, state())


def _copy_for_exchange(course: Course, lesson: Lesson, student_id: str) -> None:
    """An exchange looks for a page under the name of each notebook that was sent, now or before."""
    page = feedback_path(course, lesson, student_id)
    submitted = course.folder("submitted", student_id, lesson.id)
    copies = set(page.parent.glob("*.html"))
    if all((submitted / name).is_file() for name in EXCHANGE_FILES):
        for name in EXCHANGE_FILES:
            write_if_changed(page.with_name(name), (submitted / name).read_bytes())
        notebooks = [*submitted.glob("*.ipynb"), *lesson.folder.glob("*.ipynb")]
        copies |= {page.with_stem(notebook.stem) for notebook in notebooks}
    for copy in copies - {page}:
        write_if_changed(copy, page.read_bytes())
