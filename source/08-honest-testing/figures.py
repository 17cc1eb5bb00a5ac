"""Lesson 08's figures. Every metric that they draw is a fact from the build, or the student's."""

from collections.abc import Mapping

import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.ticker import PercentFormatter

from common.style import BLUE, GREEN, GREY, INK, ORANGE, PURPLE, RED, subplots
from common.vowels import vowels
from lessonkit import Text, fact, show


def five_rounds() -> None:
    figure, ax = subplots(size=(6.5, 2.7))
    for turn, fold in np.ndindex(5, 5):
        name, colour = ("test", ORANGE) if turn == fold else ("train", "0.9")
        ax.barh(turn, 0.96, 0.84, left=fold - 0.48, color=colour)
        ax.text(fold, turn, name, ha="center", va="center")
    ax.set_xticks(range(5), [f"fold {fold}" for fold in range(5)])
    ax.set_yticks(range(5), [f"model {turn}" for turn in range(5)])
    ax.set(title="Cross-validation with five folds", xlim=(-0.5, 4.5), ylim=(4.5, -0.5))
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    alt = Text(
        en="Five models and five folds. Each model is tested on a different fold, and trained on "
        "the other four.",
        he="חמישה מודלים וחמישה folds. כל מודל נבחן על fold אחר, ומתאמן על ארבעת האחרים.",
    )
    show(figure, alt)


def errors(predictions: np.ndarray) -> None:
    order = np.lexsort((vowels.truth, vowels.speakers))
    grid = (predictions != vowels.truth)[order].reshape(15, -1)
    figure, ax = subplots(size=(8, 3.3))
    ax.pcolormesh(grid, cmap=ListedColormap(["0.9", RED]), vmin=0, vmax=1, ec="white", lw=0.4)
    ax.vlines(range(6, 66, 6), 0, 15, color="white", lw=3)
    ax.set_xticks(np.arange(3, 66, 6), np.unique(vowels.truth))
    ax.set_yticks(np.arange(0, 15, 2) + 0.5, range(0, 15, 2))
    ax.set(xlabel="Vowel, by its code in the data", ylabel="Speaker", ylim=(15, 0))
    ax.set_title(f"A cell for each row; {grid.sum()} wrong predictions are coloured")
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    alt = Text(
        en=f"A grid of all {grid.size} rows, by speaker and vowel. {grid.sum()} are marked wrong.",
        he=f"טבלה של כל {grid.size} השורות, לפי דובר ותנועה. {grid.sum()} מהן מסומנות כשגויות.",
    )
    show(figure, alt)


def launch() -> None:
    names = ["Always the same vowel", "Our cross-validation", "The customers"]
    values = [fact(name) for name in ("baseline", "shuffled", "customers")]
    figure, ax = subplots(size=(7, 2.2))
    bars = ax.barh(names, values, color=[GREY, PURPLE, GREEN])
    ax.bar_label(bars, [f"{value:.1%}" for value in values], padding=4)
    ax.set(title="Accuracy in the lab and after the launch", xlabel="Accuracy", xlim=(0, 1.1))
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.invert_yaxis()
    alt = Text(
        en="Cross-validation gives nearly 100%. The customers get a little over half, and a "
        "constant guess under a tenth.",
        he="ב-cross-validation התוצאה היא כמעט 100%. אצל הלקוחות היא קצת יותר מחצי, ובניחוש קבוע "
        "פחות מעשירית.",
    )
    show(figure, alt)


def slices() -> None:
    figure, ax = subplots(size=(7.5, 3.6))
    looks = [(BLUE, "-"), (ORANGE, "--"), (GREEN, ":")]
    shown = zip(vowels.frozen["shown_rows"], vowels.frozen["shown_features"], looks)
    for rows, features, (colour, line) in shown:
        lines = ax.plot(range(1, 10), features.T, line, color=colour, lw=1.3)
        lines[0].set_label(f"speaker {vowels.speakers[rows[0]]}")
    ax.set(title="One vowel, three speakers: a line for each row", xlabel="Feature", ylabel="Value")
    ax.legend(loc="lower right")
    alt = Text(
        en="Eighteen lines in three bundles. A speaker's six rows run close together, and the "
        "bundles differ although the vowel is the same.",
        he="שמונה עשר קווים בשלוש אלומות. שש השורות של כל דובר קרובות זו לזו, והאלומות שונות זו "
        "מזו אף שהתנועה זהה.",
    )
    show(figure, alt)


def noise() -> None:
    figure, ax = subplots(size=(7.5, 2.4))
    for place, (values, colour) in enumerate(zip(fact("noise_trials"), (PURPLE, GREEN))):
        ax.plot(values, place + np.linspace(-0.25, 0.25, len(values)), "o", color=colour, ms=5)
    ax.axvline(0.5, color=GREY, lw=1, ls="--")
    ax.set_yticks([0, 1], ["Features chosen\non all the rows", "Chosen on the\ntraining folds"])
    ax.set(xlim=(0.25, 1.01), ylim=(1.5, -0.5), xlabel="Accuracy in cross-validation")
    ax.set_title("Random data: a dot for each trial")
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    alt = Text(
        en="With features chosen on all the rows, every trial is far above a half. With features "
        "chosen on the training folds, the trials scatter around a half.",
        he="כשבוחרים מאפיינים לפי כל השורות, התוצאות בכל הניסויים גבוהות בהרבה מחצי. כשבוחרים אותם "
        "לפי סט האימון בלבד, התוצאות מפוזרות סביב חצי.",
    )
    show(figure, alt)


def by_speaker(accuracies: Mapping[int, float]) -> None:
    speakers = sorted(accuracies, key=lambda speaker: accuracies[speaker])
    values = [float(accuracies[speaker]) for speaker in speakers]
    figure, ax = subplots(size=(8, 3.3))
    bars = ax.bar([str(speaker) for speaker in speakers], values, color=GREEN)
    ax.bar_label(bars, [f"{value:.0%}" for value in values], label_type="center", size=9, c="white")
    ax.axhline(fact("grouped"), color=INK, lw=1, ls="--", label=f"all rows: {fact('grouped'):.1%}")
    ax.set(title="Accuracy by speaker", xlabel="Speaker", ylabel="Accuracy", ylim=(0, 1))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.legend(loc="upper left")
    alt = Text(
        en=f"A bar for each speaker, rising from {values[0]:.0%} to {values[-1]:.0%}.",
        he=f"עמודה לכל דובר. הנמוכה ביותר היא {values[0]:.0%}, והגבוהה ביותר {values[-1]:.0%}.",
    )
    show(figure, alt)


def best_of_many() -> None:
    figure, ax = subplots(size=(7, 3.7))
    places = range(len(fact("fields")))
    for name, label, look, colour, shift in (
        ("promises", "on the two speakers who chose it", "o--", PURPLE, 8),
        ("deliveries", "on the other five", "s-", GREEN, -17),
    ):
        ax.plot(places, fact(name), look, color=colour, label=label)
        for point in enumerate(fact(name)):
            ax.annotate(
                f"{point[1]:.1%}", point, (0, shift), textcoords="offset points", ha="center"
            )
    ax.set_xticks(places, fact("fields"))
    ax.set(xlim=(-0.3, 3.3), ylim=(0.36, 0.6), xlabel="Candidates tried", ylabel="Accuracy")
    ax.set_title(f"The winner's Accuracy, averaged over {fact('pairs')} pairs of speakers")
    ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    ax.set_yticks(np.arange(0.4, 0.61, 0.05))
    ax.legend(loc="lower left")
    alt = Text(
        en="With one candidate the two results are equal. With more, the winner's result rises on "
        "the speakers who chose it, and falls on the others.",
        he="כשיש מועמד אחד, שתי התוצאות שוות. ככל שמוסיפים מועמדים, תוצאת המנצח עולה אצל הדוברים "
        "שלפיהם נבחר, ויורדת אצל האחרים.",
    )
    show(figure, alt)
