"""Makes `import matplotlib`, and of anything in it, give the imitation."""

import sys
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

import numpy as np

from . import pyplot
from .artists import Line2D, LineCollection, PathCollection
from .axes import Axes
from .gaps import Decoration, Gap, lack, real

_PACKAGES = ("matplotlib", "mpl_toolkits", "pylab")
_PYPLOT = "matplotlib.pyplot"
_CLASSES = {c.__name__: c for c in [Axes, pyplot.Figure, Line2D, LineCollection, PathCollection]}
_DECORATING = {
    "matplotlib",
    "cm",
    "colors",
    "font_manager",
    "patches",
    "patheffects",
    "style",
    "ticker",
}


def install(names: dict[str, list[str]]) -> None:
    """Calling it again starts afresh: no figure is open, and `plt.xlabel = ...` is undone."""
    real.update(names)
    pyplot.close("all")
    for name in [name for name in sys.modules if name.split(".")[0] in _PACKAGES]:
        del sys.modules[name]
    if _importer not in sys.meta_path:
        sys.meta_path.insert(0, _importer)


class _Importer(MetaPathFinder, Loader):
    def find_spec(self, fullname: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        package, *inner = fullname.split(".")
        is_misspelt = package == "matplotlib" and inner and inner[0] not in real["modules"]
        is_ours = package in _PACKAGES and not is_misspelt
        return ModuleSpec(fullname, self, is_package=True) if is_ours else None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if name.endswith("pylab"):
            vars(module).update({each: vars(np)[each] for each in np.__all__ if each in vars(np)})
            for builtin in ("abs", "bool", "max", "min", "pow", "round"):
                vars(module).pop(builtin, None)
            vars(module).update(np=np, plt=import_module(_PYPLOT))
        if name.endswith("pylab") or name == _PYPLOT:
            own = [each for each in real[_PYPLOT] if each not in vars(np) and each != "np"]
            vars(module).update(
                {each: _CLASSES.get(each) or pyplot.attribute(each) for each in own}
            )
        else:
            vars(module)["__getattr__"] = partial(_attribute, name)


_importer = _Importer()


def _attribute(module: str, name: str) -> Any:
    if module == "matplotlib" and name in real["modules"]:
        return import_module(f"matplotlib.{name}")
    if name == "__all__":
        return real.get(module) or lack(f"from {module} import *")
    if name != "__version__" and (name.startswith("_") or name not in real.get(module, [name])):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    kind = Decoration if module.rpartition(".")[2] in _DECORATING else Gap
    return _CLASSES.get(name) or kind(f"{module}.{name}")
