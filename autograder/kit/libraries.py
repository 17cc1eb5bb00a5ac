"""Which libraries an answer may import: one rule for the visible check and for the sandbox."""

import re
import sys
from contextlib import suppress
from functools import cache

Libraries = tuple[str, ...]  # the import names that a course lists in LIBRARIES

_ALWAYS = sys.stdlib_module_names | {"numpy", "matplotlib", "mpl_toolkits", "pylab", "__main__"}


@cache
def allowed(listed: Libraries) -> frozenset[str]:
    return _ALWAYS.union(listed, _dependencies(listed) if listed else [])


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
