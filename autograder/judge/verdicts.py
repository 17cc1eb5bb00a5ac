"""Judging one exercise of one student."""

import re
from dataclasses import replace
from functools import partial

from autograder.checks import Exercise
from autograder.intake.work import Copy
from autograder.judge.answer import Answer
from autograder.judge.diagnosis import Diagnosis, diagnose
from autograder.judge.evidence import Row
from autograder.judge.obstacles import broken_rule, unfinished
from autograder.judge.result import Example, Verdict
from autograder.judge.runner import Stopped
from autograder.judge.scoring import blemishes, score
from autograder.judge.session import Session, Undefined
from autograder.judge.shrinking import counter_example
from autograder.judge.suite import Suite
from autograder.kit.compare import difference
from autograder.kit.faults import explain, fault, shown
from autograder.kit.text import Text
from autograder.kit.values import describe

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
    rule = broken_rule(outcomes, copy.imports, session.runner.libraries)
    diagnosis = Diagnosis(*rule) if rule else diagnose(suite, answer)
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
