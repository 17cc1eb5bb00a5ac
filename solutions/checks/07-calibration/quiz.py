from autograder.checks import Text
from autograder.quiz import Question, family
from solutions.calibration import brier_score, reliability_table
from solutions.checks.quiz_parts import LABEL, joined

from .test_brier_score import absolute_error, takes_root, thresholds_first
from .test_reliability_table import counts_edges_twice, share_of_all

FORECAST = Text("Forecast", "תחזית")


@family(en="The Brier score", he="מדד Brier", see="brier")
def brier(q: Question) -> None:
    y_true, p = q.sample([0, 0, 0, 1, 1, 1], 5), [n / 10 for n in q.sample(range(1, 10), 5)]
    q.require(0.05 < brier_score(y_true, p) < 0.35 and 0.5 not in p)
    q.ask(
        en="Each forecast is a model's probability of the label 1. What is the Brier score?",
        he="כל תחזית בטבלה היא ההסתברות, לפי המודל, שהתווית היא 1. מהו מדד Brier של התחזיות?",
    )
    q.table([LABEL, *y_true], [FORECAST, *p])
    steps = f"`({joined(f'{abs(each - y):.1f}²' for y, each in zip(y_true, p))}) / 5`"
    q.key(
        brier_score(y_true, p),
        en=f"Square each forecast's distance from its label, and average: {steps}.",
        he=f"מעלים בריבוע את המרחק בין כל תחזית לתווית שלה, ומחשבים את הממוצע: {steps}.",
    )
    q.wrong(
        absolute_error(y_true, p),
        en="That is the mean distance. The Brier score squares each distance first.",
        he="זה ממוצע המרחקים. במדד Brier מעלים כל מרחק בריבוע לפני שמחשבים את הממוצע.",
    )
    q.wrong(
        takes_root(y_true, p),
        en="That is the square root of the answer. The Brier score takes no root.",
        he="זה השורש של התשובה. במדד Brier לא מוציאים שורש.",
    )
    q.wrong(
        5 * brier_score(y_true, p),
        en="That is the sum of the squares. Divide it by the number of samples.",
        he="זה סכום הריבועים. צריך לחלק אותו במספר הדוגמאות.",
    )
    q.wrong(
        thresholds_first(y_true, p),
        en="That is the error rate, after rounding each forecast to 0 or 1. Use them as they are.",
        he="זה שיעור הטעויות שמתקבל אם מעגלים כל תחזית ל-0 או ל-1. במדד Brier משתמשים בתחזיות "
        "עצמן, בלי לעגל.",
    )


@family(en="A reliability diagram's point", he="נקודה בדיאגרמת כיול", see="table")
def one_bin(q: Question) -> None:
    low = q.integer(2, 4)
    edges = [0, low / 10, (high := low + 4) / 10, 1]
    inside = [high, *q.integers(low + 1, high - 1, q.integer(3, 5))]
    p = [n / 10 for n in q.sample([low, high + 1, q.integer(1, low), *inside], 3 + len(inside))]
    data = (y_true := q.integers(0, 1, len(p))), p, edges
    means, shares, counts = (column[1] for column in reliability_table(*data))
    q.require(shares not in (0, 0.5, 1))
    bounds = f"`{edges[1]} < p ≤ {edges[2]}`"
    q.ask(
        en="In a reliability diagram of these forecasts, how high is the point of the bin "
        f"{bounds}?",
        he=f"מציירים דיאגרמת כיול לתחזיות שבטבלה. מהו גובה הנקודה של הטווח {bounds}?",
    )
    q.table([LABEL, *y_true], [FORECAST, *p])
    forecasts, labels = zip(*sorted((f, y) for f, y in zip(p, y_true) if edges[1] < f <= edges[2]))
    held, steps = f"`{joined(forecasts, ', ')}`", f"`({joined(labels)}) / {counts}`"
    q.key(
        shares,
        en=f"The forecasts in the bin are {held}. The height shows what really happened, the share "
        f"of positives among them: {steps}.",
        he=f"בטווח נמצאות התחזיות {held}. גובה הנקודה מראה מה קרה בפועל, כלומר את שיעור הדוגמאות "
        f"החיוביות בטווח: {steps}.",
        over=counts,
    )
    q.wrong(
        means,
        en="That is the bin's mean forecast, which is the point's x: what was promised.",
        he="זו התחזית הממוצעת בטווח, כלומר מה שהמודל הבטיח. היא קובעת את מיקום הנקודה בציר האופקי, "
        "ולא את הגובה.",
    )
    q.wrong(
        share_of_all(*data)[1][1],
        en="That divides the bin's positives by all the samples. Divide by the bin's own.",
        he="זה מספר החיוביות שבטווח חלקי מספר כל הדוגמאות. צריך לחלק רק במספר הדוגמאות שבטווח.",
    )
    q.wrong(
        sum(labels[:-1]) / (counts - 1),
        en="That leaves out the forecast on the bin's upper edge. It belongs to the bin too.",
        he="זו התוצאה אם משמיטים את התחזית ששווה לגבול העליון. גם היא שייכת לטווח.",
    )
    q.wrong(
        counts_edges_twice(*data)[1][1],
        en="That includes the bin's lower edge. A forecast on it belongs to the bin below.",
        he="זו התוצאה אם כוללים בטווח גם את הגבול התחתון שלו. תחזית ששווה לגבול הזה שייכת לטווח "
        "הקודם.",
    )


@family(en="From prices to a threshold", he="ממחירים לערך סף", see="costs")
def threshold_from_prices(q: Question) -> None:
    alarm, miss = (10 * each for each in q.sample(range(1, 61), 2))
    q.require(0.1 < alarm / miss < 5)
    q.ask(
        en="A model gives calibrated probabilities that a pump is failing. Servicing a healthy "
        f"pump wastes {alarm} shekels, and missing a failing one loses {miss}. Right decisions "
        "cost nothing. Above what probability should a pump be serviced?",
        he=f"מודל מכויל מעריך את ההסתברות שמשאבה תקולה. טיפול מיותר במשאבה תקינה עולה {alarm} "
        f"שקלים, והחמצה של משאבה תקולה עולה {miss} שקלים. החלטה נכונה לא עולה כלום. מעל איזו "
        "הסתברות משתלם לטפל במשאבה?",
    )
    rule, steps = f"`(1 - p)×{alarm} < p×{miss}`", f"`p > {alarm} / ({alarm} + {miss})`"
    q.key(
        alarm / (alarm + miss),
        en=f"Servicing pays when its average cost is the lower: {rule}, that is {steps}.",
        he="נסמן את ההסתברות לתקלה ב-`p`. משתלם לטפל כשהעלות הממוצעת עם טיפול נמוכה מהעלות הממוצעת "
        f"בלעדיו: {rule}, כלומר {steps}.",
        over=alarm + miss,
    )
    q.wrong(
        miss / (alarm + miss),
        en="The two prices have changed places. The costlier a miss, the lower the threshold.",
        he="זו התוצאה אם מחליפים בין שני המחירים. ככל שהחמצה יקרה יותר, ערך הסף צריך להיות נמוך "
        "יותר.",
    )
    q.wrong(
        alarm / miss,
        en="That is the ratio of the prices, which is `p / (1 - p)`. Divide by their sum instead.",
        he="זה היחס בין המחירים. הוא נותן את `p / (1 - p)`, ולא את ערך הסף עצמו. צריך לחלק את מחיר "
        "הטיפול המיותר בסכום שני המחירים.",
    )
    q.wrong(
        0.5,
        en="A half is the right threshold only when the two errors cost the same.",
        he="ערך סף של חצי מתאים רק כשלשתי הטעויות יש אותו מחיר.",
    )
