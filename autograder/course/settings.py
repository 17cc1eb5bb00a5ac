"""From the values in course_config.py to a Course."""

from collections.abc import Collection
from dataclasses import fields
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import Meta, Struct

from autograder.course.config_file import converted, read_config
from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG, SEED, Course, Deadline, moment
from autograder.course.limits import Limits
from autograder.course.term import read_term
from autograder.kit.text import LANGUAGES, Text

_Name = Annotated[str, Meta(pattern=r"^\w[\w-]*\Z")]
_Library = Annotated[str, Meta(pattern=r"^(?!(solutions|autograder)\Z)[^\W\d]\w*\Z")]
_Amount = Annotated[float, Meta(ge=0, lt=1e9)]


class _Deadline(Struct):
    due: str
    percent_per_day: _Amount = 0
    grace_minutes: _Amount = 0
    extensions: dict[str, str] = {}
    cutoff: str = ""
    max_percent: _Amount = 100
    counts: Literal["latest", "best"] = "latest"


# Each setting's type, its default, and what it must be in words.
_SETTINGS: dict[str, tuple[Any, Any, str]] = {
    "FORMAT": (int, 1, "1"),
    "COURSE_ID": (_Name, "course", "a name with only letters, digits, - and _"),
    "TITLE": (dict[str, str], {"en": "Course", "he": "קורס"}, '{"en": "...", "he": "..."}'),
    "LESSONS": (
        Annotated[list[_Name], Meta(min_length=1)],
        [],
        "a list of at least one lesson, named with only letters, digits, - and _",
    ),
    "LANGUAGES": (Annotated[list[str], Meta(min_length=1)], LANGUAGES, 'a list like ["he", "en"]'),
    "LIBRARIES": (tuple[_Library, ...], [], 'a list of import names like ["scipy", "sklearn"]'),
    "TIME_ZONE": (str, "UTC", 'a name like "Asia/Jerusalem"'),
    "DEADLINES": (
        dict[str, _Deadline],
        {},
        'by lesson, where each needs {"due": "..."} and may have percent_per_day, max_percent, '
        "grace_minutes, cutoff, extensions, with ids and dates in quotes, and counts, which is "
        '"latest" or "best"',
    ),
    "UNGRADED": (dict[str, list[str]], {}, 'by lesson, like {"lesson": ["exercise"]}'),
    "GROUP_SIZE": (Annotated[int, Meta(ge=1, le=20)], 1, "a whole number from 1 to 20"),
    "TERM": (dict[str, Any], {}, 'like {"weights": {...}, "best": 5, "excused": {...}}'),
    SEED: (str | int, "", "a secret word in quotes"),
    "LIMITS": (dict[str, Annotated[float, Meta(gt=0, lt=1e9)]], {}, "positive numbers, by name"),
    "ALLOW_NO_SANDBOX": (bool, False, "True or False"),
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
    given = read_config(root / CONFIG)
    _require(given.get("FORMAT", 1) == 1, "its FORMAT is newer than this program")
    _known(given, _SETTINGS, "setting")

    def setting(name: str, outline: Any = None) -> Any:
        kind, default, words = _SETTINGS[name]
        return converted(given.get(name, default), outline or kind, name, words)

    lessons, languages, title = setting("LESSONS"), setting("LANGUAGES"), setting("TITLE")
    for name in lessons:
        _require(lessons.count(name) < 2, f"LESSONS lists {name!r} twice")
    _known([*languages, *title], LANGUAGES, "language")
    _require(title.keys() >= set(languages), f"TITLE must be given in {' and '.join(languages)}")
    _known(setting("LIMITS"), [limit.name for limit in fields(Limits)], "limit")
    _known(setting("UNGRADED"), lessons, "lesson in UNGRADED")
    zone = _zone(setting("TIME_ZONE"))
    for lesson, keys in setting("DEADLINES", dict[str, dict[str, Any]]).items():
        _known([lesson], lessons, "lesson in DEADLINES")
        _known(keys, _Deadline.__struct_fields__, f"key in the deadline of {lesson}")
    return Course(
        root=root,
        id=setting("COURSE_ID"),
        title=Text(**title),
        lessons=lessons,
        languages=list(dict.fromkeys(languages)),
        zone=zone,
        deadlines={name: _deadline(each, zone) for name, each in setting("DEADLINES").items()},
        limits=Limits(**setting("LIMITS")),
        libraries=setting("LIBRARIES"),
        allow_no_sandbox=setting("ALLOW_NO_SANDBOX"),
        group_size=setting("GROUP_SIZE"),
        ungraded=setting("UNGRADED"),
        quiz_seed=str(setting(SEED)),
        term=read_term(setting("TERM"), lessons, _known),
    )


def _deadline(given: _Deadline, zone: ZoneInfo) -> Deadline:
    read = partial(moment, zone=zone, where=CONFIG)
    extensions = {student: read(date) for student, date in given.extensions.items()}
    due, cutoff = read(given.due), read(given.cutoff) if given.cutoff else None
    _require((cutoff or due) >= due, f"the cutoff {given.cutoff} is before its due date")
    return Deadline(
        due=due,
        percent_per_day=given.percent_per_day,
        grace_minutes=given.grace_minutes,
        extensions=extensions,
        cutoff=cutoff,
        max_percent=given.max_percent,
        best_counts=given.counts == "best",
    )


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Refusal(f'{CONFIG}: {name!r} is not a time zone like "Asia/Jerusalem".') from None


def _known(names: Collection[str], known: Collection[str], what: str) -> None:
    for name in names:
        if name not in known:
            close = get_close_matches(name, known, n=1)
            advice = f"did you mean {close[0]!r}?" if close else f"use {', '.join(known)}."
            raise Refusal(f"{CONFIG}: {name!r} is not a known {what}; {advice}")


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise Refusal(f"{CONFIG}: {problem}.")
