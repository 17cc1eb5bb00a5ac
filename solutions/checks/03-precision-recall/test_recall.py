import math

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.checks import precision_recall_cases as cases
from solutions.checks.precision_recall_cases import (
    counts,
    counts_against_0,
    counts_of_0_and_1,
    over_classes,
    ratio,
)
from solutions.precision_recall import recall

exercise = Exercise(
    recall,
    points=2.5,
    legal=cases.legal,
    label_arguments=2,
    examples=[
        *cases.EXAMPLES,
        Case([1, 1, 0, 0], [0, 0, 0, 1]),
        Case([0, 0, 0, 0], [0, 1, 0, 0]),
    ],
    hints=[
        Text(
            en="Which samples does Recall look at? One of the two sequences is enough to pick "
            "them out.",
            he="אילו דוגמאות נכנסות בכלל לחישוב של Recall? מספיקה אחת משתי הסדרות כדי לבחור אותן.",
        ),
        Text(
            en="You need two counts: the samples whose true label is `positive`, and those among "
            "them whose prediction is `positive` too. Compare with `positive`, never with `0` "
            "or `1`.",
            he="צריך שתי ספירות: בכמה דוגמאות התווית היא `positive`, ובכמה מהן גם החיזוי הוא "
            "`positive`. השוו ל-`positive`, ולא ל-`0` או ל-`1`.",
        ),
        Text(
            en="Comparing a list with a label gives a single `False`, so use a loop or convert "
            "with `np.asarray` first. Look at the denominator before you divide: if it is 0, "
            "the answer is `np.nan`.",
            he="השוואה של רשימה לתווית נותנת `False` יחיד, ולכן השתמשו בלולאה או המירו קודם את "
            "הרשימה למערך בעזרת `np.asarray`. בדקו את המכנה לפני החילוק: אם הוא 0, התשובה היא "
            "`np.nan`.",
        ),
    ],
)


test_equal_errors = cases.test_equal_errors


@idea(en="Misses lower Recall", he="החמצות מורידות את ה-Recall")
def test_only_misses(answer):
    answer.agrees_on(cases.NO_FALSE_ALARMS)


test_both_errors = cases.test_both_errors


@edge(en="Up to three samples", he="עד שלוש דוגמאות")
def test_tiny(answer):
    answer.agrees_on(cases.defined(recall, cases.TINY))


@edge(en="No actual positives: `nan`", he="אין דוגמאות חיוביות: `nan`")
def test_undefined(answer):
    answer.agrees_on(cases.undefined(recall))


test_other_numbers = cases.test_other_numbers
test_strings = cases.test_strings
test_many_classes = cases.test_many_classes


@edge(en="A class that is missing from a sequence", he="מחלקה שחסרה באחת הסדרות")
def test_one_sided(answer):
    answer.agrees_on(cases.defined(recall, cases.ONE_SIDED))


test_long = cases.test_long


@as_if(
    en="it divides by the predicted positives: that is Precision. Recall divides by the actual "
    "positives, `TP + FN`. Check that `y_true` and `y_pred`, or FP and FN, have not changed "
    "places.",
    he="היא מחלקת במספר החיזויים החיוביים, וזה Precision. ב-Recall מחלקים במספר הדוגמאות שהן באמת "
    "חיוביות, `TP + FN`. בדקו שלא החלפתם בין `y_true` ל-`y_pred`, או בין FP ל-FN.",
)
def computes_precision(y_true, y_pred, positive=1):
    tp, fp, _, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + fp)


@as_if(
    en="it measures how many of the negatives were recognised: that is Specificity. Recall, also "
    "called Sensitivity, asks the same question about the positives.",
    he="היא מודדת איזה חלק מהדוגמאות השליליות זוהה, וזה Specificity. ב-Recall, שנקרא גם "
    "Sensitivity, שואלים את אותה שאלה על הדוגמאות החיוביות.",
)
def computes_specificity(y_true, y_pred, positive=1):
    _, fp, _, tn = counts(y_true, y_pred, positive)
    return ratio(tn, tn + fp)


@as_if(
    en="it counts the right predictions among all the samples: that is Accuracy. Recall looks only "
    "at the samples that really are positive.",
    he="היא סופרת חיזויים נכונים מתוך כל הדוגמאות, וזה Accuracy. ב-Recall מסתכלים רק על הדוגמאות "
    "שהן באמת חיוביות.",
)
def computes_accuracy(y_true, y_pred, positive=1):
    return sum(true == guess for true, guess in zip(y_true, y_pred)) / len(y_true)


@as_if(
    en="it divides TP by the number of samples. Then even a perfect classifier scores low on a "
    "rare class. Divide by the actual positives only.",
    he="היא מחלקת את TP במספר הדוגמאות הכולל. כך אפילו מסווג מושלם יקבל ערך נמוך כשהמחלקה נדירה. "
    "חלקו רק במספר הדוגמאות שהן באמת חיוביות.",
)
def divides_by_all(y_true, y_pred, positive=1):
    tp, _, _, _ = counts(y_true, y_pred, positive)
    return tp / len(y_true)


@as_if(
    en="it returns the share of the positives that were missed, `FN / (TP + FN)`. Recall is the "
    "share that were found.",
    he="היא מחזירה את שיעור הדוגמאות החיוביות שהוחמצו, `FN / (TP + FN)`. ב-Recall מודדים את שיעור "
    "הדוגמאות החיוביות שזוהו.",
)
def miss_rate(y_true, y_pred, positive=1):
    tp, _, fn, _ = counts(y_true, y_pred, positive)
    return ratio(fn, tp + fn)


@as_if(
    en="every positive prediction were a find, false alarms included, so it can exceed 1. A sample "
    "is found only when its label and its prediction are both positive.",
    he="כל חיזוי חיובי הוא TP, כולל אזעקות שווא, ולכן התוצאה יכולה להיות גדולה מ-1. דוגמה נספרת "
    "כ-TP רק אם גם התווית וגם החיזוי חיוביים.",
)
def counts_every_alarm(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts(y_true, y_pred, positive)
    return ratio(tp + fp, tp + fn)


@as_if(
    en="every right prediction were a true positive, also on a negative sample. TP counts only the "
    "right predictions of the positive class.",
    he="כל חיזוי נכון הוא TP, גם כשהדוגמה שלילית. ב-TP סופרים רק חיזויים נכונים של המחלקה החיובית.",
    see="counts",
)
def counts_every_hit(y_true, y_pred, positive=1):
    hits = sum(true == guess for true, guess in zip(y_true, y_pred))
    return ratio(hits, list(y_true).count(positive))


@as_if(
    en="it computes `TP / (TP + TN)`. The positives that were not found are FN: they were called "
    "negative, falsely. TN has no part in Recall.",
    he="היא מחשבת `TP / (TP + TN)`. הדוגמאות החיוביות שלא זוהו הן FN: המסווג אמר עליהן שהן "
    "שליליות, וטעה. ל-TN אין תפקיד ב-Recall.",
    see="counts",
)
def divides_by_tp_and_tn(y_true, y_pred, positive=1):
    tp, _, _, tn = counts(y_true, y_pred, positive)
    return ratio(tp, tp + tn)


@as_if(
    en="false alarms were in the denominator along with the misses. A false alarm is a negative "
    "sample, so it cannot change Recall.",
    he="גם אזעקות השווא נמצאות במכנה, יחד עם ההחמצות. אזעקת שווא היא דוגמה שלילית, ולכן היא לא "
    "יכולה להשפיע על Recall.",
)
def counts_every_error(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + fp + fn)


@as_if(
    en="it computes `TP / FN`, the finds for each miss. The denominator is all the actual "
    "positives: the found ones as well as the missed.",
    he="היא מחשבת `TP / FN`, כלומר כמה דוגמאות חיוביות זוהו על כל החמצה. במכנה צריכות להיות כל "
    "הדוגמאות החיוביות: גם אלה שזוהו וגם אלה שהוחמצו.",
)
def divides_by_misses(y_true, y_pred, positive=1):
    tp, _, fn, _ = counts(y_true, y_pred, positive)
    return ratio(tp, fn)


@cases.mistake_of_fixed_positive
def ignores_positive(y_true, y_pred, positive=1):
    return recall(y_true, y_pred, 1)


@as_if(
    en="a miss had to be predicted `0`. Every label other than `positive` is negative, so any "
    "other prediction for a positive sample is a miss.",
    he="רק חיזוי `0` יכול להיות החמצה. כל תווית שאינה `positive` היא שלילית, ולכן כל חיזוי של "
    "תווית כזאת לדוגמה חיובית הוא החמצה.",
    see="rules",
)
def negative_is_zero(y_true, y_pred, positive=1):
    tp, _, fn, _ = counts_against_0(y_true, y_pred, positive)
    return ratio(tp, tp + fn)


@cases.mistake_of_fixed_labels
def assumes_0_and_1(y_true, y_pred, positive=1):
    tp, _, fn, _ = counts_of_0_and_1(y_true, y_pred)
    return ratio(tp, tp + fn)


@cases.mistake_of_nan_for_zero
def nan_for_zero(y_true, y_pred, positive=1):
    return recall(y_true, y_pred, positive) or math.nan


@cases.mistake_of_partly_fixed_positive
def numerator_ignores_positive(y_true, y_pred, positive=1):
    tp, _, _, _ = counts(y_true, y_pred, 1)
    return ratio(tp, list(y_true).count(positive))


@as_if(
    en="every wrong prediction were a miss. A miss is an error on a sample that really is "
    "positive; errors on the other samples cannot change Recall.",
    he="כל חיזוי שגוי הוא החמצה. החמצה היא טעות בדוגמה שהיא באמת חיובית; טעויות בשאר הדוגמאות לא "
    "משפיעות על Recall.",
    see="counts",
)
def every_error_is_a_miss(y_true, y_pred, positive=1):
    tp, _, _, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + sum(true != guess for true, guess in zip(y_true, y_pred)))


@cases.mistake_of_missing_brackets
def missing_brackets(y_true, y_pred, positive=1):
    tp, _, fn, _ = counts(y_true, y_pred, positive)
    return tp / tp + fn if tp + fn else math.nan


@cases.mistake_of_guarding_each_count
def guards_each_count(y_true, y_pred, positive=1):
    tp, _, fn, _ = counts(y_true, y_pred, positive)
    return tp / (tp + fn) if tp and fn else math.nan


@cases.mistake_of_needing_two_classes
def needs_two_classes(y_true, y_pred, positive=1):
    return recall(y_true, y_pred, positive) if len(set(y_true)) > 1 else math.nan


@as_if(
    en="a mix-up between two negative classes were a miss. No positive sample was missed there: it "
    "is a TN, and cannot change Recall.",
    he="בלבול בין שתי מחלקות שליליות הוא החמצה. אף דוגמה חיובית לא הוחמצה במקרה כזה: זהו TN, והוא "
    "לא משפיע על Recall.",
    see="one-against-rest",
)
def negative_mixups_as_misses(y_true, y_pred, positive=1):
    tp, _, _, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + sum(true != guess != positive for true, guess in zip(y_true, y_pred)))


@as_if(
    en="Recall were undefined when nothing is predicted positive. That is Precision's condition. "
    "If there are positives and none was found, Recall is 0.",
    he="המדד Recall אינו מוגדר כשאין אף חיזוי חיובי. זה התנאי של Precision. אם יש דוגמאות חיוביות "
    "ואף אחת מהן לא זוהתה, התשובה היא 0.",
)
def guards_wrong_denominator(y_true, y_pred, positive=1):
    return recall(y_true, y_pred, positive) if positive in list(y_pred) else math.nan


@cases.mistake_of_adding_one
def adds_one(y_true, y_pred, positive=1):
    tp, _, fn, _ = counts(y_true, y_pred, positive)
    return tp / (tp + fn + 1)


@cases.mistake_of_averaging_classes
def averages_classes(y_true, y_pred, positive=1):
    return over_classes(recall, y_true, y_pred)
