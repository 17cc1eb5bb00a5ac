from itertools import combinations, product
from math import isclose, nan

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.checks import roc_cases as bank
from solutions.checks.roc_cases import cases, is_scored, split
from solutions.roc import auc_by_pairs

exercise = Exercise(
    auc_by_pairs,
    points=2,
    legal=is_scored,
    examples=[
        Case([1, 0, 1, 0], [0.9, 0.7, 0.4, 0.1]),
        Case(np.array([0, 0, 1, 0, 0, 0]), np.array([0.2, 0.9, 0.6, 0.4, 0.1, 0.3])),
        Case([1, 0, 1, 0], [0.9, 0.5, 0.5, 0.0]),
        Case([0, 1], [0.5, 0.5]),
        Case([0, 1, 0], [3, -2, 0]),
    ],
    hints=[
        Text(
            en="You need no threshold and no curve. With 2 positives and 3 negatives, how many "
            "pairs are there?",
            he="לא צריך כאן ערך סף, וגם לא עקומה. אם יש 2 דוגמאות חיוביות ו-3 שליליות, כמה זוגות "
            "יש?",
        ),
        Text(
            en="Separate the scores by their labels. Every positive meets every negative, not "
            "only the one in the same position.",
            he="הפרידו את ה-scores לפי התוויות. משווים כל דוגמה חיובית לכל הדוגמאות השליליות, ולא "
            "רק לזו שנמצאת באותו מיקום.",
        ),
        Text(
            en="A pair has three possible outcomes, worth 1, a half and 0. You want the mean over "
            "all the pairs; one loop inside another will do.",
            he="לכל זוג יש שלוש תוצאות אפשריות, שערכן 1, חצי או 0. אתם מחפשים את הממוצע על פני כל "
            "הזוגות; מספיקה לולאה בתוך לולאה.",
        ),
    ],
)


@idea(en="Classes of equal size", he="מחלקות שוות בגודלן")
def test_balanced(answer):
    answer.agrees_on(cases(bank.BALANCED))


@idea(en="Classes of different sizes", he="מחלקות שונות בגודלן")
def test_unbalanced(answer):
    answer.agrees_on(cases(bank.UNBALANCED[:2]))


@idea(en="A perfect ranking", he="דירוג מושלם")
def test_separated(answer):
    answer.agrees_on(
        [
            Case([1, 0, 0, 1, 0], [0.42, 0.11, 0.27, 0.36, 0.08]),
            Case([0, 1, 0, 1], [0.66, 0.97, 0.58, 0.74]),
        ]
    )


@edge(en="A ranking that is worse than chance", he="דירוג גרוע מניחוש אקראי")
def test_below_chance(answer):
    reversed_ranking = [0, 1, 1, 0, 1], [0.93, 0.61, 0.72, 0.85, 0.56]
    answer.agrees_on(cases([bank.UNBALANCED[2], reversed_ranking]))


@edge(en="Two or three samples", he="שתיים או שלוש דוגמאות")
def test_tiny(answer):
    answer.agrees_on(cases(bank.TINY))


@edge(en="Tied scores", he="דוגמאות עם אותו score")
def test_ties(answer):
    answer.agrees_on(Case(y, scores) for y, scores in bank.TIED if len(set(scores)) > 1)


@edge(en="One score for every sample", he="אותו score לכל הדוגמאות")
def test_all_tied(answer):
    answer.agrees_on(Case(y, scores) for y, scores in bank.TIED if len(set(scores)) == 1)


@edge(en="Scores that are nearly equal", he="ערכי score כמעט שווים")
def test_nearly_equal(answer):
    answer.agrees_on(cases(bank.NEARLY_TIED))


@edge(
    en="Negative, zero, large and integer scores",
    he="ערכי score שליליים, גדולים, שלמים או שווים ל-0",
)
def test_any_range(answer):
    answer.agrees_on(cases(bank.ANY_RANGE + bank.INTEGERS))


@edge(en="Hundreds of samples", he="מאות דוגמאות")
def test_many(answer):
    answer.agrees_on(cases(bank.MANY))


def _tally(y_true, scores):
    """The numbers of wins, ties and pairs."""
    pairs = list(product(*split(y_true, scores)))
    return sum(p > n for n, p in pairs), sum(p == n for n, p in pairs), len(pairs)


def _credit(y_true, scores):
    wins, ties, _ = _tally(y_true, scores)
    return wins + ties / 2


@as_if(
    en="a tie earned nothing. A tie is worth half, so a model that gives everything one score gets "
    "0.5, not 0.",
    he="תיקו לא שווה כלום. תיקו שווה חצי, ולכן מודל שנותן לכל הדוגמאות אותו score מקבל 0.5 ולא 0.",
    kind="rule",
)
def ties_lose(y_true, scores):
    wins, _, pairs = _tally(y_true, scores)
    return wins / pairs


@as_if(
    en="a tie were a full win. A tie is worth half; otherwise a model that gives everything one "
    "score would look perfect.",
    he="תיקו הוא ניצחון מלא. תיקו שווה חצי; אחרת מודל שנותן לכל הדוגמאות אותו score היה נראה "
    "מושלם.",
    kind="rule",
)
def ties_win(y_true, scores):
    wins, ties, pairs = _tally(y_true, scores)
    return (wins + ties) / pairs


@as_if(
    en="a tie earned both the win and the half, 1.5 in all. A win needs a strictly higher score.",
    he="תיקו נספר גם כניצחון וגם כחצי ניצחון, ובסך הכול 1.5. לניצחון צריך score גבוה יותר; שוויון "
    "לא מספיק.",
    kind="rule",
)
def ties_count_twice(y_true, scores):
    wins, ties, pairs = _tally(y_true, scores)
    return (wins + 1.5 * ties) / pairs


@as_if(
    en="it leaves tied pairs out altogether. They stay in the denominator, and each adds a half to "
    "the numerator.",
    he="היא משמיטה לגמרי זוגות שיש בהם תיקו. הם נשארים במכנה, וכל אחד מהם מוסיף חצי למונה.",
    kind="rule",
)
def drops_ties(y_true, scores):
    wins, ties, pairs = _tally(y_true, scores)
    return wins / (pairs - ties) if pairs > ties else nan


@as_if(
    en="it counts the pairs that the negative wins, which gives `1 - AUC`. Count those in which "
    "the sample labelled 1 has the higher score.",
    he="היא סופרת את הזוגות שבהם הדוגמה השלילית מנצחת, וכך מתקבל `1 - AUC`. ספרו את הזוגות שבהם "
    "לדוגמה עם התווית 1 יש score גבוה יותר.",
)
def negative_wins(y_true, scores):
    return 1 - auc_by_pairs(y_true, scores)


@as_if(
    en="it turns a result below 0.5 into its complement. An AUC below 0.5 is legal, and warns that "
    "the ranking may be reversed; do not hide it.",
    he="היא מחליפה תוצאה שמתחת ל-0.5 במשלים שלה. ערך כזה הוא חוקי, והוא סימן לכך שאולי הדירוג "
    "הפוך; אל תסתירו אותו.",
    see="reading-auc",
)
def never_below_half(y_true, scores):
    share = auc_by_pairs(y_true, scores)
    return max(share, 1 - share)


@as_if(
    en="it divides by the number of samples, `P + N`. Every positive meets every negative, so "
    "there are `P * N` pairs.",
    he="היא מחלקת במספר הדוגמאות, `P + N`. משווים כל דוגמה חיובית לכל דוגמה שלילית, ולכן יש `P * "
    "N` זוגות.",
)
def divides_by_samples(y_true, scores):
    return _credit(y_true, scores) / len(y_true)


@as_if(
    en="it divides by all the pairs of samples, `n * (n - 1) / 2`. Only pairs of one positive and "
    "one negative count.",
    he="היא מחלקת במספר כל זוגות הדוגמאות, `n * (n - 1) / 2`. נספרים רק זוגות של דוגמה חיובית "
    "ודוגמה שלילית.",
)
def divides_by_all_pairs(y_true, scores):
    return _credit(y_true, scores) / (len(y_true) * (len(y_true) - 1) / 2)


@as_if(
    en="it divides by the number of samples squared. Only pairs of one positive and one negative "
    "count.",
    he="היא מחלקת בריבוע של מספר הדוגמאות. נספרים רק זוגות של דוגמה חיובית ודוגמה שלילית.",
)
def divides_by_square(y_true, scores):
    return _credit(y_true, scores) / len(y_true) ** 2


@as_if(
    en="it returns the number of pairs won. AUC is their share of all the (positive, negative) "
    "pairs.",
    he="היא מחזירה את מספר הניצחונות. ה-AUC הוא שיעור הניצחונות מתוך כל הזוגות של דוגמה חיובית "
    "ודוגמה שלילית.",
    kind="convention",
)
def returns_count(y_true, scores):
    return _credit(y_true, scores)


@as_if(
    en="it pairs the first positive with the first negative, the second with the second, and so "
    "on. Every positive must meet every negative.",
    he="היא משווה את הדוגמה החיובית הראשונה לשלילית הראשונה, את השנייה לשנייה וכן הלאה. צריך "
    "להשוות כל דוגמה חיובית לכל הדוגמאות השליליות.",
)
def pairs_by_position(y_true, scores):
    return np.mean([(p > n) + (p == n) / 2 for n, p in zip(*split(y_true, scores))])


def _positive_first(y_true, scores):
    """The credit of each pair whose positive is in the earlier row."""
    pairs = combinations(zip(y_true, scores), 2)
    return [(p > n) + (p == n) / 2 for (first, p), (second, n) in pairs if first > second]


LATER_ROWS = Text(
    en="Your function behaves as if a positive met only the negatives that come after it in the "
    "input. The order of the rows must not matter: it meets the earlier ones too.",
    he="הפונקציה שלכם מתנהגת כאילו היא משווה דוגמה חיובית רק לדוגמאות השליליות שמופיעות אחריה "
    "בקלט. סדר השורות לא אמור להשפיע: צריך להשוות אותה גם לאלה שלפניה.",
)


@mistake(en=LATER_ROWS.en, he=LATER_ROWS.he)
def credits_later_rows_only(y_true, scores):
    return sum(_positive_first(y_true, scores)) / _tally(y_true, scores)[2]


@mistake(en=LATER_ROWS.en, he=LATER_ROWS.he)
def meets_later_rows_only(y_true, scores):
    return np.mean(_positive_first(y_true, scores) or nan)


@as_if(
    en="it turns the scores into 0 and 1 at the threshold 0.5. AUC has no threshold: compare the "
    "scores themselves.",
    he="היא הופכת את ה-scores ל-0 ול-1 לפי ערך הסף 0.5. ב-AUC אין ערך סף: משווים את ה-scores עצמם.",
)
def hard_labels(y_true, scores):
    return auc_by_pairs(y_true, [int(score > 0.5) for score in scores])


@as_if(
    en="the order of the rows decides a tie, as it does when ranks come from a plain sort. A tie "
    "is worth half, whichever sample comes first.",
    he="סדר השורות מכריע בתיקו, כמו שקורה כשמדרגים לפי מיון רגיל. תיקו שווה חצי, ולא משנה איזו "
    "דוגמה מופיעה קודם.",
    kind="rule",
)
def row_order_breaks_ties(y_true, scores):
    return auc_by_pairs(y_true, np.argsort(np.argsort(scores, kind="stable")))


@as_if(
    en="it counts each distinct score of a class once. Pairs are made of samples, so a score that "
    "two samples share counts twice.",
    he="היא סופרת כל ערך של score פעם אחת בכל מחלקה. הזוגות מורכבים מדוגמאות, ולכן score שמשותף "
    "לשתי דוגמאות צריך להיספר פעמיים.",
)
def distinct_scores_only(y_true, scores):
    return auc_by_pairs(*zip(*set(zip(y_true, scores))))


CLOSE_SCORES = Text(
    en="Your function behaves as if scores that are very close were tied, as rounding or "
    "`isclose` makes them. Only equal scores tie; the smallest lead is a win.",
    he="הפונקציה שלכם מתנהגת כאילו ערכי score קרובים מאוד נחשבים תיקו, כמו אחרי עיגול או עם "
    "`isclose`. תיקו הוא רק שוויון מדויק; גם יתרון זעיר הוא ניצחון.",
)


@mistake(en=CLOSE_SCORES.en, he=CLOSE_SCORES.he)
def close_scores_tie(y_true, scores):
    return auc_by_pairs(y_true, [round(float(score), 9) for score in scores])


@mistake(en=CLOSE_SCORES.en, he=CLOSE_SCORES.he)
def relatively_close_scores_tie(y_true, scores):
    return np.mean([0.5 if isclose(p, n) else p > n for n, p in product(*split(y_true, scores))])
