"""`course demo`"""

import tempfile
from pathlib import Path

from rich.table import Table

from autograder.build.description import describe
from autograder.commands.attempts import decide
from autograder.commands.build import build
from autograder.commands.export import export
from autograder.commands.grade import grade
from autograder.commands.mark import mark
from autograder.commands.quiz import quiz
from autograder.commands.report import report
from autograder.commands.term import term
from autograder.commands.terminal import out, say
from autograder.course.folder import Course
from autograder.course.settings import load_course
from autograder.course.template import copy_course
from autograder.gradebook.standing import Standing
from autograder.pages.publish import feedback_path, refresh
from autograder.runners.isolation import why_no_isolation
from autograder.simulation import write_class

_STUDENTS, _SHEETS = 30, 3


def demo(output: Path | None, then_mark: bool = False) -> int:
    root = (output or Path(tempfile.mkdtemp(prefix="course-demo-"))).resolve()
    copy_course(root)
    course, no_sandbox = load_course(root), bool(why_no_isolation())
    lesson_id, next_id = course.lessons[:2]

    say(f"1. Building {lesson_id} in {root}", "bold")
    build(course, [lesson_id])
    lesson = course.released(lesson_id)

    say(f"\n2. Grading {_STUDENTS} simulated students", "bold")
    handed_in = _hand_in(course, lesson_id)
    ids = sorted(path.stem for path in handed_in.iterdir())
    author, partner = ids[0], ids[-1]
    (handed_in / f"{partner}.ipynb").unlink()
    (roster := handed_in.with_name("roster.csv")).write_text("\n".join(["id", *ids]), "utf-8")
    grade(course, lesson_id, handed_in, roster, no_sandbox=no_sandbox)

    say(f"\n3. A pair: `course attempts {lesson_id} {author} --with {partner}`", "bold")
    decide(course, lesson_id, author, None, None, [partner], no_sandbox)
    standings = refresh(course, lesson)
    out.print(_table(standings), soft_wrap=False)

    say("\n4. Exporting", "bold")
    export(course, lesson_id, "csv", root / "upload", autograded_only=False)
    report(course, lesson_id)

    say("\n5. The next week, and the term so far, without the written answers", "bold")
    grade(course, next_id, _hand_in(course, next_id), roster, no_sandbox=no_sandbox)
    term(course, root / "term", autograded_only=True, language="en")

    say("\n6. A quiz on paper", "bold")
    quiz(course, lesson_id, "paper", _SHEETS, "en", None, root / "quiz")

    instructive = max(standings, key=lambda standing: len(_mistakes(standing)))
    say("\nWhere to look", "bold")
    say(f"  Feedback pages  {root / 'feedback'}")
    say(f"  One of them     {feedback_path(course, lesson, instructive.student.id)}")
    say(f"  The pair's      {feedback_path(course, lesson, partner)}")
    say(f"  Class report    {root / 'reports' / f'{lesson_id}.html'}")
    say(f"  Grades          {root / 'upload' / 'grades.csv'}")
    say(f"  The term        {root / 'term' / 'term.html'}")
    say(f"  The quiz        {root / 'quiz' / 'sheets.html'}, and key.html beside it")
    say(f"  Marking page    `course mark {lesson_id}`, in {root}; or `course demo --mark`")
    return mark(course, lesson_id, port=0, no_browser=False, language="en") if then_mark else 0


def _hand_in(course: Course, lesson_id: str) -> Path:
    folder = course.root / "simulated-class" / lesson_id
    about = describe(course, lesson_id)
    write_class(course.released(lesson_id), about, folder, _STUDENTS, wrong=0.3, blank=0.1)
    return folder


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
