from math import nan

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, idea, mistake
from solutions.checks import rare_classes_cases as cases
from solutions.checks.rare_classes_cases import counts, f1, only_rows, ratio, weighted_f1
from solutions.rare_classes import macro_f1, micro_f1

exercise = Exercise(
    micro_f1,
    points=2,
    legal=cases.is_labelling,
    label_arguments=3,
    examples=[
        Case([0, 0, 0, 1], [0, 0, 1, 1], [0, 1]),
        Case([0, 0, 0, 1, 2, 2], [0, 0, 1, 1, 2, 1], [1, 2]),
        Case(["ok", "ok", "fire"], ["ok", "ok", "ok"], ["fire"]),
        Case([0, 1, 1, 1], [0, 1, 0, 0], [1, 5]),
        Case([0, 1], [0, 1], [5]),
    ],
    hints=[
        Text(
            en="Each class has the same counts as in `macro_f1`. What changes is when you divide.",
            he="הספירות של כל מחלקה זהות לאלה שב-`macro_f1`. ההבדל הוא בשלב שבו מחלקים.",
        ),
        Text(
            en="Follow one wrong prediction. Whose FN is it, and whose FP? Each counts only if "
            "that class is in `classes`, so one mistake can count twice, once or not at all.",
            he="עקבו אחרי חיזוי שגוי אחד. של איזו מחלקה הוא FN, ושל איזו FP? ה-FN וה-FP נספרים כל "
            "אחד רק אם המחלקה שלו נמצאת ב-`classes`, ולכן טעות אחת יכולה להיספר פעמיים, פעם אחת או "
            "בכלל לא.",
        ),
        Text(
            en="Keep three running totals over the chosen classes, and divide just once, at the "
            "end. Only that one denominator can make the result `nan`.",
            he="צברו שלושה סכומים על פני המחלקות שנבחרו, וחלקו פעם אחת בלבד, בסוף. רק בגלל המכנה "
            "של החילוק הזה התוצאה יכולה להיות `nan`.",
        ),
    ],
)


@idea(en="Every sample has an equal vote", he="לכל דוגמה אותו משקל")
def test_every_class(answer):
    answer.agrees_on(cases.EVERY_CLASS)


@idea(en="With one class, it is that class's F1", he="עם מחלקה אחת מתקבל ה-F1 שלה")
def test_one_class(answer):
    answer.agrees_on(cases.ONE_CLASS)


@idea(en="The pooled counts of the chosen classes", he="איחוד הספירות של המחלקות שנבחרו")
def test_some_classes(answer):
    answer.agrees_on(cases.SOME_CLASSES)


test_tiny = cases.test_tiny
test_no_hits = cases.test_no_hits
test_absent = cases.test_absent
test_any_labels = cases.test_any_labels
test_long = cases.test_long


def pooled(y_true, y_pred, classes):
    return np.sum([counts(y_true, y_pred, label) for label in classes], axis=0)


@mistake(
    en="Your function computes Accuracy. Micro F1 equals it when `classes` holds every label; "
    "otherwise only the TP, FP and FN of the chosen classes count.",
    he="הפונקציה שלכם מחשבת Accuracy. ממוצע micro שווה לו כש-`classes` מכיל את כל התוויות; אחרת "
    "סופרים רק את ה-TP, ה-FP וה-FN של המחלקות שנבחרו.",
)
def computes_accuracy(y_true, y_pred, classes):
    return np.mean(np.equal(y_true, y_pred))


@as_if(
    en="it computed Accuracy on the samples that involve a chosen class. That is not F1: add up "
    "TP, FP and FN, and count the hits twice, `2TP / (2TP + FP + FN)`.",
    he="היא מחשבת Accuracy על הדוגמאות שהתווית או החיזוי שלהן הם אחת המחלקות שנבחרו. זה לא F1: "
    "חברו את ה-TP, ה-FP וה-FN, וספרו את TP פעמיים, `2TP / (2TP + FP + FN)`.",
)
def accuracy_of_involved(y_true, y_pred, classes):
    involved = np.isin(y_true, classes) | np.isin(y_pred, classes)
    return ratio(sum(involved & np.equal(y_true, y_pred)), sum(involved))


@as_if(
    en="it computed an F1 for each class and took their mean: that is the macro average. For "
    "micro, add up the counts first and compute one F1.",
    he="היא מחשבת F1 לכל מחלקה וממצעת, וזה ממוצע macro. ב-micro קודם מחברים את הספירות, ואז מחשבים "
    "F1 אחד.",
)
def computes_macro(y_true, y_pred, classes):
    return macro_f1(y_true, y_pred, classes)


@as_if(
    en="it averaged the classes' F1, weighted by their sizes. That is the weighted average. Micro "
    "adds up the counts themselves and divides once.",
    he="היא ממצעת את ה-F1 של המחלקות במשקלים לפי הגודל שלהן, וזה הממוצע הממושקל. ב-micro מחברים את "
    "הספירות עצמן ומחלקים פעם אחת.",
)
def weighted_by_size(y_true, y_pred, classes):
    return weighted_f1(y_true, y_pred, classes)


@mistake(
    en="Your function computes the pooled Recall: the share of the chosen classes' samples that "
    "were predicted right. F1 also counts the false alarms of those classes.",
    he="הפונקציה שלכם מחשבת Recall מאוחד: איזה חלק מהדוגמאות של המחלקות שנבחרו נחזה נכון. ב-F1 "
    "סופרים גם את אזעקות השווא של המחלקות האלה.",
)
def computes_micro_recall(y_true, y_pred, classes):
    tp, _, fn = pooled(y_true, y_pred, classes)
    return ratio(tp, tp + fn)


@mistake(
    en="Your function computes the pooled Precision: the share of the predictions of chosen "
    "classes that are right. F1 also counts the misses of those classes.",
    he="הפונקציה שלכם מחשבת Precision מאוחד: איזה חלק מהחיזויים של המחלקות שנבחרו היה נכון. ב-F1 "
    "סופרים גם את ההחמצות של המחלקות האלה.",
)
def computes_micro_precision(y_true, y_pred, classes):
    tp, fp, _ = pooled(y_true, y_pred, classes)
    return ratio(tp, tp + fp)


@as_if(
    en="it computed `TP / (TP + FP + FN)` from the totals. In F1 the hits count twice, above the "
    "line and below it.",
    he="היא מחשבת `TP / (TP + FP + FN)` מהסכומים. ב-F1 סופרים את TP פעמיים, גם במונה וגם במכנה.",
)
def hits_count_once(y_true, y_pred, classes):
    tp, fp, fn = pooled(y_true, y_pred, classes)
    return ratio(tp, tp + fp + fn)


@as_if(
    en="the denominator were `TP + FP + FN`, so a perfect model scores 2. The hits count twice "
    "below the line too.",
    he="המכנה הוא `TP + FP + FN`, ולכן מודל מושלם מקבל 2. גם במכנה סופרים את TP פעמיים.",
)
def doubles_numerator_only(y_true, y_pred, classes):
    tp, fp, fn = pooled(y_true, y_pred, classes)
    return ratio(2 * tp, tp + fp + fn)


@as_if(
    en="it took the plain mean of the pooled Precision and Recall. F1 is their harmonic mean, `2TP "
    "/ (2TP + FP + FN)`.",
    he="היא מחשבת ממוצע חשבוני של ה-Precision וה-Recall המאוחדים. ה-F1 הוא הממוצע ההרמוני שלהם, "
    "`2TP / (2TP + FP + FN)`.",
)
def arithmetic_mean(y_true, y_pred, classes):
    tp, fp, fn = pooled(y_true, y_pred, classes)
    return (ratio(tp, tp + fp) + ratio(tp, tp + fn)) / 2


@as_if(
    en="a mix-up between two chosen classes counted once. It counts twice: as an FN of the true "
    "class, and as an FP of the predicted one.",
    he="בלבול בין שתי מחלקות שנבחרו נספר פעם אחת. הוא נספר פעמיים: כ-FN של המחלקה האמיתית, וכ-FP "
    "של המחלקה שנחזתה.",
)
def mix_up_counts_once(y_true, y_pred, classes):
    involved = np.isin(y_true, classes) | np.isin(y_pred, classes)
    right = np.equal(y_true, y_pred)
    return f1(sum(involved & right), sum(involved & ~right), 0)


@as_if(
    en="it dropped the samples whose true label is outside `classes`. When such a sample is "
    "predicted as a chosen class, it is a false alarm and counts as an FP.",
    he="היא משמיטה את הדוגמאות שהתווית שלהן אינה ב-`classes`. כשדוגמה כזאת נחזית כאחת המחלקות "
    "שנבחרו, זו אזעקת שווא והיא נספרת כ-FP.",
    kind="rule",
)
def drops_other_samples(y_true, y_pred, classes):
    return f1(*pooled(*only_rows(y_true, y_pred, lambda true, _: true in classes), classes))


@as_if(
    en="it kept only the samples whose true label and prediction are both in `classes`. A mix-up "
    "with an unchosen class is still an FP or an FN of the chosen one.",
    he="היא משאירה רק דוגמאות שגם התווית וגם החיזוי שלהן ב-`classes`. בלבול עם מחלקה שלא נבחרה הוא "
    "עדיין FP או FN של המחלקה שנבחרה.",
    kind="rule",
)
def drops_other_classes(y_true, y_pred, classes):
    kept = only_rows(y_true, y_pred, lambda *labels: set(labels) <= set(classes))
    return f1(*pooled(*kept, classes))


@as_if(
    en="the chosen classes were merged into one, so that mixing up two of them is a hit. Pool the "
    "counts, not the labels: a TP needs the exact class.",
    he="המחלקות שנבחרו מוזגו למחלקה אחת, כך שבלבול בין שתיים מהן נחשב הצלחה. מאחדים את הספירות ולא "
    "את התוויות: חיזוי הוא TP רק אם נחזתה בדיוק המחלקה הנכונה.",
)
def merges_classes(y_true, y_pred, classes):
    return f1(*counts(np.isin(y_true, classes), np.isin(y_pred, classes), True))


@as_if(
    en="every right prediction were a TP, even in a class that was not chosen. Only the hits of "
    "the classes in `classes` count.",
    he="כל חיזוי נכון הוא TP, גם במחלקה שלא נבחרה. סופרים רק את החיזויים הנכונים של המחלקות "
    "שב-`classes`.",
)
def counts_unchosen_hits(y_true, y_pred, classes):
    _, fp, fn = pooled(y_true, y_pred, classes)
    return f1(np.sum(np.equal(y_true, y_pred)), fp, fn)


@as_if(
    en="only the last class in `classes` counted. Add each class's counts to the totals, instead "
    "of replacing them.",
    he="רק המחלקה האחרונה ב-`classes` נספרת. הוסיפו את הספירות של כל מחלקה לסכומים, במקום לדרוס "
    "אותם.",
)
def last_class_only(y_true, y_pred, classes):
    return f1(*counts(y_true, y_pred, classes[-1]))


@mistake(
    en="Your function returns `nan` whenever there are no hits, as if it went through Precision "
    "and Recall. Taken from the counts, F1 is 0 as long as there is an FP or an FN.",
    he="הפונקציה שלכם מחזירה `nan` בכל פעם שאין חיזוי נכון, כאילו היא מחשבת את F1 דרך Precision "
    "ו-Recall. כשמחשבים מהספירות, F1 הוא 0 כל עוד יש FP או FN.",
)
def nan_without_hits(y_true, y_pred, classes):
    tp, fp, fn = pooled(y_true, y_pred, classes)
    return f1(tp, fp, fn) if tp else nan


@mistake(
    en="Your function returns `nan` as soon as one chosen class occurs nowhere. Such a class just "
    "adds 0 to the totals; the result is `nan` only when none of them occurs.",
    he="הפונקציה שלכם מחזירה `nan` ברגע שאחת המחלקות שנבחרו לא מופיעה בשום מקום. מחלקה כזאת רק "
    "מוסיפה 0 לסכומים; מחזירים `nan` רק כשאף אחת מהן לא מופיעה.",
)
def absent_class_spoils_total(y_true, y_pred, classes):
    return micro_f1(y_true, y_pred, classes) if set(classes) <= {*y_true, *y_pred} else nan
