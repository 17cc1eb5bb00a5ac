"""What submissions have in common, gathered into cases."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.course.wording import WRAPPER
from autograder.gradebook.copying import phrases
from autograder.gradebook.copying.phrases import Phrases, Piece
from autograder.gradebook.copying.submissions import Submission, submissions_of
from autograder.gradebook.imports import Entry
from autograder.gradebook.standing import Standing

_LARGE_PART = 0.2  # of the submissions
_ALWAYS_FEW = 5  # submissions, however small the class
_ANSWERS_SHOWN = 6

Thing = TypeVar("Thing", bound=Hashable)


class Answer(NamedTuple):
    """One text, and all who handed it in. A mere example names nobody."""

    submissions: list[Submission]
    pieces: list[Piece]


class Finding(NamedTuple):
    """One thing that some submissions share."""

    kind: Literal["files", "wording", "cells"]
    submissions: list[Submission]
    is_widespread: bool
    question: str = ""
    answers: Sequence[Answer] = ()
    cells: Sequence[tuple[str, list[str]]] = ()  # an id, and the texts of the cells that have it


class Case(NamedTuple):
    """Submissions that are linked, directly or through each other."""

    submissions: list[Submission]
    findings: list[Finding]

    @property
    def names_a_partner(self) -> bool:
        return any(
            one.names(other) and not other.names(one)
            for one in self.submissions
            for other in self.submissions
        )


@dataclass(frozen=True)
class Evidence:
    compared: int
    without_files: int
    cases: list[Case]  # the firmest evidence first
    widespread: list[Finding]


def evidence_in(
    course: Course, lesson: Lesson, standings: list[Standing], entries: Sequence[Entry] = ()
) -> Evidence:
    lessons = course.released_lessons()
    everyone = submissions_of(course, lesson, lessons, standings, entries)
    few = max(_ALWAYS_FEW, int(_LARGE_PART * len(everyone)))
    cells = (cell for each in [lesson, *lessons] for cell in _sources(each))
    ours: Phrases = set().union(*map(phrases.phrases_in, cells))
    files = list(_same_files(everyone, few))
    others = list(_same_cells(everyone, few))
    others += (f for q in lesson.questions for f in _same_wording(everyone, few, q.name, ours))
    # Of identical files it goes without saying that their answers and cells are alike.
    twins = {each: set(finding.submissions) for finding in files for each in finding.submissions}
    news = [f for f in others if not twins.get(f.submissions[0], set()).issuperset(f.submissions)]
    findings = [finding for finding in files + news if _is_across_groups(finding.submissions)]
    return Evidence(
        compared=len(everyone),
        without_files=sum(submission.traces is None for submission in everyone),
        cases=_cases(everyone, [finding for finding in findings if not finding.is_widespread]),
        widespread=[finding for finding in findings if finding.is_widespread],
    )


def _sources(lesson: Lesson) -> set[str]:
    return {WRAPPER.sub("", cell.source) for cells in lesson.cells.values() for cell in cells}


def _same_files(everyone: list[Submission], few: int) -> Iterator[Finding]:
    """A notebook with one short function, or "I don't know", can be the same by chance."""
    fuller = [each for each in everyone if each.is_personal or each.has_much_code]
    holders = _holders(fuller, lambda s: {s.work, *(s.traces.digests if s.traces else [])} - {""})
    for members in _clusters(everyone, holders.values()):
        yield Finding("files", members, len(members) > few)


def _same_cells(everyone: list[Submission], few: int) -> Iterator[Finding]:
    cells = {each: each.traces.cells if each.traces else {} for each in everyone}
    shared = defaultdict(list)
    for id, members in _holders(everyone, cells.__getitem__).items():
        shared[tuple(members)].append((id, list(dict.fromkeys(cells[m][id] for m in members))))
    for holders, found in shared.items():
        yield Finding("cells", list(holders), len(holders) > few, cells=found)


def _same_wording(
    everyone: list[Submission], few: int, question: str, ours: Phrases
) -> Iterator[Finding]:
    """What a large part of the class wrote is told once, and then counts against nobody."""
    texts = [phrases.phrases_in(each.written.get(question, "")) - ours for each in everyone]
    common = phrases.held_by_more_than(few, texts)
    for places in phrases.passages(texts, common):
        if len(places) <= few // 2:  # they only use many stock phrases
            continue
        members = [everyone[place] for place in places]
        # Its other phrases too, which a few changed words may have left just short of common.
        common |= phrases.held_by_more_than(few // 2, [texts[place] for place in places])
        fullest = everyone[max(places, key=lambda place: len(texts[place] & common))]
        example = Answer([], phrases.excerpt(fullest.written[question], common))
        yield Finding("wording", members, True, question, [example])
    rare = [own - common for own in texts]
    for places in _clusters(range(len(everyone)), phrases.alike(rare)):
        members = [everyone[place] for place in places]
        shared = phrases.held_by_more_than(1, [rare[place] for place in places])
        by_text = defaultdict(list)
        for member in members:
            by_text[member.written[question]].append(member)
        shown = list(by_text.items())[:_ANSWERS_SHOWN]
        answers = [Answer(authors, phrases.excerpt(text, shared)) for text, authors in shown]
        yield Finding("wording", members, len(members) > few, question, answers)


def _is_across_groups(members: list[Submission]) -> bool:
    return not all(one.is_of_a_group_with(other) for one in members for other in members)


def _cases(everyone: list[Submission], findings: list[Finding]) -> list[Case]:
    """In the order of their first findings."""
    cases = [
        Case(members, [finding for finding in findings if finding.submissions[0] in members])
        for members in _clusters(everyone, (finding.submissions for finding in findings))
    ]
    return sorted(cases, key=lambda case: findings.index(case.findings[0]))


def _holders(
    everyone: list[Submission], keys: Callable[[Submission], Iterable[str]]
) -> dict[str, list[Submission]]:
    """By each key that several have."""
    holders = defaultdict(list)
    for submission in everyone:
        for key in keys(submission):
            holders[key].append(submission)
    return {key: members for key, members in holders.items() if len(members) > 1}


def _clusters(things: Iterable[Thing], links: Iterable[Sequence[Thing]]) -> list[list[Thing]]:
    """The things that the links join, in their own order."""
    cluster_of = {thing: [thing] for thing in things}
    for first, *rest in links:
        for other in rest:
            if cluster_of[first] is not cluster_of[other]:
                smaller, larger = sorted([cluster_of[first], cluster_of[other]], key=len)
                larger += smaller
                cluster_of |= dict.fromkeys(smaller, larger)
    ordered = defaultdict(list)
    for thing, cluster in cluster_of.items():
        ordered[cluster[0]].append(thing)
    return [members for members in ordered.values() if len(members) > 1]
