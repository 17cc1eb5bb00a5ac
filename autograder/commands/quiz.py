"""`course quiz`"""

from pathlib import Path

from autograder.build.quiz.families import draw_quiz
from autograder.commands.terminal import say
from autograder.course.errors import Refusal
from autograder.course.files import write_all
from autograder.course.folder import CONFIG, QUIZ, SEED, Course
from autograder.pages.quiz import Quiz

MOST_VARIANTS = 1000


def quiz(
    course: Course,
    lesson_id: str,
    to: str,
    count: int,
    language: str | None,
    seed: str | None,
    output: Path,
) -> int:
    lesson = course.released(lesson_id)
    language, seed = language or course.languages[0], course.quiz_seed if seed is None else seed
    if language not in course.languages:
        raise Refusal(f"LANGUAGES in {CONFIG} does not list {language!r}.")
    if count > MOST_VARIANTS:
        raise Refusal(f"A family has at most {MOST_VARIANTS} variants; you asked for {count}.")
    families = draw_quiz(course, lesson_id, lesson.sections, seed, count if seed else 0)
    problems = []
    if not families:
        problems.append(
            f"The lesson {lesson_id} has no question families; they are written in "
            f"solutions/checks/{lesson_id}/{QUIZ}."
        )
    if not seed:
        problems.append(
            "The quiz needs a seed, as a public one would give the exam away: add --seed with any "
            f'secret word, or keep one in {CONFIG} as {SEED} = "...".'
        )
    if problems:
        raise Refusal(" ".join(problems))
    smallest = min(families, key=lambda family: len(family.variants))
    if (most := len(smallest.variants)) < count:
        raise Refusal(f"The family {smallest.id} has only {most} variants; you asked for {count}.")

    made = Quiz(course, lesson, families, language)
    files = made.for_moodle() if to == "moodle" else made.on_paper()
    write_all({output / name: text.encode() for name, text in files.items()})
    say(f"Wrote {' and '.join(str(output / name) for name in files)}.")
    say(f"Variants of each family: {count}. The families: {', '.join(f.id for f in families)}.")
    if to == "moodle":
        say("In Moodle: Question bank > Import > Moodle XML format. Import it only once.")
    else:
        say(f"Print them from a browser. The sheets and their key are marked {made.code}.")
    say("The same seed always gives these questions. For another exam, give another --seed.")
    return 0
