"""Finding a lesson's kit, zipped or not, and holding what it says about the lesson."""

import importlib
import re
import sys
from importlib.machinery import PathFinder
from pathlib import Path
from types import SimpleNamespace
from typing import Any

_CONTENT = "lesson_content"
_LESSON_MODULES = (_CONTENT, "figures", "common")

# The notebook's language, and the names in its lesson_content.py once that is loaded.
lesson = SimpleNamespace(language="en", LESSON="", EXERCISES={}, FACTS={}, MADE_IN={})


def kits_in_reach() -> dict[str, str]:
    """Each lesson's kit. A browser saves a second download as `lessonkit (1).zip`."""
    importlib.invalidate_caches()  # a kit may have come, or been replaced, since the last look
    found: dict[str, str] = {}
    for place in [*_named_as_kits(), str(Path.cwd()), *sys.path]:
        if name := _lesson_in(place):
            found.setdefault(name, place)
    return found


def load(kit: str, name: str) -> None:
    """Make `kit` the one that is imported from."""
    kits = {kit, *_named_as_kits()}
    sys.path[:] = [kit, *(place for place in sys.path if place not in kits)]
    if getattr(sys.modules.get(_CONTENT), "LESSON", name) != name:
        for module in [each for each in sys.modules if each.split(".")[0] in _LESSON_MODULES]:
            del sys.modules[module]
    vars(lesson).update(vars(importlib.import_module(_CONTENT)))


def _named_as_kits() -> list[str]:
    return sorted(map(str, Path.cwd().glob("lessonkit*")))


def _lesson_in(place: str) -> str:
    """Read and not imported, so that another lesson's kit leaves nothing behind."""
    loader: Any = getattr(PathFinder.find_spec(_CONTENT, [place]), "loader", None)
    found = loader and re.search(r"^LESSON = '(.+)'", loader.get_source(_CONTENT), re.M)
    return found[1] if found else ""
