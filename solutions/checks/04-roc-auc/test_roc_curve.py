from functools import partial
from math import inf

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.checks import curve_signs as signs
from solutions.checks import roc_cases as bank
from solutions.checks.roc_cases import cases, is_scored, share_at_or_above, split
from solutions.roc import roc_curve, roc_points

sign = partial(signs.sign, is_roc=True)

exercise = Exercise(
    roc_curve,
    points=3,
    legal=is_scored,
    examples=[
        Case([1, 0, 1], [0.9, 0.7, 0.4]),
        Case(np.array([0, 1, 0, 1]), np.array([0.1, 0.8, 0.4, 0.35])),
        Case([1, 0, 1, 0], [0.9, 0.5, 0.5, 0.0]),
        Case([0, 1], [0.5, 0.5]),
        Case([0, 1, 0], [-2, 3, 0]),
    ],
    hints=[
        Text(
            en="The only new job is choosing the thresholds. You already have a function that "
            "turns thresholds into points.",
            he="הדבר החדש היחיד כאן הוא בחירת ערכי הסף. כבר יש לכם פונקציה שהופכת ערכי סף לנקודות.",
        ),
        Text(
            en="With k distinct scores, each sequence has k + 1 values. Which threshold gives "
            "`(0, 0)`, and why does the lowest score not give `(1, 1)`?",
            he="אם יש k ערכי score שונים, אורך כל סדרה הוא `k + 1`. איזה ערך סף נותן את `(0, 0)`, "
            "ולמה ה-score הנמוך ביותר לא נותן את `(1, 1)`?",
        ),
        Text(
            en="A `set` or `np.unique` removes repeats. Mind the direction of the sort, and "
            "remember that an array of integers cannot hold `-np.inf`.",
            he="אפשר להסיר כפילויות בעזרת `set` או `np.unique`. שימו לב לכיוון המיון, וזכרו "
            "שמערך של מספרים שלמים לא יכול להכיל את `-np.inf`.",
        ),
    ],
)

# The ideas leave out the ends of the curve, so that a slip there costs only the edges.
ORDINARY = cases(bank.BALANCED + bank.UNBALANCED)


@idea(en="The thresholds are the scores, high to low", he="ערכי הסף הם ה-scores, מהגבוה לנמוך")
def test_thresholds(answer):
    answer.agrees_on(ORDINARY, part=lambda result: [t for t in result[2] if t < inf][:4])


@idea(en="The points between the two corners", he="הנקודות שבין שתי הפינות")
def test_inner_points(answer):
    answer.agrees_on(
        ORDINARY,
        part=lambda result: sorted([x, y] for x, y in zip(*result[:2]) if 0.01 < x + y < 1.99),
    )


@idea(en="Each point matches its threshold", he="כל נקודה מתאימה לערך הסף שלה")
def test_alignment(answer):
    answer.agrees_on(ORDINARY, part=lambda result: [[*r] for r in zip(*result) if r[2] < inf][:4])


@edge(en="The whole curve, to its last point", he="העקומה כולה, עד הנקודה האחרונה")
def test_whole_curve(answer):
    answer.agrees_on(ORDINARY + cases(bank.TINY))


@edge(en="Tied scores", he="דוגמאות עם אותו score")
def test_ties(answer):
    answer.agrees_on(cases(bank.TIED))


@edge(en="Scores that are nearly equal", he="ערכי score כמעט שווים")
def test_nearly_equal(answer):
    answer.agrees_on(cases(bank.NEARLY_TIED))


@edge(en="Negative, zero and large scores", he="ערכי score שליליים, גדולים או שווים ל-0")
def test_any_range(answer):
    answer.agrees_on(cases(bank.ANY_RANGE))
    # A sweep that starts its "previous score" at 0 or -1 takes these top scores for repeats.
    answer.agrees_on([Case([0, 1], [-0.5, 0.0]), Case([1, 0], [-1.0, -2.5])])


@edge(en="Integer scores", he="ערכי score שלמים")
def test_integers(answer):
    answer.agrees_on(cases(bank.INTEGERS))


@edge(en="Hundreds of samples", he="מאות דוגמאות")
def test_many(answer):
    answer.agrees_on(cases(bank.MANY))


def _curve_at(y_true, scores, thresholds):
    return *roc_points(y_true, scores, thresholds), thresholds


def _descending(scores):
    return sorted(set(scores), reverse=True)


@as_if(
    en="the lowest score were the last threshold. That score is not above itself, so the curve "
    "never reaches `(1, 1)`. One more threshold, `-inf`, takes it there.",
    he="ה-score הנמוך ביותר הוא ערך הסף האחרון. הוא לא גדול מעצמו, ולכן העקומה לא מגיעה ל-`(1, "
    "1)`. כדי להגיע לשם צריך עוד ערך סף אחד, `-inf`.",
    kind="rule",
    sign=sign(signs.lacks_only_the_end),
)
def loses_end_point(y_true, scores):
    return _curve_at(y_true, scores, _descending(scores))


@as_if(
    en="the last threshold were 0. A score can be 0 or negative, and only `-inf` is sure to lie "
    "below them all.",
    he="ערך הסף האחרון הוא 0. אבל score יכול להיות 0 או שלילי, ורק `-inf` נמצא בוודאות מתחת לכל "
    "score.",
)
def ends_at_zero(y_true, scores):
    return _curve_at(y_true, scores, [*_descending(scores), 0])


@mistake(
    en="Your last threshold is a number below the lowest score. The idea is right, but the "
    "exercise asks for `-inf`, which is below any score, however low.",
    he="ערך הסף האחרון שלכם הוא מספר סופי, קטן מה-score הנמוך ביותר. הרעיון נכון, אבל התרגיל דורש "
    "`-inf`, שנמצא מתחת לכל score בכל סדר גודל.",
    sign=sign(signs.ends_just_below),
)
def ends_just_below(y_true, scores):
    return _curve_at(y_true, scores, [*_descending(scores), min(scores) - 1])


@as_if(
    en="a score equal to the threshold were predicted positive (`>=`), so the curve loses `(0, "
    "0)`. Only a score strictly above the threshold counts.",
    he="דוגמה שה-score שלה שווה לערך הסף מקבלת חיזוי חיובי (`>=`), ולכן הנקודה `(0, 0)` חסרה. "
    "החיזוי חיובי רק כשה-score גדול ממש מערך הסף.",
    kind="convention",
    sign=sign(signs.is_inclusive_and_short),
)
def at_or_above(y_true, scores):
    thresholds = [*_descending(scores), -inf]
    return *(share_at_or_above(group, thresholds) for group in split(y_true, scores)), thresholds


@mistake(
    en="The thresholds of your points suit the rule `score >= threshold`, as in scikit-learn. "
    "With our `>`, the highest score gives `(0, 0)` and `-inf` comes last.",
    he="ערכי הסף של הנקודות שלכם מתאימים לכלל `score >= threshold`, כמו ב-scikit-learn. אצלנו "
    "משווים בעזרת `>`, ולכן ה-score הגבוה ביותר נותן את `(0, 0)` וערך הסף האחרון הוא `-inf`.",
    see="scikit-learn",
    kind="convention",
    sign=sign(signs.is_shifted),
)
def shifted_thresholds(y_true, scores):
    return *roc_curve(y_true, scores)[:2], [inf, *_descending(scores)]


@as_if(
    en="it adds the threshold `inf` at the start, so `(0, 0)` appears twice. Nothing is above the "
    "highest score, so that score already gives `(0, 0)`.",
    he="היא מוסיפה בהתחלה את ערך הסף `inf`, ולכן `(0, 0)` מופיעה פעמיים. אין אף דוגמה מעל ה-score "
    "הגבוה ביותר, כך שהוא כבר נותן את הנקודה הזאת.",
    kind="rule",
)
def extra_first_point(y_true, scores):
    return _curve_at(y_true, scores, [inf, *_descending(scores), -inf])


@mistake(
    en="Your function returns the curve backwards, towards `(0, 0)`. The thresholds should fall, "
    "so that FPR rises and the area comes out positive.",
    he="הפונקציה שלכם מחזירה את העקומה בסדר הפוך, לכיוון `(0, 0)`. ערכי הסף צריכים להיות בסדר "
    "יורד, כדי ש-FPR יעלה והשטח ייצא חיובי.",
    kind="convention",
    sign=sign(signs.is_backwards),
)
def backwards(y_true, scores):
    return [values[::-1] for values in roc_curve(y_true, scores)]


@as_if(
    en="it sorts the scores from low to high and then adds `-inf`. The thresholds should fall all "
    "the way; note that `np.unique` and `sorted` rise.",
    he="היא ממיינת את ה-scores מהנמוך לגבוה ואז מוסיפה `-inf`. כל ערכי הסף צריכים להיות בסדר יורד; "
    "שימו לב ש-`np.unique` ו-`sorted` ממיינים בסדר עולה.",
    kind="convention",
)
def ascending_scores(y_true, scores):
    return _curve_at(y_true, scores, [*sorted(set(scores)), -inf])


@as_if(
    en="it sorts the scores but leaves the labels where they were. Each label must stay with its "
    "own score.",
    he="היא ממיינת את ה-scores ומשאירה את התוויות במקומן. כל תווית צריכה להישאר עם ה-score שלה.",
)
def sorts_scores_alone(y_true, scores):
    return roc_curve(y_true, sorted(scores, reverse=True))


@as_if(
    en="every sample gave a threshold, so tied scores repeat a point. Each distinct score should "
    "appear once.",
    he="כל דוגמה תורמת ערך סף, ולכן כשיש תיקו אותה נקודה חוזרת. כל ערך של score צריך להופיע פעם "
    "אחת בלבד.",
    kind="rule",
    sign=sign(signs.repeats_scores),
)
def repeats_tied_scores(y_true, scores):
    return _curve_at(y_true, scores, [*sorted(scores, reverse=True), -inf])


def _step_by_step(y_true, scores, order):
    labels = np.array([y_true[i] for i in order])
    fp, tp = np.cumsum([0, *(1 - labels)]), np.cumsum([0, *labels])
    return fp / fp[-1], tp / tp[-1], [*(scores[i] for i in order), -inf]


@as_if(
    en="it takes one step for each sample, so among tied scores the order of the rows shapes the "
    "curve. No threshold can part equal scores: they make one step together.",
    he="היא עושה צעד נפרד לכל דוגמה, ולכן בתיקו סדר השורות משפיע על העקומה. שום ערך סף לא מפריד "
    "בין דוגמאות עם אותו score: הן יוצרות יחד צעד אחד.",
    kind="rule",
    sign=sign(signs.splits_ties),
)
def splits_ties(y_true, scores):
    return _step_by_step(y_true, scores, sorted(range(len(scores)), key=lambda i: -scores[i]))


@as_if(
    en="it passes tied samples one at a time, the last row first. No threshold can part equal "
    "scores: they make one step together.",
    he="היא עוברת על הדוגמאות שבתיקו אחת-אחת, מהשורה האחרונה לראשונה. שום ערך סף לא מפריד בין "
    "דוגמאות עם אותו score: הן יוצרות יחד צעד אחד.",
    kind="rule",
)
def splits_ties_in_reverse(y_true, scores):
    return _step_by_step(y_true, scores, np.argsort(scores, kind="stable")[::-1])


@as_if(
    en="it passes tied samples one at a time, the positives first. That peeks at the labels and "
    "flatters the model. Equal scores make one step together.",
    he="היא עוברת על הדוגמאות שבתיקו אחת-אחת, והחיוביות שבהן ראשונות. זו הצצה בתוויות, והיא מחמיאה "
    "למודל. דוגמאות עם אותו score יוצרות יחד צעד אחד.",
    kind="rule",
)
def ties_favour_positives(y_true, scores):
    return _step_by_step(y_true, scores, np.lexsort([y_true, scores])[::-1])


@as_if(
    en="it records a point after the first of several tied samples. A threshold passes them all at "
    "once, so record the point after the last.",
    he="היא רושמת נקודה כבר אחרי הדוגמה הראשונה שבתיקו. ערך הסף עובר את כל הדוגמאות שבתיקו בבת "
    "אחת, ולכן רושמים את הנקודה אחרי האחרונה.",
    kind="rule",
)
def records_ties_early(y_true, scores):
    fpr, tpr, passed = _step_by_step(y_true, scores, np.argsort(np.negative(scores), kind="stable"))
    kept = [0, *(passed.index(score) + 1 for score in _descending(scores))]
    return fpr[kept], tpr[kept], [*_descending(scores), -inf]


@as_if(
    en="it counts a sample first and then records the point of that sample's score. A score is not "
    "above itself: record the point, and only then count.",
    he="היא קודם סופרת דוגמה, ואז רושמת את הנקודה של ה-score שלה. אבל score לא גדול מעצמו: רשמו את "
    "הנקודה, ורק אחר כך ספרו.",
)
def counts_before_recording(y_true, scores):
    fpr, tpr, passed = _step_by_step(y_true, scores, np.lexsort([y_true, scores])[::-1])
    kept = [*(passed.index(score) + 1 for score in _descending(scores)), -1]
    return fpr[kept], tpr[kept], [*_descending(scores), -inf]


@signs.mistake_of_a_grid(sign=sign(signs.is_grid))
def fixed_grid(y_true, scores):
    return _curve_at(y_true, scores, [*np.linspace(1, 0, 101), -inf])


@as_if(
    en="it rounds the predictions to 0 and 1 before building the curve. That discards the ranking "
    "and leaves at most one point between the corners. Use the scores as they are.",
    he="היא הופכת את ה-scores ל-0 ול-1 לפני בניית העקומה. כך הדירוג הולך לאיבוד, ובין הפינות נשארת "
    "לכל היותר נקודה אחת. השתמשו ב-scores כמו שהם.",
)
def hard_labels(y_true, scores):
    return roc_curve(y_true, [int(score > 0.5) for score in scores])


@as_if(
    en="scores that are very close were equal, as rounding makes them. However small the gap, a "
    "threshold can fall in it, so each gets its own point.",
    he="ערכי score קרובים מאוד נחשבים שווים, כמו אחרי עיגול. גם כשהפער זעיר אפשר להפריד ביניהם "
    "בערך סף, ולכן כל אחד מהם מקבל נקודה משלו.",
)
def merges_close_scores(y_true, scores):
    return roc_curve(y_true, [round(float(score), 9) for score in scores])


@mistake(
    en="Your function returns the right `fpr` and `tpr`, but not the thresholds. Return them "
    "third: without them nobody can turn a point back into a classifier.",
    he="הפונקציה שלכם מחזירה `fpr` ו-`tpr` נכונים, אבל בלי ערכי הסף. החזירו גם אותם, במקום "
    "השלישי: בלעדיהם אי אפשר להפוך נקודה בחזרה למסווג.",
    kind="convention",
)
def omits_thresholds(y_true, scores):
    return roc_curve(y_true, scores)[:2]


@signs.mistake_of_unsorted_thresholds(sign=sign(signs.is_unsorted))
def unsorted_thresholds(y_true, scores):
    return _curve_at(y_true, scores, [*dict.fromkeys(scores), -inf])


@signs.mistake_of_thresholds_between_scores(sign=sign(signs.is_between_scores))
def thresholds_between_scores(y_true, scores):
    ordered = np.unique(scores)[::-1]
    return _curve_at(y_true, scores, [inf, *(ordered[:-1] + ordered[1:]) / 2, -inf])


@signs.mistake_of_uneven_lengths(sign=sign(signs.has_uneven_lengths))
def uneven_lengths(y_true, scores):
    *points, thresholds = roc_curve(y_true, scores)
    return *points, thresholds[:-1]
