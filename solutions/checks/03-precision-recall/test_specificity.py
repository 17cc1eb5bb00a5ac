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
from solutions.precision_recall import recall, specificity

exercise = Exercise(
    specificity,
    points=2.5,
    legal=cases.legal,
    label_arguments=2,
    examples=[
        *cases.EXAMPLES,
        Case([0, 2, 2, 0], [2, 0, 2, 0]),
        Case([1, 1, 1, 1], [1, 0, 1, 1]),
    ],
    hints=[
        Text(
            en="Specificity is the Recall of the negative side. Which samples are in its "
            "denominator?",
            he="אפשר לחשוב על Specificity כעל ה-Recall של הצד השלילי. אילו דוגמאות נמצאות במכנה?",
        ),
        Text(
            en="There may be several negative labels, so do not look for one. Ask of each label "
            "only whether it differs from `positive`.",
            he="יכולות להיות כמה תוויות שליליות, ולכן אל תחפשו תווית מסוימת. לגבי כל תווית, בדקו "
            "רק אם היא שונה מ-`positive`.",
        ),
        Text(
            en="When `cat` is positive, a dog predicted to be a fox is a TN: the label and the "
            "prediction need not be equal, only both negative. The result is `nan` when every "
            "true label is positive.",
            he="כשהמחלקה החיובית היא `cat`, כלב שסווג כשועל הוא TN: התווית והחיזוי לא חייבים להיות "
            "שווים, ומספיק ששניהם שליליים. התשובה היא `nan` כשכל התוויות חיוביות.",
        ),
    ],
)


test_equal_errors = cases.test_equal_errors


@idea(en="False alarms lower Specificity", he="אזעקות שווא מורידות את ה-Specificity")
def test_only_false_alarms(answer):
    answer.agrees_on(cases.NO_MISSES)


test_both_errors = cases.test_both_errors


@idea(en="A mix-up between negative classes is a TN", he="בלבול בין מחלקות שליליות הוא TN")
def test_negative_mixups(answer):
    answer.agrees_on([Case([1, 0, 2, 0], [1, 2, 2, 1]), Case([2, 1, 0, 2, 1], [0, 1, 2, 1, 0])])


@edge(en="Up to three samples", he="עד שלוש דוגמאות")
def test_tiny(answer):
    answer.agrees_on(cases.defined(specificity, cases.TINY))


@edge(en="No actual negatives: `nan`", he="אין דוגמאות שליליות: `nan`")
def test_undefined(answer):
    answer.agrees_on(cases.undefined(specificity))


test_other_numbers = cases.test_other_numbers
test_strings = cases.test_strings
test_many_classes = cases.test_many_classes


@edge(en="A class that is missing from a sequence", he="מחלקה שחסרה באחת הסדרות")
def test_one_sided(answer):
    answer.agrees_on(cases.defined(specificity, cases.ONE_SIDED))


test_long = cases.test_long


@as_if(
    en="it computes `TP / (TP + FN)`: that is Sensitivity, another name for Recall. Specificity "
    "asks how many of the negatives were recognised.",
    he="היא מחשבת `TP / (TP + FN)`, וזה Sensitivity, כלומר Recall. ב-Specificity שואלים איזה חלק "
    "מהדוגמאות השליליות זוהה.",
)
def computes_recall(y_true, y_pred, positive=1):
    tp, _, fn, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + fn)


@as_if(
    en="it returns the share of the negatives that raised a false alarm, `FP / (TN + FP)`: that is "
    "FPR. Specificity is the share that did not.",
    he="היא מחזירה את שיעור הדוגמאות השליליות שגרמו לאזעקת שווא, `FP / (TN + FP)`, וזה FPR. "
    "ב-Specificity מודדים את שיעור הדוגמאות השליליות שלא גרמו לאזעקה.",
)
def false_positive_rate(y_true, y_pred, positive=1):
    _, fp, _, tn = counts(y_true, y_pred, positive)
    return ratio(fp, tn + fp)


@as_if(
    en="it divides by the predicted negatives, `TN + FN`. Specificity divides by the actual "
    "negatives, `TN + FP`: a false positive is really a negative sample.",
    he="היא מחלקת במספר החיזויים השליליים, `TN + FN`. ב-Specificity מחלקים במספר הדוגמאות שהן באמת "
    "שליליות, `TN + FP`: הרי גם FP היא דוגמה שלילית.",
)
def negative_predictive_value(y_true, y_pred, positive=1):
    _, _, fn, tn = counts(y_true, y_pred, positive)
    return ratio(tn, tn + fn)


@as_if(
    en="it computes `TP / (TP + FP)`: that is Precision. False alarms lower both, but Specificity "
    "weighs them against TN, not against TP.",
    he="היא מחשבת `TP / (TP + FP)`, וזה Precision. אזעקות שווא מורידות את ערכי שני המדדים, אבל "
    "ב-Specificity משווים אותן ל-TN ולא ל-TP.",
)
def computes_precision(y_true, y_pred, positive=1):
    tp, fp, _, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + fp)


@as_if(
    en="it returns 1 minus Recall, the share of the positives that were missed. Specificity does "
    "not follow from Recall: it is measured on the other samples, the negative ones.",
    he="היא מחזירה 1 פחות Recall, כלומר את שיעור הדוגמאות החיוביות שהוחמצו. את Specificity אי אפשר "
    "להסיק מ-Recall: מודדים אותו על הדוגמאות האחרות, השליליות.",
)
def miss_rate(y_true, y_pred, positive=1):
    tp, _, fn, _ = counts(y_true, y_pred, positive)
    return ratio(fn, tp + fn)


@as_if(
    en="it divides TN by the number of samples. Specificity leaves the positive samples out: "
    "divide by the actual negatives only.",
    he="היא מחלקת את TN במספר הדוגמאות הכולל. הדוגמאות החיוביות לא נכנסות לחישוב של Specificity: "
    "חלקו רק במספר הדוגמאות שהן באמת שליליות.",
)
def divides_by_all(y_true, y_pred, positive=1):
    _, _, _, tn = counts(y_true, y_pred, positive)
    return tn / len(y_true)


@as_if(
    en="every negative prediction were a TN, misses included, so it can exceed 1. In a TN the "
    "label and the prediction are both negative.",
    he="כל חיזוי שלילי הוא TN, כולל ההחמצות, ולכן התוצאה יכולה להיות גדולה מ-1. ב-TN גם התווית וגם "
    "החיזוי שליליים.",
)
def counts_every_negative_prediction(y_true, y_pred, positive=1):
    _, fp, fn, tn = counts(y_true, y_pred, positive)
    return ratio(tn + fn, tn + fp)


@as_if(
    en="confusing two negative classes were an error. With one class against the rest, a negative "
    "sample given any negative label is a TN.",
    he="בלבול בין שתי מחלקות שליליות הוא טעות. כשבוחנים מחלקה אחת לעומת כל השאר, דוגמה שלילית "
    "שקיבלה חיזוי שלילי כלשהו היא TN.",
    see="one-against-rest",
)
def demands_exact_class(y_true, y_pred, positive=1):
    hits = [true == guess for true, guess in zip(y_true, y_pred) if true != positive]
    return ratio(sum(hits), len(hits))


@as_if(
    en="it leaves out a negative sample that was given another negative label. With one class "
    "against the rest that sample is a TN, although its label and its prediction differ.",
    he="היא מדלגת על דוגמה שלילית שסווגה למחלקה שלילית אחרת. כשבוחנים מחלקה אחת לעומת כל השאר, "
    "דוגמה כזאת היא TN, אף שהתווית והחיזוי שלה שונים.",
    see="one-against-rest",
)
def drops_confused_negatives(y_true, y_pred, positive=1):
    _, fp, _, _ = counts(y_true, y_pred, positive)
    tn = sum(true == guess != positive for true, guess in zip(y_true, y_pred))
    return ratio(tn, tn + fp)


@cases.mistake_of_fixed_positive
def ignores_positive(y_true, y_pred, positive=1):
    return specificity(y_true, y_pred, 1)


@as_if(
    en="the only negative label were `0`. Every label other than `positive` is negative, and `0` "
    "itself may be the positive one.",
    he="התווית השלילית היחידה היא `0`. כל תווית שאינה `positive` היא שלילית, והתווית `0` עצמה "
    "יכולה להיות התווית החיובית.",
    see="rules",
)
def negative_is_zero(y_true, y_pred, positive=1):
    _, fp, _, tn = counts_against_0(y_true, y_pred, positive)
    return ratio(tn, tn + fp)


@as_if(
    en="it computes the Recall of the label `0`, whatever `positive` is. That is Specificity only "
    "when `0` is the one negative label. Treat every label other than `positive` as negative.",
    he="היא מחשבת את ה-Recall של התווית `0`, בלי קשר ל-`positive`. זה שווה ל-Specificity רק כש-`0` "
    "היא התווית השלילית היחידה. התייחסו לכל תווית שאינה `positive` כאל תווית שלילית.",
    see="rules",
)
def recall_of_zero(y_true, y_pred, positive=1):
    return recall(y_true, y_pred, 0)


@cases.mistake_of_fixed_labels
def assumes_0_and_1(y_true, y_pred, positive=1):
    _, fp, _, tn = counts_of_0_and_1(y_true, y_pred)
    return ratio(tn, tn + fp)


@cases.mistake_of_nan_for_zero
def nan_for_zero(y_true, y_pred, positive=1):
    return specificity(y_true, y_pred, positive) or math.nan


@as_if(
    en="Specificity were undefined when no sample really is positive. That is Recall's condition. "
    "Specificity is `nan` only when no sample really is negative.",
    he="המדד Specificity אינו מוגדר כשאין אף דוגמה חיובית. זה התנאי של Recall. ב-Specificity "
    "מחזירים `nan` רק כשאין אף דוגמה שלילית.",
)
def guards_wrong_denominator(y_true, y_pred, positive=1):
    return specificity(y_true, y_pred, positive) if positive in list(y_true) else math.nan


@cases.mistake_of_missing_brackets
def missing_brackets(y_true, y_pred, positive=1):
    _, fp, _, tn = counts(y_true, y_pred, positive)
    return tn / tn + fp if tn + fp else math.nan


@cases.mistake_of_guarding_each_count
def guards_each_count(y_true, y_pred, positive=1):
    _, fp, _, tn = counts(y_true, y_pred, positive)
    return tn / (tn + fp) if tn and fp else math.nan


@cases.mistake_of_needing_two_classes
def needs_two_classes(y_true, y_pred, positive=1):
    return specificity(y_true, y_pred, positive) if len(set(y_true)) > 1 else math.nan


@cases.mistake_of_adding_one
def adds_one(y_true, y_pred, positive=1):
    _, fp, _, tn = counts(y_true, y_pred, positive)
    return tn / (tn + fp + 1)


@cases.mistake_of_averaging_classes
def averages_classes(y_true, y_pred, positive=1):
    return over_classes(specificity, y_true, y_pred)


@as_if(
    en="it counts the right predictions among all the samples: that is Accuracy. Specificity looks "
    "only at the samples that really are negative.",
    he="היא סופרת חיזויים נכונים מתוך כל הדוגמאות, וזה Accuracy. ב-Specificity מסתכלים רק על "
    "הדוגמאות שהן באמת שליליות.",
)
def computes_accuracy(y_true, y_pred, positive=1):
    return sum(true == guess for true, guess in zip(y_true, y_pred)) / len(y_true)
