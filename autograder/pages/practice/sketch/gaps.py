"""What is not imitated is either the student's error, or decoration, or a gap to own up to."""

import re
from collections.abc import Iterator
from typing import Any, NoReturn

real: dict[str, list[str]] = {}  # as `real_names` gives them
lacked: set[str] = set()

ALIASES = {
    **{
        "c": "color",
        "colors": "color",
        "ds": "drawstyle",
        "size": "fontsize",
        "weight": "fontweight",
    },
    **{"ls": "linestyle", "linestyles": "linestyle", "lw": "linewidth", "linewidths": "linewidth"},
    **{"fc": "facecolor", "mfc": "markerfacecolor", "mec": "markeredgecolor", "ms": "markersize"},
}
_COLOUR = re.compile(r"C\d+|#([\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})|0?\.\d+|[01]\.?0*")
_BORROWED_COLOURS = ("auto", "face", "inherit", "linecolor")
_REFUSALS = {
    **dict.fromkeys(["grid", "tick_params"], ValueError),
    **dict.fromkeys(["text", "annotate"], AttributeError),
}


class Unsupported(Exception):
    """The real matplotlib may well do this, so no verdict can be given."""


def lack(name: str) -> NoReturn:
    lacked.add(name)
    raise Unsupported(name)


def is_colour(text: str) -> bool:
    name = text.lower() if len(text) > 1 else text
    return name in real["color="] or name == "none" or bool(_COLOUR.fullmatch(text))


def check_value(option: str, value: Any) -> None:
    """Refuses what beginners get wrong. What it does not know passes."""
    if option == "alpha" and isinstance(value, str):
        raise TypeError("alpha must be numeric or None, not a string")
    if not _is_valid(ALIASES.get(option, option), value):
        raise ValueError(f"{value!r} is not a valid value for {option}")


def _is_valid(option: str, value: Any) -> bool:
    if isinstance(value, int | float):
        return 0 <= value <= 1 if option == "alpha" else not option.endswith("color")
    if option.endswith("color") and isinstance(value, tuple):
        return all(0 <= part <= 1 for part in value if isinstance(part, int | float))
    if not isinstance(value, str) or value.startswith(("$", "outside ")) or value.isdigit():
        return True
    if option.endswith("color"):
        return is_colour(value) or value in _BORROWED_COLOURS
    return value in real.get(f"{option}=", [value])


def _check_call(method: str, args: tuple[Any, ...], options: dict[str, Any]) -> None:
    if missing := [name for name in real.get(f"{method}!", [])[len(args) :] if name not in options]:
        raise TypeError(f"{method}() missing a required argument: {missing[0]!r}")
    if parameters := real.get(f"{method}()"):
        for option, value in [*zip(parameters, args), *options.items()]:
            if option not in parameters:
                refusal = _REFUSALS.get(method, TypeError)
                raise refusal(f"{method}() got an unexpected keyword argument {option!r}")
            check_value(option, value)
    elif method.startswith("set_") and args:
        check_value(method.removeprefix("set_"), args[0])


class Gap:
    """What could change the verdict. It may be imported, but not used."""

    def __init__(self, name: str) -> None:
        self._name, self._last_word = name, name.rpartition(".")[2]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        lack(self._name)

    def _needed(self, *_: Any, **__: Any) -> Any:
        lack(self._name)


_USES = "call getitem iter array float index neg lt le gt ge add radd sub rsub mul rmul truediv"
for _use in _USES.split():
    setattr(Gap, f"__{_use}__", Gap._needed)


class Decoration(Gap):
    """What the judge never sees. It takes any use, but has no number and leads to no axes."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name.endswith(("axes", "figure")):
            return super().__getattr__(name)
        if name.startswith("set_") and name[4:] not in real["setters"]:
            raise AttributeError(f"the result of {self._name} has no attribute {name!r}")
        return Decoration(f"{self._name}.{name}")

    def __call__(self, *args: Any, **options: Any) -> Any:
        _check_call(self._last_word, args, options)
        is_style = self._name.endswith(("style.use", "style.context"))
        if is_style and isinstance(args[0], str) and args[0] not in real["styles"]:
            raise OSError(f"{args[0]!r} is not a valid package style or library style name")
        return self

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str) and key not in real.get(f"{self._last_word}[]", [key]):
            raise KeyError(key)
        return self

    def __setitem__(self, key: Any, _: Any) -> None:
        self.__getitem__(key)

    def __iter__(self) -> Iterator[Any]:
        """A pair serves `handles, labels = ...` and a loop, but not a `zip` with a palette."""
        return iter([self, self]) if self._name.startswith(("ax.", "Axis.")) else lack(self._name)

    def __format__(self, _: str) -> str:
        return self._name

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        pass


class Imitation:
    """A subclass has the name of its real class, whose attributes are looked up by it."""

    _decorations = ""  # a pattern for the names of the attributes that the judge never sees

    def __getattr__(self, name: str) -> Any:
        kind = type(self).__name__
        if name not in real[kind]:
            raise AttributeError(f"{kind!r} object has no attribute {name!r}", name=name, obj=self)
        full_name = f"{'ax' if kind == 'Axes' else kind}.{name}"
        return Decoration(full_name) if re.fullmatch(self._decorations, name) else lack(full_name)

    def set(self, **properties: Any) -> None:
        kind = type(self).__name__
        for name, value in properties.items():
            if f"set_{name}" not in real[kind]:
                raise AttributeError(f"{kind}.set() got an unexpected keyword argument {name!r}")
            getattr(self, f"set_{name}")(value)
