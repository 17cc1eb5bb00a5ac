import math
from functools import partial

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge
from solutions.calibration import log_loss
from solutions.checks import calibration_cases as cases
from solutions.checks.calibration_cases import only

exercise = Exercise(
    log_loss,
    points=3,
    legal=cases.legal,
    examples=[cases.FOUR_PATCHES, Case([1, 0], [1.0, 0.5]), Case([1, 0], [0.0, 0.5])],
    hints=[
        Text(
            en="A sample with the label 0 got the forecast 0.2. What probability did the model "
            "give to what really happened?",
            he="דוגמה שהתווית שלה 0 קיבלה את התחזית 0.2. איזו הסתברות נתן המודל למה שקרה בפועל?",
        ),
        Text(
            en="Choose between `p` and `1 - p` first, and take one logarithm afterwards. A formula "
            "that multiplies both logarithms by the labels meets `0 * inf`, which is `nan`.",
            he="בחרו קודם בין `p` ל-`1 - p`, ורק אז חשבו לוגריתם אחד. נוסחה שכופלת את שני "
            "הלוגריתמים בתוויות מגיעה ל-`0 * inf`, והתוצאה היא `nan`.",
        ),
        Text(
            en="Collect the probability given to each true label. If any is 0, return `np.inf`. "
            "Otherwise average their natural logarithms, and change the sign.",
            he="לכל דוגמה, מצאו את ההסתברות שניתנה לתווית שלה. אם אחת ההסתברויות היא 0, החזירו "
            "`np.inf`. אחרת, חשבו את ממוצע הלוגריתמים הטבעיים שלהן והפכו את הסימן.",
        ),
    ],
)

TINY = [10, 50, 51, 52]  # powers of a half, so that even 1 - (1 - p) is exact

test_mostly_right = cases.test_mostly_right
test_often_wrong = cases.test_often_wrong
test_one_class = cases.test_one_class
test_certain = edge(
    en="Certain forecasts: 0 if right, `inf` if wrong",
    he="תחזיות ודאיות: 0 כשהן נכונות, `inf` כשהן שגויות",
    cases=[*cases.CERTAIN_AND_RIGHT, *cases.CERTAIN_AND_WRONG],
)
test_nearly_certain = edge(
    en="Nearly certain forecasts",
    he="תחזיות כמעט ודאיות",
    cases=[Case([0, 1, 0], [0.999, 0.999, 0.001]), *(Case([1, 0], [2**-n, 0.3]) for n in TINY)],
)
test_long = edge(
    en="Thousands of samples",
    he="אלפי דוגמאות",
    cases=[Case([1] * 500 + [0] * 1500, [0.1] * 500 + [0.4] * 1500)],
)

mistake_of_base = as_if(
    en="its logarithm had the base 2 or 10. Use the natural one, `np.log` or `math.log`.",
    he="הלוגריתם הוא בבסיס 2 או 10. צריך לוגריתם טבעי: `np.log` או `math.log`.",
    kind="convention",
)


@mistake_of_base
def base_2(y_true, probabilities):
    return log_loss(y_true, probabilities) / math.log(2)


@mistake_of_base
def base_10(y_true, probabilities):
    return log_loss(y_true, probabilities) / math.log(10)


@as_if(
    en="the minus sign were missing. The logarithm of a probability is never positive, and a loss "
    "is never negative.",
    he="חסר סימן המינוס. לוגריתם של הסתברות אף פעם אינו חיובי, וקנס אף פעם אינו שלילי.",
    kind="convention",
)
def no_minus(y_true, probabilities):
    return -log_loss(y_true, probabilities)


@cases.mistake_of_sum
def total(y_true, probabilities):
    return log_loss(y_true, probabilities) * len(y_true)


@as_if(
    en="the minus sign reached only one of the two terms. Put brackets round both.",
    he="סימן המינוס חל רק על אחד משני המחוברים. הקיפו את שניהם בסוגריים.",
)
def minus_on_one_term(y_true, probabilities):
    return np.mean([log_loss([y], [p]) * (1 if y else -1) for y, p in zip(y_true, probabilities)])


@as_if(
    en="it multiplies the probabilities first. A product of thousands is too small for a float, "
    "and becomes 0. Add the logarithms instead.",
    he="היא מכפילה קודם את ההסתברויות זו בזו. מכפלה של אלפי הסתברויות קטנה מדי בשביל float, והופכת "
    "ל-0. במקום זאת, חברו את הלוגריתמים.",
)
def multiplies(y_true, probabilities):
    loss = log_loss(y_true, probabilities)
    return loss if math.exp(-loss * len(y_true)) else math.inf


@as_if(
    en="only the positive samples paid. A negative one pays too, by the probability that was left "
    "for the label 0, `1 - p`.",
    he="רק הדוגמאות החיוביות נקנסות. גם דוגמה שלילית נקנסת, לפי ההסתברות שנשארה לתווית 0, כלומר "
    "`1 - p`.",
)
def positives_only(y_true, probabilities):
    if (0, 0) in zip(y_true, probabilities):
        return math.nan  # 0 * log(0)
    return log_loss(y_true, [y * p for y, p in zip(y_true, probabilities)])


@as_if(
    en="it takes the logarithm of `p` whatever the label. For the label 0 take that of `1 - p`.",
    he="היא מחשבת לוגריתם של `p` בלי קשר לתווית. כשהתווית היא 0, צריך לוגריתם של `1 - p`.",
)
def ignores_labels(y_true, probabilities):
    return log_loss([1] * len(y_true), probabilities)


@cases.mistake_of_opposite_class
def opposite_class(y_true, probabilities):
    return log_loss(y_true, [1 - p for p in probabilities])


def is_capped(result, y_true, probabilities):
    """Large but finite in place of inf; a coarse clip also moves other results by a hair."""
    right, size = log_loss(y_true, probabilities), abs(result)
    if math.isinf(right):
        return 4 < size * len(y_true) < math.inf
    return 1e-9 < abs(size - right) < 1e-3 or is_too_mild(result, y_true, probabilities)


def is_too_mild(result, y_true, probabilities):
    return 0 < min(probabilities) < 1e-9 and 0 < result < log_loss(y_true, probabilities) - 1e-9


mistake_of_clipping = partial(
    as_if,
    en="it keeps the probabilities away from 0 and 1, by clipping or with an epsilon. Libraries "
    "do that, but here each is taken as it is: a certain forecast costs 0 or `inf`.",
    he="היא מרחיקה את ההסתברויות מ-0 ומ-1, בקיצוץ או בעזרת אפסילון. כך נהוג בספריות, אבל אצלנו "
    "לא משנים אותן: הקנס על תחזית ודאית הוא 0 כשהיא נכונה, ו-`inf` כשהיא שגויה.",
    kind="edge",
)


@mistake_of_clipping(sign=is_capped)
def epsilon(y_true, probabilities):
    return log_loss(y_true, np.clip(probabilities, 1e-15, 1 - 1e-15).tolist())


@mistake_of_clipping(sign=is_too_mild)
def clips_tiny(y_true, probabilities):
    return log_loss(y_true, [p and max(p, 1e-15) for p in probabilities])


mistake_of_zero_times_inf = as_if(
    en="it computes `0 * log(0)`, which is `nan`, for a forecast that is certain and right. That "
    "forecast costs 0. Take only the logarithm that the label calls for.",
    he="היא מחשבת `0 * log(0)` כשהתחזית ודאית ונכונה, ומקבלת `nan`. הקנס על תחזית כזאת הוא 0. "
    "חשבו רק את הלוגריתם שמתאים לתווית.",
)


@mistake_of_zero_times_inf
def zero_times_log_zero(y_true, probabilities):
    is_hit = any(y == p for y, p in zip(y_true, probabilities))
    return math.nan if is_hit else log_loss(y_true, probabilities)


@mistake_of_zero_times_inf
def drops_certain_hits(y_true, probabilities):
    labels, kept = only(lambda y, p: p != y, y_true, probabilities)
    return log_loss(labels, kept) if kept else math.nan


@as_if(
    en="it calls `math.log(0)`, which raises an error, for a forecast that is certain and wrong. "
    "Test for that case first, and return `np.inf`.",
    he="היא קוראת ל-`math.log(0)` כשהתחזית ודאית ושגויה, והקריאה זורקת שגיאה. בדקו את המקרה הזה "
    "מראש, והחזירו `np.inf`.",
)
def log_of_zero(y_true, probabilities):
    loss = log_loss(y_true, probabilities)
    return math.log(0) if math.isinf(loss) else loss


@as_if(
    en="it calls `math.log` on both `p` and `1 - p`, so that any certain forecast raises an "
    "error. Take only the one that the label calls for, and return `np.inf` if it is 0.",
    he="היא קוראת ל-`math.log` גם על `p` וגם על `1 - p`, ולכן כל תחזית ודאית גורמת לשגיאה. קחו רק "
    "את ההסתברות שמתאימה לתווית, ואם היא 0 החזירו `np.inf`.",
)
def both_logarithms(y_true, probabilities):
    return math.log(0) if {0, 1} & set(probabilities) else log_loss(y_true, probabilities)


mistake_of_skipping = as_if(
    en="a forecast that is certain and wrong cost nothing. It is the worst forecast there is, and "
    "one is enough to make the result `inf`.",
    he="אין קנס על תחזית ודאית ושגויה. זו התחזית הגרועה ביותר שיש, ומספיקה אחת כזאת כדי שהתוצאה "
    "תהיה `inf`.",
)


@mistake_of_skipping
def skips_certain_errors(y_true, probabilities):
    return log_loss(y_true, [y if p == 1 - y else p for y, p in zip(y_true, probabilities)])


@mistake_of_skipping
def drops_certain_errors(y_true, probabilities):
    labels, kept = only(lambda y, p: p != 1 - y, y_true, probabilities)
    return log_loss(labels, kept) if kept else math.nan


@as_if(
    en="every probability of 0 or 1 gave `inf`. Only a wrong one does; a right one costs 0.",
    he="כל הסתברות של 0 או 1 נותנת `inf`. זה נכון רק כשהתחזית שגויה; כשהיא נכונה, הקנס הוא 0.",
)
def punishes_all_certainty(y_true, probabilities):
    return math.inf if {0, 1} & set(probabilities) else log_loss(y_true, probabilities)
