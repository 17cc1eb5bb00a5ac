"""What operating systems and tools leave among a student's files."""

from collections.abc import Iterable

_LEFTOVERS = {
    *["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__", "pyvenv.cfg"],
    *["site-packages", "dist-packages", "conda-meta", "node_modules", ".git", ".hg", ".svn"],
    *[".idea", ".vscode", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".cache", ".pixi"],
    "Icon\r",  # a folder's picture on macOS
}
_PREFIXES = ("._", "~$", ".~lock.")  # macOS's attributes; the locks of Office and LibreOffice
_ENVIRONMENTS = {".venv", "venv", ".env", ".conda", ".virtualenv", "virtualenv"}
_SIGNS_OF_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")
_INSTALLED = "bin Scripts lib Lib lib64 Library DLLs include Include share etc man ssl"


def is_clutter(name: str) -> bool:
    parts = name.replace("\\", "/").split("/")
    if not _LEFTOVERS.isdisjoint(parts) or any(part.startswith(_PREFIXES) for part in parts):
        return True
    # Some students keep their notebook in the environment's own folder.
    return not _ENVIRONMENTS.isdisjoint(parts[:-1]) and not name.endswith(".ipynb")


def is_checkpoint(name: str) -> bool:
    """Jupyter's automatic backup, which may be old, or may be all that there is."""
    return ".ipynb_checkpoints/" in name or name.endswith("-checkpoint.ipynb")


def without_clutter(names: Iterable[str]) -> set[str]:
    """An environment of any name is known by its signs, and only what it installed is dropped."""
    paths = {name: name.replace("\\", "/") for name in names}
    roots = {
        path.partition(sign)[0]
        for path in paths.values()
        for sign in _SIGNS_OF_ENVIRONMENT
        if sign in path
    }
    installed = tuple(
        f"{root}{part}/" for root in sorted(roots)[:20] for part in _INSTALLED.split()
    )
    return {n for n, path in paths.items() if not (path.startswith(installed) or is_clutter(path))}
