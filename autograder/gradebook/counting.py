"""Which attempt counts for each student. It is derived from the ledger and the settings alone."""

from collections.abc import Callable
from datetime import datetime

from autograder.gradebook.groups import Offer, offers
from autograder.gradebook.history import NEVER
from autograder.gradebook.lateness import lateness
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.shelf import TIMESTAMP
from autograder.gradebook.stamps import stamp_of
from autograder.gradebook.standing import Counted
from autograder.gradebook.students import Students
from autograder.kit.text import Text

# What a student would have for some files, less a percentage; None if they are not judged yet.
Worth = Callable[[str, str, float], float | None]

_CONFLICT = Text(
    en="{student} is in submissions that differ, from {senders}; the one from {winner} counts.",
    he="המזהה `{student}` מופיע בהגשות שאינן זהות, של `{senders}`; נחשבת ההגשה של `{winner}`.",
)
_DROPPED = Text(
    en="A later submission from {sender} does not name {student}, who keeps the earlier one.",
    he="המזהה `{student}` לא מופיע בהגשה חדשה יותר של `{sender}`, ולכן נחשבת לו ההגשה הקודמת.",
)
_SAME_TIME = Text(
    en="The files changed but their time did not, so they may be late: give a fresh worksheet.",
    he="הקבצים השתנו אבל זמן ההגשה לא, ולכן ייתכן שהוגשו באיחור: דרוש גיליון ציונים עדכני.",
)
_GONE_OR_OLD = Text(
    en="The last worksheet shows no submission: it is an older one, or the work was removed since.",
    he="בגיליון הציונים האחרון לא מופיעה הגשה: הגיליון ישן, או שההגשה הוסרה בינתיים.",
)
_CHOSEN = Text(
    en="Of several submissions, the course staff chose this one.",
    he="התקבלו כמה הגשות, וצוות הקורס קבע שזו ההגשה שנחשבת.",
)
_CUT_OFF = Text(
    en="The submission of `{time}` came after the cut-off, so this earlier one counts.",
    he="ההגשה מתאריך `{time}` התקבלה אחרי מועד הסגירה, ולכן הציון ניתן על הגשה קודמת.",
)
_BEST = Text(
    en="The best submission counts, and it is this one, not the last.",
    he="הציון ניתן על ההגשה הטובה ביותר שלכם, שאינה האחרונה.",
)


class Counting:
    def __init__(self, ledger: Ledger, students: Students, worth: Worth) -> None:
        self.students, self._worth = students, worth
        self._deadline = ledger.course.deadlines.get(ledger.lesson)
        self._local = ledger.course.local
        self.latest: dict[tuple[str, ...], Offer] = {}  # by sender
        self._own: dict[str, list[list[Offer]]] = {}  # by student, then by sender
        self._named: dict[str, list[Offer]] = {}
        for all_sent in offers(ledger, students):
            self.latest[all_sent[0].sender] = all_sent[0]
            for id in dict.fromkeys(id for offer in all_sent for id in offer.members):
                self._own.setdefault(id, []).append([o for o in all_sent if id in o.members])
            for offer in all_sent:
                for id in {*offer.named, *offer.sender} - {*offer.members}:
                    self._named.setdefault(id, []).append(offer)
        self._picks = {id: self._ranked(id) for id in self._own}
        self.counted = {id: self._counted(id) for id in sorted(self._own)}

    def attempts_of(self, id: str) -> list[Offer]:
        """In the order in which they were imported, so that their numbers never change."""
        own = [offer for sent in self._own.get(id, []) for offer in sent] + self._named.get(id, [])
        return sorted(own, key=lambda offer: (offer.version.first_import, offer.sender))

    def pick(self, id: str) -> Offer | None:
        return self._picks[id][0] if id in self._picks else None

    def with_partners(self, ids: set[str]) -> list[str]:
        return [id for id, attempt in self.counted.items() if ids & {id, *attempt.partners}]

    def time_of(self, offer: Offer) -> datetime | None:
        return offer.version.time or self.students[offer.version.last.students[0]].submitted_at

    def is_too_late(self, id: str, offer: Offer) -> bool:
        return lateness(self._deadline, self.students[id], self.time_of(offer)).is_past_cutoff

    def contenders(self) -> dict[str, set[str]]:
        """By student, the files that must be judged to know which are best."""
        fields = {id: [self._field(id, sent) for sent in own] for id, own in self._own.items()}
        return {
            id: {offer.version.last.content for field in each if field[1:] for offer in field}
            for id, each in fields.items()
        }

    def exchange_files(self, id: str) -> dict[str, str]:
        """nbgrader finds a student's feedback by these, so a partner's are never used."""
        time, entries = self.counted[id].time, self._picks[id][0].version.entries
        sent = [e for offer in self.attempts_of(id) for e in offer.version.entries]
        sent = [entry for entry in sent if entry.exchange and entry.students[0] == id]
        if exact := [entry for entry in sent if entry in entries and entry.time == time]:
            return exact[-1].exchange
        latest = max(sent, key=lambda entry: entry.time or NEVER).exchange if sent else {}
        return latest | ({TIMESTAMP: stamp_of(time)} if time else {})

    def _field(self, id: str, sent: list[Offer]) -> list[Offer]:
        """Those of one sender's attempts that may count."""
        if sent[0].version.pinned_by == "chosen":
            return sent[:1]
        in_time = [offer for offer in sent if not self.is_too_late(id, offer)] or sent[:1]
        first = in_time[0].version  # a replacement with a time of its own is one more attempt
        is_open = (
            self._deadline and self._deadline.best_counts and (first.told or not first.pinned_by)
        )
        return in_time if is_open else in_time[:1]

    def _best(self, id: str, field: list[Offer]) -> Offer:
        def worth(offer: Offer) -> float:
            percent = lateness(self._deadline, self.students[id], self.time_of(offer)).percent_off
            points = self._worth(id, offer.version.last.content, percent)
            return float("inf") if points is None else points

        return max(field, key=worth) if field[1:] else field[0]

    def _ranked(self, id: str) -> list[Offer]:
        """Each sender's one. What a student handed in beats what another claims for them."""

        def rank(offer: Offer) -> tuple[object, ...]:
            is_in_time = not self.is_too_late(id, offer)
            return id in offer.sender, is_in_time, offer.version.recency, -len(offer.sender)

        picks = [self._best(id, self._field(id, sent)) for sent in self._own[id]]
        picks.sort(key=lambda offer: (rank(offer), offer.sender), reverse=True)
        # When partners both hand in the same work, the first of them dates it.
        alike = [offer for offer in picks if offer.version.work == picks[0].version.work]
        first = min(alike, key=lambda offer: (self.time_of(offer) or NEVER, offer.sender))
        return sorted(picks, key=lambda offer: offer is not first)

    def _counted(self, id: str) -> Counted:
        offer = self._picks[id][0]
        version, entry = offer.version, offer.version.last
        alike = [each for each in self._picks[id] if each.version.work == version.work]
        others = sorted({member for each in alike for member in each.members} - {id})
        partners = tuple(o for o in others if self._picks[o][0].version.work == version.work)
        doubts = [*self._conflicts(id), *(doubt for each in alike for doubt in each.doubts)]
        doubts += [doubt for other in others for doubt in self._conflicts(other)]
        doubts += filter(None, [version.doubt])
        doubts += [_SAME_TIME] if version.shares_time and self._deadline else []
        uploads = [e for o in self.attempts_of(id) for e in o.version.seen if id in e.students]
        is_held = version.lms and not version.pinned_by
        holders = [self.students[holder] for holder in _holders(id, alike) if is_held]
        doubts += [_GONE_OR_OLD] if holders and all(s.may_be_withdrawn for s in holders) else []
        return Counted(
            content=entry.content,
            time=self.time_of(offer),
            partners=partners,
            address=max(uploads, key=lambda e: (e.serial, e.number)).address if uploads else "",
            is_withdrawn=bool(holders) and all(student.shows_nothing for student in holders),
            doubts=tuple(dict.fromkeys(doubts)),
            work=version.work,
            why=self._why(id, offer),
            uncredited=tuple(sorted({*offer.named, *others} - {id, *partners})),
        )

    def _why(self, id: str, offer: Offer) -> Text | None:
        """If it is not the last that they handed in."""
        sent = [each for each in self.attempts_of(id) if each.sender == offer.sender]
        last = max(sent, key=lambda each: each.version.recency)
        if last is offer or id not in last.members:
            return None
        if offer.version.pinned_by:
            return _CHOSEN
        if self.is_too_late(id, last):
            return _CUT_OFF.format(time=self._local(self.time_of(last)))
        return _BEST if self._deadline and self._deadline.best_counts else _CHOSEN

    def _conflicts(self, id: str) -> list[Text]:
        picks = self._picks[id]
        senders = ["+".join(offer.sender) for offer in picks]
        if len({offer.version.work for offer in picks}) > 1:
            return [_CONFLICT.format(student=id, senders=", ".join(senders), winner=senders[0])]
        if all(id not in self.latest[offer.sender].members for offer in picks):
            return [_DROPPED.format(student=id, sender=senders[0])]
        return []


def _holders(id: str, alike: list[Offer]) -> list[str]:
    """In whose rows an LMS shows this work: in a group of its own, each member's."""
    senders = [[id] if id in offer.sender else offer.sender for offer in alike]
    return [holder for sender in senders for holder in sender]
