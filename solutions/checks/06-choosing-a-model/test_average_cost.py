from math import inf, nan
from random import Random

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.cases import all_lists
from solutions.checks.model_choice_cases import is_scored, scored
from solutions.model_choice import average_cost

exercise = Exercise(
    average_cost,
    points=1.5,
    legal=lambda y_true, scores, threshold, *costs: is_scored(y_true, scores) and min(costs) >= 0,
    examples=[
        Case([1, 0, 0, 1, 0], [0.9, 0.7, 0.4, 0.3, 0.1], 0.5, 1, 10),
        Case([1, 0, 0, 1, 0], [0.9, 0.7, 0.4, 0.3, 0.1], 0.2, 1, 10),
        Case([1, 0, 1, 0], [0.4, 0.4, 0.8, 0.1], 0.4, 2, 7),
        Case([0, 1, 0, 0], [-3.0, 2.0, 0.0, 5.0], -inf, 0.5, 4),
        Case([1], [0.2], 0.6, 1, 10),
    ],
    hints=[
        Text(
            en="First turn the scores into predictions. Which two of TP, FP, FN and TN cost money?",
            he="קודם הפכו את ה-scores לחיזויים. אילו שניים מבין TP, FP, FN ו-TN עולים כסף?",
        ),
        Text(
            en="A false alarm has label 0 and a score above the threshold. A miss has label 1 and "
            "a score that is not above it, which includes a score equal to it.",
            he="לאזעקת שווא יש תווית 0 ו-score מעל ערך הסף. להחמצה יש תווית 1 ו-score שאינו מעל "
            "ערך הסף, וזה כולל score ששווה לו.",
        ),
        Text(
            en="Count each kind, charge each its own price, and spread the bill over all the "
            "samples, the right ones too. A list cannot be compared with a number: loop, or "
            "convert it with `np.asarray`.",
            he="ספרו את הטעויות מכל סוג, כפלו במחיר המתאים, וחלקו את העלות הכוללת במספר כל "
            "הדוגמאות, כולל אלה שסווגו נכון. אי אפשר להשוות רשימה למספר: עברו עליה בלולאה, או "
            "המירו אותה בעזרת `np.asarray`.",
        ),
    ],
)


@idea(en="The price of false alarms", he="המחיר של אזעקות שווא")
def test_false_alarms(answer):
    answer.agrees_on(
        [
            Case([0, 1], [0.7, 0.9], 0.6, 3, 8),
            Case([0, 1, 0], [0.4, 0.8, 0.1], 0.3, 2, 5),
            Case([0, 0, 1, 0, 0], [0.9, 0.6, 0.8, 0.85, 0.2], 0.7, 6, 1),
        ]
    )


@idea(en="The price of misses", he="המחיר של החמצות")
def test_misses(answer):
    answer.agrees_on(
        [
            Case([1, 0], [0.6, 0.2], 0.7, 2, 9),
            Case([1, 0, 1], [0.4, 0.1, 0.2], 0.3, 4, 5),
            Case([1, 1, 0, 1, 0], [0.1, 0.9, 0.3, 0.55, 0.2], 0.6, 7, 3),
        ]
    )


@idea(en="Both kinds of error together", he="שני סוגי הטעויות יחד")
def test_both(answer):
    random = Random(1)
    settings = [(0.3505, 1, 5), (0.6505, 4, 3), (0.4505, 2, 20)]
    answer.agrees_on(Case(*scored(random, n), *s) for n in (7, 9, 11) for s in settings)


@edge(
    en="A score equal to the threshold, or very near it",
    he="ערך score ששווה לערך הסף או קרוב אליו מאוד",
)
def test_at_the_threshold(answer):
    answer.agrees_on(
        Case([label, 0, 1], [threshold + gap, -2.0, 2.0], threshold, 2, 5)
        for label in (0, 1)
        for threshold in (0.0, 0.3)
        for gap in (0, 1e-12, -1e-12)
    )
    answer.agrees_on([Case([0], [0.5], 0.5, 2, 5), Case([1], [0.5], 0.5, 2, 5)])
    answer.agrees_on([Case([0, 1, 1, 0, 1], [0.4] * 5, 0.4, 3, 4)])


@edge(en="One or two samples, one class, no errors", he="דוגמה או שתיים, מחלקה אחת, אפס טעויות")
def test_tiny(answer):
    for_each = all_lists([(0, 0.2), (0, 0.8), (1, 0.2), (1, 0.8)], 2)
    answer.agrees_on(Case(*map(list, zip(*samples)), 0.5, 2, 7) for samples in for_each)


@edge(en="Scores and thresholds outside 0 to 1", he="ערכי score וערכי סף מחוץ לטווח שבין 0 ל-1")
def test_any_real(answer):
    answer.agrees_on(
        Case([0, 1, 0, 1, 1], scores, threshold, 3, 5)
        for scores in ([-1.5, -4.0, 0.0, 2e9, -0.5], [7, 3, -2, 0, 12])
        for threshold in (-inf, -1, 2.5, inf)
    )


@edge(en="Fractional, zero and large costs", he="מחירים לא שלמים, גדולים או שווים ל-0")
def test_costs(answer):
    answer.agrees_on(
        Case([0, 1, 0], [0.8, 0.3, 0.6], 0.5, *costs)
        for costs in [(0.25, 1.5), (1, 2.7), (0.3, 2), (0, 4), (4, 0), (0, 0), (1, 1_000_000)]
    )


@edge(en="Hundreds of samples", he="מאות דוגמאות")
def test_many(answer):
    answer.agrees_on([Case(*scored(Random(2), 301), 0.4005, 3, 10)])


def errors(y_true, scores, threshold):
    """(false alarms, misses)"""
    positive, flagged = np.asarray(y_true) == 1, np.asarray(scores) > threshold
    return int(np.sum(flagged & ~positive)), int(np.sum(~flagged & positive))


def ratio(top, bottom):
    return top / bottom if bottom else nan


@as_if(
    en="it returns the total cost. We want the cost per sample, which can be compared between sets "
    "of different sizes.",
    he="היא מחזירה את העלות הכוללת. צריך את העלות הממוצעת לדוגמה, שאותה אפשר להשוות גם בין סטים "
    "בגדלים שונים.",
    kind="convention",
)
def total_cost(y_true, scores, threshold, false_alarm_cost, miss_cost):
    return average_cost(y_true, scores, threshold, false_alarm_cost, miss_cost) * len(y_true)


@as_if(
    en="only the cost of the misses were divided by the number of samples. Put brackets round the "
    "whole bill.",
    he="רק עלות ההחמצות מחולקת במספר הדוגמאות. שימו סוגריים סביב העלות הכוללת.",
)
def divides_misses_only(y_true, scores, threshold, false_alarm_cost, miss_cost):
    return average_cost(y_true, scores, threshold, false_alarm_cost * len(y_true), miss_cost)


@as_if(
    en="the two prices were exchanged. A false alarm (FP) is a negative that was flagged; a miss "
    "(FN) is a positive that was not.",
    he="שני המחירים התחלפו. אזעקת שווא (FP) היא דוגמה שלילית שסומנה כחיובית; החמצה (FN) היא דוגמה "
    "חיובית שלא סומנה.",
    kind="convention",
)
def swapped_costs(y_true, scores, threshold, false_alarm_cost, miss_cost):
    return average_cost(y_true, scores, threshold, miss_cost, false_alarm_cost)


@as_if(
    en="a score equal to the threshold were predicted positive. In this course positive means "
    "strictly above the threshold.",
    he="דוגמה שה-score שלה שווה לערך הסף מקבלת חיזוי חיובי. בקורס הזה החיזוי חיובי רק כשה-score "
    "גדול ממש מערך הסף.",
    kind="convention",
)
def includes_threshold(y_true, scores, threshold, false_alarm_cost, miss_cost):
    flagged = np.asarray(scores) >= threshold
    return average_cost(y_true, flagged, 0.5, false_alarm_cost, miss_cost)


@as_if(
    en="a sample whose score equals the threshold were never an error. It is predicted negative, "
    "so with label 1 it is a miss.",
    he="דוגמה שה-score שלה שווה לערך הסף אף פעם לא נספרת כטעות. החיזוי שלה שלילי, ולכן אם התווית "
    "שלה היא 1, זו החמצה.",
)
def free_at_threshold(y_true, scores, threshold, false_alarm_cost, miss_cost):
    false_alarms, _ = errors(y_true, scores, threshold)
    misses = sum(y == 1 and score < threshold for y, score in zip(y_true, scores))
    return (false_alarm_cost * false_alarms + miss_cost * misses) / len(y_true)


@as_if(
    en="it prices the error rate within each class. That forgets how common each class is. Price "
    "the counts, and divide by the number of all samples.",
    he="היא מתמחרת את שיעור הטעויות בתוך כל מחלקה. כך השכיחות של המחלקות הולכת לאיבוד. תמחרו את "
    "מספר הטעויות, וחלקו במספר כל הדוגמאות.",
)
def prices_rates(y_true, scores, threshold, false_alarm_cost, miss_cost):
    false_alarms, misses = errors(y_true, scores, threshold)
    fpr, fnr = ratio(false_alarms, len(y_true) - sum(y_true)), ratio(misses, sum(y_true))
    return false_alarm_cost * fpr + miss_cost * fnr


@as_if(
    en="every error cost 1, which gives the error rate. Each kind of error has its own price.",
    he="כל טעות עולה 1, וזה פשוט שיעור הטעויות. לכל סוג טעות יש מחיר משלו.",
)
def ignores_costs(y_true, scores, threshold, false_alarm_cost, miss_cost):
    return average_cost(y_true, scores, threshold, 1, 1)


@as_if(
    en="it cuts the prices down to whole numbers, as an array of integers does to whatever is "
    "stored in it. A price may be a fraction.",
    he="היא קוטמת את המחירים למספרים שלמים, כמו שקורה לכל מה ששומרים במערך של שלמים. מחיר יכול "
    "להיות שבר.",
)
def whole_prices(y_true, scores, threshold, false_alarm_cost, miss_cost):
    return average_cost(y_true, scores, threshold, int(false_alarm_cost), int(miss_cost))


@as_if(
    en="the threshold were always 0.5. Use the one it is given.",
    he="ערך הסף הוא תמיד 0.5. השתמשו בערך הסף שהפונקציה מקבלת.",
)
def ignores_threshold(y_true, scores, threshold, false_alarm_cost, miss_cost):
    return average_cost(y_true, scores, 0.5, false_alarm_cost, miss_cost)


@as_if(
    en="the low scores were predicted positive. It is the scores above the threshold that are.",
    he="הדוגמאות עם ה-scores הנמוכים מקבלות חיזוי חיובי. החיזוי חיובי דווקא כשה-score מעל ערך הסף.",
)
def flags_low_scores(y_true, scores, threshold, false_alarm_cost, miss_cost):
    flagged = np.asarray(scores) < threshold
    return average_cost(y_true, flagged, 0.5, false_alarm_cost, miss_cost)


@as_if(
    en="it divides by the number of errors, giving the price of an average error. Right "
    "predictions count too: they are samples that cost 0.",
    he="היא מחלקת במספר הטעויות, וכך מתקבל המחיר הממוצע של טעות. גם חיזויים נכונים נספרים: אלה "
    "דוגמאות שהעלות שלהן 0.",
)
def divides_by_errors(y_true, scores, threshold, false_alarm_cost, miss_cost):
    false_alarms, misses = errors(y_true, scores, threshold)
    return ratio(false_alarm_cost * false_alarms + miss_cost * misses, false_alarms + misses)


@as_if(
    en="misses were free. A positive that was not flagged costs `miss_cost`, and belongs in the "
    "same bill.",
    he="אין מחיר להחמצות. דוגמה חיובית שלא סומנה עולה `miss_cost`, וגם היא נכנסת לחשבון.",
)
def only_false_alarms(y_true, scores, threshold, false_alarm_cost, miss_cost):
    return average_cost(y_true, scores, threshold, false_alarm_cost, 0)


@as_if(
    en="false alarms were free. A negative that was flagged costs `false_alarm_cost`, and belongs "
    "in the same bill.",
    he="אין מחיר לאזעקות שווא. דוגמה שלילית שסומנה עולה `false_alarm_cost`, וגם היא נכנסת לחשבון.",
)
def only_misses(y_true, scores, threshold, false_alarm_cost, miss_cost):
    return average_cost(y_true, scores, threshold, 0, miss_cost)


@as_if(
    en="every flagged sample paid for a false alarm. A flagged positive is a right prediction and "
    "costs nothing.",
    he="על כל דוגמה שסומנה משלמים מחיר של אזעקת שווא. דוגמה חיובית שסומנה היא חיזוי נכון, ולא עולה "
    "כלום.",
)
def charges_every_alarm(y_true, scores, threshold, false_alarm_cost, miss_cost):
    _, misses = errors(y_true, scores, threshold)
    alarms = np.sum(np.asarray(scores) > threshold)
    return (false_alarm_cost * alarms + miss_cost * misses) / len(y_true)
