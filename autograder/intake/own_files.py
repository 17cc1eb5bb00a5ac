"""The student's other files that a notebook imports or runs: handed in, or written by a cell."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath

from autograder.course.lesson import Cell
from autograder.intake.statements import is_python, split
from autograder.intake.work import Statement
from autograder.kit.libraries import may_be_own

_MOST_FILES = 20
_WRITES = re.compile(r"\s*%%(?:write)?file +(-a +|--append +)?[\"']?([^\n\"']+?)[\"']? *\n")
_RUNS = re.compile(
    r"""^(?:%(?:run|load) +(?:-\w+ +)*["']?|exec\(open\(r?["'])"""
    r"""((?:[^\n"']|\b'\b){1,200}?)(?:\.py\b|\.ipynb\b|["']? *$).*""",
    re.M,
)
_SUFFIX = re.compile(r"(?: ?\(\d+\))?(?:/__init__)?\.(?:py|ipynb)(?:\.txt)?$")

Sources = dict[str, list[str]]  # the code cells of each file, by its path


def leans_on_files(code: list[str]) -> bool:
    """Whether these cells may take their functions from another file."""
    imported = (name for cell in code for name in re.findall(r"^from (\w+)", cell, re.M))
    return any(map(_RUNS.search, code)) or any(map(may_be_own, imported))


class OwnFiles:
    """Those of one notebook."""

    def __init__(self, notebook: str, cells: list[Cell], handed_in: Sources) -> None:
        self._notebook = notebook
        self._sources = {path: code for path, code in handed_in.items() if path != notebook}
        self._imported: dict[str, list[Statement]] = {}
        self.used: list[str] = []  # paths
        self.absent: list[str] = []  # files that were to be run
        written: Sources = {}
        for cell in cells:
            if cell.kind == "code" and (header := _WRITES.match(cell.source)):
                path = str(PurePosixPath(notebook).parent / _as_path(header[2]))
                before = written.get(path, self._sources.get(path, [])) if header[1] else []
                written[path] = [*before, cell.source[header.end() :]]
        self._sources |= written

    def with_runs(self, cells: list[str]) -> list[str]:
        """The cells, with those of each file that they `%run` in its place."""
        found = []
        for cell in cells:
            first, *rest = _RUNS.split(cell)
            found.append(first)
            for name, after in zip(rest[::2], rest[1::2]):
                stem = _as_path(name).name
                # Windows and macOS ignore case in opening a file, though not in importing it.
                if not (path := self._path(stem) or self._path(stem, str.casefold)):
                    self.absent.append(f"{name}.py")
                elif path not in self.used:
                    self.used.append(path)
                    found += self.with_runs(self._sources[path])
                found.append(after)
        return found

    def with_imports(self, statements: list[Statement], graded: list[str]) -> list[Statement]:
        """The statements, after those of the modules that they import."""
        linked = [self._linked(statement, graded) for statement in statements]
        return [*(each for module in self._imported.values() for each in module), *linked]

    def _linked(self, statement: Statement, graded: list[str]) -> Statement:
        """A module's statements bind its name and a dot, and whatever imports it uses that."""
        modules = [name for name in statement.modules if self._import(name, graded)]
        if not modules:
            return statement
        names = {name for name, _ in statement.imports}
        defined = {n for m in modules for each in self._imported[m] for n in each.binds}
        if "*" in names:
            names = {name.rpartition(".")[2] for name in defined} - {""}
        packages = {name.split(".")[0] for name in modules}
        return statement._replace(
            functions=statement.functions | names.intersection(graded),
            binds=statement.binds | names,
            uses=statement.uses | {f"{name}." for name in modules},
            imports=tuple(pair for pair in statement.imports if pair[1] not in packages),
            modules=tuple(n for n in statement.modules if n.split(".")[0] not in packages),
        )

    def _import(self, module: str, graded: list[str]) -> bool:
        if module in self._imported:
            return True
        if not may_be_own(module) or not (path := self._path(module.replace(".", "/"))):
            return False
        self.used.append(path)
        self._imported[module] = []
        own = [self._linked(each, graded) for cell in self._sources[path] for each in split(cell)]
        del self._imported[module]  # so that it comes after those that it imports
        self._imported[module] = [
            each._replace(
                module=module,
                functions=frozenset(),
                binds=frozenset(f"{module}.{name}" for name in ["", *each.binds]),
                uses=frozenset(name for name in each.uses if name.endswith(".")),
            )
            for each in own
        ]
        return True

    def _path(self, stem: str, fold: Callable[[str], str] = str) -> str | None:
        """The nearest file of that name; a learning system may have dropped its folder."""
        for ending in (stem, stem.rpartition("/")[2]):
            tail = fold(f"/{ending}")
            fitting = [p for p in self._sources if fold(f"/{_SUFFIX.sub('', p)}").endswith(tail)]
            if fitting and len(self.used) < _MOST_FILES:
                return max(fitting, key=self._nearness)
        return None

    def _nearness(self, path: str) -> tuple[int, bool, int]:
        shared = len({*PurePosixPath(path).parents} & {*PurePosixPath(self._notebook).parents})
        return shared, path.endswith(".py"), -len(path)


def code_of(cells: list[Cell]) -> list[str]:
    return [cell.source for cell in cells if is_python(cell) and cell.source.strip()]


def _as_path(typed: str) -> PurePosixPath:
    return PurePosixPath(typed.replace("\\", "/"))
