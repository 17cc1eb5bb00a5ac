"""What lesson 03's checks share: the four functions take the same arguments."""

import math
from itertools import combinations_with_replacement
from random import Random

from autograder.checks import Case, as_if, edge, idea
from solutions.cases import random_pairs, same_length

TP, FP, FN, TN = (1, 1), (0, 1), (1, 0), (0, 0)  # (true, predicted)


def legal(y_true, y_pred, positive=1):
    kinds = {type(label) for label in [*y_true, *y_pred, positive]}
    return same_length(y_true, y_pred) and kinds in ({int}, {str})


def counts(y_true, y_pred, positive):
    """(tp, fp, fn, tn), for the catalogued mistakes."""
    return counts_of_0_and_1([y == positive for y in y_true], [y == positive for y in y_pred])


def counts_of_0_and_1(y_true, y_pred):
    samples = list(zip(y_true, y_pred))
    return tuple(samples.count(kind) for kind in (TP, FP, FN, TN))


def counts_against_0(y_true, y_pred, positive):
    """As if 0 were the only negative label. If it is also positive, nan matches any answer."""
    samples = list(zip(y_true, y_pred))
    kinds = [(true, guess) for guess in (positive, 0) for true in (positive, 0)]
    return tuple(samples.count(kind) if positive != 0 else math.nan for kind in kinds)


def ratio(part, whole):
    return part / whole if whole else math.nan


def with_counts(*tables):
    """A shuffled 0/1 case for each (tp, fp, fn, tn)."""
    random = Random(3)
    samples = ([TP] * tp + [FP] * fp + [FN] * fn + [TN] * tn for tp, fp, fn, tn in tables)
    return [_case(sorted(ordered, key=lambda _: random.random())) for ordered in samples]


def defined(metric, cases):
    return [case for case in cases if not math.isnan(metric(*case.args, **case.kwargs))]


def undefined(metric):
    """The awkward cases in which `metric` is nan. The other tests leave these out."""
    return [case for case in [*TINY, *ONE_SIDED] if not defined(metric, [case])]


def _case(samples):
    return Case(*map(list, zip(*samples)))


# Each exercise shows these first, so that students can compare the metrics on the same data.
EXAMPLES = [
    Case([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0]),
    Case([0, 0, 0, 1, 1], [0, 1, 1, 1, 1], positive=0),
    Case(["cat", "dog", "fox", "cat", "dog"], ["cat", "fox", "cat", "dog", "cat"], positive="cat"),
]

# A formula that is nearly right passes one of the first three and fails the rest.
EQUAL_ERRORS = with_counts((1, 2, 2, 4), (4, 1, 1, 2), (2, 3, 3, 1), (5, 2, 2, 1))
NO_FALSE_ALARMS = with_counts((1, 0, 2, 3), (3, 0, 1, 2), (2, 0, 5, 1))
NO_MISSES = with_counts((1, 2, 0, 3), (3, 1, 0, 2), (2, 5, 0, 1))
MORE_FALSE_ALARMS = with_counts((2, 3, 1, 5), (1, 4, 2, 3), (5, 2, 1, 3))
MORE_MISSES = with_counts((2, 1, 3, 5), (1, 2, 5, 3), (4, 1, 2, 3))

# Every 0/1 input of up to three samples, order aside.
TINY = [
    _case(samples)
    for length in (1, 2, 3)
    for samples in combinations_with_replacement([TP, FP, FN, TN], length)
]

OTHER_NUMBERS = [
    Case([0, 0, 1, 0, 1, 1, 0], [0, 1, 1, 1, 0, 1, 0], positive=0),
    Case([1, 0, 0, 0, 1, 1], [1, 0, 1, 1, 1, 0], positive=0),
    Case([1, -1, 1, -1, -1, 1, 1], [1, 1, -1, -1, -1, -1, 1]),
    Case([-1, -1, 1, -1, 1, 1], [-1, 1, 1, 1, -1, 1], positive=-1),
    Case([2, 1, 1, 2, 1, 2, 2], [1, 1, 2, 2, 1, 1, 2]),
    Case([1000, 7, 1000, 7, 1000, 7], [1000, 1000, 7, 7, 1000, 1000], positive=1000),
]

STRINGS = [
    Case(
        ["ill", "well", "ill", "well", "ill"],
        ["ill", "ill", "well", "well", "well"],
        positive="ill",
    ),
    Case(["cat", "cats", "cats", "cat"], ["cats", "cats", "cat", "cats"], positive="cats"),
    Case(["no", "none", "no", "none"], ["no", "no", "no", "no"], positive="no"),
    Case(["A", "a", "a", "A", "a"], ["a", "a", "A", "A", "A"], positive="a"),
    Case(["0", "1", "0", "1", "0"], ["0", "0", "1", "1", "0"], positive="0"),
]

MANY_CLASSES = [
    Case([0, 1, 2, 2, 1, 0, 1, 2], [2, 1, 1, 0, 2, 0, 0, 2]),
    Case([3, 0, 2, 2, 1, 0, 2, 1], [2, 1, 2, 0, 2, 0, 2, 3], positive=2),
    Case([0, 0, 1, 2, 0, 2, 1], [0, 2, 0, 1, 1, 2, 2], positive=0),
    Case([1, 1, 0, 0, 1], [1, 2, 2, 1, 0]),
    *(Case(*pair, positive=5) for pair in random_pairs([9, 5, -5, 1], [11, 14], seed=1)),
]

# The positive label is missing from a sequence, or is all there is in it.
ONE_SIDED = [
    Case([0], [2]),
    Case([2], [2]),
    Case([0, 2, 2], [2, 2, 0]),
    Case([1, 0, 1], [1, 1, 0], positive=2),
    Case([1, 2, 2], [1, 3, 2], positive=3),
    Case([3, 1, 2], [1, 1, 2], positive=3),
    Case([0, 0, 0], [0, 1, 0], positive=0),
    Case(["cat", "dog"], ["cat", "cat"], positive="cats"),
    Case(["ox", "ox", "ox"], ["ox", "oxen", "ox"], positive="ox"),
]

LONG = with_counts((263, 11, 18, 9), (13, 17, 6, 271))


# Tests that fit several exercises as they are. A check file takes one by assigning it a name.
@idea(en="As many false alarms as misses", he="אותו מספר של אזעקות שווא ושל החמצות")
def test_equal_errors(answer):
    answer.agrees_on(EQUAL_ERRORS)


@idea(en="Both kinds of error, in different numbers", he="שני סוגי הטעויות, בכמויות שונות")
def test_both_errors(answer):
    answer.agrees_on([*MORE_FALSE_ALARMS, *MORE_MISSES])


@edge(
    en="Other numbers as labels, or another `positive`",
    he="תוויות שהן מספרים אחרים, או ערך אחר של `positive`",
)
def test_other_numbers(answer):
    answer.agrees_on(OTHER_NUMBERS)


@edge(en="String labels", he="תוויות שהן מחרוזות")
def test_strings(answer):
    answer.agrees_on(STRINGS)


@edge(en="One class against several others", he="מחלקה אחת לעומת כמה מחלקות אחרות")
def test_many_classes(answer):
    answer.agrees_on(MANY_CLASSES)


@edge(en="Hundreds of samples", he="מאות דוגמאות")
def test_long(answer):
    answer.agrees_on(LONG)


# Explanations that fit several exercises word for word.
mistake_of_fixed_labels = as_if(
    en="`1` were always the positive label and `0` the only negative one. "
    "The argument `positive` names the positive label, and every other "
    "label is negative.",
    he="התווית החיובית היא תמיד `1`, והשלילית היחידה היא `0`. הארגומנט `positive` קובע מהי התווית "
    "החיובית, וכל תווית אחרת היא שלילית.",
    see="rules",
)
mistake_of_fixed_positive = as_if(
    en="the positive label were always `1`. The argument `positive` "
    "says which label is positive, and it may be `0`, another number or "
    "a string.",
    he="התווית החיובית היא תמיד `1`. הארגומנט `positive` קובע מהי התווית החיובית, והוא יכול להיות "
    "גם `0`, מספר אחר או מחרוזת.",
    see="rules",
)
mistake_of_partly_fixed_positive = as_if(
    en="one part of it used `positive` and another always used "
    "`1`. Compare with `positive` everywhere, and pass it on to "
    "every function that you call.",
    he="חלק אחד שלה משתמש ב-`positive`, וחלק אחר משתמש תמיד "
    "ב-`1`. השוו ל-`positive` בכל מקום, והעבירו אותו לכל פונקציה "
    "שאתם קוראים לה.",
    see="rules",
)
mistake_of_nan_for_zero = as_if(
    en="the result were undefined whenever the numerator is 0. That is a "
    "real measurement: the classifier failed, and gets 0. Only a "
    "denominator of 0 gives `nan`.",
    he="התוצאה אינה מוגדרת בכל פעם שהמונה הוא 0. גם אז יש תוצאה: המסווג נכשל, ומקבל 0. רק מכנה 0 "
    "נותן `nan`.",
    see="rules",
)
mistake_of_missing_brackets = as_if(
    en="it divided a count by itself and then added the errors, as in "
    "`a / a + b`. Division comes before addition, so the sum in the "
    "denominator needs brackets.",
    he="היא מחלקת ספירה בעצמה ואז מוסיפה את הטעויות, כמו ב-`a / a + "
    "b`. חילוק קודם לחיבור, ולכן הסכום שבמכנה צריך סוגריים.",
)
mistake_of_guarding_each_count = as_if(
    en="the result were undefined as soon as either count in the "
    "denominator is 0. Only their sum matters: with no successes "
    "the result is 0, and with no errors it is 1.",
    he="התוצאה אינה מוגדרת ברגע שאחת משתי הספירות שבמכנה היא 0. רק הסכום שלהן קובע: אם אין הצלחות "
    "התוצאה היא 0, ואם אין טעויות היא 1.",
    see="rules",
)
mistake_of_needing_two_classes = as_if(
    en="the result were undefined whenever `y_true` holds a single "
    "class. One class can be enough to measure on: only a "
    "denominator of 0 gives `nan`.",
    he="התוצאה אינה מוגדרת בכל פעם שיש ב-`y_true` מחלקה אחת בלבד. לפעמים מחלקה אחת מספיקה כדי לחשב "
    "את המדד: רק מכנה 0 נותן `nan`.",
    see="rules",
)


mistake_of_averaging_classes = as_if(
    en="it measured every class and averaged the results: that is a "
    "macro average, from lesson 5. Here only the class `positive` is "
    "measured, against all the rest.",
    he="היא מחשבת את המדד לכל מחלקה ואז את ממוצע התוצאות: זהו ממוצע macro, שנלמד בשיעור 5. כאן "
    "מחשבים את המדד רק למחלקה `positive`, לעומת כל השאר.",
    see="one-against-rest",
)
mistake_of_adding_one = as_if(
    en="it added 1 to the denominator. That avoids dividing by 0, but even "
    "a perfect classifier then scores below 1. Divide exactly, and return "
    "`nan` for a denominator of 0.",
    he="היא מוסיפה 1 למכנה. כך לא מחלקים ב-0, אבל גם מסווג מושלם מקבל פחות מ-1. חלקו בלי להוסיף "
    "דבר, והחזירו `nan` כשהמכנה הוא 0.",
    see="rules",
)


def over_classes(metric, y_true, y_pred):
    scores = [metric(y_true, y_pred, label) for label in sorted({*y_true, *y_pred})]
    return sum(scores) / len(scores)
