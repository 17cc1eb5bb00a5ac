"""One document's answers: functions are found by name, never by cell or metadata."""

import builtins
from dataclasses import dataclass
from functools import cached_property

from autograder.course.lesson import Lesson
from autograder.intake.documents import Document
from autograder.intake.program import own_statements, released_statements
from autograder.intake.statements import Piece
from autograder.intake.written import written_answer
from autograder.kit.text import Text


@dataclass
class Work:
    name: str  # of the file
    language: str
    graded: list[str]
    pieces: list[Piece]  # what is to be run, in order
    own: list[Piece]  # those that the student wrote
    written: dict[str, str | None]
    notes: list[Text]

    @cached_property
    def attempted(self) -> set[str]:
        return {name for piece in self.own for name in piece.functions if name in self.graded}

    @property
    def has_code(self) -> bool:
        return any(piece.binds.intersection(self.graded) for piece in self.own)

    def up_to(self, name: str) -> list[Piece] | None:
        """The program as far as a function, and later code only for names that it still lacks.

        None if nothing that is left out could have touched the function.
        """
        ends = [place + 1 for place, piece in enumerate(self.pieces) if name in piece.functions]
        if not ends:
            return None
        before, after = self.pieces[: ends[-1]], self.pieces[ends[-1] :]
        used = self.reach(name)
        lacking = used - {n for piece in before for n in piece.binds} - vars(builtins).keys()
        kept, could_touch = [], False
        for piece in after:
            if piece.binds & lacking:
                kept.append(piece)
                lacking -= piece.binds
            elif piece.binds & used or not piece.functions:
                could_touch = True
        return before + kept if could_touch else None

    def reach(self, name: str, through_graded: bool = True) -> set[str]:
        """The global names that a function may use, itself included."""
        found, waiting = {name}, [name]
        while waiting:
            for piece in self._binding.get(waiting.pop(), []):
                new = piece.uses - found - set([] if through_graded else self.graded)
                found |= new
                waiting += new
        return found

    def code(self, name: str) -> str:
        """A function and its helpers."""
        names = self.reach(name, through_graded=False)
        used = {piece for name in names for piece in self._binding.get(name, [])}
        return "\n\n".join(piece.source for piece in dict.fromkeys(self.own) if piece in used)

    @cached_property
    def _binding(self) -> dict[str, list[Piece]]:
        binding: dict[str, list[Piece]] = {}
        for piece in self.own:
            for name in piece.binds:
                # `accuracy = accuracy(...)` in a scratch cell is no part of the answer.
                if name in piece.functions or name not in self.attempted:
                    binding.setdefault(name, []).append(piece)
        return binding


def read_work(document: Document, lesson: Lesson) -> Work:
    own, notes = own_statements(document.cells, lesson)
    return Work(
        name=document.name,
        language=document.language,
        graded=lesson.names,
        pieces=released_statements(lesson, own) + own,
        own=own,
        written={q.name: written_answer(document.cells, lesson, q.name) for q in lesson.questions},
        notes=document.notes + notes,
    )
