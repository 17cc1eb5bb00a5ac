"""What a lesson's cells show once its exercises are solved."""

import asyncio
import os
import subprocess
import sys
import tempfile
from collections.abc import Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from autograder.course.errors import Refusal
from autograder.course.lesson import KIT
from autograder.kit.output import TEXT_CELL_STYLE
from autograder.runners.process import python_environment

Output = dict[str, str]  # by media type, as in a notebook

_SECONDS = 600


def run_cells(lesson: str, kit: bytes, sources: list[str]) -> list[list[Output]]:
    """Each cell's outputs, from this Python's own kernel, in a folder that holds only the kit."""
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, KIT).write_bytes(kit)
        kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        if sys.platform != "win32":  # on a port, any user of this machine could hear the solutions
            kernel.transport, kernel.ip = "ipc", str(Path(folder, "kernel"))
        client = NotebookClient(notebook, kernel, timeout=_SECONDS)
        environment = python_environment({**os.environ, "IPYTHONDIR": folder}) | {"MPLBACKEND": ""}
        running = client.async_execute(
            cwd=folder, env=environment, stderr=subprocess.DEVNULL, cleanup_kc=True
        )
        try:
            with ThreadPoolExecutor(1) as thread:
                thread.submit(_on_own_loop, running).result()
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            last = [cell for cell in notebook.cells if cell.execution_count][-1].source
            what = "never finishes"
            if isinstance(error, CellExecutionError):
                what = f"raises {error.ename}: {error.evalue}"
            where = f"source/{lesson}/lesson.md"
            raise Refusal(f"{where} does not run: the cell {last[:40]!r} {what}.") from None
    return [list(_shown(cell.outputs)) for cell in notebook.cells]


def _on_own_loop(running: Coroutine[Any, Any, Any]) -> None:
    """nbclient's `execute` leaves its loop open, and zmq cannot use the default one of Windows."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(running)


def _shown(outputs: list[Any]) -> Iterator[Output]:
    """A kernel sends printed text in as many parts as it likes."""
    quiet = (output for output in outputs if output.get("name") != "stderr")
    for is_printed, run in groupby(quiet, lambda output: "text" in output):
        if not is_printed:
            yield from (o.data for o in run if o.data.get("text/html") != TEXT_CELL_STYLE)
        elif text := "".join(output.text for output in run).rstrip():
            yield {"text/plain": text}
