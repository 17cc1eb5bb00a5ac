"""Which of the ids in a term's lessons are one person."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from autograder.gradebook.standing import Standing
from autograder.gradebook.students import Student, loose_id

IdKind = Literal["number", "user name", "e-mail"]
OtherIds = Callable[[Student], Iterable[str]]  # what an LMS's row calls a student
Record = tuple[str, Standing]  # with its lesson


@dataclass(frozen=True)
class Person:
    student: Student  # under their best id
    records: list[Record]  # in the lessons' order
    aliases: set[str]  # loose

    def standings(self, lesson: str) -> list[Standing]:
        """One for each of their ids: first any with work, and of those the one an LMS lists."""
        own = [standing for name, standing in self.records if name == lesson]
        return sorted(own, key=lambda s: (bool(s.result), *_merit(s.student)), reverse=True)


def kind_of(student_id: str) -> IdKind:
    if "@" in student_id:
        return "e-mail"
    return "number" if student_id.replace("-", "").isdecimal() else "user name"


def people(standings: dict[str, list[Standing]], other_ids: OtherIds) -> list[Person]:
    """By id. A provisional id means nothing outside its lesson, so it stays apart, at the end."""
    by_id: dict[str, list[Record]] = defaultdict(list)
    holders: dict[str, set[str]] = defaultdict(set)
    unnamed = []
    for lesson, its_standings in standings.items():
        for standing in its_standings:
            if not (student := standing.student).is_provisional:
                by_id[student.id].append((lesson, standing))
                for alias in filter(None, [student.id, student.email, *other_ids(student)]):
                    holders[loose_id(alias)].add(student.id)
                if student.lms_id:  # their id, until Canvas has a SIS id for them
                    holders[student.lms_id].add(student.id)
            elif standing.result or not student.is_anonymous:
                unnamed.append(Person(student, [(lesson, standing)], set()))

    same = {id: frozenset([id]) for id in by_id}
    for ids in holders.values():
        joined = frozenset().union(*(same[id] for id in ids))
        if len(joined) > 1 and _may_be_one([record for id in joined for record in by_id[id]]):
            same |= dict.fromkeys(joined, joined)
    aliases = defaultdict(set)
    for alias, ids in holders.items():
        for id in ids:
            aliases[same[id]].add(alias)

    order, named = list(standings), []
    for group in set(same.values()):
        records = [record for id in sorted(group) for record in by_id[id]]
        records.sort(key=lambda record: order.index(record[0]))
        named.append(Person(_best_known(records), records, aliases[group]))
    return sorted(named, key=lambda person: person.student.id) + unnamed


def _may_be_one(records: list[Record]) -> bool:
    """A person has one id of each kind, and in one lesson one name and one participant number."""
    seen = defaultdict(set)
    for lesson, standing in records:
        student = standing.student
        if student.id != student.lms_id:
            seen["id", str(kind_of(student.id))].add(loose_id(student.id))
        if standing.result or student.participant:
            seen["name", lesson].add(student.name)
            seen["participant", lesson].add(student.participant)
    return all(len(values - {""}) < 2 for values in seen.values())


def _best_known(records: list[Record]) -> Student:
    students = [standing.student for _, standing in reversed(records)]
    best = max(students, key=lambda student: (kind_of(student.id) == "number", *_merit(student)))
    return replace(best, name=best.name or next((s.name for s in students if s.name), ""))


def _merit(student: Student) -> tuple[bool, bool, int]:
    """An LMS spells an id better than a roster, that better than a file; zeros are only lost."""
    return bool(student.participant or student.lms_id), bool(student.name), len(student.id)
