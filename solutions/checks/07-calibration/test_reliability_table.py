import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.calibration import reliability_table
from solutions.checks import calibration_cases as cases
from solutions.checks.calibration_cases import (
    FIFTHS,
    HALVES,
    QUARTERS,
    UNEVEN,
    forecasts,
    nudged,
    only,
)

exercise = Exercise(
    reliability_table,
    points=3,
    legal=lambda y_true, p, edges: cases.legal(y_true, p) and cases.legal_edges(edges),
    examples=[
        Case([0, 0, 1, 0, 1, 0], [0.0, 0.1, 0.3, 0.4, 0.8, 1.0], [0, 0.4, 0.7, 1]),
        Case([0, 1, 1, 0, 1], [0.25, 0.75, 0.875, 0.625, 0.125], HALVES),
    ],
    hints=[
        Text(
            en="Take one bin at a time. Which two values of `edges` bound bin `i`, and which "
            "samples fall between them?",
            he="טפלו בכל טווח בנפרד. אילו שני ערכים של `edges` תוחמים את טווח `i`, ואילו דוגמאות "
            "נופלות ביניהם?",
        ),
        Text(
            en="With arrays, `(p > low) & (p <= high)` marks a bin's samples. The mean of 0/1 "
            "labels is the share of positives. Which probability does that condition lose?",
            he="במערכים, התנאי `(p > low) & (p <= high)` בוחר את הדוגמאות שבטווח. ממוצע של תוויות "
            "0 ו-1 הוא שיעור הדוגמאות החיוביות. איזו הסתברות התנאי הזה מפספס?",
        ),
        Text(
            en="Keep three lists. For each bin select its samples, adding the zeros if it is the "
            "first. Append the two means, or `np.nan` twice if it is empty, and the count.",
            he="הכינו שלוש רשימות. בחרו את הדוגמאות של כל טווח, ולטווח הראשון צרפו גם את הדוגמאות "
            "שההסתברות שלהן 0. הוסיפו לרשימות את שני הממוצעים (או `np.nan`, אם הטווח ריק) ואת מספר "
            "הדוגמאות.",
        ),
    ],
)

test_two_bins = idea(
    en="Two bins",
    he="שני טווחים",
    cases=[Case(*forecasts(length, seed=length), HALVES) for length in (7, 9, 11, 12)],
)
test_more_bins = idea(
    en="Four or five bins",
    he="ארבעה או חמישה טווחים",
    cases=[Case(*forecasts(19, seed), edges) for seed, edges in cases.FULL_BINS],
)
test_widths = edge(
    en="Bins of different widths, or a single bin",
    he="טווחים ברוחב שונה, או טווח יחיד",
    cases=[
        Case([0, 1, 0, 1, 1], [0.04, 0.18, 0.68, 0.72, 0.93], UNEVEN),
        Case([1, 0, 0, 1], [0.97, 0.83, 0.12, 0.56], [0, 0.9, 1]),
        Case([1, 0, 0], [0.7, 0.4, 0.2], [0, 1]),
    ],
)
test_boundaries = edge(
    en="Probabilities on an edge, 0 and 1 included",
    he="הסתברויות שנופלות על גבול, כולל 0 ו-1",
    cases=[
        Case([0, 1, 1], [0.2, 0.5, 0.9], HALVES),
        Case([1, 0, 0, 1, 1], [0.1, 0.25, 0.3, 0.6, 0.9], QUARTERS),
        Case([0, 1, 1, 0], [0.05, 0.6, 0.7, 0.8], UNEVEN),
        Case([1, 1, 0, 0], [0.5, 0.5, 0.4, 0.7], HALVES),
        *(Case([1, 0, 1], [0.0, p, 0.8], HALVES) for p in (0.0, 0.3, 0.6)),
        *(Case([0, 1, 0], [0.3, p, 1.0], HALVES) for p in (0.4, 0.6, 0.8)),
        Case(*forecasts(30, seed=2, values=[0.1, 0.9, *FIFTHS]), FIFTHS),
    ],
)
test_empty_bins = edge(
    en="Empty bins",
    he="טווחים ריקים",
    cases=[
        Case([1], [0.7], HALVES),
        Case([0, 0], [0.1, 0.3], HALVES),
        Case([0, 1, 1], [0.1, 0.9, 0.2], QUARTERS),
    ],
)
test_long = edge(
    en="Hundreds of samples", he="מאות דוגמאות", cases=[Case(*forecasts(300, seed=1), FIFTHS)]
)


@as_if(
    en="it reports the middle of each bin. Report the mean of the probabilities in it: they may "
    "all crowd at one end.",
    he="היא מחזירה את אמצע הטווח. צריך את ממוצע ההסתברויות שבו, כי ייתכן שכולן מצטופפות בקצה אחד.",
    kind="rule",
)
def bin_centres(y_true, probabilities, edges):
    means, shares, counts = reliability_table(y_true, probabilities, edges)
    centres = (np.add(edges[:-1], edges[1:]) / 2)[np.searchsorted(edges[1:-1], means)]
    return np.where(counts, centres, np.nan), shares, counts


@as_if(
    en="it measures each bin's Accuracy. No prediction is made here: count the labels that are 1.",
    he="היא מודדת את ה-Accuracy בכל טווח. כאן לא מסווגים בכלל: ספרו את התוויות ששוות ל-1.",
)
def accuracy_for_share(y_true, probabilities, edges):
    hits = [int(y == (p > 0.5)) for y, p in zip(y_true, probabilities)]
    return reliability_table(hits, probabilities, edges)


@as_if(
    en="it divides a bin's positives by all the samples. Divide by the samples in that bin.",
    he="היא מחלקת את מספר הדוגמאות החיוביות שבטווח במספר כל הדוגמאות. חלקו במספר הדוגמאות שבטווח.",
)
def share_of_all(y_true, probabilities, edges):
    means, shares, counts = reliability_table(y_true, probabilities, edges)
    return means, shares * counts / len(y_true), counts


@cases.mistake_of_upper_bin
def upper_bin(y_true, probabilities, edges):
    return reliability_table(y_true, nudged(probabilities, edges), edges)


@as_if(
    en="a probability of exactly 0 belonged to no bin. It belongs to the first.",
    he="הסתברות של 0 בדיוק לא שייכת לשום טווח. היא שייכת לטווח הראשון.",
)
def loses_zero(y_true, probabilities, edges):
    return reliability_table(*only(lambda _, p: p > 0, y_true, probabilities), edges)


@as_if(
    en="a probability of exactly 1 belonged to no bin. It belongs to the last.",
    he="הסתברות של 1 בדיוק לא שייכת לשום טווח. היא שייכת לטווח האחרון.",
)
def loses_one(y_true, probabilities, edges):
    return reliability_table(*only(lambda _, p: p < 1, y_true, probabilities), edges)


@as_if(
    en="a probability on an edge belonged to both bins. It belongs only to the one below.",
    he="הסתברות שנופלת על גבול שייכת לשני הטווחים. היא שייכת רק לטווח שמתחת לגבול.",
)
def counts_edges_twice(y_true, probabilities, edges):
    labels, again = only(lambda _, p: p in edges[1:-1], y_true, probabilities)
    again = nudged(again, edges)
    return reliability_table([*y_true, *labels], [*probabilities, *again], edges)


@as_if(
    en="it leaves out the empty bins. Keep their places, with `np.nan`, `np.nan` and a count of 0.",
    he="היא משמיטה טווחים ריקים. גם לטווח ריק יש מקום בתוצאה: `np.nan`, שוב `np.nan`, וספירה 0.",
    sign=lambda result, y_true, p, edges: len(result[2]) < len(edges) - 1,
)
def drops_empty_bins(y_true, probabilities, edges):
    means, shares, counts = reliability_table(y_true, probabilities, edges)
    return means[counts > 0], shares[counts > 0], counts[counts > 0]


@as_if(
    en="all the bins had the same width. They need not: compare with the values in `edges`.",
    he="כל הטווחים באותו רוחב. זה לא תמיד כך: השוו את ההסתברויות לגבולות שקיבלתם ב-`edges`.",
    see="table",
)
def even_bins(y_true, probabilities, edges):
    even = [step / (len(edges) - 1) for step in range(len(edges))]
    return reliability_table(y_true, probabilities, even)


@as_if(
    en="`counts` held each bin's positives. It holds all the bin's samples.",
    he="ב-`counts` נספרות רק הדוגמאות החיוביות. צריך לספור את כל הדוגמאות שבטווח.",
)
def counts_positives(y_true, probabilities, edges):
    means, shares, counts = reliability_table(y_true, probabilities, edges)
    return means, shares, np.rint(np.nan_to_num(shares) * counts)
