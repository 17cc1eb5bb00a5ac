"""A process that runs cells as Jupyter would: JSON code in, and each cell's outputs out.

IPython's shell alone does it, without the start-up time or the open ports of a kernel.
"""

import io
import json
import os
import sys
from contextlib import redirect_stdout
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from autograder.runners.process import take_standard_streams

_printed = io.StringIO()
_outputs: list[dict[str, str]] = []


def _keep_printed() -> None:
    if text := _printed.getvalue().rstrip():
        _outputs.append({"text/plain": text})
    _printed.seek(0)
    _printed.truncate()


class _Displays(DisplayPublisher):
    def publish(self, data: Any, *args: Any, **options: Any) -> None:
        _keep_printed()
        _outputs.append(data)


class _LastValue(DisplayHook):
    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        _keep_printed()
        _outputs.append(format_dict)


class _Shell(InteractiveShell):
    def enable_gui(self, gui: Any = None) -> None:
        """Inline figures ask for an event loop, and need none."""


def _run(cells: list[str]) -> list[list[dict[str, str]]]:
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
    shell = _Shell.instance(
        config=Config(HistoryManager={"enabled": False}),
        display_pub_class=_Displays,
        displayhook_class=_LastValue,
    )
    results = []
    for code in cells:
        with redirect_stdout(_printed):
            result = shell.run_cell(code, store_history=True)  # or a final `;` is ignored
        if error := result.error_before_exec or result.error_in_exec:
            sys.exit(f"the cell {code[:40]!r} raises {type(error).__name__}: {error}")
        _keep_printed()
        results.append(_outputs.copy())
        _outputs.clear()
    return results


if __name__ == "__main__":
    request, reply = take_standard_streams()
    with os.fdopen(request) as reader, os.fdopen(reply, "w") as writer:
        json.dump(_run(json.load(reader)), writer)
