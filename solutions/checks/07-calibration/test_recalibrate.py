import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.calibration import recalibrate
from solutions.checks import calibration_cases as cases
from solutions.checks.calibration_cases import FIFTHS, HALVES, QUARTERS, UNEVEN, forecasts, nudged


def legal(y_val, p_val, p_new, edges):
    return cases.legal(y_val, p_val) and cases.are_probabilities(p_new) and cases.legal_edges(edges)


SIX_PATCHES = [0, 0, 1, 0, 1, 0], [0.0, 0.1, 0.3, 0.4, 0.8, 1.0]
SEVEN = [0, 1, 0, 1, 0, 1, 1], [0.1, 0.2, 0.4, 0.6, 0.7, 0.8, 0.9]

exercise = Exercise(
    recalibrate,
    points=2,
    legal=legal,
    examples=[
        Case(*SIX_PATCHES, [0.95, 0.4, 0.6], [0, 0.4, 0.7, 1]),
        Case(*SIX_PATCHES, [0.0, 1.0], HALVES),
    ],
    hints=[
        Text(
            en="Which of the three results of `reliability_table` holds the repaired "
            "probabilities? On which samples should you compute it?",
            he="איזו משלוש התוצאות של `reliability_table` מכילה את ההסתברויות המתוקנות? על אילו "
            "דוגמאות צריך לחשב אותה?",
        ),
        Text(
            en="Build the table once, from the validation set. A new probability serves only to "
            "choose a bin: the first whose upper edge is at least that probability.",
            he="בנו את הטבלה פעם אחת, מסט הוולידציה. הסתברות חדשה משמשת רק לבחירת הטווח: זה הטווח "
            "הראשון שהגבול העליון שלו גדול ממנה או שווה לה.",
        ),
        Text(
            en="Start an empty list. For each value of `p_new` find its bin, and append that bin's "
            "share of positives, or the value itself if the bin's count is 0.",
            he="התחילו מרשימה ריקה. מצאו את הטווח של כל ערך ב-`p_new`, והוסיפו לרשימה את שיעור "
            "הדוגמאות החיוביות בטווח הזה. אם הטווח ריק, הוסיפו את הערך עצמו.",
        ),
    ],
)

test_two_bins = idea(
    en="Two bins",
    he="שני טווחים",
    cases=[Case(*forecasts(n, n), forecasts(n - 3, n + 1)[1], HALVES) for n in (7, 9, 11, 12)],
)
test_more_bins = idea(
    en="Four or five bins",
    he="ארבעה או חמישה טווחים",
    cases=[
        Case(*forecasts(19, seed), forecasts(6, seed + 9)[1], edges)
        for seed, edges in cases.FULL_BINS
    ],
)
test_widths = edge(
    en="Bins of different widths, or a single bin",
    he="טווחים ברוחב שונה, או טווח יחיד",
    cases=[
        Case([0, 1, 0, 1, 1], [0.04, 0.18, 0.68, 0.72, 0.93], [0.3, 0.02, 0.8], UNEVEN),
        Case([1, 0, 0, 1], [0.97, 0.83, 0.12, 0.56], [0.6, 0.92], [0, 0.9, 1]),
        Case([1, 0, 0], [0.7, 0.4, 0.2], [0.9], [0, 1]),
    ],
)
test_boundaries = edge(
    en="Probabilities on an edge, 0 and 1 included",
    he="הסתברויות שנופלות על גבול, כולל 0 ו-1",
    cases=[
        *(Case(*SEVEN, p_new, HALVES) for p_new in ([0.5], [0.0, 0.3], [1.0], [1, 0])),
        Case([0, 1, 0, 1], [0.2, 0.5, 0.9, 0.1], [0.3, 0.8], HALVES),
        Case([1, 0, 1, 0], [0.0, 0.3, 0.8, 1.0], [0.1, 0.7], HALVES),
        Case(*forecasts(30, seed=2, values=[0.1, 0.9, *FIFTHS]), FIFTHS[::-1], FIFTHS),
    ],
)
test_empty_bins = edge(
    en="A bin with no validation sample",
    he="טווח שאין בו דוגמאות מסט הוולידציה",
    cases=[
        Case([1], [0.7], [0.2, 0.6], HALVES),
        Case([0, 0], [0.1, 0.3], [0.9, 0.4, 0.6], HALVES),
        Case([0, 1, 1], [0.1, 0.9, 0.2], [0.3, 0.15, 0.7, 0.8], QUARTERS),
    ],
)


@as_if(
    en="it returns the bin's mean probability, which is what the model claimed. The repair is "
    "what happened: the bin's share of positives.",
    he="היא מחזירה את ההסתברות הממוצעת בטווח, כלומר את מה שהמודל טען. התחזית המתוקנת היא מה שקרה "
    "בפועל: שיעור הדוגמאות החיוביות בטווח.",
)
def mean_probability(y_val, p_val, p_new, edges):
    return recalibrate(p_val, p_val, p_new, edges)


@as_if(
    en="it repairs `p_val`. The validation set only builds the table; return a value for each of "
    "`p_new`.",
    he="היא מתקנת את `p_val`. סט הוולידציה משמש רק לבניית הטבלה; החזירו ערך לכל איבר של `p_new`.",
)
def repairs_validation(y_val, p_val, p_new, edges):
    return recalibrate(y_val, p_val, p_val, edges)


@as_if(
    en="it builds the table from `p_new`. The labels in `y_val` belong to the samples of `p_val`, "
    "and the new samples have none.",
    he="היא בונה את הטבלה לפי `p_new`. התוויות שב-`y_val` שייכות לדוגמאות של `p_val`, ולדוגמאות "
    "החדשות אין תוויות.",
)
def fits_on_new(y_val, p_val, p_new, edges):
    size = min(len(y_val), len(p_new))  # as `zip` pairs them
    return recalibrate(y_val[:size], p_new[:size], p_new, edges)


@as_if(
    en="a bin with no validation sample gave `nan`. There, keep the probability as it came.",
    he="טווח שאין בו דוגמאות מסט הוולידציה נותן `nan`. במקרה כזה השאירו את ההסתברות המקורית.",
)
def nan_for_empty_bin(y_val, p_val, p_new, edges):
    return np.where(is_unseen(p_val, p_new, edges), np.nan, recalibrate(y_val, p_val, p_new, edges))


@as_if(
    en="a bin with no validation sample gave 0, which claims certainty on no evidence. There, "
    "keep the probability as it came.",
    he="טווח שאין בו דוגמאות מסט הוולידציה נותן 0, כלומר ודאות בלי שום ראיה. במקרה כזה השאירו את "
    "ההסתברות המקורית.",
)
def zero_for_empty_bin(y_val, p_val, p_new, edges):
    return np.where(is_unseen(p_val, p_new, edges), 0.0, recalibrate(y_val, p_val, p_new, edges))


def is_unseen(p_val, p_new, edges):
    return ~np.isin(np.searchsorted(edges[1:-1], p_new), np.searchsorted(edges[1:-1], p_val))


@cases.mistake_of_upper_bin
def new_in_upper_bin(y_val, p_val, p_new, edges):
    return recalibrate(y_val, p_val, nudged(p_new, edges), edges)


@cases.mistake_of_upper_bin
def all_in_upper_bin(y_val, p_val, p_new, edges):
    return recalibrate(y_val, nudged(p_val, edges), nudged(p_new, edges), edges)


@as_if(
    en="a new probability of 0 fell in the last bin, as an index of `-1` does. It is in the first.",
    he="הסתברות חדשה של 0 שייכת לטווח האחרון, כמו שקורה עם האינדקס `-1`. היא שייכת לטווח הראשון.",
)
def zero_wraps_round(y_val, p_val, p_new, edges):
    return recalibrate(y_val, p_val, [p or 1 for p in p_new], edges)


@as_if(
    en="a new probability of 0 fell in no bin, and stayed 0. It is in the first bin.",
    he="הסתברות חדשה של 0 לא שייכת לשום טווח, ולכן נשארת 0. היא שייכת לטווח הראשון.",
)
def zero_not_repaired(y_val, p_val, p_new, edges):
    return np.where(np.equal(p_new, 0), 0.0, recalibrate(y_val, p_val, p_new, edges))


@as_if(
    en="a bin with no positives were empty. Its repaired forecast is 0; test the bin's count.",
    he="טווח שאין בו דוגמאות חיוביות נחשב ריק. התחזית המתוקנת בו היא 0; בדקו את מספר הדוגמאות.",
    kind="rule",
)
def zero_share_as_empty(y_val, p_val, p_new, edges):
    return [fixed or p for fixed, p in zip(recalibrate(y_val, p_val, p_new, edges), p_new)]


@as_if(
    en="it repairs again a value that has moved to a later bin. Find the bins in `p_new`, not in "
    "the array that you are filling.",
    he="היא מתקנת שוב ערך שכבר עבר לטווח גבוה יותר. קבעו את הטווחים לפי `p_new`, ולא לפי המערך "
    "שאתם ממלאים.",
    kind="rule",
)
def repairs_twice(y_val, p_val, p_new, edges):
    for number in range(len(edges) - 1):
        is_inside = np.searchsorted(edges[1:-1], p_new) == number
        p_new = np.where(is_inside, recalibrate(y_val, p_val, p_new, edges), p_new)
    return p_new
