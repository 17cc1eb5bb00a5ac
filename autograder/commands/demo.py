"""`course demo`"""

import tempfile
from pathlib import Path

from rich.table import Table

from autograder.build.description import describe
from autograder.commands.build import build
from autograder.commands.export import export
from autograder.commands.grade import grade
from autograder.commands.report import report
from autograder.commands.terminal import out, say
from autograder.course.settings import load_course
from autograder.course.template import copy_course
from autograder.gradebook.standing import Standing
from autograder.pages.publish import feedback_path, refresh
from autograder.runners.isolation import why_no_isolation
from autograder.simulation import write_class

_STUDENTS = 30


def demo(output: Path | None) -> int:
    root = (output or Path(tempfile.mkdtemp(prefix="course-demo-"))).resolve()
    copy_course(root)
    course = load_course(root)
    lesson_id, handed_in = course.lessons[0], root / "simulated-class"

    say(f"1. Building {lesson_id} in {root}", "bold")
    build(course, [lesson_id])
    lesson = course.released(lesson_id)

    say(f"\n2. Grading {_STUDENTS} simulated students", "bold")
    write_class(lesson, describe(course, lesson_id), handed_in, _STUDENTS, wrong=0.3, blank=0.1)
    grade(course, lesson_id, handed_in, no_sandbox=bool(why_no_isolation()))
    standings = refresh(course, lesson)
    out.print(_table(standings), soft_wrap=False)

    say("\n3. Exporting", "bold")
    export(course, lesson_id, "csv", root / "upload", autograded_only=False)
    report(course, lesson_id)

    instructive = max(standings, key=lambda standing: len(_mistakes(standing)))
    say("\nWhere to look", "bold")
    say(f"  Feedback pages  {root / 'feedback'}")
    say(f"  One of them     {feedback_path(course, lesson, instructive.student.id)}")
    say(f"  Class report    {root / 'reports' / f'{lesson_id}.html'}")
    say(f"  Grades          {root / 'upload' / 'grades.csv'}")
    say(f"  Written answers `course mark {lesson_id}`, in {root}")
    return 0


def _table(standings: list[Standing]) -> Table:
    table = Table("Student", "Lang", "Status", "Score", "Mistakes named", box=None)
    for standing in standings:
        score = f"{standing.score:g} / {standing.max_score:g}" if standing.has_score else ""
        language = standing.result.language if standing.result else ""
        mistakes = ", ".join(_mistakes(standing))
        table.add_row(standing.student.id, language, standing.status, score, mistakes)
    return table


def _mistakes(standing: Standing) -> list[str]:
    verdicts = standing.result.verdicts if standing.result else []
    return [fault.mistake for verdict in verdicts for fault in verdict.faults if fault.mistake]
