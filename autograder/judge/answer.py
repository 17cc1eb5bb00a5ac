"""The `answer` fixture's value: the function under test, wherever it runs."""

import ast
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from autograder.checks import Exercise
from autograder.intake.work import Statement, nodes_in
from autograder.judge.evidence import Row, alike, leaves, mapped
from autograder.kit.calls import Function, Outcome, outcomes_of, seen_through
from autograder.kit.cases import Case
from autograder.kit.compare import TOLERANCE, difference
from autograder.kit.faults import fault
from autograder.kit.values import Opaque

_FLOAT32 = 1e-6


class Reference:
    """What an exercise's reference and catalogued mistakes give, each computed once."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._values: dict[Case, Any] = {}
        self._outcomes: dict[Function, dict[Case, Outcome]] = {}
        self._gives_counts = False

    def expected(self, case: Case) -> Any:
        if case not in self._values:
            try:
                is_legal = self.exercise.legal(*case.args, **case.kwargs)
            except Exception as error:
                raise ValueError(f"`legal` fails on {case}: {error}") from None
            if not is_legal:
                raise ValueError(f"{case} is not legal for {self.exercise.name}")
            outcome = self.outcome(self.exercise.reference, case)
            if outcome.error:
                raise ValueError(f"the reference raises {outcome.error} on {case}")
            if odd := [leaf for leaf in leaves(outcome.value, keys=True) if type(leaf) is Opaque]:
                raise ValueError(
                    f"a result may be numbers, strings, lists and dicts, not {odd[0].kind}"
                )
            self._values[case] = outcome.value
        return mapped(self._values[case], _as_count) if self._gives_counts else self._values[case]

    def notice_counts(self) -> None:
        """If every number so far is whole, the exercise counts, though it may do so in floats."""
        numbers = [leaf for leaf in leaves([*self._values.values()]) if isinstance(leaf, float)]
        self._gives_counts = bool(numbers) and all(map(float.is_integer, numbers))

    def allows(self, case: Case) -> bool:
        try:
            self.expected(case)
        except ValueError:
            return False
        return True

    def outcome(self, function: Function, case: Case) -> Outcome:
        """What a function of the author's does on the case, given as arrays."""
        known = self._outcomes.setdefault(function, {})
        if case not in known:
            [raw] = outcomes_of(function, [case.forms["arrays"]])
            known[case] = seen_through(self.exercise.view, raw, case)
        return known[case]


class Answer:
    def __init__(
        self,
        reference: Reference,
        run: Callable[[list[Case]], list[Outcome]] | None = None,
        code: Iterable[Statement] = (),
    ) -> None:
        # Arithmetic after float32 leaves no trace of it in the values, so the code must tell.
        self._is_float32 = _uses_float32(code)
        self.reference = reference
        self._run = run or partial(outcomes_of, reference.exercise.reference)
        self.rows: dict[Case, dict[str, Row]] = {}  # by case, then by form
        self.failures: dict[Case, list[Row]] = {}
        self.was_called = False
        # A fault that runs through every test is paid for once, and fails none of them.
        self.excused: set[Case] = set()
        self.tolerance = TOLERANCE

    def agrees_on(self, cases: Iterable[Case], part: Function | None = None) -> None:
        """Fail unless the results match the reference's; with `part`, only `part(result)`."""
        if wrong := [case for case in self.tried(cases) if not self.shows_the_idea(case, part)]:
            raise AssertionError(f"differs from the reference on {wrong[0]}")

    def tried(self, cases: Iterable[Case]) -> list[Case]:
        cases = list(cases) if isinstance(cases, Iterable) else []
        if not cases or not all(isinstance(case, Case) for case in cases):
            raise ValueError("agrees_on needs a list with at least one Case(...)")
        self.try_on(cases)
        return cases

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """The result of one call, as plain data, for a test that makes its own assertion."""
        self.was_called = True
        [outcome] = self._run([Case(*args, **kwargs)])
        if outcome.error:
            raise AssertionError(outcome.error)
        return outcome.value

    def is_repeatable(self, case: Case) -> bool:
        first, second = self._run([case, case])
        return alike(first, second)

    def try_on(self, cases: Iterable[Case]) -> None:
        """Run the cases that have not been run, in every form and in one batch."""
        new = [case for case in dict.fromkeys(cases) if case not in self.rows]
        if not new:
            return
        results = iter(self._run([form for case in new for form in case.forms.values()]))
        view = self.reference.exercise.view
        for case in new:
            expected, previous = self.reference.expected(case), None
            self.rows[case] = {}
            for form, raw in zip(case.forms, results):
                if raw != previous:  # the forms mostly agree, and are then judged once
                    outcome, previous = seen_through(view, raw, case), raw
                    if self._is_float32 and not difference(outcome.value, expected, _FLOAT32):
                        outcome = outcome._replace(value=expected)
                    is_wrong = fault(outcome, expected)
                self.rows[case][form] = row = Row(case, form, expected, outcome)
                if is_wrong:
                    self.failures.setdefault(case, []).append(row)

    def shows_the_idea(self, case: Case, part: Function | None = None) -> bool:
        """Whether some form of the case comes out right."""
        if case not in self.failures or case in self.excused:
            return True
        return any(row.is_right_in(part, self.tolerance) for row in self.rows[case].values())


def _uses_float32(code: Iterable[Statement]) -> bool:
    for node in nodes_in(s for s in code if "float32" in s.source or "single" in s.source):
        match node:
            case ast.Name("float32") | ast.alias("float32") | ast.Constant("float32"):
                return True
            case ast.Attribute(attr="float32") | ast.Attribute(ast.Name("np" | "numpy"), "single"):
                return True
    return False


def _as_count(number: float) -> float:
    return int(number) if isinstance(number, float) and number.is_integer() else number
