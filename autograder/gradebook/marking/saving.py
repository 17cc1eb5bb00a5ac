"""One save by one marker. Whatever it does for a student, it does for their partners."""

from autograder.course.rubric import Item
from autograder.gradebook.assignment import TaskCells
from autograder.gradebook.flags import Flags, flags_in, save_flags, without
from autograder.gradebook.marking.journal import FlagChange, ItemChange, Journal, Line, MarkChange
from autograder.gradebook.marks import (
    Hand,
    Held,
    answer_digest,
    answer_in,
    auto_score,
    write_held,
)
from autograder.gradebook.records import Records, result_in
from autograder.gradebook.rubrics import set_items, ticked_anywhere
from autograder.kit.text import Text

_OVERTAKEN = Text(
    en="That cannot be undone, as the answer, its mark or the item has changed since.",
    he="אי אפשר לבטל את הפעולה, כי מאז השתנו התשובה, הציון שלה או הסעיף.",
)
_IN_USE = Text(
    en="Some answers have this item, so it stays. You can reword it, or set its points to 0.",
    he="הסעיף מסומן בחלק מהתשובות, ולכן אי אפשר למחוק אותו. אפשר לנסח אותו מחדש או לאפס את ניקודו.",
)


class NotSaved(Exception):
    """Raised inside the transaction, so nothing was changed."""

    def __init__(self, why: Text) -> None:
        super().__init__(why.en)
        self.why = why


class Save:
    """Use it inside one transaction."""

    def __init__(self, records: Records, marker: str) -> None:
        self._records, self._database = records, records.database
        self.journal = Journal(records, marker)

    def held(self, student_id: str, column: TaskCells) -> Held:
        return self._records.held(*self._records.work_of(student_id), column)

    def give(self, student_id: str, column: TaskCells, hand: Hand) -> None:
        """The marker has looked at the answer that counts now, and this is their mark for it."""
        _, result = self._records.work_of(student_id)
        journal = self.journal
        basis = hand.basis._replace(
            score=hand.score, is_sum=hand.is_sum, marker=journal.marker, at=journal.at
        )
        hand = hand._replace(comment=hand.comment or None, out_of=column.points, basis=basis)
        hand = hand.summed(self._records.items(column.name), column.points)
        is_open = hand.score is None and auto_score(result, column) is None
        for id, member in self._records.group_of(student_id).items():
            own = hand if id == student_id else self.held(id, column).hand
            answer = answer_digest(result, column.name, member["content"])
            mark = Held(answer, hand._replace(extra_credit=own.extra_credit), is_open)
            self._write(id, column, mark)
        self._records.share_marks([student_id])

    def amend(
        self, student_id: str, column: TaskCells, comment: str | None, extra_credit: float | None
    ) -> None:
        """Change what goes with a score. A mark that awaits a look still does."""
        for id in self._records.group_of(student_id):
            mark = self.held(id, column)
            extra = extra_credit if id == student_id else mark.hand.extra_credit
            hand = mark.hand._replace(comment=comment or None, extra_credit=extra)
            self._write(id, column, mark._replace(hand=hand))
        self._records.share_marks([student_id])

    def clear(self, student_id: str, reasons: list[str]) -> None:
        for id in self._records.group_of(student_id) if reasons else []:
            self._flag(id, FlagChange(reasons, is_cleared=True))

    def change_item(
        self, column: TaskCells, before: Item | None, after: Item | None, place: int | None = None
    ) -> None:
        """With no `before` it is added, and with no `after` removed."""
        items, subject = self._records.items(column.name), after or before
        assert subject
        if before != next((item for item in items if item.id == subject.id), None):
            raise NotSaved(_OVERTAKEN)
        if not after and subject.id in ticked_anywhere(self._records, column):
            raise NotSaved(_IN_USE)
        place = items.index(before) if before else len(items) if place is None else place
        items[place : place + bool(before)] = [after] if after else []
        set_items(self._records, column, items)
        self.journal.add("", column.name, ItemChange(before, after, place))

    def undo(self, number: int) -> list[Line]:
        """Takes back an earlier save, and gives what that had done."""
        if not (lines := self.journal.of_save(number)):
            raise NotSaved(_OVERTAKEN)
        columns = {column.name: column for column in self._records.assignment.columns}
        for _, _, id, task, change in reversed(lines):
            if (task and task not in columns) or (id and not result_in(self._records.row(id))):
                raise NotSaved(_OVERTAKEN)
            match change:
                case MarkChange():
                    self._take_back(id, columns[task], change)
                case FlagChange(reasons, is_cleared):
                    self._flag(id, FlagChange(reasons, not is_cleared))
                case ItemChange(before, after, place):
                    self.change_item(columns[task], after, before, place)
        self._records.share_marks(line.student_id for line in lines)
        return lines

    def _take_back(self, student_id: str, column: TaskCells, change: MarkChange) -> None:
        def today(mark: Held) -> Held:
            items = self._records.items(column.name)
            return mark._replace(hand=mark.hand.summed(items, column.points))

        now = self._shown(student_id, column)[0], self.held(student_id, column)
        if now != (change.shown, today(change.after)):
            raise NotSaved(_OVERTAKEN)
        self._write(student_id, column, today(change.before))

    def _write(self, student_id: str, column: TaskCells, mark: Held) -> None:
        if (before := self.held(student_id, column)) != mark:
            write_held(self._database, self._records.row(student_id)["id"], column, mark)
            change = MarkChange(before, mark, *self._shown(student_id, column))
            self.journal.add(student_id, column.name, change)

    def _shown(self, student_id: str, column: TaskCells) -> tuple[str, str]:
        """The digest and the text of the answer that counts."""
        row, result = self._records.work_of(student_id)
        text = answer_in(result, column.name) or ""
        return answer_digest(result, column.name, row["content"]), text

    def _flag(self, student_id: str, change: FlagChange) -> None:
        row, result = self._records.work_of(student_id)
        flags = without(flags_in(row, result), {*change.reasons})
        if not change.is_cleared:
            cleared = [reason for reason in flags.cleared if reason not in change.reasons]
            flags = Flags(flags.shown + change.reasons, cleared)
        save_flags(self._database, row, flags)
        self.journal.add(student_id, "", change)
