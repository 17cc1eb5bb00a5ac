"""The items of a rubric, and the file in which an author writes them."""

import tomllib
from dataclasses import dataclass

import msgspec

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.kit.text import Text

FILE = "rubric.toml"


@dataclass(frozen=True)
class Item:
    """Something that a marker ticks. Its texts are plain."""

    id: str
    points: float
    ticked: Text  # what a student who has it reads
    unticked: Text = Text()  # what one who lacks it reads
    guide: Text = Text()  # for the marker only


Rubrics = dict[str, list[Item]]  # by question


class _Sides(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    en: str = ""
    he: str = ""


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    points: float
    ticked: _Sides
    unticked: _Sides = _Sides()
    guide: _Sides = _Sides()


def authored_items(course: Course, lesson: str) -> Rubrics:
    """A lesson need have none."""
    path = course.checks(lesson) / FILE
    try:
        tables = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
        questions = msgspec.convert(tables, dict[str, dict[str, object]])
    except UnicodeError:
        raise Refusal(f"{_place(lesson)} must be saved as UTF-8.") from None
    except (ValueError, msgspec.ValidationError) as error:
        raise Refusal(f"{_place(lesson)}: {error}.") from None
    return {
        name: [_item(id, entry, f"{_place(lesson)}, [{name}.{id}]") for id, entry in own.items()]
        for name, own in questions.items()
    }


def prove_rubric(course: Course, lesson: Lesson) -> None:
    worth = {question.name: question.points for question in lesson.questions}
    for question, items in authored_items(course, lesson.id).items():
        if question not in worth:
            raise Refusal(f"{_place(lesson.id)}: the lesson has no written question {question!r}.")
        for item in items:
            where = f"{_place(lesson.id)}, [{question}.{item.id}]"
            if abs(item.points) > worth[question]:
                raise Refusal(f"{where}: the whole question is worth {worth[question]:g}.")
            for language in course.languages:
                if not getattr(item.ticked, language):
                    raise Refusal(f"{where}: ticked.{language} is missing.")


def _item(id: str, table: object, where: str) -> Item:
    try:
        entry = msgspec.convert(table, _Entry)
    except msgspec.ValidationError as error:
        raise Refusal(f"{where} is not an item with `points` and `ticked`: {error}.") from None
    if not abs(entry.points) < float("inf"):
        raise Refusal(f"{where}: its points must be a number.")
    texts = (entry.ticked, entry.unticked, entry.guide)
    return Item(id, entry.points, *(Text(text.en.strip(), text.he.strip()) for text in texts))


def _place(lesson: str) -> str:
    return f"solutions/checks/{lesson}/{FILE}"
