"""Judging one exercise of one student."""

import re
from dataclasses import replace
from functools import partial

from autograder.checks import Exercise
from autograder.intake.work import Copy
from autograder.judge.answer import Answer, Reference
from autograder.judge.diagnosis import broken_rule, diagnose
from autograder.judge.evidence import Row
from autograder.judge.result import Example, Verdict
from autograder.judge.runner import Stopped
from autograder.judge.scoring import blemishes, score
from autograder.judge.session import Session, Undefined
from autograder.judge.shrinking import counter_example
from autograder.judge.suite import Suite
from autograder.kit.calls import Outcome
from autograder.kit.cases import Case
from autograder.kit.compare import difference
from autograder.kit.faults import NOT_WRITTEN, explain, fault, shown
from autograder.kit.libraries import allowed
from autograder.kit.rules import library_message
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
# Its results depend on which objects Python happens to reuse, so no catalogue can match them.
_IS_BETWEEN_VALUES = r"^\s*(?:if|elif|return|\w+ \+?=)[^#\"'\n]* is (?!(?:not )?None\b)"
_IDENTITY = Text(
    en="Your code compares with `is`, which asks whether two things are the same object. Equal "
    "values are compared with `==`.",
    he="הקוד שלכם משווה בעזרת `is`, שבודק אם מדובר באותו אובייקט. שוויון בין ערכים בודקים "
    "בעזרת `==`.",
)


def verdict_on(suite: Suite, session: Session, copy: Copy) -> Verdict:
    name, points = suite.exercise.name, suite.exercise.points
    answer = Answer(suite.reference, partial(session.call, name))
    try:
        findings = suite.run(answer)
    except (Stopped, Undefined) as cause:
        verdict = unfinished(cause, suite.reference, suite.bank, session, copy)
        return replace(verdict, see=suite.section)
    verdict = Verdict(name, "failed", 0.0, points, see=suite.section, code=copy.code(name))
    flaws = blemishes(answer)
    verdict.score = score(points, findings, answer, len(flaws))
    verdict.aspects = [(finding.aspect.title, finding.passed) for finding in findings]
    if all(passed for _, passed in verdict.aspects) and not answer.failures:
        verdict.status = "passed"
        return verdict
    verdict.aspects += [(blemish, False) for blemish in flaws]
    if verdict.score == 0:  # what passed did so by luck, and a tick beside 0 would puzzle
        verdict.aspects = []
    outcomes = [failure.outcome for found in answer.failures.values() for failure in found]
    diagnosis = broken_rule(outcomes, copy.imports, session.runner.libraries)
    diagnosis = diagnosis or diagnose(suite, answer)
    if failure := counter_example(answer, findings, diagnosis.function if diagnosis else None):
        verdict.example = example_of(failure, suite.exercise)
        verdict.line = failure.outcome.line
        is_explained = diagnosis and diagnosis.explanation
        if not is_explained or fault(failure.outcome, failure.expected) == "stub":
            verdict.reasons = [explain(failure.outcome, failure.expected)]
    if not diagnosis and re.search(_IS_BETWEEN_VALUES, verdict.code, re.M):
        verdict.reasons.append(_IDENTITY)
    if diagnosis:
        verdict.mistake, verdict.see = diagnosis.id, diagnosis.see or suite.section
        verdict.reasons[:0] = filter(None, [diagnosis.explanation])
        if diagnosis.id == "outside-library":
            verdict.score, verdict.aspects = 0.0, []
    return verdict


def example_of(failure: Row, exercise: Exercise) -> Example:
    outcome, expected = failure.outcome, failure.expected
    if exercise.view and isinstance(expected, dict) and isinstance(outcome.value, dict):
        # A view's parts are judged one by one, so only those that differ are news.
        keys = [k for k in expected if difference(outcome.value.get(k), expected[k])] or expected
        outcome = outcome._replace(value={key: outcome.value.get(key) for key in keys})
        expected = {key: expected[key] for key in keys}
    call = failure.case.forms[failure.form].to_paste(exercise.name)
    return Example(call, describe(expected), shown(outcome))


def unfinished(
    cause: Stopped | Undefined, reference: Reference, bank: list[Case], session: Session, copy: Copy
) -> Verdict:
    """The verdict on a function that is not there, or that had to be stopped."""
    name, listed = reference.exercise.name, session.runner.libraries
    verdict = Verdict(name, "failed", 0.0, reference.exercise.points, code=copy.code(name))
    if isinstance(cause, Stopped):
        verdict.reasons = [_STOPPED.format(cause=CAUSES[cause.cause])]
        case = next((case for case in bank if cause.case in case.forms.values()), cause.case)
        if case and reference.allows(case):
            right = describe(reference.expected(case))
            verdict.example = Example(case.to_paste(name), right, f"<{cause.cause}>")
        return verdict
    library = copy.imports.get(name) or copy.imports.get("*")
    ran = zip(session.statements, session.loaded or [])
    failed = [outcome for statement, outcome in ran if name in statement.binds and outcome.error]
    if name not in copy.attempted and library and library not in allowed(listed):
        verdict.mistake, verdict.reasons = "outside-library", [library_message(library, listed)]
    elif (diagnosis := broken_rule(failed, copy.imports, listed)) and diagnosis.explanation:
        verdict.mistake, verdict.reasons = diagnosis.id, [diagnosis.explanation]
    elif name in copy.attempted:
        outcome = failed[-1] if failed else Outcome(error="NameError", detail=name)
        verdict.reasons = [_UNDEFINED.format(name=name, error=shown(outcome))]
        verdict.line = outcome.line
    else:
        verdict.status, verdict.reasons = "not_attempted", [NOT_WRITTEN.format(name=name)]
    return verdict
