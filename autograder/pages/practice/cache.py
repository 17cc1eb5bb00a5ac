"""What is slow to get is kept in the user's cache, outside any course."""

import hashlib
import subprocess
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from autograder.course.errors import Refusal

Files = dict[str, bytes]


def cache() -> Path:
    folder = user_cache_path("metrics-course", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def made_by(program: list[str], arguments: list[str], inputs: Files | None = None) -> Path:
    """The folder of what a command writes. It is run once for its arguments and input files."""
    inputs = inputs or {}
    digest = hashlib.sha256(b"".join([" ".join(arguments).encode(), *inputs.values()]))
    folder = cache() / digest.hexdigest()[:16]
    if not folder.is_dir():
        with tempfile.TemporaryDirectory(dir=cache()) as scratch:
            (partial := Path(scratch, "partial")).mkdir()
            for name, content in inputs.items():
                (partial / name).write_bytes(content)
            _run([*program, *arguments], partial)
            for name in inputs:
                (partial / name).unlink()
            if not folder.is_dir():  # another run may have been quicker
                partial.rename(folder)
    return folder


def _run(command: list[str], folder: Path) -> None:
    run = subprocess.run(command, cwd=folder, capture_output=True, errors="replace")
    if run.returncode:
        lines = run.stderr.splitlines()
        said = [line for line in lines if "error" in line.lower()][:5] or lines[-5:]
        raise Refusal(
            "What the page needs to run Python could not be fetched, and nothing was changed. "
            f"`{' '.join([Path(command[0]).stem, *command[1:]])[:160]}` said:\n" + "\n".join(said)
        )
