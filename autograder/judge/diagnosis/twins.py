"""A case without one of its difficulties. An answer that passes only the twin trips on that."""

from itertools import count
from typing import Any

from autograder.checks import Exercise
from autograder.judge.evidence import leaves
from autograder.kit.cases import Case
from autograder.kit.values import plain


def labels_of(exercise: Exercise, case: Case) -> set[Any]:
    if not (count := exercise.label_arguments):
        return set()
    return set(leaves(plain([*case.args[:count], *case.kwargs.values()])))


def is_binary(exercise: Exercise, case: Case) -> bool:
    return labels_of(exercise, case) <= {0, 1}


def with_plain_labels(exercise: Exercise, case: Case) -> Case:
    """Its labels renamed 0, 1, 2, ...; one that is given by keyword becomes 1 if it can."""
    labels = labels_of(exercise, case)
    names = {label: label for label in labels & {0, 1}}
    for label in leaves(plain(list(case.kwargs.values()))):
        if label not in names and 1 not in names.values():
            names[label] = 1
    free = (name for name in count() if name not in names.values())
    for label in sorted(labels - names.keys(), key=lambda label: (type(label).__name__, label)):
        names[label] = next(free)

    def renamed(value: Any) -> Any:
        if isinstance(value, dict):
            return {names.get(key, key): item for key, item in value.items()}
        return [*map(renamed, value)] if isinstance(value, list) else names.get(value, value)

    args = [
        renamed(plain(value)) if place < exercise.label_arguments or type(value) is dict else value
        for place, value in enumerate(case.args)
    ]
    return Case(*args, **{key: renamed(plain(value)) for key, value in case.kwargs.items()})


def without_ties(_: Exercise, case: Case) -> Case:
    def parted(value: Any) -> Any:
        if not isinstance(value, list) or not all(type(item) is float for item in value):
            return value
        return [item + 1e-4 * value[:place].count(item) for place, item in enumerate(value)]

    return Case(*map(parted, case.args), **case.kwargs)
