"""`course site`"""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from autograder.commands.terminal import progress, say, warn
from autograder.course.folder import Course
from autograder.pages.site.chapters import Chapter, released_files
from autograder.pages.site.files import site_files
from autograder.pages.site.folder import write_site
from autograder.runners.pool import describe


def site(course: Course, output: Path, solutions: bool) -> int:
    for lesson in course.lessons:
        released_files(course, lesson)  # refuse before the slow work
    lessons = progress(course.lessons, "Reading", len(course.lessons))
    chapters = [Chapter(course, lesson, describe(course, lesson)) for lesson in lessons]
    stale = [chapter.id for chapter in chapters if not chapter.is_released]
    jobs = [(chapter, language) for chapter in chapters for language in course.languages]
    with ThreadPoolExecutor(2) as pool:
        done = progress(pool.map(Chapter.run, *zip(*jobs)), "Running", len(jobs))
        runs = {(chapter.id, language): run for run, (chapter, language) in zip(done, jobs)}
    write_site(output, site_files(course, chapters, runs, solutions))
    say(f"Wrote the site. Open {output / 'index.html'}")
    if solutions:
        warn("It shows the reference code and the model answers.")
    for lesson in stale:
        warn(f"The downloads of {lesson} are older than its page: run `course build {lesson}`.")
    return int(bool(stale))
