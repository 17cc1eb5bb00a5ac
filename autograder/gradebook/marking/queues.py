"""What a marker goes through: one question across the class, or all that needs a person."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from autograder.gradebook.marking.seen import seen_of
from autograder.gradebook.standing import Standing

Class = dict[str, Standing]  # by handle, as a Roll gives them, in the order of marking


class Card(NamedTuple):
    """What is on the screen at one time, and gets one mark."""

    members: Class
    is_done: bool

    @property
    def handle(self) -> str:
        return next(iter(self.members))

    @property
    def first(self) -> Standing:
        return self.members[self.handle]


def in_order(standings: Class, by_name: bool) -> Class:
    """Handles are random, so their order is a shuffle that stays the same for every marker."""

    def name(handle: str) -> tuple[str, str]:
        student = standings[handle].student
        return student.name.casefold(), student.id

    return {
        h: standings[h] for h in (sorted(standings, key=name) if by_name else sorted(standings))
    }


def answer_cards(standings: Class, question: str, together: bool) -> list[Card]:
    """Partners share a card. So do all with the same answer and mark, if `together`."""

    def is_done(standing: Standing) -> bool:
        return standing.is_past_cutoff or not standing.mark(question).needs_marking

    def kind(standing: Standing) -> Hashable:
        authors = not together and standing.group
        mark = seen_of(standing, question).mark
        text = wording(standing, question)
        asked = text and standing.result and standing.result.aside.asked.get(question)
        return text, asked, mark, is_done(standing), authors

    scored = {handle: standing for handle, standing in standings.items() if standing.has_score}
    return [Card(own, all(map(is_done, own.values()))) for own in _grouped(scored, kind)]


def student_cards(standings: Class) -> list[Card]:
    return [Card({handle: each}, not each.troubles) for handle, each in standings.items()]


def wording(standing: Standing, question: str) -> str:
    """The answer, whatever its spacing. Where none was found, only the same files are alike."""
    text = standing.result.written.get(question) if standing.result else None
    if text is None:
        return standing.attempt.work or standing.attempt.content
    return " ".join(unicodedata.normalize("NFC", text).split())


def after(cards: list[Card], handle: str) -> list[Card]:
    """All of them, going round, with the one that holds `handle` last."""
    start = next((n + 1 for n, card in enumerate(cards) if handle in card.members), 0)
    return cards[start:] + cards[:start]


def _grouped(standings: Class, kind: Callable[[Standing], Hashable]) -> list[Class]:
    groups = defaultdict[Hashable, Class](dict)
    for handle, standing in standings.items():
        groups[kind(standing)][handle] = standing
    return list(groups.values())
