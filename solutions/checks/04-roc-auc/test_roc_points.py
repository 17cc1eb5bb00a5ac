from math import inf, isnan, nan

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.checks import roc_cases as bank
from solutions.checks.roc_cases import is_scored, share_above, share_at_or_above, split
from solutions.roc import roc_points

exercise = Exercise(
    roc_points,
    points=2,
    legal=lambda y_true, scores, thresholds: (
        is_scored(y_true, scores) and len(thresholds) > 0 and not any(map(isnan, thresholds))
    ),
    examples=[
        Case([1, 0, 1, 0, 0, 0], [0.9, 0.8, 0.7, 0.4, 0.2, 0.1], [0.5]),
        Case(np.array([0, 1, 1]), np.array([0.3, 0.8, 0.2]), np.array([0.9, 0.5, 0.25])),
        Case([1, 0, 1], [0.5, 0.5, 0.9], [0.5]),
        Case([0, 1, 0], [0.2, 0.7, 0.4], [0.3, 0.8, 0.3]),
        Case([1, 0], [3, -2], [inf, 0, -inf]),
    ],
    hints=[
        Text(
            en="Start with one threshold. Which samples does it flag, and how many of those are "
            "really positive? How many are really negative?",
            he="התחילו בערך סף אחד. אילו דוגמאות הוא מסמן? כמה מהן באמת חיוביות, וכמה שליליות?",
        ),
        Text(
            en="The denominators do not depend on the threshold: all the negatives for FPR, all "
            "the positives for TPR.",
            he="המכנים לא תלויים בערך הסף: ב-FPR מחלקים במספר הדוגמאות השליליות, וב-TPR במספר "
            "החיוביות.",
        ),
        Text(
            en="Separate the negatives' scores from the positives'. For each threshold, find the "
            "share of each group that lies strictly above it, and collect the shares in two lists.",
            he="הפרידו בין ה-scores של הדוגמאות השליליות לאלה של החיוביות. לכל ערך סף חשבו איזה "
            "חלק מכל קבוצה גדול ממש ממנו, ואספו את התוצאות בשתי רשימות.",
        ),
    ],
)

ORDINARY = bank.BALANCED + bank.UNBALANCED
ONE_THRESHOLD = [
    Case([0, 1], [0.2, 0.8], [0.5]),
    Case([1, 0, 0], [0.3, 0.1, 0.4], [0.2]),
    *(Case(*sample, [t]) for sample, t in zip(ORDINARY, [0.5, 0.3, 0.65, 0.2, 0.45, 0.35])),
]


@idea(
    en="TPR: the share of the positives that are flagged", he="חישוב TPR מתוך כל הדוגמאות החיוביות"
)
def test_tpr(answer):
    answer.agrees_on(ONE_THRESHOLD, part=lambda result: result[1])


@idea(
    en="FPR: the share of the negatives that are flagged", he="חישוב FPR מתוך כל הדוגמאות השליליות"
)
def test_fpr(answer):
    answer.agrees_on(ONE_THRESHOLD, part=lambda result: result[0])


@idea(en="A point for each threshold", he="נקודה לכל ערך סף")
def test_several_thresholds(answer):
    answer.agrees_on(Case(*sample, [0.75, 0.55, 0.25]) for sample in bank.UNBALANCED)


@edge(en="A score equal to the threshold", he="ערך סף ששווה לאחד ה-scores")
def test_on_the_threshold(answer):
    answer.agrees_on(Case(y, s, sorted(set(s), reverse=True)) for y, s in bank.TINY)


@edge(en="Tied scores", he="דוגמאות עם אותו score")
def test_ties(answer):
    answer.agrees_on(Case(*sample, [0.45, 0.25]) for sample in bank.TIED[::2])


@edge(en="Unsorted or repeated thresholds", he="ערכי סף לא ממוינים או חוזרים")
def test_order(answer):
    orders = [[0.25, 0.55, 0.75], [0.5, 0.8, 0.2, 0.6], [0.5, 0.5], [0.3, 0.7, 0.3, 0.4, 0.7, 0.2]]
    answer.agrees_on(Case(*bank.UNBALANCED[0], thresholds) for thresholds in orders)


@edge(en="Thresholds beyond all the scores", he="ערכי סף מחוץ לטווח ה-scores")
def test_far_thresholds(answer):
    far = [[inf], [-inf], [1.0, 0.0], [inf, 5.0, 0.5, -5.0, -inf]]
    answer.agrees_on(Case(*bank.BALANCED[0], thresholds) for thresholds in far)


@edge(en="A score barely above the threshold", he="הפרש זעיר בין ה-score לערך הסף")
def test_nearly_equal(answer):
    answer.agrees_on(
        [
            Case([0, 1], [0.3 - 1e-12, 0.3 + 1e-12], [0.3]),
            Case([0, 1, 1], [0.7, 0.2, 0.7], [0.7 + 1e-12, 0.7 - 1e-12]),
            Case([1, 0, 0], [3e-20, 1e-20, 4e-20], [2e-20]),
        ]
    )


@edge(
    en="Negative, zero, large and integer scores",
    he="ערכי score שליליים, גדולים, שלמים או שווים ל-0",
)
def test_any_range(answer):
    answer.agrees_on(
        [
            *(Case(*sample, [2.25, 0.25, -2.0]) for sample in bank.ANY_RANGE),
            *(Case(*sample, [2.5, 0.5, -1.5]) for sample in bank.INTEGERS),
            Case(*bank.ANY_RANGE[-1], [inf, 2.5e18, -inf]),
            Case([1, 0, 1, 0, 0], [3.5, 2.5, 0.5, -0.5, 1.5], [3, 2, 0]),
        ]
    )


@edge(en="Hundreds of samples", he="מאות דוגמאות")
def test_many(answer):
    answer.agrees_on(Case(*sample, [0.2505, 0.1205, 0.0005]) for sample in bank.MANY)


def _counts(y_true, scores, thresholds):
    """FP and TP at each threshold, and the numbers of negatives and positives."""
    negatives, positives = split(y_true, scores)
    fp = np.array([sum(score > t for score in negatives) for t in thresholds])
    tp = np.array([sum(score > t for score in positives) for t in thresholds])
    return fp, tp, len(negatives), len(positives)


def _shares(counts, totals):
    return [count / total if total else nan for count, total in zip(counts, totals)]


@as_if(
    en="a score equal to the threshold were predicted positive (`>=`). Here only a score strictly "
    "above the threshold is.",
    he="דוגמה שה-score שלה שווה לערך הסף מקבלת חיזוי חיובי (`>=`). אצלנו החיזוי חיובי רק כשה-score "
    "גדול ממש מערך הסף.",
    kind="convention",
)
def at_or_above(y_true, scores, thresholds):
    return [share_at_or_above(group, thresholds) for group in split(y_true, scores)]


@as_if(
    en="it counts the samples that are not above the threshold, which gives `1 - FPR` and `1 - "
    "TPR`. The positive predictions are those above it.",
    he="היא סופרת את הדוגמאות שלא עברו את ערך הסף, וכך מתקבלים `1 - FPR` ו-`1 - TPR`. חיזוי חיובי "
    "מקבלות הדוגמאות שמעליו.",
)
def flags_low_scores(y_true, scores, thresholds):
    fpr, tpr = roc_points(y_true, scores, thresholds)
    return 1 - fpr, 1 - tpr


@as_if(
    en="FPR were `FP / (FP + TP)`, the share of the alarms that are false. FPR divides by all the "
    "actual negatives, flagged or not.",
    he="FPR הוא `FP / (FP + TP)`, כלומר חלקן של אזעקות השווא מתוך כל האזעקות. ב-FPR מחלקים במספר "
    "כל הדוגמאות השליליות, כולל אלה שלא סומנו.",
)
def fpr_among_flagged(y_true, scores, thresholds):
    fp, tp, _, positives = _counts(y_true, scores, thresholds)
    return _shares(fp, fp + tp), tp / positives


@as_if(
    en="TPR divided by the flagged samples: that is Precision. TPR is Recall, and divides by all "
    "the actual positives.",
    he="ב-TPR מחלקים במספר הדוגמאות שסומנו, אבל זה Precision. המדד TPR הוא Recall, והמכנה שלו הוא "
    "מספר כל הדוגמאות החיוביות.",
)
def precision_for_tpr(y_true, scores, thresholds):
    fp, tp, negatives, _ = _counts(y_true, scores, thresholds)
    return fp / negatives, _shares(tp, fp + tp)


@as_if(
    en="it divides both counts by the number of flagged samples. Each rate divides by a true "
    "class: FPR by all the negatives, TPR by all the positives.",
    he="היא מחלקת את שתי הספירות במספר הדוגמאות שסומנו. המכנה הוא גודל המחלקה האמיתית: כל הדוגמאות "
    "השליליות ב-FPR, וכל החיוביות ב-TPR.",
)
def divides_by_flagged(y_true, scores, thresholds):
    fp, tp, _, _ = _counts(y_true, scores, thresholds)
    return _shares(fp, fp + tp), _shares(tp, fp + tp)


@as_if(
    en="it divides by the number of all the samples. FPR is a share of the negatives alone and TPR "
    "of the positives alone, so each can reach 1.",
    he="היא מחלקת במספר כל הדוגמאות. את FPR מחשבים מתוך הדוגמאות השליליות בלבד ואת TPR מתוך "
    "החיוביות בלבד, ולכן כל אחד מהם יכול להגיע ל-1.",
)
def divides_by_all(y_true, scores, thresholds):
    fp, tp, _, _ = _counts(y_true, scores, thresholds)
    return fp / len(y_true), tp / len(y_true)


@as_if(
    en="FPR divided by the number of all the samples. Only a negative can be a false alarm, so "
    "divide by the negatives alone.",
    he="ב-FPR מחלקים במספר כל הדוגמאות. רק דוגמה שלילית יכולה להיות אזעקת שווא, ולכן מחלקים במספר "
    "הדוגמאות השליליות בלבד.",
)
def fpr_over_all(y_true, scores, thresholds):
    fp, tp, _, positives = _counts(y_true, scores, thresholds)
    return fp / len(y_true), tp / positives


@as_if(
    en="FP and FN had changed places. An FP is a negative that was flagged, and an FN is a "
    "positive that was not.",
    he="FP ו-FN התחלפו. דוגמה שלילית שסומנה היא FP, ודוגמה חיובית שלא סומנה היא FN.",
)
def exchanges_fp_and_fn(y_true, scores, thresholds):
    fp, tp, negatives, positives = _counts(y_true, scores, thresholds)
    fn, tn = positives - tp, negatives - fp
    return _shares(fn, fn + tn), _shares(tp, tp + fp)


@as_if(
    en="TN and FN had changed places. Of the samples not flagged, the negatives are TN and count "
    "in FPR; the positives are FN and count in TPR.",
    he="TN ו-FN התחלפו. מבין הדוגמאות שלא סומנו, השליליות הן TN ונספרות במכנה של FPR, והחיוביות הן "
    "FN ונספרות במכנה של TPR.",
)
def exchanges_tn_and_fn(y_true, scores, thresholds):
    fp, tp, negatives, positives = _counts(y_true, scores, thresholds)
    return _shares(fp, fp + positives - tp), _shares(tp, tp + negatives - fp)


@as_if(
    en="FPR divided by the number of positives. A false positive is really a negative sample, so "
    "FPR divides by the number of negatives.",
    he="ב-FPR מחלקים במספר הדוגמאות החיוביות. אזעקת שווא היא דוגמה שלילית שסומנה, ולכן מחלקים "
    "במספר הדוגמאות השליליות.",
)
def fpr_over_positives(y_true, scores, thresholds):
    fp, tp, _, positives = _counts(y_true, scores, thresholds)
    return fp / positives, tp / positives


@as_if(
    en="it returns the counts FP and TP. A rate is a count divided by the size of its true class.",
    he="היא מחזירה את הספירות FP ו-TP. כדי לקבל שיעור, מחלקים כל ספירה בגודל המחלקה האמיתית שלה.",
    kind="convention",
)
def returns_counts(y_true, scores, thresholds):
    return _counts(y_true, scores, thresholds)[:2]


@as_if(
    en="FPR were Specificity, the share of the negatives left unflagged. FPR is the share that is "
    "flagged: `1 - Specificity`.",
    he="FPR הוא Specificity, שיעור הדוגמאות השליליות שלא סומנו. אבל FPR הוא שיעור אלה שכן סומנו: "
    "`1 - Specificity`.",
)
def specificity_for_fpr(y_true, scores, thresholds):
    fpr, tpr = roc_points(y_true, scores, thresholds)
    return 1 - fpr, tpr


@as_if(
    en="it sorts the thresholds from low to high. Keep the order given: the caller matches each "
    "point to its threshold by position.",
    he="היא ממיינת את ערכי הסף מהנמוך לגבוה. שמרו על הסדר שקיבלתם: מי שקורא לפונקציה משייך כל "
    "נקודה לערך הסף שלה לפי המיקום.",
    kind="rule",
)
def sorts_thresholds_up(y_true, scores, thresholds):
    return roc_points(y_true, scores, sorted(thresholds))


@as_if(
    en="it sorts the thresholds from high to low. That suits a drawing, but here each point must "
    "keep the position of its threshold.",
    he="היא ממיינת את ערכי הסף מהגבוה לנמוך. זה נוח לשרטוט, אבל כאן כל נקודה צריכה להישאר במיקום "
    "של ערך הסף שלה.",
    kind="rule",
)
def sorts_thresholds_down(y_true, scores, thresholds):
    return roc_points(y_true, scores, sorted(thresholds, reverse=True))


@as_if(
    en="it drops a threshold that it has already seen. Return a point for every threshold given, "
    "repeats included.",
    he="היא מדלגת על ערך סף שכבר הופיע. החזירו נקודה לכל ערך סף שקיבלתם, גם אם הוא חוזר.",
)
def drops_repeats(y_true, scores, thresholds):
    return roc_points(y_true, scores, list(dict.fromkeys(thresholds)))


@as_if(
    en="it stores the rates in an array of the thresholds' type, as `np.zeros_like` makes. With "
    "whole thresholds, that cuts off every fraction.",
    he="היא שומרת את השיעורים במערך מהטיפוס של ערכי הסף, כמו זה ש-`np.zeros_like` יוצרת. כשערכי "
    "הסף שלמים, השיעורים נקטמים למספרים שלמים.",
)
def integer_rates(y_true, scores, thresholds):
    return np.array(roc_points(y_true, scores, thresholds)).astype(np.asarray(thresholds).dtype)


CARRY_OVER = Text(
    en="Your function behaves as if its counters carry over from one threshold to the next. Each "
    "threshold is a classifier of its own, so count afresh for each.",
    he="הפונקציה שלכם מתנהגת כאילו הספירות ממשיכות להצטבר במעבר בין ערכי הסף. כל ערך סף הוא מסווג "
    "נפרד, ולכן בכל פעם סופרים מחדש.",
)


@mistake(en=CARRY_OVER.en, he=CARRY_OVER.he, kind="formula")
def counters_carry_over(y_true, scores, thresholds):
    return [np.cumsum(share_above(group, thresholds)) for group in split(y_true, scores)]


@mistake(en=CARRY_OVER.en, he=CARRY_OVER.he, kind="formula")
def all_counters_carry_over(y_true, scores, thresholds):
    return np.cumsum(roc_points(y_true, scores, thresholds), 1) / range(1, len(thresholds) + 1)


@mistake(
    en="Your function returns an `(fpr, tpr)` pair for each threshold. The values are right, but "
    "they belong in two sequences: all the FPRs, then all the TPRs.",
    he="הפונקציה שלכם מחזירה זוג `(fpr, tpr)` לכל ערך סף. הערכים נכונים, אבל צריך לסדר אותם "
    "בשתי סדרות: כל ערכי ה-FPR, ואחריהם כל ערכי ה-TPR.",
    kind="convention",
)
def list_of_points(y_true, scores, thresholds):
    return list(zip(*roc_points(y_true, scores, thresholds)))
