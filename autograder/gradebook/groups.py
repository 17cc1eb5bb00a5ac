"""Whom each attempt is for: who handed it in, whom it names, and what the instructor said."""

from typing import NamedTuple

from autograder.gradebook.claims import Claims
from autograder.gradebook.history import Version, history, is_sent_since
from autograder.gradebook.imports import Entry, Team
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.students import Students
from autograder.kit.text import Text

_TOO_MANY = Text(
    en="The submission names {ids}, but GROUP_SIZE is {size}, so it counts for {owner} alone.",
    he="בהגשה מופיעים המזהים `{ids}`, אבל `GROUP_SIZE` הוא {size}, ולכן היא נחשבת רק ל-`{owner}`.",
)
_STRANGER = Text(
    en="The submission names {ids}, which is no id of the class: mistyped, or in no --roster yet.",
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

    def offer(version: Version, versions: list[Version]) -> Offer:
        if team := teams.get(sender := version.last.sender):
            return _as_told(version, versions, team)
        if len(sender) > 1 and any(other.lms for other in versions):
            return Offer(version, version.last.students)
        return _as_claimed(version, claims, ledger.course.group_size, ledger.lesson)

    histories = filter(None, map(history, by_sender.values()))
    return [[offer(version, versions) for version in versions] for versions in histories]


def _as_told(version: Version, versions: list[Version], team: Team) -> Offer:
    """Work that is handed in afterwards is always its senders' too."""
    is_theirs = is_sent_since(team.number, version, versions)
    if len(team.sender) == 1:
        later = {entry.how for entry in version.entries if entry.number > team.number}
        is_theirs |= bool(later & {"given", "replaced"})
    elif not is_theirs:  # an LMS's doubt about a group is about who is in it
        version.doubt = None
    return Offer(version, tuple(dict.fromkeys(team.sender * is_theirs + team.members)))


def _as_claimed(version: Version, claims: Claims, size: int, lesson: str) -> Offer:
    entry = version.last
    names = [name.removesuffix(".zip") for name in entry.names.replace(lesson, " ").splitlines()]
    named = claims.named(entry.typed)
    for found in map(claims.named, names):  # a user name may be a mere word, unless beside theirs
        named += [id for id in found if not id.isalpha() or {*found} & {*entry.students}]
    ids = tuple(dict.fromkeys([*entry.students, *named]))
    if len(ids) > size:
        doubt = _TOO_MANY.format(ids=", ".join(ids), size=size, owner=ids[0])
        return Offer(version, ids[:1], ids[1:], (doubt,))
    unknown = claims.unknown(entry.typed, shortest=3)
    for name in names:  # it holds other numbers too, but few as long as an id
        unknown += claims.unknown(name, shortest=3 if claims.named(name) else 7)
    unknown = [n for n in dict.fromkeys(unknown) if len(n) <= 10 and n not in ids[0]]
    unknown = unknown if len(ids) < size else []
    doubts = (_STRANGER.format(ids=", ".join(unknown)),) if unknown else ()
    return Offer(version, ids, tuple(unknown), doubts)
