from typing import Any

from autograder.checks import Text
from autograder.quiz import Question, family
from solutions.checks.quiz_parts import LABEL, SCORE, joined
from solutions.roc import auc, roc_curve, roc_points

from .test_roc_points import at_or_above, fpr_among_flagged, fpr_over_all, specificity_for_fpr

TENTHS = [n / 10 for n in range(11)]


def scored(q: Question, positives: list[int], negatives: list[int]) -> tuple[Any, Any]:
    """Shows scores, given in tenths, in random order. Returns (y_true, scores)."""
    pairs = [(1, n / 10) for n in positives] + [(0, n / 10) for n in negatives]
    y_true, scores = zip(*q.sample(pairs, len(pairs)))
    q.table([LABEL, *y_true], [SCORE, *scores])
    return y_true, scores


def tenths(scores: list[int]) -> str:
    return f"`{joined((n / 10 for n in sorted(scores)), ', ')}`"


def draw_roc(ax: Any, fpr: list[float], tpr: list[float]) -> None:
    ax.plot([0, *fpr, 1], [0, *tpr, 1], "-o", markevery=slice(1, -1), color="black", clip_on=False)
    ax.set(xlim=(0, 1), ylim=(0, 1), xlabel="FPR", ylabel="TPR")
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_ticks(TENTHS, [f"{t:g}" if n % 2 == 0 else "" for n, t in enumerate(TENTHS)])
    ax.grid()


@family(en="One threshold", he="ערך סף אחד", see="rates")
def false_positive_rate(q: Question) -> None:
    positives, negatives = q.integers(3, 9, 3), q.integers(1, 8, q.integer(5, 7))
    threshold = q.pick(negatives) / 10
    data = *scored(q, positives, negatives), [threshold]
    q.require(above := sum(n / 10 > threshold for n in negatives))
    q.ask(
        en="A sample is predicted positive when its score is strictly above the threshold. Label 1 "
        f"is positive. What is the FPR at the threshold {threshold}?",
        he="דוגמה מסווגת כחיובית אם ה-score שלה גדול ממש מערך הסף. תווית 1 מציינת דוגמה חיובית. "
        f"מהו ה-FPR כשערך הסף הוא {threshold}?",
    )
    scores = tenths(negatives)
    q.key(
        roc_points(*data)[0][0],
        en=f"Look only at the negatives: {scores}. The threshold flags {above} of these "
        f"{len(negatives)}.",
        he=f"מסתכלים רק על ה-scores של הדוגמאות השליליות: {scores}. סופרים כמה מהם גדולים ממש "
        f"מהסף, ומקבלים {above} מתוך {len(negatives)}.",
        over=len(negatives),
    )
    q.wrong(
        at_or_above(*data)[0][0],
        en="That also flags a score that equals the threshold. It has to be above it.",
        he="זו התוצאה אם מסמנים גם דוגמה שה-score שלה שווה לסף. מסמנים רק כשהוא גדול ממש מהסף.",
    )
    q.wrong(
        specificity_for_fpr(*data)[0][0],
        en="That is Specificity, the share of the negatives that raise no alarm. FPR is the rest.",
        he="זה ה-Specificity, שיעור הדוגמאות שלא סומנו מבין השליליות. ה-FPR הוא המשלים שלו.",
    )
    q.wrong(
        roc_points(*data)[1][0],
        en="That is the TPR, the share of the positives that raise an alarm.",
        he="זה ה-TPR, שיעור הדוגמאות שסומנו מבין החיוביות. את ה-FPR מחשבים מתוך השליליות.",
    )
    q.wrong(
        fpr_among_flagged(*data)[0][0],
        en="That divides the false alarms by all the alarms. FPR divides by the negatives.",
        he="זה מספר אזעקות השווא חלקי מספר כל האזעקות. ב-FPR מחלקים במספר הדוגמאות השליליות.",
    )
    q.wrong(
        fpr_over_all(*data)[0][0],
        en="That divides the false alarms by all the samples. FPR divides by the negatives.",
        he="זה מספר אזעקות השווא חלקי מספר כל הדוגמאות. ב-FPR מחלקים רק במספר הדוגמאות השליליות.",
    )


@family(en="AUC from eight scores", he="חישוב AUC משמונה דוגמאות", see="pairs")
def auc_with_ties(q: Question) -> None:
    positives, negatives = q.integers(3, 9, n := q.integer(3, 4)), q.integers(1, 8, 8 - n)
    area, pairs = auc(*roc_curve(*scored(q, positives, negatives))[:2]), n * (8 - n)
    wins = [sum(positive > other for other in negatives) for positive in sorted(positives)]
    tied = [score for score in positives for other in negatives if score == other]
    q.require(len(tied) == len(set(tied)) == 2 and area > 0.5)
    q.ask(
        en="Here are the labels and the scores of eight samples. Label 1 is positive. What is the "
        "AUC?",
        he="לפניכם התוויות וה-scores של שמונה דוגמאות. תווית 1 מציינת דוגמה חיובית. מהו ה-AUC?",
    )
    ours, theirs = tenths(positives), tenths(negatives)
    steps = f"`({joined(wins)} + 0.5 + 0.5) / ({n}×{8 - n})`"
    q.key(
        area,
        en=f"The positives have the scores {ours}, and the negatives have {theirs}. For each "
        f"positive, count the negatives below it. Two pairs tie, at {tied[0] / 10} and at "
        f"{tied[1] / 10}, and each counts as half. Divide by the number of pairs: {steps}.",
        he=f"ה-scores של הדוגמאות החיוביות הם {ours}, ושל השליליות {theirs}. לכל דוגמה חיובית "
        f"סופרים כמה שליליות מדורגות מתחתיה. בשני זוגות יש תיקו, בערכים {tied[0] / 10} "
        f"ו-{tied[1] / 10}, וכל תיקו נספר כחצי. מחלקים במספר הזוגות: {steps}.",
        over=pairs,
    )
    q.wrong(
        sum(wins) / pairs,
        en="That gives a tie nothing. A positive and a negative with equal scores count as half.",
        he="זו התוצאה אם סופרים תיקו כהפסד. זוג של דוגמה חיובית ודוגמה שלילית עם אותו score נספר "
        "כחצי.",
    )
    q.wrong(
        (sum(wins) + len(tied)) / pairs,
        en="That counts a tie as a win. A positive and a negative with equal scores count as half.",
        he="זו התוצאה אם סופרים תיקו כניצחון. זוג של דוגמה חיובית ודוגמה שלילית עם אותו score נספר "
        "כחצי.",
    )
    q.wrong(
        1 - area,
        en="That is one minus the AUC: it counts the pairs in which the negative is higher.",
        he="זה המשלים של ה-AUC. הוא מתקבל אם סופרים את הזוגות שבהם דווקא הדוגמה השלילית מדורגת "
        "גבוה יותר.",
    )


@family(en="Which matrix fits the curve?", he="איזו מטריצה מתאימה לעקומה?", see="reading-curve")
def matrix_from_curve(q: Question) -> None:
    p, n = (10 * tens for tens in q.sample(range(2, 10), 2))
    x, y = sorted(q.sample(range(1, 10), 4)), sorted(q.sample(range(3, 11), 4))
    q.require(all(up > across for across, up in zip(x, y)))
    cuts, i = [t / 20 for t in sorted(q.sample(range(2, 19), 4), reverse=True)], q.integer(1, 2)
    listed, cut = f"`{joined(q.sample(cuts, 4), ', ')}`", cuts[i]
    q.ask(
        en=f"This ROC curve was measured on {p} positives and {n} negatives. Its four dots are "
        f"the thresholds {listed}, in some order. Which matrix does the threshold {cut} give?",
        he=f"לפניכם עקומת ROC שחושבה על {p} דוגמאות חיוביות ו-{n} שליליות. ארבע הנקודות המסומנות "
        f"מתאימות לערכי הסף {listed}, לאו דווקא בסדר הזה. איזו מטריצת בלבול מתקבלת כשערך הסף הוא "
        f"{cut}?",
    )
    fpr, tpr = [each / 10 for each in x], [each / 10 for each in y]
    dots = joined(zip(fpr, tpr), ", ")
    q.figure(
        lambda ax: draw_roc(ax, fpr, tpr), f"A curve through {dots}", f"עקומה שעוברת בנקודות {dots}"
    )

    def matrix(across: int, up: int) -> Text:
        tp, fp = up * p // 10, across * n // 10
        return Text(*[f"`TP={tp}, FN={p - tp}, FP={fp}, TN={n - fp}`"] * 2)

    steps = f"`FP = {fpr[i]}×{n}`, `TP = {tpr[i]}×{p}`"
    q.key(
        matrix(x[i], y[i]),
        en="The higher the threshold, the fewer the alarms, and the nearer its dot to `(0, 0)`. "
        f"So this one is `{fpr[i], tpr[i]}`, and {steps}.",
        he="ככל שהסף גבוה יותר יש פחות אזעקות, והנקודה קרובה יותר לראשית הצירים. לכן הנקודה "
        f"המבוקשת היא `{fpr[i], tpr[i]}`, ומכאן `FP = {fpr[i]}×{n}` וגם `TP = {tpr[i]}×{p}`.",
    )
    q.wrong(
        matrix(x[3 - i], y[3 - i]),
        en="That counts the dots from the wrong end. A high threshold gives few alarms, so its "
        "dot is near `(0, 0)`.",
        he="זו התוצאה אם סופרים את הנקודות מהקצה הלא נכון. ככל שהסף גבוה יותר יש פחות אזעקות, "
        "והנקודה קרובה יותר לראשית הצירים.",
    )
    q.wrong(
        matrix(10 - x[i], y[i]),
        en="That reads the x axis as Specificity. It is FPR, the negatives that raise an alarm.",
        he="זו התוצאה אם מפרשים את הציר האופקי כ-Specificity. הציר מציג את ה-FPR, שיעור הדוגמאות "
        "שסומנו מבין השליליות.",
    )
    q.wrong(
        matrix(10 - x[3 - i], y[3 - i]),
        en="That counts the dots from the wrong end, and also reads FPR as Specificity.",
        he="יש כאן שתי טעויות: ספירת הנקודות מהקצה הלא נכון, ובלבול בין FPR ל-Specificity.",
    )
