"""One axis: its label, and its limits, on which `axline` and its kin depend."""

from typing import Any

import numpy as np

from .artists import Text, numbers
from .gaps import Imitation

_MARGIN = 0.05


class Axis(Imitation):
    _decorations = r"grid|.*(tick|locator|formatter).*|set_(label_.*|visible)|labelpad"

    def __init__(self) -> None:
        self.label = Text()
        self._fixed: tuple[float, float] | None = None
        self._span = np.empty(0)  # of all that was ever drawn, removed or not

    def get_label(self) -> Text:
        return self.label

    def set_label(self, s: Any) -> None:
        raise RuntimeError("A legend label cannot be assigned to an Axis. Use set_label_text().")

    def set_label_text(self, label: Any, fontdict: Any = None, **style: Any) -> Text:
        return self.label.write(label, fontdict, style)

    def take_in(self, values: np.ndarray) -> None:
        values = np.append(self._span, values[np.isfinite(values)])
        self._span = np.array([values.min(), values.max()]) if len(values) else values

    def limits(self) -> tuple[float, float]:
        if self._fixed or not len(self._span):
            return self._fixed or (0.0, 1.0)
        low, high = self._span.tolist()
        if low == high:
            low, high = low - _MARGIN * (abs(low) or 1), high + _MARGIN * (abs(low) or 1)
        return low - _MARGIN * (high - low), high + _MARGIN * (high - low)

    def fix(self, low: Any, high: Any, emit: Any = True, auto: Any = False) -> tuple[float, float]:
        if high is None and np.iterable(low):
            low, high = low
        low, high = (old if new is None else new for new, old in zip([low, high], self.limits()))
        if not np.isfinite(ends := numbers([low, high])).all():
            raise ValueError("Axis limits cannot be NaN or Inf")
        self._fixed = (ends[0].item(), ends[1].item())
        return self._fixed
