"""Answers that are whole, but behind a line of the stub or under another name."""

import ast
import re
from collections.abc import Iterator

from autograder.course.lesson import AXES
from autograder.intake.statements import does_nothing, parse, split
from autograder.intake.work import RENAMED, Statement, bound_by
from autograder.kit.text import Text

CHECKED = re.compile(r"""\bcheck\(\s*(?:name *= *)?["'](\w+)["']\s*,\s*([\w.]*)""")

_RAISE_LEFT = Text(
    en="The line `raise NotImplementedError` was left in `{name}`; we graded the function without "
    "it. Delete that line when you write an answer.",
    he="השורה `raise NotImplementedError` נשארה בפונקציה `{name}`; בדקנו את הפונקציה בלעדיה. "
    "כשכותבים פתרון, צריך למחוק את השורה הזאת.",
)


def without_left_raises(statements: list[Statement]) -> tuple[list[Statement], list[Text]]:
    mended = list(map(_without_left_raise, statements))
    names = [name for old, new in zip(statements, mended) if old != new for name in new.functions]
    return mended, [_RAISE_LEFT.format(name=name) for name in names]


def with_renamed(
    statements: list[Statement], graded: list[str]
) -> tuple[list[Statement], dict[str, Statement], list[Text]]:
    """What was last handed to `check` answers an exercise that has no other answer.

    Where it has one, the statement that would put this in its place is given apart.
    """
    written = bound_by(each for each in statements if not each.is_stub)
    handed = {
        name: (place, alias)
        for place, statement in enumerate(statements)
        for name, alias in _aliases(statement)
        if name in graded and (alias.uses & written or "lambda" in alias.source)
    }
    found, rivals, notes = list(statements), {}, list[Text]()
    for name, (place, alias) in sorted(handed.items(), key=lambda item: -item[1][0]):
        if name in written:
            rivals[name] = alias
        else:
            found.insert(place + 1, alias)
            notes.insert(0, RENAMED.format(name=name))
    return found, rivals, notes


def _aliases(statement: Statement) -> Iterator[tuple[str, Statement]]:
    tree = CHECKED.search(statement.source) and parse(statement.source)
    for node in ast.walk(tree) if isinstance(tree, ast.Module) else []:
        match node:
            case ast.Call(ast.Name("check") | ast.Attribute(attr="check"), args, keywords):
                match [*args, *(keyword.value for keyword in keywords)]:
                    case [ast.Constant(str(name)), function] if ast.unparse(function) != name:
                        for alias in split(f"{name} = {ast.unparse(function)}")[:1]:
                            yield name, alias._replace(functions=frozenset([name]))


def _without_left_raise(statement: Statement) -> Statement:
    if statement.is_stub or "NotImplementedError" not in statement.source:
        return statement
    match parse(statement.source):
        case ast.Module([ast.FunctionDef(args=parameters, body=body)]):
            lines = statement.source.split("\n")
            draws = AXES.search(ast.unparse(parameters))  # so it needs no `return`
            for place, node in enumerate(body):
                is_left = isinstance(node, ast.Raise) and does_nothing(node)
                if is_left and (draws or not all(map(does_nothing, body[place:]))):
                    span = slice(node.lineno - 1, node.end_lineno)
                    rest = "\n".join(lines[span]).replace(ast.unparse(node), "pass", 1)
                    is_replaced = "NotImplementedError" not in rest
                    lines[span] = [rest if is_replaced else "", *[""] * (len(lines[span]) - 1)]
            mended = split("\n".join(lines))
            if len(mended) == 1 and not mended[0].is_broken:
                return mended[0]
    return statement
