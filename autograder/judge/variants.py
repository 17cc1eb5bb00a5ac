"""A function with one small thing changed, in each way that undoes a common slip."""

import ast
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, islice, permutations
from typing import Any

from autograder.judge.standalone import standalone
from autograder.kit.calls import Function

_MOST, _MOST_RESULTS = 600, 4
_NEIGHBOURS: dict[type, list[type]] = {
    **{ast.Gt: [ast.GtE, ast.Lt], ast.GtE: [ast.Gt], ast.Lt: [ast.LtE, ast.Gt], ast.LtE: [ast.Lt]},
    **{ast.Eq: [ast.NotEq], ast.NotEq: [ast.Eq], ast.Is: [ast.Eq], ast.IsNot: [ast.NotEq]},
    **{ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Div], ast.FloorDiv: [ast.Div]},
    **{ast.BitAnd: [ast.BitOr], ast.BitOr: [ast.BitAnd], ast.And: [ast.Or], ast.Or: [ast.And]},
}
_PAIRS = "percentile quantile,logical_or logical_and,min max,argmin argmax,sum mean,median mean"
_CONFUSED = {
    pair.split()[i]: pair.split()[1 - i] for pair in _PAIRS.split(",")[::-1] for i in (0, 1)
}
_TO_ARRAY = "{0} = __import__('numpy').asarray({0}) if isinstance({0}, list) else {0}"
_TO_LIST = "{0} = {0}.tolist() if hasattr({0}, 'tolist') else {0}"

Edit = dict[ast.expr, str]  # the new text of each


@lru_cache(maxsize=32)
def variants(source: str) -> list[str]:
    """`source` is one `def`, or a lambda given a name."""
    source = ast.unparse(ast.parse(source))
    function = ast.parse(source).body[0]
    names = [node.arg for node in ast.walk(function) if isinstance(node, ast.arg)]
    edited = (_apply(edit, source) for edit in islice(_edits(function, names), _MOST))
    return list(dict.fromkeys([*_wrapped(function, source), *edited]))


def replacements(source: str, name: str, function: Function) -> Iterator[str]:
    """A function of the author's in its place, with the results in any order that it might use."""
    nodes = list(ast.walk(ast.parse(source)))
    parameters = [node.arg for node in nodes if isinstance(node, ast.arg)]
    if len(parameters) != function.__code__.co_argcount:
        return
    body = f"{standalone(function, '_right')}\n_found = _right({', '.join(parameters)})"
    head = ast.unparse(ast.parse(source)).split("\n")[0]
    head = head if head.startswith("def ") else f"def {name}({', '.join(parameters)}):"
    results = ["_found"]
    for node in [node.value for node in nodes if isinstance(node, ast.Return)][-1:]:
        if isinstance(node, ast.Tuple | ast.List | ast.Dict):
            field = "values" if isinstance(node, ast.Dict) else "elts"
            for order in permutations(range(_MOST_RESULTS), len(getattr(node, field))):
                results.append(_with(node, **{field: [ast.Name(f"_found[{i}]") for i in order]}))
    yield from (f"{head}\n" + _indented(f"{body}\nreturn {result}") for result in results)


def without_self_checks(source: str) -> str:
    """Less the statements that can only raise, or do nothing."""

    def only_checks(node: ast.AST) -> bool:
        match node:
            case ast.Expr(ast.Call(called)):
                return "assert" in ast.unparse(called)
            case ast.If(body=[ast.Raise()], orelse=[]) | ast.Assert():
                return True
        return False

    with suppress(SyntaxError, ValueError, RecursionError):
        for node in ast.walk(tree := ast.parse(source)):
            if isinstance(body := getattr(node, "body", None), list):
                body[:] = [ast.Pass() if only_checks(each) else each for each in body]
        return ast.unparse(tree)
    return source


def _wrapped(function: ast.stmt, source: str) -> Iterator[str]:
    """With its arguments converted, or with nan for a division by 0."""
    if isinstance(function, ast.FunctionDef):
        head = source.split("\n")[: function.lineno]
        body = "\n".join(map(ast.unparse, function.body))
        guarded = f"try:\n{_indented(body)}\nexcept ZeroDivisionError:\n    return float('nan')"
        yield "\n".join([*head, _indented(guarded)])
        for conversion in (_TO_ARRAY, _TO_LIST):
            lines = [conversion.format(each.arg) for each in function.args.args]
            yield "\n".join([*head, *map(_indented, [*lines, body])])


def _edits(function: ast.stmt, parameters: list[str]) -> Iterator[Edit]:
    nodes = [node for node in ast.walk(function) if isinstance(node, ast.expr)]
    comparisons = [node for node in nodes if isinstance(node, ast.Compare) and len(node.ops) == 1]
    # A convention is followed throughout: `>=` beside `<`, or the labels 1 and 0.
    for changes in ({ast.GtE: ast.Gt, ast.Lt: ast.LtE}, {ast.Gt: ast.GtE, ast.LtE: ast.Lt}):
        fitting = (node for node in comparisons if type(node.ops[0]) in changes)
        yield {node: _with(node, ops=[changes[type(node.ops[0])]()]) for node in fitting}
    for name in parameters:
        for signs in ({1: "==", 0: "!="}, {1: "=="}, {0: "!="}):
            yield {
                node: f"{ast.unparse(node.left)} {signs[label]} {name}"
                for node in comparisons
                if isinstance(node.ops[0], ast.Eq)
                and (label := getattr(node.comparators[0], "value", None)) in signs
            }
    for node in nodes:
        yield from ({node: text} for text in _alternatives(node, parameters))
    uses: list[Any] = [node for node in nodes if isinstance(node, ast.Name)]
    own = dict.fromkeys([*parameters, *(n.id for n in uses if isinstance(n.ctx, ast.Store))])
    for one, other in combinations(parameters, 2):
        yield {node: other if node.id == one else one for node in uses if node.id in (one, other)}
    yield from ({node: name} for node in uses if node.id in own for name in own if name != node.id)


def _alternatives(node: ast.expr, parameters: list[str]) -> Iterator[str]:
    match node:
        case ast.Constant(int(number) | float(number)):
            yield from ("float('nan')", repr(number - 1), repr(number + 1))
        case ast.Attribute(attr=name) | ast.Name(id=name) if name in _CONFUSED:
            yield ast.unparse(node).removesuffix(name) + _CONFUSED[name]
        case ast.Constant(None):
            yield "float('nan')"
        case ast.Compare(left, [op]):
            yield from (_with(node, ops=[new()]) for new in _NEIGHBOURS.get(type(op), []))
            for name in parameters:
                yield f"({ast.unparse(node)}) & ({ast.unparse(left)} == {name})"
        case ast.BinOp(op=op) | ast.BoolOp(op=op):
            yield from (_with(node, op=new()) for new in _NEIGHBOURS.get(type(op), []))
        case ast.Tuple(items) | ast.List(items) | ast.Dict(values=items):
            field = "values" if isinstance(node, ast.Dict) else "elts"
            for one, other in combinations(items[:4], 2):
                swapped = [other if i is one else one if i is other else i for i in items]
                yield _with(node, **{field: swapped})
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.Call | ast.Subscript | ast.UnaryOp):
        parts = [*ast.iter_child_nodes(node), getattr(getattr(node, "func", None), "value", None)]
        yield from (ast.unparse(part) for part in parts if isinstance(part, ast.expr))


def _with(node: ast.expr, **fields: Any) -> str:
    return ast.unparse(type(node)(**dict(ast.iter_fields(node)) | fields))


def _apply(edit: Edit, source: str) -> str:
    """Unparsed code has each expression on one line, and its columns count bytes."""
    lines = source.encode().split(b"\n")
    for node in sorted(edit, key=lambda node: -node.col_offset):
        line = lines[node.lineno - 1]
        new = f"({edit[node]})".encode()
        lines[node.lineno - 1] = line[: node.col_offset] + new + line[node.end_col_offset :]
    return b"\n".join(lines).decode(errors="replace")


def _indented(code: str) -> str:
    return textwrap.indent(code, "    ")
