from math import isnan

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, idea, mistake
from solutions.checks import rare_classes_cases as cases
from solutions.checks.rare_classes_cases import class_f1s, counts, only_rows, ratio, weighted_f1
from solutions.rare_classes import macro_f1, micro_f1

exercise = Exercise(
    macro_f1,
    points=2,
    legal=cases.is_labelling,
    label_arguments=3,
    examples=[
        Case([0, 0, 0, 1], [0, 0, 1, 1], [0, 1]),
        Case([0, 0, 1, 2, 2], [0, 1, 1, 2, 0], [1, 2]),
        Case(["ok", "ok", "fire"], ["ok", "ok", "ok"], ["ok", "fire"]),
        Case([0, 1, 1], [0, 1, 0], [0, 1, 5]),
        Case([0, 1], [0, 1], [5]),
    ],
    hints=[
        Text(
            en="Solve it for one class first: that class is positive, and every other label is "
            "negative. What are its TP, FP and FN?",
            he="התחילו במחלקה אחת: היא החיובית, וכל השאר שליליות. מהם ה-TP, ה-FP וה-FN שלה?",
        ),
        Text(
            en="Take F1 straight from the counts, not through Precision and Recall: a class that "
            "occurs but is never predicted has no Precision, yet its F1 is 0.",
            he="חשבו את F1 ישירות מהספירות, ולא דרך Precision ו-Recall: למחלקה שקיימת אבל אף פעם "
            "לא נחזתה אין Precision, ובכל זאת ה-F1 שלה הוא 0.",
        ),
        Text(
            en="Go over `classes`, not over the labels in the data, and keep an F1 only when its "
            "denominator is not 0. Divide by how many you kept, which may be none.",
            he="עברו על `classes`, ולא על התוויות שבנתונים, ושמרו F1 רק כשהמכנה שלו אינו 0. חלקו "
            "במספר הערכים ששמרתם, וזכרו שאולי לא שמרתם אף אחד.",
        ),
    ],
)


@idea(en="Every class has an equal vote", he="לכל מחלקה אותו משקל")
def test_every_class(answer):
    answer.agrees_on(cases.EVERY_CLASS)


@idea(en="The F1 of one class against the rest", he="ה-F1 של מחלקה אחת לעומת כל השאר")
def test_one_class(answer):
    answer.agrees_on(cases.ONE_CLASS)


@idea(en="The mean over the chosen classes", he="הממוצע על המחלקות שנבחרו")
def test_some_classes(answer):
    answer.agrees_on(cases.SOME_CLASSES)


test_tiny = cases.test_tiny
test_no_hits = cases.test_no_hits
test_absent = cases.test_absent
test_any_labels = cases.test_any_labels
test_long = cases.test_long


def mean(values):
    defined = [value for value in values if not isnan(value)]
    return ratio(sum(defined), len(defined))


def precisions_and_recalls(y_true, y_pred, classes):
    """For the classes that occur, with 0 for an undefined ratio."""
    table = [counts(y_true, y_pred, label) for label in classes]
    table = [row for row in table if any(row)]
    precisions = [tp / (tp + fp) if tp else 0 for tp, fp, _ in table]
    return precisions, [tp / (tp + fn) if tp else 0 for tp, _, fn in table]


@as_if(
    en="it weighed each class by its size, which lets the large classes hide the rare ones again. "
    "In a macro average every class weighs the same.",
    he="משקל כל מחלקה הוא הגודל שלה, וכך המחלקות הגדולות שוב מסתירות את הנדירות. בממוצע macro לכל "
    "המחלקות אותו משקל.",
)
def weighted_by_size(y_true, y_pred, classes):
    return weighted_f1(y_true, y_pred, classes)


@as_if(
    en="it pooled the counts and computed one F1: that is the micro average. For macro, compute an "
    "F1 for each class and then take their mean.",
    he="היא מאחדת את הספירות ומחשבת F1 אחד, וזה ממוצע micro. ב-macro מחשבים F1 לכל מחלקה, ורק אז "
    "ממצעים.",
)
def computes_micro(y_true, y_pred, classes):
    return micro_f1(y_true, y_pred, classes)


@as_if(
    en="it averaged Precision and Recall over the classes and then combined the two. The order "
    "matters: first an F1 for each class, then the mean.",
    he="היא ממצעת את Precision ואת Recall על פני המחלקות, ואז משלבת את שני הממוצעים. הסדר חשוב: "
    "קודם F1 לכל מחלקה, ואחר כך הממוצע.",
)
def f1_of_averages(y_true, y_pred, classes):
    precision, recall = map(mean, precisions_and_recalls(y_true, y_pred, classes))
    return 2 * precision * recall / (precision + recall) if precision + recall else 0


@mistake(
    en="Your function returns `nan` whenever a chosen class has no hits, as if it went through "
    "Precision and Recall. Take F1 from the counts: it is 0 if the class has an FP or an FN, and "
    "a class that occurs nowhere is left out.",
    he="הפונקציה שלכם מחזירה `nan` בכל פעם שבאחת המחלקות שנבחרו אין אף חיזוי נכון, כאילו היא מחשבת "
    "את F1 דרך Precision ו-Recall. חשבו אותו מהספירות: הוא 0 אם יש למחלקה FP או FN. מחלקה שלא "
    "מופיעה בשום מקום לא נכנסת לממוצע.",
)
def nan_without_hits(y_true, y_pred, classes):
    return np.mean([score or np.nan for score in class_f1s(y_true, y_pred, classes)])


@as_if(
    en="it averaged each class's Recall, so false alarms cost nothing. F1 counts FP as well as FN.",
    he="היא ממצעת את ה-Recall של המחלקות, ולכן אין מחיר לאזעקות שווא. ב-F1 סופרים גם FP וגם FN.",
)
def computes_macro_recall(y_true, y_pred, classes):
    table = [counts(y_true, y_pred, label) for label in classes]
    return mean(ratio(tp, tp + fn) for tp, _, fn in table)


@as_if(
    en="it averaged each class's Precision, so misses cost nothing. F1 counts FN as well as FP.",
    he="היא ממצעת את ה-Precision של המחלקות, ולכן אין מחיר להחמצות. ב-F1 סופרים גם FP וגם FN.",
)
def computes_macro_precision(y_true, y_pred, classes):
    return mean(precisions_and_recalls(y_true, y_pred, classes)[0])


@as_if(
    en="each class scored the plain mean of its Precision and Recall. F1 is high only when both "
    "are: `2TP / (2TP + FP + FN)`.",
    he="כל מחלקה מקבלת את הממוצע החשבוני של ה-Precision וה-Recall שלה. ה-F1 גבוה רק כששניהם "
    "גבוהים: `2TP / (2TP + FP + FN)`.",
)
def arithmetic_mean(y_true, y_pred, classes):
    return mean(np.mean(precisions_and_recalls(y_true, y_pred, classes), axis=0))


@as_if(
    en="each class scored `TP / (TP + FP + FN)`. In F1 the hits count twice, above the line and "
    "below it.",
    he="כל מחלקה מקבלת `TP / (TP + FP + FN)`. ב-F1 סופרים את TP פעמיים, גם במונה וגם במכנה.",
)
def hits_count_once(y_true, y_pred, classes):
    table = [counts(y_true, y_pred, label) for label in classes]
    return mean(ratio(tp, tp + fp + fn) for tp, fp, fn in table)


@as_if(
    en="every right prediction were a TP of every class. A TP of a class has that class as both "
    "its true label and its prediction.",
    he="כל חיזוי נכון הוא TP של כל המחלקות. דוגמה היא TP של מחלקה רק כשגם התווית וגם החיזוי שלה הם "
    "המחלקה הזאת.",
)
def shares_all_hits(y_true, y_pred, classes):
    hits = np.sum(np.equal(y_true, y_pred))
    table = [counts(y_true, y_pred, label) for label in classes]
    return mean(2 * hits / (2 * hits + fp + fn) for tp, fp, fn in table if tp + fp + fn)


@as_if(
    en="its counters carry over from one class to the next. Each class has its own TP, FP and FN, "
    "so count afresh for each.",
    he="הספירות ממשיכות להצטבר ממחלקה למחלקה. לכל מחלקה TP, FP ו-FN משלה, ולכן צריך לאפס אותן לפני "
    "כל מחלקה.",
)
def counters_carry_over(y_true, y_pred, classes):
    return mean(micro_f1(y_true, y_pred, classes[: k + 1]) for k in range(len(classes)))


@as_if(
    en="it averaged over every label in the data. Only those in `classes` get a vote.",
    he="היא ממצעת על כל התוויות שבנתונים. רק המחלקות שב-`classes` נכנסות לממוצע.",
    kind="rule",
)
def ignores_classes(y_true, y_pred, classes):
    return mean(class_f1s(y_true, y_pred, sorted({*y_true, *y_pred})))


@as_if(
    en="it dropped every sample whose true label or prediction is outside `classes`. A mix-up with "
    "an unchosen class is still an FP or an FN of the chosen one.",
    he="היא משמיטה כל דוגמה שהתווית או החיזוי שלה אינם ב-`classes`. בלבול עם מחלקה שלא נבחרה הוא "
    "עדיין FP או FN של המחלקה שנבחרה.",
    kind="rule",
)
def drops_other_classes(y_true, y_pred, classes):
    kept = only_rows(y_true, y_pred, lambda *labels: set(labels) <= set(classes))
    return mean(class_f1s(*kept, classes))


@as_if(
    en="it dropped the samples whose true label is outside `classes`. When such a sample is "
    "predicted as a chosen class, it is an FP of that class.",
    he="היא משמיטה את הדוגמאות שהתווית שלהן אינה ב-`classes`. כשהחיזוי של דוגמה כזאת הוא אחת "
    "המחלקות שנבחרו, היא FP של אותה מחלקה.",
    kind="rule",
)
def drops_other_samples(y_true, y_pred, classes):
    return mean(class_f1s(*only_rows(y_true, y_pred, lambda true, _: true in classes), classes))


@as_if(
    en="a class that occurs nowhere scored 0. The model made no mistake about it: its F1 is "
    "undefined, so leave it out of both the sum and the count.",
    he="מחלקה שלא מופיעה בשום מקום מקבלת 0. המודל לא טעה בה: ה-F1 שלה לא מוגדר, ולכן היא לא נכנסת "
    "לסכום ולא נספרת במכנה.",
)
def absent_class_scores_zero(y_true, y_pred, classes):
    return np.nansum(class_f1s(y_true, y_pred, classes)) / len(classes)


@mistake(
    en="Your function returns `nan` as soon as one chosen class occurs nowhere. Leave that class "
    "out and average the others; the result is `nan` only when none remains.",
    he="הפונקציה שלכם מחזירה `nan` ברגע שאחת המחלקות שנבחרו לא מופיעה בשום מקום. השמיטו אותה וחשבו "
    "את הממוצע על השאר; מחזירים `nan` רק כשלא נשארה אף מחלקה.",
)
def absent_class_spoils_mean(y_true, y_pred, classes):
    return np.mean(class_f1s(y_true, y_pred, classes))


@as_if(
    en="it left out every class with no hits, which rewards a model for missing a class "
    "altogether. If the class occurs in either sequence, its F1 is 0 and it counts.",
    he="היא משמיטה כל מחלקה שאין בה חיזוי נכון, וכך מודל מרוויח מהחמצה של מחלקה שלמה. אם המחלקה "
    "מופיעה באחת הסדרות, ה-F1 שלה הוא 0 והיא נספרת.",
)
def skips_missed_classes(y_true, y_pred, classes):
    return mean(score for score in class_f1s(y_true, y_pred, classes) if score > 0)


@as_if(
    en="it left out a class that is predicted but is never the true label. Those predictions are "
    "false alarms: the class's F1 is 0 and it counts.",
    he="היא משמיטה מחלקה שנחזתה אבל אינה מופיעה בתוויות. החיזויים האלה הם אזעקות שווא: ה-F1 של "
    "המחלקה הוא 0 והיא נספרת.",
)
def skips_predicted_only(y_true, y_pred, classes):
    return mean(class_f1s(y_true, y_pred, [label for label in classes if label in y_true]))


@as_if(
    en="it left out a class that is never predicted. That class has no Precision, but the model "
    "missed all of it: its F1 is 0 and it counts.",
    he="היא משמיטה מחלקה שאף פעם לא נחזתה. למחלקה כזאת אין Precision, אבל המודל החמיץ את כל "
    "הדוגמאות שלה: ה-F1 שלה הוא 0 והיא נספרת.",
)
def skips_never_predicted(y_true, y_pred, classes):
    return mean(class_f1s(y_true, y_pred, [label for label in classes if label in y_pred]))


@as_if(
    en="a class had to occur in both `y_true` and `y_pred`. One is enough: its F1 is then 0 and it "
    "counts. Leave out only a class that is in neither.",
    he="מחלקה חייבת להופיע גם ב-`y_true` וגם ב-`y_pred`. מספיק שתופיע באחד מהם: אז ה-F1 שלה הוא 0 "
    "והיא נספרת. משמיטים רק מחלקה שלא מופיעה באף אחד מהם.",
)
def needs_both_sequences(y_true, y_pred, classes):
    return mean(class_f1s(y_true, y_pred, set(classes) & set(y_true) & set(y_pred)))


@as_if(
    en="it averaged over the labels that it finds in `y_true`. Only those in `classes` get a vote, "
    "and all of those do.",
    he="היא מחשבת ממוצע על התוויות שמופיעות ב-`y_true`. צריך לחשב אותו בדיוק על המחלקות "
    "שב-`classes`.",
    kind="rule",
)
def classes_from_true_labels(y_true, y_pred, classes):
    return mean(class_f1s(y_true, y_pred, sorted(set(y_true))))


@mistake(
    en="Your function returns an F1 for each class. One step remains: their plain mean.",
    he="הפונקציה שלכם מחזירה F1 לכל מחלקה. נשאר עוד צעד אחד: לחשב ממוצע פשוט של הערכים האלה.",
    kind="convention",
)
def never_averages(y_true, y_pred, classes):
    return class_f1s(y_true, y_pred, classes)
