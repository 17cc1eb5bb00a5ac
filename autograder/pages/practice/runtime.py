"""What others wrote and the page runs on: Pyodide, numpy and the editor. Each is fetched once."""

import shutil
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path, PurePosixPath

from autograder.course.errors import Refusal
from autograder.kit.libraries import Libraries
from autograder.pages.practice.cache import Files, made_by

PYODIDE = "314.0.8"
_PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
_NUMPY = "numpy>=2.6.0rc1,<2.7"
_MODULES = ["pyodide.mjs", "pyodide.asm.mjs"]
_STANDARD_LIBRARY = "python_stdlib.zip"
_DATA = ["pyodide.asm.wasm", _STANDARD_LIBRARY, "pyodide-lock.json", "package.json"]
_CDN = "https://cdn.jsdelivr.net"

# CodeMirror with all that it imports, as (version, module). An import map stands in for a bundler.
_EDITOR = {
    "@codemirror/autocomplete": ("6.20.4", "dist/index.js"),
    "@codemirror/commands": ("6.11.2", "dist/index.js"),
    "@codemirror/lang-python": ("6.2.1", "dist/index.js"),
    "@codemirror/language": ("6.13.1", "dist/index.js"),
    "@codemirror/state": ("6.7.6", "dist/index.js"),
    "@codemirror/streamparser": ("6.0.0", "dist/index.js"),
    "@codemirror/view": ("6.44.5", "dist/index.js"),
    "@lezer/common": ("1.5.7", "dist/index.js"),
    "@lezer/highlight": ("1.2.5", "dist/index.js"),
    "@lezer/lr": ("1.4.14", "dist/index.js"),
    "@lezer/python": ("1.1.21", "dist/index.js"),
    "@marijn/find-cluster-break": ("1.0.4", "src/index.js"),
    "crelt": ("1.0.7", "index.js"),
    "style-mod": ("4.1.5", "src/style-mod.js"),
    "w3c-keyname": ("2.2.8", "index.js"),
}


class Scripts:
    """Pyodide and the editor, from npm. With no npm there are no files, and the CDN has them."""

    def __init__(self) -> None:
        self.files: Files = {}
        self._pyodide: Files = {}
        self.addresses = {name: f"{_CDN}/pyodide/v{PYODIDE}/full/{name}" for name in _MODULES}
        self.addresses |= {n: f"{_CDN}/npm/{n}@{v}/{module}" for n, (v, module) in _EDITOR.items()}
        if npm := shutil.which("npm"):
            wanted = [f"pyodide@{PYODIDE}", *(f"{n}@{v}" for n, (v, _) in _EDITOR.items())]
            self._take_from(made_by([npm], ["pack", *wanted]))

    def precompiled(self, archive: bytes) -> bytes:
        """A zip of Python code as bytecode, if Node can make it. That halves the time to start."""
        if self._pyodide and (node := shutil.which("node")):
            script = Path(__file__).with_name("precompile.mjs")
            inputs = self._pyodide | {script.name: script.read_bytes(), "source.zip": archive}
            with suppress(Refusal):  # too old a Node
                return (made_by([node], [script.name], inputs) / "compiled.zip").read_bytes()
        return archive

    def _take_from(self, folder: Path) -> None:
        self._pyodide = _members(folder / f"pyodide-{PYODIDE}.tgz", *_MODULES, *_DATA)
        standard = {_STANDARD_LIBRARY: self.precompiled(self._pyodide[_STANDARD_LIBRARY])}
        for name, content in (self._pyodide | standard).items():
            path = f"pyodide-{PYODIDE}/{name}"
            if name in _MODULES:  # many hosts do not know that `.mjs` is a script
                self.addresses[name] = path = f"{path}.js"
            self.files[path] = content
        for name, (version, module) in _EDITOR.items():
            stem = f"{name.lstrip('@').replace('/', '-')}-{version}"
            code, licence = _members(folder / f"{stem}.tgz", module, "LICENSE").values()
            self.addresses[name] = f"editor/{stem}.js"
            self.files |= {f"editor/{stem}.js": code, f"editor/{stem}.LICENSE.txt": licence}


def built_libraries(libraries: Libraries) -> Files:
    """numpy and the course's libraries, as built for Pyodide."""
    owners = metadata.packages_distributions() if libraries else {}
    wanted = [_NUMPY, *sorted({each for name in libraries for each in owners.get(name, [name])})]
    pip = [sys.executable, "-m", "pip"]
    folder = made_by(pip, ["download", "--only-binary=:all:", *_PLATFORM, *wanted])
    files: Files = {}
    for wheel in sorted(folder.glob("*.whl")):
        with zipfile.ZipFile(wheel) as archive:
            files |= {name: archive.read(name) for name in archive.namelist() if _is_needed(name)}
    return files


def pure_libraries(*names: str) -> Iterator[tuple[str, bytes]]:
    """The very versions that grade here, without their optional compiled parts."""
    for name in names:
        for file in metadata.files(name) or []:
            is_licence = file.name.upper().startswith("LICENSE")
            if (file.suffix == ".py" or is_licence) and ".." not in file.parts:
                yield file.as_posix(), file.read_binary()


def _is_needed(name: str) -> bool:
    path = PurePosixPath(name)
    is_for_developers = "tests" in path.parts or path.suffix in (".pyi", ".h", ".a", ".pxd")
    return not (is_for_developers or name.endswith("/"))


def _members(package: Path, *names: str) -> Files:
    with tarfile.open(package) as archive:
        found = {name: archive.extractfile(f"package/{name}") for name in names}
        return {name: file.read() for name, file in found.items() if file}
