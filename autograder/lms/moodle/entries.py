"""What the names in Moodle's "Download all submissions" say."""

import re
from typing import NamedTuple

from autograder.gradebook.students import Student
from autograder.intake.attempt import Attempt, File
from autograder.intake.clutter import is_clutter
from autograder.lms.moodle import worksheet

# Flat or in folders, old or new, and under any folder that re-zipping has added.
_ENTRY = re.compile(
    r"(?:^|/)(?P<name>[^/]*?)(?:_(?P<number>[0-9]+))?"
    r"_assignsubmission_[a-z0-9]+(?:_?/|_)(?P<path>.+)"
)
# What Moodle deletes from a name, with what is left of it where it was first escaped as HTML.
DELETED = re.compile(r"""&?(?:amp|lt|gt|quot);|[&<>"`|':\\/]""")
DEFAULT_GROUP = re.compile(r"Default group|קבוצת ברי?רת.ה?מחדל")


class Entry(NamedTuple):
    """The files of one student or one group."""

    name: str  # empty in blind marking
    number: str  # a participant's or a group's; the default group has none
    files: list[File]

    def __str__(self) -> str:
        return "_".join(filter(None, [self.name or "Participant", self.number]))

    def attempt_of(self, students: list[Student]) -> Attempt:
        first, *others = sorted(student.id for student in students)
        time = max(filter(None, (student.submitted_at for student in students)), default=None)
        serial = max(file.saved for file in self.files)
        return Attempt(first, self.files, time, "Moodle", tuple(others), serial)


def is_download(files: list[File]) -> bool:
    """One such name does not make a folder a download."""
    ours = [file for file in files if _ENTRY.search(file.name)]
    beside = [f for f in files if not _ENTRY.search(f.name) and not f.name.endswith(".csv")]
    return bool(ours) and len(ours) >= len(beside)


def read_entries(files: list[File]) -> tuple[list[Entry], list[str]]:
    """The entries, and the names of nobody's files."""
    names, strays = {}, []
    owned: dict[str, dict[str, File]] = {}
    for file in files:
        found = _ENTRY.search(file.name)
        if not (found and (found["number"] or DEFAULT_GROUP.fullmatch(found["name"]))):
            strays.append(file.name)
            continue
        # In the flat layout "x_file_../y" is a harmless name, until its prefix is cut off.
        path = "/".join(part for part in found["path"].split("/") if part.strip(". ")) or "_"
        if not is_clutter(path):
            number = found["number"] or ""
            names[number], own = worksheet.real_name(found["name"]), owned.setdefault(number, {})
            path = f"copy-{len(own) + 1}/{path}" if path.casefold() in own else path
            own[path.casefold()] = file._replace(name=path)
    return [Entry(names[n], n, list(own.values())) for n, own in owned.items()], strays


def name_key(name: str) -> tuple[str, ...]:
    """A person's names, less what Moodle deletes. A site may put the family name first."""
    kept = re.sub("[׳״’]", "", DELETED.sub("", name.casefold()))
    return tuple(sorted(re.findall(r"[^\W_]+", kept)))
