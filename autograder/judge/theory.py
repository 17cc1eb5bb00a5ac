"""What an answer computes, found from its results on the ordinary cases.

Edge cases are where most surface faults show, so they only break ties here.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from autograder.judge.disguises import (
    ABSENT,
    ONE_MINUS,
    PERCENTAGE,
    PRINTED,
    TEXT,
    TOTAL,
    Disguise,
    layouts,
)
from autograder.judge.evidence import Row, alike, is_undefined, variety
from autograder.judge.models import (
    Model,
    model_of,
    side_by_side,
    spoiled_parts,
    swapping,
    with_mistake,
)
from autograder.judge.precision import CLIPPED, Blur, blurs
from autograder.judge.suite import Suite
from autograder.judge.twins import is_binary
from autograder.kit.calls import Outcome
from autograder.kit.cases import Case
from autograder.kit.compare import difference
from autograder.kit.values import Opaque

Evidence = dict[Case, list[Row]]  # the bank, in the forms on which the answer works
Disguises = tuple[Disguise, ...]

ENOUGH = 3  # cases that are wrong just as a mistake is, and distinct results: fewer may be luck


class Theory(NamedTuple):
    model: Model
    disguises: Disguises = ()
    blur: Blur | None = None

    @property
    def is_text(self) -> bool:
        return PRINTED in self.disguises or TEXT in self.disguises

    def seen(self, row: Row) -> Outcome:
        """The row's outcome, out of its disguises."""
        if not self.disguises or row.outcome.error:
            return row.outcome
        value = row.outcome.value
        with suppress(TypeError, ValueError, LookupError, ArithmeticError):
            for disguise in self.disguises:
                value = disguise.undo(value, row)
            return row.outcome._replace(value=value)
        return row.outcome._replace(value=Opaque("unexpected"))

    def fits(self, row: Row) -> bool:
        seen, computed = self.seen(row), self.model.on(row.case)
        if seen.error or computed.error:
            return seen.error == computed.error
        got = seen.value
        if self.disguises and isinstance(got, list) and isinstance(computed.value, list):
            right = dict(enumerate(computed.value))
            got = [right.get(place) if part is ABSENT else part for place, part in enumerate(got)]
        if not difference(got, computed.value):
            return True
        return self.blur is not None and self.blur.hides(got, computed.value)

    def fits_any(self, rows: list[Row]) -> bool:
        return any(map(self.fits, rows))

    def is_wrong(self, row: Row) -> bool:
        """Whether the model itself goes wrong on the row's case."""
        return not alike(self.model.on(row.case), Outcome(row.expected))


def find_theory(suite: Suite, evidence: Evidence) -> Theory | None:
    """The simplest theory that fits every ordinary case, or else every one with labels 0 and 1."""
    reference = suite.reference
    singles = [model_of(reference, m.function, m) for m in suite.mistakes]
    for theory in map(Theory, singles):
        is_exact = all(map(theory.fits_any, evidence.values()))
        if is_exact and any(theory.is_wrong(rows[0]) for rows in evidence.values()):
            return theory if variety(_firsts(evidence, suite.bank)) else None
    binary = [case for case in suite.ordinary if is_binary(suite.exercise, case)]
    trials = [suite.ordinary, *[binary] * (ENOUGH < len(binary) < len(suite.ordinary))]
    for models, ways in _rounds(suite, evidence, singles):
        candidates = [each for way in ways for each in _blurred(suite, evidence, models, way)]
        for trial in trials:
            if fitting := [each for each in candidates if _holds(each, evidence, trial)]:
                return _best(fitting, evidence)
    return None


def wrappings(suite: Suite, evidence: Evidence) -> list[Disguises]:
    rows = [row for row in _firsts(evidence, suite.ordinary) if not row.outcome.error]
    shapes = {
        len(r[0].expected) if isinstance(r[0].expected, list) else 0 for r in evidence.values()
    }
    parts = shapes.pop() if len(shapes) == 1 else 0
    return [(layout,) for row in rows[-1:] for layout in layouts(row, parts)]


def _rounds(
    suite: Suite, evidence: Evidence, singles: list[Model]
) -> Iterator[tuple[list[Model], list[Disguises]]]:
    """Ever bolder guesses: which models to try, and in which disguises."""
    reference = suite.reference
    right, swapped = (
        model_of(reference, suite.exercise.reference),
        swapping(suite.exercise.reference),
    )
    yield [right, *singles], [()]
    packed = wrappings(suite, evidence)
    ways = [(PERCENTAGE,), *packed, *((*layout, PERCENTAGE) for layout in packed)]
    yield [right], [*ways, (ONE_MINUS,), (TOTAL,)]
    yield [model_of(reference, swapped.function, swapped)], [(), (PERCENTAGE,)]
    yield singles, ways
    yield [_part_by_part(suite, evidence, right)], [()]
    pairs = [
        model
        for one, other in combinations(singles, 2)
        if {"convention", "rule"} & {one.mistakes[0].kind, other.mistakes[0].kind}
        for model in with_mistake(reference, one, other.mistakes[0])
    ]
    yield pairs, [(), (PERCENTAGE,)]


def _part_by_part(suite: Suite, evidence: Evidence, model: Model) -> Model:
    """All the mistakes that spoil only some parts of a result, and just as the answer does."""
    rows, matched = _firsts(evidence, suite.ordinary), []
    for mistake in suite.mistakes:
        values = [suite.reference.outcome(mistake.function, row.case).value for row in rows]
        spoiled = [spoiled_parts(value, row.expected) for value, row in zip(values, rows)]
        unlike = [spoiled_parts(row.outcome.value, value) for value, row in zip(values, rows)]
        if None not in spoiled + unlike:
            parts = {key for keys in spoiled for key in keys or ()}
            if parts and not any(parts.intersection(keys or ()) for keys in unlike):
                matched.append((parts, mistake))
    taken: set[object] = set()
    for parts, mistake in sorted(matched, key=lambda pair: -len(pair[0])):
        if not parts & taken:
            model, taken = side_by_side(suite.reference, model, mistake), taken | parts
    return model


def _blurred(
    suite: Suite, evidence: Evidence, models: list[Model], way: Disguises
) -> Iterator[Theory]:
    seen = [Theory(models[0], way).seen(row) for row in _firsts(evidence, suite.ordinary) if models]
    for blur in [None, *blurs([outcome.value for outcome in seen])]:
        if blur is not CLIPPED or not way:
            yield from (
                Theory(model, way, blur)
                for model in models
                if blur is not CLIPPED or not model.mistakes
            )


def _holds(theory: Theory, evidence: Evidence, trial: list[Case]) -> bool:
    fitted = []
    for case in reversed(trial):  # the largest first, as they are the least likely to fit by luck
        rows = [row for row in evidence[case] if not is_undefined(row.outcome)]
        if rows and not is_undefined(theory.model.on(case)):
            if not (row := next(filter(theory.fits, rows), None)):
                return False
            fitted.append(row)
    if 2 * len(fitted) < len(trial) or not fitted:
        return False
    if theory.blur:
        sharp = theory._replace(blur=None)
        blurred = sum(not sharp.fits(row) for row in fitted)
        # Short decimals speak for rounding; any other blur must be the rule, not the exception.
        if blurred < (1 if theory.blur.id == "rounding" else max(len(fitted) / 3, 2)):
            return False
    if not theory.model.mistakes and not theory.disguises and theory.blur is not CLIPPED:
        return True
    if theory.model.mistakes and not any(map(theory.is_wrong, fitted)):
        return False  # it is a mistake at the edges, and is looked for there
    defined = [
        rows
        for case, rows in evidence.items()
        if not is_undefined(theory.model.on(case)) and not is_undefined(rows[0].outcome)
    ]
    if all(map(theory.fits_any, defined)):
        return True
    alike_wrong = sum(theory.fits_any(rows) and not rows[0].is_right for rows in defined)
    return (theory.is_text or variety(fitted) >= ENOUGH) and alike_wrong >= ENOUGH


def _best(theories: list[Theory], evidence: Evidence) -> Theory:
    """The first, as a catalogue lists the common mistakes first, unless the edges speak clearly."""
    best, *rivals = [each for each in theories if each.blur is theories[0].blur]
    for rival in rivals if best.model.mistakes else []:
        telling = [
            rows
            for case, rows in evidence.items()
            if not alike(best.model.on(case), rival.model.on(case))
            and not is_undefined(rows[0].outcome)
        ]
        votes = [sum(map(each.fits_any, telling)) for each in (best, rival)]
        best = rival if votes[1] > max(2 * votes[0], len(telling) / 2) else best
    return best


def _firsts(evidence: Evidence, cases: Iterable[Case]) -> list[Row]:
    return [evidence[case][0] for case in cases]
