"""Students and numbers, as messages and exports write them."""

from collections.abc import Iterable

from autograder.gradebook.standing import Student


def who(students: Iterable[Student]) -> str:
    return ", ".join(f"{s.id} ({s.name})" if s.name else s.id for s in students)


def points(number: float) -> str:
    """With a decimal point, never a comma: Moodle reads 87,5 as 87."""
    return f"{number:z.2f}".rstrip("0").rstrip(".")
