"""Lesson 07's figures. Every metric and table that they draw is a fact from the build."""

from typing import Any

import numpy as np

from common.data import MODEL_NAMES
from common.style import GREEN, GREY, INK, NEGATIVE, POSITIVE, PURPLE, RED, subplots
from lessonkit import Text, fact, show


def two_penalties() -> None:
    p = np.linspace(0.002, 1, 500)
    figure, ax = subplots(size=(6.5, 3.6))
    ax.plot(p, -np.log(p), color=PURPLE, label="log loss")
    ax.plot(p, (1 - p) ** 2, "--", color=GREEN, label="Brier score")
    ax.annotate("no ceiling", (0.012, 4.4), (0.08, 4.3), arrowprops={"arrowstyle": "->"})
    ax.annotate("at most 1", (0.003, 1), (0.05, 1.3), arrowprops={"arrowstyle": "->"})
    ax.set(xlim=(0, 1), ylim=(0, 5), xlabel="Probability given to what really happened")
    ax.set(ylabel="Penalty", title="The penalty for one sample")
    ax.legend()
    alt = Text(
        en="Both penalties are 0 when the true label got probability 1. As that probability falls "
        "to 0, Brier's penalty rises to 1 and that of log loss rises without limit.",
        he="שני הקנסות הם 0 כשההסתברות שניתנה לתווית האמיתית היא 1. כשההסתברות יורדת לאפס, הקנס של "
        "Brier עולה עד 1, והקנס של log loss עולה בלי גבול.",
    )
    show(figure, alt)


def honest_forecast() -> None:
    said, chance = np.linspace(0.005, 0.995, 199), 0.3
    penalties = {
        "Absolute error": (1 - said, said, GREY),
        "Brier score": ((1 - said) ** 2, said**2, GREEN),
        "Log loss": (-np.log(said), -np.log(1 - said), PURPLE),
    }
    figure, axes = subplots(1, 3, size=(8.4, 3.1), sharex=True)
    for ax, (name, (if_damp, if_not, colour)) in zip(axes, penalties.items()):
        average = chance * if_damp + (1 - chance) * if_not
        ax.plot(said, average, color=colour)
        ax.plot(said[average.argmin()], average.min(), "o", color=INK, clip_on=False)
        ax.axvline(chance, color=INK, lw=0.8, ls=":")
        ax.set(title=name, xlim=(0, 1), ylim=(0, min(2, 1.1 * average.max())), xticks=[0, 0.3, 1])
    axes[0].set_ylabel("Average penalty")
    figure.supxlabel("The forecast, when 30% of the patches are damp", size=11)
    alt = Text(
        en="The average absolute error is lowest at a forecast of 0. The Brier score and log loss "
        "are lowest at 0.3, the true share.",
        he="השגיאה המוחלטת הממוצעת נמוכה ביותר כשהתחזית היא 0. המינימום של Brier ושל log loss "
        "מתקבל ב-0.3, כלומר בהסתברות האמיתית.",
    )
    show(figure, alt)


def _diagram(ax: Any, name: str, colour: str, title: str) -> None:
    """A dot for each bin that is not empty, labelled with its positives and its size."""
    ax.plot([0, 1], [0, 1], "--", color=GREY, lw=1)
    columns = [fact(f"{name}_{column}") for column in ("means", "shares", "positives", "counts")]
    rows = [row for row in zip(*columns) if row[-1]]
    means, shares, _, counts = np.transpose(rows)
    ax.plot(means, shares, color=colour, lw=1.2)
    ax.scatter(means, shares, 12 + 5 * np.sqrt(counts), color=colour, clip_on=False, zorder=3)
    for mean, share, positives, count in rows:
        if mean < 0.15:
            shift, side = (11, -6), "left"
        elif share > 0.95:  # no room above it
            shift, side = (-9, -3), "right"
        elif share > mean - 0.05:  # on the diagonal or above it
            shift, side = (-7, 5), "right"
        else:
            shift, side = (6, 9), "right"
        label = f"{positives}/{count:,}"
        ax.annotate(label, (mean, share), shift, textcoords="offset points", ha=side, size=9)
    ticks = np.linspace(0, 1, 6)
    ax.set(xlim=(0, 1), ylim=(-0.05, 1), xticks=ticks, yticks=ticks, aspect=1)
    ax.set(xlabel="Mean forecast in the bin")
    ax.set_title(title, pad=14)
    ax.grid(axis="x", color="0.92")
    ax.set_axisbelow(True)


def reliability() -> None:
    figure, axes = subplots(1, 3, size=(9.6, 3.7), sharey=True)
    _diagram(axes[0], "bayes", RED, MODEL_NAMES["bayes"])
    _diagram(axes[1], "forest", GREEN, MODEL_NAMES["forest"])
    _diagram(axes[2], "constant", GREY, "The constant")
    axes[0].set_ylabel("Share that is damp")
    alt = Text(
        en="Three reliability diagrams. Naive Bayes lies far below the diagonal in every bin but "
        "the first. The forest lies near it, a little above at the high end. The constant is one "
        "dot, almost on the diagonal.",
        he="שלוש דיאגרמות כיול. הנקודות של Naive Bayes נמצאות מתחת לאלכסון ורחוק ממנו, חוץ "
        "מהראשונה. הנקודות של היער קרובות לאלכסון, ובקצה העליון הן מעט מעליו. לתחזית הקבועה יש "
        "נקודה אחת, כמעט על האלכסון.",
    )
    show(figure, alt)


def repair() -> None:
    figure, axes = subplots(1, 2, size=(8, 4.3), sharey=True)
    for ax, name, colour, when in zip(axes, ("raw", "repaired"), (RED, GREEN), ("Before", "After")):
        numbers = f"Brier {fact(f'{name}_brier'):.3f}, AUC {fact(f'{name}_auc'):.3f}"
        _diagram(ax, name, colour, f"{when} the repair\n{numbers}")
    axes[0].set_ylabel("Share of the test patches that is damp")
    alt = Text(
        en="Naive Bayes on the test set. Before the repair its dots lie far below the diagonal. "
        "After it there are two dots, both near the diagonal and below 0.4. The Brier score and "
        "the AUC are both lower.",
        he="המודל Naive Bayes על סט המבחן. לפני התיקון הנקודות נמצאות מתחת לאלכסון ורחוק ממנו. "
        "אחריו יש שתי נקודות, שתיהן קרובות לאלכסון ומתחת ל-0.4. גם מדד Brier וגם ה-AUC ירדו.",
    )
    show(figure, alt)


def number_of_bins() -> None:
    figure, ax = subplots(size=(7, 3.6))
    bins = fact("bin_counts")
    ax.plot(bins, fact("sweep_val"), "s--", color=GREY, label="validation set")
    ax.plot(bins, fact("sweep_test"), "o-", color=GREEN, label="test set")
    ax.set(xscale="log", xlabel="Number of equal bins", ylabel="Brier score")
    ax.set_xticks(bins, [f"{count:,}" for count in bins])
    ax.minorticks_off()
    ax.set_title("Naive Bayes, repaired on the validation set")
    ax.legend()
    alt = Text(
        en="With more bins the Brier score keeps falling on the validation set. On the test set "
        "it is lowest with two to ten bins, and then rises.",
        he="ככל שמוסיפים טווחים, מדד Brier ממשיך לרדת בסט הוולידציה. בסט המבחן הוא נמוך ביותר "
        "כשיש בין שניים לעשרה טווחים, ואחר כך הוא עולה.",
    )
    show(figure, alt)


def expected_costs() -> None:
    p = np.array([0, 0.3])
    figure, ax = subplots(size=(6.5, 3.4))
    ax.plot(p, 1 - p, color=NEGATIVE, label="flag it: $1 - p$")
    ax.plot(p, 10 * p, "--", color=POSITIVE, label="leave it: $10\\,p$")
    ax.plot(1 / 11, 10 / 11, "o", color=INK)
    ax.vlines(1 / 11, 0, 10 / 11, color=INK, lw=0.8, ls=":")
    ax.set_xticks([0, 1 / 11, 0.2, 0.3], ["0", "1/11", "0.2", "0.3"])
    ax.set(xlim=(0, 0.3), ylim=(0, 3), xlabel="The probability $p$ that the patch is damp")
    ax.set(ylabel="Average cost", title="Two actions for one patch")
    ax.legend(loc="upper left")
    alt = Text(
        en="Two straight lines. The cost of leaving a patch rises steeply with the probability, "
        "and that of flagging it falls slowly. They cross at one eleventh.",
        he="שני קווים ישרים. ככל שההסתברות גדלה, העלות של ויתור על החלקה עולה בתלילות, והעלות של "
        "סימון שלה יורדת לאט. הקווים נחתכים בהסתברות של אחת חלקי אחת-עשרה.",
    )
    show(figure, alt)


def bills() -> None:
    titles = {
        "company": "Drainage company\nfalse alarm 1, miss 10: formula 1/11",
        "second": "Second client\nfalse alarm 10, miss 10: formula 1/2",
    }
    ways = {
        "forest_default": ("Forest, 0.5", GREY),
        "forest_formula": ("Forest, formula", GREEN),
        "raw_default": ("Naive Bayes, 0.5", GREY),
        "raw_searched": ("Naive Bayes, searched", PURPLE),
        "raw_formula": ("Naive Bayes, formula", GREEN),
        "repaired_formula": ("Repaired naive Bayes, formula", GREEN),
    }
    labels, colours = zip(*ways.values())
    figure, axes = subplots(1, 2, size=(9.4, 3.7), sharey=True)
    listed = []
    for ax, (client, title), width in zip(axes, titles.items(), (1, 2.05)):
        costs, nothing = [fact(f"{client}_{way}") for way in ways], fact(f"{client}_nothing")
        bars = ax.barh([0, 1, 2.4, 3.4, 4.4, 5.4], costs, color=colours, tick_label=labels)
        ax.bar_label(bars, fmt="%.3f", padding=4, bbox={"fc": "white", "ec": "none", "pad": 0.5})
        ax.axvline(nothing, color=INK, lw=1, ls="--", zorder=1)
        ax.text(nothing - width / 50, -0.75, f"flag nothing: {nothing:.3f}", ha="right", size=9)
        ax.set(xlim=(0, width), ylim=(6, -1.2))
        ax.set_title(title, size=11)
        listed.append(", ".join(f"{cost:.3f}" for cost in [*costs, nothing]))
    figure.supxlabel("Average cost on the test set", size=11)
    alt = Text(
        en="Costs, in this order: the forest at 0.5 and by the formula; naive Bayes at 0.5, by a "
        "search and by the formula; repaired naive Bayes by the formula; flagging nothing. "
        f"The drainage company: {listed[0]}. The second client: {listed[1]}.",
        he="העלויות, לפי הסדר: היער עם 0.5 ועם הנוסחה; Naive Bayes עם 0.5, עם חיפוש ועם הנוסחה; "
        "המודל המתוקן עם הנוסחה; בלי לסמן כלום. "
        f"חברת הניקוז: {listed[0]}. הלקוח השני: {listed[1]}.",
    )
    show(figure, alt)


def qda_diagram() -> None:
    figure, ax = subplots(size=(4.8, 4.3))
    _diagram(ax, "qda", PURPLE, "QDA on the validation set")
    ax.set_ylabel("Share that is damp")
    rows = zip(fact("qda_means"), fact("qda_positives"), fact("qda_counts"))
    dots = "; ".join(f"{mean:.2f}: {positives}/{count}" for mean, positives, count in rows)
    alt = Text(
        en=f"QDA's five bins: the mean forecast, then the damp patches out of all. {dots}.",
        he=f"חמשת הטווחים של QDA: התחזית הממוצעת, ואחריה מספר החלקות הלחות מתוך כלל החלקות. {dots}",
    )
    show(figure, alt)
