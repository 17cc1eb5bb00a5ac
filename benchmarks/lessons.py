"""How long each lesson takes, as an estimate, and whether its questions can be guessed.

    python benchmarks/lessons.py [LESSON...]

The rates below are assumptions; no student was timed.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from autograder.build.description import describe
from autograder.build.source import Block, read_blocks
from autograder.course.folder import Course
from autograder.course.settings import load_course

WORDS_A_MINUTE = 120  # of the English, folded answers included
FIGURE, QUESTION, EXPLORER, WRITTEN_ANSWER, EXERCISE = 1, 2, 5, 15, 10  # minutes
# Exercises that need real loops or sorting.
LONG_EXERCISES = {
    "confusion_matrix": 20,
    "most_confused_pair": 20,
    "roc_curve": 20,
    "auc_by_pairs": 20,
    "pr_curve": 20,
    "macro_f1": 20,
    "tune_and_test": 20,
    "bootstrap_interval": 20,
    "word_error_rate": 30,
    "reliability_table": 20,
}

_CHOICE = re.compile(
    r"((?:^\d\. .+\n)+)\n<details><summary>.*</summary>\n\n\*\*(?:Option|אפשרות) (\d)\.", re.M
)


class Choice(NamedTuple):
    """A question with one right option."""

    options: list[str]
    right: int  # from 1


def blocks_of(course: Course, lesson: str) -> list[Block]:
    return read_blocks(course.source(lesson), describe(course, lesson).facts, course.languages)


def minutes(block: Block) -> float:
    text = block.text.en
    if block.kind == "prose":
        words = len(re.findall(r"\S*\w\S*", re.sub(r"\$\$.*?\$\$", "formula", text, flags=re.S)))
        questions = max(text.count("<summary>Answer"), text.count("**Predict first"))
        return words / WORDS_A_MINUTE + QUESTION * questions
    if block.kind == "code":
        return FIGURE * text.count("figures.") + EXPLORER * text.count("explore(")
    if block.kind == "exercise":
        return LONG_EXERCISES.get(block.name, EXERCISE)
    return WRITTEN_ANSWER if block.kind == "question" else 0


def length(blocks: list[Block], is_optional: bool) -> float:
    return sum(minutes(block) for block in blocks if block.is_optional == is_optional)


def choices(blocks: list[Block], language: str) -> Iterator[Choice]:
    for block in blocks:
        for options, right in _CHOICE.findall(block.text.to(language)):
            yield Choice([line[3:] for line in options.splitlines()], int(right))


def main(lessons: list[str]) -> None:
    course = load_course(Path(__file__).parent.parent)
    places: Counter[int] = Counter()
    for lesson in lessons or course.lessons:
        blocks = blocks_of(course, lesson)
        print(
            f"{lesson}: core {length(blocks, False):.0f} min, optional {length(blocks, True):.0f}"
        )
        for en, he in zip(choices(blocks, "en"), choices(blocks, "he"), strict=True):
            places[en.right] += 1
            sizes = [[len(option) for option in each.options] for each in (en, he)]
            print(f"  option {en.right} is right; lengths {sizes[0]}, in Hebrew {sizes[1]}")
    print("The right option's place:", dict(sorted(places.items())))


if __name__ == "__main__":
    main(sys.argv[1:])
