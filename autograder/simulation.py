"""Simulated students, for the demo, the benchmark and the tests."""

import json
from pathlib import Path
from random import Random

from autograder.build.description import Description
from autograder.course.lesson import Lesson, answer_id
from autograder.kit.text import Text

_WRITTEN = Text(
    en="Simulated answer {number}: one number is not enough; I would compare with a baseline.",
    he="תשובה מדומה {number}: מספר אחד לא מספיק; הייתי משווה לקו בסיס.",
)


def filled_in(lesson: Lesson, language: str, answers: dict[str, str]) -> str:
    """The released notebook with answers, by task name, typed into their cells."""
    notebook = json.loads((lesson.folder / f"{lesson.id}.{language}.ipynb").read_bytes())
    by_cell = {answer_id(n) if n in lesson.names else n: text for n, text in answers.items()}
    for cell in notebook["cells"]:
        if cell["id"] in by_cell:
            cell["source"] = by_cell[cell["id"]].splitlines(keepends=True)
    return json.dumps(notebook, indent=1, ensure_ascii=False)


def write_class(
    lesson: Lesson, about: Description, folder: Path, size: int, wrong: float, blank: float = 0
) -> dict[str, dict[str, str]]:
    """Write a notebook a student. Returns what each did: "right", "blank" or a mistake's id."""
    folder.mkdir(parents=True)
    random, plans = Random(0), {}
    for number in range(1, size + 1):
        language = random.choice(sorted(lesson.cells))
        plan = dict.fromkeys(lesson.names, "blank")
        answers = {}
        for name in lesson.names if random.random() >= blank else []:
            exercise, draw = about.exercises[name], random.random()
            if draw < wrong and exercise.mistakes:
                # Early entries of a catalogue are the common ones.
                weights = [1 / rank for rank in range(1, len(exercise.mistakes) + 1)]
                plan[name], _, source = random.choices(exercise.mistakes, weights)[0]
            elif draw < 1 - blank:
                plan[name], source = "right", exercise.reference
            else:
                continue
            # No two students' code is the same text, so no cache can flatter a benchmark.
            answers[name] = source.replace(":\n", f":\n    # simulated student {number}\n", 1)
        if answers and random.random() >= 3 * blank:
            text = _WRITTEN.format(number=number).to(language)
            answers |= {question.name: text for question in lesson.questions}
        student = f"simulated-{number:0{len(str(size))}}"
        (folder / f"{student}.ipynb").write_text(filled_in(lesson, language, answers), "utf-8")
        plans[student] = plan
    return plans
