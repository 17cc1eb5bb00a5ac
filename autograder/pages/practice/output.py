"""What an editor's code prints, draws and raises, as a notebook would show it under the cell."""

import ast
import warnings
from typing import NamedTuple

from autograder.course.lesson import Lesson
from autograder.intake.program import released_statements
from autograder.intake.statements import parse, split
from autograder.intake.work import Copy, Statement
from autograder.judge.session import Session
from autograder.kit.calls import Outcome
from autograder.pages.practice import sketch
from autograder.pages.practice.sketch import pyplot
from autograder.runners.in_page import InPage

_MOST_PICTURES = 4
_SHOWING = ['__import__("sys").displayhook((', "))"]  # lines of their own, so never quoted


class Output(NamedTuple):
    printed: str = ""
    pictures: tuple[str, ...] = ()  # as SVG
    error: Outcome | None = None  # at which it stopped


def outputs(
    code: str, call: str, copy: Copy, lesson: Lesson, runner: InPage
) -> tuple[Output, Output]:
    """That of `code`, run after the definitions of all the editors, and then that of `call`."""
    # An answer itself stays as the judge took it, and its faults are the verdict's to tell.
    own = [each for each in split(code) if each.functions.isdisjoint(lesson.names)]
    defining = [each for each in copy.own if each.binds or each.is_definition]
    Session(runner, released_statements(lesson, copy.own + own) + defining, lesson.names).load()
    own.sort(key=_compiles)  # as in a cell, a syntax error comes before any other
    return _output(list(map(_showing_its_value, own)), runner), _output([call], runner)


def show(value: object) -> None:
    """As `sys.displayhook`."""
    if value is not None and sketch.__name__ not in (text := repr(value)):
        print(text)


def _output(statements: list[str], runner: InPage) -> Output:
    pyplot.close("all")
    printed, error = "", None
    for source in statements:
        text, outcome = runner.go_on(source)
        printed += text
        if outcome.error:
            error = outcome._replace(line=_failing_lines(source, outcome.line))
            break
    return Output(printed.rstrip(), tuple(map(sketch.svg, sketch.drawn()[:_MOST_PICTURES])), error)


def _failing_lines(source: str, innermost: str) -> str:
    """The statement's own line, and under it that of a function which it called."""
    lines = [line.strip() for line in source.split("\n") if line not in _SHOWING]
    return innermost if innermost in lines else f"{lines[0]}\n    {innermost}".rstrip()


def _compiles(statement: Statement) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            return not statement.is_broken and bool(compile(statement.source, "", "exec"))
    except SyntaxError:
        return False


def _showing_its_value(statement: Statement) -> str:
    match parse(statement.source):
        case ast.Module([ast.Expr()]):
            return f"\n{statement.source}\n".join(_SHOWING)
    return statement.source
