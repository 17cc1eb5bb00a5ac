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
_CONTROLS = {
    "threshold": Text(en="Threshold", he="ערך הסף"),
    "lower": Text(en="Lower the threshold past one score", he="הורדת ערך הסף בצעד אחד"),
    "raise": Text(en="Raise the threshold past one score", he="העלאת ערך הסף בצעד אחד"),
    "falseAlarm": Text(en="Price of a false alarm (FP)", he="מחיר אזעקת שווא (FP)"),
    "miss": Text(en="Price of a miss (FN)", he="מחיר החמצה (FN)"),
    "bad-threshold": Text(
        en="The threshold has not moved. Type a number, such as 0.3.",
        he="ערך הסף לא השתנה. הקלידו מספר, למשל 0.3.",
    ),
    "bad-price": Text(
        en="The price has not changed. Type a number, 0 or more, such as 2.5.",
        he="המחיר לא השתנה. הקלידו מספר, 0 או יותר, למשל 2.5.",
    ),
}
_DESCRIPTION = Text(
    en="Threshold explorer: the scores of both classes, the confusion matrix, the metrics and the "
    "ROC and PR curves, at a threshold that you move.",
    he="סייר ערך הסף: התפלגות ה-score בכל מחלקה, מטריצת הבלבול, המדדים ועקומות ROC ו-PR, בהתאם "
    "לערך הסף שאתם בוחרים.",
)
_NO_SCRIPT = Text(
    en="The threshold explorer needs JavaScript. In a notebook, run this cell to see it.",
    he="סייר ערך הסף זקוק ל-JavaScript. במחברת, הריצו את התא הזה כדי לראות אותו.",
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
    en="costs must be two finite numbers, 0 or more: the price of a false alarm, then of a miss.",
    he="הארגומנט costs צריך להכיל שני מספרים סופיים, 0 או יותר: מחיר אזעקת שווא, ואז מחיר החמצה.",
)


def explore(
    y_true: ArrayLike,
    scores: ArrayLike,
    threshold: float = 0.5,
    costs: tuple[float, float] | None = None,
) -> None:
    """Show a threshold that you can drag. A sample is called positive if score > threshold.

    Labels are 0 and 1. `costs=(false_alarm_cost, miss_cost)` adds the total cost, and a field
    for each price.
    """
    truth, values = np.asarray(y_true), np.asarray(scores, dtype=float)
    if truth.ndim != 1 or truth.shape != values.shape:
        raise ValueError(_BAD_SHAPE.to(language()))
    if set(truth.tolist()) != {0, 1}:
        raise ValueError(_BAD_LABELS.to(language()))
    if not np.isfinite(values).all() or np.isnan(float(threshold)):
        raise ValueError(_BAD_NUMBERS.to(language()))
    prices = None if costs is None else np.asarray(costs, dtype=float)
    if prices is not None and (prices.shape != (2,) or not all(0 <= p < np.inf for p in prices)):
        raise ValueError(_BAD_COSTS.to(language()))

    distinct, rank = np.unique(values, return_inverse=True)
    texts = {"instruction": _INSTRUCTION, "description": _DESCRIPTION, **_CONTROLS}
    setup = {
        "scores": distinct.tolist(),
        "negatives": np.bincount(rank[truth == 0], minlength=len(distinct)).tolist(),
        "positives": np.bincount(rank[truth == 1], minlength=len(distinct)).tolist(),
        "threshold": json.dumps(float(threshold)),  # as a string, because JSON has no infinity
        "costs": None if prices is None else prices.tolist(),
        "style": _asset("explorer.css"),
        "language": language(),
        "words": {name: text.to(language()) for name, text in texts.items()},
    }
    show_html(_markup(json.dumps(setup, ensure_ascii=False, separators=(",", ":"))), _DESCRIPTION)


def _asset(name: str) -> str:
    return (files("common") / name).read_text(encoding="utf-8")


def _markup(setup: str) -> str:
    """The paragraph shows only until the script runs, which it never does in untrusted output."""
    script = _asset("explorer.js")
    side = "right" if language() == "he" else "left"
    return (
        f'<threshold-explorer data-setup="{html.escape(setup)}">'
        f'<p dir="auto" lang="{language()}" style="text-align:{side}">'
        f"{_NO_SCRIPT.html(language())}</p></threshold-explorer><script>{script}</script>"
    )
