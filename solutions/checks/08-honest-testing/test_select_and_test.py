"""Wherever models tie there are 2, 4 or 8 validation samples, so that the tie is exact in floating
point however an answer orders its arithmetic."""

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.cases import same_length
from solutions.checks.honest_testing_cases import LABEL_SETS, contest
from solutions.honest_testing import select_and_test


def legal(y_val, preds_val, y_test, preds_test):
    are_aligned = same_length(y_val, *preds_val) and same_length(y_test, *preds_test)
    return same_length(preds_val, preds_test) and are_aligned


exercise = Exercise(
    select_and_test,
    points=2.5,
    legal=legal,
    label_arguments=4,
    examples=[
        Case(
            [1, 0, 1, 0],
            [[1, 1, 0, 0], [1, 0, 1, 1], [0, 0, 1, 0]],
            [0, 1, 1, 0, 1],
            [[0, 1, 1, 0, 1], [0, 0, 1, 1, 1], [0, 1, 1, 0, 0]],
        ),
        Case([*"aei"], [[*"aee"], [*"iea"]], [*"ea"], [[*"ee"], [*"ea"]]),
    ],
    hints=[
        Text(
            en="First choose, then measure. Which two arguments may the choice look at?",
            he="קודם בוחרים, ואחר כך מודדים. באילו שני ארגומנטים מותר להשתמש בשלב הבחירה?",
        ),
        Text(
            en="Make a list with each model's validation Accuracy. You need the place of the "
            "largest value, not the value.",
            he="הכינו רשימה עם ה-Accuracy של כל מודל על סט הוולידציה. אתם צריכים את המקום של הערך "
            "הגדול ביותר, ולא את הערך עצמו.",
        ),
        Text(
            en="`np.argmax` and `list.index` both give the first place on a tie. Use that place to "
            "take one row of `preds_test`, and compare only that row with `y_test`.",
            he="בתיקו, גם `np.argmax` וגם `list.index` מחזירות את המקום הראשון. קחו מ-`preds_test` "
            "את השורה שבמקום הזה, והשוו רק אותה ל-`y_test`.",
        ),
    ],
)

ORDINARY = [
    contest((5, [2, 4, 1]), (7, [6, 3, 1])),
    contest((6, [5, 2, 3]), (7, [4, 6, 2])),
    contest((7, [3, 1, 6, 4]), (3, [0, 3, 2, 1])),
    contest((5, [1, 3, 2, 4]), (9, [8, 2, 6, 5])),
    contest((7, [4, 2, 3, 6, 5]), (6, [2, 5, 3, 1, 4])),
]


@idea(en="Choosing on validation alone", he="בחירה לפי סט הוולידציה בלבד")
def test_choice(answer):
    answer.agrees_on(ORDINARY, part=lambda result: result[0])


test_report = idea(
    en="Reporting the chosen model's test Accuracy",
    he="דיווח על ה-Accuracy שהמודל הנבחר השיג על סט המבחן",
    cases=ORDINARY,
)
test_ties = edge(
    en="Models that tie on validation",
    he="תיקו בין מודלים על סט הוולידציה",
    cases=[
        contest((4, [3, 3]), (3, [1, 2])),
        contest((8, [2, 6, 6, 5, 6]), (5, [5, 2, 4, 3, 1])),
        contest((4, [1, 2, 2]), (5, [2, 4, 3])),
    ],
)
test_extremes = edge(
    en="One model, or none that is ever right",
    he="מודל יחיד, או מודלים שתמיד טועים",
    cases=[
        contest((3, [2]), (4, [1])),
        contest((2, [0]), (3, [2])),
        contest((1, [0, 1]), (1, [1, 0])),
    ],
)
test_labels = edge(
    en="Other labels, and more than two classes",
    he="תוויות אחרות, ויותר משתי מחלקות",
    cases=[contest((6, [3, 5, 2]), (7, [6, 4, 1]), labels) for labels in LABEL_SETS],
)
test_long = edge(
    en="Hundreds of samples, and close results",
    he="מאות דוגמאות, ותוצאות קרובות",
    cases=[contest((300, [269, 40, 270, 268]), (290, [280, 30, 263, 270]))],
)


def accuracies(y_true, models):
    return np.equal(models, y_true).mean(axis=1)


@as_if(
    en="it chooses on the test set, whose best result is partly luck. Choose on validation only.",
    he="היא בוחרת לפי סט המבחן, אבל חלק מהתוצאה הטובה ביותר בסט הזה הוא מזל. בחרו לפי סט הוולידציה "
    "בלבד.",
    kind="formula",
)
def chooses_on_test(y_val, preds_val, y_test, preds_test):
    return select_and_test(y_test, preds_test, y_test, preds_test)


@as_if(
    en="it reports the validation Accuracy. The model was picked for that very number, so measure "
    "it again on the test set.",
    he="היא מחזירה את ה-Accuracy על סט הוולידציה. המודל נבחר בדיוק בזכות המספר הזה, ולכן צריך "
    "לבחון את המודל מחדש על סט המבחן.",
    kind="formula",
)
def reports_validation(y_val, preds_val, y_test, preds_test):
    return select_and_test(y_val, preds_val, y_val, preds_val)


@as_if(
    en="it reports the best test Accuracy of any model. Report the chosen model's, even if another "
    "did better.",
    he="היא מחזירה את ה-Accuracy הגבוה ביותר שמודל כלשהו השיג על סט המבחן. החזירו את התוצאה של "
    "המודל שנבחר, גם אם מודל אחר הצליח יותר.",
    kind="formula",
)
def reports_best_test(y_val, preds_val, *test):
    return select_and_test(y_val, preds_val, *test)[0], accuracies(*test).max()


@as_if(
    en="it tests the last model in the list, as a loop's leftover variable would. Test the one "
    "that you chose.",
    he="היא בוחנת את המודל האחרון ברשימה, כמו שקורה כשמשתמשים במשתנה הלולאה אחרי שהיא הסתיימה. "
    "בחנו את המודל שבחרתם.",
    kind="formula",
)
def measures_last_model(y_val, preds_val, *test):
    return select_and_test(y_val, preds_val, *test)[0], accuracies(*test)[-1]


@as_if(
    en="it chooses the lowest validation Accuracy. Unlike a cost, higher is better here.",
    he="היא בוחרת את המודל עם ה-Accuracy הנמוך ביותר. בניגוד לעלות, כאן מחפשים את הערך הגבוה "
    "ביותר.",
    kind="formula",
)
def chooses_worst(y_val, preds_val, *test):
    worst = accuracies(y_val, preds_val).argmin()
    return worst, accuracies(*test)[worst]


@as_if(
    en="it divides the right test predictions by the size of the validation set. The two sets can "
    "differ in size.",
    he="היא מחלקת את מספר החיזויים הנכונים בסט המבחן בגודל של סט הוולידציה. שני הסטים לא תמיד "
    "באותו גודל.",
    kind="rule",
)
def divides_by_validation(y_val, preds_val, y_test, preds_test):
    index, value = select_and_test(y_val, preds_val, y_test, preds_test)
    return index, value * len(y_test) / len(y_val)


@as_if(
    en="the models were numbered from 1. The first has index 0.",
    he="מספור המודלים מתחיל ב-1. האינדקס של המודל הראשון הוא 0.",
    kind="convention",
)
def counts_from_one(*arguments):
    index, value = select_and_test(*arguments)
    return index + 1, value


@as_if(
    en="the last model wins a tie. The first should.",
    he="בתיקו מנצח המודל האחרון. לפי הכללים מנצח הראשון.",
)
def last_on_ties(y_val, preds_val, y_test, preds_test):
    index, value = select_and_test(y_val, preds_val[::-1], y_test, preds_test[::-1])
    return len(preds_val) - 1 - index, value


in_other_units = as_if(
    en="the Accuracy were a count or a percentage. Return a share of the test set, from 0 to 1.",
    he="היא מחזירה את מספר החיזויים הנכונים, או Accuracy באחוזים. החזירו את החלק היחסי של החיזויים "
    "הנכונים בסט המבחן, מספר בין 0 ל-1.",
    kind="convention",
)


@in_other_units
def counts_hits(y_val, preds_val, y_test, preds_test):
    index, value = select_and_test(y_val, preds_val, y_test, preds_test)
    return index, value * len(y_test)


@in_other_units
def accuracy_in_percent(*arguments):
    index, value = select_and_test(*arguments)
    return index, 100 * value


@as_if(
    en="the test set broke a tie. Then it has taken part in the choice; take the first model.",
    he="סט המבחן מכריע בתיקו. כך הוא משתתף בבחירה; בחרו את המודל הראשון.",
)
def breaks_ties_on_test(y_val, preds_val, *test):
    best = np.argmax(accuracies(y_val, preds_val) + 1e-9 * accuracies(*test))
    return best, accuracies(*test)[best]


@as_if(
    en="the last model always wins. When you meet a better model, store its Accuracy too.",
    he="המודל האחרון מנצח תמיד. כשאתם מוצאים מודל טוב יותר, שמרו גם את ה-Accuracy שלו.",
    kind="formula",
)
def best_never_updated(y_val, preds_val, *test):
    return len(preds_val) - 1, accuracies(*test)[-1]
