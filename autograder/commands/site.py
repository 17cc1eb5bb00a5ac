"""`course site`"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from autograder.commands.terminal import progress, say, warn
from autograder.course.folder import Course
from autograder.pages.site.chapters import Chapter
from autograder.pages.site.files import site_files
from autograder.pages.site.folder import write_site


def site(course: Course, output: Path, solutions: bool) -> int:
    with ThreadPoolExecutor(2) as pool:
        running = pool.map(partial(Chapter, course), course.lessons)
        chapters = list(progress(running, "Running", len(course.lessons)))
    write_site(output, site_files(course, chapters, solutions))
    say(f"Wrote the site. Open {output / 'index.html'}")
    if solutions:
        warn("It shows the reference code and the model answers.")
    stale = [chapter.id for chapter in chapters if not chapter.is_released]
    for lesson in stale:
        warn(f"The downloads of {lesson} are older than its page: run `course build {lesson}`.")
    return int(bool(stale))
