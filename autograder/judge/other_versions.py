"""Names that a student's numpy or Python has and the grader's may lack, supplied while they run."""

import itertools
import math
import operator
from collections.abc import Callable, Iterable, Iterator
from functools import cache, wraps
from types import GeneratorType, ModuleType
from typing import Any

import numpy as np

# By the name that they have now. These are numpy 1.26's, and hold all that 2.0 and 2.1 had.
_FORMER_NAMES = {
    "nan": "NaN NAN",
    "inf": "Inf Infinity infty PINF",
    "float64": "float_",
    "complex128": "complex_ cfloat",
    "complex64": "singlecomplex",
    "longdouble": "longfloat",
    "clongdouble": "longcomplex clongfloat",
    "bool_": "bool8",
    "intp": "int0",
    "uintp": "uint0",
    "str_": "unicode_ str0",
    "bytes_": "string_ bytes0",
    "object_": "object0",
    "void": "void0",
    "all": "alltrue",
    "any": "sometrue",
    "prod": "product",
    "cumprod": "cumproduct",
    "round": "round_",
    "trapezoid": "trapz",
    "vstack": "row_stack",
    "asmatrix": "mat",
}
_QUANTILES = ("percentile", "quantile", "nanpercentile", "nanquantile")

# The rest of numpy 1.26, which no exercise is likely to need. An answer that does goes to a person.
NOT_SUPPLIED = frozenset(
    """
    DataSource add_docstring add_newdoc byte_bounds cast compare_chararrays compat deprecate disp
    fastCopyAndTranspose find_common_type format_parser get_array_wrap geterrobj issctype lookfor
    maximum_sctype nbytes recfromcsv recfromtxt safe_eval sctype2char sctypes set_numeric_ops
    set_string_function seterrobj source who chararray
    """.split()  # noqa: SIM905
)


@cache
def names_of_other_versions() -> list[tuple[ModuleType, dict[str, Any]]]:
    former = {old: getattr(np, new) for new, olds in _FORMER_NAMES.items() for old in olds.split()}
    former |= {
        "NINF": -np.inf,
        "PZERO": 0.0,
        "NZERO": -0.0,
        "RankWarning": np.exceptions.RankWarning,
        "in1d": lambda ar1, ar2, *args, **kwargs: np.isin(ar1, ar2, *args, **kwargs).ravel(),
        "asfarray": _asfarray,
        "msort": lambda a: np.sort(a, axis=0),
        "issubclass_": lambda a, b: isinstance(a, type) and issubclass(a, b),
        "issubsctype": lambda a, b: np.issubdtype(getattr(a, "dtype", a), b),
        "obj2sctype": lambda a: np.dtype(getattr(a, "dtype", a)).type,
    }
    unexported = {
        "math": math,
        **{name: value for name, value in vars(np.exceptions).items() if name[0].isupper()},
    }
    changed = {
        **{name: _renaming(getattr(np, name), interpolation="method") for name in _QUANTILES},
        "corrcoef": _renaming(np.corrcoef, bias=None, ddof=None),
        "reshape": _reshape,
        "sum": _sum,
        "__all__": [*np.__all__, *former],
    }
    in_lib = {name: value for name, value in (vars(np) | former).items() if name[0] != "_"}
    return [
        (np, former | unexported | changed),
        (np.lib, {"__getattr__": _lookup(in_lib)}),
        *(
            (module, {name: function})
            for module, name, function in _NEWER_PYTHON
            if not hasattr(module, name)
        ),
    ]


def _renaming(function: Callable[..., Any], **keywords: str | None) -> Callable[..., Any]:
    """A keyword that is renamed to None had no effect."""

    @wraps(function)
    def renamed(*args: Any, **kwargs: Any) -> Any:
        known = {new: value for key, value in kwargs.items() if (new := keywords.get(key, key))}
        return function(*args, **known)

    return renamed


def _lookup(names: dict[str, Any]) -> Callable[[str], Any]:
    def look_up(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module 'numpy.lib' has no attribute {name!r}")
        return names[name]

    return look_up


def _asfarray(a: Any, dtype: Any = float) -> Any:
    return np.asarray(a, dtype if np.issubdtype(dtype, np.inexact) else float)


def _reshape(a: Any, *args: Any, _now: Any = np.reshape, **kwargs: Any) -> Any:
    shape = [kwargs.pop("newshape")] if "newshape" in kwargs else []
    return _now(a, *shape, *args, **kwargs)


def _sum(a: Any, *args: Any, _now: Any = np.sum, **kwargs: Any) -> Any:
    return sum(a) if type(a) is GeneratorType else _now(a, *args, **kwargs)


def _sumprod(p: Iterable[Any], q: Iterable[Any]) -> Any:
    return sum(itertools.starmap(operator.mul, zip(p, q, strict=True)))


def _batched(iterable: Iterable[Any], n: int) -> Iterator[tuple[Any, ...]]:
    items = iter(iterable)
    return iter(lambda: tuple(itertools.islice(items, n)), ())


_NEWER_PYTHON = [
    (math, "sumprod", _sumprod),
    (math, "fma", lambda x, y, z: x * y + z),
    (itertools, "batched", _batched),
]
