"""The setting TERM: how the lessons add up to the term's grade."""

from collections.abc import Callable, Collection
from typing import Annotated, Any

from msgspec import Meta

from autograder.course.config_file import converted
from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG, TermRule

RequireKnown = Callable[[Collection[str], Collection[str], str], None]

# Each key's type, and what it must be in words.
_KEYS: dict[str, tuple[Any, str]] = {
    "weights": (
        dict[str, Annotated[float, Meta(ge=0, lt=1e9)]],
        'a number from 0 up by lesson, like {"LESSON": 2}',
    ),
    "best": (Annotated[int, Meta(ge=1)] | None, "how many lessons count, a whole number from 1 up"),
    "excused": (
        dict[str, list[str]],
        'a list of lessons by student id, all in quotes, like {"012345674": ["LESSON"]}',
    ),
}


def read_term(given: dict[str, Any], lessons: list[str], require_known: RequireKnown) -> TermRule:
    require_known(given, _KEYS, "key in TERM")
    rule = TermRule(**{key: _converted(key, value, lessons[0]) for key, value in given.items()})
    require_known(rule.weights, lessons, "lesson in TERM's weights")
    for student, excused in rule.excused.items():
        require_known(excused, lessons, f"lesson in what TERM excuses {student} from")
    weighted = sum(rule.weight(lesson) > 0 for lesson in lessons)
    if not weighted:
        raise Refusal(f"{CONFIG}: TERM gives every lesson the weight 0; let one of them count.")
    if (rule.best or 0) > weighted:
        raise Refusal(
            f"{CONFIG}: TERM asks for the best {rule.best} of {weighted} lessons that have a "
            f'weight; "best" can be {weighted} at most.'
        )
    return rule


def _converted(key: str, value: object, example: str) -> Any:
    kind, words = _KEYS[key]
    return converted(value, kind, key, words.replace("LESSON", example), within="TERM")
