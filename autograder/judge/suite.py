"""One exercise's hidden checks, ready to run on any number of answers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple

from autograder.checks import Aspect, Exercise, Mistake
from autograder.course.errors import Refusal
from autograder.judge.answer import Answer, Reference
from autograder.judge.evidence import Row
from autograder.judge.runner import RunnerFailure, Stopped
from autograder.judge.session import Undefined
from autograder.judge.standalone import around
from autograder.kit.calls import Function, outcomes_of
from autograder.kit.cases import Case


class Check(NamedTuple):
    name: str
    aspect: Aspect
    function: Function  # as its author wrote it
    run: Callable[[Answer], BaseException | None]  # with its fixtures; gives what it raised


class Finding(NamedTuple):
    """How one check went."""

    aspect: Aspect
    passed: bool
    cases: list[Case]  # all that it tries
    asserts: bool  # it also makes assertions of its own


@dataclass(eq=False)
class Suite:
    exercise: Exercise
    mistakes: list[Mistake]
    checks: list[Check]
    section: str = ""  # of the lesson, where the exercise is set
    is_graded: bool = True
    builds_on: list["Suite"] = field(default_factory=list)
    _trials: dict[Mistake, tuple[list[Finding], list[Row]]] = field(default_factory=dict)

    @property
    def points(self) -> float:
        """What it adds to the grade."""
        return self.exercise.points if self.is_graded else 0

    @cached_property
    def reference(self) -> Reference:
        return Reference(self.exercise)

    @cached_property
    def known(self) -> list[Mistake]:
        """Its own mistakes, then those of the earlier exercises that its reference builds on."""
        known = {mistake.id: mistake for mistake in self.mistakes}
        for earlier in self.builds_on:
            for mistake in earlier.mistakes:
                function = around(
                    self.exercise.reference, mistake.function, earlier.exercise.reference
                )
                see = mistake.see or earlier.section
                known.setdefault(
                    mistake.id, mistake._replace(function=function, see=see, sign=None)
                )
        return list(known.values())

    @cached_property
    def bank(self) -> list[Case]:
        """Every case that the checks try, smallest first."""
        cases = {case: None for answer in self._rehearsals for case in answer.rows}
        return sorted(cases, key=lambda case: (case.size, len(case.arguments)))

    @cached_property
    def ordinary(self) -> list[Case]:
        """The cases of the `@idea` tests."""
        ideas = [a.rows for c, a in zip(self.checks, self._rehearsals) if c.aspect.is_idea]
        return [case for case in self.bank if any(case in rows for rows in ideas)] or self.bank

    def run(self, answer: Answer) -> list[Finding]:
        """Try the whole bank in one batch, then run the checks that it leaves in doubt."""
        answer.try_on(self.bank)
        findings = []
        for check, rehearsal in zip(self.checks, self._rehearsals):
            # A check that sees only the reference's values goes as it did for the reference.
            in_doubt = rehearsal.was_called or any(c in rehearsal.rows for c in answer.failures)
            error = check.run(answer) if in_doubt else None
            if isinstance(error, (Stopped, Undefined, RunnerFailure)):
                raise error
            findings.append(
                Finding(check.aspect, error is None, list(rehearsal.rows), rehearsal.was_called)
            )
        return findings

    def trial_of(self, mistake: Mistake) -> tuple[list[Finding], list[Row]]:
        """How a catalogued mistake does by itself, and its failures."""
        if mistake not in self._trials:
            answer = Answer(self.reference, partial(outcomes_of, mistake.function))
            findings = self.run(answer)
            rows = (answer.rows[case]["arrays"] for case in self.bank)
            self._trials[mistake] = findings, [row for row in rows if not row.is_right]
        return self._trials[mistake]

    @cached_property
    def _rehearsals(self) -> list[Answer]:
        """Each check, run on the reference. One that skips or tries nothing cannot be trusted."""
        rehearsals = [Answer(self.reference) for _ in self.checks]
        for check, answer in zip(self.checks, rehearsals):
            error = check.run(answer)
            if error or answer.failures or not (answer.rows or answer.was_called):
                why = error or next(iter(answer.failures), "it tries nothing")
                raise Refusal(
                    f"The reference {self.exercise.name} does not pass {check.name}: {why}."
                )
        self.reference.notice_counts()
        return rehearsals


Checks = list[Suite]  # a lesson's, in its order
