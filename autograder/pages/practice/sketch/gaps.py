"""What is not imitated is either the student's error, or decoration, or a gap to own up to."""

import re
from collections.abc import Iterator
from typing import Any, NoReturn

real: dict[str, list[str]] = {}  # as `real_names` gives them
lacked: set[str] = set()

_COLOUR = re.compile(r"C\d+|#([\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})|0?\.\d+|[01]\.?0*")
_REFUSALS = {"grid": ValueError, "text": AttributeError, "annotate": AttributeError}


class Unsupported(Exception):
    """The real matplotlib may well do this, so no verdict can be given."""


def lack(name: str) -> NoReturn:
    lacked.add(name)
    raise Unsupported(name)


def is_colour(text: str) -> bool:
    name = text.lower() if len(text) > 1 else text
    return name in real["color="] or name == "none" or bool(_COLOUR.fullmatch(text))


def check_value(option: str, value: Any) -> None:
    if option == "alpha" and value is not None and not hasattr(value, "__len__"):
        if not 0 <= value <= 1:
            raise ValueError(f"alpha ({value}) is outside 0-1 range")
    elif isinstance(value, str):
        if option.endswith("color"):
            is_valid = is_colour(value) or (
                option != "color" and value.isalpha() and value in _SAME
            )
        else:
            is_valid = (
                value in real.get(f"{option}=", [value]) or value[:1] == "$" or value.isdigit()
            )
        if not is_valid:
            raise ValueError(f"{value!r} is not a valid value for {option}")


_SAME = ("auto", "face", "inherit", "linecolor")


class Gap:
    """It may be imported, but not used."""

    def __init__(self, name: str) -> None:
        self._name = name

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
        if name.startswith("set_") and name not in real["Decoration"]:
            raise AttributeError(f"the result of {self._name} has no attribute {name!r}")
        return Decoration(f"{self._name}.{name}")

    def __call__(self, *args: Any, **options: Any) -> Any:
        method = self._name.rpartition(".")[2]
        if self._name.endswith(("style.use", "style.context")) and args:
            for name in [args[0]] if isinstance(args[0], str) else []:
                if name not in real["style="]:
                    raise OSError(f"{name!r} is not a valid package style or library style name")
        for option, value in options.items():
            if option not in real.get(f"{method}()", [option]):
                refusal = _REFUSALS.get(method, TypeError)
                raise refusal(f"{method}() got an unexpected keyword argument {option!r}")
            if option != "style":
                check_value(option, value)
        return self

    def __getitem__(self, _: Any) -> Any:
        return self

    def __setitem__(self, *_: Any) -> None:
        pass

    def __iter__(self) -> Iterator[Any]:
        """A pair serves both a loop and `handles, labels = ...`."""
        return iter([self, self])

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        pass


class Imitation:
    """A class that goes by the name of the real one."""

    _decorations = ""  # a pattern for the attributes that are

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
