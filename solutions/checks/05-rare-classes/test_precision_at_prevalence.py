from itertools import product
from math import nan

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.checks.rare_classes_cases import ratio
from solutions.rare_classes import precision_at_prevalence

exercise = Exercise(
    precision_at_prevalence,
    points=1.5,
    legal=lambda *rates: all(0 <= rate <= 1 for rate in rates),
    examples=[
        Case(0.9, 0.01, 0.001),
        Case(0.9, 0.3, 0.5),
        Case(0.8, 0.2, 0.2),
        Case(0.6, 0.0, 0.01),
        Case(0.0, 0.0, 0.3),
    ],
    hints=[
        Text(
            en="Picture a population of size 1. How much of it is positive, and how much negative?",
            he="דמיינו אוכלוסייה בגודל 1. איזה חלק ממנה חיובי, ואיזה שלילי?",
        ),
        Text(
            en="TPR applies to the positives alone and FPR to the negatives alone. What share of "
            "the whole population ends up as TP, and what share as FP?",
            he="ה-TPR חל רק על הדוגמאות החיוביות, וה-FPR רק על השליליות. איזה חלק מכל האוכלוסייה "
            "יהיה TP, ואיזה חלק יהיה FP?",
        ),
        Text(
            en="Treat those two shares as the counts in Precision's definition, without rounding "
            "them. Dividing plain Python numbers by 0 raises an error, so look before you divide.",
            he="הציבו את שני החלקים האלה בהגדרה של Precision כאילו היו ספירות, בלי לעגל. במספרים "
            "רגילים של Python חילוק ב-0 גורם לשגיאה, ולכן בדקו את המכנה לפני שאתם מחלקים.",
        ),
    ],
)


@idea(en="Rare positives", he="מחלקה חיובית נדירה")
def test_rare(answer):
    rates = product([0.55, 0.95], [0.002, 0.03, 0.07], [0.004, 0.01])
    answer.agrees_on(Case(*three) for three in rates)


@idea(en="Common positives", he="מחלקה חיובית נפוצה")
def test_common(answer):
    rates = product([0.35, 0.8], [0.15, 0.4], [0.1, 0.25, 0.7])
    answer.agrees_on(Case(*three) for three in rates)


@edge(en="A rate or a prevalence of 0 or 1", he="ערך 0 או 1 ב-TPR, ב-FPR או בשכיחות")
def test_extremes(answer):
    rates = product([0.0, 0.5, 1.0], repeat=3)
    answer.agrees_on(Case(t, f, p) for t, f, p in rates if t * p or f * (1 - p))
    answer.agrees_on([Case(1, 1, 0.3), Case(1, 0, 1), Case(0, 1, 0)])


@edge(en="No alarms at all", he="אין אף אזעקה")
def test_undefined(answer):
    answer.agrees_on(
        [
            Case(0.0, 0.0, 0.5),
            Case(0.7, 0.0, 0.0),
            Case(0.0, 0.4, 1.0),
            Case(0, 0, 0),
            Case(0, 0, 1),
        ]
    )


@edge(en="One in a million, and rarer", he="אחד למיליון, ואף פחות")
def test_tiny_rates(answer):
    answer.agrees_on(
        [
            Case(0.99, 1e-6, 1e-6),
            # Below every usual tolerance, so that they all give the same results.
            Case(0.75, 1e-18, 4e-18),
            Case(2e-18, 1e-18, 0.25),
            Case(0.9, 0.2, 1e-6),
            Case(1e-6, 0.9, 0.999999),
        ]
    )


@mistake(
    en="Your function ignores the prevalence, as if half the samples were always positive. TPR is "
    "a share of the positives and FPR of the negatives, so weigh each by the size of its group.",
    he="הפונקציה שלכם מתעלמת מהשכיחות, כאילו תמיד חצי מהדוגמאות חיוביות. ה-TPR מחושב מתוך הדוגמאות "
    "החיוביות וה-FPR מתוך השליליות, ולכן צריך למשקל כל אחד מהם לפי גודל הקבוצה שלו.",
)
def ignores_prevalence(tpr, fpr, prevalence):
    return ratio(tpr, tpr + fpr)


@as_if(
    en="FPR applied to the whole population. Only a negative can raise a false alarm, and the "
    "negatives are `1 - prevalence` of it.",
    he="ה-FPR חל על כל האוכלוסייה. רק דוגמה שלילית יכולה להפעיל אזעקת שווא, וחלקן של הדוגמאות "
    "השליליות הוא `1 - prevalence`.",
)
def fpr_of_everyone(tpr, fpr, prevalence):
    return ratio(tpr * prevalence, tpr * prevalence + fpr)


@as_if(
    en="the false alarms were `fpr - prevalence`, which is what `fpr * 1 - prevalence` computes. "
    "Put brackets round `1 - prevalence`.",
    he="אזעקות השווא הן `fpr - prevalence`, וזה מה שהביטוי `fpr * 1 - prevalence` מחשב. שימו "
    "סוגריים סביב `1 - prevalence`.",
)
def missing_brackets(tpr, fpr, prevalence):
    return ratio(tpr * prevalence, tpr * prevalence + fpr - prevalence)


@as_if(
    en="`fpr` were Specificity. It already is the share of the negatives that raise a false alarm, "
    "so do not take it from 1.",
    he="`fpr` הוא ה-Specificity. הוא כבר חלקן של הדוגמאות השליליות שמפעילות אזעקת שווא, ואין צורך "
    "לחסר אותו מ-1.",
)
def fpr_as_specificity(tpr, fpr, prevalence):
    return precision_at_prevalence(tpr, 1 - fpr, prevalence)


@as_if(
    en="`prevalence` were the share of the negatives. It is the share of the positives, so it goes "
    "with TPR.",
    he="`prevalence` הוא חלקן של הדוגמאות השליליות. למעשה זהו חלקן של הדוגמאות החיוביות, ולכן "
    "כופלים בו את ה-TPR.",
)
def prevalence_of_negatives(tpr, fpr, prevalence):
    return precision_at_prevalence(tpr, fpr, 1 - prevalence)


@as_if(
    en="`prevalence` were a percentage. It is a share between 0 and 1: one in a hundred arrives as "
    "`0.01`.",
    he="`prevalence` נתון באחוזים. זהו מספר בין 0 ל-1: אחד למאה נכתב `0.01`.",
    kind="convention",
)
def prevalence_in_percent(tpr, fpr, prevalence):
    return precision_at_prevalence(tpr, fpr, prevalence / 100)


@as_if(
    en="it assumed that every positive is caught. Only a share `tpr` of them raise a true alarm.",
    he="כל הדוגמאות החיוביות נתפסות. רק חלק מהן, `tpr`, מפעילות אזעקת אמת.",
)
def ignores_tpr(tpr, fpr, prevalence):
    return precision_at_prevalence(1, fpr, prevalence)


@as_if(
    en="the numerator were TPR alone. The true alarms are `tpr * prevalence` of the population, "
    "above the line as well as below it.",
    he="במונה יש רק TPR. חלקן של אזעקות האמת באוכלוסייה הוא `tpr * prevalence`, גם במונה וגם "
    "במכנה.",
)
def unweighted_numerator(tpr, fpr, prevalence):
    return ratio(tpr, tpr * prevalence + fpr * (1 - prevalence))


@mistake(
    en="Your function returns the TPR: the chance of an alarm, given a positive. Precision asks "
    "the reverse, the chance of a positive given an alarm, so false alarms enter its denominator.",
    he="הפונקציה שלכם מחזירה את ה-TPR: הסיכוי לאזעקה כשהדוגמה חיובית. ה-Precision עונה על השאלה "
    "ההפוכה: מה הסיכוי שהדוגמה חיובית כשיש אזעקה. לכן אזעקות השווא נכנסות למכנה.",
)
def computes_recall(tpr, fpr, prevalence):
    return tpr


@mistake(
    en="Your function returns the true alarms as a share of the whole population. Precision is "
    "their share of the alarms, true and false.",
    he="הפונקציה שלכם מחזירה את חלקן של אזעקות האמת בכל האוכלוסייה. ה-Precision הוא חלקן מתוך "
    "האזעקות בלבד, אמת ושווא יחד.",
)
def share_of_population(tpr, fpr, prevalence):
    return tpr * prevalence


@as_if(
    en="it divided the true alarms by the false ones. Precision divides by all the alarms, so it "
    "never exceeds 1.",
    he="היא מחלקת את אזעקות האמת באזעקות השווא. ב-Precision מחלקים בכל האזעקות, ולכן הוא לעולם לא "
    "גדול מ-1.",
)
def computes_odds(tpr, fpr, prevalence):
    return ratio(tpr * prevalence, fpr * (1 - prevalence))


@mistake(
    en="Your function computes Accuracy, which also credits the true negatives. Precision looks "
    "at the alarms alone.",
    he="הפונקציה שלכם מחשבת Accuracy, שמביא בחשבון גם את TN. ב-Precision מתחשבים רק באזעקות.",
)
def computes_accuracy(tpr, fpr, prevalence):
    return tpr * prevalence + (1 - fpr) * (1 - prevalence)


@mistake(
    en="Your function returns the share of the alarms that are false. Precision is the share that "
    "are true.",
    he="הפונקציה שלכם מחזירה את חלקן של אזעקות השווא מתוך כל האזעקות. ה-Precision הוא חלקן של "
    "אזעקות האמת.",
)
def false_discovery_rate(tpr, fpr, prevalence):
    return 1 - precision_at_prevalence(tpr, fpr, prevalence)


@as_if(
    en="it counted whole people in a population of 100,000. Rounding wipes out the rarest events: "
    "work with the shares themselves.",
    he="היא מעגלת למספר שלם של אנשים באוכלוסייה של 100,000. העיגול מוחק את המקרים הנדירים ביותר: "
    "עבדו עם החלקים היחסיים עצמם.",
    kind="rule",
)
def counts_whole_people(tpr, fpr, prevalence):
    ill = round(100_000 * prevalence)
    tp, fp = round(tpr * ill), round(fpr * (100_000 - ill))
    return ratio(tp, tp + fp)


@as_if(
    en="a tiny denominator were 0, as a tolerance makes it. Alarms that are very rare still have a "
    "Precision; only exactly 0 gives `nan`.",
    he="מכנה זעיר נחשב 0, כמו בהשוואה מקורבת. גם לאזעקות נדירות מאוד יש Precision; רק מכנה שהוא "
    "בדיוק 0 נותן `nan`.",
)
def tiny_counts_as_zero(tpr, fpr, prevalence):
    alarms = tpr * prevalence + fpr * (1 - prevalence)
    return tpr * prevalence / alarms if alarms > 1e-8 else nan


@mistake(
    en="Your function returns `nan` whenever there are no true alarms. If there are false ones, "
    "Precision is 0; it is undefined only with no alarms at all.",
    he="הפונקציה שלכם מחזירה `nan` בכל פעם שאין אזעקות אמת. אם יש אזעקות שווא, ה-Precision הוא 0; "
    "הוא לא מוגדר רק כשאין אזעקות בכלל.",
)
def nan_without_hits(tpr, fpr, prevalence):
    return precision_at_prevalence(tpr, fpr, prevalence) or nan
