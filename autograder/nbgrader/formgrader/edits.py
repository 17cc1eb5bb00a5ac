"""What a save in formgrader means.

Formgrader sends a field whether or not it was edited. So each grade and comment goes out with a
copy of itself, `seen`, which comes back with the save: an edit is what differs from that, and it
is taken only if the gradebook still holds what was seen.
"""

import re
from typing import Any

from autograder.gradebook.assignment import TaskCells
from autograder.gradebook.marking.saving import Save
from autograder.gradebook.marks import Basis, answer_digest
from autograder.gradebook.records import Records

Fields = dict[str, Any]  # under nbgrader's names

_NUMBER = re.compile(r"\d{1,6}(\.\d*|,\d\d?)?|[.,]\d+")  # the comma of 1,000 could be either kind
_RELOAD = "Copy what you typed, and reload the page."


class Rejected(Exception):
    def __init__(self, status: int, why: str) -> None:
        super().__init__(why)
        self.status = status


class Cell:
    """One student's grade, or comment, for one task. Save it inside a transaction."""

    def __init__(self, records: Records, student_id: str, column: TaskCells, is_grade: bool):
        self._records, self._student_id, self._is_grade = records, student_id, is_grade
        self.column = column
        row, result = records.work_of(student_id)
        self._answer = answer_digest(result, column.name, row["content"])
        self._held = records.held(row, result, column)

    @property
    def seen(self) -> Fields:
        """What a page that is loaded now shows."""
        hand, shown = self._held.hand, {"answer": self._answer}
        if not self._is_grade:
            return shown | {"manual_comment": hand.comment}
        points = {"manual_score": hand.score, "extra_credit": hand.extra_credit}
        return shown | points | {"max_score": self.column.points}

    def save(self, sent: Fields, marker: str) -> bool:
        """Whether it was an edit. A client that says nothing of what it saw has seen all."""
        seen = sent["seen"] if isinstance(sent.get("seen"), dict) else self.seen
        new, was, now = map(self._values, (sent, seen, self.seen))
        is_resolved = self._is_grade and bool(sent.get("resolves"))
        if new == was and not is_resolved:
            return False
        if seen.get("answer") != self._answer:
            raise Rejected(409, f"The answer has changed since this page was loaded. {_RELOAD}")
        if now not in (was, new) or seen.get("max_score") != self.seen.get("max_score"):
            raise Rejected(409, f"It was changed elsewhere, and is now {self._words()}. {_RELOAD}")
        save, hand = Save(self._records, marker), self._held.hand
        if not self._is_grade:
            save.amend(self._student_id, self.column, new[0], hand.extra_credit)
        elif new[0] != hand.score or (is_resolved and self._held.awaits_look):
            self._give(save, *new)
        else:
            save.amend(self._student_id, self.column, hand.comment, new[1])
        return True

    def _give(self, save: Save, score: float | None, extra_credit: float | None) -> None:
        if score is not None and score > self.column.points:
            raise Rejected(400, f"{score:g} is above the maximum of {self.column.points:g}.")
        hand = self._held.hand
        # Formgrader shows no ticks, so those of another answer must not go on unseen.
        if score is None or (score != hand.score and self._held.answer != self._answer):
            hand = hand._replace(basis=Basis())
        hand = hand._replace(score=score, extra_credit=extra_credit)
        save.give(self._student_id, self.column, hand)

    def _values(self, fields: Fields) -> tuple[Any, ...]:
        """With one spelling for each, so that they can be compared."""
        if self._is_grade:
            return _points(fields.get("manual_score")), _points(fields.get("extra_credit")) or None
        return (str(fields.get("manual_comment") or "").replace("\r\n", "\n") or None,)

    def _words(self) -> str:
        hand = self._held.hand
        if not self._is_grade:
            return f'"{hand.comment}"' if hand.comment else "empty"
        extra = f", plus {hand.extra_credit:g}" if hand.extra_credit else ""
        score = "unmarked" if hand.score is None else f"{hand.score:g}"
        return f"{score}, out of {self.column.points:g}{extra}"


def _points(value: object) -> float | None:
    if not (text := "" if value is None else str(value).strip()):
        return None
    if not _NUMBER.fullmatch(text):
        raise Rejected(400, f'"{text}" is not a number of points, such as 0, 1.5 or 0,5.')
    return float(text.replace(",", "."))
