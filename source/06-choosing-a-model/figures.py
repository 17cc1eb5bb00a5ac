"""Lesson 06's figures. Their numbers come from facts.py, so none waits for an exercise."""

from itertools import pairwise
from typing import Any

import numpy as np

from common.data import MODEL_NAMES
from common.style import BLUE, GREEN, GREY, INK, NEGATIVE, POSITIVE, PURPLE, RED, SKY, subplots
from lessonkit import Text, fact, show

Interval = tuple[float, float, float]  # the low end, the measured value, the high end


def accuracy_and_cost() -> None:
    def by_model(name: str) -> np.ndarray:
        return np.array([fact(f"{model}_default_val_{name}") for model in fact("models")])

    names = [MODEL_NAMES[model] for model in fact("models")]
    figure, (left, right) = subplots(1, 2, size=(8.5, 3), sharey=True)
    left.bar_label(left.barh(names, by_model("accuracy"), color=GREY), fmt="%.3f", padding=3)
    left.set(title="Accuracy", xlabel="Share of right predictions", xlim=(0, 1.15))
    left.invert_yaxis()
    alarms, total = by_model("alarms"), by_model("total")
    right.barh(names, alarms, color=NEGATIVE, label="false alarms, 1 each")
    misses = right.barh(names, total - alarms, left=alarms, color=POSITIVE, label="misses, 10 each")
    right.bar_label(misses, total, padding=3)
    right.set(title="Cost", xlabel="Total cost of 1,000 patches", xlim=(0, 790))
    figure.legend(loc="outside lower right", ncols=2)
    alt = Text(
        en="Two bar charts. The neighbours and the forest are more accurate than naive Bayes, yet "
        "cost far more, nearly all of it in misses.",
        he="שני תרשימי עמודות. ה-Accuracy של השכנים ושל היער גבוה מזה של Naive Bayes, אבל העלות "
        "שלהם גבוהה בהרבה, וכמעט כולה נובעת מהחמצות.",
    )
    show(figure, alt)


def cost_curve() -> None:
    thresholds = fact("curve_thresholds")
    alarms, misses = np.array(fact("curve_alarms")), np.array(fact("curve_misses"))
    figure, ax = subplots()
    ax.step(thresholds, alarms + misses, where="post", color=INK, lw=2.5, label="all errors")
    ax.step(thresholds, misses, where="post", color=POSITIVE, lw=1.5, label="misses")
    ax.step(thresholds, alarms, "--", where="post", color=NEGATIVE, lw=1.5, label="false alarms")
    for name, threshold, cost in [
        ("cheapest", fact("forest_threshold"), fact("forest_val_cost")),
        ("default", 0.5, fact("forest_default_val_cost")),
    ]:
        ax.plot(threshold, cost, "o", color=RED, ms=8)
        place, arrow = (threshold, cost + 0.33), {"arrowstyle": "-", "color": GREY}
        ax.annotate(f"{name}\n{cost:.3f}", (threshold, cost), place, ha="center", arrowprops=arrow)
    ax.set(xlabel="Threshold", ylabel="Cost per patch (validation)", xlim=(0, 1), ylim=(0, None))
    ax.set_title("The forest's cost at each threshold")
    ax.legend(loc="center right")
    alt = Text(
        en="Cost against threshold. The cost of false alarms falls and that of misses rises; "
        "their sum is lowest at a threshold far below 0.5.",
        he="העלות כתלות בסף. עלות אזעקות השווא יורדת ועלות ההחמצות גדלה; הסכום שלהן מינימלי בסף "
        "נמוך בהרבה מ-0.5.",
    )
    show(figure, alt)


def iso_cost() -> None:
    positives, negatives, slope = fact("damp_val"), fact("other_val"), fact("slope")
    figure, ax = subplots(size=(7, 4.2))
    ax.plot(fact("roc_fpr"), fact("roc_tpr"), color=BLUE, label="the forest (validation)")
    for name, note, colour, style in [
        ("forest", "cheapest", RED, "--"),  # the reader was just asked for its value
        ("forest_default", "threshold 0.5", GREY, ":"),
    ]:
        x = fact(f"{name}_val_alarms") / negatives
        y = 1 - fact(f"{name}_val_misses") / positives
        label = f"cost {fact(f'{name}_val_cost'):.3f}"
        ax.axline((x, y), slope=slope, color=colour, ls=style, lw=1.5, label=label)
        ax.plot(x, y, "o", color=colour, ms=8)
        ax.annotate(note, (x, y), (8, -13), textcoords="offset points")
    ax.set(xlabel="FPR", ylabel="TPR", xlim=(-0.02, 1.02), ylim=(0, 1.05), aspect="equal")
    ax.set_title("ROC curve and two iso-cost lines")
    ax.legend(loc="lower right")
    alt = Text(
        en="The forest's ROC curve and two parallel lines. The lower line cuts the curve at "
        "threshold 0.5. The higher one only touches it, at the cheapest threshold.",
        he="עקומת ROC של היער ושני ישרים מקבילים. הישר הנמוך חותך את העקומה בסף 0.5. הישר הגבוה "
        "רק נוגע בה, בסף הזול ביותר.",
    )
    show(figure, alt)


def optimism() -> None:
    sizes, promised, delivered = fact("sizes"), fact("promised"), fact("delivered")
    figure, ax = subplots()
    ax.fill_between(sizes, promised, delivered, color=GREY, alpha=0.12, lw=0)
    ax.plot(sizes, delivered, "o-", color=RED, label="measured on other samples")
    ax.plot(sizes, promised, "s--", color=BLUE, label="measured on the samples that chose it")
    ax.set(xscale="log", ylim=(0, None), title="The chosen threshold's cost, measured twice")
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
    # The means are whole thousandths, so each bin takes the same number of them.
    bins = np.arange(0.0795, 0.24, 0.005)
    label = "The neighbours' cost per patch in one resample"
    _show_resamples(fact("knn_means"), bins, _interval("knn_test"), "Cost", label)


def bootstrap_aucs() -> None:
    interval = fact("auc_low"), fact("auc"), fact("auc_high")
    bins = np.arange(0.96, 0.9955, 0.001)
    _show_resamples(fact("aucs"), bins, interval, "AUC", "The forest's AUC in one resample")


def comparisons() -> None:
    names = {
        "forest_default": "forest at 0.5",
        "knn_default": "neighbours at 0.5",
        "bayes_default": "naive Bayes at 0.5",
        "bayes": "naive Bayes, tuned",
    }
    figure, (left, right) = subplots(1, 2, size=(8.5, 3.8), sharey=True)
    rows = []
    for row, (a, b) in enumerate(fact("pairs")):
        _draw_interval(left, _interval(f"{a}_test"), row - 0.13, PURPLE, "s", "A")
        _draw_interval(left, _interval(f"{b}_test"), row + 0.13, BLUE, "o", "B")
        for name, suffix, y, colour, marker in [
            ("paired", "", row - 0.13, INK, "D"),
            ("unpaired", "_unpaired", row + 0.13, GREY, "x"),
        ]:
            interval = _interval(f"{a}_minus_{b}{suffix}")
            _draw_interval(right, interval, y, colour, marker)
            right.text(interval[2] + 0.008, y, name, va="center")
        rows.append(f"A: {names[a]}\nB: {names[b]}")
    left.set_yticks(range(len(rows)), rows)
    left.set(title="Each model alone", xlabel="Test cost per patch, 95% interval", ylim=(2.5, -0.5))
    left.set_xlim(0.09, None)
    right.axvline(0, color=RED, ls="--", lw=1.5)
    right.set(title="The difference", xlabel="A minus B, 95% interval", xlim=(-0.07, 0.28))
    alt = Text(
        en="Three comparisons. The forest minus the neighbours, both at 0.5: the paired interval "
        "is above 0, and the unpaired one includes 0. The forest minus naive Bayes, both at 0.5: "
        "both intervals include 0. Tuned naive Bayes minus naive Bayes at 0.5: both are above 0.",
        he="שלוש השוואות. היער פחות השכנים, בסף 0.5: רווח הסמך המזווג נמצא מעל 0, ובלי זיווג הוא "
        "מכיל את 0. היער פחות Naive Bayes, בסף 0.5: שני רווחי הסמך מכילים את 0. המודל Naive Bayes "
        "אחרי כוונון פחות אותו מודל בסף 0.5: שניהם מעל 0.",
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
    ax.set(title="The two sentences, aligned", xticks=[], ylim=(-0.2, 2.6), xlim=(-0.55, 5.55))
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


def _interval(name: str) -> Interval:
    return fact(f"{name}_low"), fact(f"{name}_cost"), fact(f"{name}_high")


def _draw_interval(
    ax: Any, interval: Interval, y: float, colour: str, marker: str = "o", label: str = ""
) -> None:
    low, x, high = interval
    ax.annotate(label, (low, y), (-6, 0), textcoords="offset points", ha="right", va="center")
    ax.errorbar(x, y, xerr=[[x - low], [high - x]], fmt=marker, color=colour, capsize=4)


def _show_resamples(
    values: list[float], bins: np.ndarray, interval: Interval, metric: str, label: str
) -> None:
    low, _, high = interval
    figure, ax = subplots()
    heights, *_ = ax.hist(values, bins, color=SKY)
    level = 1.1 * max(heights)
    ax.vlines([low, high], 0, level, color=INK, ls=":", lw=1.5)
    _draw_interval(ax, interval, level, INK)
    for x, name in zip(interval, ["2.5%", "test set", "97.5%"]):
        ax.text(x, 1.04 * level, f"{name}\n{x:.3f}", ha="center", va="bottom")
    ax.set(xlabel=label, ylabel="Resamples", ylim=(0, 1.3 * level))
    ax.set_title(f"{metric} in {len(values):,} resamples, with the 95% interval")
    alt = Text(
        en=f"A roughly bell-shaped histogram of the resamples' results. The middle 95% lie "
        f"between {low:.3f} and {high:.3f}.",
        he=f"היסטוגרמה דמוית פעמון של התוצאות במדגמים החוזרים. 95% האמצעיות נמצאות בין {low:.3f} "
        f"ל-{high:.3f}.",
    )
    show(figure, alt)


def _hide_frame(ax: Any) -> None:
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
