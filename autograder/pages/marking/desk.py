"""What each request of the marking page does. Its answer is the next thing to show."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from autograder.gradebook.assignment import TaskCells
from autograder.gradebook.marking import turns
from autograder.gradebook.marking.queues import (
    Card,
    Class,
    after,
    answer_cards,
    in_order,
    student_cards,
)
from autograder.gradebook.marking.roll import Roll
from autograder.gradebook.marking.saving import NotSaved, Save
from autograder.gradebook.marking.seen import digest
from autograder.gradebook.records import Records
from autograder.gradebook.rubrics import follow_the_file
from autograder.kit.text import Text
from autograder.pages.marking import forms
from autograder.pages.marking.asking import ATTENTION, Ask
from autograder.pages.marking.views import Reply, Screen, seen_in

_NO_QUESTION = Text(
    en="The lesson no longer has this question.", he="השאלה הזאת כבר לא מופיעה בשיעור."
)
_CHANGED = Text(
    en="The answer or its mark changed while you had it open.",
    he="התשובה או הציון שלה השתנו בזמן שהייתה פתוחה אצלכם.",
)
_ONE_CHANGED = Text(
    en="This is one of the identical answers that you had open, and it or its mark has changed. "
    "The unchanged ones will come up again, with your mark in the form.",
    he="זו אחת מהתשובות הזהות שהיו פתוחות אצלכם, והיא או הציון שלה השתנו. "
    "אלה שלא השתנו יוצגו שוב בהמשך, עם הציון שלכם בטופס.",
)
_ITEM_CHANGED = Text(
    en="Someone changed this item meanwhile, to `{points:g}` and “{words}” "
    "The fields that you left alone now show their change. Check them, and save again.",
    he='בינתיים מישהו שינה את הסעיף הזה, ל-`{points:g}` ול"{words}" '
    "השדות שלא ערכתם עודכנו בהתאם. בדקו אותם ושמרו שוב.",
)
_ITEM_REMOVED = Text(
    en="Someone removed this item meanwhile. Save again to put it back.",
    he="בינתיים מישהו מחק את הסעיף הזה. שמרו שוב כדי להחזיר אותו.",
)
_SAVED = Text(en="Saved", he="נשמר")
_MARKED = Text(en="Saved: `{score:g} / {most:g}`", he="נשמר: `{score:g} / {most:g}`")
_MARKED_ALL = Text(
    en="Saved for {count} students: `{score:g} / {most:g}`",
    he="נשמר ל-{count} סטודנטים: `{score:g} / {most:g}`",
)
_ITEM = Text(en="Item saved. Scores that moved: {moved}.", he="הסעיף נשמר. ציונים שהשתנו: {moved}.")
_ITEM_AND_TYPED = Text(
    en="Item saved. Scores that moved: {moved}. Typed scores, which stay as they are: {typed}.",
    he="הסעיף נשמר. ציונים שהשתנו: {moved}. ציונים שהוקלדו ידנית ולכן לא השתנו: {typed}.",
)
_UNDONE = Text(en="Undone", he="הפעולה בוטלה")


class Desk:
    """One request. Each public method is an action, and one transaction."""

    ACTIONS = ("open", "onward", "show", "stay", "save", "save_item", "undo")

    def __init__(self, records: Records, roll: Roll, ask: Ask) -> None:
        self._records, self._database, self._roll, self._ask = records, records.database, roll, ask
        self._columns = {column.name: column for column in records.assignment.columns}
        self.touched: set[str] = set()  # the students whose pages are now behind
        self._read_at: dict[int, Class] = {}

    def open(self) -> Reply:
        """First whatever was typed and never saved."""
        with self._transaction():
            turns.take(self._database, self._ask.queue, self._ask.was, [])
            free = [handle for handle in self._ask.drafts if handle not in self._taken]
            return self._showing(free[0]) if free else self._onward()

    def onward(self) -> Reply:
        with self._transaction():
            return self._onward()

    def show(self) -> Reply:
        with self._transaction():
            return self._showing(self._ask.at)

    def stay(self) -> Reply:
        """The page still has these, or with none it is closing."""
        with self._database.transaction():
            turns.take(self._database, self._ask.queue, self._ask.page, self._ask.seen)
        return {}

    def save(self) -> Reply:
        ask, save = self._ask, Save(self._records, self._ask.marker)
        with self._transaction():
            held = self._standings()
            self._records.share_marks(held[h].student.id for h in ask.seen.keys() & held.keys())
            now = self._standings()
            same = {h for h in ask.seen.keys() & now if seen_in(now[h], ask.queue) == ask.seen[h]}
            if changed := [handle for handle in ask.seen if handle not in same]:
                why = _ONE_CHANGED if same else _CHANGED
                return self._showing(changed[0]) | self._refusing(why)
            members = {handle: now[handle] for handle in ask.seen}
            for standing in members.values():
                if ask.queue == ATTENTION:
                    forms.settle_student(save, standing, [*self._columns.values()], ask.fields)
                else:
                    items = self._records.items(ask.queue)
                    forms.mark_answer(save, standing, self._question, items, ask.fields)
                self.touched |= standing.group
            said = self._outcome([*members])
            return self._onward() | self._saying(said, save.journal.number)

    def save_item(self) -> Reply:
        ask, column, save = self._ask, self._question, Save(self._records, self._ask.marker)
        with self._transaction():
            items, before = self._records.items(column.name), self._standings()
            old = next((item for item in items if item.id == ask.fields.get("id")), None)
            if ask.was and not old:
                return {"was": ""} | self._refusing(_ITEM_REMOVED)
            if old and ask.was != digest(old):
                why = _ITEM_CHANGED.format(points=old.points, words=old.ticked)
                return self._refusing(why) | {"was": digest(old), "item": forms.fields_of_item(old)}
            new = (
                None if old and ask.fields.get("remove") else forms.item_in(ask.fields, column, old)
            )
            save.change_item(column, old, new)
            pairs = [(before[h].mark(ask.queue), s.mark(ask.queue)) for h, s in self._all().items()]
            moved = sum(was.score != now.score for was, now in pairs)
            typed = sum((new, True) in now.ticks and not now.is_sum for _, now in pairs)
            is_left = typed and old and new and old.points != new.points
            said = (_ITEM_AND_TYPED if is_left else _ITEM).format(moved=moved, typed=typed)
            return self._showing(ask.at) | self._saying(said, save.journal.number)

    def undo(self) -> Reply:
        with self._transaction():
            lines = Save(self._records, self._ask.marker).undo(self._ask.number)
            ids = {line.student_id for line in lines if line.student_id}
            self.touched |= ids
            standings = self._standings() if ids else self._all()
            handle = next((h for h, s in standings.items() if s.student.id in ids), self._ask.at)
            return self._showing(handle) | self._saying(_UNDONE)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        """Showing a card takes a turn, so it too needs the lock."""
        if self._ask.queue != ATTENTION and self._ask.queue not in self._columns:
            raise NotSaved(_NO_QUESTION)
        with self._database.transaction():
            if follow_the_file(self._records):
                self._all()
            yield

    @property
    def _question(self) -> TaskCells:
        if not (column := self._columns.get(self._ask.queue)):
            raise NotSaved(_NO_QUESTION)
        return column

    @cached_property
    def _taken(self) -> set[str]:
        return turns.taken(self._database, self._ask.queue, self._ask.page)

    def _standings(self) -> Class:
        """Nobody else can write during a request, so they hold until it does."""
        if (changes := self._database.total_changes) not in self._read_at:
            self._read_at[changes] = in_order(self._roll.read(self._records), self._ask.names)
        return self._read_at[changes]

    def _all(self) -> Class:
        """After a change that may reach anyone."""
        standings = self._standings()
        self.touched |= {standing.student.id for standing in standings.values()}
        return standings

    def _screen(self) -> Screen:
        standings, together = self._standings(), self._ask.together
        queues = {
            q.name: answer_cards(standings, q.name, together) for q in self._records.questions
        }
        queues[ATTENTION] = student_cards(standings)
        return Screen(self._records, self._ask, queues, self._taken)

    def _onward(self) -> Reply:
        screen = self._screen()
        free = (
            card
            for card in after(screen.cards, self._ask.at)
            if (self._ask.finished or not card.is_done) and self._taken.isdisjoint(card.members)
        )
        return self._turning_to(screen, next(free, None))

    def _showing(self, handle: str) -> Reply:
        screen = self._screen()
        card = next((card for card in screen.cards if handle in card.members), None)
        return self._turning_to(screen, card, "" if card else handle)

    def _turning_to(self, screen: Screen, card: Card | None, gone: str = "") -> Reply:
        turns.take(self._database, self._ask.queue, self._ask.page, card.members if card else [])
        return screen.reply(card, gone)

    def _outcome(self, handles: list[str]) -> Text:
        if self._ask.queue == ATTENTION or not handles:
            return _SAVED
        mark = self._standings()[handles[0]].mark(self._ask.queue)
        said = _SAVED if mark.score is None else _MARKED_ALL if handles[1:] else _MARKED
        return said.format(count=len(handles), score=mark.own_score, most=mark.max_score)

    def _saying(self, said: Text, number: int | None = None) -> Reply:
        return {"said": said.html(self._ask.language), "number": number}

    def _refusing(self, why: Text) -> Reply:
        return {"refused": why.html(self._ask.language)}
