"""A theory of an answer: the mistakes in what it computes, and how it returns the result."""

from contextlib import suppress
from typing import Any, NamedTuple

from autograder.judge.diagnosis.disguises import ABSENT, PRINTED, TEXT, Disguise
from autograder.judge.diagnosis.models import Model
from autograder.judge.diagnosis.precision import Blur
from autograder.judge.evidence import Evidence, Row, alike
from autograder.kit.calls import Outcome
from autograder.kit.compare import difference
from autograder.kit.values import Opaque

Disguises = tuple[Disguise, ...]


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
        with suppress(Exception):
            for disguise in self.disguises:
                value = disguise.undo(value, row)
            return row.outcome._replace(value=value)
        return row.outcome._replace(value=Opaque("unexpected"))

    def fits(self, row: Row) -> bool:
        return self.agrees(self.seen(row), self.model.on(row.case))

    def fits_any(self, rows: list[Row]) -> bool:
        return any(map(self.fits, rows))

    def pairs_that_fit(self, evidence: Evidence) -> list[tuple[Any, Any]]:
        """(seen, computed)"""
        rows = (row for row, *_ in evidence.values() if self.fits(row))
        return [(self.seen(row).value, self.model.on(row.case).value) for row in rows]

    def agrees(self, seen: Outcome, computed: Outcome) -> bool:
        if seen.error or computed.error:
            return seen.error == computed.error
        got = seen.value
        if self.disguises and isinstance(got, list) and isinstance(computed.value, list):
            right = dict(enumerate(computed.value))
            got = [right.get(place) if part is ABSENT else part for place, part in enumerate(got)]
        if not (unlike := difference(got, computed.value)):
            return True
        return unlike == "value" and self.blur is not None and self.blur.hides(got, computed.value)

    def is_wrong(self, row: Row) -> bool:
        """Whether the model itself goes wrong on the row's case."""
        return not alike(self.model.on(row.case), Outcome(row.expected))
