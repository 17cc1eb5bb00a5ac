from autograder.checks import Text
from autograder.quiz import Question, family
from solutions.checks.quiz_parts import FALSE_ALARMS, MISSES, joined, matrix_table, samples
from solutions.model_choice import average_cost, tune_and_test

from .test_average_cost import divides_by_errors, swapped_costs, total_cost
from .test_tune_and_test import fewest_errors, reports_validation_cost, tunes_on_test

CUTS = [0.2, 0.5, 0.8]
A_WINS = Text("A is cheaper.", "מודל A זול יותר.")
B_WINS = Text("B is cheaper.", "מודל B זול יותר.")
UNDECIDED = Text("We cannot tell which is cheaper.", "אי אפשר לקבוע איזה מודל זול יותר.")


def prices(false_alarm: int, miss: int) -> Text:
    return Text(
        f"A false alarm costs {false_alarm}, and a miss costs {miss}.",
        f"המחיר של אזעקת שווא הוא {false_alarm}, והמחיר של החמצה הוא {miss}.",
    )


def with_errors(false_alarms: list[int], misses: list[int]) -> tuple[list[int], list[float]]:
    """(y_true, scores) of 100 samples that have these errors at CUTS. No other cut is cheaper."""
    (a, b, c), (x, y, z) = false_alarms, misses
    y_true, bands = samples([[70 - a, a - b, b - c, c], [x, y - x, z - y, 30 - z]])
    return y_true, [[*CUTS, 1.0][band] for band in bands]


@family(en="Average cost", he="עלות ממוצעת", see="cost")
def cost(q: Question) -> None:
    size, (fp, fn, tp) = q.pick([40, 50, 80, 100]), q.integers(2, 12, 3)
    false_alarm, miss = q.sample(range(1, 11), 2)
    matrix = [[size - fp - fn - tp, fp], [fn, tp]]
    data, said = (*samples(matrix), 0.5, false_alarm, miss), prices(false_alarm, miss)
    q.ask(
        en=f"{said.en} What is the average cost per sample of a model with this confusion matrix?",
        he=f"לפניכם מטריצת הבלבול של מודל. {said.he} מהי העלות הממוצעת לכל דוגמה?",
    )
    q.table(*matrix_table(matrix))
    steps = f"`({fp}×{false_alarm} + {fn}×{miss}) / {size}`"
    q.key(
        average_cost(*data),
        en=f"Price the {fp} false alarms and the {fn} misses, and divide by all the samples: "
        f"{steps}.",
        he=f"יש {fp} אזעקות שווא ו-{fn} החמצות. מחברים את המחירים שלהן, ומחלקים במספר כל הדוגמאות: "
        f"{steps}.",
    )
    q.wrong(
        swapped_costs(*data),
        en="The two prices have changed places. A miss is a positive that was predicted negative.",
        he="זו התוצאה אם מחליפים בין שני המחירים. החמצה היא דוגמה חיובית שסווגה כשלילית.",
    )
    q.wrong(
        total_cost(*data),
        en="That is the total cost. Divide it by the number of samples.",
        he="זו העלות הכוללת. צריך לחלק אותה במספר הדוגמאות.",
    )
    q.wrong(
        divides_by_errors(*data),
        en="That is the cost per error. The right predictions count too, at a cost of nothing.",
        he="זו העלות הכוללת חלקי מספר הטעויות. גם החיזויים הנכונים נספרים במכנה, אף שאינם עולים "
        "כלום.",
    )


@family(en="Choose, then report", he="בוחרים, ואז מדווחים", see="validation")
def choose_then_report(q: Question) -> None:
    alarms = [[q.integer(14, 30), q.integer(5, 13), q.integer(1, 4)] for _ in range(2)]
    misses = [[q.integer(1, 3), q.integer(4, 7), q.integer(8, 14)] for _ in range(2)]
    said = prices(1, miss := q.integer(2, 6))
    data = *with_errors(alarms[0], misses[0]), *with_errors(alarms[1], misses[1]), 1, miss
    totals = [fp + miss * fn for fp, fn in zip(alarms[0], misses[0])]
    q.require(len(set(totals)) == 3)
    q.ask(
        en=f"{said.en} The validation set and the test set have 100 samples each. Choose one of "
        "the three thresholds properly. What average cost per sample do you report?",
        he=f"{said.he} בסט הוולידציה יש 100 דוגמאות, וכך גם בסט המבחן. בחרו אחד משלושת ערכי הסף "
        "בשיטה הנכונה. על איזו עלות ממוצעת (לכל דוגמה) יש לדווח?",
    )
    rows = [
        [Text("Validation: {what}", "ולידציה: {what}").format(what=FALSE_ALARMS), *alarms[0]],
        [Text("Validation: {what}", "ולידציה: {what}").format(what=MISSES), *misses[0]],
        [Text("Test: {what}", "מבחן: {what}").format(what=FALSE_ALARMS), *alarms[1]],
        [Text("Test: {what}", "מבחן: {what}").format(what=MISSES), *misses[1]],
    ]
    q.table([Text("Threshold", "ערך סף"), *CUTS], *rows)
    cut, reported = tune_and_test(*data)
    i = CUTS.index(cut)
    costs, steps = f"`{joined(totals, ', ')}`", f"`({alarms[1][i]} + {misses[1][i]}×{miss}) / 100`"
    q.key(
        reported,
        en=f"On validation the thresholds cost {costs}, so choose {cut}. On test it costs {steps}.",
        he=f"העלויות הכוללות בסט הוולידציה, לפי סדר העמודות, הן {totals[0]}, {totals[1]} "
        f"ו-{totals[2]}, ולכן בוחרים בסף {cut}. העלות הממוצעת שלו בסט המבחן היא {steps}.",
    )
    q.wrong(
        tunes_on_test(*data)[1],
        en="That chooses the threshold on the test set, so the figure is too good. Use validation.",
        he="זו התוצאה אם בוחרים את הסף לפי סט המבחן, ולכן היא אופטימית מדי. את הסף בוחרים לפי סט "
        "הוולידציה.",
    )
    q.wrong(
        reports_validation_cost(*data)[1],
        en="That is the cost on validation, where the threshold was chosen. Report the test set's.",
        he="זו העלות בסט הוולידציה, שלפיו נבחר הסף. מדווחים על העלות בסט המבחן.",
    )
    q.wrong(
        fewest_errors(*data)[1],
        en="That chooses the threshold with the fewest errors. The errors differ in price.",
        he="זו התוצאה אם בוחרים את הסף שנותן הכי מעט טעויות. צריך לבחור לפי העלות, כי לטעויות יש "
        "מחירים שונים.",
    )


@family(en="Do two models differ?", he="האם יש הבדל בין המודלים?", see="paired")
def paired_interval(q: Question) -> None:
    a, gap, own = q.integer(30, 70), q.pick([-1, 1]) * q.integer(3, 9), q.integer(10, 13)
    paired = abs(gap) + q.pick([-2, -1, 2])
    b, is_clear = a - gap, paired < abs(gap)
    rows = [("A", a, own), ("B", b, own + q.integer(-1, 1)), ("A − B", gap, paired)]
    q.ask(
        en="Two models were measured on one test set. The last row is a paired bootstrap of the "
        "difference. What does the table show?",
        he="שני מודלים נבדקו על אותו סט מבחן. השורה האחרונה בטבלה מציגה את ההפרש ביניהם, לפי "
        "bootstrap מזווג. מה אפשר להסיק מהטבלה?",
    )
    q.table(
        ["", Text("Average cost", "עלות ממוצעת"), Text("95% interval", "רווח סמך של 95%")],
        *([n, f"{m / 100:.2f}", f"[{(m - r) / 100:.2f}, {(m + r) / 100:.2f}]"] for n, m, r in rows),
    )
    cheaper, dearer = (A_WINS, B_WINS) if gap < 0 else (B_WINS, A_WINS)
    if is_clear:
        q.key(
            cheaper,
            en="The paired interval decides. 0 is outside it, and its sign says which costs less.",
            he="מכריעים לפי רווח הסמך של ההפרש. הוא לא מכיל את 0, ולכן סימן ההפרש מראה איזה מודל "
            "זול יותר.",
        )
        q.wrong(
            UNDECIDED,
            en="That goes by the overlap of the two separate intervals. Look at the paired one.",
            he="שני רווחי הסמך הנפרדים אמנם חופפים, אבל מכריעים לפי רווח הסמך של ההפרש.",
        )
    else:
        q.key(
            UNDECIDED,
            en="The paired interval decides. 0 is inside it, so either model may be the cheaper.",
            he="מכריעים לפי רווח הסמך של ההפרש. הוא מכיל את 0, ולכן כל אחד משני המודלים עשוי להיות "
            "הזול יותר.",
        )
        q.wrong(
            cheaper,
            en="That goes by the averages alone. The gap between them may be sampling noise.",
            he="המסקנה הזאת נשענת על הממוצעים בלבד. ייתכן שהפער ביניהם הוא רעש מקרי.",
        )
    q.wrong(
        dearer,
        en="That reads the sign backwards. These are costs, so lower is better.",
        he="זה פירוש הפוך של סימן ההפרש. מדובר בעלויות, ולכן ערך נמוך יותר הוא טוב יותר.",
    )
    q.wrong(
        Text("They cost the same.", "העלות של שניהם זהה."),
        en="An interval never shows that two costs are equal. At most it fails to tell them apart.",
        he="רווח סמך לא יכול להוכיח ששתי עלויות שוות. לכל היותר הוא מראה שהנתונים לא מספיקים כדי "
        "להבחין ביניהן.",
    )
