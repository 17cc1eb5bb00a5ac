"""Judging an exercise on its visible examples alone, which needs nothing secret."""

from typing import Any

from autograder.intake.work import Copy
from autograder.judge.evidence import Row
from autograder.judge.obstacles import as_stopped, as_undefined, broken_rule
from autograder.judge.result import Fault, Verdict
from autograder.judge.runner import Stopped
from autograder.judge.session import Session, Undefined
from autograder.judge.verdicts import example_of
from autograder.kit.calls import Function, seen_through
from autograder.kit.cases import Case
from autograder.kit.faults import NOT_WRITTEN, explain, fault
from autograder.kit.text import Text


def verdict_on_examples(
    name: str, examples: list[tuple[Case, Any]], view: Function | None, session: Session, copy: Copy
) -> Verdict:
    """It gives no points, and its aspects are the examples."""
    verdict, failures = Verdict(name, "failed", 0, 0), []
    for case, expected in examples:
        try:
            outcomes = session.call(name, list(case.forms.values()))
        except Stopped as stopped:
            return as_stopped(Verdict(name, "failed", 0, 0), stopped, (case, expected))
        except Undefined:
            return as_undefined(verdict, session, copy)
        seen = (seen_through(view, outcome, case) for outcome in outcomes)
        rows = [Row(case, form, expected, outcome) for form, outcome in zip(case.forms, seen)]
        wrong = [row for row in rows if fault(row.outcome, expected)]
        verdict.aspects.append((Text(f"`{case.source(name)}`"), not wrong))
        failures += sorted(wrong, key=lambda row: row.form != "lists")  # first as it is written
    if not failures:
        verdict.status = "passed"
        return verdict
    first = failures[0]
    rule = broken_rule([first.outcome], copy.imports, session.runner.libraries)
    reasons = [rule.explanation if rule else explain(first.outcome, first.expected)]
    unwritten = [each for each in copy.graded if each in copy.reach(name) - copy.attempted - {name}]
    if first.outcome.error == "NameError":
        reasons += [NOT_WRITTEN.format(name=each) for each in unwritten]
    example = example_of(first, name, view)
    return verdict.with_faults(Fault(None, reasons, example, first.outcome.line))
