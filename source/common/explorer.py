"""The threshold explorer: this module checks and packs the data, and explorer.js draws it."""

import html
import json
from importlib.resources import files

import numpy as np
from numpy.typing import ArrayLike

from lessonkit import Text, language, show_html

_INSTRUCTION = Text(
    en="Drag the threshold or a curve's dot, or use the arrow keys (with Shift for fine steps).",
    he="גררו את ערך הסף או נקודה על אחת העקומות, או השתמשו במקשי החצים (עם Shift לצעדים עדינים).",
)
_NAMES = {
    "threshold": Text(en="Threshold", he="ערך הסף"),
    "lower": Text(en="Lower the threshold past one score", he="הורדת ערך הסף בצעד אחד"),
    "raise": Text(en="Raise the threshold past one score", he="העלאת ערך הסף בצעד אחד"),
}
_DESCRIPTION = Text(
    en="Threshold explorer: the scores of both classes, the confusion matrix, the metrics and the "
    "ROC and PR curves, at a threshold that you move.",
    he="סייר ערך הסף: התפלגות ה-score בכל מחלקה, מטריצת הבלבול, המדדים ועקומות ROC ו-PR, בהתאם "
    "לערך הסף שאתם בוחרים.",
)
_RUN_THE_CELL = Text(
    en="Run this cell to see the threshold explorer.",
    he="הריצו את התא הזה כדי לראות את סייר ערך הסף.",
)
_BAD_SHAPE = Text(
    en="y_true and scores must be flat sequences of equal length.",
    he="הארגומנטים y_true ו-scores צריכים להיות סדרות חד-ממדיות באותו אורך.",
)
_BAD_LABELS = Text(
    en="y_true must hold both 0 and 1, and no other label.",
    he="הארגומנט y_true צריך להכיל גם 0 וגם 1, ולא שום תווית אחרת.",
)
_BAD_NUMBERS = Text(
    en="Every score must be finite, and the threshold cannot be nan.",
    he="כל score צריך להיות מספר סופי, וערך הסף לא יכול להיות nan.",
)
_BAD_COSTS = Text(
    en="costs must be two finite numbers: the cost of a false alarm, then that of a miss.",
    he="הארגומנט costs צריך להכיל שני מספרים סופיים: מחיר אזעקת שווא, ואחריו מחיר החמצה.",
)


def explore(
    y_true: ArrayLike,
    scores: ArrayLike,
    threshold: float = 0.5,
    costs: tuple[float, float] | None = None,
) -> None:
    """Show a threshold that you can drag. A sample is called positive if score > threshold.

    Labels are 0 and 1. `costs=(false_alarm_cost, miss_cost)` adds the total cost.
    """
    truth, values = np.asarray(y_true), np.asarray(scores, dtype=float)
    if truth.ndim != 1 or truth.shape != values.shape:
        raise ValueError(_BAD_SHAPE.to(language()))
    if set(truth.tolist()) != {0, 1}:
        raise ValueError(_BAD_LABELS.to(language()))
    if not np.isfinite(values).all() or np.isnan(float(threshold)):
        raise ValueError(_BAD_NUMBERS.to(language()))
    prices = None if costs is None else np.asarray(costs, dtype=float)
    if prices is not None and (prices.shape != (2,) or not np.isfinite(prices).all()):
        raise ValueError(_BAD_COSTS.to(language()))

    distinct, rank = np.unique(values, return_inverse=True)
    texts = {"instruction": _INSTRUCTION, "description": _DESCRIPTION, **_NAMES}
    setup = {
        "scores": distinct.tolist(),
        "negatives": np.bincount(rank[truth == 0], minlength=len(distinct)).tolist(),
        "positives": np.bincount(rank[truth == 1], minlength=len(distinct)).tolist(),
        "threshold": json.dumps(float(threshold)),  # as a string, because JSON has no infinity
        "costs": None if prices is None else prices.tolist(),
        "language": language(),
        "words": {name: text.to(language()) for name, text in texts.items()},
    }
    show_html(_markup(json.dumps(setup, ensure_ascii=False, separators=(",", ":"))), _DESCRIPTION)


def _markup(setup: str) -> str:
    """The paragraph shows only until the script runs, which it never does in untrusted output."""
    script = (files("common") / "explorer.js").read_text(encoding="utf-8")
    side = "right" if language() == "he" else "left"
    return (
        f'<threshold-explorer data-setup="{html.escape(setup)}">'
        f'<p dir="auto" lang="{language()}" style="text-align:{side}">'
        f"{_RUN_THE_CELL.html(language())}</p></threshold-explorer><script>{script}</script>"
    )
