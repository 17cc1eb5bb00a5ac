"""What the secret side knows of a lesson, as plain data for the build and for simulated classes."""

import ast
import inspect
import math
import runpy
import textwrap
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.judge.collection import collect
from autograder.judge.evidence import mapped
from autograder.judge.standalone import definition, helpers, standalone
from autograder.judge.suite import Suite
from autograder.kit.calls import Function
from autograder.kit.cases import Case
from autograder.kit.text import Text
from autograder.kit.values import Tuple, plain
from autograder.runners.pool import in_worker


class WrongAnswer(NamedTuple):
    id: str
    see: str
    source: str  # self-contained, under the exercise's name


class ExerciseDescription(NamedTuple):
    points: float
    stub: str  # the signature and the docstring
    reference: str  # self-contained
    calls: set[str]  # the author's other functions that the reference uses
    examples: list[tuple[Case, Any]]
    hints: list[Text]
    view: str  # self-contained, named `view`; empty if there is none
    draws: bool
    mistakes: list[WrongAnswer]
    secrets: dict[str, list[str]]  # the statements of the reference and of each test, by name

    @property
    def unwritten(self) -> str:
        """What a student starts from."""
        return f"{self.stub}\n    # YOUR CODE HERE\n    raise NotImplementedError"


class Description(NamedTuple):
    exercises: dict[str, ExerciseDescription]
    facts: dict[str, Any]


def describe(course: Course, lesson: str) -> Description:
    return in_worker(_describe, course, lesson)


def _describe(course: Course, lesson: str) -> Description:
    suites = collect(course, lesson)
    for name, suite in suites.items():
        points = suite.exercise.points
        if not (isinstance(points, (int, float)) and 0 <= points < math.inf):
            raise Refusal(f"The exercise {name} has points={points!r}; give a number, 0 or more.")
        texts = [check.aspect.title for check in suite.checks] + list(suite.exercise.hints)
        for text in texts + [mistake.explanation for mistake in suite.mistakes]:
            if lacking := [side for side in course.languages if not getattr(text, side)]:
                raise Refusal(
                    f"In the checks of {name}, {text.to('en')!r} needs {lacking[0]}= too."
                )
    with authors_code(course, f"The checks or facts of {lesson}"):
        exercises = {name: _exercise(suite) for name, suite in suites.items()}
        path = course.source(lesson) / "facts.py"
        facts = runpy.run_path(str(path))["facts"]() if path.exists() else {}
    return Description(exercises, {name: _portable(plain(v)) for name, v in facts.items()})


@contextmanager
def authors_code(course: Course, subject: str) -> Iterator[None]:
    """An error in it is a refusal that names the author's line."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        folders = {course.root / "solutions", course.root / "source"}
        own = [frame for frame in frames if folders.intersection(Path(frame.filename).parents)]
        where = f" ({Path(own[0].filename).name}, line {own[0].lineno})" if own else ""
        problem = f"{type(error).__name__}: {error}{where}"
        raise Refusal(f"{subject} fail: {problem}.") from None


def _exercise(suite: Suite) -> ExerciseDescription:
    exercise, name = suite.exercise, suite.exercise.name
    secret = [exercise.reference, *(check.function for check in suite.checks)]
    return ExerciseDescription(
        points=suite.points,
        stub=_stub(exercise.reference),
        reference=standalone(exercise.reference, name),
        calls={helper.__name__ for helper in helpers(exercise.reference)},
        examples=[
            (c, _with_tuples(_portable(suite.reference.expected(c)))) for c in exercise.examples
        ],
        hints=exercise.hints,
        view=standalone(exercise.view, "view") if exercise.view else "",
        draws=any(case.draws for case in suite.bank),
        mistakes=[WrongAnswer(m.id, m.see, standalone(m.function, name)) for m in suite.mistakes],
        secrets={function.__name__: _statements(function) for function in secret},
    )


def _stub(function: Function) -> str:
    node = definition(function)
    lines = [f"def {node.name}({ast.unparse(node.args)}):"]
    if docstring := inspect.getdoc(function):
        ending = '\n"""' if "\n" in docstring or docstring.endswith('"') else '"""'
        escaped = docstring.replace("\\", "\\\\").replace('"""', "'''")
        lines.append(textwrap.indent(f'"""{escaped}{ending}', "    "))
    return "\n".join(lines)


def _statements(function: Function) -> list[str]:
    node = definition(function)
    return [ast.unparse(statement) for statement in node.body[bool(ast.get_docstring(node)) :]]


def _with_tuples(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    return (tuple if isinstance(value, Tuple) else list)(map(_with_tuples, value))


def _portable(value: Any) -> Any:
    """Without the last digits, which differ between processors: builds must be identical."""
    return mapped(value, lambda n: float(f"{n:.12g}") if isinstance(n, float) else n)
