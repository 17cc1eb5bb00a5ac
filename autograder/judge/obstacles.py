"""What kept a function from running: a limit, a missing definition, or a rule about libraries."""

import re
from typing import Any, NamedTuple

from autograder.intake.work import Copy
from autograder.judge.answer import Reference
from autograder.judge.result import Example, Verdict
from autograder.judge.runner import Stopped
from autograder.judge.session import Session, Undefined
from autograder.kit.calls import Outcome
from autograder.kit.cases import Case
from autograder.kit.faults import NOT_WRITTEN, shown
from autograder.kit.libraries import (
    REMOVED_FROM_NUMPY,
    Libraries,
    allowed,
    library_message,
    removed_message,
)
from autograder.kit.slips import advice_on
from autograder.kit.text import Text
from autograder.kit.values import describe

CAUSES = {
    "time": Text(
        en="ran out of time; look for a loop that never ends",
        he="חרג ממגבלת הזמן; חפשו לולאה שלא מסתיימת",
    ),
    "memory": Text(en="ran out of memory", he="חרג ממגבלת הזיכרון"),
    "disk": Text(en="wrote too much to disk", he="כתב יותר מדי לדיסק"),
    "output": Text(en="returned far too much data", he="החזיר הרבה יותר מדי נתונים"),
    "crash": Text(en="crashed Python, or made it exit", he="גרם לפייתון לקרוס או להיסגר"),
}
_STOPPED = Text(en="The code of your function {cause}.", he="הקוד של הפונקציה שלכם {cause}.")
_UNDEFINED = Text(
    en="The code that defines `{name}` does not run: `{error}`.",
    he="הקוד שמגדיר את `{name}` לא רץ: `{error}`.",
)
# Of the module itself: an array lacks `.float` too, and never had it.
_NOT_IN_NUMPY = re.compile(r"(?:module 'numpy' has no attribute '|`np\.)(\w+)")


class BrokenRule(NamedTuple):
    id: str
    explanation: Text


def broken_rule(
    outcomes: list[Outcome], imports: dict[str, str], listed: Libraries
) -> BrokenRule | None:
    """A library that is not allowed, or a name that numpy has removed.

    `imports` maps the names that the student's top-level imports bind to their libraries.
    """
    for error, detail in dict.fromkeys((o.error, o.detail) for o in outcomes if o.error):
        quoted = re.findall(r"['`]([\w.]+)['`]", detail) or [""]
        library = {"ModuleNotFoundError": quoted[0], "NameError": imports.get(quoted[0], "")}
        if (name := library.get(error, "").split(".")[0]) and name not in allowed(listed):
            return BrokenRule("outside-library", library_message(name, listed))
        lacked = _NOT_IN_NUMPY.match(detail) if error == "AttributeError" else None
        if lacked and lacked[1] in REMOVED_FROM_NUMPY:
            return BrokenRule("removed-numpy-name", removed_message(lacked[1]))
    return None


def unfinished(
    cause: Stopped | Undefined, reference: Reference, bank: list[Case], session: Session, copy: Copy
) -> Verdict:
    """The verdict on a function that is not there, or that had to be stopped."""
    name = reference.exercise.name
    verdict = Verdict(name, "failed", 0.0, reference.exercise.points, code=copy.code(name))
    if not isinstance(cause, Stopped):
        return as_undefined(verdict, session, copy)
    case = next((case for case in bank if cause.case in case.forms.values()), cause.case)
    if case and reference.allows(case):
        return as_stopped(verdict, cause, (case, reference.expected(case)))
    return as_stopped(verdict, cause)


def as_stopped(
    verdict: Verdict, stopped: Stopped, example: tuple[Case, Any] | None = None
) -> Verdict:
    verdict.reasons = [_STOPPED.format(cause=CAUSES[stopped.cause])]
    if example:
        case, right = example
        verdict.example = Example(
            case.to_paste(verdict.name), describe(right), f"<{stopped.cause}>"
        )
    return verdict


def as_undefined(verdict: Verdict, session: Session, copy: Copy) -> Verdict:
    name, listed = verdict.name, session.runner.libraries
    ran = zip(session.statements, session.loaded or [])
    failed = [outcome for statement, outcome in ran if name in statement.binds and outcome.error]
    # `import *` is to blame only for a name that the answer asked for and did not find.
    star = ["*"] if any(outcome.error == "NameError" for outcome in failed) else []
    libraries = (copy.imports.get(each) for each in [*sorted(copy.reach(name)), *star])
    library = next((each for each in libraries if each and each not in allowed(listed)), None)
    if library and not (failed and name in copy.attempted):
        verdict.mistake, verdict.reasons = "outside-library", [library_message(library, listed)]
    elif rule := broken_rule(failed, copy.imports, listed):
        verdict.mistake, verdict.reasons = rule.id, [rule.explanation]
    elif name in copy.attempted:
        outcome = failed[-1] if failed else Outcome(error="NameError", detail=name)
        verdict.reasons = [_UNDEFINED.format(name=name, error=shown(outcome)), *advice_on(outcome)]
        verdict.line = outcome.line
    else:
        verdict.status, verdict.reasons = "not_attempted", [NOT_WRITTEN.format(name=name)]
    return verdict
