"""What was read from an attempt: the statements to run, and the written answers."""

import ast
import builtins
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from autograder.intake.aside import Aside
from autograder.intake.history import History
from autograder.kit.text import Text

PARSE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)
RENAMED = Text(
    en="For `{name}`, we graded the function that you passed to `check`. Next time, keep the "
    "name that the exercise gives.",
    he="בתור `{name}` בדקנו את הפונקציה שהעברתם ל-`check`. בפעם הבאה השאירו את השם שמופיע בתרגיל.",
)


class Statement(NamedTuple):
    """One top-level statement."""

    source: str
    is_definition: bool = False  # an import, a function, a class or an assignment with no call
    functions: frozenset[str] = frozenset()  # the names it gives to functions
    binds: frozenset[str] = frozenset()
    uses: frozenset[str] = frozenset()
    imports: tuple[tuple[str, str], ...] = ()  # (name, the library it comes from)
    is_stub: bool = False
    is_broken: bool = False
    modules: tuple[str, ...] = ()  # every dotted name that it may import, inside functions too
    module: str = ""  # the student's own module that it is in; empty in the notebook


def nodes_in(statements: Iterable[Statement]) -> Iterator[ast.AST]:
    """Those of every statement that parses."""
    for statement in statements:
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(statement.source)
        except PARSE_ERRORS:
            continue
        yield from ast.walk(tree)


def bound_by(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.binds}


def written_by(statements: Iterable[Statement]) -> set[str]:
    """The functions that are more than stubs."""
    return {name for each in statements if not each.is_stub for name in each.functions}


@dataclass
class Copy:
    """The answers in one file. Functions are found by name, never by cell or metadata."""

    name: str
    language: str
    graded: list[str]  # the lesson's functions
    released: list[Statement]  # ours, as far as the student's own need them
    own: list[Statement]
    written: dict[str, str | None]  # by question; None where the answer could not be located
    notes: list[Text]
    aside: Aside = field(default_factory=Aside)
    rivals: dict[str, Statement] = field(default_factory=dict)  # also handed to `check`
    misnamed: list[str] = field(default_factory=list)  # exercises whose cell defines another name
    files: list[str] = field(default_factory=list)  # those that it imports or runs
    absent_files: list[str] = field(default_factory=list)  # to be run, and not handed in
    history: History = field(default_factory=History)

    @property
    def program(self) -> list[Statement]:
        return self.released + self.own

    @cached_property
    def attempted(self) -> set[str]:
        return {name for each in self.own for name in each.functions if name in self.graded}

    @property
    def has_code(self) -> bool:
        return not bound_by(self.own).isdisjoint(self.graded)

    @property
    def imports(self) -> dict[str, str]:
        """The library behind each name that the student imported."""
        return {name: library for each in self.own for name, library in each.imports}

    def without(self, skipped: set[Statement]) -> "Copy":
        released = [statement for statement in self.released if statement not in skipped]
        return replace(self, released=released, own=[s for s in self.own if s not in skipped])

    def up_to(self, name: str) -> list[Statement] | None:
        """The program as far as a function, and later code only for names that it still lacks.

        None if nothing that is left out could have touched the function.
        """
        ends = [place + 1 for place, each in enumerate(self.program) if name in each.functions]
        if not ends:
            return None
        before, after = self.program[: ends[-1]], self.program[ends[-1] :]
        used = self.reach(name)
        lacking = used - bound_by(before) - vars(builtins).keys()
        kept, could_touch = [], False
        for statement in after:
            if statement.binds & lacking:
                kept.append(statement)
                lacking -= statement.binds
            elif statement.binds & used or not statement.functions:
                could_touch = True
        return before + kept if could_touch else None

    def reach(self, name: str, through_graded: bool = True) -> set[str]:
        """The global names that a function may use, itself included."""
        found, waiting = {name}, [name]
        while waiting:
            for statement in self._binding.get(waiting.pop(), []):
                new = statement.uses - found - set([] if through_graded else self.graded)
                found |= new
                waiting += new
        return found

    def code(self, name: str) -> str:
        return "\n\n".join(each.source for each in self.statements(name))

    def statements(self, name: str) -> list[Statement]:
        """A function and its helpers."""
        names = self.reach(name, through_graded=False)
        used = {statement for name in names for statement in self._binding.get(name, [])}
        return [each for each in dict.fromkeys(self.own) if each in used]

    @cached_property
    def _binding(self) -> dict[str, list[Statement]]:
        binding: dict[str, list[Statement]] = {}
        for statement in self.own:
            for name in statement.binds:
                # `accuracy = accuracy(...)` in a scratch cell is no part of the answer.
                if name in statement.functions or name not in self.attempted:
                    binding.setdefault(name, []).append(statement)
        return binding


@dataclass
class Work:
    lesson: str  # empty if the files belong to none
    copies: list[Copy]  # those that differ, the fullest first; none if it is unreadable
    doubts: list[Text]  # what a person should look at, or why it is unreadable
    unread: list[str] = field(default_factory=list)  # files that may hold what is left blank
    language: str = ""  # in which to say that it is unreadable
