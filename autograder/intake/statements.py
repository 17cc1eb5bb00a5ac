"""A cell's top-level statements, found even around magics and syntax errors."""

import ast
import re
import symtable
import textwrap
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from autograder.course.lesson import Cell
from autograder.intake.newer_syntax import in_older_syntax
from autograder.intake.work import PARSE_ERRORS, Statement

# What IPython makes of a magic, other than one that wraps a whole cell.
_MAGIC = re.compile(r"^([ \t]*)(?:\w+ ?= ?)?get_ipython\(\)\.(?!run_cell_magic).*", re.M)
_AROUND_PYTHON = re.compile(r"^#.*\n|^(?:>>>|\.\.\.)(?: |$)|(?<!\S)%time +", re.M)
_MAYBE_MAGIC = re.compile(r"^[ \t]*[%!?,;/]|= *[%!]|\?[ \t]*$", re.M)
_MOST_REREAD = 3000  # lines: IPython reads the whole source again after each magic
_NOT_PYTHON = re.compile(r"\s*%%(?!time\b|timeit\b|capture\b|prun\b)\w")
_UNUSUAL = re.compile(r"[^\t\n -~]")
_JOINING_MARKS = re.compile("[\u034f\ufe00-\ufe0f]")  # invisible, though classed as accents
_BY_CATEGORY = {"Cf": "", "Cc": "", "Zs": " ", "Zl": "", "Zp": ""}
# Before a line that starts a top-level statement or comment.
AT_MARGIN = re.compile(r"\n(?=[^\s)\]}])(?!(?:else|elif|except|finally)\b)")
_NEW_STATEMENT = re.compile(f"{AT_MARGIN.pattern}(?!#)")
_UNFINISHED = ("never closed", "unterminated triple", "unexpected EOF")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_SPARE_ATTEMPTS = 2000  # at finishing unfinished statements, in one cell


@lru_cache(maxsize=256)  # most cells are the release's own
def split(cell: str) -> tuple[Statement, ...]:
    if isinstance(tree := parse(cell), ast.Module):
        return tuple(_statements(cell, tree))
    repaired = _AROUND_PYTHON.sub("", visible(cell))
    repaired = re.sub(r"^%pylab\b.*", "from pylab import *", repaired, flags=re.M)
    if (statements := _without_magics(repaired)) is None:
        statements = _around_errors(_NEW_STATEMENT.split(textwrap.dedent(repaired)))
    return tuple(statements)


def is_python(cell: Cell) -> bool:
    return cell.kind == "code" and not _NOT_PYTHON.match(cell.source)


@lru_cache(maxsize=256)
def visible(code: str) -> str:
    """Without the characters that take no room, and with plain spaces for all others."""
    code = _JOINING_MARKS.sub("", code)
    return _UNUSUAL.sub(lambda c: _BY_CATEGORY.get(unicodedata.category(c[0]), c[0]), code)


def _without_magics(source: str) -> Iterator[Statement] | None:
    if len(_MAYBE_MAGIC.findall(source)) * source.count("\n") > _MOST_REREAD:
        return None
    for version in dict.fromkeys([source, in_older_syntax(source)]):
        if isinstance(tree := parse(code := _MAGIC.sub(r"\1pass", as_python(version))), ast.Module):
            return _statements(code, tree)
    return None


def as_python(cell: str) -> str:
    """A cell as IPython would run it: dedented, without prompts, and with calls for its magics."""
    try:  # importing it is slow, and seldom needed; a web page has no IPython, and no magics
        from IPython.core.inputtransformer2 import TransformerManager

        return str(TransformerManager().transform_cell(cell))
    except Exception:  # as in IPython's own shell: some broken code breaks the transformer
        return cell


def parse(source: str) -> ast.Module | str:
    """The tree, or what is wrong."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except PARSE_ERRORS as error:
        return str(error)


def _around_errors(chunks: list[str]) -> Iterator[Statement]:
    """Each chunk starts at the margin. One that is only unfinished is tried with the next ones."""
    start, spare = 0, _SPARE_ATTEMPTS
    while start < len(chunks):
        end = start + 1
        while isinstance(tree := parse(source := "\n".join(chunks[start:end])), str):
            goes_on = chunks[end - 1].startswith("@") or any(sign in tree for sign in _UNFINISHED)
            if not goes_on or end == len(chunks) or spare == 0:
                break
            end, spare = end + 1, spare - 1
        if isinstance(tree, ast.Module):
            yield from _statements(source, tree)
            start = end
        else:
            yield from _without_magics(chunks[start]) or _broken(chunks[start].rstrip())
            start += 1


def _broken(source: str) -> Iterator[Statement]:
    """A stray line after a function's closing `return` is no part of it."""
    body = re.search(r"^[ \t]+(?=\S)", source, re.M)
    end = body and re.search(rf"^{body[0]}return\b.*", source, re.M)
    if end and (function := _without_magics(source[: end.end()])):
        yield from function
    else:
        names = frozenset(re.findall(r"^\s*def\s+(\w+)", source)[:1])
        yield Statement(source, bool(names), names, names, is_broken=True)


def _statements(source: str, tree: ast.Module) -> Iterator[Statement]:
    lines = source.split("\n")
    for node in tree.body:
        match node:
            case ast.Expr(
                ast.Call(ast.Attribute(attr="run_cell_magic"), [_, _, ast.Constant(str(cell))])
            ):  # a %%time cell
                yield from split(cell)
            case ast.Import([_, _, *_] as names):  # one that is refused must not stop the rest
                yield from (p for name in names for p in split(ast.unparse(ast.Import([name]))))
            case ast.Pass() | ast.Expr(ast.Constant()):
                pass
            case _:
                yield _statement(_segment(lines, node), node)


def _segment(lines: list[str], node: ast.stmt) -> str:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    own = [line.encode() for line in lines[first - 1 : node.end_lineno]]  # offsets count bytes
    if not own[-1][node.end_col_offset :].lstrip().startswith(b"#"):
        own[-1] = own[-1][: node.end_col_offset]
    own[0] = own[0][node.col_offset :]
    return b"\n".join(own).decode(errors="replace")


def _statement(source: str, node: ast.stmt) -> Statement:
    functions = frozenset(_function_names(node))
    imports = tuple(_imports(node))
    is_constant = isinstance(node, (ast.Assign, ast.AnnAssign)) and not any(
        isinstance(part, ast.Call) for part in ast.walk(node)
    )
    symbols = list(_global_symbols(source))
    return Statement(
        source=source,
        is_definition=bool(functions or imports or is_constant),
        functions=functions,
        binds=functions
        | {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()},
        uses=frozenset(symbol.get_name() for symbol in symbols if symbol.is_referenced()),
        imports=imports,
        is_stub=isinstance(node, _FUNCTIONS) and all(map(does_nothing, node.body)),
        modules=tuple(_modules(node)) if "import" in source else (),
    )


def _global_symbols(source: str) -> Iterator[symtable.Symbol]:
    scopes = []
    with suppress(*PARSE_ERRORS), warnings.catch_warnings(action="ignore"):
        scopes = [symtable.symtable(source, "<cell>", "exec")]
    while scopes:
        scope = scopes.pop()
        scopes += scope.get_children()
        yield from (symbol for symbol in scope.get_symbols() if symbol.is_global())


def _function_names(node: ast.stmt) -> Iterator[str]:
    for part in _same_scope(node):
        match part:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name
            case ast.Assign(targets=[ast.Name(name)], value=ast.Lambda()):
                yield name


def _imports(node: ast.stmt) -> Iterator[tuple[str, str]]:
    for part in _same_scope(node):
        if isinstance(part, (ast.Import, ast.ImportFrom)):
            for alias in part.names:
                library = getattr(part, "module", None) or alias.name
                yield (alias.asname or alias.name).split(".")[0], library.split(".")[0]


def _modules(node: ast.stmt) -> Iterator[str]:
    for part in ast.walk(node):
        if isinstance(part, ast.Import):
            yield from (alias.name for alias in part.names)
        elif isinstance(part, ast.ImportFrom) and part.module:
            yield from [part.module, *(f"{part.module}.{alias.name}" for alias in part.names)]


def _same_scope(node: ast.AST) -> Iterator[ast.AST]:
    """`node` and the statements under it, short of function and class bodies."""
    waiting = [node]
    while waiting:
        yield (part := waiting.pop())
        if not isinstance(part, (*_FUNCTIONS, ast.ClassDef)):
            waiting += [sub for sub in ast.iter_child_nodes(part) if not isinstance(sub, ast.expr)]


def does_nothing(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Raise(ast.Name(error) | ast.Call(ast.Name(error))):
            return error == "NotImplementedError"
    return False
