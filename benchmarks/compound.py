"""Simulated answers with several faults: a catalogued mistake, or none, under surface faults."""

import textwrap
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from autograder.build.description import Description, ExerciseDescription
from autograder.judge.evidence import has_nan


class Surface(NamedTuple):
    group: str  # an answer has at most one of each
    id: str
    suits: Callable[[list[Any], list[Any]], bool]  # (a first example's arguments, every result)
    before: str = ""  # a line that may use `args`
    after: str = ""  # a line that may change `result`


class Simulated(NamedTuple):
    name: str
    source: str
    main: str  # the catalogued mistake; empty if the computation is right
    surface: list[str]


def _takes_lists(args: list[Any], _: list[Any]) -> bool:
    return isinstance(args[0], list)


def _gives_shares(_: list[Any], results: list[Any]) -> bool:
    return all(isinstance(result, float) for result in results)


def _gives_nan(args: list[Any], results: list[Any]) -> bool:
    return _gives_shares(args, results) and has_nan(results)


def _gives_pairs(_: list[Any], results: list[Any]) -> bool:
    return all(isinstance(r, tuple) and not isinstance(r[0], int) for r in results)


SURFACES = [
    Surface("scale", "percentage", _gives_shares, after="result = 100 * result"),
    Surface(
        "order",
        "swapped-outputs",
        _gives_pairs,
        after="result = (result[1], result[0], *result[2:])",
    ),
    Surface("precision", "rounding", _gives_shares, after="result = round(float(result), 3)"),
    Surface("form", "fails-on-lists", _takes_lists, before="args[0].shape"),
    Surface("form", "fails-on-arrays", _takes_lists, before="args[0].count"),
    Surface(
        "0/0", "number-for-nan", _gives_nan, after="result = 0.0 if result != result else result"
    ),
    Surface(
        "0/0", "crash-for-nan", _gives_nan, after="result = 0 / 0 if result != result else result"
    ),
]


def simulated(about: Description, count: int, seed: int) -> Iterator[Simulated]:
    random = Random(seed)
    suited = {name: _suited(exercise) for name, exercise in sorted(about.exercises.items())}
    for name in random.choices([name for name in suited if suited[name]], k=count):
        exercise = about.exercises[name]
        mistake = random.choice(exercise.mistakes) if random.random() < 0.75 else None
        drawn = random.sample(suited[name], min(random.choice([1, 2, 2]), len(suited[name])))
        surfaces = sorted({each.group: each for each in drawn}.values(), key=SURFACES.index)
        inner = mistake.source if mistake else exercise.reference
        lines = [
            inner,
            *(each.before for each in surfaces),
            f"result = {name}(*args, **kwargs)",
            *(each.after for each in surfaces),
            "return result",
        ]
        body = textwrap.indent("\n".join(filter(None, lines)), "    ")
        source = f"def {name}(*args, **kwargs):\n{body}\n"
        yield Simulated(name, source, mistake.id if mistake else "", [s.id for s in surfaces])


def _suited(exercise: ExerciseDescription) -> list[Surface]:
    args, results = list(exercise.examples[0][0].args), [result for _, result in exercise.examples]
    return [surface for surface in SURFACES if surface.suits(args, results)]
