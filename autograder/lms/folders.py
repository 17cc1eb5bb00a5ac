"""A class with no learning system: a file or a folder for each student or group, named by ids."""

import re
from functools import cache, partial

from autograder.course.folder import Course
from autograder.gradebook.claims import Claims, numbers_in
from autograder.gradebook.receiving import Download
from autograder.gradebook.students import KnownIds, Students
from autograder.gradebook.submitted import REPLACED
from autograder.intake.attempt import Attempt, File

_EXTENSIONS = re.compile(r"(\.(ipynb|txt|json|py|zip|rar|7z|tar|t?gz|html?|pdf|docx?))+$", re.I)
_WORK = re.compile(r"/|\.(ipynb|zip)$")  # in a folder, or what a student hands in alone


class Names:
    """Whose a file or a folder is, by its name."""

    def __init__(self, students: Students, group_size: int, has_roster: bool) -> None:
        self.students, self._has_roster = students, has_roster
        self._claims, self._seen = Claims(students), KnownIds(students)
        self.id_for = KnownIds(students)
        self._shortest = 3 if group_size > 1 else 7  # digits, for a number to be taken for an id

    def ids_in(self, name: str) -> tuple[str, ...]:
        """Several ids, one number of the class among other words, or else all of the name."""
        if (whole := self.id_for(name)) in self.students:
            return (whole,)
        ids = self._claims.named(name)
        if not (self._has_roster and ids):  # with no list to go by, a number is an id
            numbers = [self._seen(number) for number in numbers_in(name, self._shortest)]
            ids = list(dict.fromkeys(numbers + ids)) if numbers[1:] else ids
        ids = ids if ids[1:] or "".join(ids).isdecimal() else [whole]
        self._seen.add(ids)
        return tuple(ids)

    def hint(self, name: str, shortest: int = 5) -> str:
        """The id that a name seems to hold, if any."""
        if (whole := self.id_for(name)) in self.students:
            return whole
        known = [id for id in self._claims.named(name) if id.isdecimal()]
        return next(iter(known + numbers_in(name, shortest)), "")


def read_download(
    files: list[File], names: Names, course: Course, lesson: str, is_zipped: bool
) -> Download:
    """nbgrader's `submitted/` is such a folder too."""
    by_name: dict[str, list[File]] = {}
    for file in _flattened(_unwrapped(files, names) if is_zipped else files, names):
        top, _, rest = file.name.partition("/")
        if not top.startswith("."):
            own = by_name.setdefault(_name_of(file), [])
            if rest.partition("/")[0] not in {*course.lessons, REPLACED} - {lesson}:
                own.append(file._replace(name=rest.removeprefix(f"{lesson}/") or top))
    attempts: dict[frozenset[str], Attempt] = {}
    for name in sorted(by_name):  # so that an id with its zeros is met before one without
        ids = names.ids_in(name)
        label = "" if names.id_for(name) == ids[0] else name
        blank = Attempt(ids[0], [], partners=ids[1:], label=label)
        attempts.setdefault(frozenset(ids), blank).files.extend(by_name[name])
    skipped = [attempt.student for attempt in attempts.values() if not attempt.files]
    warnings = [f"{id} has folders of other lessons only, and is skipped." for id in skipped]
    dated = [a._replace(serial=max(f.saved for f in a.files)) for a in attempts.values() if a.files]
    return Download(names.students, dated, warnings)


def _name_of(file: File) -> str:
    top, _, rest = file.name.partition("/")
    return top if rest else _EXTENSIONS.sub("", top)


def _unwrapped(files: list[File], names: Names) -> list[File]:
    """A zip's files, without the folders that hold the whole class."""
    levels = [files]
    while folder := _only_folder(levels[-1]):
        if names.id_for(folder) in names.students or (levels[1:] and names.hint(folder)):
            break
        levels.append([file._replace(name=file.name.partition("/")[2]) for file in levels[-1]])
    works = {_name_of(file) for file in levels[-1] if _WORK.search(file.name)}
    return levels[-1] if len(works) > 1 or any(map(names.hint, works)) else levels[:2][-1]


def _flattened(files: list[File], names: Names) -> list[File]:
    """Without folders of several students, such as a section's."""
    below: dict[str, set[str]] = {}  # the ids in each folder that is named by none
    hint = cache(partial(names.hint, shortest=7))
    for file in (file for file in files if _WORK.search(file.name) and "/." not in file.name):
        parts = [*file.name.split("/")[:-1], _EXTENSIONS.sub("", file.name.rpartition("/")[2])]
        is_work = [True] * (len(parts) - 1) + [file.name.endswith((".ipynb", ".zip"))]
        if depth := next((n for n, part in enumerate(parts) if is_work[n] and hint(part)), 0):
            for end in range(1, depth + 1):
                below.setdefault("/".join(parts[:end]) + "/", set()).add(hint(parts[depth]))
    if not any(len(ids) > 1 for ids in below.values()):
        return files
    return [
        file._replace(name=file.name[max(map(len, filter(file.name.startswith, ["", *below]))) :])
        for file in files
    ]


def _only_folder(files: list[File]) -> str:
    tops = {file.name.partition("/")[0] for file in files}
    return tops.pop() if len(tops) == 1 and all("/" in file.name for file in files) else ""
