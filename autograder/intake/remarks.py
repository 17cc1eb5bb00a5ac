"""What a code cell says in words and numbers, as against what it computes.

Imports, functions and calls say nothing, and neither does the data that they are given.
"""

import ast
import builtins
import re
import textwrap
import tokenize
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import StringIO
from itertools import groupby
from typing import NamedTuple

from autograder.intake.statements import AT_MARGIN, parse

_SENTENCE = 3  # words; fewer, beside a computed value, are its label
_CAPTION = 6  # words; fewer, beside a call of a function, say what is called
_PARAGRAPH = 15  # words; fewer may be the input of a function
_SHOWING = {"print", "pprint", "display", "Markdown", "HTML", "Latex", "Math"}
_BUILT_IN = {*vars(builtins), *_SHOWING, "get_ipython", "exit", "quit"}

# Not `statements.visible`, which would also strip emoji in an answer that a mark is tied to.
_INVISIBLE = re.compile("[\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_MAGIC = re.compile(r"^([ \t]*)(?:(?:\w+ ?= ?)?[%!]{1,2}[a-z].*|\w+\.[\w.]+\?\??)$", re.M)
_DEFINITION = re.compile(
    r"\s*(?:@[\w.]+(?:\(|$)|(?:async )?def +\w+ *[(\[]|class \w+(?:\(.*\))?:$|type \w+\S* *=)"
)

Remark = tuple[int, str]  # the number of its line, and its Markdown


class Names(NamedTuple):
    """Those of one notebook."""

    known: set[str]  # all that its code binds
    functions: set[str]  # ours, the graded ones, and those that work with them
    inputs: set[str]  # what those functions, and the calls of them, read
    read: set[str]  # all that any of its code reads


def outside_functions(source: str, continues: bool = False) -> tuple[str, bool]:
    """`source` with `pass` for each function, and whether it ends in one.

    It goes by indentation, so a function need not compile, and may go on from the cell before.
    """
    kept: list[str] = []
    comments: list[str] = []  # at the margin: they are the function's only if more of it follows
    depth, in_string = 1 if continues else None, False
    for line in _INVISIBLE.sub("", source).replace("\xa0", " ").split("\n"):
        text = line.lstrip()
        indent = len(line) - len(text)
        if depth is not None and (in_string or (text and (indent > depth or text[0] == ")"))):
            comments, in_string = [], in_string != bool(len(re.findall("'''|\"\"\"", line)) % 2)
        elif depth is not None and text[:1] in ("", "#"):
            comments.append(line)
        else:
            depth = indent if _DEFINITION.match(line.partition("#")[0].rstrip()) else None
            kept += [*comments, line if depth is None else f"{line[:indent]}pass"]
            comments = []
    return "\n".join(kept + comments), depth is not None


def remarks(code: str, names: Names, is_new: Callable[[str], bool]) -> list[str]:
    """Those on the new lines of code that is outside functions, in order."""
    code = textwrap.dedent(_MAGIC.sub(r"\1pass", code))
    said = []
    for part in [code] if _parsed(code) else AT_MARGIN.split(code):
        lines = part.split("\n")
        if tree := _parsed(part):
            new = {number for number, line in enumerate(lines, 1) if is_new(line)}
            found = [*_in_comments(part, names, is_new), *_in_statements(tree, lines, new, names)]
            said += [text for _, text in sorted(found)]
        elif not _is_mistyped_call(part, names):
            said += [line.strip("# \t") for line in lines if is_new(line) and line != "pass"]
    return said


def _in_comments(code: str, names: Names, is_new: Callable[[str], bool]) -> Iterator[Remark]:
    comments = []
    with suppress(tokenize.TokenError, SyntaxError):
        tokens = tokenize.generate_tokens(StringIO(code).readline) if "#" in code else []
        comments = [token for token in tokens if token.type == tokenize.COMMENT]
    for _, run in groupby(enumerate(comments), lambda pair: pair[1].start[0] - pair[0]):
        block = [comment for _, comment in run]
        lines = [re.sub("^#+ ?", "", comment.string) for comment in block]
        new = [line.strip() for line in lines if is_new(line)]
        if new and not _is_code("\n".join(lines), names):
            yield block[0].start[0], "\n".join(new)


def _is_code(comment: str, names: Names) -> bool:
    """Whether it was only commented out."""
    code, _ = outside_functions(textwrap.dedent(comment))
    tree = _parsed(code := _MAGIC.sub(r"\1pass", code))
    if not tree or "#" in code or not re.search(r"\w\(|import |^[%!]", comment):
        return False
    return not any(_says_something(each, names) for each in _simple_statements(tree))


def _in_statements(
    tree: ast.Module, lines: list[str], new: set[int], names: Names
) -> Iterator[Remark]:
    quoted: set[int] = set()  # a line is quoted once, however many statements it holds
    for node in _simple_statements(tree):
        numbers = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        if new.isdisjoint(numbers) or not _says_something(node, names):
            continue
        value = getattr(node, "value", None)
        while isinstance(value, ast.Call) and len(value.args) == 1:
            value = value.args[0]
        if isinstance(value, ast.Constant) and isinstance(value.value, str):
            text = textwrap.dedent(value.value).strip()
            yield (
                node.lineno,
                text.encode(errors="replace").decode(),
            )  # an escape may be a surrogate
        elif not quoted.issuperset(numbers):
            quoted.update(numbers)
            source = textwrap.dedent("\n".join(lines[number - 1] for number in numbers))
            yield node.lineno, f"````\n{source}\n````"


def _says_something(node: ast.stmt, names: Names) -> bool:
    parts = list(_outside_calls(node, names.functions))
    used = [part for part in parts if isinstance(part, ast.Name)]
    bound = {name.id for name in used if isinstance(name.ctx, ast.Store)}
    read = {name.id for name in used if isinstance(name.ctx, ast.Load)}
    values = [part.value for part in parts if isinstance(part, ast.Constant)]
    words = sum(_words_in(value) for value in values if isinstance(value, str))
    if bound & names.inputs:
        return words >= _PARAGRAPH
    if read - bound - names.known - names.functions - _BUILT_IN:  # prose that happens to parse
        return True
    if read & names.functions:
        return words >= _CAPTION
    if (read - _SHOWING) & names.known or (bound and _is_data(node, bound, names)):
        return words >= _SENTENCE
    values = [value for value in values if isinstance(value, str)] or values  # as in "-" * 40
    return any(type(v) in (str, int, float) and re.search(r"[^\W_]", str(v)) for v in values)


def _is_data(assignment: ast.stmt, bound: set[str], names: Names) -> bool:
    """As against `answer = "tree"`, or `answer = 145` where nothing reads it."""
    if not isinstance(value := getattr(assignment, "value", None), ast.Constant):
        return True
    is_used = bool(bound & names.read) or all(map(str.isupper, bound))
    return is_used and not isinstance(value.value, str)


def _is_mistyped_call(code: str, names: Names) -> bool:
    is_call = not names.functions.isdisjoint(re.findall(r"\b(\w+)\(", code))
    return is_call and not re.search(r"[^\W\d] [^\W\d]+ [^\W\d]", code)


def _simple_statements(tree: ast.Module) -> Iterator[ast.stmt]:
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt) and not {"body", "cases"}.intersection(node._fields):
            yield node


def _outside_calls(node: ast.AST, functions: set[str]) -> Iterator[ast.AST]:
    """The parts of `node`, short of lambdas and of what is handed to `functions`."""
    waiting = [node]
    while waiting:
        yield (part := waiting.pop())
        match part:
            case ast.Call(ast.Name(name) as called) if name in functions:
                yield called
            case ast.Lambda():
                pass
            case _:
                waiting += ast.iter_child_nodes(part)


def _words_in(text: str) -> int:
    return sum(any(map(str.isalpha, word)) for word in text.split())


def _parsed(code: str) -> ast.Module | None:
    return tree if isinstance(tree := parse(code), ast.Module) else None
