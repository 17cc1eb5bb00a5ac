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
from solutions.precision_recall import f1_score, precision, recall, specificity

exercise = Exercise(
    f1_score,
    points=2.5,
    legal=cases.legal,
    label_arguments=2,
    examples=[
        *cases.EXAMPLES,
        Case([1, 1, 0, 0], [0, 0, 0, 1]),
        Case([1, 1, 0, 0], [0, 0, 0, 0]),
        Case([0, 0, 0, 0], [0, 0, 0, 0]),
    ],
    hints=[
        Text(
            en="The lesson gives two formulas for F1. Which one still works when the classifier "
            "raises no alarm?",
            he="בשיעור הוצגו שתי נוסחאות ל-F1. איזו מהן תקפה גם כשהמסווג לא מפעיל אף אזעקה?",
        ),
        Text(
            en="Any arithmetic with `nan` gives `nan`, and Precision and Recall may also both be "
            "0. Work from the counts instead. Which of the four do you not need?",
            he="כל חישוב עם `nan` נותן `nan`, וייתכן גם ש-Precision ו-Recall שניהם 0. חשבו את F1 "
            "ישירות מתוך הספירות. איזו מארבע הספירות לא נחוצה כאן?",
        ),
        Text(
            en="Count TP, FP and FN by comparing with `positive`; a mix-up between two negative "
            "labels is none of them. The answer is `nan` only when all three are 0.",
            he="ספרו את TP, FP ו-FN בעזרת השוואה ל-`positive`; בלבול בין שתי תוויות שליליות לא "
            "שייך לאף אחד מהם. התשובה היא `nan` רק כששלושתם 0.",
        ),
    ],
)


@idea(en="Precision equal to Recall", he="כש-Precision שווה ל-Recall")
def test_equal_errors(answer):
    answer.agrees_on(cases.EQUAL_ERRORS)


@idea(en="Precision below Recall", he="כש-Precision נמוך מ-Recall")
def test_low_precision(answer):
    answer.agrees_on([*cases.NO_MISSES, *cases.MORE_FALSE_ALARMS])


@idea(en="Recall below Precision", he="כש-Recall נמוך מ-Precision")
def test_low_recall(answer):
    answer.agrees_on([*cases.NO_FALSE_ALARMS, *cases.MORE_MISSES])


@edge(en="Up to three samples", he="עד שלוש דוגמאות")
def test_tiny(answer):
    answer.agrees_on(case for case in cases.TINY if f1_score(*case.args) > 0)


@edge(en="Errors but no TP: F1 is 0", he="יש טעויות ואין אף TP: התוצאה היא 0")
def test_nothing_found(answer):
    answer.agrees_on(case for case in cases.TINY if f1_score(*case.args) == 0)


@edge(
    en="The positive label is in neither sequence: `nan`",
    he="התווית החיובית לא מופיעה באף אחת מהסדרות: `nan`",
)
def test_undefined(answer):
    answer.agrees_on(cases.undefined(f1_score))


test_other_numbers = cases.test_other_numbers
test_strings = cases.test_strings
test_many_classes = cases.test_many_classes


@edge(en="A class that is missing from a sequence", he="מחלקה שחסרה באחת הסדרות")
def test_one_sided(answer):
    answer.agrees_on(cases.defined(f1_score, cases.ONE_SIDED))


test_long = cases.test_long


@as_if(
    en="it takes the ordinary mean of Precision and Recall, which lets one high value hide a low "
    "one. F1 is their harmonic mean, and stays near the lower.",
    he="היא מחשבת ממוצע רגיל של Precision ו-Recall, שבו ערך גבוה אחד מסתיר ערך נמוך. המדד F1 הוא "
    "הממוצע ההרמוני שלהם, והוא נשאר קרוב לנמוך מביניהם.",
)
def arithmetic_mean(y_true, y_pred, positive=1):
    p, r = precision(y_true, y_pred, positive), recall(y_true, y_pred, positive)
    return (p + r) / 2


@as_if(
    en="it takes the geometric mean of Precision and Recall, the root of their product. F1 is "
    "their harmonic mean, which is lower when they differ.",
    he="היא מחשבת ממוצע גאומטרי של Precision ו-Recall, כלומר את שורש המכפלה. המדד F1 הוא הממוצע "
    "ההרמוני, שיוצא נמוך יותר כשהם שונים.",
)
def geometric_mean(y_true, y_pred, positive=1):
    p, r = precision(y_true, y_pred, positive), recall(y_true, y_pred, positive)
    return math.sqrt(p * r)


@as_if(
    en="the factor 2 were missing from the numerator, so it returns half of F1. A perfect "
    "classifier should get 1, not 0.5.",
    he="חסר הגורם 2 במונה, ולכן היא מחזירה חצי מ-F1. מסווג מושלם צריך לקבל 1, ולא 0.5.",
)
def half_of_f1(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts(y_true, y_pred, positive)
    return ratio(tp, 2 * tp + fp + fn)


@as_if(
    en="it computes `TP / (TP + FP + FN)`, which is called the Jaccard index. In F1, TP counts "
    "twice, in the numerator and in the denominator alike.",
    he="היא מחשבת `TP / (TP + FP + FN)`, מדד שנקרא Jaccard. ב-F1 סופרים את TP פעמיים, גם במונה וגם "
    "במכנה.",
)
def jaccard_index(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts(y_true, y_pred, positive)
    return ratio(tp, tp + fp + fn)


@as_if(
    en="TP were doubled in the numerator but not in the denominator, so a perfect classifier gets "
    "2. Double it in both.",
    he="היא סופרת את TP פעמיים במונה אבל לא במכנה, ולכן מסווג מושלם מקבל 2. צריך לספור אותו פעמיים "
    "גם במכנה.",
)
def doubles_only_numerator(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts(y_true, y_pred, positive)
    return ratio(2 * tp, tp + fp + fn)


@as_if(
    en="it computes `2 * P * R / P + R`, which is three times Recall. Division comes before "
    "addition, so the sum in the denominator needs brackets.",
    he="היא מחשבת `2 * P * R / P + R`, וזה יוצא פי שלושה מ-Recall. חילוק קודם לחיבור, ולכן הסכום "
    "שבמכנה צריך סוגריים.",
)
def missing_brackets(y_true, y_pred, positive=1):
    p, r = precision(y_true, y_pred, positive), recall(y_true, y_pred, positive)
    return ratio(2 * p * r, p) + r


@as_if(
    en="it takes the harmonic mean of Recall and Specificity. F1 joins Recall with Precision, and "
    "TN has no part in it.",
    he="היא מחשבת ממוצע הרמוני של Recall ו-Specificity. המדד F1 משלב את Recall עם Precision, ול-TN "
    "אין בו תפקיד.",
)
def uses_specificity(y_true, y_pred, positive=1):
    r, s = recall(y_true, y_pred, positive), specificity(y_true, y_pred, positive)
    return ratio(2 * r * s, r + s)


@as_if(
    en="F1 were undefined whenever TP is 0, as happens when it is computed from Precision and "
    "Recall. With a miss or a false alarm, `2TP + FP + FN` is not 0, so F1 is 0.",
    he="המדד F1 אינו מוגדר בכל פעם ש-TP הוא 0, כמו שקורה כשמחשבים את F1 מתוך Precision ו-Recall. "
    "אם יש החמצה או אזעקת שווא, `2TP + FP + FN` אינו 0, ולכן F1 הוא 0.",
)
def nan_without_true_positives(y_true, y_pred, positive=1):
    p, r = precision(y_true, y_pred, positive), recall(y_true, y_pred, positive)
    return ratio(2 * p * r, p + r)


@as_if(
    en="F1 were undefined whenever Precision or Recall is. A classifier that misses every "
    "positive, or raises only false alarms, has an F1 of 0. The formula in counts gives `nan` only "
    "when TP, FP and FN are all 0.",
    he="המדד F1 אינו מוגדר בכל פעם ש-Precision או Recall אינם מוגדרים. מסווג שמחמיץ את כל הדוגמאות "
    "החיוביות, או שיש לו רק אזעקות שווא, מקבל 0. הנוסחה המבוססת על הספירות נותנת `nan` רק כש-TP, "
    "FP ו-FN כולם 0.",
)
def inherits_nan(y_true, y_pred, positive=1):
    p, r = precision(y_true, y_pred, positive), recall(y_true, y_pred, positive)
    return 0.0 if p + r == 0 else 2 * p * r / (p + r)


@as_if(
    en="every wrong prediction were an FP or an FN. A mix-up between two negative classes is a TN, "
    "and does not change F1.",
    he="כל חיזוי שגוי הוא FP או FN. בלבול בין שתי מחלקות שליליות הוא TN, והוא לא משפיע על F1.",
    see="one-against-rest",
)
def counts_every_error(y_true, y_pred, positive=1):
    tp, _, _, _ = counts(y_true, y_pred, positive)
    errors = sum(true != guess for true, guess in zip(y_true, y_pred))
    return ratio(2 * tp, 2 * tp + errors)


@as_if(
    en="it divides by the sum of Precision and Recall even when both are 0. That formula fails "
    "whenever TP is 0. The formula in counts still works there, and gives 0 if there is a miss or "
    "a false alarm.",
    he="היא מחלקת בסכום של Precision ו-Recall גם כששניהם 0. הנוסחה הזאת נכשלת בכל פעם ש-TP הוא 0. "
    "הנוסחה המבוססת על הספירות עובדת גם אז, ונותנת 0 אם יש החמצה או אזעקת שווא.",
)
def divides_by_zero_sum(y_true, y_pred, positive=1):
    p, r = precision(y_true, y_pred, positive), recall(y_true, y_pred, positive)
    return 2 * p * r / (p + r)


@as_if(
    en="the positive label were always `1`. Use the argument `positive`, and pass it on to any "
    "function that you call.",
    he="התווית החיובית היא תמיד `1`. השתמשו בארגומנט `positive`, והעבירו אותו הלאה לכל פונקציה "
    "שאתם קוראים לה.",
    see="rules",
)
def ignores_positive(y_true, y_pred, positive=1):
    return f1_score(y_true, y_pred, 1)


@cases.mistake_of_fixed_labels
def assumes_0_and_1(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts_of_0_and_1(y_true, y_pred)
    return ratio(2 * tp, 2 * tp + fp + fn)


def f1_with_recall_of_1(y_true, y_pred, positive):
    p, r = precision(y_true, y_pred, positive), recall(y_true, y_pred, 1)
    return ratio(2 * p * r, p + r) if p > 0 else f1_score(y_true, y_pred, positive)


@cases.mistake_of_partly_fixed_positive
def recall_ignores_positive(y_true, y_pred, positive=1):
    return f1_with_recall_of_1(y_true, y_pred, positive)


@cases.mistake_of_partly_fixed_positive
def precision_ignores_positive(y_true, y_pred, positive=1):
    return f1_with_recall_of_1(y_pred, y_true, positive)


@as_if(
    en="it computes `2 * TP / 2 * TP + FP + FN`, which divides by the 2 alone. The whole "
    "denominator needs brackets.",
    he="היא מחשבת `2 * TP / 2 * TP + FP + FN`, כלומר מחלקת רק ב-2. המכנה כולו צריך להיות בסוגריים.",
)
def counts_without_brackets(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts(y_true, y_pred, positive)
    return (2 * tp / 2 * tp + fp + fn) or math.nan


@as_if(
    en="a miss or a false alarm had to involve the label `0`. Every label other than `positive` is "
    "negative.",
    he="טעות נחשבת החמצה או אזעקת שווא רק כשהתווית או החיזוי שווים `0`. כל תווית שאינה `positive` "
    "היא שלילית.",
    see="rules",
)
def negative_is_zero(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts_against_0(y_true, y_pred, positive)
    return ratio(2 * tp, 2 * tp + fp + fn)


mistake_of_one_kind_of_error = as_if(
    en="it counted one kind of error twice and the other not at all, "
    "which gives Precision alone or Recall alone. F1 needs both FP "
    "and FN: check that their conditions differ.",
    he="היא סופרת סוג אחד של טעות פעמיים ומתעלמת מהסוג האחר, וכך מתקבל רק Precision או רק Recall. "
    "ב-F1 צריך גם את FP וגם את FN: ודאו שאתם סופרים אותם לפי תנאים שונים.",
)


@mistake_of_one_kind_of_error
def computes_precision(y_true, y_pred, positive=1):
    return precision(y_true, y_pred, positive)


@mistake_of_one_kind_of_error
def computes_recall(y_true, y_pred, positive=1):
    return recall(y_true, y_pred, positive)


@cases.mistake_of_adding_one
def adds_one(y_true, y_pred, positive=1):
    tp, fp, fn, _ = counts(y_true, y_pred, positive)
    return 2 * tp / (2 * tp + fp + fn + 1)


@cases.mistake_of_averaging_classes
def averages_classes(y_true, y_pred, positive=1):
    return over_classes(f1_score, y_true, y_pred)


@as_if(
    en="it counts the right predictions among all the samples: that is Accuracy. In F1 only the "
    "hits of the positive class count, and TN has no part.",
    he="היא סופרת חיזויים נכונים מתוך כל הדוגמאות, וזה Accuracy. ב-F1 החיזויים הנכונים היחידים "
    "שנספרים הם TP, ו-TN לא נכנס לחישוב.",
)
def computes_accuracy(y_true, y_pred, positive=1):
    return sum(true == guess for true, guess in zip(y_true, y_pred)) / len(y_true)
