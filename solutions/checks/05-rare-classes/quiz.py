from autograder.checks import Text
from autograder.quiz import Question, family
from solutions.checks.quiz_parts import LABEL, SCORE
from solutions.rare_classes import average_precision, precision_at_prevalence
from solutions.roc import auc, roc_curve

from .test_average_precision import mean_of_precisions, trapezoids
from .test_precision_at_prevalence import fpr_of_everyone, ignores_prevalence, share_of_population


@family(en="Average precision", he="המדד AP", see="average-precision")
def ranking(q: Question) -> None:
    places = a, b, c = sorted(q.sample(range(1, 9), 3))
    scores = sorted(q.sample(range(10, 100), 8), reverse=True)
    data = (y_true := [int(place in places) for place in range(1, 9)]), scores
    q.ask(
        en="Eight samples are sorted by score, highest first. Label 1 is positive. What is the "
        "average precision?",
        he="לפניכם שמונה דוגמאות, ממוינות לפי ה-score מהגבוה לנמוך. תווית 1 מציינת דוגמה חיובית. "
        "מהו ה-AP (average precision) של הדירוג?",
    )
    q.table([LABEL, *y_true], [SCORE, *scores])
    steps = f"`(1/{a} + 2/{b} + 3/{c}) / 3`"
    q.key(
        average_precision(*data),
        en=f"The positives are in places {a}, {b} and {c}. Each adds a third to Recall. The height "
        f"of its step is the Precision when we flag it and all the samples before it: {steps}.",
        he=f"הדוגמאות החיוביות נמצאות במקומות {a}, {b} ו-{c}. כל אחת מוסיפה שליש ל-Recall. גובה "
        f"המדרגה שלה הוא ה-Precision כשמסמנים אותה ואת כל הדוגמאות שמדורגות מעליה: {steps}.",
    )
    q.wrong(
        trapezoids(*data),
        en="That joins the points with straight lines. AP is the area under steps.",
        he="זו התוצאה אם מחברים את הנקודות בקווים ישרים ומחשבים שטחי טרפזים. ה-AP הוא השטח שמתחת "
        "למדרגות.",
    )
    q.wrong(
        mean_of_precisions(*data),
        en="That averages Precision over all the places. Count only those where Recall rises.",
        he="זה ממוצע ה-Precision על פני כל המקומות בדירוג. בממוצע צריך לכלול רק את המקומות שבהם "
        "ה-Recall עולה.",
    )
    q.wrong(
        3 * average_precision(*data),
        en="That is the sum of the steps' heights. Multiply it by their width, one third.",
        he="זה סכום הגבהים של המדרגות. צריך לכפול אותו ברוחב של מדרגה, שהוא שליש.",
    )
    q.wrong(
        auc(*roc_curve(*data)[:2]),
        en="That is the area under the ROC curve. AP is the area under the precision-recall curve.",
        he="זה השטח שמתחת לעקומת ROC, ואילו AP הוא השטח שמתחת לעקומת PR.",
    )


@family(en="Precision at a prevalence", he="חישוב Precision לפי השכיחות", see="prevalence")
def prevalence(q: Question) -> None:
    tpr, fpr = 5 * q.integer(10, 19), q.integer(2, 30)
    share = q.pick([2, 4, 5, 8, 10, 15, 20, 25, 30, 40])
    data = tpr / 100, fpr / 100, share / 100
    q.require(precision_at_prevalence(*data) > 0.1)
    q.ask(
        en=f"A test finds {tpr}% of the people who carry a virus, and raises an alarm on {fpr}% of "
        f"those who do not. In one town {share}% carry it. What share of the alarms there is "
        "right?",
        he=f"בדיקה לגילוי נגיף יוצאת חיובית אצל {tpr}% מהנשאים, וגם אצל {fpr}% ממי שאינם נשאים. "
        f"בעיר מסוימת {share}% מהתושבים הם נשאים. מהו שיעור הנשאים מבין התושבים שהבדיקה שלהם יוצאת "
        "חיובית?",
    )
    tp, fp = tpr * share, fpr * (100 - share)
    found, false = f"`{data[0]}×{100 * share} = {tp}`", f"`{data[1]}×{10000 - 100 * share} = {fp}`"
    q.key(
        precision_at_prevalence(*data),
        en=f"Take 10,000 people. The carriers give {found} alarms, and the others {false}. "
        f"Precision is `{tp} / ({tp} + {fp})`.",
        he=f"נניח שבעיר 10,000 תושבים. מספר התוצאות החיוביות אצל הנשאים הוא {found}, ואצל השאר "
        f"{false}. לכן ה-Precision הוא `{tp} / ({tp} + {fp})`.",
        over=tp + fp,
    )
    q.wrong(
        data[0],
        en="That is the TPR, a share of the carriers. The question is about a share of the alarms.",
        he="זה ה-TPR, שמחושב מתוך הנשאים. השיעור המבוקש מחושב מתוך מי שהבדיקה שלהם חיובית.",
    )
    q.wrong(
        ignores_prevalence(*data),
        en="That is `TPR / (TPR + FPR)`, which holds only if half the people are carriers.",
        he="זה `TPR / (TPR + FPR)`. החישוב הזה נכון רק אם בדיוק מחצית מהתושבים הם נשאים.",
    )
    q.wrong(
        fpr_of_everyone(*data),
        en="That applies the FPR to everyone. Only those who are not carriers give false alarms.",
        he="זו התוצאה אם כופלים את ה-FPR במספר כל התושבים. אזעקות שווא יש רק אצל מי שאינם נשאים.",
    )
    q.wrong(
        share_of_population(*data),
        en="That is the right alarms as a share of all the people. Divide by the alarms instead.",
        he="זה מספר הנשאים שהתגלו חלקי מספר כל התושבים. צריך לחלק במספר התוצאות החיוביות.",
    )


@family(en="What does prevalence move?", he="על מה השכיחות משפיעה?", see="prevalence")
def another_mix(q: Question) -> None:
    size, tpr, fpr = 100 * q.integer(1, 5), q.integer(6, 9) / 10, q.integer(2, 12) / 100
    old, new = q.sample([2, 3, 4, 5, 8, 10], 2)
    tp, fp = round(size * tpr), round(size * old * fpr)
    before, after = (precision_at_prevalence(tpr, fpr, 1 / (1 + ratio)) for ratio in (old, new))
    q.require(abs(before - after) > 0.04)
    q.ask(
        en=f"On {size} positives and {size * old} negatives, a model has `TP = {tp}` and `FP = "
        f"{fp}`. It is then used, with the same threshold, in a place with {new} negatives for "
        "each positive. Nothing else changes. What should we expect there?",
        he=f"מודל נבדק על {size} דוגמאות חיוביות ו-{size * old} שליליות, והתקבל `TP = {tp}` וגם "
        f"`FP = {fp}`. כעת מפעילים אותו, עם אותו ערך סף, במקום שבו יש {new} דוגמאות שליליות על כל "
        "דוגמה חיובית. שום דבר אחר לא משתנה. אילו ערכים צפויים להתקבל שם?",
    )

    def rates(fpr: float, precision: float) -> Text:
        return Text(*[f"`FPR={fpr:.3f}, Precision={precision:.3f}`"] * 2)

    rate, steps = f"`{fp}/{size * old}`", f"`{tp} / ({tp} + {fpr}×{size * new})`"
    q.key(
        rates(fpr, after),
        en=f"FPR is measured within the negatives, so it stays {rate}. The same {size} positives "
        f"now come with {size * new} negatives, so Precision is {steps}.",
        he=f"ה-FPR מחושב מתוך השליליות בלבד, ולכן הוא נשאר {rate}. על כל {size} דוגמאות חיוביות יש "
        f"עכשיו {size * new} שליליות, ולכן ה-Precision הוא {steps}.",
    )
    q.wrong(
        rates(fpr, before),
        en="That leaves Precision as it was. At the same FPR, the number of false alarms depends "
        "on the number of negatives.",
        he="ה-FPR אכן לא משתנה, אבל ה-Precision כן: כשה-FPR קבוע, מספר אזעקות השווא תלוי במספר "
        "השליליות.",
    )
    q.wrong(
        rates(fpr * new / old, after),
        en="The number of false alarms does change, but FPR divides it by the number of negatives, "
        "which changes by the same factor.",
        he="מספר אזעקות השווא אכן משתנה, אבל גם המכנה של ה-FPR, מספר השליליות, משתנה באותו יחס.",
    )
    q.wrong(
        rates(fpr * new / old, before),
        en="That is the wrong way round: prevalence moves Precision, and leaves FPR alone.",
        he="בדיוק להפך: השכיחות משנה את ה-Precision, ולא את ה-FPR.",
    )
