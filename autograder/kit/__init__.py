"""What students get, shipped as `lessonkit`: it needs only numpy, matplotlib and Python 3.10."""

from importlib import import_module
from typing import Any

from .text import Text

__all__ = ["Text", "check", "fact", "hint", "language", "needs", "show", "show_html", "start"]


def __getattr__(name: str) -> Any:
    """On first use, so that the engine can import `Text` without waiting for numpy."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(".notebook", __name__), name)
