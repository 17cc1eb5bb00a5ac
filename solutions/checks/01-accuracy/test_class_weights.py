import math
import operator
from collections import Counter

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.accuracy import class_weights
from solutions.cases import same_length
from solutions.checks import accuracy_cases as cases

exercise = Exercise(
    class_weights,
    points=2,
    legal=same_length,
    label_arguments=1,
    examples=[
        Case([0, 0, 0, 1]),
        Case(["cat", "cat", "cat", "dog", "dog", "fox"]),
        Case(np.array([9, -1, 9, -1, 9])),
        Case([3, 8]),
        Case([7, 7, 7]),
    ],
    hints=[
        Text(
            en="A class holds a quarter of the samples. What is its weight? And a class that "
            "holds three quarters?",
            he="נניח שמחלקה מכילה רבע מהדוגמאות. מה המשקל שלה? ומה המשקל של מחלקה שמכילה שלושה "
            "רבעים?",
        ),
        Text(
            en="Count the samples of each class, as in the previous exercise. This time you need "
            "every count, together with its label.",
            he="ספרו כמה דוגמאות יש בכל מחלקה, כמו בתרגיל הקודם. הפעם צריך את כל הספירות, כל אחת "
            "יחד עם התווית שלה.",
        ),
        Text(
            en="Build a dict whose keys are the labels themselves. To test yourself: a class's "
            "weight times its number of samples should be the same for every class, namely the "
            "length of `y_true`.",
            he="בנו מילון שהמפתחות שלו הם התוויות עצמן. לבדיקה עצמית: מכפלת המשקל של מחלקה במספר "
            "הדוגמאות שלה צריכה להיות זהה בכל המחלקות, ושווה לאורך של `y_true`.",
        ),
    ],
)

ORDINARY = [*cases.MOSTLY_ZEROS, *cases.MOSTLY_ONES]


def both(weights):
    """The weights of 0 and 1, even under keys that were turned into strings."""
    return (weights["0"], weights["1"]) if "0" in weights else (weights[0], weights[1])


@idea(en="The rarer class weighs more", he="המחלקה הנדירה יותר מקבלת משקל גבוה יותר")
def test_order(answer):
    answer.agrees_on(ORDINARY, part=lambda weights: operator.gt(*both(weights)))


@idea(en="A class half the size weighs twice as much", he="מחלקה קטנה פי שניים מקבלת משקל כפול")
def test_proportion(answer):
    # Logarithms compare the ratio without dividing by a student's 0.
    answer.agrees_on(ORDINARY, part=lambda weights: operator.sub(*map(math.log, both(weights))))


@idea(en="Each weight is 1 over the class's share", he="כל משקל הוא 1 חלקי החלק היחסי של המחלקה")
def test_values(answer):
    answer.agrees_on(ORDINARY)


test_tiny = cases.test_tiny
test_one_class = cases.test_one_class
test_ties = cases.test_ties


@edge(en="Three or more classes", he="שלוש מחלקות או יותר")
def test_many_classes(answer):
    answer.agrees_on(cases.MANY_CLASSES)


test_any_integers = cases.test_any_integers
test_strings = cases.test_strings


@edge(en="Hundreds of samples, and a very rare class", he="מאות דוגמאות, ומחלקה נדירה מאוד")
def test_long(answer):
    answer.agrees_on(cases.LONG)


def each_class(y_true, weigh):
    return {label: weigh(count) for label, count in Counter(y_true).items()}


@as_if(
    en="a class's weight is its share, which favours the large classes even more. The weight is 1 "
    "over the share, so that rare classes weigh more.",
    he="המשקל של מחלקה הוא החלק היחסי שלה, וכך המחלקות הגדולות רק מתחזקות. המשקל הוא 1 חלקי החלק "
    "היחסי, כדי שמחלקות נדירות יקבלו משקל גבוה יותר.",
    see="weights",
)
def returns_shares(y_true):
    return each_class(y_true, lambda count: count / len(y_true))


@as_if(
    en="it returns the number of samples in each class. Two steps remain: turn each count into a "
    "share, and take 1 over that share.",
    he="היא מחזירה את מספר הדוגמאות בכל מחלקה. נשארו עוד שני צעדים: להמיר כל ספירה לחלק יחסי, "
    "ולחשב את ההופכי שלו.",
    see="weights",
)
def returns_counts(y_true):
    return Counter(y_true)


@as_if(
    en="the weight is 1 over the class's count. The proportions are right, but we want 1 over its "
    "share: a class with half the samples weighs 2.",
    he="המשקל הוא 1 חלקי מספר הדוגמאות במחלקה. היחסים בין המשקלים נכונים, אבל צריך 1 חלקי החלק "
    "היחסי: מחלקה שמכילה חצי מהדוגמאות מקבלת משקל 2.",
    see="weights",
    kind="convention",
)
def one_over_count(y_true):
    return each_class(y_true, lambda count: 1 / count)


@as_if(
    en="it also divides by the number of classes, as scikit-learn's `balanced` weights do. Here "
    "the weight is just 1 over the share: a class with half the samples weighs 2.",
    he="היא מחלקת גם במספר המחלקות, כמו במשקלי `balanced` של scikit-learn. אצלנו המשקל הוא פשוט 1 "
    "חלקי החלק היחסי: מחלקה שמכילה חצי מהדוגמאות מקבלת משקל 2.",
    see="weights",
    kind="convention",
)
def divides_by_classes(y_true):
    return each_class(y_true, lambda count: len(y_true) / (len(set(y_true)) * count))


@as_if(
    en="it rescales the weights to add up to 1. They are not probabilities: leave each at 1 over "
    "the share, which is never below 1.",
    he="היא מנרמלת את המשקלים כך שסכומם 1. אלה לא הסתברויות: כל משקל נשאר 1 חלקי החלק היחסי, ולכן "
    "הוא אף פעם לא קטן מ-1.",
    see="weights",
    kind="convention",
)
def sums_to_one(y_true):
    weights = class_weights(y_true)
    return {label: weight / sum(weights.values()) for label, weight in weights.items()}


@as_if(
    en="the weight is 1 minus the share. It is 1 divided by the share: a class with a quarter of "
    "the samples weighs 4.",
    he="המשקל הוא 1 פחות החלק היחסי. המשקל הוא 1 חלקי החלק היחסי: מחלקה שמכילה רבע מהדוגמאות מקבלת "
    "משקל 4.",
    see="weights",
    kind="formula",
)
def one_minus_share(y_true):
    return each_class(y_true, lambda count: 1 - count / len(y_true))


@as_if(
    en="it measures each class against the largest one, which therefore weighs 1. A share is "
    "measured against all the samples.",
    he="היא מודדת כל מחלקה ביחס למחלקת הרוב, ולכן המשקל של מחלקת הרוב יוצא 1. חלק יחסי מחשבים מתוך "
    "כל הדוגמאות.",
    see="weights",
    kind="convention",
)
def relative_to_majority(y_true):
    return each_class(y_true, lambda count: max(Counter(y_true).values()) / count)


@as_if(
    en="it measures each class against the other classes' samples only, so every weight is short "
    "by 1. A share is measured against all the samples.",
    he="היא מודדת כל מחלקה רק ביחס לדוגמאות של שאר המחלקות, ולכן כל משקל קטן ב-1 מהנדרש. חלק יחסי "
    "מחשבים מתוך כל הדוגמאות.",
    see="weights",
)
def relative_to_rest(y_true):
    return each_class(y_true, lambda count: (len(y_true) - count) / count)


@as_if(
    en="a class's share is its count over the number of classes. A share is taken out of the "
    "number of samples.",
    he="החלק היחסי של מחלקה הוא הגודל שלה חלקי מספר המחלקות. כדי לקבל חלק יחסי, מחלקים במספר "
    "הדוגמאות הכולל.",
    see="weights",
    kind="formula",
)
def classes_over_count(y_true):
    return each_class(y_true, lambda count: len(set(y_true)) / count)


@as_if(
    en="it rounds the weights down, as `//` and `int` do. A weight need not be whole: a class with "
    "two thirds of the samples weighs `1.5`.",
    he="היא מעגלת את המשקלים כלפי מטה, כמו שקורה כשמשתמשים ב-`//` או ב-`int`. משקל לא חייב להיות "
    "שלם: מחלקה שמכילה שני שלישים מהדוגמאות מקבלת משקל `1.5`.",
    kind="rule",
)
def rounds_down(y_true):
    return each_class(y_true, lambda count: len(y_true) // count)


@as_if(
    en="it returns the weights without their labels. The numbers are right; return them in a dict, "
    "each under its own label.",
    he="היא מחזירה את המשקלים בלי התוויות שלהם. המספרים נכונים; החזירו אותם במילון, שבו המפתח של "
    "כל משקל הוא התווית שלו.",
    kind="convention",
)
def drops_labels(y_true):
    return len(y_true) / np.unique(y_true, return_counts=True)[1]


@as_if(
    en="it numbers the classes from 0 and uses those numbers as keys. The keys should be the "
    "labels themselves, whatever they are.",
    he="היא ממספרת את המחלקות החל מ-0 ומשתמשת במספרים האלה כמפתחות. המפתחות צריכים להיות התוויות "
    "עצמן.",
)
def positions_as_keys(y_true):
    weights = class_weights(y_true)
    return {position: weights[label] for position, label in enumerate(sorted(weights))}


@as_if(
    en="it returns a weight for each sample. The numbers are right, but we want one for each "
    "class: a dict from the label to its weight.",
    he="היא מחזירה משקל לכל דוגמה. המספרים נכונים, אבל צריך משקל אחד לכל מחלקה: מילון שממפה כל "
    "תווית למשקל שלה.",
    kind="convention",
)
def one_weight_per_sample(y_true):
    weights = class_weights(y_true)
    return [weights[label] for label in y_true]


@as_if(
    en="it computes `1 / count / n`, which divides by both. To take 1 over the share, the share "
    "needs brackets.",
    he="היא מחשבת `1 / count / n`, כלומר מחלקת בשני המספרים. כדי לקבל 1 חלקי החלק היחסי, צריך לשים "
    "את `count / n` בסוגריים.",
    see="weights",
    kind="formula",
)
def missing_brackets(y_true):
    return each_class(y_true, lambda count: 1 / count / len(y_true))


@as_if(
    en="it turns the labels into strings. The weights are right, but the label `0` will not find "
    "the key `'0'`. Keep each label as it is.",
    he="היא הופכת את התוויות למחרוזות. המשקלים נכונים, אבל חיפוש של התווית `0` במילון לא ימצא את "
    "המפתח `'0'`. השאירו כל תווית כמו שהיא.",
)
def strings_as_keys(y_true):
    return {str(label): weight for label, weight in class_weights(y_true).items()}


def is_rescaled(weights, y_true):
    products = [weights[label] * count for label, count in Counter(y_true).items()]
    is_proportional = min(products) > 0 and np.allclose(products, products[0], rtol=0.02)
    return (
        len(set(weights.values())) > 1
        and is_proportional
        and not np.isclose(products[0], len(y_true), rtol=0.02)
    )


@mistake(
    en="Your weights are in the right proportions, but on another scale. Each should be exactly "
    "1 over its share: a class with half the samples weighs 2.",
    he="היחסים בין המשקלים שלכם נכונים, אבל קנה המידה שונה. כל משקל צריך להיות בדיוק 1 חלקי החלק "
    "היחסי של המחלקה: מחלקה שמכילה חצי מהדוגמאות מקבלת משקל 2.",
    kind="convention",
    sign=is_rescaled,
)
def rescaled(y_true):
    return each_class(y_true, lambda count: min(Counter(y_true).values()) / count)
