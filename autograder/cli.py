"""The `course` command: arguments and wiring only. Imports wait, so that --help is instant."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Exit, Option

from autograder.course.errors import Refusal

if TYPE_CHECKING:
    from autograder.course.folder import Course

app = typer.Typer(
    help="Build, grade and publish a notebook course. Run it anywhere inside the course's folder."
    "\n\nExit codes: 0 done, 1 done but something needs a person, 2 refused.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

Language = Literal["he", "en"]
Target = Literal["csv", "moodle", "canvas"]  # the keys of lms.systems.WRITERS
LessonId = Annotated[str, Argument(metavar="LESSON", help="For example 01-accuracy.")]
NoSandbox = Annotated[bool, Option("--no-sandbox", help="Run students' code without isolation.")]
Time = Annotated[
    str | None, Option(metavar='"YYYY-MM-DD HH:MM"', help="When it was handed in, in TIME_ZONE.")
]
Port = Annotated[int, Option(min=0, max=65535, help="The next free one is used if it is taken.")]
NoBrowser = Annotated[bool, Option("--no-browser", help="Only print the address.")]
Output = Annotated[
    Path, Option("--output", "-o", metavar="DIR", file_okay=False, help="The folder to write to.")
]


def _course() -> "Course":
    from autograder.course.settings import find_course

    return find_course(Path.cwd())


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"course {version('metrics-course')}")
        raise Exit


@app.callback()
def _options(
    version: Annotated[
        bool, Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


@app.command()
def study(port: Port = 8642, no_browser: NoBrowser = False) -> None:
    """Open the course in a browser, and solve its exercises there."""
    from autograder.commands.study import study

    raise Exit(study(Path.cwd(), port, no_browser))


@app.command()
def demo(
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="DIR", help="By default a temporary folder.")
    ] = None,
    mark: Annotated[bool, Option("--mark", help="End by opening the marking page.")] = False,
) -> None:
    """Grade a simulated class in a scratch course."""
    from autograder.commands.demo import demo

    raise Exit(demo(output, mark))


@app.command()
def init(folder: Annotated[Path, Argument(metavar="DIR", help="New or empty.")]) -> None:
    """Make a built, working copy of the course."""
    from autograder.commands.terminal import say
    from autograder.course.template import copy_course

    copy_course(folder)
    say(f"The course is ready in {folder}. Students get the folders under release/.")


@app.command()
def build(
    lessons: Annotated[
        list[str] | None, Argument(metavar="[LESSON...]", help="By default all.")
    ] = None,
    check: Annotated[
        bool, Option("--check", help="Write nothing; exit 1 if a release is stale.")
    ] = False,
) -> None:
    """Prove lessons and write them to release/."""
    from autograder.commands.build import build

    course = _course()
    raise Exit(build(course, lessons or course.lessons, check))


@app.command()
def check(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Notebooks or scripts.")],
    as_json: Annotated[bool, Option("--json", help="Print a list, one object a file.")] = False,
    language: Annotated[Language | None, Option(help="By default the notebook's.")] = None,
) -> None:
    """Run the hidden checks on notebooks, with no gradebook."""
    from autograder.commands.check import check

    raise Exit(check(_course(), files, as_json, language))


@app.command()
def grade(
    lesson: LessonId,
    submissions: Annotated[
        Path | None,
        Argument(
            metavar="[SUBMISSIONS]",
            help="A Moodle or Canvas zip, a folder with a file or sub-folder a student, or one "
            "student's file. By default everything in submitted/.",
        ),
    ] = None,
    roster: Annotated[
        Path | None,
        Option(metavar="FILE", help="Moodle's worksheet, Canvas's gradebook, or a class list."),
    ] = None,
    student: Annotated[
        list[str] | None,
        Option(
            metavar="ID",
            help="Grade only this student; SUBMISSIONS is all theirs. With no SUBMISSIONS, it may "
            "be repeated.",
        ),
    ] = None,
    jobs: Annotated[
        int | None, Option(min=1, metavar="N", help="By default one a core, up to 8.")
    ] = None,
    no_sandbox: NoSandbox = False,
    time: Time = None,
    merge: Annotated[
        bool, Option("--merge", help="Add another assignment's download, as of a second section.")
    ] = False,
) -> None:
    """Collect and grade submissions, and write feedback."""
    from autograder.commands.grade import grade

    raise Exit(
        grade(_course(), lesson, submissions, roster, student or [], jobs, no_sandbox, time, merge)
    )


@app.command()
def attempts(
    lesson: LessonId,
    student: Annotated[
        str | None, Argument(metavar="[ID]", help="With none, the lesson's imports are listed.")
    ] = None,
    choose: Annotated[
        int | None, Option(min=0, metavar="N", help="This attempt counts; with 0, none.")
    ] = None,
    time: Time = None,
    partners: Annotated[
        list[str] | None, Option("--with", metavar="ID", help="It counts for this partner too.")
    ] = None,
    alone: Annotated[bool, Option("--alone", help="It counts for no partner.")] = False,
    no_sandbox: NoSandbox = False,
) -> None:
    """List a student's attempts, or settle which one counts, when and for whom."""
    from autograder.commands.attempts import decide, show

    if choose is None and not (time or partners or alone):
        raise Exit(show(_course(), lesson, student))
    if not student:
        raise Refusal(f"Say whose attempt it is: `course attempts {lesson} ID ...`.")
    if (alone and partners) or (choose == 0 and (time or partners or alone)):
        raise Refusal("--alone does not go with --with, nor --choose 0 with any other option.")
    partners = [] if alone else partners or None
    raise Exit(decide(_course(), lesson, student, choose, time, partners, no_sandbox))


@app.command()
def undo(
    lesson: LessonId,
    number: Annotated[
        int | None, Argument(metavar="[N]", min=1, help="By default the last import or decision.")
    ] = None,
    redo: Annotated[bool, Option("--redo", help="Bring back what was undone.")] = False,
    no_sandbox: NoSandbox = False,
) -> None:
    """Take back an import or a decision that `course attempts` lists."""
    from autograder.commands.attempts import undo

    raise Exit(undo(_course(), lesson, number, redo, no_sandbox))


@app.command()
def mark(
    lesson: Annotated[
        str | None, Argument(metavar="[LESSON]", help="With none, formgrader opens.")
    ] = None,
    port: Port = 8888,
    no_browser: NoBrowser = False,
    language: Annotated[Language, Option(help="Of the marking page.")] = "en",
) -> None:
    """Mark a lesson's written answers, and settle whatever needs a person."""
    from autograder.commands.mark import formgrader, mark

    if lesson is None:
        raise Exit(formgrader(_course(), port, no_browser))
    raise Exit(mark(_course(), lesson, port, no_browser, language))


@app.command()
def export(
    lesson: LessonId,
    output: Output,
    to: Annotated[Target, Option(help="A plain table, or what the system imports.")] = "csv",
    autograded_only: Annotated[
        bool, Option("--autograded-only", help="Leave the written questions out.")
    ] = False,
    without_drafts: Annotated[
        bool, Option("--without-drafts", help="Leave out work that was never submitted.")
    ] = False,
) -> None:
    """Write grades.csv and feedback.zip from the gradebook."""
    from autograder.commands.export import export

    raise Exit(export(_course(), lesson, to, output, autograded_only, without_drafts))


@app.command()
def report(
    lesson: LessonId,
    language: Annotated[Language, Option(help="Of the page.")] = "en",
) -> None:
    """Write the class report: what to reteach, who needs attention."""
    from autograder.commands.report import report

    raise Exit(report(_course(), lesson, language))


@app.command()
def term(
    output: Output,
    autograded_only: Annotated[
        bool, Option("--autograded-only", help="Leave the written questions out.")
    ] = False,
    language: Annotated[Language, Option(help="Of the page.")] = "en",
) -> None:
    """Add the graded lessons up: term.csv, a page, and a file for Moodle."""
    from autograder.commands.term import term

    raise Exit(term(_course(), output, autograded_only, language))


@app.command()
def quiz(
    lesson: LessonId,
    to: Annotated[
        Literal["moodle", "paper"], Option(help="A question bank, or sheets with their key.")
    ],
    variants: Annotated[int, Option(min=1, metavar="N", help="Of each question; one a sheet.")],
    output: Output,
    language: Annotated[Language | None, Option(help="By default the course's first.")] = None,
    seed: Annotated[
        str | None, Option(metavar="S", help="Any secret word. By default QUIZ_SEED.")
    ] = None,
) -> None:
    """Write questions to work out by hand, different for every student."""
    from autograder.commands.quiz import quiz

    raise Exit(quiz(_course(), lesson, to, variants, language, seed, output))


@app.command()
def site(
    output: Output,
    solutions: Annotated[
        bool, Option("--solutions", help="Show the reference code and the model answers.")
    ] = False,
    practice: Annotated[
        Literal["examples", "full"] | None,
        Option(help="Check exercises in the page. `full` publishes the hidden checks."),
    ] = None,
) -> None:
    """Write the course as web pages."""
    from autograder.commands.site import site

    raise Exit(site(_course(), output, solutions, practice))
