"""What code may name and still leave no trace in its process.

Nothing here changes a setting, touches a file, gives a shared list, dict or array, or gives an
attribute by its name. Random numbers are seeded before each request, and figures are closed.
"""

import builtins
import itertools
import math
from collections import Counter, deque
from typing import Any

import numpy as np

from autograder.judge.interpreter import do_nothing

_ON_ARRAYS = {
    name for name, value in vars(np).items() if isinstance(value, (np.ufunc, type(np.sum)))
} - {"save", "savez", "savez_compressed", "savetxt", "empty_like", "resize"}
_RANDOM = "seed random choice choices shuffle sample permutation integers uniform normal binomial"
_DRAWING = "plot step scatter bar hist fill_between axhline axvline axline legend grid axis text"

MODULES = {
    "numpy": f"""{" ".join(_ON_ARRAYS)} array asarray asanyarray arange zeros ones full eye identity
        fromiter indices triu_indices tril_indices diag_indices ndindex ndenumerate r_ c_ newaxis
        nan NaN inf Inf pi e trapz in1d errstate vectorize isscalar issubdtype finfo ndarray number
        integer floating bool bool_ int_ int8 int32 int64 uint8 intp float32 float64""",
    "numpy.linalg": "norm inv pinv solve",
    "numpy.random": f"{_RANDOM} rand randn randint default_rng RandomState Generator",
    "numpy.typing": "ArrayLike NDArray",
    "matplotlib.pyplot": f"{_DRAWING} figure subplots gca show title xlabel ylabel xlim ylim Axes",
    "__future__": "annotations",
    "bisect": "bisect bisect_left bisect_right insort",
    "collections": "Counter OrderedDict defaultdict deque namedtuple",
    "collections.abc": "Callable Iterable Iterator Mapping Sequence",
    "copy": "copy deepcopy",
    "decimal": "Decimal",
    "fractions": "Fraction",
    "functools": "reduce partial cache lru_cache",
    "heapq": "heappush heappop heapify nlargest nsmallest",
    "itertools": " ".join(dir(itertools)),
    "math": " ".join(dir(math)),
    "operator": "itemgetter add sub mul truediv eq ne lt le gt ge",
    "random": f"{_RANDOM} randint randrange Random",
    "re": "compile findall match search split sub",
    "statistics": "mean fmean harmonic_mean median mode multimode quantiles stdev pstdev variance",
    "typing": "Any Callable Dict Iterable List Optional Sequence Tuple Union TYPE_CHECKING",
    "warnings": "warn",
}
NAMES = frozenset(
    f"{module}.{name}"
    for module, names in MODULES.items()
    for name in names.split()
    if not name.startswith("_")
)

_OWN_VALUES = [list, dict, set, str, int, float, Counter, deque]
ATTRIBUTES = frozenset(
    name
    for name in itertools.chain(
        _ON_ARRAYS,
        *map(dir, _OWN_VALUES),
        f"""{_RANDOM} {_DRAWING} T dtype kind item tolist flatten fill flat eps at accumulate reduce
        from_iterable findall set set_title set_xlabel set_ylabel set_xlim set_ylim
        set_aspect""".split(),
    )
    if not name.startswith("_")
)

_BUILTINS = """abs all any bool callable chr dict divmod enumerate filter float format frozenset
    hasattr int isinstance iter len list map max min next ord pow print range repr reversed round
    set slice sorted str sum tuple zip"""
_FUNCTIONS = {id(do_nothing), *(id(vars(builtins)[name]) for name in _BUILTINS.split())}


def is_harmless(value: Any) -> bool:
    """Of the built-in names, and of those that the setup cell defines."""
    is_error = isinstance(value, type) and issubclass(value, BaseException)
    return is_error or id(value) in _FUNCTIONS or type(value) in (int, float, bool, str)
