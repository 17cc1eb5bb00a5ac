"""`course site`"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from autograder.build.left_behind import worked_in
from autograder.commands.terminal import progress, say, warn
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.pages.practice.files import Mode, practice_for
from autograder.pages.site.chapters import Chapter
from autograder.pages.site.files import site_files
from autograder.pages.site.folder import write_site


def site(course: Course, output: Path, solutions: bool, mode: Mode | None = None) -> int:
    for lesson in course.lessons:
        if notebooks := worked_in(course, lesson):
            raise Refusal(
                f"{notebooks[0].relative_to(course.root)} has been run or answered, and would be "
                f"published so. `course build {lesson}` sets it aside."
            )
    chapters = build_site(course, output, solutions, mode)
    say(f"Wrote the site. Open {output / 'index.html'}")
    if mode:
        say("Practice needs a web host. To try it: `python -m http.server -b 127.0.0.1` there.")
    if mode == "full":
        warn(
            "It publishes the hidden checks and the reference code. For a graded class, use "
            "--practice examples."
        )
    if solutions:
        warn("It shows the reference code and the model answers.")
    stale = [chapter.id for chapter in chapters if not chapter.is_released]
    for lesson in stale:
        warn(f"The downloads of {lesson} are older than its page: run `course build {lesson}`.")
    return int(bool(stale))


def build_site(course: Course, output: Path, solutions: bool, mode: Mode | None) -> list[Chapter]:
    if mode:
        say("Preparing Python for the page. The first time, it is downloaded.")
    practice = practice_for(course, mode) if mode else None
    with ThreadPoolExecutor(2) as pool:
        running = pool.map(partial(Chapter, course), course.lessons)
        chapters = list(progress(running, "Running", len(course.lessons)))
    write_site(output, site_files(course, chapters, solutions, practice))
    if practice and not practice.is_self_contained:
        warn(
            "npm was not found, so the pages load Python from Pyodide's own CDN, cdn.jsdelivr.net, "
            "and the editor too: practice needs the internet. With Node.js installed, the site "
            "holds them itself."
        )
    return chapters
