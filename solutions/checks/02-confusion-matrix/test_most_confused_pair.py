from itertools import combinations, product

import numpy as np

from autograder.checks import Exercise, Text, as_if, edge, idea, mistake
from solutions.checks.confusion_cases import is_count_matrix, matrix_case, random_matrices
from solutions.confusion import most_confused_pair, normalize_rows

exercise = Exercise(
    most_confused_pair,
    points=2,
    legal=lambda matrix: is_count_matrix(matrix) and len(matrix) >= 2,
    examples=[
        matrix_case([9, 5, 0], [0, 7, 4], [1, 3, 8]),
        matrix_case([6, 1, 0], [0, 6, 0], [4, 0, 6]),
        matrix_case([5, 0, 1], [1, 5, 3], [2, 0, 5]),
        matrix_case([9, 0, 0, 1], [0, 2, 2, 0], [0, 0, 2, 0], [1, 0, 0, 9]),
        matrix_case([4, 0, 0], [0, 9, 0], [0, 0, 2]),
        matrix_case([8, 0], [3, 5]),
    ],
    hints=[
        Text(
            en="Which two cells hold the errors between classes `i` and `j`? Which cells hold no "
            "errors at all?",
            he="באילו שני תאים נמצאות הטעויות שבין המחלקות `i` ו-`j`? ובאילו תאים אין טעויות בכלל?",
        ),
        Text(
            en="Visit each pair once, in the order that the tie rule prefers, and remember the "
            "best so far.",
            he="עברו על כל זוג פעם אחת, לפי סדר העדיפות שנקבע למקרה של שוויון, וזכרו את הזוג "
            "המוביל עד כה.",
        ),
        Text(
            en="Should a pair that only equals the leader replace it? And who leads at the start, "
            "if every pair turns out to have 0 errors?",
            he="האם זוג שרק משתווה לזוג המוביל צריך להחליף אותו? ואיזה זוג צריך להוביל בהתחלה, "
            "למקרה שיתברר שלכל הזוגות יש 0 טעויות?",
        ),
    ],
)


@idea(en="One pair stands out", he="זוג אחד בולט מעל כולם")
def test_clear_pair(answer):
    cases = [
        matrix_case([2, 8, 1], [7, 3, 2], [1, 1, 2]),
        matrix_case([1, 1, 6], [2, 3, 1], [9, 1, 2]),
        matrix_case([3, 1, 2], [1, 2, 7], [1, 8, 1]),
        matrix_case([2, 1, 2, 1], [1, 1, 2, 9], [3, 1, 2, 1], [2, 7, 1, 3]),
    ]
    answer.agrees_on(cases, part=sorted)


@idea(en="Right predictions are not confusion", he="חיזויים נכונים אינם בלבול")
def test_heavy_diagonal(answer):
    answer.agrees_on(
        [
            matrix_case([20, 1, 5], [2, 30, 1], [4, 1, 25]),
            matrix_case([40, 2, 1], [1, 20, 6], [1, 5, 30]),
            matrix_case([15, 4, 1], [3, 18, 2], [1, 1, 50]),
            matrix_case([30, 1, 2, 1], [1, 20, 1, 3], [1, 2, 25, 7], [1, 2, 6, 40]),
        ]
    )


@idea(en="Both directions are added", he="מחברים את הטעויות בשני הכיוונים")
def test_both_directions(answer):
    cases = [
        matrix_case([9, 6, 4], [1, 8, 1], [5, 2, 9]),
        matrix_case([9, 1, 1], [7, 9, 5], [2, 4, 8]),
        matrix_case([8, 1, 4], [9, 9, 2], [3, 1, 7]),
        matrix_case([7, 3, 9], [4, 8, 1], [1, 2, 9]),
        matrix_case([90, 6, 1], [5, 80, 1], [2, 4, 3]),
        matrix_case([9, 1, 2, 5], [2, 9, 8, 1], [1, 1, 9, 3], [6, 1, 2, 9]),
    ]
    answer.agrees_on(cases, part=sorted)


@edge(en="Ties", he="שוויון בין זוגות")
def test_ties(answer):
    for a, b, c in (1, 1, 0), (1, 0, 1), (0, 1, 1), (1, 1, 1):
        upper = np.array([[2, a, b], [0, 2, c], [0, 0, 2]])
        answer.agrees_on([matrix_case(*upper), matrix_case(*upper.T)])
    answer.agrees_on(
        [
            matrix_case([5, 2, 0], [2, 5, 4], [0, 0, 5]),
            matrix_case([5, 0, 1], [0, 5, 2], [3, 2, 5]),
            matrix_case([1, 0, 0, 2], [0, 1, 2, 0], [0, 0, 1, 0], [0, 0, 0, 1]),
            matrix_case([1, 0, 0, 0], [0, 1, 3, 1], [0, 1, 1, 0], [4, 2, 0, 1]),
            matrix_case([1, 0, 0, 0], [0, 1, 1, 2], [0, 3, 1, 4], [0, 2, 0, 1]),
        ]
    )


@edge(en="No errors at all", he="אין טעויות בכלל")
def test_nothing_confused(answer):
    diagonals = [1, 1], [0, 0], [0, 3], [1, 5, 2], [0, 0, 0], [0, 0, 4, 2]
    answer.agrees_on(matrix_case(*np.diag(hits)) for hits in diagonals)


@edge(en="Two classes, or few errors", he="שתי מחלקות, או טעויות מעטות")
def test_few_errors(answer):
    errors = [(0, 1), (1, 0), (1, 1)]
    answer.agrees_on(matrix_case([n, a], [b, n]) for n, (a, b) in product([0, 3], errors))
    for i, j in combinations(range(3), 2):
        single = np.zeros((3, 3), dtype=int)
        single[i, j] = 1
        answer.agrees_on([matrix_case(*single), matrix_case(*single.T)])
    # Without a tie, these make the plainest counter-examples to reading one direction only.
    answer.agrees_on(
        [
            matrix_case([0, 0, 1], [0, 0, 0], [0, 2, 0]),
            matrix_case([0, 0, 0], [0, 0, 2], [1, 0, 0]),
            matrix_case([0, 0, 2], [0, 0, 3], [2, 0, 0]),
        ]
    )


@edge(en="Many classes, large counts", he="מחלקות רבות, ספירות גדולות")
def test_large(answer):
    answer.agrees_on(random_matrices(range(1000), [4, 5, 6, 7, 12]))
    close = matrix_case([0, 500_000, 0], [500_000, 0, 500_000], [0, 500_001, 0])
    last_of_many = np.ones((12, 12), dtype=int)
    last_of_many[10, 11] = last_of_many[11, 10] = 150
    answer.agrees_on([close, matrix_case(*last_of_many)])


def pairs_of(matrix):
    return list(combinations(range(len(matrix)), 2))


def first_largest(scores, among):
    return max(among, key=lambda pair: scores[pair])


def largest_above_zero(scores, among):
    """Fails when all are 0, so the mistake matches whatever a student returns then."""
    return first_largest(scores, [pair for pair in among if scores[pair] > 0])


@as_if(
    en="a class could be confused with itself. The diagonal holds the right predictions, so only "
    "pairs of different classes compete.",
    he="ייתכן בלבול בין מחלקה לבין עצמה. באלכסון נמצאים החיזויים הנכונים, ולכן רק זוגות של מחלקות "
    "שונות מתחרים.",
    see="pairs",
)
def includes_diagonal(matrix):
    return largest_above_zero(matrix + matrix.T, np.ndindex(matrix.shape))


@as_if(
    en="it picked the pair with the largest single error cell. A pair has two cells, one for each "
    "direction, and it is their sum that counts.",
    he="היא בוחרת את הזוג לפי התא הבודד שיש בו הכי הרבה טעויות. לכל זוג שני תאים, אחד לכל כיוון, "
    "והסכום שלהם הוא שקובע.",
    see="pairs",
    kind="formula",
)
def largest_single_cell(matrix):
    return largest_above_zero(np.maximum(matrix, matrix.T), pairs_of(matrix))


@as_if(
    en="it returned the row and column of the largest cell off the diagonal. A pair has no "
    "direction: add its two cells, and return the smaller position first.",
    he="היא מחזירה את השורה והעמודה של התא הגדול ביותר מחוץ לאלכסון. לזוג אין כיוון: חברו את שני "
    "התאים שלו, והחזירו קודם את האינדקס הקטן.",
    see="pairs",
    kind="formula",
)
def directed_cell(matrix):
    return largest_above_zero(matrix, [(i, j) for i, j in np.ndindex(matrix.shape) if i != j])


@as_if(
    en="it read only the cells above the diagonal. The matrix is not symmetric: the errors in the "
    "other direction lie below it, and they count too.",
    he="היא קוראת רק את התאים שמעל האלכסון. המטריצה אינה סימטרית: הטעויות בכיוון ההפוך נמצאות "
    "מתחתיו, וגם הן נספרות.",
    see="pairs",
    kind="formula",
)
def upper_triangle_only(matrix):
    return largest_above_zero(matrix, pairs_of(matrix))


@as_if(
    en="the last of several tied pairs won. The first should: the smallest `i`, then the smallest "
    "`j`.",
    he="במקרה של שוויון נבחר הזוג האחרון. צריך לבחור את הזוג הראשון: קודם לפי ה-`i` הקטן ביותר, "
    "ואחר כך לפי ה-`j` הקטן ביותר.",
    kind="rule",
)
def last_tie_wins(matrix):
    return first_largest(matrix + matrix.T, reversed(pairs_of(matrix)))


@as_if(
    en="a tie went to the smallest `j`. The smallest `i` comes first, so `(0, 3)` beats `(1, 2)`.",
    he="במקרה של שוויון מכריע ה-`j` הקטן ביותר. תחילה מכריע ה-`i` הקטן ביותר, ולכן `(0, 3)` קודם "
    "ל-`(1, 2)`.",
)
def ties_by_second_class(matrix):
    return first_largest(matrix + matrix.T, sorted(pairs_of(matrix), key=lambda pair: pair[1]))


@mistake(
    en="Your function returns `(0, 0)` when there are no errors, and that is not a pair of "
    "different classes. All pairs then tie at 0, so the tie rule gives `(0, 1)`.",
    he="כשאין טעויות, הפונקציה שלכם מחזירה `(0, 0)`, וזה אינו זוג של מחלקות שונות. במצב הזה לכל "
    "הזוגות יש 0 טעויות, ולפי הכלל למקרה של שוויון התשובה היא `(0, 1)`.",
)
def same_class_without_errors(matrix):
    return most_confused_pair(matrix) if matrix.sum() > matrix.trace() else (0, 0)


@as_if(
    en="a pair needed at least one error to be chosen. With no errors all pairs tie at 0, so the "
    "tie rule gives `(0, 1)`.",
    he="זוג יכול להיבחר רק אם יש לו לפחות טעות אחת. כשאין טעויות, לכל הזוגות יש 0 טעויות, ולפי "
    "הכלל למקרה של שוויון התשובה היא `(0, 1)`.",
)
def no_pair_without_errors(matrix):
    return most_confused_pair(matrix) if matrix.sum() > matrix.trace() else None


@as_if(
    en="it normalised the rows first. That asks a different question, in which a small class "
    "weighs more. Here we compare numbers of errors.",
    he="היא מנרמלת קודם את השורות. כך עונים על שאלה אחרת, שבה למחלקה קטנה יש משקל גדול יותר. כאן "
    "משווים את מספר הטעויות עצמו.",
    see="pairs",
    kind="formula",
)
def compares_shares(matrix):
    shares = normalize_rows(matrix)
    return largest_above_zero(shares + shares.T, pairs_of(matrix))


@as_if(
    en="it looked for the largest gap between the two directions. Errors in opposite directions do "
    "not cancel: they add up.",
    he="היא מחפשת את הפער הגדול ביותר בין הטעויות בשני הכיוונים. טעויות בכיוונים הפוכים לא מתקזזות "
    "אלא מצטברות.",
    see="pairs",
)
def subtracts_directions(matrix):
    return largest_above_zero(abs(matrix - matrix.T), pairs_of(matrix))


@mistake(
    en="Your function returns how many errors the worst pair has. We ask which pair it is: the "
    "two positions `(i, j)`.",
    he="הפונקציה שלכם מחזירה את מספר הטעויות של הזוג הגרוע ביותר. צריך להחזיר את הזוג עצמו: שני "
    "האינדקסים `(i, j)`.",
)
def returns_the_count(matrix):
    return (matrix + matrix.T)[most_confused_pair(matrix)]


@as_if(
    en="classes were numbered from 1. Positions start at 0, as Python's indices do.",
    he="המחלקות ממוספרות מ-1. האינדקסים מתחילים מ-0, כמו תמיד בפייתון.",
    kind="convention",
)
def counts_from_one(matrix):
    return np.add(most_confused_pair(matrix), 1)


@as_if(
    en="it read only the cells below the diagonal. The matrix is not symmetric: the errors in the "
    "other direction lie above it, and they count too.",
    he="היא קוראת רק את התאים שמתחת לאלכסון. המטריצה אינה סימטרית: הטעויות בכיוון ההפוך נמצאות "
    "מעליו, וגם הן נספרות.",
    see="pairs",
    kind="formula",
)
def lower_triangle_only(matrix):
    return largest_above_zero(matrix.T, pairs_of(matrix))


mistake_of_ranking_classes = as_if(
    en="it picked the two classes that have the most errors, each on "
    "its own. Those two need not be confused with each other. Score "
    "each pair by its own two cells.",
    he="היא בוחרת את שתי המחלקות שיש להן הכי הרבה טעויות, כל אחת "
    "בנפרד. המודל לא בהכרח מבלבל דווקא ביניהן. לכל זוג חברו רק את שני "
    "התאים שלו.",
    see="pairs",
    kind="formula",
)


def two_worst(matrix, among):
    errors = matrix.sum(axis=1) - matrix.diagonal()
    return first_largest(np.add.outer(errors, errors), among)


@mistake_of_ranking_classes
def two_worst_rows(matrix):
    return two_worst(matrix, pairs_of(matrix))


@mistake_of_ranking_classes
def two_worst_rows_last_on_ties(matrix):
    return two_worst(matrix, reversed(pairs_of(matrix)))


@mistake_of_ranking_classes
def two_worst_columns(matrix):
    return two_worst(matrix.T, pairs_of(matrix))


@as_if(
    en="it picked the last pair that has any errors. When a pair takes the lead, remember its "
    "number of errors too, so that later pairs must beat it.",
    he="היא בוחרת את הזוג האחרון שיש לו טעויות. כשזוג עובר להוביל, שמרו גם את מספר הטעויות שלו, "
    "כדי שהזוגות הבאים יצטרכו לעבור את המספר הזה.",
)
def forgets_the_record(matrix):
    return largest_above_zero(matrix + matrix.T > 0, reversed(pairs_of(matrix)))
