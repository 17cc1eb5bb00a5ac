"""The figures of lesson 02."""

from collections.abc import Sequence
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle

from common import style
from common.data import DAMP, LANDSAT_MATRIX, landsat
from lessonkit import Text, fact, show

_APART = {"wspace": 0.1}
# As in the explorer, the colour is the true class. An error is pale.
_OUTCOME_COLOURS = {
    "TP": to_rgba(style.POSITIVE, 0.9),
    "FN": to_rgba(style.POSITIVE, 0.25),
    "FP": to_rgba(style.NEGATIVE, 0.12),
    "TN": to_rgba(style.NEGATIVE, 0.5),
}


def two_models() -> None:
    models = ["qda", "bayes"]
    names, colours = ["QDA", "Six-class\nnaive Bayes"], [style.BLUE, style.ORANGE]
    figure, (overall, damp) = style.subplots(1, 2, size=(8, 2.2), sharey=True)
    bars = overall.barh(names, [fact(f"{model}_accuracy") for model in models], color=colours)
    overall.bar_label(bars, fmt="{:.1%}", padding=3)
    overall.set(title="All six classes", xlabel="Accuracy", xlim=(0, 1))
    bars = damp.barh(names, [fact(f"{model}_found") for model in models], color=colours)
    damp.bar_label(bars, padding=3)
    size = fact("damp_size")
    damp.set(title="Damp grey soil", xlabel=f"Patches found, of {size}", xlim=(0, size))
    overall.invert_yaxis()
    alt = Text(
        en="Bars: QDA is a little more accurate, but naive Bayes finds four times as many damp "
        "patches.",
        he="תרשים עמודות: ל-QDA יש Accuracy מעט גבוה יותר, אבל Naive Bayes מוצא פי ארבעה חלקות "
        "לחות.",
    )
    show(figure, alt)


def three_stories() -> None:
    stories = {
        'Always says "cat"': [[50, 0], [50, 0]],
        "Tosses a coin": [[25, 25], [25, 25]],
        'Always says "dog"': [[0, 50], [0, 50]],
    }
    figure, axes = style.subplots(1, 3, size=(8.8, 2.9), gridspec_kw=_APART)
    for ax, (title, matrix) in zip(axes, stories.items()):
        _heat(ax, matrix, ["cat", "dog"], darkest=50)
        ax.set_title(title)
    alt = Text(
        en="Three tables with 50 hits out of 100: all photos in the cat column, spread evenly, "
        "or all in the dog column.",
        he="שלוש טבלאות עם 50 חיזויים נכונים מתוך 100 בכל אחת: כל התמונות בעמודת החתול, פיזור "
        "אחיד, או כולן בעמודת הכלב.",
    )
    show(figure, alt)


def tally() -> None:
    figure, (photos, counts) = style.subplots(1, 2, size=(7.6, 3.7))
    _heat(counts, fact("pets_matrix"), fact("pets"))
    counts.set_title("Count each cell")
    photos.imshow(np.full((3, 3, 3), 0.94))
    _frame(photos, fact("pets"), fact("pets"))
    photos.set_title("Put each photo in its cell")
    disc = {"boxstyle": "circle,pad=0.2", "facecolor": "white", "edgecolor": style.BLUE}
    for i, row in enumerate(fact("pets_by_cell")):
        for j, numbers in enumerate(row):
            for place, number in enumerate(numbers):
                x = j + 0.3 * (place - (len(numbers) - 1) / 2)
                photos.text(x, i, number, ha="center", va="center", bbox=disc)
    alt = Text(
        en="Eight numbered photos sorted into a table, and its counts. Cat row: 1, 2, 0. Dog row: "
        "1, 3, 0. Fox row: 0, 1, 0.",
        he="שמונה תמונות ממוספרות בתוך טבלה, ומספר התמונות בכל תא. שורת החתול: 1, 2, 0. שורת הכלב: "
        "1, 3, 0. שורת השועל: 0, 1, 0.",
    )
    show(figure, alt)


def heat_map(matrix: Any, classes: Sequence[str], title: str) -> None:
    """Draw your own matrix, of counts or of shares."""
    figure, ax = style.subplots(size=(6.8, 5.6))
    _heat(ax, matrix, classes)
    ax.set_title(title)
    rows = _rows(matrix, classes)
    show(figure, Text(en=f"A heat map. Its rows: {rows}", he=f"מפת חום. השורות שלה: {rows}"))


def landsat_with_margins() -> None:
    figure, ax = style.subplots(size=(7.8, 6.4))
    _heat(ax, LANDSAT_MATRIX, landsat.classes)
    edge = len(LANDSAT_MATRIX)
    bold = {"ha": "center", "va": "center", "weight": "bold"}
    for place in range(edge):
        ax.text(edge, place, LANDSAT_MATRIX[place].sum(), **bold)
        ax.text(place, edge, LANDSAT_MATRIX[:, place].sum(), **bold)
    ax.text(edge, edge, f"{LANDSAT_MATRIX.sum():,}", **bold)
    _frame(ax, [*landsat.classes, "times predicted"], [*landsat.classes, "class size"])
    ax.set_title("LANDSAT_MATRIX and its margins")
    alt = Text(
        en="A heat map with row and column totals. The columns are in the order of the rows, "
        "which are: {rows}",
        he="מפת חום עם סכומי השורות והעמודות. סדר העמודות זהה לסדר השורות, ואלה השורות: {rows}",
    )
    show(figure, alt.format(rows=_rows(LANDSAT_MATRIX, landsat.classes)))


def worst_pairs() -> None:
    first, second, forth, back = zip(*fact("top_pairs"))
    names = [f"{a}  /  {b}" for a, b in zip(first, second)]
    figure, ax = style.subplots(size=(8.6, 3.2))
    for counts, start, colour, label in [
        (forth, 0, style.SKY, "first predicted as second"),
        (back, forth, style.ORANGE, "second predicted as first"),
    ]:
        bars = ax.barh(names, counts, left=start, color=colour, edgecolor="white", label=label)
        ax.bar_label(bars, [count or "" for count in counts], label_type="center")
    ax.set(title="LANDSAT_MATRIX: the five most confused pairs", xlabel="Errors")
    ax.invert_yaxis()
    ax.legend(loc="lower right")
    alt = Text(
        en="Errors of five pairs, split by direction. Damp against very damp grey soil leads, "
        "about evenly both ways; red soil against stubble goes one way only.",
        he="הטעויות של חמישה זוגות, לפי כיוון. בראש הרשימה אדמה אפורה לחה ואדמה אפורה לחה מאוד, עם "
        "מספר דומה של טעויות בשני הכיוונים; בין אדמה אדומה לשלף הטעויות הן בכיוון אחד בלבד.",
    )
    show(figure, alt)


def three_layouts() -> None:
    signs = ["positive", "negative"]
    figure, (first, library, flipped) = style.subplots(1, 3, size=(10, 3), gridspec_kw=_APART)
    for ax, cells, classes, title in [
        (first, [["TP", "FN"], ["FP", "TN"]], signs, "A: positive first"),
        (library, [["TN", "FP"], ["FN", "TP"]], signs[::-1], "B: scikit-learn"),
        (flipped, [["TP", "FP"], ["FN", "TN"]], signs, "C: predictions in rows"),
    ]:
        _outcomes(ax, cells, classes)
        ax.set_title(title)
    flipped.set(xlabel="True class", ylabel="Predicted class")
    alt = Text(
        en="Three layouts, row by row. A: TP, FN, FP, TN. B: TN, FP, FN, TP. C: TP, FP, FN, TN.",
        he="שלושה סידורים, שורה אחר שורה. A: TP, FN, FP, TN. B: TN, FP, FN, TP. C: TP, FP, FN, TN.",
    )
    show(figure, alt)


def one_against_the_rest() -> None:
    damp = landsat.classes.index(DAMP)
    cells = np.full(LANDSAT_MATRIX.shape, "TN")
    cells[damp], cells[:, damp] = "FN", "FP"
    cells[damp, damp] = "TP"
    figure, (full, merged) = style.subplots(1, 2, size=(10, 5.6), width_ratios=[2.5, 1])
    _outcomes(full, cells, landsat.classes, LANDSAT_MATRIX)
    full.set_title("LANDSAT_MATRIX: six classes")
    counts = [[fact("tn"), fact("fp")], [fact("fn"), fact("tp")]]
    _outcomes(merged, [["TN", "FP"], ["FN", "TP"]], ["the rest", DAMP], counts)
    merged.set_title("Two classes")
    alt = Text(
        en="Six classes merged into two. The damp soil's diagonal cell is TP, the rest of its row "
        "FN, the rest of its column FP, and all other cells TN.",
        he="שש מחלקות מתמזגות לשתיים. התא של האדמה הלחה באלכסון הוא TP, שאר התאים בשורה שלה הם FN, "
        "שאר התאים בעמודה שלה הם FP, וכל האחרים הם TN.",
    )
    show(figure, alt)


def _heat(ax: Any, matrix: Any, classes: Sequence[str], darkest: float = 0) -> None:
    values = np.array(matrix, dtype=float)
    darkest = darkest or values.max()
    ax.imshow(values, cmap=style.HEAT, vmin=0, vmax=darkest)
    for (i, j), value in np.ndenumerate(values):
        colour = "white" if value > 0.62 * darkest else style.INK if value else style.GREY
        ax.text(j, i, _number(value), ha="center", va="center", color=colour)
    for i in range(len(values)):
        corner = i - 0.47, i - 0.47
        ax.add_patch(Rectangle(corner, 0.94, 0.94, fill=False, edgecolor=style.INK, zorder=3))
    _frame(ax, classes, classes)


def _outcomes(ax: Any, cells: Any, classes: Sequence[str], counts: Any = None) -> None:
    ax.imshow([[_OUTCOME_COLOURS[name] for name in row] for row in cells])
    for (i, j), name in np.ndenumerate(cells):
        words = name if counts is None else f"{name}\n{counts[i][j]:,}"
        ax.text(j, i, words, ha="center", va="center")
    _frame(ax, classes, classes)


def _frame(ax: Any, rows: Sequence[str], columns: Sequence[str]) -> None:
    """Name the rows and columns, and rule white lines between the cells."""
    for axis, names in (ax.yaxis, rows), (ax.xaxis, columns):
        wrapped = [fill(name, 9, break_long_words=False) for name in names]
        axis.set_ticks(range(len(names)), wrapped, size=10 if len(names) <= 3 else 8.5)
        axis.set_ticks(np.arange(len(names) + 1) - 0.5, minor=True)
    ax.grid(which="minor", color="white", linewidth=2)
    ax.tick_params(which="both", length=0)
    ax.spines[:].set_visible(False)
    ax.set(xlabel="Predicted class", ylabel="True class")


def _rows(matrix: Any, classes: Sequence[str]) -> str:
    return "; ".join(
        f"{name}: {', '.join(map(_number, row))}"
        for name, row in zip(classes, np.array(matrix, dtype=float))
    )


def _number(value: float) -> str:
    return f"{value:,.0f}" if value.is_integer() else f"{value:.3f}"
