"""What the real matplotlib has and accepts. Only this module needs it, when the site is built."""

import inspect
import pkgutil
from importlib import import_module
from typing import Any

_LISTED_MODULES = ["", ".pyplot", ".collections", ".colors", ".lines", ".patches", ".ticker"]


def real_names() -> dict[str, list[str]]:
    """Ready for JSON: `Class` or `module` has attributes, `method()` keywords, `option=` values."""
    import matplotlib
    from matplotlib import axis, collections, colors, font_manager, spines, style, text, transforms
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.legend import Legend
    from matplotlib.lines import AxLine, Line2D
    from matplotlib.patches import FancyBboxPatch, Rectangle

    figure = Figure()
    axes = figure.add_subplot()
    imitated = {
        "Axes": axes,
        "Figure": figure,
        "Axis": axes.xaxis,
        "Text": axes.title,
        "Line2D": Line2D([], []),
        "AxLine": AxLine((0, 0), None, 1),
        "Transform": transforms.Affine2D(),
        "LineCollection": collections.LineCollection([]),
        "PathCollection": collections.PathCollection([]),
        "PolyCollection": collections.PolyCollection([]),
    }
    modules = [import_module(f"matplotlib{name}") for name in _LISTED_MODULES]
    decorations = [Legend, spines.Spine, axis.Tick, text.Annotation, FancyBboxPatch, Rectangle]
    names = {
        **{name: dir(example) for name, example in imitated.items()},
        **{module.__name__: dir(module) for module in modules},
        "modules": [each.name for each in pkgutil.iter_modules(matplotlib.__path__)],
        "Decoration": [name for each in [*decorations, *imitated.values()] for name in dir(each)],
        "legend()": _keywords(Legend),
        "grid()": _keywords(Axes.grid, Line2D.set) + _settable(Line2D),
        "text()": _keywords(Axes.text, text.Text) + _settable(text.Text),
        "annotate()": _keywords(Axes.annotate, text.Text) + _settable(text.Annotation),
        "set_aspect()": _keywords(Axes.set_aspect),
        "color=": [*colors.get_named_colors_mapping()],
        "marker=": [name for name in Line2D.markers if isinstance(name, str)],
        "drawstyle=": [*Line2D.drawStyles],
        "fontsize=": [name for name in font_manager.font_scalings if name],
        "loc=": [*Legend.codes],
        "style=": [*style.available, "default"],
    }
    return {
        key: sorted({n for n in each if n[:1] != "_" or n == "_"}) for key, each in names.items()
    }


def _keywords(*functions: Any) -> list[str]:
    return [name for each in functions for name in inspect.signature(each).parameters]


def _settable(kind: type) -> list[str]:
    return [name.removeprefix("set_") for name in dir(kind) if name.startswith("set_")]
