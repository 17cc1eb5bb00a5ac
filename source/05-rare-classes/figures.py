"""Lesson 05's figures."""

from typing import Any

import numpy as np
from matplotlib.ticker import PercentFormatter
from numpy.typing import ArrayLike

from common.data import MODEL_NAMES
from common.style import BLUE, GREEN, GREY, INK, NEGATIVE, POSITIVE, PURPLE, RED, SKY, subplots
from lessonkit import Text, fact, show

_ROC_AXES = ("FPR", "TPR (Recall)")


def alarms() -> None:
    """Every alarm that naive Bayes raises at threshold 0.5, a mark each."""
    tp, fp = fact("tp"), fact("fp")
    row, column = np.divmod(np.arange(tp + fp), 40)
    figure, ax = subplots(size=(7, 3.2))
    ax.scatter(column[:tp], -row[:tp], s=55, marker="D", color=POSITIVE, label=f"{tp} true")
    ax.scatter(column[tp:], -row[tp:], s=22, color=NEGATIVE, label=f"{fp} false")
    ax.set_title(f"The {tp + fp} alarms of naive Bayes at threshold 0.5")
    ax.axis("off")
    figure.legend(loc="outside lower center", ncols=2)
    alt = Text(
        en=f"A grid of alarms: {tp} true ones fill part of the first row, and {fp} are false.",
        he=f"רשת של אזעקות: {tp} אזעקות אמת ממלאות חלק מהשורה הראשונה, ו-{fp} הן אזעקות שווא.",
    )
    show(figure, alt)


def hand_curve() -> None:
    """The six-sample example's points, each with its threshold."""
    hand = fact("hand")
    figure, ax = subplots(size=(5.6, 3.8))
    ax.plot(hand["recall"], hand["precision"], "o:", color=BLUE, linewidth=1.2, markersize=8)
    places = [(9, 2), (-24, -17), (-24, 9), (9, 0), (9, -6)]
    for *point, threshold, place in zip(
        hand["recall"], hand["precision"], hand["thresholds"], places
    ):
        ax.annotate(f"score > {threshold}", point, place, textcoords="offset points")
    _frame(ax, "Each threshold's point, joined in order")
    alt = Text(
        en="Five points. Precision starts at 1, drops to a half, recovers to two thirds and ends "
        "at a half, while Recall grows from a third to 1.",
        he="חמש נקודות. ה-Precision מתחיל ב-1, יורד לחצי, עולה לשני שלישים ומסתיים בחצי, בזמן "
        "שה-Recall גדל משליש עד 1.",
    )
    show(figure, alt)


def your_curve(precision: ArrayLike, recall: ArrayLike, title: str) -> None:
    """A curve that you computed, beside a Precision of 0.9 and the level of a random ranking."""
    precision, recall = np.asarray(precision, dtype=float), np.asarray(recall, dtype=float)
    figure, ax = subplots(size=(5.6, 3.8))
    ax.plot(recall, precision, color=BLUE)
    ax.axhline(0.9, linestyle=":", color=RED, linewidth=1.2)
    ax.text(1, 0.92, "Precision 0.9", color=RED, ha="right")
    _chance(ax, precision[-1])
    _frame(ax, title)
    ax.set_xticks(np.linspace(0, 1, 11))
    values = ", ".join(
        f"{level:.1f}: {precision[recall >= level].max(initial=0):.2f}"
        for level in np.arange(1, 11) / 10
    )
    alt = Text(
        en="The precision-recall curve, with a dotted line at Precision 0.9. The best Precision "
        f"from each Recall on: {values}.",
        he="עקומת ה-PR, עם קו מנוקד בגובה Precision של 0.9. ה-Precision הגבוה ביותר מכל "
        f"ערך של Recall והלאה: {values}.",
    )
    show(figure, alt)


def two_views() -> None:
    """The ROC and PR curves of naive Bayes on the shuttle."""
    figure, (roc, pr) = subplots(1, 2, size=(8.4, 3.8))
    roc.plot(*fact("bayes_roc"), color=BLUE)
    pr.plot(*fact("bayes_pr"), color=BLUE)
    _diagonal(roc)
    arrow = {"arrowstyle": "-", "color": GREY}
    for ax, point, words, place in [
        (roc, (fact("fpr"), fact("tpr")), f"FPR {fact('fpr'):.1%}", (0.14, 0.58)),
        (pr, (fact("tpr"), fact("precision")), f"Precision {fact('precision'):.1%}", (0.4, 0.25)),
    ]:
        ax.plot(*point, "o", color=RED, markersize=8)
        ax.annotate(f"threshold 0.5:\n{words}", point, place, arrowprops=arrow)
    _frame(roc, "ROC curve of naive Bayes", _ROC_AXES)
    _frame(pr, "PR curve of naive Bayes")
    alt = Text(
        en="One model twice: its ROC curve rises steeply, and its PR curve lies along the floor.",
        he="אותו מודל פעמיים: עקומת ה-ROC שלו עולה בתלילות, ועקומת ה-PR שלו צמודה לציר x.",
    )
    show(figure, alt)


def steps() -> None:
    """The six-sample example's average precision, as rectangles."""
    hand = fact("hand")
    figure, ax = subplots(size=(5.6, 3.8))
    for start, end, height in zip([0, *hand["recall"]], hand["recall"], hand["precision"]):
        if end > start:
            ax.fill_between([start, end], height, facecolor=SKY, edgecolor="white", alpha=0.5)
            ax.text((start + end) / 2, 0.25, f"1/3 × {height:.2f}", ha="center")
    ax.plot(hand["recall"], hand["precision"], "o", color=BLUE, markersize=8)
    _frame(ax, f"The six samples' steps: AP {fact('hand_ap'):.3f}")
    alt = Text(
        en="Three rectangles, each a third wide, with heights 1, two thirds and 0.6.",
        he="שלושה מלבנים ברוחב שליש, בגבהים 1, שני שלישים ו-0.6.",
    )
    show(figure, alt)


def trapezoids() -> None:
    """What straight lines add to the small tree's area."""
    recall, precision = fact("tree_pr")
    figure, ax = subplots(size=(6.4, 4))
    edges, heights = [0, *recall], [1, *precision]
    extra = {"facecolor": "none", "edgecolor": RED, "hatch": "////", "linewidth": 0}
    ax.fill_between(edges, heights, label=f"trapezoids: {fact('tree_trapezoids'):.3f}", **extra)
    ax.plot(edges, heights, color=RED, linewidth=1)
    ax.stairs(precision, edges, fill=True, color="#AAD9F4", label=f"steps: {fact('tree_ap'):.3f}")
    ax.plot(recall, precision, "o", color=BLUE, label="the tree's points")
    ax.legend(loc="lower left", frameon=True, framealpha=1)
    _frame(ax, "Steps and trapezoids: a small tree finding damp soil")
    alt = Text(
        en="The tree's few points, with steps under them. Straight lines add a large triangle "
        "between Recall 0 and the first point, near Recall 0.7.",
        he="הנקודות המעטות בעקומה של העץ, ומתחתיהן מדרגות. קווים ישרים מוסיפים משולש גדול בין "
        "Recall של 0 לנקודה הראשונה, שבה ה-Recall הוא כ-0.7.",
    )
    show(figure, alt)


def disagreement() -> None:
    """The ROC and PR curves of two stubble detectors."""
    figure, (roc, pr) = subplots(1, 2, size=(8.4, 4.3))
    for model, colour, width in [("bayes", GREEN, 1.4), ("logistic", PURPLE, 2.6)]:
        name, key = MODEL_NAMES[model], f"stubble_{model}"
        look = {"color": colour, "linewidth": width}
        recall, precision = fact(f"{key}_pr")
        roc.plot(*fact(f"{key}_roc"), label=f"{name}: AUC {fact(f'{key}_auc'):.3f}", **look)
        pr.plot(
            [0, *recall],
            [precision[0], *precision],
            drawstyle="steps-pre",
            label=f"{name}: AP {fact(f'{key}_ap'):.3f}",
            **look,
        )
    _diagonal(roc)
    _chance(pr, fact("stubble_share"))
    _frame(roc, "ROC curves for stubble", _ROC_AXES)
    _frame(pr, "PR curves for stubble")
    for ax in (roc, pr):
        ax.legend(loc="upper center", bbox_to_anchor=(0.5, -0.18))
    alt = Text(
        en="The two models' curves cross near Recall 0.6. Before that, logistic regression leads, "
        "by a sliver on the ROC plot and clearly on the PR plot; after it, naive Bayes leads.",
        he="העקומות של שני המודלים נחתכות ליד Recall של 0.6. עד שם הרגרסיה הלוגיסטית מובילה, בפער "
        "זעיר בעקומת ROC ובפער ברור בעקומת PR. משם והלאה Naive Bayes מוביל.",
    )
    show(figure, alt)


def prevalence() -> None:
    """Precision against prevalence, for three classifiers with the camera's TPR."""
    figure, ax = subplots()
    for (fpr, precision), line in zip(fact("precision_by_fpr"), ["--", "-", ":"]):
        ax.semilogx(fact("prevalences"), precision, line, label=f"FPR {fpr * 100:g}%")
    for machine, marker in [("old", "s"), ("new", "o")]:
        point = fact(f"{machine}_share"), fact(f"{machine}_precision")
        ax.plot(*point, marker, color=INK, label=f"{machine} machine")
    ax.set(xlabel="Prevalence (log scale)", ylabel="Precision", ylim=(0, 1.03))
    ax.set_title(f"Precision by prevalence, at TPR {fact('camera_tpr'):.0%}")
    ax.set_xticks([1e-4, 1e-3, 0.01, 0.1, 0.5], ["0.01%", "0.1%", "1%", "10%", "50%"])
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.legend(loc="upper left")
    alt = Text(
        en="Three curves that rise with prevalence, one for each FPR. The lower the FPR, the "
        "higher the curve. On the middle one, the new machine is low and the old machine high.",
        he="שלוש עקומות שעולות עם השכיחות, אחת לכל FPR. ככל שה-FPR נמוך יותר, העקומה גבוהה יותר. "
        "על העקומה האמצעית, הנקודה של המכונה החדשה נמצאת למטה, וזו של המכונה הישנה למעלה.",
    )
    show(figure, alt)


def f1_by_class() -> None:
    """Each shuttle state's F1 under logistic regression, beside its size."""
    sizes, f1 = fact("class_sizes"), fact("class_f1")
    classes = sorted(sizes, key=sizes.get)
    names = [f"{label} ({sizes[label]:,})" for label in classes]
    figure, ax = subplots(size=(6.4, 3.6))
    bars = ax.barh(names, [f1[label] for label in classes], color=SKY)
    ax.bar_label(bars, fmt="%.2f", padding=3)
    ax.set(title="Logistic regression's F1 by state", xlabel="F1", xlim=(0, 1.1))
    values = ", ".join(f"{name} {f1[label]:.2f}" for name, label in zip(names, classes))
    alt = Text(
        en=f"F1 by state, from the rarest to the commonest: {values}.",
        he=f"ה-F1 של כל מצב, מהמצב הנדיר ביותר לנפוץ ביותר: {values}.",
    )
    show(figure, alt)


def _frame(ax: Any, title: str, labels: tuple[str, str] = ("Recall", "Precision")) -> None:
    ax.set(title=title, xlabel=labels[0], ylabel=labels[1], xlim=(-0.02, 1.03), ylim=(-0.02, 1.06))


def _diagonal(ax: Any) -> None:
    ax.plot([0, 1], [0, 1], "--", color=GREY, linewidth=1)


def _chance(ax: Any, level: float) -> None:
    ax.axhline(level, linestyle="--", color=GREY, linewidth=1)
    ax.text(0.02, level + 0.02, "random ranking", color=GREY)
