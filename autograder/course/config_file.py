"""The values that course_config.py gives. The file is read, never run."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import ValidationError, convert

from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG, SEED
from autograder.course.template import template_folder

_EMPTY: tuple[object, ...] = ({}, [], (), "")
_WRITTEN_PIECEMEAL = ("DEADLINES", "TERM", "UNGRADED")  # people add a line for each lesson or rule


class _Line(NamedTuple):
    name: str
    value: Any
    number: int


def read_config(path: Path) -> dict[str, Any]:
    """A later line overrides an earlier one, unless it discards a value by accident."""
    lines = list(_lines(path))
    final = {line.name: line for line in lines}
    for line in lines:
        last = final[line.name]
        if _discards(last, line) and (
            line.name == SEED or _leaves_out(last, line) or _is_from_template(last, lines, path)
        ):
            raise _set_twice(line, last)
    return {name: line.value for name, line in final.items()}


def converted(value: object, kind: Any, name: str, words: str, within: str = "") -> Any:
    """A setting, or a key `within` one, as its type; `words` say what it must be."""
    try:
        return convert(value, kind)
    except ValidationError as error:
        what = f'"{name}" in {within}' if within else name
        cause = str(error).replace("`$", f"`{name}")
        raise Refusal(f"{CONFIG}: {what} must be {words} ({cause}).") from None


def _lines(path: Path) -> Iterator[_Line]:
    try:
        module = ast.parse(path.read_bytes())
    except SyntaxError as error:
        raise Refusal(f"{CONFIG}, line {error.lineno or 1}: {error.msg}.") from None
    except ValueError:
        raise Refusal(f"{CONFIG} must be saved as UTF-8.") from None
    for statement in module.body[1:] if ast.get_docstring(module) else module.body:
        problem = f"{CONFIG}, line {statement.lineno}: only NAME = plain value is allowed."
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                try:
                    yield _Line(name, ast.literal_eval(value), statement.lineno)
                except (ValueError, TypeError):
                    raise Refusal(problem) from None
                _require_distinct_keys(name, value)
            case _:
                raise Refusal(problem)


def _require_distinct_keys(setting: str, literal: ast.expr) -> None:
    for table in (node for node in ast.walk(literal) if isinstance(node, ast.Dict)):
        seen: dict[str, _Line] = {}
        for key, value in zip(filter(None, table.keys), table.values):
            name = f"{ast.literal_eval(key)!r} in {setting}"
            line = _Line(name, ast.literal_eval(value), key.lineno)
            if _discards(line, seen.get(name, line)):
                raise _set_twice(seen[name], line)
            seen[name] = line


def _discards(later: _Line, earlier: _Line) -> bool:
    return earlier.value not in (later.value, *_EMPTY)


def _leaves_out(later: _Line, earlier: _Line) -> bool:
    """Whether it puts nothing in the earlier value's place, or in that of one of its entries."""
    if later.name in _WRITTEN_PIECEMEAL and type(earlier.value) is type(later.value) is dict:
        return not later.value.keys() >= earlier.value.keys()
    return later.value in _EMPTY


def _is_from_template(last: _Line, lines: list[_Line], path: Path) -> bool:
    """Whether it is the line that `course init` wrote, so that the user's own stands above it."""
    template = template_folder() / CONFIG
    is_first = [line[:2] for line in lines].count(last[:2]) == 1
    with suppress(OSError, Refusal):  # in a checkout, the template is a course that people edit
        if is_first and not path.samefile(template):
            return last[:2] in [line[:2] for line in _lines(template)]
    return False


def _set_twice(earlier: _Line, later: _Line) -> Refusal:
    return Refusal(
        f"{CONFIG}: {later.name} is set on line {earlier.number} and again on line {later.number}, "
        "which would discard the first. Write it once, with all that it should hold."
    )
