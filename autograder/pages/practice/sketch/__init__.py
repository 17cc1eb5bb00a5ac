"""A small imitation of matplotlib, which records what is drawn so that it can be judged and shown.

A name that the real library lacks raises its error. A real name is imitated, or is known for
decoration and ignored, or else goes to `lacked` and raises, as no verdict can then be given.
The values and keywords of decoration go unchecked, so misspelt styling, such as `color="gren"`,
may pass here and fail in grading.
"""

import sys
from functools import partial
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from typing import Any

from . import artists, axes, pyplot
from .names import lacked, real, unimitated
from .picture import svg
from .pyplot import drawn

__all__ = ["drawn", "install", "lacked", "svg"]

_CLASSES = [axes.Axes, pyplot.Figure, artists.LineCollection, artists.PathCollection]
_DECORATIONS = r"matplotlib\.(rc.*|use|colormaps|(cm|colors|patches|style|ticker)\.[^_].*)"


def install(names: dict[str, list[str]]) -> None:
    """Takes over `import matplotlib`, afresh each time. `names` are those of `real_names()`."""
    real.update(names)
    pyplot.close("all")
    for name in real["modules"]:
        sys.modules[name] = module_from_spec(ModuleSpec(name, None, is_package=True))
        vars(sys.modules[name])["__getattr__"] = partial(_attribute, name)


def _attribute(module: str, name: str) -> Any:
    if f"{module}.{name}" in real["modules"]:
        return sys.modules[f"{module}.{name}"]
    is_real = name in real[module] if module in real else not name.startswith("_")
    if not is_real and name not in ("__all__", "__version__"):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    if imitated := next((each for each in _CLASSES if each.__name__ == name), None):
        return imitated
    is_pyplot = module == "matplotlib.pyplot"
    return pyplot.attribute(name) if is_pyplot else unimitated(f"{module}.{name}", _DECORATIONS)
