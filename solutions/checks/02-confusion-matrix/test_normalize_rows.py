from itertools import product

import numpy as np

from autograder.checks import Exercise, Text, as_if, edge, idea, mistake
from solutions.checks.confusion_cases import is_count_matrix, matrix_case, random_matrices
from solutions.confusion import normalize_rows

exercise = Exercise(
    normalize_rows,
    points=2,
    legal=is_count_matrix,
    examples=[
        matrix_case([9, 1], [1, 3]),
        matrix_case([1, 4, 0], [1, 3, 0], [0, 1, 0]),
        matrix_case([3, 2], [0, 0]),
        matrix_case([7]),
    ],
    hints=[
        Text(
            en="A row is one true class. What should its entries add up to afterwards?",
            he="כל שורה מייצגת מחלקה אמיתית אחת. מה צריך להיות סכום התאים שלה אחרי הנרמול?",
        ),
        Text(
            en="Each row has its own denominator, and it may be 0. The result needs a new array "
            "that can hold fractions: a copy of an integer array cannot.",
            he="לכל שורה מכנה משלה, והוא עלול להיות 0. לתוצאה דרוש מערך חדש שאפשר לשמור בו שברים, "
            "ועותק של מערך של שלמים לא מתאים לזה.",
        ),
        Text(
            en="A loop over the rows is fine. Without one, print the shape of your totals: numpy "
            "lines a flat array up with the columns. Read about `keepdims`.",
            he="לולאה על השורות היא פתרון טוב. אם אתם עובדים בלי לולאה, הדפיסו את ה-shape של "
            "הסכומים: כשמחלקים מטריצה במערך חד-ממדי, כל איבר במערך מחלק עמודה ולא שורה. קראו על "
            "`keepdims`.",
        ),
    ],
)

TINY_ROWS = [[0, 1], [1, 0], [1, 1], [2, 1]]


@idea(
    en="Counts become shares, when all totals are equal",
    he="ספירות הופכות לחלקים יחסיים, כשכל הסכומים שווים",
)
def test_equal_totals(answer):
    answer.agrees_on(
        [
            matrix_case([3, 1], [1, 3]),
            matrix_case([2, 3], [3, 2]),
            matrix_case([6, 3, 1], [1, 5, 4], [3, 2, 5]),
            matrix_case([1, 2, 5], [4, 3, 1], [3, 3, 2]),
        ]
    )


@idea(en="The diagonal is each class's share of hits", he="באלכסון מופיע שיעור ההצלחה בכל מחלקה")
def test_diagonal(answer):
    cases = random_matrices(range(1, 10), [2, 2, 2, 3, 3, 4])
    answer.agrees_on(cases, part=lambda shares: [row[i] for i, row in enumerate(shares)])


@idea(en="Each row is divided by its own total", he="כל שורה מחולקת בסכום שלה")
def test_unequal_totals(answer):
    answer.agrees_on(random_matrices(range(1, 10), [2, 2, 2, 3, 3, 3, 4], seed=1))


@edge(en="A row of zeros", he="שורת אפסים")
def test_empty_rows(answer):
    answer.agrees_on(matrix_case(row, [0, 0]) for row in [*TINY_ROWS, [0, 0]])
    answer.agrees_on(matrix_case([0, 0], row) for row in TINY_ROWS)
    answer.agrees_on(
        [
            matrix_case([0]),
            matrix_case([2, 1, 1], [0, 0, 0], [1, 2, 4]),
            matrix_case([0, 0, 0], [1, 0, 2], [0, 0, 0]),
        ]
    )


@edge(
    en="Zeros on the diagonal, or a class that is never predicted",
    he="אפסים באלכסון, או מחלקה שהמודל לא חוזה אף פעם",
)
def test_zero_cells(answer):
    answer.agrees_on(matrix_case(*rows) for rows in product(TINY_ROWS, repeat=2))
    answer.agrees_on([matrix_case([0, 2, 1], [0, 5, 1], [0, 3, 0])])


@edge(en="One class, many classes, large counts", he="מחלקה אחת, מחלקות רבות, ספירות גדולות")
def test_sizes(answer):
    answer.agrees_on([matrix_case([1]), matrix_case([3]), matrix_case([99_998, 1], [2, 5])])
    answer.agrees_on(random_matrices(range(1, 300), [3, 7]))


# A wrong denominator is left unguarded: a nan matches whatever a student does about zeros.
@as_if(
    en="it divided each column by its total. A column is everything that the model gave one name; "
    "a true class is a row, and it is the rows that must add up to 1.",
    he="היא מחלקת כל עמודה בסכום שלה. בעמודה נספרות כל הדוגמאות שקיבלו אותו חיזוי; למחלקה אמיתית "
    "מתאימה שורה, והשורות הן שצריכות להסתכם ל-1.",
    see="normalising",
)
def normalises_columns(matrix):
    return matrix / matrix.sum(axis=0)


@as_if(
    en="it divided cell `(i, j)` by the total of row `j`, not row `i`. That is what numpy does "
    "with a flat array of totals: it lines it up with the columns. Each total must meet its own "
    "row.",
    he="היא מחלקת את התא `(i, j)` בסכום של שורה `j` במקום בסכום של שורה `i`. זה מה ש-numpy עושה עם "
    "מערך חד-ממדי של סכומים: הוא מתאים אותו לעמודות. צריך לחלק כל שורה בסכום שלה.",
    kind="formula",
)
def totals_along_columns(matrix):
    return matrix / matrix.sum(axis=1)


@as_if(
    en="it divided by the total of the whole matrix. Then a small class stays faint. Each row has "
    "its own denominator, the size of its class.",
    he="היא מחלקת בסכום של כל המטריצה. כך מחלקה קטנה עדיין נבלעת בין הגדולות. לכל שורה מכנה משלה: "
    "גודל המחלקה.",
    see="normalising",
)
def divides_by_grand_total(matrix):
    return matrix / matrix.sum()


@as_if(
    en="it divided each row by its largest entry. We want shares of the class, which add up to 1, "
    "so the denominator is the row's total.",
    he="היא מחלקת כל שורה בערך הגדול ביותר שבה. צריך לקבל חלקים יחסיים מתוך המחלקה, שמסתכמים ל-1, "
    "ולכן המכנה הוא סכום השורה.",
    see="normalising",
)
def divides_by_row_maximum(matrix):
    return matrix / matrix.max(axis=1, keepdims=True)


@as_if(
    en="it cut every share down to a whole number. That happens with `//`, and when fractions are "
    "stored in an integer array. The result must hold floats.",
    he="היא קוטמת כל שבר למספר שלם. זה קורה כשמחלקים בעזרת `//`, וגם כששומרים שברים במערך של "
    "שלמים. התוצאה צריכה להכיל ערכי float.",
)
def integer_result(matrix):
    return normalize_rows(matrix).astype(int)


@as_if(
    en="it divided a row of zeros by its total, which gives `nan`. In this exercise a class with "
    "no samples keeps its row of zeros.",
    he="היא מחלקת גם שורת אפסים בסכום שלה, ומקבלת `nan`. בתרגיל הזה, השורה של מחלקה שאין בה "
    "דוגמאות נשארת שורת אפסים.",
)
def nan_for_empty_row(matrix):
    return matrix / matrix.sum(axis=1, keepdims=True)


@mistake(
    en="Your function divides by 0 when a row is all zeros. A class may have no samples, and then "
    "its row stays zeros.",
    he="הפונקציה שלכם מחלקת ב-0 כשיש בשורה רק אפסים. ייתכן שבמחלקה אין דוגמאות, ואז השורה שלה "
    "נשארת שורת אפסים.",
)
def crashes_on_empty_row(matrix):
    return [[count / sum(row) for count in row] for row in matrix.tolist()]


@as_if(
    en="it spread an empty row evenly over the classes. That reports predictions that were never "
    "made. A row of zeros stays zeros.",
    he="היא ממלאת שורת אפסים בערכים שווים. כך מדווחים על חיזויים שלא היו. שורת אפסים צריכה להישאר "
    "כמו שהיא.",
)
def fills_empty_row(matrix):
    return [row / row.sum() if row.any() else [1 / len(row)] * len(row) for row in matrix]


@as_if(
    en="it left out a row of zeros. Then the rows no longer line up with the classes. Keep the "
    "row, as zeros.",
    he="היא משמיטה שורת אפסים. כך השורות כבר לא מתאימות למחלקות. השאירו את שורת האפסים במקומה.",
)
def drops_empty_row(matrix):
    return [row / row.sum() for row in matrix if row.any()]


@as_if(
    en="it added 1 to every row's total. That avoids dividing by 0, but no row adds up to 1 any "
    "more. Only an empty row needs special care.",
    he="היא מוסיפה 1 לסכום של כל שורה. כך נמנעים מחלוקה ב-0, אבל אף שורה כבר לא מסתכמת ל-1. רק "
    "שורת אפסים דורשת טיפול מיוחד.",
)
def adds_one_to_totals(matrix):
    return matrix / (matrix.sum(axis=1, keepdims=True) + 1)


@as_if(
    en="it found the right shares and then exchanged rows and columns. The result keeps the layout "
    "of the input: a row for each true class.",
    he="היא מחשבת נכון את החלקים היחסיים, ואז מחליפה בין שורות לעמודות. התוצאה צריכה לשמור על "
    "המבנה של הקלט: שורה לכל מחלקה אמיתית.",
    kind="convention",
)
def transposed(matrix):
    return normalize_rows(matrix).T


@as_if(
    en="only the diagonal were wanted: each class's share of hits. Return the whole matrix, which "
    "also shows where the rest of each class went.",
    he="ביקשנו רק את האלכסון, כלומר את שיעור ההצלחה בכל מחלקה. החזירו את כל המטריצה, שמראה גם "
    "לאילו מחלקות סווגו שאר הדוגמאות של כל מחלקה.",
)
def only_the_diagonal(matrix):
    return normalize_rows(matrix).diagonal()


@as_if(
    en="it added the row up again after each cell was divided, so later cells meet a smaller "
    "total. Find the row's total once, before changing any cell.",
    he="היא סוכמת את השורה מחדש אחרי כל תא שהיא מחלקת, ולכן התאים הבאים מחולקים בסכום קטן יותר. "
    "חשבו את סכום השורה פעם אחת, לפני שאתם משנים תא כלשהו.",
)
def total_changes_midway(matrix):
    shares = matrix.astype(float)
    for i, j in np.ndindex(shares.shape):
        shares[i, j] /= shares[i].sum()
    return shares


@as_if(
    en="it stopped at the first row of zeros, as `break` or an early `return` does. The rows after "
    "it still need dividing.",
    he="היא נעצרת בשורת האפסים הראשונה, כמו שקורה בגלל `break` או `return` מוקדם. צריך לחלק גם את "
    "השורות שאחריה.",
)
def stops_at_empty_row(matrix):
    return normalize_rows(matrix) * np.cumprod(matrix.any(axis=1))[:, None]


@as_if(
    en="it divided row `i` by the total of column `i`. A row is divided by its own total: check "
    "along which axis you add.",
    he="היא מחלקת את שורה `i` בסכום של עמודה `i`. כל שורה מחלקים בסכום שלה: בדקו לאורך איזה ציר "
    "אתם סוכמים.",
    kind="formula",
)
def rows_by_column_totals(matrix):
    return matrix / matrix.sum(axis=0)[:, None]


@as_if(
    en="it divided each row by its Euclidean length, as `np.linalg.norm` gives it. Shares add up "
    "to 1, so divide by the total of the row.",
    he="היא מחלקת כל שורה באורך האוקלידי שלה, זה שמחשבת `np.linalg.norm`. חלקים יחסיים מסתכמים "
    "ל-1, ולכן צריך לחלק בסכום השורה.",
    kind="formula",
)
def divides_by_row_length(matrix):
    return matrix / np.linalg.norm(matrix, axis=1, keepdims=True)
