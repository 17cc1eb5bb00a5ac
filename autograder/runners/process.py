"""Starting this package's own helper processes."""

import os
import sys
from pathlib import Path

ONE_THREAD = {  # and no window
    **dict.fromkeys(["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"], "1"),
    "VECLIB_MAXIMUM_THREADS": "1",  # macOS's, whose threads would not survive a fork
    "JOBLIB_MULTIPROCESSING": "0",  # so `n_jobs=-1` needs no process, which the sandbox refuses
    "MPLBACKEND": "agg",
}


def python_command(module: str, *args: object) -> list[str]:
    # -P: a file in the current folder must not shadow a module.
    return [sys.executable, "-P", "-m", module, *map(str, args)]


def python_environment(inherited: dict[str, str]) -> dict[str, str]:
    """`inherited`, plus what makes the process find this package, repeatably and on one thread."""
    paths = [os.environ.get("PYTHONPATH"), str(Path(__file__).parents[2])]
    return {
        **inherited,
        **ONE_THREAD,
        "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
    }


def take_standard_streams() -> tuple[int, int]:
    """Descriptors for talking to the parent, out of the way of `input` and `print`."""
    private = os.dup(0), os.dup(1)
    null = os.open(os.devnull, os.O_RDWR)
    os.dup2(null, 0)
    os.dup2(null, 1)
    os.close(null)
    return private
