"""Describing a lesson from its loaded checks."""

import ast
import inspect
import runpy
import textwrap
import traceback
from pathlib import Path
from typing import Any

from autograder.course.description import Description, ExerciseDescription, WrongAnswer
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.judge.evidence import mapped
from autograder.judge.standalone import definition, helpers, standalone
from autograder.judge.suite import Suite
from autograder.kit.calls import Function
from autograder.kit.drawing import AXES
from autograder.kit.values import plain


def describe_lesson(course: Course, lesson: str, suites: dict[str, Suite]) -> Description:
    try:
        exercises = {name: _exercise(suite) for name, suite in suites.items()}
        path = course.source(lesson) / "facts.py"
        facts = runpy.run_path(str(path))["facts"]() if path.exists() else {}
    except Refusal:
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [f for f in frames if "autograder" not in f.filename and "<" not in f.filename]
        where = f" ({Path(own[0].filename).name}, line {own[0].lineno})" if own else ""
        problem = f"{type(error).__name__}: {error}{where}"
        raise Refusal(f"The checks or facts of {lesson} fail: {problem}.") from None
    return Description(exercises, {name: _portable(plain(v)) for name, v in facts.items()})


def _exercise(suite: Suite) -> ExerciseDescription:
    exercise, name = suite.exercise, suite.exercise.name
    secret = [exercise.reference, *(item.function for item in suite.items)]
    return ExerciseDescription(
        points=exercise.points,
        stub=_stub(exercise.reference),
        reference=standalone(exercise.reference, name),
        calls={helper.__name__ for helper in helpers(exercise.reference)},
        examples=[(c, _portable(suite.reference.expected(c))) for c in exercise.examples],
        hints=exercise.hints,
        view=standalone(exercise.view, "view") if exercise.view else "",
        draws=any(value is AXES for case in suite.bank for value in case.args),
        mistakes=[WrongAnswer(m.id, m.see, standalone(m.function, name)) for m in suite.mistakes],
        secrets={function.__name__: _statements(function) for function in secret},
    )


def _stub(function: Function) -> str:
    node = definition(function)
    lines = [f"def {node.name}({ast.unparse(node.args)}):"]
    if docstring := inspect.getdoc(function):
        ending = '\n"""' if "\n" in docstring else '"""'
        escaped = docstring.replace("\\", "\\\\").replace('"""', "'''").removesuffix('"')
        lines.append(textwrap.indent(f'"""{escaped}{ending}', "    "))
    return "\n".join(lines)


def _statements(function: Function) -> list[str]:
    node = definition(function)
    return [ast.unparse(statement) for statement in node.body[bool(ast.get_docstring(node)) :]]


def _portable(value: Any) -> Any:
    """Without the last digits, which differ between processors: builds must be identical."""
    return mapped(value, lambda n: float(f"{n:.12g}") if isinstance(n, float) else n)
