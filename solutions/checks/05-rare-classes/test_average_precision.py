import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.checks import rare_classes_cases as cases
from solutions.checks.rare_classes_cases import ratio
from solutions.rare_classes import average_precision, pr_curve

exercise = Exercise(
    average_precision,
    points=2,
    legal=cases.is_ranking,
    examples=[
        Case([1, 0, 1, 1, 0, 0], [0.9, 0.8, 0.7, 0.5, 0.5, 0.2]),
        Case([0, 1, 1], [0.1, 0.8, 0.6]),
        Case([1, 0, 0], [0.4, 0.9, 0.1]),
        Case([1, 0, 0, 0], [0.5, 0.5, 0.5, 0.5]),
        Case([0, 1, 1], [0.0, -2.0, 3.5]),
    ],
    hints=[
        Text(
            en="Your `pr_curve` already holds all you need, ties included. Between two "
            "neighbouring points stands one rectangle.",
            he="כל מה שצריך כבר נמצא ב-`pr_curve` שלכם, כולל הטיפול בתיקו. בין כל שתי נקודות שכנות "
            "יש מלבן אחד.",
        ),
        Text(
            en="A rectangle's width is the Recall gained between the two points. Which of their "
            "two Precisions is its height?",
            he="רוחב המלבן הוא ה-Recall שנוסף בין שתי הנקודות. איזה משני ערכי ה-Precision שלהן "
            "הוא הגובה?",
        ),
        Text(
            en="There are as many rectangles as points. The first point has no neighbour before "
            "it, yet it has a rectangle too: at what Recall does that one begin?",
            he="מספר המלבנים שווה למספר הנקודות. לנקודה הראשונה אין שכנה לפניה, ובכל זאת יש לה "
            "מלבן: באיזה ערך של Recall הוא מתחיל?",
        ),
    ],
)


# The ideas' rankings begin and end with a negative, so a lost end costs only the edges.
@idea(en="One positive, at any depth of the ranking", he="דוגמה חיובית אחת, בכל מקום אפשרי בדירוג")
def test_one_step(answer):
    answer.agrees_on(cases.ranked("010", "0100", "00100", "000100", "00001000"))


@idea(
    en="Each rise in Recall counts at its Precision", he="כל עלייה ב-Recall ממושקלת לפי ה-Precision"
)
def test_falling_steps(answer):
    answer.agrees_on(cases.ranked("010010", "0100010", "00100010", "0100100010"))


@idea(en="Precision that dips and recovers", he="עקומה שבה ה-Precision יורד ושוב עולה")
def test_rising_steps(answer):
    answer.agrees_on(cases.ranked("0110", "001110", "0101100", "01001111010"))


@edge(en="A positive at the top of the ranking", he="דוגמה חיובית בראש הדירוג")
def test_first_step(answer):
    answer.agrees_on(cases.ranked("100", "1010", "10110", "110100"))


@edge(en="One to three samples", he="בין דוגמה אחת לשלוש דוגמאות")
def test_tiny(answer):
    answer.agrees_on(cases.TINY_RANKINGS)


@edge(en="Equal scores make one step", he="תיקו יוצר מדרגה אחת")
def test_ties(answer):
    answer.agrees_on(cases.TIED_SCORES)


@edge(en="Scores that are nearly equal", he="ערכי score כמעט שווים")
def test_close(answer):
    answer.agrees_on(cases.CLOSE_SCORES)


@edge(
    en="Zero, negative, whole and huge scores", he="ערכי score שליליים, שלמים, ענקיים או שווים ל-0"
)
def test_any_scores(answer):
    answer.agrees_on(cases.ANY_SCORES)


@edge(en="Hundreds of samples, few of them positive", he="מאות דוגמאות, ורק מעטות מהן חיוביות")
def test_long(answer):
    answer.agrees_on(cases.LONG_RANKINGS)


def steps(y_true, scores):
    """The width and the height of each step."""
    precision, recall, _ = pr_curve(y_true, scores)
    return np.diff(recall, prepend=0), precision


def one_at_a_time(labels):
    """The mean precision at the positives of a list that is already ranked."""
    return np.mean([np.mean(labels[: place + 1]) for place, label in enumerate(labels) if label])


@as_if(
    en="it joined the points with straight lines, starting at Precision 1, and summed trapezoids. "
    "No threshold reaches those lines. Each step is a rectangle, as high as the point that it "
    "reaches.",
    he="היא מחברת את הנקודות בקווים ישרים, החל מ-Precision של 1, וסוכמת טרפזים. שום ערך סף לא נותן "
    "את הנקודות שלאורך הקווים האלה. כל מדרגה היא מלבן בגובה הנקודה שבסופה.",
    see="trapezoids",
)
def trapezoids(y_true, scores):
    widths, heights = steps(y_true, scores)
    return widths @ (np.append(1, heights[:-1]) + heights) / 2


@as_if(
    en="it summed trapezoids between the points whose Precision is defined. Average precision sums "
    "rectangles, starting from Recall 0, each as high as the point that it reaches.",
    he="היא סוכמת טרפזים בין הנקודות שבהן ה-Precision מוגדר. ב-AP סוכמים מלבנים, החל מ-Recall של "
    "0, וכל מלבן הוא בגובה הנקודה שבסופו.",
    see="trapezoids",
)
def trapezoids_without_start(y_true, scores):
    widths, heights = steps(y_true, scores)
    return widths[1:] @ (heights[:-1] + heights[1:]) / 2


@as_if(
    en="it summed trapezoids, each as high as the mean of two neighbouring Precisions. No "
    "threshold reaches those lines. Each step is a rectangle, as high as the point that it "
    "reaches.",
    he="היא סוכמת טרפזים, שגובהם הוא הממוצע של שני ערכי Precision שכנים. שום ערך סף לא נותן את "
    "הנקודות שלאורך הצלעות המשופעות. כל מדרגה היא מלבן בגובה הנקודה שבסופה.",
    see="trapezoids",
)
def trapezoids_from_level_start(y_true, scores):
    widths, heights = steps(y_true, scores)
    return widths @ (np.append(heights[0], heights[:-1]) + heights) / 2


@as_if(
    en="it took a plain mean of Precision over the thresholds. Weigh each Precision by the Recall "
    "gained there: a threshold that adds only negatives weighs 0.",
    he="היא מחשבת ממוצע פשוט של ה-Precision על פני ערכי הסף. המשקל של כל Precision הוא ה-Recall "
    "שנוסף באותה נקודה: ערך סף שמוסיף רק דוגמאות שליליות מקבל משקל 0.",
)
def mean_of_precisions(y_true, scores):
    return np.mean(steps(y_true, scores)[1])


@as_if(
    en="it divided the area by the number of points. The rises in Recall add up to 1, so the sum "
    "already is a weighted mean.",
    he="היא מחלקת את השטח במספר הנקודות. סכום העליות ב-Recall הוא 1, ולכן השטח הוא כבר ממוצע "
    "ממושקל.",
)
def averages_twice(y_true, scores):
    return np.mean(np.multiply(*steps(y_true, scores)))


@as_if(
    en="each rectangle were as wide as its point's whole Recall. Its width is only the Recall "
    "gained since the point before.",
    he="רוחב כל מלבן הוא כל ה-Recall של הנקודה שלו. הרוחב הוא רק ה-Recall שנוסף מאז הנקודה הקודמת.",
)
def recall_as_width(y_true, scores):
    precision, recall, _ = pr_curve(y_true, scores)
    return recall @ precision


STEP_BEHIND = Text(
    en="Your function behaves as if each step took its height from the point before it. Use the "
    "Precision after the new positives have entered.",
    he="הפונקציה שלכם מתנהגת כאילו גובה כל מדרגה נלקח מהנקודה שלפניה. השתמשו ב-Precision שמתקבל "
    "אחרי שהדוגמאות החיוביות החדשות סומנו.",
)


@mistake(en=STEP_BEHIND.en, he=STEP_BEHIND.he)
def previous_precision(y_true, scores):
    widths, heights = steps(y_true, scores)
    return widths @ np.append(1, heights[:-1])


@mistake(en=STEP_BEHIND.en, he=STEP_BEHIND.he)
def previous_precision_from_level_start(y_true, scores):
    widths, heights = steps(y_true, scores)
    return widths @ np.append(heights[0], heights[:-1])


@mistake(en=STEP_BEHIND.en, he=STEP_BEHIND.he)
def previous_precision_without_start(y_true, scores):
    widths, heights = steps(y_true, scores)
    return widths[1:] @ heights[:-1]


@as_if(
    en="the first step were missing: positives with the highest score add nothing. The first "
    "rectangle starts at Recall 0.",
    he="המדרגה הראשונה חסרה: דוגמאות חיוביות עם ה-score הגבוה ביותר לא תורמות דבר. המלבן הראשון "
    "מתחיל ב-Recall של 0.",
)
def lost_first_step(y_true, scores):
    widths, heights = steps(y_true, scores)
    return widths[1:] @ heights[1:]


@as_if(
    en="the first step began at the last point's Recall, as index `-1` makes it. The first "
    "rectangle starts at Recall 0.",
    he="המדרגה הראשונה מתחילה ב-Recall של הנקודה האחרונה, כמו שקורה עם האינדקס `-1`. המלבן הראשון "
    "מתחיל ב-Recall של 0.",
    kind="formula",
)
def wraps_around(y_true, scores):
    precision, recall, _ = pr_curve(y_true, scores)
    return (recall - np.roll(recall, 1)) @ precision


@as_if(
    en="the last step were missing: positives with the lowest score add nothing. They enter at the "
    "threshold `-inf`, where Recall reaches 1.",
    he="המדרגה האחרונה חסרה: דוגמאות חיוביות עם ה-score הנמוך ביותר לא תורמות דבר. הן מסומנות "
    "כשערך הסף הוא `-inf`, ושם ה-Recall מגיע ל-1.",
)
def lost_last_step(y_true, scores):
    widths, heights = steps(y_true, scores)
    return widths[:-1] @ heights[:-1]


@as_if(
    en="the last threshold were 0, so when the lowest score is 0 or less its positives are not "
    "counted rightly. Only `-inf` is below every score.",
    he="ערך הסף האחרון הוא 0, ולכן כשה-score הנמוך ביותר הוא 0 או פחות, הדוגמאות החיוביות שקיבלו "
    "אותו לא נספרות נכון. רק `-inf` נמוך מכל score.",
)
def ends_at_zero(y_true, scores):
    widths, heights = steps(y_true, scores)
    alarms = np.asarray(y_true)[np.asarray(scores) > 0]
    last_width = alarms.sum() / sum(y_true) - widths[:-1].sum()
    return widths[:-1] @ heights[:-1] + last_width * ratio(alarms.sum(), len(alarms))


@as_if(
    en="it raised each step to the best Precision that comes later. That is interpolated average "
    "precision, another metric. Use each point's own Precision.",
    he="היא מגביהה כל מדרגה ל-Precision הטוב ביותר שמופיע בהמשך. זהו מדד אחר, interpolated AP. "
    "השתמשו ב-Precision של הנקודה עצמה.",
    kind="formula",
)
def interpolated(y_true, scores):
    widths, heights = steps(y_true, scores)
    return widths @ np.maximum.accumulate(heights[::-1])[::-1]


@as_if(
    en="every rise in Recall weighed the same. When several positives share a score they make one "
    "wider step, which weighs more.",
    he="לכל עלייה ב-Recall יש אותו משקל. כשלכמה דוגמאות חיוביות יש אותו score, הן יוצרות מדרגה אחת "
    "רחבה יותר, ומשקלה גדול יותר.",
)
def equal_widths(y_true, scores):
    widths, heights = steps(y_true, scores)
    return np.mean(heights[widths > 0])


ROW_ORDER = Text(
    en="Your function behaves as if samples with equal scores entered one at a time, so the order "
    "of the rows changes the result. They enter together, and make one step.",
    he="הפונקציה שלכם מתנהגת כאילו דוגמאות עם אותו score מסומנות אחת-אחת, ולכן סדר השורות משנה את "
    "התוצאה. צריך לסמן אותן יחד, כך שייצרו מדרגה אחת.",
)


@mistake(en=ROW_ORDER.en, he=ROW_ORDER.he, kind="rule")
def ties_in_row_order(y_true, scores):
    return one_at_a_time(np.asarray(y_true)[np.argsort(-np.asarray(scores), kind="stable")])


@mistake(en=ROW_ORDER.en, he=ROW_ORDER.he, kind="rule")
def ties_in_reverse_row_order(y_true, scores):
    return one_at_a_time(np.asarray(y_true)[np.argsort(scores, kind="stable")[::-1]])


@mistake(
    en="Your function behaves as if, among equal scores, the positives entered first. That peeks "
    "at the labels and flatters the model. Equal scores enter together, and make one step.",
    he="הפונקציה שלכם מתנהגת כאילו בתיקו הדוגמאות החיוביות מסומנות ראשונות. זו הצצה בתוויות, והיא "
    "מחמיאה למודל. דוגמאות עם אותו score מסומנות יחד ויוצרות מדרגה אחת.",
    kind="rule",
)
def ties_favour_positives(y_true, scores):
    return one_at_a_time([label for _, label in sorted(zip(scores, y_true), reverse=True)])


@as_if(
    en="the lowest score were the most suspicious. Go down from the highest score: those samples "
    "raise the first alarms.",
    he="ה-score הנמוך ביותר הוא החשוד ביותר. התחילו מה-score הגבוה ביותר: הדוגמאות שקיבלו אותו "
    "מפעילות את האזעקות הראשונות.",
)
def reversed_ranking(y_true, scores):
    return average_precision(y_true, -np.asarray(scores))


@as_if(
    en="it averaged the best Precision at eleven fixed levels of Recall, as some benchmarks do. "
    "Here every rise in Recall is a step, at its own Precision.",
    he="היא מחשבת ממוצע של ה-Precision הטוב ביותר ב-11 רמות קבועות של Recall, כמקובל בחלק ממבחני "
    "ההשוואה. כאן כל עלייה ב-Recall היא מדרגה, בגובה ה-Precision שלה.",
    kind="formula",
)
def eleven_points(y_true, scores):
    precision, recall, _ = pr_curve(y_true, scores)
    return np.mean([precision[recall >= tenth / 10].max() for tenth in range(11)])
