"""Reading and validating course_config.py."""

import ast
import re
from collections.abc import Collection
from dataclasses import fields
from datetime import UTC, datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from autograder.course.errors import Refusal
from autograder.course.folder import Course, Deadline, Limits
from autograder.kit.text import LANGUAGES, Text

CONFIG = "course_config.py"

_DEFAULTS: dict[str, Any] = {
    "FORMAT": 1,
    "COURSE_ID": "course",
    "TITLE": {"en": "Course", "he": "קורס"},
    "LESSONS": [],
    "LANGUAGES": list(LANGUAGES),
    "TIME_ZONE": "UTC",
    "DEADLINES": {},
    "LIMITS": {},
    "ALLOW_NO_SANDBOX": False,
}


def find_course(start: Path) -> Course:
    """The course whose folder is `start` or holds it."""
    for folder in [start.resolve(), *start.resolve().parents]:
        if (folder / CONFIG).is_file():
            return load_course(folder)
    raise Refusal(
        f"There is no {CONFIG} in {start} or above it: go to a course's folder, or make one with "
        "`course init DIR`."
    )


def load_course(root: Path) -> Course:
    settings = _DEFAULTS | _read(root / CONFIG)
    for name, default in _DEFAULTS.items():
        kind = type(default)
        _require(isinstance(settings[name], kind), f"{name} must be a {kind.__name__}")
    lessons, languages, title = settings["LESSONS"], settings["LANGUAGES"], settings["TITLE"]
    _require(lessons, "LESSONS must list at least one lesson")
    for name in [settings["COURSE_ID"], *lessons]:
        is_name = isinstance(name, str) and re.fullmatch(r"\w[\w-]*", name)
        _require(is_name, f"{name!r} may hold only letters, digits, - and _")
        _require(lessons.count(name) < 2, f"LESSONS lists {name!r} twice")
    _require(languages, "LANGUAGES must list at least one language")
    _known(languages, LANGUAGES, "language")
    is_pair = set(title) == set(LANGUAGES) and all(isinstance(t, str) for t in title.values())
    _require(is_pair, 'TITLE must be {"en": "...", "he": "..."}')
    zone = _zone(settings["TIME_ZONE"])
    _known(settings["DEADLINES"], lessons, "lesson in DEADLINES")
    deadlines = {name: _deadline(name, d, zone) for name, d in settings["DEADLINES"].items()}
    return Course(
        root=root,
        id=settings["COURSE_ID"],
        title=Text(**title),
        lessons=lessons,
        languages=list(dict.fromkeys(languages)),
        zone=zone,
        deadlines=deadlines,
        limits=_limits(settings["LIMITS"]),
        allow_no_sandbox=settings["ALLOW_NO_SANDBOX"],
    )


def _read(path: Path) -> dict[str, Any]:
    try:
        module = ast.parse(path.read_bytes())
    except SyntaxError as error:
        raise Refusal(f"{CONFIG}, line {error.lineno or 1}: {error.msg}.") from None
    except ValueError:
        raise Refusal(f"{CONFIG} must be saved as UTF-8.") from None
    settings = {}
    for statement in module.body[1:] if ast.get_docstring(module) else module.body:
        problem = f"{CONFIG}, line {statement.lineno}: only NAME = plain value is allowed."
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                try:
                    settings[name] = ast.literal_eval(value)
                except (ValueError, TypeError):
                    raise Refusal(problem) from None
            case _:
                raise Refusal(problem)
    _require(settings.get("FORMAT", 1) == 1, "its FORMAT is newer than this program")
    _known(settings, _DEFAULTS, "setting")
    return settings


def _limits(given: dict[str, Any]) -> Limits:
    _known(given, [limit.name for limit in fields(Limits)], "limit")
    for name, value in given.items():
        _require(_is_amount(value) and value > 0, f"the limit {name} must be a positive number")
    return Limits(**given)


def _deadline(lesson: str, given: Any, zone: ZoneInfo) -> Deadline:
    where = f"the deadline of {lesson}"
    _require(isinstance(given, dict) and "due" in given, f'{where} needs {{"due": "..."}}')
    _known(given, [key.name for key in fields(Deadline)], f"key in {where}")
    policy = {key: given.get(key, 0) for key in ("percent_per_day", "grace_minutes")}
    for key, value in policy.items():
        _require(_is_amount(value), f"{key} in {where} must be a number, 0 or more")
    extensions = given.get("extensions", {})
    by_id = isinstance(extensions, dict) and all(isinstance(key, str) for key in extensions)
    _require(by_id, f'extensions in {where} must be {{"student id": "date"}}, both in quotes')
    dates = {student: _moment(date, zone) for student, date in extensions.items()}
    return Deadline(_moment(given["due"], zone), extensions=dates, **policy)


def _moment(text: Any, zone: ZoneInfo) -> datetime:
    """In UTC, so that differences are real durations across a change of clocks."""
    try:
        local = datetime.strptime(text, "%Y-%m-%d %H:%M")
    except (TypeError, ValueError):
        raise Refusal(f'{CONFIG}: {text!r} is not a date like "2027-03-14 23:59".') from None
    return local.replace(tzinfo=zone).astimezone(UTC)


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Refusal(f'{CONFIG}: {name!r} is not a time zone like "Asia/Jerusalem".') from None


def _is_amount(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < 1e9


def _known(names: Collection[Any], known: Collection[str], what: str) -> None:
    for name in names:
        if name not in list(known):
            close = get_close_matches(str(name), known, n=1)
            advice = f"did you mean {close[0]!r}?" if close else f"use {', '.join(known)}."
            raise Refusal(f"{CONFIG}: {name!r} is not a known {what}; {advice}")


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise Refusal(f"{CONFIG}: {problem}.")
