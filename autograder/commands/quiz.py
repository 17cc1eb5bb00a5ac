"""`course quiz`"""

from pathlib import Path

from autograder.build.quiz.families import draw_quiz, prove_quiz
from autograder.build.quiz.variant import Batch
from autograder.commands.terminal import say
from autograder.course.errors import Refusal
from autograder.course.files import digest_of_files, write_all
from autograder.course.folder import CONFIG, QUIZ, SEED, Course
from autograder.course.lesson import Lesson
from autograder.pages.quiz import KEY, Quiz

_MOST_VARIANTS = 1000
_NO_SEED = (
    "The quiz needs a seed, as a public one would give the exam away: add --seed with any secret "
    f'word, or keep one in {CONFIG} as {SEED} = "...".'
)


def quiz(
    course: Course,
    lesson_id: str,
    to: str,
    count: int,
    language: str | None,
    seed: str | None,
    output: Path,
) -> int:
    lesson, language = course.released(lesson_id), language or course.languages[0]
    seed = (course.quiz_seed if seed is None else seed).strip()
    if language not in course.languages:
        raise Refusal(f"LANGUAGES in {CONFIG} does not list {language!r}.")
    if output.resolve().is_relative_to(lesson.folder.parent):
        raise Refusal("Students get what is under release/, answers and all: give another folder.")
    made = Quiz(lesson, _batches(course, lesson, seed, count), seed, language)

    pages = made.for_moodle() if to == "moodle" else made.on_paper()
    files = {output / name: text.encode() for name, text in pages.items()}
    kept = _earlier_key(output / KEY, files)
    write_all(kept | files)
    say(f"Wrote {' and '.join(map(str, files))}.")
    for path in kept:
        say(f"The key that was there is now {path}.")
    say(f"Variants of each family: {count}. The families: {', '.join(b.id for b in made.batches)}.")
    if to == "moodle":
        say("In Moodle: Question bank > Import > Moodle XML format. Import it only once.")
    else:
        say(f"Print them from a browser. The sheets and their key are marked {made.code}.")
    say("The same seed always gives these questions. For another exam, give another --seed.")
    return 0


def _batches(course: Course, lesson: Lesson, seed: str, count: int) -> list[Batch]:
    no_families = (
        f"The lesson {lesson.id} has no question families; they are written in "
        f"solutions/checks/{lesson.id}/{QUIZ}."
    )
    if count > _MOST_VARIANTS:
        raise Refusal(f"A family has at most {_MOST_VARIANTS} variants; you asked for {count}.")
    if not seed:  # an older folder lacks both, and hears so at once
        has_families = prove_quiz(course, lesson.id, lesson.sections)
        raise Refusal(_NO_SEED if has_families else f"{no_families} {_NO_SEED}")
    if not (batches := draw_quiz(course, lesson.id, lesson.sections, seed, count)):
        raise Refusal(no_families)
    smallest = min(batches, key=lambda batch: len(batch.variants))
    if (most := len(smallest.variants)) < count:
        raise Refusal(f"The family {smallest.id} has only {most} variants; you asked for {count}.")
    return batches


def _earlier_key(path: Path, files: dict[Path, bytes]) -> dict[Path, bytes]:
    """A key that is about to be replaced may belong to an exam that awaits marking."""
    if path not in files or not path.exists() or (earlier := path.read_bytes()) == files[path]:
        return {}
    return {path.with_name(f"earlier-key-{digest_of_files([path], '')[:6]}.html"): earlier}
