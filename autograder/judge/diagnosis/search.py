"""Finding the theory of an answer, from its results on the ordinary cases.

Edge cases are where most surface faults show, so they only break ties here.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from autograder.judge.diagnosis.disguises import ONE_MINUS, PERCENTAGE, TOTAL, layouts
from autograder.judge.diagnosis.models import (
    Model,
    faultless,
    model_of,
    side_by_side,
    spoiled_parts,
    swapping,
    with_mistake,
)
from autograder.judge.diagnosis.precision import CLIPPED, blurs
from autograder.judge.diagnosis.theory import Disguises, Theory
from autograder.judge.diagnosis.twins import is_binary
from autograder.judge.evidence import ENOUGH, Evidence, Row, alike, is_undefined, variety
from autograder.judge.suite import Suite
from autograder.kit.cases import Case
from autograder.kit.compare import difference


def find_theory(suite: Suite, evidence: Evidence) -> Theory | None:
    """The simplest theory that fits every ordinary case, or else every one with labels 0 and 1."""
    if all(row.outcome.error for rows in evidence.values() for row in rows):
        return None
    for theory in map(Theory, _singles(suite)):
        is_exact = all(map(theory.fits_any, evidence.values()))
        if is_exact and any(theory.is_wrong(rows[0]) for rows in evidence.values()):
            return theory
    defined = {
        case: kept
        for case, rows in evidence.items()
        if (kept := [row for row in rows if not is_undefined(row.outcome)])
    }
    binary = [case for case in suite.ordinary if is_binary(suite.exercise, case)]
    trials = [suite.ordinary, *[binary] * (ENOUGH < len(binary) < len(suite.ordinary))]
    for models, ways in _rounds(suite, evidence):
        for trial in trials:
            candidates = (each for way in ways for each in _promising(models, way, defined, trial))
            if fitting := [each for each in candidates if _holds(each, defined, trial)]:
                return _best(fitting, defined)
    return None


def wrappings(suite: Suite, evidence: Evidence) -> list[Disguises]:
    rows = [row for case in suite.ordinary if not (row := evidence[case][0]).outcome.error]
    expected = [row.expected for row, *_ in evidence.values()]
    lengths = {len(value) if isinstance(value, list) else 0 for value in expected}
    parts = lengths.pop() if len(lengths) == 1 else 0
    return [(layout,) for row in rows[-1:] for layout in layouts(row, parts)]


def _rounds(suite: Suite, evidence: Evidence) -> Iterator[tuple[list[Model], list[Disguises]]]:
    """Ever bolder guesses: which models to try, and in which disguises."""
    reference, swapped = suite.reference, swapping(suite.exercise.reference)
    right = faultless(reference)
    yield [right, *_singles(suite)], [()]
    packed = wrappings(suite, evidence)
    ways = [(PERCENTAGE,), *packed, *((*layout, PERCENTAGE) for layout in packed)]
    yield [right], [*ways, (ONE_MINUS,), (TOTAL,)]
    # One of a varying number of results, such as one for each class, matches a mistake by luck.
    values = (row.outcome.value for row, *_ in evidence.values())
    is_steady = len({len(value) for value in values if isinstance(value, list | dict)}) <= 1
    yield _singles(suite), [way for way in ways if is_steady or way[0].id != "extra-outputs"]
    yield _singles(suite), [(TOTAL,)]
    yield [model_of(reference, swapped.function, swapped)], [(), (PERCENTAGE,)]
    yield [_part_by_part(suite, evidence, right)], [()]
    yield _pairs(suite), [(), (PERCENTAGE,)]


@cache
def _singles(suite: Suite) -> list[Model]:
    return [model_of(suite.reference, mistake.function, mistake) for mistake in suite.known]


@cache
def _pairs(suite: Suite) -> list[Model]:
    """A wrong formula with anything else would match junk by luck."""
    return [
        model
        for (first, one), (second, _) in combinations(zip(suite.known, _singles(suite)), 2)
        if {first.kind, second.kind} <= {"convention", "rule"}
        for model in with_mistake(suite.reference, one, second)
    ]


def _part_by_part(suite: Suite, evidence: Evidence, model: Model) -> Model:
    """All the mistakes that spoil only some parts of a result, and just as the answer does."""
    rows, matched = [evidence[case][0] for case in suite.ordinary], []
    for mistake in suite.known:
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


def _promising(
    models: list[Model], way: Disguises, defined: Evidence, trial: list[Case]
) -> Iterator[Theory]:
    """The theories that the trial's largest case does not rule out, the sharpest first."""
    if not models or not (cases := [case for case in trial if case in defined]):
        return
    lens = Theory(models[0], way)
    largest = [lens.seen(row) for row in defined[cases[-1]]]
    for blur in [None, *blurs([lens.seen(defined[case][0]).value for case in cases])]:
        for model in models:
            if blur is not CLIPPED or not (way or model.mistakes):
                theory, computed = Theory(model, way, blur), model.on(cases[-1])
                if any(theory.agrees(seen, computed) for seen in largest) or is_undefined(computed):
                    yield theory


def _holds(theory: Theory, defined: Evidence, trial: list[Case]) -> bool:
    def comparable(cases: list[Case]) -> Iterator[list[Row]]:
        both = (case for case in cases if case in defined)
        return (defined[case] for case in both if not is_undefined(theory.model.on(case)))

    fitted = []
    for rows in comparable(trial):
        if not (row := next(filter(theory.fits, rows), None)):
            return False
        fitted.append(row)
    if 2 * len(fitted) < len(trial):
        return False
    if theory.blur:
        pairs = [(theory.seen(row).value, theory.model.on(row.case).value) for row in fitted]
        blurred = sum(difference(*pair, tolerance=1e-13) == "value" for pair in pairs)
        # Short decimals speak for rounding; any other blur must be the rule, not the exception.
        if blurred < (1 if theory.blur.id == "rounding" else max(len(fitted) / 3, 2)):
            return False
    if not theory.model.mistakes and not theory.disguises and theory.blur is not CLIPPED:
        return True
    if theory.model.mistakes and not any(map(theory.is_wrong, fitted)):
        return False  # it is a mistake at the edges, and is looked for there
    fits = [(theory.fits_any(rows), rows[0].is_right) for rows in comparable([*defined])]
    computed = {repr(theory.model.on(row.case).value) for row in fitted}
    if len(computed) >= ENOUGH and (theory.is_text or variety(fitted) >= ENOUGH):
        return fits.count((True, False)) >= ENOUGH
    # So few distinct results match by luck, unless the edges do too.
    return theory.blur is not CLIPPED and sum(fit for fit, _ in fits) >= 0.9 * len(fits)


def _best(theories: list[Theory], defined: Evidence) -> Theory:
    """The first, as a catalogue lists the common mistakes first, unless the edges speak clearly."""
    best, *rivals = [each for each in theories if not each.blur] or theories
    for rival in rivals if best.model.mistakes else []:
        disputed = [
            rows
            for case, rows in defined.items()
            if not alike(best.model.on(case), rival.model.on(case))
        ]
        votes = [sum(map(each.fits_any, disputed)) for each in (best, rival)]
        best = rival if votes[1] > max(2 * votes[0], len(disputed) / 2) else best
    return best
