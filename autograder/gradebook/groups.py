"""Whom each attempt is for: who handed it in, whom it names, and what the instructor said."""

from typing import NamedTuple

from autograder.gradebook.claims import Claims
from autograder.gradebook.history import Version, history
from autograder.gradebook.ledger import Entry, Ledger, Team
from autograder.gradebook.students import Students
from autograder.kit.text import Text

_TOO_MANY = Text(
    en="The submission names {ids}, but GROUP_SIZE is {size}, so it counts for {owner} alone.",
    he="בהגשה מופיעים המזהים `{ids}`, אבל `GROUP_SIZE` הוא {size}, ולכן היא נחשבת רק ל-`{owner}`.",
)
_STRANGER = Text(
    en="The submission names {ids}, which is no id of the class.",
    he="בהגשה צוין מזהה שאינו ברשימת הסטודנטים: `{ids}`.",
)


class Offer(NamedTuple):
    """An attempt, and the students who may have it."""

    version: Version
    members: tuple[str, ...]
    named: tuple[str, ...] = ()  # others whom it names in vain
    doubts: tuple[Text, ...] = ()

    @property
    def sender(self) -> tuple[str, ...]:
        return self.version.last.sender


def offers(ledger: Ledger, students: Students) -> list[list[Offer]]:
    """Each sender's, the one that counts by default first."""
    by_sender: dict[tuple[str, ...], list[Entry]] = {}
    for entry in ledger.entries:
        by_sender.setdefault(entry.sender, []).append(entry)
    teams, claims = {team.sender: team for team in ledger.teams}, Claims(students)

    def offer(version: Version, is_lms_group: bool) -> Offer:
        if team := teams.get(version.last.sender):
            return _as_told(version, team)
        if is_lms_group:
            return Offer(version, version.last.students)
        return _as_claimed(version, claims, ledger.course.group_size, ledger.lesson)

    return [
        [offer(each, len(sender) > 1 and any(e.lms for e in entries)) for each in history(entries)]
        for sender, entries in by_sender.items()
    ]


def _as_told(version: Version, team: Team) -> Offer:
    """Work that a student hands in afterwards is always theirs."""
    senders = team.sender if version.entries[0].number > team.number else ()
    if len(team.sender) > 1:  # an LMS's doubt about a group is about who is in it
        version.doubt = None
    return Offer(version, tuple(dict.fromkeys(senders + team.members)))


def _as_claimed(version: Version, claims: Claims, size: int, lesson: str) -> Offer:
    entry = version.last
    names = entry.names.replace(lesson, " ")
    ids = tuple(dict.fromkeys([*entry.students, *claims.named(f"{names}\n{entry.typed}")]))
    if len(ids) > size:
        doubt = _TOO_MANY.format(ids=", ".join(ids), size=size, owner=ids[0])
        return Offer(version, ids[:1], ids[1:], (doubt,))
    unknown = claims.unknown(entry.typed, shortest=3)
    for name in names.splitlines():  # it holds other numbers too, but few as long as an id
        unknown += claims.unknown(name, shortest=3 if claims.named(name) else 7)
    unknown = [number for number in dict.fromkeys(unknown) if len(number) <= 10 and len(ids) < size]
    return Offer(version, ids, (), (_STRANGER.format(ids=", ".join(unknown)),) if unknown else ())
