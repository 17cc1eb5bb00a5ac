"""Judging one exercise of one student."""

import ast
from dataclasses import replace
from functools import partial

from autograder.intake.work import Copy, Statement, nodes_in
from autograder.judge.answer import Answer
from autograder.judge.diagnosis import disguises, forms, precision
from autograder.judge.diagnosis.account import Account, Diagnosis, diagnose
from autograder.judge.evidence import Row
from autograder.judge.obstacles import BrokenRule, broken_rule, unfinished
from autograder.judge.result import Example, Fault, Verdict
from autograder.judge.runner import Stopped
from autograder.judge.scoring import share
from autograder.judge.session import Session, Undefined
from autograder.judge.shrinking import counter_example
from autograder.judge.suite import Suite
from autograder.kit.calls import Function
from autograder.kit.compare import difference
from autograder.kit.faults import explain, fault, shown
from autograder.kit.text import Text
from autograder.kit.values import describe

_MOST_FAULTS = 6
_TYPES = {"bool", "int", "float", "str", "list", "tuple", "dict", "set", "ndarray", "__class__"}
_IDENTITY = Text(
    en="Your code compares with `is`, which asks whether two things are the same object. Equal "
    "values are compared with `==`.",
    he="הקוד שלכם משווה בעזרת `is`, שבודק אם מדובר באותו אובייקט. שוויון בין ערכים בודקים "
    "בעזרת `==`.",
)


_ALSO_FAILED = {
    **dict.fromkeys(
        disguises.EXPLANATIONS,
        Text(
            en="The result is returned in the form that was asked for",
            he="התוצאה מוחזרת בצורה שהתרגיל מבקש",
        ),
    ),
    **dict.fromkeys(
        precision.EXPLANATIONS,
        Text(en="Exact values, with no rounding", he="ערכים מדויקים, בלי עיגול"),
    ),
    **dict.fromkeys(
        forms.EXPLANATIONS,
        Text(en="Lists and numpy arrays alike", he="רשימות ומערכי numpy כאחד"),
    ),
    "changes-argument": Text(
        en="The arguments are left unchanged", he="הארגומנטים נשארים ללא שינוי"
    ),
}


def verdict_on(suite: Suite, session: Session, copy: Copy) -> Verdict:
    name, points = suite.exercise.name, suite.exercise.points
    called = copy.reach(name).intersection(copy.graded)
    reached = [statement for each in called for statement in copy.statements(each)]
    answer = Answer(suite.reference, partial(session.call, name), reached)
    try:
        answer.try_on(suite.bank)
        account = diagnose(suite, answer) if answer.failures else Account([], None, {}, False)
        _excuse(answer, account)
        findings = suite.run(answer)
    except (Stopped, Undefined) as cause:
        verdict = unfinished(cause, suite.reference, suite.bank, session, copy)
        return replace(verdict, see=suite.section)
    verdict = Verdict(name, "passed", points, points, see=suite.section, code=copy.code(name))
    verdict.aspects = [(finding.aspect.title, finding.passed) for finding in findings]
    if all(finding.passed for finding in findings) and not answer.failures:
        return verdict
    failures = [row for case in suite.bank for row in answer.failures.get(case, [])]
    verdict.status, verdict.is_constant = "failed", account.is_constant
    verdict.score = round(points * share(suite, account, findings, failures), 2)
    diagnoses = account.faults
    if rule := broken_rule(
        [row.outcome for row in failures], copy.imports, session.runner.libraries
    ):
        diagnoses = _led_by(rule, diagnoses, copy, session)
        verdict.score *= rule.id != "outside-library"
    general = (_ALSO_FAILED.get(each.id or "") for each in diagnoses if not each.catalogued)
    verdict.aspects += [(title, False) for title in dict.fromkeys(general) if title]
    if verdict.score == 0:  # what passed did so by luck, and a tick beside 0 would puzzle
        verdict.aspects = []
    faults = [_fault(each, diagnoses, answer, suite) for each in diagnoses[:_MOST_FAULTS]]
    unsure = [fault for fault in faults if fault.mistake in (None, "fails-on-arrays")]
    if unsure and _has_is_between_values(copy.statements(name)):
        unsure[0].reasons.append(_IDENTITY)
    return verdict.with_faults(*faults) if faults else verdict


def _has_is_between_values(code: list[Statement]) -> bool:
    """Its results depend on which objects Python happens to reuse, so no catalogue matches them."""
    return any(
        isinstance(operator, ast.Is | ast.IsNot) and not any(map(_is_one_of_a_kind, sides))
        for node in nodes_in(code)
        if isinstance(node, ast.Compare)
        for operator, *sides in zip(node.ops, [node.left, *node.comparators], node.comparators)
    )


def _is_one_of_a_kind(node: ast.expr) -> bool:
    """None or a type, for which `is` is right."""
    match node:
        case ast.Constant(None) | ast.Call(ast.Name("type")):
            return True
        case ast.Name(name) | ast.Attribute(attr=name):
            return name in _TYPES
    return False


def _excuse(answer: Answer, account: Account) -> None:
    if theory := account.theory:
        fitting = [rows[0] for rows in account.evidence.values() if theory.fits_any(rows)]
        answer.excused = {row.case for row in fitting if not theory.is_wrong(row)}
        answer.tolerance = precision.NEAR if theory.blur else answer.tolerance


def _led_by(
    rule: BrokenRule, diagnoses: list[Diagnosis], copy: Copy, session: Session
) -> list[Diagnosis]:
    def shows(row: Row) -> bool:
        return broken_rule([row.outcome], copy.imports, session.runner.libraries) == rule

    return [Diagnosis(*rule, None, shows), *(each for each in diagnoses if each.id)]


def _fault(diagnosis: Diagnosis, among: list[Diagnosis], answer: Answer, suite: Suite) -> Fault:
    others = [each.shows for each in among if each is not diagnosis]
    failure = counter_example(answer, diagnosis.shows, others, suite.ordinary)
    see = (diagnosis.catalogued and diagnosis.catalogued.see) or suite.section
    outcome = failure.outcome
    if diagnosis.id == "changes-argument":
        call = failure.case.forms[failure.form].to_paste(suite.exercise.name)
        example, words = (
            Example(call, outcome.before, outcome.after),
            explain(outcome, outcome.value),
        )
        return Fault(diagnosis.id, [words], example, see=see)
    words = diagnosis.explanation or explain(outcome, failure.expected)
    reasons = [words]
    if diagnosis.explanation and fault(outcome, failure.expected) == "stub":
        reasons.append(explain(outcome, failure.expected))
    example = example_of(failure, suite.exercise.name, suite.exercise.view)
    if outcome.printed and outcome.detail and diagnosis.id not in (None, disguises.PRINTED.id):
        example = example._replace(got=outcome.detail.strip())  # the fault is in what it printed
    return Fault(diagnosis.id, reasons, example, outcome.line, see)


def example_of(failure: Row, name: str, view: Function | None) -> Example:
    outcome, expected = failure.outcome, failure.expected
    if view and isinstance(expected, dict) and isinstance(outcome.value, dict):
        # A view's parts are judged one by one, so only those that differ are news.
        keys = [k for k in expected if difference(outcome.value.get(k), expected[k])] or expected
        outcome = outcome._replace(value={key: outcome.value.get(key) for key in keys})
        expected = {key: expected[key] for key in keys}
    call = failure.case.forms[failure.form].to_paste(name)
    return Example(call, describe(expected), shown(outcome))
