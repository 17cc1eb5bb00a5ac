"""Lesson 06's figures. Their numbers come from facts.py, so none waits for an exercise."""

from itertools import pairwise
from typing import Any

import numpy as np

from common.data import MODEL_NAMES
from common.style import BLUE, GREEN, GREY, INK, NEGATIVE, POSITIVE, PURPLE, RED, SKY, subplots
from lessonkit import Text, fact, show


def accuracy_and_cost() -> None:
    def by_model(name: str) -> np.ndarray:
        return np.array([fact(f"{model}_default_{name}") for model in fact("models")])

    names = [MODEL_NAMES[model] for model in fact("models")]
    figure, (left, right) = subplots(1, 2, size=(8.5, 3), sharey=True)
    left.bar_label(left.barh(names, by_model("accuracy"), color=GREY), fmt="%.3f", padding=3)
    left.set(title="The most accurate...", xlabel="Accuracy", xlim=(0, 1.15))
    left.invert_yaxis()
    alarms, total = by_model("alarms"), by_model("total")
    right.barh(names, alarms, color=NEGATIVE, label="false alarms, 1 each")
    misses = right.barh(names, total - alarms, left=alarms, color=POSITIVE, label="misses, 10 each")
    right.bar_label(misses, total, padding=3)
    right.set(title="...cost the most", xlabel="Total cost of 1000 patches", xlim=(0, 550))
    figure.legend(loc="outside lower right", ncols=2)
    alt = Text(
        en="Two bar charts. The neighbours and the forest are more accurate than naive Bayes, yet "
        "cost far more, nearly all of it in misses.",
        he="שני תרשימי עמודות. השכנים והיער מדויקים יותר מ-Naive Bayes, אבל עולים הרבה יותר, "
        "וכמעט הכול בגלל החמצות.",
    )
    show(figure, alt)


def cost_curve() -> None:
    thresholds = fact("curve_thresholds")
    alarms, misses = np.array(fact("curve_alarms")), np.array(fact("curve_misses"))
    figure, ax = subplots()
    ax.step(thresholds, alarms + misses, where="post", color=INK, lw=2.5, label="all errors")
    ax.step(thresholds, misses, where="post", color=POSITIVE, lw=1.5, label="misses")
    ax.plot(thresholds, alarms, "--", color=NEGATIVE, lw=1.5, label="false alarms")
    for name, threshold, cost in [
        ("cheapest", fact("forest_threshold"), fact("forest_val_cost")),
        ("default", 0.5, fact("forest_default_cost")),
    ]:
        ax.plot(threshold, cost, "o", color=RED, ms=8)
        place, arrow = (threshold, cost + 0.27), {"arrowstyle": "-", "color": GREY}
        ax.annotate(f"{name}\ncost {cost}", (threshold, cost), place, ha="center", arrowprops=arrow)
    ax.set(xlabel="Threshold", ylabel="Cost per patch (validation)", xlim=(0, 1), ylim=(0, None))
    ax.set_title("The forest's cheapest threshold is far from 0.5")
    ax.legend(loc="center right")
    alt = Text(
        en="Cost against threshold. The cost of false alarms falls and that of misses rises; "
        "their sum is lowest at a threshold far below 0.5.",
        he="העלות כתלות בסף. עלות אזעקות השווא יורדת ועלות ההחמצות עולה; הסכום שלהן מינימלי "
        "בסף נמוך בהרבה מ-0.5.",
    )
    show(figure, alt)


def optimism() -> None:
    sizes, promised, delivered = fact("sizes"), fact("promised"), fact("delivered")
    figure, ax = subplots()
    ax.fill_between(sizes, promised, delivered, color=GREY, alpha=0.12, lw=0)
    ax.plot(sizes, delivered, "o-", color=RED, label="measured on other samples")
    ax.plot(sizes, promised, "s--", color=BLUE, label="measured on the samples that chose it")
    ax.set(xscale="log", ylim=(0, None), title="A threshold flatters the samples that chose it")
    ax.set(xlabel="Samples used to choose the threshold", ylabel="Cost per patch")
    ax.set_xticks(sizes, sizes)
    ax.minorticks_off()
    ax.legend(loc="lower right")
    alt = Text(
        en="Two lines. The cost on the samples that chose the threshold is always below the cost "
        "on other samples, and the gap narrows as the samples grow from 25 to 400.",
        he="שני קווים. העלות על הדוגמאות שלפיהן נבחר הסף נמוכה תמיד מהעלות על דוגמאות אחרות, "
        "והפער מצטמצם כשמספר הדוגמאות גדל מ-25 ל-400.",
    )
    show(figure, alt)


def bootstrap_means() -> None:
    low, cost, high = _interval("forest_test")
    figure, ax = subplots()
    # The means are whole thousandths, so each bin takes the same number of them.
    heights, *_ = ax.hist(fact("forest_means"), np.arange(0.0995, 0.28, 0.005), color=SKY)
    level = 1.1 * max(heights)
    ax.vlines([low, high], 0, level, color=INK, ls=":", lw=1.5)
    _draw_interval(ax, "forest_test", level, INK)
    for x, name in [(low, "2.5%"), (cost, "test set"), (high, "97.5%")]:
        ax.text(x, 1.04 * level, f"{name}\n{x:.3f}", ha="center", va="bottom")
    ax.set(xlabel="The forest's cost per patch in one resample", ylabel="Resamples")
    ax.set(title="The interval holds the middle 95% of the means", ylim=(0, 1.3 * level))
    alt = Text(
        en=f"A bell-shaped histogram of the resamples' means. The middle 95% lie between "
        f"{low:.3f} and {high:.3f}.",
        he=f"היסטוגרמה בצורת פעמון של ממוצעי המדגמים החוזרים. 95% האמצעיים נמצאים בין {low:.3f} "
        f"ל-{high:.3f}.",
    )
    show(figure, alt)


def comparisons() -> None:
    names = {"bayes": "bayes", "forest": "forest", "knn": "knn", "untuned": "knn at 0.5"}
    figure, (left, right) = subplots(1, 2, size=(8.5, 3.8), sharey=True)
    rows = []
    for row, (a, b) in enumerate([("bayes", "forest"), ("knn", "forest"), ("untuned", "knn")]):
        _draw_interval(left, f"{a}_test", row - 0.13, PURPLE, "s", "A")
        _draw_interval(left, f"{b}_test", row + 0.13, BLUE, "o", "B")
        _draw_interval(right, f"{a}_{b}", row, INK, "D")
        rows.append(f"A: {names[a]}\nB: {names[b]}")
    left.set_yticks(range(len(rows)), rows)
    left.set(title="Each model alone", xlabel="Cost per patch, 95% interval", ylim=(2.5, -0.5))
    left.set_xlim(0.1, None)
    right.axvline(0, color=RED, ls="--", lw=1.5)
    right.set(title="Paired: is 0 outside?", xlabel="A minus B, 95% interval")
    alt = Text(
        en="Three comparisons, as separate intervals and as paired differences. Only the "
        "difference between the neighbours and the forest includes 0. The neighbours' intervals "
        "at their two thresholds overlap, yet their difference is above 0.",
        he="שלוש השוואות, כרווחים נפרדים וכהפרשים מזווגים. רק ההפרש בין השכנים ליער כולל את 0. "
        "הרווחים של השכנים בשני ערכי הסף חופפים, ובכל זאת ההפרש ביניהם מעל 0.",
    )
    show(figure, alt)


def alignment() -> None:
    columns = [
        ("What", "One", "substituted", RED),
        ("is", "", "deleted", BLUE),
        ("the", "", "deleted", BLUE),
        ("weather", "theater", "substituted", RED),
        ("in", "in", "right", GREEN),
        ("Japan", "Japan", "right", GREEN),
    ]
    figure, ax = subplots(size=(7.5, 2))
    for x, (said, heard, edit, colour) in enumerate(columns):
        ax.bar(x, 1.9, bottom=0.55, width=0.9, color=(colour, 0.15), edgecolor=colour)
        ax.text(x, 2, said, ha="center", va="center", size=13)
        ax.text(x, 1, heard or "–", ha="center", va="center", size=13)
        ax.text(x, 0.15, edit, ha="center", va="center")
    ax.set_yticks([2, 1], ["said", "heard"])
    ax.set(title="Four edits for six words said", xticks=[], ylim=(-0.2, 2.6), xlim=(-0.55, 5.55))
    _hide_frame(ax)
    alt = Text(
        en="The two sentences aligned: What becomes One, is and the are deleted, weather becomes "
        "theater, and in Japan is right.",
        he="שני המשפטים זה מול זה: המילה What הוחלפה ב-One, המילים is ו-the נמחקו, weather "
        "הוחלפה ב-theater, והמילים in Japan נכונות.",
    )
    show(figure, alt)


def edit_table() -> None:
    path = [(0, 0), (1, 1), (2, 1), (3, 2), (3, 3)]
    steps = ["keep call: +0", "delete my: +1", "keep mum: +0", "insert now: +1"]
    figure, ax = subplots(size=(6.5, 3.6))
    for (row, column), edits in np.ndenumerate(fact("table")):
        colour = (SKY, 0.45) if (row, column) in path else "white"
        ax.bar(column, 1, bottom=row - 0.5, width=1, color=colour, edgecolor=GREY, lw=0.6)
        ax.text(column, row, edits, ha="center", va="center", size=14)
    arrow = {"arrowstyle": "->", "color": INK, "shrinkA": 11, "shrinkB": 11, "lw": 1.5}
    for start, end in pairwise(path):
        ax.annotate("", end[::-1], start[::-1], arrowprops=arrow)
    ax.text(3.7, 1.5, "\n".join(["One cheapest path:", *steps]), va="center", linespacing=1.7)
    ax.set_xticks(range(4), ["(none)", *fact("table_heard")])
    ax.set_yticks(range(4), ["(none)", *fact("table_said")])
    ax.set(xlim=(-0.52, 3.52), ylim=(3.52, -0.52), xlabel="heard", ylabel="said")
    ax.xaxis.set(ticks_position="top", label_position="top")
    _hide_frame(ax)
    alt = Text(
        en=f"The table of edits, row by row: {fact('table')}. One cheapest path keeps call, "
        "deletes my, keeps mum and inserts now.",
        he=f"טבלת העריכות, שורה אחרי שורה: {fact('table')}. אחד המסלולים הזולים משאיר את call, "
        "מוחק את my, משאיר את mum ומוסיף את now.",
    )
    show(figure, alt)


def _interval(name: str) -> tuple[float, float, float]:
    return fact(f"{name}_low"), fact(f"{name}_cost"), fact(f"{name}_high")


def _draw_interval(
    ax: Any, name: str, y: float, colour: str, marker: str = "o", label: str = ""
) -> None:
    low, cost, high = _interval(name)
    ax.errorbar(cost, y, xerr=[[cost - low], [high - cost]], fmt=marker, color=colour, capsize=4)
    ax.annotate(label, (low, y), (-6, 0), textcoords="offset points", ha="right", va="center")


def _hide_frame(ax: Any) -> None:
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
