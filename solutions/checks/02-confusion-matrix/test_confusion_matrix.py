import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.cases import all_pairs, random_pairs, same_length
from solutions.confusion import confusion_matrix, normalize_rows


def legal(y_true, y_pred, labels):
    is_listed_once = len(set(labels)) == len(labels)
    return same_length(y_true, y_pred) and is_listed_once and {*y_true, *y_pred} <= set(labels)


exercise = Exercise(
    confusion_matrix,
    points=3,
    legal=legal,
    label_arguments=3,
    examples=[
        Case([0, 0, 0, 1, 1], [0, 1, 1, 1, 1], [0, 1]),
        Case([0, 1, 2, 2, 2], [0, 2, 2, 0, 0], [0, 1, 2]),
        Case(["cat", "dog", "dog"], ["cat", "cat", "cat"], ["dog", "cat"]),
        Case([7, 7, -1], [7, -1, -1], [-1, 3, 7]),
        Case(["cat"], ["fox"], ["cat", "fox"]),
    ],
    hints=[
        Text(
            en="How many rows does the table have, and which argument tells you that before you "
            "look at a single sample?",
            he="כמה שורות יש במטריצה, ואיזה ארגומנט מגלה לכם את זה עוד לפני שראיתם אפילו דוגמה "
            "אחת?",
        ),
        Text(
            en="Do what you did on paper: start from a table of zeros, and let each sample add to "
            "exactly one cell. What picks the row, and what picks the column?",
            he="עשו מה שעשיתם על הדף: התחילו ממטריצת אפסים, ולכל דוגמה עדכנו תא אחד בדיוק. מה קובע "
            "את השורה, ומה קובע את העמודה?",
        ),
        Text(
            en="A label is a name, not a row number. You need its position in `labels`, and a "
            "dictionary can remember that. A numpy array has no `.index` method.",
            he="תווית היא שם, לא מספר שורה. צריך למצוא את המיקום שלה ב-`labels`, ואפשר לשמור אותו "
            "במילון. למערך של numpy אין מתודה `.index`.",
        ),
    ],
)


def samples_of(labels, lengths, seed=0):
    """Random cases in which every class is some sample's true class."""
    return [
        Case([*y_true, *labels], [*y_pred, *labels], labels)
        for y_true, y_pred in random_pairs(labels, lengths, seed)
    ]


def diagonal(matrix):
    return [row[i] for i, row in enumerate(matrix)]


def occupied(matrix):
    return [[count > 0 for count in row] for row in matrix]


def both_directions(matrix):
    return [[matrix[i][j] + matrix[j][i] for j in range(i)] for i in range(len(matrix))]


@idea(en="The diagonal counts each class's hits", he="באלכסון נספרים החיזויים הנכונים בכל מחלקה")
def test_diagonal(answer):
    answer.agrees_on(samples_of([0, 1], [2, 4, 5, 7, 9]), part=diagonal)


@idea(en="Errors are counted between every two classes", he="ספירת הטעויות בין כל שתי מחלקות")
def test_errors(answer):
    cases = samples_of([0, 1, 2], [4, 6, 8, 8]) + samples_of([0, 1, 2, 3], [7, 16])
    answer.agrees_on(cases, part=both_directions)


@idea(en="Rows are true, columns are predicted", he="התווית קובעת את השורה, והחיזוי את העמודה")
def test_right_cells(answer):
    lopsided = [Case([1, 1, 0, 1], [0, 1, 0, 0], [0, 1]), Case([0, 1, 0], [1, 1, 0], [0, 1])]
    answer.agrees_on(lopsided + samples_of([0, 1], [3, 6, 8, 9], seed=1), part=occupied)


@edge(en="`labels` is not sorted", he="הרשימה `labels` אינה ממוינת")
def test_unsorted_labels(answer):
    for labels in [1, 0], [2, 0, 1], [1, 2, 0], [0, 3, 2, 1]:
        answer.agrees_on(samples_of(labels, [3, 7], seed=2))


@edge(
    en="A class that is never true, never predicted, or neither",
    he="מחלקה שחסרה בתוויות, בחיזויים או בשניהם",
)
def test_absent_class(answer):
    answer.agrees_on(Case(*pair, [0, 1]) for pair in all_pairs([0, 1], 2))
    for present in [0, 1], [0, 2], [1, 2]:
        answer.agrees_on(Case(*pair, [0, 1, 2]) for pair in random_pairs(present, [6], seed=3))
    answer.agrees_on([Case([0, 0, 2], [1, 0, 2], [0, 1, 2]), Case([0], [0], [0])])


@edge(en="Negative labels, and labels with gaps", he="תוויות שליליות ותוויות שאינן רצופות")
def test_any_integers(answer):
    for labels in [-1, 1], [1, 2, 3], [-2, -1, 0], [1, 11, 1000]:
        answer.agrees_on(samples_of(labels, [3, 7], seed=4))


@edge(en="String labels", he="תוויות שהן מחרוזות")
def test_strings(answer):
    for labels in ["no", "yes"], ["Cat", "cat", "cats"], ["1", "10", "2"]:
        answer.agrees_on(samples_of(labels, [3, 7], seed=5))
    short, long = ["a", "a", "a"], ["ab", "a", "ab"]  # as arrays, their widths differ
    answer.agrees_on([Case(short, long, ["a", "ab"]), Case(long, short, ["a", "ab"])])


@edge(en="Hundreds of samples, or many classes", he="מאות דוגמאות, או מחלקות רבות")
def test_large(answer):
    answer.agrees_on([Case([0] * 290 + [1] * 11, [0] * 280 + [1] * 21, [0, 1])])
    answer.agrees_on(samples_of(list(range(12)), [20]))


@as_if(
    en="rows were predictions and columns were true labels. Some books do that, but here the true "
    "label picks the row, so a row adds up to its class's size.",
    he="השורות הן החיזויים והעמודות הן התוויות. יש ספרים שנוהגים כך, אבל אצלנו התווית קובעת את "
    "השורה, ולכן סכום השורה הוא גודל המחלקה.",
    see="layouts",
    kind="convention",
)
def transposed(y_true, y_pred, labels):
    return confusion_matrix(y_pred, y_true, labels)


@as_if(
    en="it sorted `labels`. The caller chose their order and will read the rows and columns in "
    "that order, so keep it.",
    he="היא ממיינת את `labels`. מי שקרא לפונקציה בחר את הסדר ויפרש לפיו את השורות והעמודות, ולכן "
    "צריך לשמור על הסדר הזה.",
    kind="rule",
)
def sorts_labels(y_true, y_pred, labels):
    return confusion_matrix(y_true, y_pred, sorted(labels))


@as_if(
    en="it ignored `labels` and sorted the classes that it finds in the data. `labels` decides "
    "both which classes get a row and a column, and their order.",
    he="היא מתעלמת מ-`labels` וממיינת את המחלקות שהיא מוצאת בנתונים. הרשימה `labels` היא שקובעת "
    "אילו מחלקות מקבלות שורה ועמודה, ובאיזה סדר.",
    kind="rule",
)
def ignores_labels(y_true, y_pred, labels):
    # It fails on a class that is only predicted, so it matches whatever a student does there.
    return confusion_matrix(y_true, y_pred, sorted(set(y_true)))


@as_if(
    en="it dropped a class that occurs in no sample. Every class in `labels` keeps its row and "
    "column, even all zeros: otherwise the classes after it shift.",
    he="היא משמיטה מחלקה שלא מופיעה באף דוגמה. לכל מחלקה ב-`labels` יש שורה ועמודה, גם אם יש בהן "
    "רק אפסים; אחרת המחלקות שאחריה זזות ממקומן.",
)
def drops_absent_class(y_true, y_pred, labels):
    present = {*y_true, *y_pred}
    return confusion_matrix(y_true, y_pred, [label for label in labels if label in present])


@as_if(
    en="a label were its own row and column number. That holds only when `labels` is `[0, 1, 2, "
    "...]`. A label's row is its position in `labels`.",
    he="התווית עצמה היא מספר השורה והעמודה. זה נכון רק כשהרשימה `labels` היא `[0, 1, 2, ...]`. "
    "השורה של תווית היא המיקום שלה ב-`labels`.",
)
def labels_as_indices(y_true, y_pred, labels):
    matrix = np.zeros((len(labels), len(labels)))
    for true, predicted in zip(y_true, y_pred):
        matrix[true, predicted] += 1
    return matrix


@as_if(
    en="it marked a cell with 1 however many samples fall in it. Each sample must add to the "
    "count. Beware: numpy's `+=` with arrays of indices adds only once to a repeated cell.",
    he="היא רושמת 1 בתא, ולא משנה כמה דוגמאות נפלו בו. כל דוגמה צריכה להגדיל את הספירה. שימו לב: "
    "ב-numpy, הפעולה `+=` עם מערכי אינדקסים מוסיפה רק פעם אחת לתא שמופיע בהם כמה פעמים.",
)
def marks_instead_of_counting(y_true, y_pred, labels):
    return np.minimum(confusion_matrix(y_true, y_pred, labels), 1)


@as_if(
    en="it counted only the right predictions. The errors belong in the table too, off the "
    "diagonal: every sample lands in exactly one cell.",
    he="היא סופרת רק את החיזויים הנכונים. גם לטעויות יש מקום במטריצה, מחוץ לאלכסון: כל דוגמה נופלת "
    "בתא אחד בדיוק.",
)
def counts_only_hits(y_true, y_pred, labels):
    return np.diag(confusion_matrix(y_true, y_pred, labels).diagonal())


@as_if(
    en="each error were counted in both directions. A cat called a dog is not a dog called a cat: "
    "an error adds to one cell, and the table need not be symmetric.",
    he="כל טעות נספרת בשני הכיוונים. חתול שסווג ככלב אינו כלב שסווג כחתול: טעות שייכת לתא אחד, "
    "והמטריצה לא חייבת להיות סימטרית.",
)
def symmetric(y_true, y_pred, labels):
    matrix = confusion_matrix(y_true, y_pred, labels)
    return matrix + matrix.T - np.diag(matrix.diagonal())


@as_if(
    en="all rows were one row, so each holds the totals of the predictions. Every true class needs "
    "a row of its own. Beware: `[row] * k` repeats the same list and does not copy it.",
    he="כל השורות הן בעצם אותה שורה, ולכן בכולן מופיעים סכומי החיזויים. לכל מחלקה צריכה להיות שורה "
    "משלה. שימו לב: הביטוי `[row] * k` חוזר על אותה רשימה ולא מעתיק אותה.",
)
def shared_rows(y_true, y_pred, labels):
    return [confusion_matrix(y_true, y_pred, labels).sum(axis=0)] * len(labels)


@as_if(
    en="it divided each row by its total. This exercise asks for counts; shares come in the next "
    "one.",
    he="היא מחלקת כל שורה בסכום שלה. בתרגיל הזה מחזירים ספירות; בנרמול נעסוק בתרגיל הבא.",
    kind="convention",
)
def normalises_rows(y_true, y_pred, labels):
    return normalize_rows(confusion_matrix(y_true, y_pred, labels))


@as_if(
    en="it divided by the number of samples. The cells hold counts, so together they add up to the "
    "number of samples, not to 1.",
    he="היא מחלקת את התאים במספר הדוגמאות. בתאים צריכות להיות ספירות, ולכן סכום כולם הוא מספר "
    "הדוגמאות ולא 1.",
    kind="convention",
)
def shares_of_all(y_true, y_pred, labels):
    return confusion_matrix(y_true, y_pred, labels) / len(y_true)


@as_if(
    en="it paired every label with every prediction, as two nested loops do. A label goes only "
    "with the prediction in the same position, so each sample is counted once.",
    he="היא מצמידה כל תווית לכל אחד מהחיזויים, כמו בשתי לולאות מקוננות. לכל תווית שייך רק החיזוי "
    "שבאותו מקום, וכך כל דוגמה נספרת פעם אחת.",
)
def crosses_all_samples(y_true, y_pred, labels):
    matrix = confusion_matrix(y_true, y_pred, labels)
    return np.outer(matrix.sum(axis=1), matrix.sum(axis=0))


@as_if(
    en="it stopped counting after the first sample. If you wrote a loop, see whether `return` is "
    "indented inside it.",
    he="היא מפסיקה לספור אחרי הדוגמה הראשונה. אם כתבתם לולאה, בדקו אם ה-`return` נמצא בתוכה.",
)
def stops_after_first(y_true, y_pred, labels):
    return confusion_matrix(y_true[:1], y_pred[:1], labels)


@as_if(
    en="it put the last class first, as tables with TP in the top left corner do. Rows and columns "
    "follow the order of `labels`.",
    he="היא מציבה את המחלקה האחרונה במקום הראשון, כמו בטבלאות שבהן TP נמצא בפינה השמאלית העליונה. "
    "סדר השורות והעמודות הוא הסדר של `labels`.",
    kind="convention",
)
def reverses_labels(y_true, y_pred, labels):
    return confusion_matrix(y_true, y_pred, labels[::-1])


@as_if(
    en="it ordered the classes as it first meets them in the data. Rows and columns follow the "
    "order of `labels`.",
    he="היא מסדרת את המחלקות לפי סדר הופעתן בנתונים. סדר השורות והעמודות הוא הסדר של `labels`.",
    kind="rule",
)
def order_of_appearance(y_true, y_pred, labels):
    return confusion_matrix(y_true, y_pred, list(dict.fromkeys(y_true)))


@as_if(
    en="a label's row and column were the label minus 1. That holds only when `labels` is `[1, 2, "
    "3, ...]`. A label's row is its position in `labels`.",
    he="מספר השורה והעמודה של תווית הוא התווית פחות 1. זה נכון רק כשהרשימה `labels` היא `[1, 2, 3, "
    "...]`. השורה של תווית היא המיקום שלה ב-`labels`.",
    kind="rule",
)
def labels_from_one(y_true, y_pred, labels):
    matrix = np.zeros((len(labels), len(labels)))
    np.add.at(matrix, (np.subtract(y_true, 1), np.subtract(y_pred, 1)), 1)
    return matrix
