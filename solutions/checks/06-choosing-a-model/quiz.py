from autograder.checks import Text
from autograder.quiz import Question, family
from solutions.checks.quiz_parts import FALSE_ALARMS, MISSES, joined, matrix_table, samples
from solutions.model_choice import average_cost, tune_and_test

from .test_average_cost import divides_by_errors, swapped_costs, total_cost
from .test_tune_and_test import fewest_errors, reports_validation_cost, tunes_on_test

CUTS = [0.2, 0.5, 0.8]
A_WINS = Text("A is cheaper.", "מודל A זול יותר.")
B_WINS = Text("B is cheaper.", "מודל B זול יותר.")
UNDECIDED = Text("We cannot tell which is cheaper.", "אי אפשר לקבוע מי מהם זול יותר.")


def prices(false_alarm: int, miss: int) -> Text:
    return Text(
        f"A false alarm costs {false_alarm}, and a miss costs {miss}.",
        f"אזעקת שווא עולה {false_alarm}, והחמצה עולה {miss}.",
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
        he=f"{said.he} מהי העלות הממוצעת לדוגמה של מודל שזו מטריצת הבלבול שלו?",
    )
    q.table(*matrix_table(matrix))
    steps = f"`({fp}×{false_alarm} + {fn}×{miss}) / {size}`"
    q.key(
        average_cost(*data),
        en=f"Price the {fp} false alarms and the {fn} misses, and divide by all the samples: "
        f"{steps}.",
        he=f"מתמחרים {fp} אזעקות שווא ו-{fn} החמצות, ומחלקים במספר כל הדוגמאות: {steps}.",
    )
    q.wrong(
        swapped_costs(*data),
        en="The two prices have changed places. A miss is a positive that was predicted negative.",
        he="שני המחירים התחלפו. החמצה היא דוגמה חיובית שסווגה כשלילית.",
    )
    q.wrong(
        total_cost(*data),
        en="That is the total cost. Divide it by the number of samples.",
        he="זו העלות הכוללת. צריך לחלק אותה במספר הדוגמאות.",
    )
    q.wrong(
        divides_by_errors(*data),
        en="That is the cost per error. The right predictions count too, at a cost of nothing.",
        he="זו העלות הממוצעת של טעות. גם החיזויים הנכונים נספרים במכנה, אף שאינם עולים כלום.",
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
        he=f"{said.he} בסט הוולידציה ובסט המבחן יש 100 דוגמאות בכל אחד. בחרו כראוי אחד משלושת "
        "ערכי הסף. על איזו עלות ממוצעת לדוגמה תדווחו?",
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
        he=f"בוולידציה העלויות הן {costs}, ולכן בוחרים בסף {cut}. בסט המבחן העלות שלו היא {steps}.",
    )
    q.wrong(
        tunes_on_test(*data)[1],
        en="That chooses the threshold on the test set, so the figure is too good. Use validation.",
        he="כאן הסף נבחר לפי סט המבחן, ולכן התוצאה אופטימית. בוחרים לפי סט הוולידציה.",
    )
    q.wrong(
        reports_validation_cost(*data)[1],
        en="That is the cost on validation, where the threshold was chosen. Report the test set's.",
        he="זו העלות בסט הוולידציה, שלפיו נבחר הסף. מדווחים על העלות בסט המבחן.",
    )
    q.wrong(
        fewest_errors(*data)[1],
        en="That chooses the threshold with the fewest errors. The errors differ in price.",
        he="כאן נבחר הסף שיש בו הכי מעט טעויות. אבל לא לכל הטעויות אותו מחיר.",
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
        he="שני מודלים נמדדו על אותו סט מבחן. השורה האחרונה היא bootstrap מזווג של ההפרש ביניהם. "
        "מה אפשר להסיק?",
    )
    q.table(
        ["", Text("Average cost", "עלות ממוצעת"), Text("95% interval", "רווח סמך 95%")],
        *([n, f"{m / 100:.2f}", f"[{(m - r) / 100:.2f}, {(m + r) / 100:.2f}]"] for n, m, r in rows),
    )
    cheaper, dearer = (A_WINS, B_WINS) if gap < 0 else (B_WINS, A_WINS)
    if is_clear:
        q.key(
            cheaper,
            en="The paired interval decides. 0 is outside it, and its sign says which costs less.",
            he="רווח הסמך של ההפרש קובע. 0 נמצא מחוץ לו, והסימן מראה מי זול יותר.",
        )
        q.wrong(
            UNDECIDED,
            en="That goes by the overlap of the two separate intervals. Look at the paired one.",
            he="כך מחליטים לפי החפיפה בין שני רווחי הסמך הנפרדים. מה שקובע הוא רווח הסמך של ההפרש.",
        )
    else:
        q.key(
            UNDECIDED,
            en="The paired interval decides. 0 is inside it, so either model may be the cheaper.",
            he="רווח הסמך של ההפרש קובע. 0 נמצא בתוכו, ולכן כל אחד מהמודלים עשוי להיות הזול.",
        )
        q.wrong(
            cheaper,
            en="That goes by the averages alone. The gap between them may be sampling noise.",
            he="כך מחליטים לפי הממוצעים בלבד. ייתכן שהפער ביניהם הוא רעש דגימה.",
        )
    q.wrong(
        dearer,
        en="That reads the sign backwards. These are costs, so lower is better.",
        he="כאן הסימן נקרא הפוך. אלה עלויות, ולכן המספר הנמוך הוא הטוב.",
    )
    q.wrong(
        Text("They cost the same.", "העלות של שניהם זהה."),
        en="An interval never shows that two costs are equal. At most it fails to tell them apart.",
        he="רווח סמך לעולם לא מוכיח ששתי עלויות שוות. לכל היותר הוא לא מצליח להבחין ביניהן.",
    )
