"""The instructor's word on one student's attempts, as an import for the ledger."""

from dataclasses import replace
from datetime import datetime

from autograder.course.errors import Refusal
from autograder.gradebook.counting import Counting
from autograder.gradebook.groups import Offer
from autograder.gradebook.imports import How, Import, Team

Ids = tuple[str, ...]


def decision(
    counting: Counting,
    id: str,
    number: int | None,
    time: datetime | None,
    partners: list[str] | None,
) -> Import:
    """That attempt `number` counts, or the one that counts now; its time; and for whom else.

    With the number 0 none counts, until they hand in again.
    """
    attempts, current = counting.attempts_of(id), counting.pick(id)
    if number == 0:
        return Import(f"{id}: no attempt counts", teams=_teams(_left(attempts, [id])))
    if number and number > len(attempts):
        raise Refusal(f"{id} has no attempt {number}, but only {len(attempts)}.")
    if not (offer := attempts[number - 1] if number else current):
        raise Refusal(f"No attempt counts for {id}: name the student who handed it in.")
    entries, said = [], []
    if number or time:
        how: How = "chosen" if number else "dated"
        entries = [replace(offer.version.last, how=how, time=time, exchange={}, number=0)]
        said += [f"attempt {attempts.index(offer) + 1} {'counts' if number else 'is dated'}"]
    if partners is None:
        members = tuple(dict.fromkeys([*offer.members, id]))
        teams = _joining(counting, offer, members, [id]) if number else []
        if members == offer.members and not offer.doubts and len(teams) == 1:
            teams = []  # nothing was in dispute, so later attempts may still name others
    else:
        members = tuple(dict.fromkeys([id, *partners]))
        teams = _joining(counting, offer, members, list(members))
        said += [f"with {', '.join(partners)}" if partners else "alone"]
    return Import(f"{id}: {', '.join(said)}", entries, teams=teams)


def _joining(counting: Counting, offer: Offer, members: Ids, joining: list[str]) -> list[Team]:
    """A student is in one team, so those who join this one leave any other."""
    theirs = [other for id in joining for other in counting.attempts_of(id)]
    # The same upload is under another sender too if the LMS's group has changed since.
    same = [
        o for o in theirs if o.version.work == offer.version.work and {*o.sender} & {*offer.sender}
    ]
    return _teams(_left(theirs, joining) | {each.sender: members for each in [offer, *same]})


def _left(offers: list[Offer], leaving: list[str]) -> dict[Ids, Ids]:
    """By sender, who remains."""
    return {
        offer.sender: tuple(member for member in offer.members if member not in leaving)
        for offer in offers
        if {*leaving} & {*offer.members}
    }


def _teams(members: dict[Ids, Ids]) -> list[Team]:
    return [Team(*team) for team in members.items()]
