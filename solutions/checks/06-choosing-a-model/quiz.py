import numpy as np

from autograder.checks import Text
from autograder.quiz import Question, family
from solutions.checks.quiz_parts import FALSE_ALARMS, MISSES, joined, matrix_table, samples
from solutions.model_choice import average_cost, tune_and_test

from .test_average_cost import divides_by_errors, swapped_costs, total_cost
from .test_tune_and_test import fewest_errors, reports_validation_cost, tunes_on_test

CUTS = [0.2, 0.5, 0.8]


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


def with_interval(middle: int, reach: int) -> tuple[str, str]:
    """Given in hundredths."""
    return f"{middle / 100:.2f}", f"[{(middle - reach) / 100:.2f}, {(middle + reach) / 100:.2f}]"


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
        over=size,
    )
    q.wrong(
        swapped_costs(*data),
        en="The two prices have changed places. A miss is a positive that was predicted negative.",
        he="זו התוצאה אם מחליפים בין שני המחירים. החמצה היא דוגמה חיובית שסווגה כשלילית.",
    )
    q.wrong(
        (fp + fn) / size,
        en="That is the error rate, which treats every error as if it cost 1.",
        he="זה שיעור הטעויות. הוא שווה לעלות הממוצעת אם המחיר של כל טעות הוא 1, אבל כאן המחירים "
        "שונים.",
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
    totals, on_test = np.add(alarms, np.multiply(miss, misses))
    errors = np.add(alarms[0], misses[0])
    q.require(len(set(totals)) == 3 and totals.argmin() not in (on_test.argmin(), errors.argmin()))
    data = *with_errors(alarms[0], misses[0]), *with_errors(alarms[1], misses[1]), 1, miss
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
        over=100,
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


@family(en="Do the models differ?", he="האם יש הבדל בין המודלים?", see="paired")
def paired_interval(q: Question) -> None:
    a, sign, gaps = q.integer(30, 70), q.pick([-1, 1]), q.sample(range(3, 10), 2)
    clear, unclear = order = q.sample("BC", 2)
    reach = {clear: gaps[0] - q.integer(1, 2), unclear: gaps[1] + q.integer(1, 3)}
    gap = {name: sign * size for name, size in zip(order, gaps)} | {"A": 0}
    q.ask(
        en="Three models were measured on one test set. The last two rows give differences, from a "
        "paired bootstrap. Which models can we say differ from A in cost?",
        he="שלושה מודלים נבדקו על אותו סט מבחן. שתי השורות האחרונות בטבלה מציגות הפרשים, לפי "
        "bootstrap מזווג. לגבי אילו מודלים אפשר לקבוע שהעלות שלהם שונה מזו של מודל A?",
    )
    q.table(
        ["", Text("Average cost", "עלות ממוצעת"), Text("95% interval", "רווח סמך של 95%")],
        *([name, *with_interval(a + gap[name], q.integer(10, 13))] for name in "ABC"),
        *([f"{name} − A", *with_interval(gap[name], reach[name])] for name in "BC"),
    )
    way = Text("cheaper", "זול יותר") if sign < 0 else Text("costlier", "יקר יותר")
    only = Text("Only {name}, which is {way}.", "רק לגבי מודל {name}, שהוא {way}.")
    outside, inside = (f"`{with_interval(gap[name], reach[name])[1]}`" for name in order)
    q.key(
        only.format(name=clear, way=way),
        en=f"The paired intervals decide. For {clear}, {outside} does not contain 0. For "
        f"{unclear}, {inside} contains 0, so we cannot tell. That does not mean that it costs the "
        "same as A.",
        he=f"מכריעים לפי רווחי הסמך של ההפרשים. במודל {clear} רווח הסמך {outside} לא מכיל את 0. "
        f"במודל {unclear} רווח הסמך {inside} מכיל את 0, ולכן לגביו אי אפשר להכריע. זה לא אומר "
        "שהעלויות שוות.",
    )
    q.wrong(
        only.format(name=unclear, way=way),
        en="That model's paired interval contains 0, so its difference from A may be only sampling "
        "noise.",
        he="רווח הסמך של ההפרש בין המודל הזה למודל A מכיל את 0, ולכן ייתכן שהפער הוא רעש מקרי.",
    )
    q.wrong(
        Text("Both B and C, which are {way}.", "לגבי B וגם לגבי C, וכל אחד מהם {way}.").format(
            way=way
        ),
        en="That looks only at the averages. One of the paired intervals contains 0, so that "
        "difference may be sampling noise.",
        he="המסקנה הזאת נשענת על הממוצעים בלבד. באחד ההפרשים רווח הסמך מכיל את 0, ולכן ייתכן "
        "שההפרש הזה הוא רעש מקרי.",
    )
    q.wrong(
        Text("Neither B nor C.", "לא לגבי B ולא לגבי C."),
        en="The models' own intervals do overlap, but it is the paired intervals that decide.",
        he="רווחי הסמך של המודלים עצמם אמנם חופפים, אבל מכריעים לפי רווחי הסמך של ההפרשים.",
    )
