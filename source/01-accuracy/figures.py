"""Lesson 1's figures."""

from collections.abc import Sequence

import numpy as np
from matplotlib.patches import Rectangle
from matplotlib.ticker import PercentFormatter

from common import style
from common.data import MODEL_NAMES, shuttle
from lessonkit import Text, fact, show

_NAMES = {"a": "Model A", "b": "Model B", "no": 'Always "no"'}
_COLOURS = {"a": style.PURPLE, "b": style.GREEN}
_PALE = "#DDDDDD"
_BANDS = ["Green", "Red", "Near infrared 1", "Near infrared 2"]


def scoreboard() -> None:
    """The two models, as their Accuracy presents them."""
    figure, ax = style.subplots(size=(7, 2.1))
    scores = [fact(f"{model}_accuracy") for model in _COLOURS]
    bars = ax.barh([_NAMES[m] for m in _COLOURS], scores, 0.6, color=list(_COLOURS.values()))
    ax.bar_label(bars, fmt="{:.1%}", padding=5, fontweight="bold")
    ax.set(xlim=(0, 1), xlabel="Test patches answered correctly", title="Is it damp grey soil?")
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.invert_yaxis()
    alt = Text(
        en="Two bars: model A is right on {a:.1%} of the patches, and model B on {b:.1%}.",
        he="שתי עמודות: מודל A צודק ב-{a:.1%} מהחלקות, ומודל B ב-{b:.1%}.",
    )
    show(figure, alt.format(a=scores[0], b=scores[1]))


def damp_patches() -> None:
    """A square for each damp patch, filled if the model found it."""
    figure, axes = style.subplots(1, 2, size=(7.4, 2.9))
    damp = fact("damp")
    rows, columns = np.divmod(np.arange(damp), 20)
    for ax, model in zip(axes, "ab"):
        found = fact(f"{model}_found")
        for part, label, face, edge in [
            (slice(found), "Damp, found", style.POSITIVE, style.INK),
            (slice(found, None), "Damp, missed", "white", style.GREY),
        ]:
            ax.scatter(
                columns[part], -rows[part], 75, face, marker="s", ec=edge, lw=0.6, label=label
            )
        ax.set(title=f"{_NAMES[model]} finds {found} of {damp}", aspect="equal")
        ax.axis("off")
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    alt = Text(
        en="Two grids of the {damp} damp patches. Model A found {a} of them; model B found {b}.",
        he="שני לוחות, ובכל אחד {damp} החלקות הלחות. מודל A מצא {a} מהן, ומודל B מצא {b}.",
    )
    show(figure, alt.format(damp=damp, a=fact("a_found"), b=fact("b_found")))


def one_patch(patch: np.ndarray, label: str) -> None:
    """A raw sample as four small pictures, one for each band, with every pixel's value."""
    figure, axes = style.subplots(1, 4, size=(7.4, 2.5))
    bands = np.reshape(patch, (3, 3, 4)).transpose(2, 0, 1)
    darkest, brightest = bands.min() - 10, bands.max() + 10
    for ax, name, band in zip(axes, _BANDS, bands):
        ax.imshow(band, cmap="gray", vmin=darkest, vmax=brightest)
        for (row, column), value in np.ndenumerate(band):
            ink = "white" if value < (darkest + brightest) / 2 else "black"
            ax.text(column, row, value, ha="center", va="center", color=ink)
        ax.add_patch(Rectangle((0.5, 0.5), 1, 1, fill=False, ec=style.POSITIVE, lw=3))
        ax.set_title(name, fontweight="normal")
        ax.axis("off")
    figure.suptitle(f"One patch, labelled {label}", fontweight="bold")
    alt = Text(
        en="Four grids of 3 by 3 grey pixels, one for each band, with values from {low} to "
        "{high}. The middle pixel is outlined. The label is {label}.",
        he="ארבעה לוחות של 3 על 3 פיקסלים אפורים, לוח לכל ערוץ, עם ערכים בין {low} ל-{high}. "
        "הפיקסל האמצעי מסומן במסגרת. התווית היא {label}.",
    )
    show(figure, alt.format(low=bands.min(), high=bands.max(), label=label))


def where_hits_come_from() -> None:
    """Each model's correct answers, split by the true class."""
    figure, ax = style.subplots(size=(7.4, 3))
    models = ["no", "a", "b"]
    other = np.array([fact("other") - fact(f"{model}_alarms") for model in models])
    damp = np.array([fact(f"{model}_found") for model in models])
    names = [_NAMES[model] for model in models]
    bars = ax.barh(names, other, 0.6, color=style.NEGATIVE, label="Right, not damp")
    ax.bar_label(bars, fmt="{:,.0f}", label_type="center", color="white", fontweight="bold")
    ax.barh(names, damp, 0.6, other, color=style.POSITIVE, label="Right, damp")
    hits = other + damp
    bars = ax.barh(names, fact("test") - hits, 0.6, hits, color=_PALE, label="Wrong")
    ax.bar_label(bars, [f"{found} damp hits" for found in damp], padding=6, fontweight="bold")
    ax.set(xlim=(0, fact("test")), xlabel="Test patches", title="Hits, by true class")
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.invert_yaxis()
    figure.legend(loc="outside lower center", ncols=3)
    alt = Text(
        en="Three stacked bars. Model A's is almost identical to that of always answering no: "
        "nearly all its hits are patches that are not damp. Only model B has many damp hits.",
        he="שלוש עמודות, כל אחת מחולקת לפי מחלקה. העמודה של מודל A דומה מאוד לזו של המודל שעונה "
        'תמיד "לא": כמעט כל ההצלחות שלו הן בחלקות שאינן לחות. רק למודל B יש הרבה הצלחות בחלקות '
        "לחות.",
    )
    show(figure, alt)


def equal_say() -> None:
    """Six samples as blocks, each as tall as its weight."""
    figure, axes = style.subplots(1, 2, size=(7, 3.2), sharey=True)
    classes = [("cat", 3, style.BLUE), ("dog", 2, style.SKY), ("fox", 1, style.ORANGE)]
    panels = {"Every sample weighs 1": (1, 1, 1), "Weight = 1 / share": (2, 3, 6)}
    for ax, (title, weights) in zip(axes, panels.items()):
        for (name, size, colour), weight in zip(classes, weights):
            bottoms = weight * np.arange(size)
            blocks = ax.bar([name] * size, weight, 0.7, bottoms, color=colour, ec="white", lw=2)
            ink = "white" if colour == style.BLUE else style.INK
            ax.bar_label(blocks, label_type="center", color=ink, fontweight="bold")
        ax.set(title=title, xlabel="True class", ylim=(0, 6.3))
    axes[0].set_ylabel("Total weight of the class")
    alt = Text(
        en="Three cats, two dogs and a fox as stacked blocks. With equal weights the stacks are "
        "3, 2 and 1 tall. With weights 2, 3 and 6, all three are 6 tall.",
        he="שלושה חתולים, שני כלבים ושועל מוצגים כמגדלי קוביות. במשקלים שווים גובה המגדלים 3, 2 "
        "ו-1. במשקלים 2, 3 ו-6 שלושתם בגובה 6.",
    )
    show(figure, alt)


def who_wins(damp_weights: Sequence[float], a: Sequence[float], b: Sequence[float]) -> None:
    """The two models' weighted Accuracy, as the weight of a damp patch grows."""
    figure, ax = style.subplots(size=(7, 3.8))
    for model, scores, line in [("a", a, "--"), ("b", b, "-")]:
        curve = np.array(scores, float)
        ax.plot(damp_weights, curve, line, color=_COLOURS[model], lw=2.5, label=_NAMES[model])
    marks = {"Plain": 1, "Tie": fact("break_even"), "Balanced": fact("balancing_ratio")}
    for name, weight in marks.items():
        ax.axvline(weight, color=style.GREY, lw=1, ls=":")
        ax.text(weight, 1.02, name, ha="center", transform=ax.get_xaxis_transform())
    ax.set(xlabel="Weight of a damp patch (any other patch weighs 1)", ylabel="Weighted Accuracy")
    ax.set_xticks(range(1, int(max(damp_weights)) + 1))
    ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    ax.set_title("The two models under different weights", pad=24)
    ax.legend(loc="lower center")
    alt = Text(
        en="Weighted Accuracy against the weight of a damp patch. Model A starts higher and "
        "falls; model B rises slowly, and leads from a weight of {tie:.1f}.",
        he="גרף של Accuracy ממושקל כפונקציה של המשקל של חלקה לחה. הקו של מודל A מתחיל גבוה יותר "
        "ויורד; הקו של מודל B עולה לאט, ועוקף אותו החל ממשקל {tie:.1f}.",
    )
    show(figure, alt.format(tie=marks["Tie"]))


def shuttle_classes() -> None:
    """How much of each shuttle state two models recognise."""
    figure, axes = style.subplots(1, 2, size=(8, 3.4), sharey=True, gridspec_kw={"wspace": 0.08})
    labels, sizes = np.unique(shuttle.truth, return_counts=True)
    order = np.argsort(-sizes)
    panels = {}
    for ax, (model, counts) in zip(axes, fact("shuttle_hits").items()):
        hits = np.array(counts)[order]
        ax.barh(labels[order], 1, 0.7, color=_PALE)
        ax.barh(labels[order], hits / sizes[order], 0.7, color=style.SKY)
        for row, (right, size) in enumerate(zip(hits, sizes[order])):
            ax.text(0.02, row, f"{right:,} of {size:,}", va="center")
        states = [f"{labels[i]} {counts[i]:,}/{sizes[i]:,}" for i in order]
        panels[model] = f"{MODEL_NAMES[model]}: {'; '.join(states)}"
        ax.set(title=MODEL_NAMES[model], xlim=(0, 1), xlabel="Share of the class recognised")
        ax.xaxis.set_major_formatter(PercentFormatter(1))
    axes[0].set_ylabel("True state, largest first")
    axes[0].invert_yaxis()
    alt = Text(
        en="Bars of the samples recognised in each state. {tree}. {bayes}.",
        he="תרשים עמודות של מספר הדוגמאות שזוהו בכל מצב, מתוך כלל הדוגמאות שלו. {tree}. {bayes}.",
    )
    show(figure, alt.format(**panels))
