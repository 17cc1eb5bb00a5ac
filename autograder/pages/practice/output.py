"""What an editor's code prints, draws and raises, as a notebook would show it under the cell."""

import ast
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


class Output(NamedTuple):
    printed: str = ""
    error: Outcome | None = None  # at which the editor's own statements stopped
    printed_by_call: str = ""
    pictures: tuple[str, ...] = ()  # as SVG

    @property
    def has_error(self) -> bool:
        return self.error is not None


def output_of(code: str, call: str, copy: Copy, lesson: Lesson, runner: InPage) -> Output:
    """Runs `code` after the definitions of all the editors, and then `call`."""
    # An answer itself stays as the judge took it, and its faults are the verdict's to tell.
    own = [each for each in split(code) if each.functions.isdisjoint(lesson.names)]
    defining = [each for each in copy.own if each.binds or each.is_definition]
    Session(runner, released_statements(lesson, copy.own + own) + defining, lesson.names).load()
    pyplot.close("all")
    printed, error = "", None
    for statement in own:
        text, outcome = runner.go_on(_showing_its_value(statement))
        printed += text
        if outcome.error:
            error = outcome._replace(line=outcome.line or statement.source.split("\n")[0])
            break
    printed_by_call = runner.go_on(call)[0] if call else ""
    pictures = tuple(map(sketch.svg, sketch.drawn()[:_MOST_PICTURES]))
    return Output(printed.rstrip(), error, printed_by_call.rstrip(), pictures)


def _showing_its_value(statement: Statement) -> str:
    match parse(statement.source):
        case ast.Module([ast.Expr()]):
            return f"if (_ := ({statement.source}\n)) is not None: print(repr(_))"
    return statement.source
