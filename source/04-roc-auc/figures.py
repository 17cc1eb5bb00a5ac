"""The figures of the ROC lesson. Their curves come ready-made from the lesson's facts."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from common.data import DAMP, MODEL_NAMES, landsat
from common.style import GREEN, GREY, INK, NEGATIVE, POSITIVE, PURPLE, RED, subplots
from lessonkit import Text, fact, show

_CLASSES = [(0, "negative", NEGATIVE, "o"), (1, "positive", POSITIVE, "^")]
_RATE_RANGE = (-0.04, 1.04)


def tree_scores() -> None:
    figure, axes = subplots(2, 1, size=(7, 3.6), sharex=True, sharey=True)
    scores, damp = landsat.scores(DAMP, "tree"), landsat.is_class(DAMP)
    groups = [(1, "Damp grey soil", POSITIVE), (0, "Everything else", NEGATIVE)]
    for ax, (label, name, colour) in zip(axes, groups):
        group = scores[damp == label]
        ax.hist(group, np.linspace(0, 1, 41), weights=[100 / len(group)] * len(group), color=colour)
        ax.axvline(0.5, color=INK, linestyle="--", linewidth=1)
        ax.text(0.99, 0.85, f"{name} ({len(group):,})", ha="right", transform=ax.transAxes)
        ax.set_ylabel("% of class")
    axes[1].text(0.51, 25, "threshold 0.5")
    axes[1].set(xlabel="The tree's score", xlim=(0, 1))
    alt = Text(
        en="Most damp patches score just under the threshold 0.5; most others score near 0.",
        he="רוב חלקות האדמה הלחה מקבלות score מעט מתחת לסף 0.5, ורוב האחרות מקבלות score קרוב ל-0.",
    )
    show(figure, alt)


def nine_samples() -> None:
    figure, ax = subplots(size=(7, 1.6))
    _strip(ax, marker_size=150)
    ax.set(xticks=fact("toy_scores"), xlabel="Score")
    figure.legend(loc="outside upper center", ncols=2)
    alt = Text(
        en="Positives score 0.9, 0.8, 0.6 and 0.3; negatives score 0.7, 0.5, 0.4, 0.2 and 0.1.",
        he="הדוגמאות החיוביות נמצאות ב-0.9, 0.8, 0.6 ו-0.3, והשליליות ב-0.7, 0.5, 0.4, 0.2 ו-0.1.",
    )
    show(figure, alt)


def point_by_point() -> None:
    figure, axes = subplots(2, 3, size=(8, 6.8))
    fpr, tpr = fact("toy_curve")
    thresholds = [*fact("toy_scores"), -np.inf]
    for step, ax in zip([0, 1, 2, 3, 4, 9], axes.flat):
        strip = ax.inset_axes([0, 1.05, 1, 0.14])
        _strip(strip, marker_size=50)
        # The shade starts just past the threshold, as a score equal to it is not flagged.
        strip.axvspan(max(thresholds[step] + 0.05, 0), 1, color=GREY, alpha=0.25, linewidth=0)
        strip.set(xticks=[], title=f"score > {thresholds[step]}".replace("-inf", "−∞"))
        ax.plot(fpr[: step + 1], tpr[: step + 1], ".-", color=INK, markersize=8)
        ax.plot(fpr[step], tpr[step], "o", color=RED, markersize=10, clip_on=False)
        ax.text(1, 0.04, f"({fpr[step]:g}, {tpr[step]:g})", ha="right", color=RED, weight="bold")
        _square(ax)
    alt = Text(
        en="Six stages of lowering the threshold. From (0, 0) the path steps up for each positive "
        "and across for each negative, and ends at (1, 1).",
        he="שישה שלבים בהורדת ערך הסף. המסלול יוצא מראשית הצירים, עולה בכל דוגמה חיובית, מתקדם "
        "אופקית בכל דוגמה שלילית, ומסתיים כש-TPR ו-FPR שווים ל-1.",
    )
    show(figure, alt)


def grid_against_exact() -> None:
    figure, axes = subplots(1, 2, size=(7.4, 3.8))
    for ax, model in zip(axes, ["bayes", "knn"]):
        ax.plot(*fact(f"{model}_curve"), color=INK, linewidth=1.3, label="every threshold")
        ax.plot(*fact(f"{model}_grid"), "o--", color=RED, markersize=5, label="0, 0.1, ..., 1")
        ax.fill_between(*fact(f"{model}_grid"), color=RED, alpha=0.12, linewidth=0)
        _square(ax, MODEL_NAMES[model])
        ax.legend(loc="lower right")
    alt = Text(
        en="For naive Bayes the grid's points bunch up and cut the curve's corner. For nearest "
        "neighbours they stop at a low FPR and miss most of the curve.",
        he="ב-Naive Bayes נקודות הרשת מצטופפות, והקו שמחבר אותן חותך את פינת העקומה. במודל השכנים "
        "הקרובים הנקודות נעצרות ב-FPR נמוך, ורוב העקומה חסר.",
    )
    show(figure, alt)


def reading_a_curve() -> None:
    figure, ax = subplots(size=(5, 5))
    fpr, tpr = fact("bayes_curve")
    ax.plot(fpr, tpr, color=INK)
    ax.axline((0, 0), slope=1, color=GREY, linestyle=":", linewidth=1.3)
    ax.text(0.6, 0.51, "chance", color=GREY, rotation=45)
    notes = [
        ("Highest threshold:\nnothing is flagged", (0, 0), (0.3, 0.03)),
        ("Steep start:\nmuch TPR for\nlittle FPR", (0.025, 0.48), (0.12, 0.52)),
        ("Flat finish: hardly\nany positives left", (0.62, 0.99), (0.33, 0.79)),
        ("Lowest threshold:\nall are flagged", (1, 1), (0.66, 0.33)),
    ]
    for words, point, place in notes:
        ax.annotate(words, point, place, arrowprops={"arrowstyle": "->", "color": RED}, size=10)
    _square(ax, "Naive Bayes on damp grey soil")
    alt = Text(
        en="A ROC curve rises steeply from (0, 0) at high thresholds, bends well above the "
        "diagonal, and runs flat into (1, 1) at low thresholds.",
        he="עקומת ROC שעולה בתלילות מראשית הצירים בערכי סף גבוהים, מתעקלת הרבה מעל האלכסון, "
        "ומשתטחת לקראת סופה, בערכי סף נמוכים.",
    )
    show(figure, alt)


def area_as_pairs() -> None:
    figure, (nine, tied) = subplots(1, 2, size=(8, 4.6), width_ratios=[5, 2])
    _pair_cells(nine, "toy")
    nine.set(xlabel="FPR: a column for each negative", ylabel="TPR: a row for each positive")
    nine.set_title("Each cell: a positive against a negative", pad=12)
    _pair_cells(tied, "tied")
    tied.set(xlabel="FPR", ylabel="TPR", aspect="equal")
    tied.set_title("A tie: 3.5 cells of 4", pad=12)
    alt = Text(
        en="The unit square cut into 20 cells, one for each pair. The 16 cells under the curve "
        "are exactly those where the positive has the higher score. In a smaller example with a "
        "tie, the curve cuts one cell of four in half.",
        he="ריבוע היחידה מחולק ל-20 משבצות, אחת לכל זוג. 16 המשבצות שמתחת לעקומה הן בדיוק אלה "
        "שבהן לדוגמה החיובית יש score גבוה יותר. באיור קטן עם תיקו, העקומה חוצה משבצת אחת מארבע.",
    )
    show(figure, alt)


def four_aucs() -> None:
    figure, axes = subplots(4, 2, size=(7, 8), width_ratios=[2.2, 1])
    titles = ["Positives all higher", "Partial overlap", "Full overlap", "Positives all lower"]
    for (left, right), bells, title in zip(axes, fact("bells"), titles):
        for (_, name, colour, _), line in zip(_CLASSES, ["-", "--"]):
            left.fill_between(bells[name], bells["counts"], color=colour, alpha=0.25, linewidth=0)
            left.plot(bells[name], bells["counts"], line, color=colour, label=name)
        left.set(xlim=(0, 1), ylim=(0, None), yticks=[], title=title)
        left.set(xlabel="Score", ylabel="Samples")
        right.plot(*bells["curve"], color=INK)
        right.fill_between(*bells["curve"], color=GREEN, alpha=0.2, linewidth=0)
        _square(right, f"AUC = {bells['auc']:.2g}")
    axes[1, 0].legend(loc="upper right")
    alt = Text(
        en="Four pairs of score distributions beside their curves: apart, AUC 1; overlapping, 0.7; "
        "identical, the diagonal and 0.5; apart in the wrong order, 0.",
        he="ארבעה זוגות של התפלגויות לצד העקומות המתאימות: הפרדה מלאה נותנת AUC של 1, חפיפה חלקית "
        "נותנת 0.7, התפלגויות זהות נותנות 0.5, והפרדה בסדר הפוך נותנת 0.",
    )
    show(figure, alt)


def chance_aucs(areas: Sequence[float]) -> None:
    figure, ax = subplots(size=(7, 2.8))
    # Areas are multiples of 0.01 here, so the edges fall between them.
    edges = np.arange(-0.005, 1.05, 0.05)
    ax.hist(areas, edges, color=GREY, edgecolor="white")
    lucky = [area for area in areas if area > 0.695]
    ax.hist(lucky, edges, color=RED, edgecolor="white", label=f"0.7 or more: {len(lucky)} draws")
    ax.legend(loc="upper right")
    ax.set(xlim=(0, 1), xlabel="AUC of random scores, 10 positives and 10 negatives")
    ax.set_ylabel("Draws")
    alt = Text(
        en="A wide bell of AUC values around 0.5. About one draw in 15 reaches 0.7 or more.",
        he="התפלגות רחבה של ערכי AUC, בצורת פעמון סביב 0.5. בערך הגרלה אחת מכל 15 מגיעה ל-0.7 "
        "לפחות.",
    )
    show(figure, alt)


def crossing_curves() -> None:
    figure, ax = subplots(size=(5.2, 5.2))
    for model, colour, line in [("qda", GREEN, "-"), ("tree", PURPLE, "o--")]:
        name = f"{MODEL_NAMES[model]}, AUC {fact(f'stubble_{model}_auc'):.3f}"
        ax.plot(*fact(f"stubble_{model}_curve"), line, color=colour, markersize=5, label=name)
    _square(ax, "Finding vegetation stubble")
    ax.set(xticks=np.linspace(0, 1, 11), yticks=np.linspace(0, 1, 11))
    ax.grid(linewidth=0.4)
    ax.axvline(0.05, color=INK, linestyle=":", linewidth=1.2)
    ax.axhline(0.95, color=INK, linestyle=":", linewidth=1.2)
    ax.text(0.06, 0.23, "FPR 0.05", size=10)
    ax.text(0.11, 0.965, "TPR 0.95", size=10)
    ax.legend(loc="lower right", frameon=True)
    along = [0.02, 0.04, 0.06, 0.1, 0.2, 0.3, 0.4, 0.6, 1]
    qda = _listed(along, np.interp(along, *fact("stubble_qda_curve")).tolist())
    tree = _listed(*fact("stubble_tree_curve"))
    alt = Text(
        en=f"Two ROC curves, with points given as (FPR, TPR). QDA's passes through {qda}. The "
        f"tree's dots are {tree}.",
        he=f"שתי עקומות ROC. בכל נקודה מופיע קודם ה-FPR ואחריו ה-TPR. העקומה של QDA עוברת בנקודות "
        f"{qda}. הנקודות המודגשות של העץ הן {tree}.",
    )
    show(figure, alt)


def side_by_side(
    plot_roc: Callable[..., Any], curves: dict[str, tuple[Sequence[float], Sequence[float]]]
) -> None:
    """Give your `plot_roc` one panel for each model's (fpr, tpr)."""
    figure, axes = subplots(1, len(curves), size=(3 * len(curves), 3.2), squeeze=False)
    for ax, (model, curve) in zip(axes.flat, curves.items()):
        plot_roc(ax, *curve)
        ax.set(title=MODEL_NAMES[model], aspect="equal")
    alt = Text(
        en="The models' ROC curves, as plot_roc draws them.",
        he="עקומות ROC של המודלים, כפי שהפונקציה plot_roc משרטטת אותן.",
    )
    show(figure, alt)


def _listed(fpr: Sequence[float], tpr: Sequence[float]) -> str:
    return ", ".join(f"({round(x, 3):g}, {round(y, 2):g})" for x, y in zip(fpr, tpr))


def _pair_cells(ax: Any, example: str) -> None:
    """An example's curve, over a cell for each pair of a positive and a negative."""
    samples = list(zip(fact(f"{example}_truth"), fact(f"{example}_scores")))
    negatives, positives = ([s for y, s in samples if y == label] for label in (0, 1))
    columns, rows = ((np.arange(len(group)) + 0.5) / len(group) for group in (negatives, positives))
    for x, negative in zip(columns, negatives):
        for y, positive in zip(rows, positives):
            sign = ">" if positive > negative else "<" if positive < negative else "="
            backing = {"color": "white", "pad": 1} if sign == "=" else None  # the curve crosses it
            words = f"{positive} {sign} {negative}"
            ax.text(x, y, words, ha="center", va="center", size=10, bbox=backing)
    ax.fill_between(*fact(f"{example}_curve"), color=GREEN, alpha=0.2, linewidth=0)
    ax.plot(*fact(f"{example}_curve"), color=INK, linewidth=3, clip_on=False)
    ax.set(xlim=(0, 1), xticks=np.linspace(0, 1, len(negatives) + 1))
    ax.set(ylim=(0, 1), yticks=np.linspace(0, 1, len(positives) + 1))
    ax.grid(color=GREY, linewidth=0.6)


def _strip(ax: Any, marker_size: int) -> None:
    """The nine samples along the axis of scores."""
    truth, scores = np.array(fact("toy_truth")), np.array(fact("toy_scores"))
    for label, name, colour, marker in _CLASSES:
        group = scores[truth == label]
        ax.scatter(group, 0 * group, marker_size, colour, marker=marker, label=name, zorder=2)
    ax.set(xlim=(0, 1), yticks=[])
    ax.spines["left"].set_visible(False)


def _square(ax: Any, title: str = "") -> None:
    ax.set(xlim=_RATE_RANGE, ylim=_RATE_RANGE, xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    ax.set(xlabel="FPR", ylabel="TPR", title=title, aspect="equal")
