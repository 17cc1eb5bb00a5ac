"""`course build`"""

from autograder.build import release
from autograder.build.kit import shipped
from autograder.commands.terminal import progress, say
from autograder.course.folder import Course


def build(course: Course, lessons: list[str], check_only: bool = False) -> int:
    for lesson in lessons:
        course.require_lesson(lesson)
    left_stale = False
    for lesson in progress(lessons, "Building", len(lessons)):
        proven = release.build(course, lesson, write=not check_only)
        if not proven.was_stale:
            say(f"release/{lesson} is up to date.")
        elif check_only:
            say(f"release/{lesson} is stale: run `course build {lesson}`.")
            left_stale = True
        else:
            say(f"Built release/{lesson}.")
        for path in proven.set_aside:
            say(f"  Someone's work was in the release, and is now {path.relative_to(course.root)}")
        if names := shipped(course, lesson):
            say(f"  Students get these files in its kit: {', '.join(names)}")
        if proven.families:
            say(f"  Its question families are proven: {', '.join(proven.families)}")
    return int(left_stale)
