"""Judging one exercise of one student."""

import re
from functools import partial

from autograder.intake.work import Work
from autograder.judge.answer import Answer, Failure
from autograder.judge.diagnosis import broken_rule, diagnose
from autograder.judge.exercise import Exercise
from autograder.judge.result import Example, Verdict
from autograder.judge.scoring import blemishes, score
from autograder.judge.session import Session, Stopped, Undefined
from autograder.judge.shrinking import counter_example
from autograder.judge.suite import Suite
from autograder.kit.calls import Outcome
from autograder.kit.compare import difference
from autograder.kit.faults import NOT_WRITTEN, explain, fault, shown
from autograder.kit.rules import ALLOWED, library_message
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


def judge(suite: Suite, session: Session, work: Work) -> Verdict:
    name, points = suite.exercise.name, suite.exercise.points
    verdict = Verdict(name, "failed", 0.0, points, code=work.code(name))
    answer = Answer(suite.reference, partial(session.call, name))
    try:
        findings = suite.run(answer)
    except Undefined:
        return _undefined(verdict, session, work)
    except Stopped as stopped:
        verdict.reasons = [_STOPPED.format(cause=CAUSES[stopped.cause])]
        if case := stopped.case:
            case = next((c for c in suite.bank if case in c.forms.values()), case)
            right = describe(suite.reference.expected(case))
            verdict.example = Example(case.to_paste(name), right, f"<{stopped.cause}>")
        return verdict
    verdict.score = score(points, findings, answer)
    verdict.aspects = [(finding.aspect.title, finding.passed) for finding in findings]
    if all(passed for _, passed in verdict.aspects) and not answer.failures:
        verdict.status = "passed"
        return verdict
    verdict.aspects += [(blemish, False) for blemish in blemishes(answer)]
    if verdict.score == 0:  # what passed did so by luck, and a tick beside 0 would puzzle
        verdict.aspects = []
    outcomes = [failure.outcome for found in answer.failures.values() for failure in found]
    diagnosis = broken_rule(outcomes, _imports(work)) or diagnose(suite, answer)
    if failure := counter_example(answer, findings, diagnosis.function if diagnosis else None):
        verdict.example = _example(failure, suite.exercise)
        verdict.line = failure.outcome.line
        is_explained = diagnosis and diagnosis.explanation
        if not is_explained or fault(failure.outcome, failure.expected) == "stub":
            verdict.reasons = [explain(failure.outcome, failure.expected)]
    if not diagnosis and re.search(_IS_BETWEEN_VALUES, verdict.code, re.M):
        verdict.reasons.append(_IDENTITY)
    if diagnosis:
        verdict.mistake, verdict.see = diagnosis.id, diagnosis.see
        verdict.reasons[:0] = filter(None, [diagnosis.explanation])
        if diagnosis.id == "outside-library":
            verdict.score, verdict.aspects = 0.0, []
    return verdict


def _example(failure: Failure, exercise: Exercise) -> Example:
    outcome, expected = failure.outcome, failure.expected
    if exercise.view and isinstance(expected, dict) and isinstance(outcome.value, dict):
        # A view's parts are judged one by one, so only those that differ are news.
        keys = [k for k in expected if difference(outcome.value.get(k), expected[k])] or expected
        outcome = outcome._replace(value={key: outcome.value.get(key) for key in keys})
        expected = {key: expected[key] for key in keys}
    call = failure.case.forms[failure.form].to_paste(exercise.name)
    return Example(call, describe(expected), shown(outcome))


def _imports(work: Work) -> dict[str, str]:
    return {name: library for piece in work.own for name, library in piece.imports}


def _undefined(verdict: Verdict, session: Session, work: Work) -> Verdict:
    name = verdict.name
    library = _imports(work).get(name) or _imports(work).get("*")
    failed = [o for p, o in zip(work.pieces, session.loaded) if name in p.binds and o.error]
    if name not in work.attempted and library and library not in ALLOWED:
        verdict.mistake, verdict.reasons = "outside-library", [library_message(library)]
    elif (diagnosis := broken_rule(failed, _imports(work))) and diagnosis.explanation:
        verdict.mistake, verdict.reasons = diagnosis.id, [diagnosis.explanation]
    elif name in work.attempted:
        outcome = failed[-1] if failed else Outcome(error="NameError", detail=name)
        verdict.reasons = [_UNDEFINED.format(name=name, error=shown(outcome))]
        verdict.line = outcome.line
    else:
        verdict.status, verdict.reasons = "not_attempted", [NOT_WRITTEN.format(name=name)]
    return verdict
