"""Whether a fault lies in a student's own helper: it does if a change there alone cures it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any

from autograder.intake.work import Copy, Statement
from autograder.judge.answer import Answer
from autograder.judge.evidence import Row
from autograder.judge.runner import Runner, Stopped
from autograder.judge.session import Session, Undefined
from autograder.judge.standalone import around, calls
from autograder.judge.standalone import helpers as helpers_of
from autograder.judge.suite import Suite
from autograder.judge.variants import replacements, variants
from autograder.kit.calls import Function, outcomes_of, seen_through
from autograder.kit.cases import Case
from autograder.kit.faults import fault

_MOST_CHANGES = 3
_MOST_HELPERS, _LONGEST_HELPER = 3, 3000  # characters
_LONG = 100  # items in a case
_PROBES = (3, 16)  # rows that every variant is tried on, and rows for those that cure one of them

# One call tries one variant on one case, so that hundreds need a single trip to the sandbox.
_PROBE = "with_variant_of_helper"
_PROBING = """
def {probe}(source, /, *args, **kwargs):
    saved = {{name: globals()[name] for name in {helpers}}}
    exec(source, globals())
    try:
        return {function}(*args, **kwargs)
    finally:
        globals().update(saved)
"""


def shared_helpers(copy: Copy, one: str, other: str) -> list[Statement]:
    names = copy.reach(one, through_graded=False) & copy.reach(other, through_graded=False)
    found = {
        each.functions: each
        for each in copy.own
        if each.functions & names - {*copy.graded}
        and not each.is_broken
        and len(each.source) <= _LONGEST_HELPER
    }
    return list(found.values())[:_MOST_HELPERS]


def repaired(
    suite: Suite, earlier: Suite, copy: Copy, runner: Runner, helpers: list[Statement]
) -> list[Statement]:
    """The helpers that had to change for the function to do better, as changed."""
    changed: dict[frozenset[str], Statement] = {}
    names = sorted(name for each in helpers for name in each.functions)
    probing = Statement(_PROBING.format(probe=_PROBE, helpers=names, function=suite.exercise.name))
    with suppress(Stopped, Undefined):  # a variant may never end
        for _ in range(_MOST_CHANGES):
            session = Session(runner, [*copy.program, *changed.values(), probing], copy.graded)
            current = [changed.get(each.functions, each) for each in helpers]
            options = [
                h._replace(source=new) for h in current for new in _options(h, earlier, copy)
            ]
            if not (best := _best(suite, session, options)):
                break
            changed[best.functions] = best
    return list(changed.values())


def follows_through(suite: Suite, earlier: Suite, copy: Copy, runner: Runner) -> bool:
    """Whether the function gives just what the reference would, if built on their earlier one."""
    session = Session(runner, copy.program, copy.graded)
    stopped: list[Exception] = []

    def theirs(*args: Any, **kwargs: Any) -> Any:
        if stopped:
            raise stopped[0]
        try:
            [outcome] = session.call(earlier.exercise.name, [Case(*args, **kwargs)])
        except (Stopped, Undefined) as cause:
            stopped.append(cause)  # or each later call would use up the time again
            raise
        return outcome.value

    built = around(suite.exercise.reference, theirs, earlier.exercise.reference)
    answer = Answer(suite.reference, partial(session.call, suite.exercise.name))
    with suppress(Stopped, Undefined):
        answer.try_on(cases := [case for case in suite.bank if case.size < _LONG])
        return all(
            row.gives(outcomes_of(built, [case.forms[row.form]])[0].value)
            and not row.outcome.changed
            for case in cases
            for row in answer.rows[case].values()
        )
    return False


def _options(helper: Statement, earlier: Suite, copy: Copy) -> Iterator[str]:
    yield from variants(helper.source)
    for function in _authors_helpers(earlier):
        if function.__name__ not in copy.graded:
            yield from replacements(helper.source, min(helper.functions), function)


@cache
def _authors_helpers(suite: Suite) -> list[Function]:
    """A student's helper often does the job of one of these, which gives no exercise away."""
    users = [suite.exercise.reference, *(mistake.function for mistake in suite.mistakes)]
    found = dict.fromkeys(each for user in users for each in helpers_of(user))
    return [each for each in found if not calls(each, suite.exercise.reference)]


def _best(suite: Suite, session: Session, options: list[Statement]) -> Statement | None:
    """The one that cures the most failures, and breaks nothing."""
    answer = Answer(suite.reference, partial(session.call, suite.exercise.name))
    answer.try_on(suite.bank)
    rows = [row for case in suite.bank for row in answer.rows[case].values()]
    wrong = [row for row in rows if fault(row.outcome, row.expected)]
    right = [row for row in rows if not fault(row.outcome, row.expected)]

    def passes(options: list[Statement], rows: list[Row]) -> list[int]:
        calls = [(each.source, row.case.forms[row.form]) for each in options for row in rows]
        cases = [Case(source, *case.args, **case.kwargs) for source, case in calls]
        outcomes = iter(session.call(_PROBE, cases) if cases else [])
        view = suite.exercise.view
        return [
            sum(not fault(seen_through(view, next(outcomes), r.case), r.expected) for r in rows)
            for _ in options
        ]

    few, more = _PROBES
    options = [each for each, cured in zip(options, passes(options, _spread(wrong, few))) if cured]
    kept = _spread(right, more)
    options = [each for each, count in zip(options, passes(options, kept)) if count == len(kept)]
    cures = passes(options, _spread(wrong, more))
    return options[cures.index(max(cures))] if options else None


def _spread(rows: list[Row], count: int) -> list[Row]:
    rows = [row for row in rows if row.case.size < _LONG] or rows
    places = {(2 * place + 1) * len(rows) // (2 * count) for place in range(count)}
    return [rows[place] for place in sorted(places)] if rows else []
