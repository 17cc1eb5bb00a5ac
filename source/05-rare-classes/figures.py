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
    ax.set_title(f"The {tp + fp} alarms of a model with AUC {fact('bayes_auc'):.3f}")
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
    _frame(ax, "Recall never falls; Precision goes both ways")
    alt = Text(
        en="Five points. Precision starts at 1, drops to a half, recovers to two thirds and ends "
        "at a half, while Recall grows from a third to 1.",
        he="חמש נקודות. ה-Precision מתחיל ב-1, יורד לחצי, עולה לשני שלישים ומסיים בחצי, בזמן "
        "שה-Recall גדל משליש עד 1.",
    )
    show(figure, alt)


def your_curve(precision: ArrayLike, recall: ArrayLike, title: str) -> None:
    """A curve that you computed, beside the level of a random ranking."""
    precision = np.asarray(precision, dtype=float)
    figure, ax = subplots(size=(5.6, 3.8))
    ax.plot(recall, precision, color=BLUE)
    _chance(ax, precision[-1])
    _frame(ax, title)
    alt = Text(
        en="Your precision-recall curve, with a dashed line at the Precision of its last point.",
        he="עקומת ה-PR שלכם, עם קו מקווקו בגובה ה-Precision של הנקודה האחרונה.",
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
    _frame(roc, f"ROC: {fact('fp')} false alarms look few", _ROC_AXES)
    _frame(pr, f"PR: they swamp the {fact('tp')} true ones")
    alt = Text(
        en="One model twice: its ROC curve rises steeply, and its PR curve lies along the floor.",
        he="אותו מודל פעמיים: עקומת ROC שלו עולה בתלילות, ועקומת PR שלו שוכבת על הרצפה.",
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
    _frame(ax, f"AP is the shaded area: {fact('hand_ap'):.3f}")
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
    _frame(ax, "Straight lines add area that no threshold earns")
    alt = Text(
        en="The tree's few points, with steps under them. Straight lines add a large triangle "
        "across the gap between Recall 0.75 and 0.99.",
        he="הנקודות המעטות של העץ, ומתחתיהן מדרגות. קווים ישרים מוסיפים משולש גדול ברווח שבין "
        "Recall של 0.75 ל-0.99.",
    )
    show(figure, alt)


def disagreement() -> None:
    """Two stubble detectors that ROC and PR rank in opposite orders."""
    figure, (roc, pr) = subplots(1, 2, size=(8.4, 3.8))
    for model, look in [("qda", {"color": GREEN}), ("tree", {"color": PURPLE, "marker": "s"})]:
        name, auc, ap = MODEL_NAMES[model], fact(f"{model}_auc"), fact(f"{model}_ap")
        recall, precision = fact(f"{model}_pr")
        roc.plot(*fact(f"{model}_roc"), label=f"{name}: AUC {auc:.3f}", **look)
        pr.plot(
            [0, *recall],
            [precision[0], *precision],
            drawstyle="steps-pre",
            markevery=slice(1, None),
            label=f"{name}: AP {ap:.3f}",
            **look,
        )
    _diagonal(roc)
    _chance(pr, fact("stubble_share"))
    _frame(roc, "AUC prefers QDA", _ROC_AXES)
    _frame(pr, "AP prefers the tree")
    roc.legend(loc="lower right")
    pr.legend(loc="lower left", bbox_to_anchor=(0, 0.2))
    alt = Text(
        en="The two models' curves cross near Recall 0.75. The tree's lead before that is a sliver "
        "on the ROC plot and a wide gap on the PR plot; QDA leads after it.",
        he="העקומות של שני המודלים נחתכות ליד Recall של 0.75. היתרון של העץ לפני כן הוא רצועה דקה "
        "בעקומת ROC ופער רחב בעקומת PR; אחר כך QDA מוביל.",
    )
    show(figure, alt)


def prevalence() -> None:
    """Precision against prevalence, for three classifiers with the same TPR."""
    figure, ax = subplots()
    for (fpr, precision), line in zip(fact("precision_by_fpr"), ["--", "-", ":"]):
        ax.semilogx(fact("prevalences"), precision, line, label=f"FPR {fpr * 100:g}%")
    ax.plot(0.001, fact("screening_precision"), "o", color=INK, label="screening")
    ax.set(xlabel="Prevalence (log scale)", ylabel="Precision", ylim=(0, 1.03))
    ax.set_title("Precision falls with prevalence (TPR 90%)")
    ax.set_xticks([1e-4, 1e-3, 0.01, 0.1, 0.5], ["0.01%", "0.1%", "1%", "10%", "50%"])
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.legend(loc="upper left")
    alt = Text(
        en="Three S-shaped curves. Each passes a Precision of about a half where the prevalence "
        "equals its FPR.",
        he="שלוש עקומות בצורת S. כל אחת עוברת ב-Precision של כחצי כשהשכיחות שווה ל-FPR שלה.",
    )
    show(figure, alt)


def averages() -> None:
    """Each shuttle class's F1 under two models, with both averages."""
    sizes = fact("class_sizes")
    classes = sorted(sizes, key=sizes.get)
    names = [f"{label} ({sizes[label]:,})" for label in classes]
    figure, axes = subplots(1, 2, size=(8.4, 3.9), sharey=True)
    for ax, model in zip(axes, ["tree", "logistic"]):
        bars = ax.barh(names, [fact(f"{model}_f1")[label] for label in classes], color=SKY)
        for bar in bars:
            ax.text(0.015, bar.get_center()[1], f"{bar.get_width():.2f}", va="center")
        for average, colour, line in [("macro", RED, "--"), ("micro", INK, ":")]:
            value = fact(f"{model}_{average}")
            ax.axvline(value, color=colour, linestyle=line, label=f"{average} {value:.3f}")
        ax.set(title=MODEL_NAMES[model], xlabel="F1", xlim=(0, 1.03))
        ax.legend(loc="upper center", bbox_to_anchor=(0.5, -0.18), ncols=2)
    axes[0].set_ylabel("Class (test samples)")
    alt = Text(
        en="F1 by class. The tree is nearly perfect on the three large classes and scores 0 on the "
        "three smallest. Logistic regression is a little worse on the large ones, but scores on "
        "the two smallest. In both, micro is near 1 and macro far below it.",
        he="ה-F1 לפי מחלקה. העץ כמעט מושלם בשלוש המחלקות הגדולות ומקבל 0 בשלוש הקטנות ביותר. "
        "הרגרסיה הלוגיסטית מעט חלשה יותר בגדולות, אבל מצליחה חלקית בשתי הקטנות ביותר. בשני המודלים "
        "micro קרוב ל-1 ו-macro נמוך בהרבה.",
    )
    show(figure, alt)


def _frame(ax: Any, title: str, labels: tuple[str, str] = ("Recall", "Precision")) -> None:
    ax.set(title=title, xlabel=labels[0], ylabel=labels[1], xlim=(-0.02, 1.03), ylim=(-0.02, 1.06))


def _diagonal(ax: Any) -> None:
    ax.plot([0, 1], [0, 1], "--", color=GREY, linewidth=1)


def _chance(ax: Any, level: float) -> None:
    ax.axhline(level, linestyle="--", color=GREY, linewidth=1)
    ax.text(0.02, level + 0.02, "random ranking", color=GREY)
