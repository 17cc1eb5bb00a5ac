"""Which libraries an answer may import: one rule for the visible check and for the sandbox."""

import re
import sys
from contextlib import suppress
from functools import cache

from .text import Text

Libraries = tuple[str, ...]  # the import names that a course lists in LIBRARIES

_ALWAYS = sys.stdlib_module_names | {"numpy", "matplotlib", "mpl_toolkits", "pylab", "__main__"}
KIT_MODULES = ["lessonkit", "lesson_content", "common", "figures"]

# A module of any other name may be a file of the student's own.
_WELL_KNOWN = frozenset(
    """
    IPython PIL alive_progress altair attr attrs autograd beartype bidi bokeh bs4 catboost colorama
    cupy cv2 dask datasets evaluate fastai fastprogress google graphviz hypothesis icecream imblearn
    ipykernel ipywidgets jax joblib keras lightgbm loguru mlxtend more_itertools mpmath networkx
    nltk numba numexpr openpyxl pandas plotly plotnine polars prettytable progressbar pydantic
    pytest requests rich scikitplot scipy seaborn shap skimage sklearn sortedcontainers spacy
    statsmodels sympy tabulate tensorflow termcolor toolz torch torcheval torchmetrics torchvision
    tqdm transformers typeguard typing_extensions xarray xgboost yaml yellowbrick
    """.split()  # noqa: SIM905
)

# Gone before numpy 1.26. What was removed later still works in grading.
REMOVED_FROM_NUMPY = {
    **{name: name for name in ["float", "int", "complex", "object", "str"]},
    "unicode": "str",
    "alen": "len",
    "asscalar": "np.ndarray.item",
}

_LIBRARY = Text(
    en="Your function uses `{library}`. An answer may use only the standard library, numpy and "
    "matplotlib; one that leans on anything else earns no points.",
    he="הפונקציה שלכם משתמשת ב-`{library}`. מותר להשתמש רק בספרייה הסטנדרטית, ב-numpy "
    "וב-matplotlib; פתרון שנשען על ספרייה אחרת לא מקבל נקודות.",
)
_NOT_LISTED = Text(
    en="Your function uses `{library}`. An answer may use only the standard library and "
    "`numpy, matplotlib, {listed}`; one that leans on anything else earns no points.",
    he="הפונקציה שלכם משתמשת ב-`{library}`. מותר להשתמש רק בספרייה הסטנדרטית ובספריות "
    "`numpy, matplotlib, {listed}`; פתרון שנשען על ספרייה אחרת לא מקבל נקודות.",
)
_REMOVED = Text(
    en="`np.{name}` no longer exists in the numpy that grades your work. Rewrite it with "
    "`{instead}`.",
    he="השם `np.{name}` כבר לא קיים בגרסת numpy שבה העבודה נבדקת. השתמשו במקומו ב-`{instead}`.",
)


@cache
def allowed(listed: Libraries) -> frozenset[str]:
    return _ALWAYS.union(listed, _dependencies(listed) if listed else [])


def may_be_own(module: str) -> bool:
    """Whether a file of the student's could go by this name."""
    package = module.split(".")[0]
    return not (package in _ALWAYS or package in _WELL_KNOWN or package in KIT_MODULES)


def _dependencies(listed: Libraries) -> list[str]:
    """The import names of all that the libraries require here, their optional extras aside."""
    from importlib import metadata  # slow, as is the search

    owners = metadata.packages_distributions()
    waiting = [owner for name in listed for owner in owners.get(name, [])]
    found = set()
    while waiting:
        with suppress(metadata.PackageNotFoundError):  # it is required on another system
            package = metadata.distribution(waiting.pop())
            if package.name not in found:
                found.add(package.name)
                needs = (need for need in package.requires or [] if not re.search(";.*extra", need))
                waiting += [re.split(r"[^\w.-]", need)[0] for need in needs]
    return [name for name in owners if found.intersection(owners[name]) and name.isidentifier()]


def library_message(library: str, listed: Libraries) -> Text:
    return (_NOT_LISTED if listed else _LIBRARY).format(library=library, listed=", ".join(listed))


def removed_message(name: str) -> Text:
    return _REMOVED.format(name=name, instead=REMOVED_FROM_NUMPY[name])
