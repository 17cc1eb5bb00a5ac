import math

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge
from solutions.calibration import brier_score
from solutions.checks import calibration_cases as cases
from solutions.checks.calibration_cases import only

exercise = Exercise(
    brier_score,
    points=2,
    legal=cases.legal,
    examples=[
        cases.FOUR_PATCHES,
        Case([0, 0], [0.1, 0.3]),
        Case([1, 0, 0, 0], [1.0, 0.0, 0.0, 1.0]),
    ],
    hints=[
        Text(
            en="Start with one sample. How far is a forecast of 0.9 from the label 1? And from 0?",
            he="התחילו בדוגמה אחת. מה המרחק בין התחזית 0.9 לתווית 1? ובינה לתווית 0?",
        ),
        Text(
            en="The label is a number, so you can subtract it: you need no `if` and no threshold.",
            he="התווית היא מספר, ואפשר פשוט לחסר אותה מהתחזית. אין צורך ב-`if` או בערך סף.",
        ),
        Text(
            en="Square each sample's difference, and only then take the mean. Lists cannot be "
            "subtracted: loop over the pairs with `zip`, or convert with `np.asarray`.",
            he="העלו בריבוע את ההפרש של כל דוגמה, ורק אחר כך חשבו ממוצע. אי אפשר לחסר רשימה "
            "מרשימה, ולכן עברו על הזוגות בעזרת `zip` או המירו את הרשימות למערכים בעזרת "
            "`np.asarray`.",
        ),
    ],
)

test_mostly_right = cases.test_mostly_right
test_often_wrong = cases.test_often_wrong
test_one_class = cases.test_one_class
test_certain = edge(
    en="Probabilities of exactly 0 and 1",
    he="הסתברויות של 0 ושל 1 בדיוק",
    cases=[*cases.CERTAIN_AND_RIGHT, *cases.CERTAIN_AND_WRONG],
)
test_long = edge(
    en="Hundreds of samples", he="מאות דוגמאות", cases=[Case(*cases.forecasts(300, 1))]
)


@as_if(
    en="it averages the distances without squaring them. That metric rewards a forecaster for "
    "exaggerating. Square each difference.",
    he="היא מחשבת ממוצע של המרחקים בלי להעלות אותם בריבוע. במדד כזה משתלם להפריז בביטחון. העלו "
    "כל הפרש בריבוע.",
)
def absolute_error(y_true, probabilities):
    distances = np.abs(np.subtract(probabilities, y_true))
    return brier_score([0] * len(y_true), np.sqrt(distances).tolist())


@as_if(
    en="it takes a square root at the end, as RMSE does. The Brier score is the mean of the "
    "squares itself.",
    he="היא מוציאה שורש בסוף, כמו ב-RMSE. מדד Brier הוא ממוצע הריבועים עצמו, בלי שורש.",
    kind="convention",
)
def takes_root(y_true, probabilities):
    return math.sqrt(brier_score(y_true, probabilities))


@as_if(
    en="it first turns each probability into 0 or 1, which gives the error rate. Use the "
    "probabilities as they are: 0.6 and 0.99 are different forecasts.",
    he="היא הופכת תחילה כל הסתברות ל-0 או ל-1, וכך מתקבל שיעור הטעויות. השתמשו בהסתברויות כמו שהן: "
    "0.6 ו-0.99 הן תחזיות שונות.",
)
def thresholds_first(y_true, probabilities):
    return brier_score(y_true, [int(p > 0.5) for p in probabilities])


@as_if(
    en="it adds up the squared errors of both classes, which doubles the result. Brier himself "
    "did so, but here each sample has one term, for the probability of 1.",
    he="היא מחברת את ריבועי השגיאות של שתי המחלקות, ולכן התוצאה כפולה. כך הגדיר Brier עצמו את "
    "המדד, אבל אצלנו יש לכל דוגמה מחובר אחד, לפי ההסתברות של התווית 1.",
    kind="convention",
)
def both_classes(y_true, probabilities):
    return 2 * brier_score(y_true, probabilities)


@as_if(
    en="it averages the differences first and squares afterwards, so that a forecast that is too "
    "high cancels one that is too low. Square each difference before the mean.",
    he="היא מחשבת קודם את ממוצע ההפרשים ורק אז מעלה בריבוע, וכך תחזית גבוהה מדי מקזזת תחזית "
    "נמוכה מדי. העלו כל הפרש בריבוע לפני חישוב הממוצע.",
)
def squares_the_mean(y_true, probabilities):
    return brier_score([np.mean(y_true)], [np.mean(probabilities)])


@as_if(
    en="it measures the positive samples only. A negative one counts too: its error is the "
    "probability that it was given.",
    he="היא מביאה בחשבון רק את הדוגמאות החיוביות. גם דוגמה שלילית נספרת: השגיאה שלה היא ההסתברות "
    "שקיבלה.",
)
def positives_only(y_true, probabilities):
    labels, kept = only(lambda y, _: y == 1, y_true, probabilities)
    return brier_score(labels, kept) if kept else math.nan


@cases.mistake_of_opposite_class
def opposite_class(y_true, probabilities):
    return brier_score(y_true, [1 - p for p in probabilities])


@cases.mistake_of_sum
def total(y_true, probabilities):
    return brier_score(y_true, probabilities) * len(y_true)


mistake_of_one_term = as_if(
    en="only one sample's error counted. Add each to the total with `+=`, and `return` after the "
    "loop, not inside it.",
    he="נספרת רק השגיאה של דוגמה אחת. הוסיפו כל שגיאה לסכום בעזרת `+=`, וכתבו את ה-`return` אחרי "
    "הלולאה ולא בתוכה.",
)


@mistake_of_one_term
def first_only(y_true, probabilities):
    return brier_score(y_true[:1], probabilities[:1]) / len(y_true)


@mistake_of_one_term
def last_only(y_true, probabilities):
    return brier_score(y_true[-1:], probabilities[-1:]) / len(y_true)
