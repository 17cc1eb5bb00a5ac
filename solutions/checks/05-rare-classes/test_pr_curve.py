from functools import partial
from itertools import pairwise
from math import inf

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.checks import curve_signs as signs
from solutions.checks import rare_classes_cases as cases
from solutions.checks.rare_classes_cases import ratio
from solutions.rare_classes import pr_curve

sign = partial(signs.sign, is_roc=False)

exercise = Exercise(
    pr_curve,
    points=2.5,
    legal=cases.is_ranking,
    examples=[
        Case([1, 0, 1], [0.9, 0.6, 0.3]),
        Case([1, 0, 0, 1], [0.4, 0.8, 0.1, 0.6]),
        Case([1, 0, 1], [0.5, 0.5, 0.8]),
        Case([0, 1, 1], [0.0, -2.0, 3.5]),
        Case([1], [0.3]),
    ],
    hints=[
        Text(
            en="Start with the thresholds alone. Six samples with five different scores should "
            "give you five of them. Which ones, and in what order?",
            he="חשבו קודם רק על ערכי הסף. שש דוגמאות עם חמישה ערכי score שונים צריכות לתת חמישה "
            "ערכי סף. מהם, ובאיזה סדר?",
        ),
        Text(
            en="At each threshold you need two counts: how many samples are strictly above it, "
            "and how many of those are truly positive.",
            he="בכל ערך סף צריך שתי ספירות: לכמה דוגמאות יש score גדול ממש ממנו, וכמה מהן באמת "
            "חיוביות.",
        ),
        Text(
            en="Both metrics have TP on top. Recall's denominator is the same at every threshold; "
            "Precision's grows as the threshold falls. `np.unique` drops repeats, "
            "but sorts from low to high.",
            he="בשני המדדים המונה הוא TP. המכנה של Recall זהה בכל ערכי הסף; המכנה של Precision גדל "
            "ככל שערך הסף יורד. הפונקציה `np.unique` מסירה כפילויות, אבל ממיינת מהנמוך לגבוה.",
        ),
    ],
)

ORDINARY = cases.ranked("110", "1010", "01100", "101100", "0010110", "11010010", "1001011010")
# With a negative at each end, a slip about the first or last threshold loses no positive.
PADDED = cases.ranked("0110", "01010", "0010110", "011010010")


def points(curve):
    """The points that have found a positive, in any order. One test judges the start and order."""
    precision, recall, thresholds = curve
    return sorted([t, r, p] for p, r, t in zip(precision, recall, thresholds) if r > 0)


def recall_levels(curve):
    return sorted({recall for _, recall, _ in points(curve)})


def peaks(curve):
    """Precision wherever it has just risen, whatever is wrong with recall or the thresholds."""
    precisions = [p for _, _, p in reversed(points(curve))]
    return [p for before, p in pairwise([0, *precisions]) if p > before]


@idea(en="Recall climbs one positive at a time", he="ה-Recall עולה עם כל דוגמה חיובית")
def test_recall(answer):
    answer.agrees_on(PADDED, part=recall_levels)


@idea(en="Precision is the share of true alarms", he="ה-Precision הוא חלקן של אזעקות האמת")
def test_precision(answer):
    answer.agrees_on(PADDED, part=peaks)


@idea(
    en="Each point counts the scores above its threshold",
    he="בכל נקודה נספרות הדוגמאות שמעל ערך הסף שלה",
)
def test_thresholds(answer):
    answer.agrees_on(ORDINARY, part=lambda curve: [row for row in points(curve) if row[1] < 1])


@edge(en="Both ends of the curve, and its order", he="שני קצות העקומה וסדר הנקודות")
def test_whole_curve(answer):
    answer.agrees_on(ORDINARY)


@edge(en="One to three samples", he="בין דוגמה אחת לשלוש דוגמאות")
def test_tiny(answer):
    answer.agrees_on(cases.TINY_RANKINGS)


@edge(en="Equal scores", he="דוגמאות עם אותו score")
def test_ties(answer):
    answer.agrees_on(cases.TIED_SCORES, part=points)


@edge(en="Scores that are nearly equal", he="ערכי score כמעט שווים")
def test_close(answer):
    answer.agrees_on(cases.CLOSE_SCORES, part=points)


@edge(
    en="Zero, negative, whole and huge scores", he="ערכי score שליליים, שלמים, ענקיים או שווים ל-0"
)
def test_any_scores(answer):
    answer.agrees_on(cases.ANY_SCORES, part=points)


@edge(en="Hundreds of samples, few of them positive", he="מאות דוגמאות, ורק מעטות מהן חיוביות")
def test_long(answer):
    answer.agrees_on(cases.LONG_RANKINGS, part=points)


def descending(scores):
    return sorted(set(scores), reverse=True)


def sweep(y_true, scores, thresholds, inclusive=False):
    raises_alarm = np.greater_equal if inclusive else np.greater
    alarms = [np.asarray(y_true)[raises_alarm(scores, threshold)] for threshold in thresholds]
    precision = [ratio(labels.sum(), len(labels)) for labels in alarms]
    return precision, [labels.sum() / sum(y_true) for labels in alarms], thresholds


@as_if(
    en="a score equal to the threshold were positive. In this course positive means `score > "
    "threshold`, so a sample enters only below its own score.",
    he="score ששווה לערך הסף נחשב חיובי. בקורס הזה חיובי פירושו `score > threshold`, ולכן דוגמה "
    "מפעילה אזעקה רק כשערך הסף יורד מתחת ל-score שלה.",
    kind="convention",
    sign=sign(signs.is_inclusive_and_short),
)
def at_or_above(y_true, scores):
    return sweep(y_true, scores, [*descending(scores)[1:], -inf], inclusive=True)


@mistake(
    en="The thresholds of your points suit the rule `score >= threshold`. Here positive means "
    "`score > threshold`, so each point belongs to the next score down, and the last one to "
    "`-inf`.",
    he="ערכי הסף של הנקודות שלכם מתאימים לכלל `score >= threshold`. אצלנו חיובי פירושו `score > "
    "threshold`, ולכן כל נקודה שייכת ל-score הבא בסדר יורד, והאחרונה ל-`-inf`.",
    kind="convention",
    sign=sign(signs.is_shifted),
)
def shifted_thresholds(y_true, scores):
    return sweep(y_true, scores, descending(scores), inclusive=True)


@mistake(
    en="Your curve stops at the lowest score, where the samples with that score are still "
    "negative. One more threshold, `-inf`, makes every sample positive.",
    he="העקומה שלכם נעצרת ב-score הנמוך ביותר, ושם הדוגמאות שקיבלו אותו עדיין מסווגות כשליליות. "
    "צריך עוד ערך סף אחד, `-inf`, שבו כל הדוגמאות מסווגות כחיוביות.",
    kind="rule",
    sign=sign(signs.lacks_only_the_end),
)
def lost_end_point(y_true, scores):
    return sweep(y_true, scores, descending(scores)[1:])


@mistake(
    en="Your curve stops as soon as Recall reaches 1. The lower thresholds are points too: they "
    "add false alarms, and take Precision down to the prevalence.",
    he="העקומה שלכם נעצרת ברגע שה-Recall מגיע ל-1. גם ערכי הסף הנמוכים יותר נותנים נקודות: הם "
    "מוסיפים אזעקות שווא, ומורידים את ה-Precision עד לשכיחות.",
    sign=sign(signs.stops_at_full_recall),
)
def stops_at_full_recall(y_true, scores):
    curve = np.array(pr_curve(y_true, scores))
    return curve[:, : curve[1].argmax() + 1]


@mistake(
    en="Your curve leaves out the points with no TP. When there are alarms and all are false, "
    "Precision is 0, not undefined, and the point stays.",
    he="בעקומה שלכם חסרות הנקודות שאין בהן TP. כשיש אזעקות וכולן אזעקות שווא, ה-Precision מוגדר "
    "ושווה ל-0, והנקודה נשארת.",
)
def skips_points_without_hits(y_true, scores):
    curve = np.array(pr_curve(y_true, scores))
    return curve[:, curve[1] > 0]


@mistake(
    en="Your last threshold is 0. A score may be 0 or negative, and then it is not above 0; only "
    "`-inf` is below every score.",
    he="ערך הסף האחרון שלכם הוא 0. אבל score יכול להיות 0 או שלילי, ואז הוא לא מעל 0; רק `-inf` "
    "נמוך מכל score.",
)
def ends_at_zero(y_true, scores):
    return sweep(y_true, scores, [*descending(scores)[1:], 0])


@mistake(
    en="Your curve has an extra point, at the highest score. Nothing is above that score, so its "
    "Precision is undefined: leave the point out.",
    he="בעקומה שלכם יש נקודה מיותרת, ב-score הגבוה ביותר. אין אף דוגמה מעליו, ולכן ה-Precision שם "
    "אינו מוגדר: השמיטו את הנקודה.",
)
def keeps_undefined_point(y_true, scores):
    return sweep(y_true, scores, [*descending(scores), -inf])


@as_if(
    en="it leaves out the lowest score instead of the highest. It is the highest that has nothing "
    "above it; note that `np.unique` and `sorted` rise.",
    he="היא משמיטה את ה-score הנמוך ביותר במקום את הגבוה ביותר. דווקא מעל הגבוה אין אף דוגמה; שימו "
    "לב ש-`np.unique` ו-`sorted` ממיינים בסדר עולה.",
)
def drops_lowest_score(y_true, scores):
    return sweep(y_true, scores, [*descending(scores)[:-1], -inf])


def starting_at(first, y_true, scores):
    precision, recall, thresholds = pr_curve(y_true, scores)
    return [first, *precision], [0, *recall], [max(scores), *thresholds]


@mistake(
    en="Your curve has an extra point, of Precision 1 at Recall 0, as scikit-learn's does. With "
    "no alarms Precision is `0/0`, not 1, and here that point is left out.",
    he="בעקומה שלכם יש נקודה נוספת, עם Precision של 1 ו-Recall של 0, כמו ב-scikit-learn. כשאין "
    "אזעקות, ה-Precision הוא `0/0` ולא 1, ואצלנו משמיטים את הנקודה הזאת.",
    sign=sign(signs.starts_at(1)),
)
def starts_at_one(y_true, scores):
    return starting_at(1, y_true, scores)


@mistake(
    en="Your curve has an extra point at `(0, 0)`, as a ROC curve does. With no alarms Precision "
    "is `0/0`, not 0, so that point is left out.",
    he="בעקומה שלכם יש נקודה נוספת, `(0, 0)`, כמו בעקומת ROC. כשאין אזעקות, ה-Precision הוא `0/0` "
    "ולא 0, ולכן משמיטים את הנקודה הזאת.",
    sign=sign(signs.starts_at(0)),
)
def starts_at_zero(y_true, scores):
    return starting_at(0, y_true, scores)


@mistake(
    en="Your points run from the lowest threshold to the highest. Start at the highest threshold "
    "and end at `-inf`, so that Recall grows along the curve.",
    he="הנקודות שלכם מסודרות לפי ערך הסף, מהנמוך לגבוה. התחילו בערך הסף הגבוה ביותר וסיימו "
    "ב-`-inf`, כך שה-Recall יגדל לאורך העקומה.",
    kind="convention",
    sign=sign(signs.is_backwards),
)
def ascending(y_true, scores):
    return sweep(y_true, scores, [-inf, *sorted(set(scores))[:-1]])


@mistake(
    en="Your function makes a threshold of every sample's score, so equal scores repeat a point. "
    "No threshold should appear twice.",
    he="הפונקציה שלכם הופכת את ה-score של כל דוגמה לערך סף, ולכן בתיקו אותה נקודה חוזרת. אף ערך "
    "סף לא אמור להופיע פעמיים.",
    kind="rule",
    sign=sign(signs.repeats_scores),
)
def repeated_thresholds(y_true, scores):
    return sweep(y_true, scores, [*sorted(scores, reverse=True)[1:], -inf])


@as_if(
    en="it drops one sample with the highest score and only then removes repeats, so a tie at the "
    "top keeps that score. Remove the repeats first.",
    he="היא משמיטה דוגמה אחת עם ה-score הגבוה ביותר ורק אז מסירה כפילויות, ולכן כשיש תיקו בראש "
    "הדירוג, ה-score הזה נשאר. הסירו קודם את הכפילויות.",
)
def keeps_tied_top(y_true, scores):
    return sweep(y_true, scores, [*descending(sorted(scores)[:-1]), -inf])


def one_at_a_time(y_true, scores, order):
    tp = np.cumsum(np.asarray(y_true)[order])
    precision = tp / np.arange(1, len(tp) + 1)
    return precision, tp / tp[-1], [*np.asarray(scores)[order][1:], -inf]


SPLIT_TIES = Text(
    en="Your function behaves as if it admitted the samples one at a time, even when their scores "
    "are equal. No threshold can separate equal scores: they enter together and make one point.",
    he="הפונקציה שלכם מתנהגת כאילו הדוגמאות מסומנות אחת-אחת גם כשה-scores שלהן שווים. שום ערך סף "
    "לא מפריד בין דוגמאות כאלה: הן מסומנות יחד ויוצרות נקודה אחת.",
)


@mistake(en=SPLIT_TIES.en, he=SPLIT_TIES.he, kind="rule", sign=sign(signs.splits_ties))
def splits_ties(y_true, scores):
    return one_at_a_time(y_true, scores, np.argsort(-np.asarray(scores), kind="stable"))


@mistake(en=SPLIT_TIES.en, he=SPLIT_TIES.he, kind="rule")
def splits_ties_in_reverse(y_true, scores):
    return one_at_a_time(y_true, scores, np.argsort(scores, kind="stable")[::-1])


@mistake(en=SPLIT_TIES.en, he=SPLIT_TIES.he, kind="rule")
def splits_ties_by_label(y_true, scores):
    return one_at_a_time(y_true, scores, np.lexsort([y_true, scores])[::-1])


@mistake(
    en="Your first result is the FPR, the share of the negatives that raise an alarm: that is the "
    "ROC curve. Precision is the share of the alarms that are truly positive.",
    he="הסדרה הראשונה שאתם מחזירים היא FPR, חלקן של הדוגמאות השליליות שמפעילות אזעקה, וזו עקומת "
    "ROC. ה-Precision מודד איזה חלק מהאזעקות הן אזעקות אמת.",
)
def computes_roc(y_true, scores):
    _, recall, thresholds = pr_curve(y_true, scores)
    negatives = np.asarray(scores)[np.asarray(y_true) == 0]
    return [ratio(sum(negatives > t), len(negatives)) for t in thresholds], recall, thresholds


@mistake(
    en="Your Precision behaves as if TP were divided by the number of samples. Divide by the "
    "alarms at that threshold, `TP + FP`.",
    he="ה-Precision שלכם מתנהג כאילו מחלקים את TP במספר כל הדוגמאות. צריך לחלק במספר האזעקות "
    "באותו ערך סף, `TP + FP`.",
)
def divides_by_all_samples(y_true, scores):
    _, recall, thresholds = pr_curve(y_true, scores)
    return recall * np.mean(y_true), recall, thresholds


@mistake(
    en="Your Recall behaves as if TP were divided by the number of samples. Divide by the "
    "positives alone, `TP + FN`, so that Recall ends at 1.",
    he="ה-Recall שלכם מתנהג כאילו מחלקים את TP במספר כל הדוגמאות. צריך לחלק במספר הדוגמאות "
    "החיוביות בלבד, `TP + FN`, וכך ה-Recall מגיע בסוף ל-1.",
)
def recall_over_all_samples(y_true, scores):
    precision, recall, thresholds = pr_curve(y_true, scores)
    return precision, recall * np.mean(y_true), thresholds


@mistake(
    en="Your Recall behaves as if a positive whose score equals the threshold were neither a TP "
    "nor an FN. It raises no alarm, so it is an FN.",
    he="ה-Recall שלכם מתנהג כאילו דוגמה חיובית שה-score שלה שווה לערך הסף אינה TP וגם אינה FN. "
    "היא לא מפעילה אזעקה, ולכן היא FN.",
    kind="rule",
)
def loses_misses_at_threshold(y_true, scores):
    precision, _, thresholds = pr_curve(y_true, scores)
    positives = np.asarray(scores)[np.asarray(y_true) == 1]
    recall = [ratio(sum(positives > t), sum(positives != t)) for t in thresholds]
    return precision, recall, thresholds


@signs.mistake_of_a_grid(sign=sign(signs.is_grid))
def fixed_grid(y_true, scores):
    return sweep(y_true, scores, np.linspace(0.985, 0.005, 50))


@signs.mistake_of_unsorted_thresholds(sign=sign(signs.is_unsorted))
def unsorted_thresholds(y_true, scores):
    return sweep(y_true, scores, [*dict.fromkeys(scores), -inf])


@signs.mistake_of_thresholds_between_scores(sign=sign(signs.is_between_scores))
def thresholds_between_scores(y_true, scores):
    ordered = np.unique(scores)[::-1]
    return sweep(y_true, scores, [*(ordered[:-1] + ordered[1:]) / 2, -inf])


@signs.mistake_of_uneven_lengths(sign=sign(signs.has_uneven_lengths))
def uneven_lengths(y_true, scores):
    *points, thresholds = pr_curve(y_true, scores)
    return *points, thresholds[:-1]
