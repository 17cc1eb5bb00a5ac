"""Lesson 03's figures. Every metric that they draw is a fact from the build."""

from typing import Any

import numpy as np
from matplotlib.patches import Rectangle
from matplotlib.ticker import PercentFormatter

from common.data import MODEL_NAMES
from common.style import GREEN, GREY, INK, NEGATIVE, POSITIVE, PURPLE, subplots
from lessonkit import Text, fact, show

# As in the explorer: the colour is the true class, and hatching marks an error.
_LOOK: dict[str, dict[str, Any]] = {
    "tp": {"facecolor": POSITIVE, "edgecolor": POSITIVE},
    "fn": {"facecolor": "white", "edgecolor": POSITIVE, "hatch": "////"},
    "fp": {"facecolor": "white", "edgecolor": NEGATIVE, "hatch": "////"},
}
_NAMES = {"tp": "found (TP)", "fn": "missed (FN)", "fp": "false alarms (FP)"}


def three_detectors() -> None:
    figure, axes = subplots(1, 3, size=(8.4, 2.4), sharex=True, sharey=True)
    for ax, model in zip(axes, ("forest", "logistic", "bayes")):
        for outcome, name in _NAMES.items():
            ax.bar_label(ax.barh(name, fact(f"{model}_{outcome}"), **_LOOK[outcome]), padding=4)
        ax.set_title(f"{MODEL_NAMES[model]}\nAccuracy {fact(f'{model}_accuracy'):.1%}")
        ax.set_xlabel("Patches")
    axes[0].invert_yaxis()
    axes[0].set_xlim(0, 1.25 * fact("bayes_fp"))
    alt = Text(
        en="The forest finds a little over half of the damp patches, with few false alarms. "
        "Logistic regression misses nearly all of them and raises almost no false alarm. "
        "Naive Bayes finds most of them, with hundreds of false alarms.",
        he="היער מוצא קצת יותר ממחצית החלקות הלחות, עם מעט אזעקות שווא. הרגרסיה הלוגיסטית מחמיצה "
        "כמעט את כולן, וכמעט אין לה אזעקות שווא. המודל Naive Bayes מוצא את רובן, במחיר של מאות "
        "אזעקות שווא.",
    )
    show(figure, alt)


def three_questions() -> None:
    places = {"TN": (0, 0), "FP": (1, 0), "FN": (0, 1), "TP": (1, 1)}
    questions = [
        ("Recall", "out of actual positives", "TP", "FN", POSITIVE),
        ("Precision", "out of predicted positives", "TP", "FP", POSITIVE),
        ("Specificity", "out of actual negatives", "TN", "FP", NEGATIVE),
    ]
    figure, axes = subplots(1, 3, size=(8.4, 3.4), gridspec_kw={"wspace": 0.1})
    for ax, (metric, whole, right, wrong, colour) in zip(axes, questions):
        for cell, (x, y) in places.items():
            fill = colour if cell == right else "white"
            ax.add_patch(Rectangle((x, y), 1, 1, facecolor=fill, edgecolor="0.8"))
            ink = "white" if fill == NEGATIVE else INK if cell in (right, wrong) else GREY
            weight = "bold" if cell in (right, wrong) else "normal"
            ax.text(x + 0.5, y + 0.5, cell, ha="center", va="center", c=ink, size=14, weight=weight)
        corners = np.array([places[right], places[wrong]])
        size = np.ptp(corners, axis=0) + 1
        ax.add_patch(Rectangle(corners.min(axis=0), *size, fill=False, lw=3.5, clip_on=False))
        ax.set_xticks([0.5, 1.5], ["negative", "positive"])
        ax.set_yticks([0.5, 1.5], ["negative", "positive"], rotation=90, va="center")
        ax.set(xlim=(0, 2), ylim=(2, 0), aspect=1, xlabel="Predicted", ylabel="True")
        ax.set_title(f"{metric}\n{whole}", size=10.5, pad=9)
        ax.tick_params(length=0, pad=6)
        ax.spines[:].set_visible(False)
    alt = Text(
        en="Three confusion matrices. Recall is TP out of the row of actual positives, Precision "
        "is TP out of the column of predicted positives, and Specificity is TN out of the row of "
        "actual negatives.",
        he="שלוש מטריצות בלבול: Recall הוא TP מתוך שורת הדוגמאות החיוביות, Precision הוא TP "
        "מתוך עמודת החיזויים החיוביים, ו-Specificity הוא TN מתוך שורת הדוגמאות השליליות.",
    )
    show(figure, alt)


def blood_test() -> None:
    groups = [
        ("tp", "ill, test positive", {"color": POSITIVE, "marker": "s"}),
        ("fn", "ill, test negative", {"color": POSITIVE, "marker": "x"}),
        ("fp", "healthy, test positive", {"color": NEGATIVE, "marker": "o"}),
        ("tn", "healthy, test negative", {"color": "0.75", "marker": "."}),
    ]
    figure, ax = subplots(size=(8, 3.9))
    first, per_column = 0, fact("blood_positives")
    for outcome, name, look in groups:
        count = fact(f"blood_{outcome}")
        people = np.arange(first, first + count)
        ax.scatter(*divmod(people, per_column), s=22, lw=1.2, label=f"{name}: {count:,}", **look)
        first += count
    ax.set(title="Everyone tested, by health and by result", aspect=1)
    ax.margins(0.015, 0.03)
    ax.invert_yaxis()
    ax.set_axis_off()
    figure.legend(loc="outside lower center", ncols=2, markerscale=1.6)
    alt = Text(
        en="A mark for each person tested. The healthy people with a positive result far "
        "outnumber the ill, although they are a small part of all the healthy.",
        he="כל סימן מייצג נבדק אחד. הבריאים שקיבלו תוצאה חיובית רבים בהרבה מהחולים, אף שהם חלק קטן "
        "מכלל הבריאים.",
    )
    show(figure, alt)


def limiting_classifiers() -> None:
    titles = {
        "always": "Always positive",
        "never": "Always negative",
        "wrong": "Always wrong",
        "perfect": "Always right",
    }
    metrics = ["Recall", "Precision", "Specificity"]
    figure, axes = subplots(2, 2, size=(8, 4), sharex=True, sharey=True)
    for ax, (name, title) in zip(axes.flat, titles.items()):
        values = np.array([fact(f"{name}_{metric.lower()}") for metric in metrics])
        ax.barh(metrics, 1, color="0.93")
        bars = ax.barh(metrics, np.nan_to_num(values), color=GREEN)
        labels = ["undefined (0 / 0)" if np.isnan(value) else f"{value:.4g}" for value in values]
        ax.bar_label(bars, labels, padding=4)
        ax.set(title=title, xlim=(0, 1.08), xticks=[0, 0.5, 1])
    axes[0, 0].invert_yaxis()
    figure.supxlabel("Value of the metric, for damp grey soil against the rest", size=11)
    alt = Text(
        en="Always positive: Recall 1, Precision equal to the prevalence, Specificity 0. Always "
        "negative: Recall 0, Precision undefined, Specificity 1. Always wrong: all 0. Always "
        "right: all 1.",
        he="תמיד חיובי: Recall הוא 1, Precision שווה לשכיחות, Specificity הוא 0. תמיד שלילי: "
        "Recall הוא 0, Precision לא מוגדר, Specificity הוא 1. תמיד טועה: הכול 0. "
        "תמיד צודק: הכול 1.",
    )
    show(figure, alt)


def two_means() -> None:
    x = np.linspace(0.001, 1, 200)
    figure, ax = subplots(size=(6.5, 3.6))
    ax.plot(x, (x + 1) / 2, "--", color=GREY, label="ordinary mean")
    ax.plot(x, 2 / (1 / x + 1), color=GREEN, label="harmonic mean (F1)")
    always = fact("always_precision")
    for value, colour in ((fact("always_mean"), GREY), (fact("always_f1"), GREEN)):
        ax.plot(always, value, "o", color=colour)
        ax.annotate(f"{value:.2f}", (always, value), (6, -12), textcoords="offset points")
    ax.axvline(always, color=INK, lw=0.8, ls=":")
    ax.text(always + 0.01, 0.93, "always positive")
    ax.set(xlim=(0, 1), ylim=(0, 1.02), xlabel="Precision, with Recall held at 1", ylabel="Mean")
    ax.set_title("Two means of Precision and Recall")
    ax.legend(loc="lower right")
    alt = Text(
        en="With Recall held at 1, the ordinary mean never falls below a half. The harmonic mean "
        "falls to 0 together with Precision.",
        he="כש-Recall קבוע ושווה ל-1, הממוצע הרגיל לא יורד מתחת לחצי. הממוצע ההרמוני יורד לאפס יחד "
        "עם Precision.",
    )
    show(figure, alt)


def price_of_precision() -> None:
    figure, ax = subplots(size=(7.5, 3.9))
    chosen = fact("required_threshold")
    for metric, colour, line, shift in (
        ("precision", GREEN, "-", -16),
        ("recall", PURPLE, "--", 4),
    ):
        ax.plot(fact("thresholds"), fact(f"{metric}s"), line, color=colour, label=metric.title())
        point = chosen, fact(f"required_{metric}")
        ax.plot(*point, "o", color=colour, markeredgecolor=INK, markersize=8, zorder=3)
        label = f"{metric.title()} {point[1]:.1%}"
        ax.annotate(label, point, (8, shift), textcoords="offset points")
    ax.axvline(chosen, color=INK, lw=0.8, ls=":")
    ax.text(chosen - 0.01, 0.04, f"threshold {chosen}", ha="right")
    ax.set(xlim=(0, 1), ylim=(0, 1.03), xlabel="Threshold on the random forest's score")
    ax.set(ylabel="Value of the metric", title="Precision and Recall at each threshold")
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.legend(loc="lower left")
    alt = Text(
        en="As the threshold rises, Precision climbs unevenly and Recall falls. Where Precision "
        "first reaches 90%, Recall is below a half.",
        he="ככל שערך הסף גדל, ה-Precision עולה, עם ירידות קטנות בדרך, וה-Recall יורד. בנקודה "
        "הראשונה שבה ה-Precision מגיע ל-90%, ה-Recall כבר קטן מחצי.",
    )
    show(figure, alt)
