"""The marking page's HTML. The script only puts it in place."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from autograder.gradebook.marking.journal import Journal, MarkChange, login_name
from autograder.gradebook.marking.queues import Card, wording
from autograder.gradebook.marking.seen import Seen, digest, seen_of, seen_whole
from autograder.gradebook.records import Records
from autograder.gradebook.shelf import files_in
from autograder.gradebook.standing import Mark, Standing
from autograder.intake.attempt import File
from autograder.kit.text import Text
from autograder.pages.marking.asking import ATTENTION, Ask, Fields
from autograder.pages.marking.forms import fields_of, fields_of_item
from autograder.pages.render import render

Reply = dict[str, Any]


def page(records: Records, queue: str, language: str, token: str) -> str:
    """All that stays in place while a queue is gone through."""
    course, lesson = records.course, records.lesson
    rubrics = (course.rubric(lesson.id, each) for each in (language, *course.languages))
    return render(
        "marking/page.html",
        language,
        course=course,
        lesson=lesson,
        queue=queue,
        token=token,
        store=f"{records.assignment.id} {queue}",
        marker=login_name(),
        prompt=next((q.prompt for q in lesson.questions if q.name == queue), None),
        rubric=next(filter(None, rubrics), ""),
    )


def seen_in(standing: Standing, queue: str) -> Seen:
    return seen_whole(standing) if queue == ATTENTION else seen_of(standing, queue)


def files_of(records: Records, standing: Standing, with_names: bool) -> list[tuple[str, File]]:
    folder = records.course.folder("submitted", standing.student.id, records.lesson.id)
    paths = [(PurePosixPath(f.name), f) for f in (files_in(folder) if folder.is_dir() else [])]
    return [
        (path.name if with_names else f"file-{number}{path.suffix[:8]}", file)
        for number, (path, file) in enumerate(paths, 1)
    ]


class Screen(NamedTuple):
    records: Records
    ask: Ask
    queues: dict[str, list[Card]]
    taken: set[str]  # by other pages

    @property
    def cards(self) -> list[Card]:
        return self.queues[self.ask.queue]

    def reply(self, card: Card | None, gone: str = "") -> Reply:
        """`gone` is a handle that was asked for, and is in no card."""
        queue, members = self.ask.queue, card.members if card else {}
        seen = {handle: seen_in(standing, queue) for handle, standing in members.items()}
        if not card:
            html = self._render("end.html", gone=gone)
        elif queue == ATTENTION:
            html = self._render("student.html", **self._about(card))
        else:
            html = self._render("answer.html", **self._about(card), **self._question(card))
        return {
            "card": html,
            "progress": self._render("progress.html", card=card),
            "seen": {gone: Seen("", "")} if gone else seen,
            "taken": sorted(self.taken),
        }

    def _render(self, template: str, **values: object) -> str:
        values |= {"course": self.records.course, "lesson": self.records.lesson, "digest": digest}
        values |= {"cards": self.cards, "ATTENTION": ATTENTION, **self._asdict()}
        return render(f"marking/{template}", self.ask.language, **values)

    def _about(self, card: Card) -> dict[str, object]:
        lines = Journal(self.records).of_student(card.first.student.id)
        return {
            "card": card,
            "place": [each.handle for each in self.cards].index(card.handle) + 1,
            "standing": card.first,
            "veiled": partial(self._anonymised, card.first),
            "files": [name for name, _ in files_of(self.records, card.first, self.ask.names)],
            "history": [line for line in lines if self.ask.queue in (ATTENTION, line.task)],
        }

    def _anonymised(self, standing: Standing, reason: Text) -> Text:
        """Without ids, or the names of files: a file is often called after its author."""
        if self.ask.names:
            return reason
        files = files_of(self.records, standing, with_names=False)
        words = {file.name.rpartition("/")[2]: shown for shown, file in files}
        if reason in standing.attempt.doubts:
            words |= {card.first.student.id: "•••" for card in self.queues[ATTENTION]}
        any_word = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
        return Text(*(re.sub(rf"\b({any_word})\b", lambda m: words[m[0]], side) for side in reason))

    def _question(self, card: Card) -> dict[str, object]:
        """A mark that awaits a look is only offered: Enter alone must not settle it."""
        queue = self.ask.queue
        mark = card.first.mark(queue)
        filled: Fields = fields_of(mark)
        if mark.why_again:
            filled = {} if mark.is_stale else {"comment": mark.comment}
        twin = next(self._marked_twins(card), None) if mark.needs_marking else None
        offered = mark if mark.why_again else twin
        results = [standing.result for standing in card.members.values() if standing.result]
        return {
            "mark": mark,
            "items": self.records.items(queue),
            "fields_of_item": fields_of_item,
            "filled": filled,
            "twin": twin if offered is twin else None,
            "offered": offered and fields_of(offered),
            "asides": list({r.aside.text: r for r in results if r.aside.text}.values()),
            "earlier": self._marked_text(card.first) if mark.is_stale else "",
        }

    def _marked_twins(self, card: Card) -> Iterator[Mark]:
        queue = self.ask.queue
        text = wording(card.first, queue)
        for other in self.cards:
            mark = other.first.mark(queue)
            if mark.by_hand and not mark.needs_marking and wording(other.first, queue) == text:
                yield mark

    def _marked_text(self, standing: Standing) -> str:
        """The answer that a mark was given for, if the journal has it."""
        records, id = self.records, standing.student.id
        column = next(column for column in records.questions if column.name == self.ask.queue)
        assert standing.result
        answer = records.held(records.row(id), standing.result, column).answer
        lines = Journal(records).of_student(id)
        changes = [line.change for line in lines if isinstance(line.change, MarkChange)]
        return next((change.text for change in changes if change.shown == answer), "")
