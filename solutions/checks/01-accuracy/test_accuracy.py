import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.accuracy import accuracy
from solutions.cases import all_pairs, random_pairs, same_length

exercise = Exercise(
    accuracy,
    points=3,
    legal=same_length,
    label_arguments=2,
    examples=[
        Case([1, 0, 0, 1], [1, 0, 1, 1]),
        Case(np.array([0, 0, 0, 0, 1]), np.array([0, 1, 0, 1, 0])),
        Case(["cat", "dog", "fox"], ["cat", "fox", "fox"]),
        Case([2, 7, -1, 7], [7, 2, -1, 2]),
        Case([3], [3]),
    ],
    hints=[
        Text(
            en="Do the first example on paper. Which two numbers did you divide?",
            he="פתרו על דף את הדוגמה הראשונה שבתרגיל. אילו שני מספרים חילקתם זה בזה?",
        ),
        Text(
            en="Compare each label with the prediction in the same position. Ask only whether "
            "they are equal: labels are names, so do not subtract or multiply them.",
            he="השוו כל תווית לחיזוי שנמצא באותו מקום. בדקו רק אם הם שווים: תוויות הן שמות, ולכן "
            "לא עושים בהן פעולות חשבון.",
        ),
        Text(
            en="`zip` walks along two sequences together. If you prefer numpy, convert with "
            "`np.asarray` first, because `==` between two lists gives a single answer. Either "
            "way, `True` counts as 1 in a sum.",
            he="בעזרת `zip` אפשר לעבור על שתי סדרות יחד. אם אתם מעדיפים numpy, המירו אותן קודם "
            "למערכים בעזרת `np.asarray`, כי `==` בין שתי רשימות מחזיר תשובה אחת בלבד. בשתי הדרכים, "
            "`True` נספר בסכום כ-1.",
        ),
    ],
)


@idea(
    en="The share of correct predictions, when the classes are the same size",
    he="שיעור החיזויים הנכונים, כשהמחלקות שוות בגודלן",
)
def test_balanced(answer):
    answer.agrees_on(
        [
            Case([0, 1, 0, 1], [0, 1, 0, 0]),
            Case([1, 1, 0, 0], [0, 0, 1, 0]),
            Case([1, 0, 1, 0, 1, 0], [1, 0, 1, 1, 1, 0]),
            Case([0, 0, 0, 1, 1, 1], [1, 1, 0, 0, 0, 1]),
            Case([0, 1, 1, 0, 1, 0, 0, 1], [0, 1, 0, 0, 0, 1, 0, 1]),
        ]
    )


@idea(
    en="Every sample counts the same, also when one class is larger",
    he="לכל הדוגמאות אותו משקל, גם כשמחלקה אחת גדולה יותר",
)
def test_imbalanced(answer):
    answer.agrees_on(
        [
            Case([0, 0, 1], [0, 1, 1]),
            Case([1, 1, 1, 0], [0, 1, 0, 1]),
            Case([0, 0, 0, 1, 0], [0, 0, 1, 1, 0]),
            Case([1, 0, 1, 1, 1], [1, 0, 0, 1, 0]),
            Case([0, 1, 0, 0, 0, 1, 0], [0, 0, 0, 1, 0, 1, 0]),
            Case([1, 1, 0, 1, 1, 0, 1, 1, 1], [0, 1, 1, 0, 0, 0, 1, 0, 1]),
        ]
    )


@edge(en="One or two samples", he="דוגמה אחת או שתיים")
def test_tiny(answer):
    answer.agrees_on(Case(*pair) for pair in all_pairs([0, 1], 2))


@edge(en="All right, all wrong, or always the same guess", he="הכול נכון, הכול שגוי, או ניחוש קבוע")
def test_extremes(answer):
    y_true = [0, 1, 0, 0, 1]
    guesses = [y_true, [1, 0, 1, 1, 0], [0] * 5, [1] * 5]
    answer.agrees_on(Case(y_true, y_pred) for y_pred in guesses)


@edge(en="Three or more classes", he="שלוש מחלקות או יותר")
def test_many_classes(answer):
    pairs = [*random_pairs([0, 1, 2], [3, 4, 6, 9]), *random_pairs(range(12), [7, 11])]
    answer.agrees_on(Case(*pair) for pair in [([0, 1, 2], [0, 2, 1]), *pairs])


@edge(en="A class that occurs on one side only", he="מחלקה שמופיעה רק בתוויות או רק בחיזויים")
def test_absent_class(answer):
    answer.agrees_on(
        [
            Case([0, 0, 0], [0, 1, 0]),
            Case([1, 1, 1, 1], [1, 0, 1, 1]),
            Case([0, 1, 1], [0, 2, 1]),
            Case([0, 1, 2, 2], [1, 1, 2, 2]),
            Case([1, 2, 2], [0, 1, 1]),
        ]
    )


@edge(en="Negative or large labels", he="תוויות שליליות או גדולות")
def test_any_integers(answer):
    pairs = [
        ([-1], [1]),
        ([-1, 1, 1], [1, 1, -1]),
        ([-1, -2, -2], [-2, -2, -2]),
        ([1000, 1001, 1256], [1000, 1000, 1000]),
        *random_pairs([7, -3, 0, 40], [5, 8]),
    ]
    answer.agrees_on(Case(*pair) for pair in pairs)


@edge(en="Labels that are strings", he="תוויות שהן מחרוזות")
def test_strings(answer):
    pairs = [
        (["no"], ["no"]),
        (["cat", "cat", "cat"], ["cat", "cats", "cat"]),
        (["soil", "red soil", "red"], ["soil", "soil", "red soil"]),
        (["a", "A", "b"], ["A", "A", "b"]),
        (["1", "01", "2"], ["1", "1", "2"]),
        *random_pairs(["red", "grey", "damp grey"], [4, 7]),
    ]
    answer.agrees_on(Case(*pair) for pair in pairs)


@edge(en="Hundreds of samples", he="מאות דוגמאות")
def test_long(answer):
    answer.agrees_on(Case(*pair) for pair in random_pairs([0] * 9 + [1], [311]))


def hits(y_true, y_pred):
    return np.asarray(y_true) == np.asarray(y_pred)


@as_if(
    en="it counts the wrong predictions: that is the error rate. Accuracy is the share of the "
    "right ones, so a perfect classifier gets 1.",
    he="היא סופרת את החיזויים השגויים, וכך מתקבל שיעור הטעויות. המדד Accuracy הוא שיעור החיזויים "
    "הנכונים, ולכן מסווג מושלם מקבל 1.",
    see="accuracy",
)
def error_rate(y_true, y_pred):
    return np.mean(~hits(y_true, y_pred))


@as_if(
    en="it returns the number of correct predictions. Accuracy is their share of all the samples, "
    "a number from 0 to 1.",
    he="היא מחזירה את מספר החיזויים הנכונים. המדד Accuracy הוא החלק היחסי שלהם מתוך כל הדוגמאות, "
    "מספר בין 0 ל-1.",
    see="accuracy",
    kind="convention",
)
def returns_count(y_true, y_pred):
    return np.sum(hits(y_true, y_pred))


@as_if(
    en="it gives 1 when every prediction is right and 0 otherwise. Comparing whole sequences at "
    "once does that, and so does dividing with `//`. Each correct prediction should earn its own "
    "part of the result.",
    he="היא מחזירה 1 כשכל החיזויים נכונים, ו-0 בכל מקרה אחר. זה קורה כשמשווים סדרות שלמות בבת אחת, "
    "או כשמחלקים בעזרת `//`. כל חיזוי נכון צריך לתרום את חלקו לתוצאה.",
)
def all_or_nothing(y_true, y_pred):
    return float(list(y_true) == list(y_pred))


@as_if(
    en="a prediction is correct only when both it and the label are 1. Saying 0 about a 0 is just "
    "as correct, and so is a match in any other class.",
    he="חיזוי נחשב נכון רק כשגם הוא וגם התווית שווים 1. גם חיזוי 0 כשהתווית היא 0 הוא חיזוי נכון, "
    "וכך גם התאמה בכל מחלקה אחרת.",
    see="accuracy",
)
def counts_only_positive_hits(y_true, y_pred):
    return np.mean(hits(y_true, y_pred) & (np.asarray(y_true) == 1))


@as_if(
    en="it looks only at the samples whose label is 1: that is Recall, a metric of lesson 3. "
    "Accuracy looks at all the samples, of every class.",
    he="היא בודקת רק את הדוגמאות שהתווית שלהן 1. זה Recall, מדד שנלמד בשיעור 3. ב-Accuracy בודקים "
    "את כל הדוגמאות, מכל המחלקות.",
    see="accuracy",
)
def computes_recall(y_true, y_pred):
    return np.mean(hits(y_true, y_pred)[np.asarray(y_true) == 1])


@as_if(
    en="it looks only at the samples predicted as 1: that is Precision, a metric of lesson 3. "
    "Accuracy looks at all the predictions.",
    he="היא בודקת רק את הדוגמאות שהחיזוי שלהן 1. זה Precision, מדד שנלמד בשיעור 3. ב-Accuracy "
    "בודקים את כל החיזויים.",
    see="accuracy",
)
def computes_precision(y_true, y_pred):
    return np.mean(hits(y_true, y_pred)[np.asarray(y_pred) == 1])


@as_if(
    en="it scores each class separately and averages the scores: that is balanced Accuracy. In "
    "plain Accuracy every sample counts the same, so a larger class counts for more.",
    he="היא מחשבת תוצאה לכל מחלקה בנפרד ואז את ממוצע התוצאות, וזה Accuracy מאוזן. ב-Accuracy רגיל "
    "לכל הדוגמאות אותו משקל, ולכן מחלקה גדולה משפיעה יותר.",
    see="accuracy",
)
def averages_classes(y_true, y_pred):
    correct = hits(y_true, y_pred)
    return np.mean([np.mean(correct[np.asarray(y_true) == label]) for label in np.unique(y_true)])


@as_if(
    en="it divides the correct predictions by the wrong ones. The denominator is all the "
    "predictions, right and wrong together.",
    he="היא מחלקת את מספר החיזויים הנכונים במספר החיזויים השגויים. במכנה צריכים להיות כל החיזויים, "
    "הנכונים והשגויים יחד.",
    see="accuracy",
)
def divides_by_errors(y_true, y_pred):
    correct = int(np.sum(hits(y_true, y_pred)))
    return correct / (len(y_true) - correct) if correct < len(y_true) else np.nan


@as_if(
    en="a prediction is correct whenever it appears somewhere in `y_true`. It has to equal the "
    "label of its own sample, the one in the same position.",
    he="חיזוי נחשב נכון אם הוא מופיע במקום כלשהו ב-`y_true`. הוא צריך להיות שווה לתווית של הדוגמה "
    "שלו, זו שנמצאת באותו מקום.",
    see="accuracy",
)
def ignores_positions(y_true, y_pred):
    return np.mean(np.isin(y_pred, y_true))


@as_if(
    en="it stops counting after the first sample. If you wrote a loop, see whether `return` is "
    "indented inside it.",
    he="היא מפסיקה לספור אחרי הדוגמה הראשונה. אם כתבתם לולאה, בדקו אם ה-`return` נמצא בתוכה.",
)
def stops_after_first(y_true, y_pred):
    return int(y_true[0] == y_pred[0]) / len(y_true)


@as_if(
    en="it never counts the first sample. Positions in Python start at 0.",
    he="היא לא סופרת את הדוגמה הראשונה. האינדקסים בפייתון מתחילים מ-0.",
)
def skips_first(y_true, y_pred):
    return np.sum(hits(y_true, y_pred)[1:]) / len(y_true)


@as_if(
    en="it never counts the last sample. Both `range` and slices already stop before their end, so "
    "there is no need to subtract 1.",
    he="היא לא סופרת את הדוגמה האחרונה. גם `range` וגם חיתוך של רשימה נעצרים ממילא לפני הגבול "
    "העליון, ולכן אין צורך להחסיר 1.",
)
def skips_last(y_true, y_pred):
    return np.sum(hits(y_true, y_pred)[:-1]) / len(y_true)


@as_if(
    en="the only classes were 0 and 1, so a match in any other class is not counted. A prediction "
    "is correct whenever it equals its label, whatever that label is.",
    he="המחלקות היחידות הן 0 ו-1, ולכן התאמה במחלקה אחרת לא נספרת. חיזוי נכון הוא חיזוי ששווה "
    "לתווית, ולא משנה מהי התווית.",
    see="accuracy",
)
def counts_only_0_and_1(y_true, y_pred):
    return sum(true == guess and true in (0, 1) for true, guess in zip(y_true, y_pred)) / len(
        y_true
    )


@as_if(
    en="it measures the distance between a label and its prediction. Labels are only names: "
    "calling a 0 a 5 is one error, just like calling it a 1. Ask only whether the two are equal.",
    he="היא מודדת את המרחק בין התווית לחיזוי. תוויות הן רק שמות: כשהתווית היא 0, חיזוי 5 הוא טעות "
    "אחת, בדיוק כמו חיזוי 1. בדקו רק אם החיזוי שווה לתווית.",
    see="accuracy",
)
def subtracts_labels(y_true, y_pred):
    return 1 - np.mean(np.abs(np.subtract(y_true, y_pred)))
