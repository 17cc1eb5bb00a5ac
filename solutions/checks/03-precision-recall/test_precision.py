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
from solutions.precision_recall import precision

exercise = Exercise(
    precision,
    points=2.5,
    legal=cases.legal,
    label_arguments=2,
    examples=[
        *cases.EXAMPLES,
        Case([0, 0, 0, 0], [0, 1, 0, 0]),
        Case([1, 1, 0, 0], [0, 0, 0, 0]),
    ],
    hints=[
        Text(
            en="Recall began with the samples that really are positive. Which samples does "
            "Precision begin with?",
            he="ב-Recall התחלתם מהדוגמאות שהן באמת חיוביות. מאילו דוגמאות מתחילים ב-Precision?",
        ),
        Text(
            en="The numerator is the same as in Recall. Only the denominator changes, and "
            "`y_pred` alone gives it.",
            he="המונה זהה לזה של Recall. רק המכנה משתנה, ואפשר לחשב אותו מ-`y_pred` לבדו.",
        ),
        Text(
            en="The test for `nan` must follow the new denominator. No alarms at all give `nan`; "
            "alarms that are all false give 0, even if nothing really is positive.",
            he="המכנה השתנה, ולכן גם התנאי ל-`nan` משתנה. אם אין אף אזעקה, התשובה היא `nan`; אם יש "
            "רק אזעקות שווא, התשובה היא 0, גם כשאין אף דוגמה חיובית.",
        ),
    ],
)


test_equal_errors = cases.test_equal_errors


@idea(en="False alarms lower Precision", he="אזעקות שווא מורידות את ה-Precision")
def test_only_false_alarms(answer):
    answer.agrees_on(cases.NO_MISSES)


test_both_errors = cases.test_both_errors


@edge(en="Up to three samples", he="עד שלוש דוגמאות")
def test_tiny(answer):
    answer.agrees_on(cases.defined(precision, cases.TINY))


@edge(en="No positive predictions: `nan`", he="אין חיזויים חיוביים: `nan`")
def test_undefined(answer):
    answer.agrees_on(cases.undefined(precision))


test_other_numbers = cases.test_other_numbers
test_strings = cases.test_strings
test_many_classes = cases.test_many_classes


@edge(en="A class that is missing from a sequence", he="מחלקה שחסרה באחת הסדרות")
def test_one_sided(answer):
    answer.agrees_on(cases.defined(precision, cases.ONE_SIDED))


test_long = cases.test_long


@as_if(
    en="it divides by the actual positives: that is Recall. Precision divides by the predicted "
    "positives, `TP + FP`. Check that `y_true` and `y_pred`, or FP and FN, have not changed "
    "places.",
    he="היא מחלקת במספר הדוגמאות שהן באמת חיוביות, וזה Recall. ב-Precision מחלקים במספר החיזויים "
    "החיוביים, `TP + FP`. בדקו שלא החלפתם בין `y_true` ל-`y_pred`, או בין FP ל-FN.",
)
def computes_recall(y_true, y_pred, positive=1):
    tp, _, fn, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + fn)


@as_if(
    en="it counts the right predictions among all the samples: that is Accuracy. Precision looks "
    "only at the samples predicted positive.",
    he="היא סופרת חיזויים נכונים מתוך כל הדוגמאות, וזה Accuracy. בעברית גם Accuracy וגם Precision "
    'נקראים "דיוק", אבל ב-Precision מסתכלים רק על החיזויים החיוביים.',
)
def computes_accuracy(y_true, y_pred, positive=1):
    return sum(true == guess for true, guess in zip(y_true, y_pred)) / len(y_true)


@as_if(
    en="it computes `TN / (TN + FP)`: that is Specificity. False alarms lower both, but Precision "
    "weighs them against TP, not against TN.",
    he="היא מחשבת `TN / (TN + FP)`, וזה Specificity. אזעקות שווא מורידות את ערכי שני המדדים, אבל "
    "ב-Precision משווים אותן ל-TP ולא ל-TN.",
)
def computes_specificity(y_true, y_pred, positive=1):
    _, fp, _, tn = counts(y_true, y_pred, positive)
    return ratio(tn, tn + fp)


@as_if(
    en="it divides TP by the number of samples. Precision asks how many of the alarms were right, "
    "so divide by the positive predictions only.",
    he="היא מחלקת את TP במספר הדוגמאות הכולל. ב-Precision שואלים כמה מהאזעקות היו מוצדקות, ולכן "
    "מחלקים רק במספר החיזויים החיוביים.",
)
def divides_by_all(y_true, y_pred, positive=1):
    tp, _, _, _ = counts(y_true, y_pred, positive)
    return tp / len(y_true)


@as_if(
    en="it returns the share of the alarms that were false, `FP / (TP + FP)`. Precision is the "
    "share that were right.",
    he="היא מחזירה את שיעור אזעקות השווא מכלל האזעקות, `FP / (TP + FP)`. ב-Precision מודדים את "
    "שיעור האזעקות המוצדקות.",
)
def false_discovery_rate(y_true, y_pred, positive=1):
    tp, fp, _, _ = counts(y_true, y_pred, positive)
    return ratio(fp, tp + fp)


@as_if(
    en="every right prediction were a true positive, also on a negative sample. The numerator "
    "counts only the right ones among the positive predictions.",
    he="כל חיזוי נכון הוא TP, גם כשהדוגמה שלילית. במונה סופרים רק את החיזויים החיוביים הנכונים.",
    see="counts",
)
def counts_every_hit(y_true, y_pred, positive=1):
    hits = sum(true == guess for true, guess in zip(y_true, y_pred))
    return ratio(hits, list(y_pred).count(positive))


@as_if(
    en="the numerator were all the actual positives, missed ones included, so it can exceed 1. "
    "Count only the positives that were also predicted positive.",
    he="במונה נמצאות כל הדוגמאות החיוביות, כולל אלה שהוחמצו, ולכן התוצאה יכולה להיות גדולה מ-1. "
    "ספרו רק את הדוגמאות החיוביות שגם החיזוי שלהן חיובי.",
)
def counts_every_positive(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts(y_true, y_pred, positive)
    return ratio(tp + fn, tp + fp)


@as_if(
    en="misses were in the denominator along with the false alarms. A miss is a negative "
    "prediction, so it has no place in Precision's formula.",
    he="גם ההחמצות נמצאות במכנה, יחד עם אזעקות השווא. החמצה היא חיזוי שלילי, ולכן אין לה מקום "
    "בנוסחה של Precision.",
)
def counts_every_error(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + fp + fn)


@as_if(
    en="it computes `TP / FP`, the right alarms for each false one. The denominator is all the "
    "alarms: the right ones as well as the false.",
    he="היא מחשבת `TP / FP`, כלומר כמה אזעקות מוצדקות יש על כל אזעקת שווא. במכנה צריכות להיות כל "
    "האזעקות, גם המוצדקות.",
)
def divides_by_false_alarms(y_true, y_pred, positive=1):
    tp, fp, _, _ = counts(y_true, y_pred, positive)
    return ratio(tp, fp)


@as_if(
    en="Precision were undefined when no sample really is positive. That is Recall's condition. "
    "Precision is `nan` only when nothing is predicted positive; if every alarm is false, it is 0.",
    he="המדד Precision אינו מוגדר כשאין אף דוגמה חיובית. זה התנאי של Recall. ב-Precision מחזירים "
    "`nan` רק כשאין אף חיזוי חיובי; אם יש רק אזעקות שווא, התשובה היא 0.",
)
def guards_wrong_denominator(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + fp) if tp + fn else math.nan


@cases.mistake_of_fixed_positive
def ignores_positive(y_true, y_pred, positive=1):
    return precision(y_true, y_pred, 1)


@as_if(
    en="a false alarm had to have the true label `0`. Every label other than `positive` is "
    "negative, so an alarm on any of them is false.",
    he="אזעקה היא אזעקת שווא רק כשהתווית היא `0`. כל תווית שאינה `positive` היא שלילית, ולכן אזעקה "
    "על כל אחת מהן היא אזעקת שווא.",
    see="rules",
)
def negative_is_zero(y_true, y_pred, positive=1):
    tp, fp, _, _ = counts_against_0(y_true, y_pred, positive)
    return ratio(tp, tp + fp)


@cases.mistake_of_fixed_labels
def assumes_0_and_1(y_true, y_pred, positive=1):
    tp, fp, _, _ = counts_of_0_and_1(y_true, y_pred)
    return ratio(tp, tp + fp)


@cases.mistake_of_nan_for_zero
def nan_for_zero(y_true, y_pred, positive=1):
    return precision(y_true, y_pred, positive) or math.nan


@cases.mistake_of_partly_fixed_positive
def numerator_ignores_positive(y_true, y_pred, positive=1):
    tp, _, _, _ = counts(y_true, y_pred, 1)
    return ratio(tp, list(y_pred).count(positive))


@as_if(
    en="every wrong prediction were a false alarm. A false alarm is a wrong prediction of the "
    "positive class; other errors cannot change Precision.",
    he="כל חיזוי שגוי הוא אזעקת שווא. אזעקת שווא היא מקרה שבו המסווג חזה בטעות את המחלקה החיובית; "
    "טעויות אחרות לא משפיעות על Precision.",
    see="counts",
)
def every_error_is_an_alarm(y_true, y_pred, positive=1):
    tp, _, _, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + sum(true != guess for true, guess in zip(y_true, y_pred)))


@cases.mistake_of_missing_brackets
def missing_brackets(y_true, y_pred, positive=1):
    tp, fp, _, _ = counts(y_true, y_pred, positive)
    return tp / tp + fp if tp + fp else math.nan


@cases.mistake_of_guarding_each_count
def guards_each_count(y_true, y_pred, positive=1):
    tp, fp, _, _ = counts(y_true, y_pred, positive)
    return tp / (tp + fp) if tp and fp else math.nan


@as_if(
    en="a mix-up between two negative classes were a false alarm. The positive class was not "
    "predicted there: it is a TN, and cannot change Precision.",
    he="בלבול בין שתי מחלקות שליליות הוא אזעקת שווא. במקרה כזה המסווג לא חזה את המחלקה החיובית: "
    "זהו TN, והוא לא משפיע על Precision.",
    see="one-against-rest",
)
def negative_mixups_as_alarms(y_true, y_pred, positive=1):
    tp, _, _, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + sum(guess != true != positive for true, guess in zip(y_true, y_pred)))


@cases.mistake_of_adding_one
def adds_one(y_true, y_pred, positive=1):
    tp, fp, _, _ = counts(y_true, y_pred, positive)
    return tp / (tp + fp + 1)


@cases.mistake_of_averaging_classes
def averages_classes(y_true, y_pred, positive=1):
    return over_classes(precision, y_true, y_pred)
