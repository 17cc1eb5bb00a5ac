"""What the real matplotlib has and accepts. Only this module needs it, when the site is built."""

import inspect
import pkgutil
from collections.abc import Iterable
from importlib import import_module
from typing import Any

_LISTED_MODULES = ["", ".pyplot", ".collections", ".colors", ".lines", ".patches", ".ticker"]


def real_names() -> dict[str, list[str]]:
    """Ready for JSON. A key's form says what it lists.

    `Class` and `module`: attributes. `method()`: parameters, in order. `method!`: those that it
    requires. `option=`: the strings that it takes. `mapping[]`: keys.
    """
    import matplotlib
    from matplotlib import collections, colors, font_manager, lines, patches, style, transforms
    from matplotlib.figure import Figure

    axes = Figure().add_subplot()
    line, note, legend = lines.Line2D([], []), axes.annotate("", (0, 0)), axes.legend([], [])
    tick, spine = axes.xaxis.majorTicks[0], axes.spines["top"]
    imitated = {
        "Axes": axes,
        "Figure": axes.figure,
        "Axis": axes.xaxis,
        "Text": axes.title,
        "Line2D": line,
        "AxLine": axes.axline((0, 0), slope=1),
        "Transform": transforms.Affine2D(),
        "LineCollection": collections.LineCollection([]),
        "PathCollection": collections.PathCollection([]),
        "PolyCollection": collections.PolyCollection([]),
    }
    others = [note, legend, legend.get_frame(), tick, spine, patches.Circle((0, 0)), axes.patch]
    modules = [import_module(f"matplotlib{name}") for name in _LISTED_MODULES]
    methods = ["text", "annotate", "set_aspect", "set_xticks", "set_yticks", "set_facecolor"]
    sides = [f"{part}{side}" for part in ("", "label") for side in axes.spines]
    return {
        **{name: _public(dir(example)) for name, example in imitated.items()},
        **{module.__name__: _public(dir(module)) for module in modules},
        "modules": _public(each.name for each in pkgutil.iter_modules(matplotlib.__path__)),
        "setters": _settable(*others, *imitated.values()),
        **{f"{name}!": _parameters(getattr(axes, name), required=True) for name in methods},
        "legend()": ["handles", "labels", *_parameters(type(legend))],
        "grid()": _parameters(axes.grid) + _settable(line),
        "text()": _parameters(axes.text) + _settable(axes.title),
        "annotate()": _parameters(axes.annotate) + _settable(note),
        "tick_params()": [
            *_parameters(axes.tick_params),
            *_parameters(type(tick).__mro__[1]),
            *(f"grid_{name}" for name in _settable(line)),
            *[*sides, "which", "reset", "length", "colors", "direction", "rotation"],
        ],
        "set_aspect()": _parameters(axes.set_aspect),
        "aspect=": ["auto", "equal"],
        "color=": [*colors.get_named_colors_mapping()],
        "drawstyle=": [*line.drawStyles],
        "fontsize=": [name for name in font_manager.font_scalings if name],
        "fontweight=": [*font_manager.weight_dict],
        "ha=": ["left", "center", "right"],
        "linestyle=": [*line.lineStyles, "none", "solid", "dashed", "dashdot", "dotted"],
        "loc=": [*legend.codes],
        "marker=": [name for name in line.markers if isinstance(name, str)],
        "rcParams[]": [*matplotlib.rcParams],
        "styles": [*style.available, "default"],
        "spines[]": [*axes.spines],
    }


def _public(names: Iterable[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith("_"))


def _parameters(function: Any, required: bool = False) -> list[str]:
    every = inspect.signature(function).parameters.values()
    named = [each for each in every if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    return [each.name for each in named if each.default is each.empty or not required]


def _settable(*artists: Any) -> list[str]:
    return sorted({name[4:] for each in artists for name in dir(each) if name.startswith("set_")})
