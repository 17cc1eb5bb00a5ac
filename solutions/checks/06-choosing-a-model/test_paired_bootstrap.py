from random import Random

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.cases import all_lists, draw, same_length
from solutions.checks.model_choice_cases import (
    EVERY_PAIR,
    FIVE_OF_THREE,
    is_resampled,
    means_of,
    resampled,
    tails,
)
from solutions.model_choice import bootstrap_interval, paired_bootstrap

ROWS = np.array([[0, 0, 2], [1, 1, 0], [2, 1, 0], [1, 2, 1], [2, 2, 0]])

exercise = Exercise(
    paired_bootstrap,
    points=1.5,
    legal=lambda a, b, *rest: same_length(a, b) and is_resampled(a, *rest),
    examples=[
        Case([2, 10, 6], [1, 9, 5], ROWS, 0.5),
        Case([0, 10, 1], [3, 1, 1], ROWS, 0.8),
        Case([1, 0, 1], [4, 6, 10], ROWS, 0.5),
        Case([6, 2, 3], [0, 5, 3], ROWS, 0.5),
        Case([1, 0, 10], [1, 0, 10], ROWS, 0.95),
    ],
    hints=[
        Text(
            en="Pairing means comparing the two models sample by sample, before any averaging. "
            "What single sequence holds that comparison?",
            he="בהשוואה מזווגת משווים את שני המודלים דוגמה-דוגמה, עוד לפני שמחשבים ממוצע. איך אפשר "
            "לבטא את ההשוואה הזאת בסדרה אחת?",
        ),
        Text(
            en="The difference of two means is the mean of the differences, and you already have "
            "a function for the interval of a mean. Keep the signs, and note that lists cannot be "
            "subtracted.",
            he="ההפרש בין שני ממוצעים הוא ממוצע ההפרשים, וכבר יש לכם פונקציה לרווח סמך של ממוצע. "
            "שמרו על הסימנים, ושימו לב שאי אפשר לחסר רשימות.",
        ),
        Text(
            en="There are two ways for 0 to be outside an interval. An end that is exactly 0 is "
            "neither of them.",
            he="יש שני מצבים שבהם 0 נמצא מחוץ לרווח הסמך. מצב שבו אחד הקצוות שווה בדיוק ל-0 אינו "
            "אחד מהם.",
        ),
    ],
)


def seeded(seed, shapes):
    """For each (samples, resamples, confidence): B dearer, the two alike, and A dearer."""
    random = Random(seed)
    for count, rows, confidence in shapes:
        for shift in (3, 0, -3):
            values_a = draw(random, range(10, 60), count)
            gaps = draw(random, range(-4, 5), count)
            values_b = [value + gap + shift for value, gap in zip(values_a, gaps)]
            case = Case(values_a, values_b, resampled(random, rows, count), confidence)
            # An end at 0 is an edge of its own, tested where the arithmetic is exact.
            if min(map(abs, paired_bootstrap(*case.args)[:2])) > 0.01:
                yield case


ORDINARY = [
    Case([5, 1, 9], [2, 7, 3], FIVE_OF_THREE[:3], 0.95),
    *seeded(1, [(3, 4, 0.95), (4, 6, 0.95), (5, 8, 0.95), (7, 10, 0.95), (9, 12, 0.95)]),
]


@idea(en="The interval for A minus B", he="רווח הסמך של A פחות B")
def test_interval(answer):
    answer.agrees_on(ORDINARY, part=lambda result: result[:2])


@idea(en="Whether the models differ", he="האם המודלים שונים זה מזה")
def test_verdict(answer):
    answer.agrees_on(ORDINARY, part=lambda result: result[2])


@edge(en="An end of the interval is exactly 0", he="קצה של רווח הסמך שווה בדיוק ל-0")
def test_touches_zero(answer):
    pairs = [([3, 1], [3, 1]), ([5, 1], [1, 1]), ([1, 1], [5, 1])]
    rows = np.array([[1, 1], [0, 1], [1, 1], [0, 0], [1, 1]])
    answer.agrees_on(Case(a, b, rows, 0.5) for a, b in pairs)


@edge(en="Any confidence level", he="רמות סמך שונות")
def test_levels(answer):
    answer.agrees_on(seeded(2, [(4, 7, level) for level in (0.1, 0.5, 0.683, 0.9, 0.99)]))


@edge(en="One or two samples, or one resample", he="דוגמה או שתיים, או מדגם חוזר יחיד")
def test_tiny(answer):
    answer.agrees_on(Case([4], [b], np.array([[0]]), 0.9) for b in (1, 6))
    answer.agrees_on([Case([9, 1], [2, 3], np.array([[1, 1]]), 0.9)])
    two = [values for values in all_lists([0, 8], 2) if len(values) == 2]
    answer.agrees_on(Case(a, b, EVERY_PAIR, 0.5) for a in two for b in ([1, 5], [5, 1]))


@edge(en="Negative, fractional and nearly equal values", he="ערכים שליליים, לא שלמים וכמעט שווים")
def test_any_real(answer):
    pairs = [
        ([-1, -6, -2], [-4, -7, -9]),
        ([2, 0, 1], [0.25, 0.7, 1.9]),
        ([0.25, 0.7, 1.9], [2, 1, 3]),
        ([0.5 + 1e-12] * 3, [0.5] * 3),
        ([3e9, 1e9, 8e9], [1e9, 4e9, 2e9]),
    ]
    answer.agrees_on(Case(a, b, FIVE_OF_THREE, 0.7) for a, b in pairs)


@edge(en="Hundreds of samples or of resamples", he="מאות דוגמאות או מאות מדגמים חוזרים")
def test_many(answer):
    answer.agrees_on([next(seeded(3, [(300, 5, 0.9)])), next(seeded(4, [(6, 200, 0.95)]))])


def judged(low, high):
    return low, high, not low <= 0 <= high


def separately(values_a, values_b, *rest):
    return *bootstrap_interval(values_a, *rest), *bootstrap_interval(values_b, *rest)


@as_if(
    en="it computes B minus A, so the interval is mirrored. We want A minus B: positive when A's "
    "values are larger.",
    he="היא מחשבת B פחות A, ולכן מתקבלת תמונת ראי של רווח הסמך. צריך לחשב A פחות B: ההפרש חיובי "
    "כשהערכים של A גדולים יותר.",
    kind="convention",
)
def b_minus_a(values_a, values_b, resamples, confidence):
    return paired_bootstrap(values_b, values_a, resamples, confidence)


@as_if(
    en="it builds an interval for each model and subtracts matching ends. A difference of "
    "quantiles is not a quantile of differences. Subtract first.",
    he="היא בונה רווח סמך לכל מודל ומחסרת קצה מקצה. הפרש של אחוזונים אינו אחוזון של הפרשים. קודם "
    "מחסרים, ורק אז בונים רווח סמך.",
)
def subtracts_ends(*arguments):
    low_a, high_a, low_b, high_b = separately(*arguments)
    return judged(low_a - low_b, high_a - high_b)


@as_if(
    en="it builds an interval for each model and takes the widest gap between them. That loses the "
    "pairing: both models should face the same resample.",
    he="היא בונה רווח סמך לכל מודל ולוקחת את הפערים הקיצוניים בין שני רווחי הסמך. כך הזיווג הולך "
    "לאיבוד: שני המודלים צריכים להיבחן על אותו מדגם חוזר.",
)
def unpaired_intervals(*arguments):
    low_a, high_a, low_b, high_b = separately(*arguments)
    return judged(low_a - high_b, high_a - low_b)


@as_if(
    en="models differ only when their own intervals do not overlap. They can overlap although one "
    "model is steadily better. Judge by the difference's interval.",
    he="המודלים שונים רק כשרווחי הסמך הנפרדים שלהם לא חופפים. רווחי הסמך יכולים לחפוף גם כשמודל "
    "אחד טוב יותר בעקביות. הכריעו לפי רווח הסמך של ההפרש.",
)
def judges_by_overlap(*arguments):
    low_a, high_a, low_b, high_b = separately(*arguments)
    return *paired_bootstrap(*arguments)[:2], low_a > high_b or low_b > high_a


@as_if(
    en="it drops the sign of each sample's difference. Then A's wins cannot cancel B's, and models "
    "that are equally good look different.",
    he="היא מתעלמת מהסימן של ההפרש בכל דוגמה. כך הניצחונות של A לא מתקזזים עם אלה של B, ומודלים "
    "טובים באותה מידה נראים שונים.",
)
def absolute_differences(values_a, values_b, resamples, confidence):
    return judged(*bootstrap_interval(abs(np.subtract(values_a, values_b)), resamples, confidence))


@as_if(
    en="an end that is exactly 0 left 0 outside. The ends belong to the interval; otherwise a "
    "model would differ from itself.",
    he="קצה ששווה בדיוק ל-0 משאיר את 0 מחוץ לרווח הסמך. הקצוות שייכים לרווח הסמך; אחרת מודל היה "
    "יוצא שונה מעצמו.",
)
def open_interval(*arguments):
    low, high, _ = paired_bootstrap(*arguments)
    return low, high, not low < 0 < high


@as_if(
    en="it only asks whether an end equals 0, as `0 in (low, high)` does. Ask whether 0 lies "
    "anywhere between the ends.",
    he="היא בודקת רק אם אחד מקצות רווח הסמך שווה ל-0, כמו בביטוי `0 in (low, high)`. בדקו אם 0 "
    "נמצא במקום כלשהו בין הקצוות.",
    kind="rule",
)
def looks_at_ends_only(*arguments):
    low, high, _ = paired_bootstrap(*arguments)
    return low, high, 0 not in (low, high)


@as_if(
    en="an end very near 0 were 0. Compare without a tolerance: how small a difference can be "
    "depends on the units.",
    he="קצה של רווח הסמך שקרוב מאוד ל-0 נחשב 0. השתמשו בהשוואה מדויקת ולא מקורבת: גודל ההפרש תלוי "
    "ביחידות המדידה.",
)
def tolerance_at_zero(*arguments):
    low, high, _ = paired_bootstrap(*arguments)
    return low, high, low > 1e-9 or high < -1e-9


@as_if(
    en="only an interval above 0 shows a difference. One wholly below 0 shows it too, in the other "
    "direction.",
    he="רק רווח סמך שכולו מעל 0 מעיד על הבדל. גם רווח סמך שכולו מתחת ל-0 מעיד על הבדל, בכיוון "
    "ההפוך.",
    kind="rule",
)
def only_above_zero(*arguments):
    low, high, _ = paired_bootstrap(*arguments)
    return low, high, low > 0


@as_if(
    en="only an interval below 0 shows a difference. One wholly above 0 shows it too, in the other "
    "direction.",
    he="רק רווח סמך שכולו מתחת ל-0 מעיד על הבדל. גם רווח סמך שכולו מעל 0 מעיד על הבדל, בכיוון "
    "ההפוך.",
    kind="rule",
)
def only_below_zero(*arguments):
    low, high, _ = paired_bootstrap(*arguments)
    return low, high, high < 0


@as_if(
    en="the models differ when 0 is inside the interval. It is the reverse: with 0 inside, no "
    "difference at all remains plausible.",
    he="המודלים שונים כש-0 בתוך רווח הסמך. ההפך הוא הנכון: כש-0 בתוכו, עדיין סביר שאין שום הבדל.",
    kind="convention",
)
def verdict_reversed(*arguments):
    low, high, differ = paired_bootstrap(*arguments)
    return low, high, not differ


@as_if(
    en="any gap between the two means were a real difference. Such a gap nearly always appears by "
    "luck. Ask whether 0 is outside the interval.",
    he="כל פער בין שני הממוצעים הוא הבדל אמיתי. פער כזה מופיע כמעט תמיד, ולו רק בגלל אקראיות. בדקו "
    "אם 0 נמצא מחוץ לרווח הסמך.",
)
def judges_by_means(values_a, values_b, *rest):
    return *paired_bootstrap(values_a, values_b, *rest)[:2], np.mean(values_a) != np.mean(values_b)


@as_if(
    en="the confidence were always 0.95. Use the level it is given.",
    he="רמת הסמך היא תמיד 0.95. השתמשו ברמת הסמך שהפונקציה מקבלת.",
)
def ignores_confidence(values_a, values_b, resamples, confidence):
    return paired_bootstrap(values_a, values_b, resamples, 0.95)


@as_if(
    en="it cuts `1 - confidence` from each side. That is the share of both tails together, so each "
    "gets half.",
    he="היא חותכת `1 - confidence` מכל צד. זה החלק של שני הזנבות יחד, ולכן כל זנב מקבל חצי.",
    see="bootstrap",
)
def tails_not_halved(values_a, values_b, resamples, confidence):
    means = means_of(np.subtract(values_a, values_b), resamples)
    return judged(*np.quantile(means, [1 - confidence, confidence]))


@as_if(
    en="it takes quantiles of the samples' own differences. The interval is for their mean, so it "
    "needs one mean from each resample.",
    he="היא מחשבת אחוזונים של ההפרשים בדוגמאות עצמן. מחפשים רווח סמך של ממוצע ההפרשים, ולכן צריך "
    "ממוצע אחד מכל מדגם חוזר.",
    see="bootstrap",
)
def skips_resampling(values_a, values_b, resamples, confidence):
    return judged(*np.quantile(np.subtract(values_a, values_b), tails(confidence)))
