"""What a function with given catalogued mistakes would return, alone or combined."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from autograder.checks import Mistake, mistake
from autograder.judge.answer import Reference
from autograder.judge.evidence import alike
from autograder.judge.standalone import around, calls
from autograder.kit.calls import Function, Outcome
from autograder.kit.cases import Case
from autograder.kit.compare import difference

_around = cache(around)  # the results of a function are remembered by its identity
UNKNOWN = Outcome(error="unknown")


class Model(NamedTuple):
    mistakes: tuple[Mistake, ...]
    on: Callable[[Case], Outcome]
    function: Function | None  # None if it is put together from results


def model_of(reference: Reference, function: Function, *mistakes: Mistake) -> Model:
    return Model(mistakes, partial(reference.outcome, function), function)


def faultless(reference: Reference) -> Model:
    return Model((), lambda case: Outcome(reference.expected(case)), reference.exercise.reference)


def with_mistake(reference: Reference, model: Model, added: Mistake) -> Iterator[Model]:
    """Each way in which one function could make the model's mistakes and another."""
    if not model.mistakes:
        yield model_of(reference, added.function, added)
        return
    right = reference.exercise.reference
    if model.function:
        for outer, inner in [(model.function, added.function), (added.function, model.function)]:
            if calls(outer, right):
                yield model_of(reference, _around(outer, inner, right), *model.mistakes, added)
    yield side_by_side(reference, model, added)


def side_by_side(reference: Reference, model: Model, added: Mistake) -> Model:
    """Mistakes that spoil different cases, or different parts of a result."""

    @cache
    def on(case: Case) -> Outcome:
        right = Outcome(reference.expected(case))
        one, other = model.on(case), reference.outcome(added.function, case)
        if alike(one, right) or alike(other, right):
            return other if alike(one, right) else one
        theirs = spoiled_parts(other.value, right.value)
        if not theirs or not (ours := spoiled_parts(one.value, right.value)) or ours & theirs:
            return UNKNOWN
        value = one.value.copy()
        for key in theirs:
            value[key] = other.value[key]
        return Outcome(value)

    return Model((*model.mistakes, added), on, None)


def spoiled_parts(value: Any, right: Any) -> set[Any] | None:
    """The keys or places at which a result differs; None if it has not the same parts."""
    if isinstance(value, dict) and isinstance(right, dict) and value.keys() == right.keys():
        return {key for key in right if difference(value[key], right[key])}
    if isinstance(value, list) and isinstance(right, list) and len(value) == len(right):
        return {place for place, pair in enumerate(zip(value, right)) if difference(*pair)}
    return None


@cache
def swapping(right: Function) -> Mistake:
    @mistake(
        en="Your function behaves as if its first two arguments had changed places.",
        he="הפונקציה שלכם מתנהגת כאילו שני הארגומנטים הראשונים שלה התחלפו.",
        kind="convention",
    )
    def swapped_arguments(first: Any, second: Any, *rest: Any, **named: Any) -> Any:
        return right(second, first, *rest, **named)

    return swapped_arguments
