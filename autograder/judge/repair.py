"""Whether a fault lies in a student's own helper: it does if a small change there cures it."""

from contextlib import suppress
from functools import partial

from autograder.intake.work import Copy, Statement
from autograder.judge.answer import Answer
from autograder.judge.evidence import Row
from autograder.judge.runner import Runner, Stopped
from autograder.judge.session import Session, Undefined
from autograder.judge.suite import Suite
from autograder.judge.variants import variants
from autograder.kit.calls import seen_through
from autograder.kit.cases import Case
from autograder.kit.faults import fault

_MOST_CHANGES = 3
_MOST_HELPERS, _LONGEST_HELPER = 3, 3000  # characters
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


def repaired(suite: Suite, copy: Copy, runner: Runner, helpers: list[Statement]) -> list[Statement]:
    """The helpers that had to change for the function to do better, as changed."""
    changed: dict[frozenset[str], Statement] = {}
    names = sorted(name for each in helpers for name in each.functions)
    probing = Statement(_PROBING.format(probe=_PROBE, helpers=names, function=suite.exercise.name))
    with suppress(Stopped, Undefined):  # a variant may never end
        for _ in range(_MOST_CHANGES):
            session = Session(runner, [*copy.program, *changed.values(), probing], copy.graded)
            current = [changed.get(each.functions, each) for each in helpers]
            options = [
                each._replace(source=new) for each in current for new in variants(each.source)
            ]
            if not (best := _best(suite, session, options)):
                break
            changed[best.functions] = best
    return list(changed.values())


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
    rows = [row for row in rows if row.case.size < 100] or rows
    places = {(2 * place + 1) * len(rows) // (2 * count) for place in range(count)}
    return [rows[place] for place in sorted(places)] if rows else []
