from itertools import count
from random import Random
from statistics import NormalDist

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.cases import all_lists, draw
from solutions.checks.model_choice_cases import (
    EVERY_PAIR,
    FIVE_OF_THREE,
    is_resampled,
    means_of,
    resampled,
    tails,
)
from solutions.model_choice import bootstrap_interval

BY_HAND = np.array([[0, 0, 2, 1], [3, 1, 3, 0], [2, 3, 0, 0], [1, 1, 2, 3], [2, 0, 2, 2]])

exercise = Exercise(
    bootstrap_interval,
    points=2,
    legal=is_resampled,
    examples=[
        Case([0, 1, 0, 10], BY_HAND, 0.5),
        Case([0, 1, 0, 10], BY_HAND, 0.8),
        Case([-2.0, 6.0], np.array([[1, 1], [0, 0], [0, 1]]), 0.95),
        Case([3, 4, 8], np.array([[2, 2, 0]]), 0.9),
    ],
    hints=[
        Text(
            en="Each row of `resamples` gives one number. Its entries are positions in `values`, "
            "not the values themselves. Which number?",
            he="כל שורה של `resamples` נותנת מספר אחד. מהו? איברי השורה הם אינדקסים של `values`, "
            "ולא הערכים עצמם.",
        ),
        Text(
            en="You should have as many means as there are rows. At confidence 0.9, how much is "
            "left out altogether, and how much on each side?",
            he="מספר הממוצעים צריך להיות שווה למספר השורות. ברמת סמך 0.9, איזה חלק מהם נשאר מחוץ "
            "לרווח הסמך בסך הכול, ואיזה בכל צד?",
        ),
        Text(
            en="A numpy array, unlike a list, can be indexed by an array of indices. `np.quantile` "
            "follows our convention and takes shares from 0 to 1; `np.percentile` takes 0 to 100.",
            he="למערך numpy, בניגוד לרשימה, אפשר לגשת בעזרת מערך של אינדקסים. הפונקציה "
            "`np.quantile` עובדת לפי המוסכמה שלנו ומקבלת ערכים בין 0 ל-1; `np.percentile` מקבלת "
            "ערכים בין 0 ל-100.",
        ),
    ],
)


def seeded(seed, shapes, values=range(30)):
    """A case for each (samples, resamples, confidence)."""
    random = Random(seed)
    return [Case(draw(random, values, n), resampled(random, rows, n), c) for n, rows, c in shapes]


def untied(shapes):
    """As `seeded`, but no two means are equal: that is an edge of its own."""
    for shape in shapes:
        tries = (case for seed in count() for case in seeded(seed, [shape], range(100)))
        yield next(case for case in tries if len(set(means_of(*case.args[:2]))) == shape[1])


# Here the ends fall on whole positions, so no interpolation is needed.
WHOLE = [
    Case([3, 0, 9], FIVE_OF_THREE, 0.5),
    *untied([(3, 5, 0.5), (4, 5, 0.5), (4, 9, 0.75), (5, 9, 0.5), (6, 17, 0.75), (7, 9, 0.75)]),
]
USUAL = list(untied((n, rows, 0.95) for n in (4, 5, 8) for rows in (4, 7, 12)))


@idea(en="The lower end of the interval", he="הקצה התחתון של רווח הסמך")
def test_low(answer):
    answer.agrees_on(WHOLE, part=lambda result: result[0])


@idea(en="The upper end of the interval", he="הקצה העליון של רווח הסמך")
def test_high(answer):
    answer.agrees_on(WHOLE, part=lambda result: result[1])


@idea(
    en="A 95% interval, with ends between two means",
    he="רווח סמך של 95%, שכל קצה שלו נופל בין שני ממוצעים",
)
def test_usual(answer):
    answer.agrees_on(USUAL)


@edge(en="Any confidence level", he="רמות סמך שונות")
def test_levels(answer):
    levels = [0.01, 0.2, 0.58, 0.683, 0.8, 0.9, 0.99, 0.999]
    answer.agrees_on(seeded(3, [(4, rows, level) for level in levels for rows in (3, 6)]))


@edge(en="One sample, or very few resamples", he="דוגמה אחת, או מעט מאוד מדגמים חוזרים")
def test_tiny(answer):
    answer.agrees_on(Case([7], np.array([[0]] * rows), 0.9) for rows in (1, 3))
    answer.agrees_on(
        Case([2, 10], np.array(rows), 0.5) for rows in all_lists([[0, 0], [0, 1], [1, 1]], 2)
    )


@edge(en="Repeated values and equal means", he="ערכים חוזרים וממוצעים שווים")
def test_ties(answer):
    answer.agrees_on([Case([4, 4], EVERY_PAIR, 0.9), Case([0, 0], EVERY_PAIR, 0.9)])
    answer.agrees_on([Case([2, 10], np.array([[0, 0], [0, 0], [0, 1]]), 0.5)])
    answer.agrees_on(seeded(4, [(n, 9, c) for n in (3, 4, 6) for c in (0.5, 0.9)], [0, 1]))


@edge(en="Negative, fractional and large values", he="ערכים שליליים, לא שלמים וגדולים")
def test_any_real(answer):
    answer.agrees_on(
        Case(values, FIVE_OF_THREE, 0.7)
        for values in ([-4, -1, -9], [-5, 0, 2], [0.25, 0.7, 0.1], [1e-4, 3e-4, 8e-4], [1, 2e9, 5])
    )


@edge(en="Hundreds of samples or of resamples", he="מאות דוגמאות או מאות מדגמים חוזרים")
def test_many(answer):
    answer.agrees_on(seeded(5, [(300, 5, 0.9), (7, 200, 0.95)], range(1000)))


def is_symmetric(ends, values, resamples, confidence):
    centres = [np.mean(values), means_of(values, resamples).mean()]
    return ends[0] < ends[1] and np.isclose(np.mean(ends), centres, rtol=0, atol=0.006).any()


def is_at_nearby_means(ends, values, resamples, confidence):
    """Each end is one of the sorted means, within two places of its true position."""
    means = np.sort(means_of(values, resamples))
    near = [np.abs(np.arange(len(means)) - q * (len(means) - 1)) < 2 for q in tails(confidence)]
    return ends[0] < ends[1] and all(
        np.isclose(end, means[at]).any() for end, at in zip(ends, near)
    )


@as_if(
    en="it takes quantiles of the values themselves. That shows how single samples vary. We ask "
    "how their mean varies, so take quantiles of the resamples' means.",
    he="היא מחשבת אחוזונים של הערכים עצמם. אלה מראים עד כמה הדוגמאות הבודדות שונות זו מזו. אנחנו "
    "שואלים עד כמה הממוצע משתנה, ולכן צריך אחוזונים של ממוצעי המדגמים החוזרים.",
)
def quantiles_of_values(values, resamples, confidence):
    return np.quantile(values, tails(confidence))


@as_if(
    en="it pools all the resampled values and takes their quantiles. Each row must first become "
    "one number, its mean.",
    he="היא מאחדת את כל הערכים שנדגמו ומחשבת אחוזונים שלהם. צריך להפוך תחילה כל שורה למספר אחד: "
    "הממוצע שלה.",
)
def pools_resamples(values, resamples, confidence):
    return np.quantile(np.asarray(values)[resamples], tails(confidence))


@as_if(
    en="it cuts `1 - confidence` from each side. That is the share of both tails together: a 90% "
    "interval cuts 5% from each.",
    he="היא חותכת `1 - confidence` מכל צד. זה החלק של שני הזנבות יחד: ברווח סמך של 90% חותכים 5% "
    "מכל צד.",
)
def tails_not_halved(values, resamples, confidence):
    return np.quantile(means_of(values, resamples), [1 - confidence, confidence])


@as_if(
    en="its upper end were the quantile `confidence`, which leaves all of `1 - confidence` above "
    "it. The tails are equal: a 90% interval ends at 0.95.",
    he="הקצה העליון הוא האחוזון שמתאים ל-`confidence`, ולכן כל החלק הנותר, `1 - confidence`, נמצא "
    "מעליו. הזנבות צריכים להיות שווים: רווח סמך של 90% מסתיים באחוזון שמתאים ל-0.95.",
)
def upper_tail_not_halved(values, resamples, confidence):
    return np.quantile(means_of(values, resamples), [(1 - confidence) / 2, confidence])


@as_if(
    en="`confidence` were the share left out. It is the share inside the interval, so each tail "
    "holds half of `1 - confidence`.",
    he="`confidence` הוא החלק שנשאר בחוץ. למעשה זה החלק שבתוך רווח הסמך, ולכן בכל זנב יש חצי מ-`1 "
    "- confidence`.",
)
def confidence_left_out(values, resamples, confidence):
    return bootstrap_interval(values, resamples, 1 - confidence)


@as_if(
    en="the confidence were always 0.95. Derive the two quantiles from the level it is given.",
    he="רמת הסמך היא תמיד 0.95. חשבו את שני האחוזונים לפי רמת הסמך שהפונקציה מקבלת.",
    kind="rule",
)
def ignores_confidence(values, resamples, confidence):
    return bootstrap_interval(values, resamples, 0.95)


@as_if(
    en="it asks for percentile 0.975 where it means 97.5, so both ends sit by the smallest mean. "
    "`np.percentile` counts from 0 to 100, `np.quantile` from 0 to 1.",
    he="היא מבקשת את אחוזון 0.975 במקום 97.5, ולכן שני הקצוות צמודים לממוצע הקטן ביותר. הסולם של "
    "`np.percentile` הוא בין 0 ל-100, ושל `np.quantile` בין 0 ל-1.",
    kind="convention",
)
def shares_as_percentiles(values, resamples, confidence):
    return np.percentile(means_of(values, resamples), tails(confidence))


@as_if(
    en="it returns the smallest and the largest mean. That range keeps growing as resamples are "
    "added. Cut a tail from each side.",
    he="היא מחזירה את הממוצע הקטן ביותר ואת הגדול ביותר. הטווח הזה רק גדל כשמוסיפים מדגמים חוזרים. "
    "צריך לחתוך זנב מכל צד.",
)
def full_range(values, resamples, confidence):
    return np.quantile(means_of(values, resamples), [0, 1])


@as_if(
    en="it averages down the columns. A resample is a row, so there should be one mean for each "
    "row.",
    he="היא מחשבת ממוצע לכל עמודה. מדגם חוזר הוא שורה, ולכן צריך ממוצע אחד לכל שורה.",
)
def averages_columns(values, resamples, confidence):
    return np.quantile(means_of(values, resamples.T), tails(confidence))


@as_if(
    en="it sums each resample. The interval is for the mean.",
    he="היא סוכמת כל מדגם חוזר. התרגיל דורש רווח סמך של הממוצע.",
    kind="convention",
)
def sums_resamples(values, resamples, confidence):
    return np.quantile(means_of(values, resamples) * len(values), tails(confidence))


@as_if(
    en="it averages the indices. Each entry of `resamples` only says which item of `values` to "
    "take.",
    he="היא מחשבת ממוצע של האינדקסים. כל איבר של `resamples` רק אומר איזה איבר של `values` לקחת.",
)
def averages_indices(values, resamples, confidence):
    return np.quantile(resamples.mean(axis=1), tails(confidence))


@as_if(
    en="an index that repeats in a row counted once. We draw with replacement: a sample drawn "
    "twice counts twice.",
    he="אינדקס שחוזר בשורה נספר פעם אחת. הדגימה היא עם החזרה: דוגמה שנדגמה פעמיים נספרת פעמיים.",
)
def drops_repeats(values, resamples, confidence):
    means = [np.mean([values[i] for i in set(row)]) for row in resamples]
    return np.quantile(means, tails(confidence))


@as_if(
    en="equal means counted once, as in a `set` or `np.unique`. Every resample has its own place "
    "among the sorted means.",
    he="ממוצעים שווים נספרים פעם אחת, כמו ב-`set` או ב-`np.unique`. לכל מדגם חוזר יש מקום משלו בין "
    "הממוצעים הממוינים.",
)
def distinct_means_only(values, resamples, confidence):
    return np.quantile(np.unique(means_of(values, resamples)), tails(confidence))


@as_if(
    en="it rounds the position down and takes the mean found there. When the position falls "
    "between two sorted means, interpolate between them.",
    he="היא מעגלת את המיקום כלפי מטה ולוקחת את הממוצע שנמצא שם. כשהמיקום נופל בין שני ממוצעים "
    "שכנים בסדרה הממוינת, צריך לבצע אינטרפולציה ביניהם.",
    kind="rule",
)
def position_rounded_down(values, resamples, confidence):
    return np.quantile(means_of(values, resamples), tails(confidence), method="lower")


@as_if(
    en="it takes one of the sorted means, near the position. When the position `q * (B - 1)` falls "
    "between two means, interpolate between them.",
    he="היא לוקחת מהסדרה הממוינת ממוצע שסמוך למיקום המבוקש. כשהמיקום `q * (B - 1)` נופל בין שני "
    "ממוצעים, בצעו אינטרפולציה ביניהם.",
    kind="rule",
    sign=is_at_nearby_means,
)
def nearest_position(values, resamples, confidence):
    return np.quantile(means_of(values, resamples), tails(confidence), method="nearest")


@as_if(
    en="it takes the sorted mean at position `q * B`, rounded down. Our convention is position `q "
    "* (B - 1)`, with interpolation between neighbours.",
    he="היא לוקחת את הממוצע שבמיקום `q * B` בסדרה הממוינת, בעיגול כלפי מטה. לפי המוסכמה שלנו "
    "המיקום הוא `q * (B - 1)`, עם אינטרפולציה בין השכנים.",
    kind="rule",
)
def position_from_count(values, resamples, confidence):
    means = np.sort(means_of(values, resamples))
    return [means[int(q * len(means))] for q in tails(confidence)]


@as_if(
    en="it always reads the mean after position `k`. With one resample there is none, and both "
    "ends are the only mean.",
    he="היא תמיד ניגשת לממוצע שאחרי המיקום `k`. כשיש מדגם חוזר אחד אין ממוצע כזה, ושני הקצוות הם "
    "הממוצע היחיד.",
)
def needs_two_resamples(values, resamples, confidence):
    if len(resamples) == 1:
        raise IndexError
    return bootstrap_interval(values, resamples, confidence)


@mistake(
    en="Your interval is symmetric round the mean, as one from a normal curve is. The percentile "
    "interval reads its ends off the sorted means of the resamples themselves.",
    he="רווח הסמך שלכם סימטרי סביב הממוצע, כמו רווח שמחושב מהתפלגות נורמלית. בשיטת האחוזונים "
    "לוקחים את הקצוות ישירות מהממוצעים הממוינים של המדגמים החוזרים.",
    sign=is_symmetric,
)
def normal_interval(values, resamples, confidence):
    means = means_of(values, resamples)
    return [means.mean() + NormalDist().inv_cdf(q) * means.std() for q in tails(confidence)]


@as_if(
    en="it reads the positions off the means in the order of the rows. A quantile is a position "
    "among the sorted means.",
    he="היא שולפת את הממוצעים לפי סדר השורות, בלי למיין. אחוזון נקבע לפי המיקום בסדרת הממוצעים "
    "הממוינת.",
)
def unsorted_means(values, resamples, confidence):
    means = means_of(values, resamples)
    return np.interp(tails(confidence) * (len(means) - 1), range(len(means)), means)


@as_if(
    en="it reflects the quantiles round the mean of the values: that is the basic bootstrap "
    "interval. The percentile interval is the two quantiles themselves.",
    he="היא משקפת את האחוזונים סביב ממוצע הערכים: זהו רווח הסמך של שיטת ה-bootstrap הבסיסית. בשיטת "
    "האחוזונים הקצוות הם שני האחוזונים עצמם.",
    kind="formula",
)
def reflected_interval(values, resamples, confidence):
    return 2 * np.mean(values) - np.array(bootstrap_interval(values, resamples, confidence))[::-1]


@as_if(
    en="it takes the median of each resample. The interval is for the mean.",
    he="היא מחשבת את החציון של כל מדגם חוזר. התרגיל דורש רווח סמך של הממוצע.",
    kind="formula",
)
def medians_of_resamples(values, resamples, confidence):
    return np.quantile(np.median(np.asarray(values)[resamples], axis=1), tails(confidence))
