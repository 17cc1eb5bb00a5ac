import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.accuracy import accuracy, class_weights, weighted_accuracy
from solutions.cases import all_pairs, random_pairs, same_length


def legal(y_true, y_pred, weights):
    covered = {*y_true, *y_pred} <= weights.keys()
    return same_length(y_true, y_pred) and covered and min(weights.values()) > 0


exercise = Exercise(
    weighted_accuracy,
    points=3,
    legal=legal,
    label_arguments=2,
    examples=[
        Case([0, 0, 0, 1], [0, 0, 0, 0], {0: 1, 1: 7}),
        Case(["cat", "cat", "dog"], ["cat", "dog", "dog"], {"dog": 3, "cat": 1}),
        Case(np.array([2, -1, -1, 5]), np.array([2, -1, 5, 2]), {-1: 0.5, 2: 2.5, 5: 1.5}),
        Case([0, 1, 1], [0, 1, 2], {0: 2, 1: 3, 2: 50}),
        Case([4], [4], {4: 0.2}),
    ],
    hints=[
        Text(
            en="Copy the first example on to paper and write each sample's weight under it. How "
            "much do they weigh together? How much of that was predicted correctly?",
            he="העתיקו לדף את הדוגמה הראשונה שבתרגיל, וכתבו מתחת לכל תווית את המשקל שלה. מה המשקל "
            "הכולל של כל הדוגמאות? ושל אלה שסווגו נכון?",
        ),
        Text(
            en="Look up each sample's weight by its true label. The prediction decides only "
            "whether the sample is a hit.",
            he="את המשקל של כל דוגמה שולפים לפי התווית האמיתית שלה. החיזוי קובע רק אם צדקנו בה.",
        ),
        Text(
            en="Keep two totals as you go through the samples: every sample adds to one, and "
            "only a hit adds to the other. A class with three samples adds its weight three "
            "times, and an absent class adds nothing.",
            he="עברו על הדוגמאות וצברו שני סכומים: לאחד תורמת כל דוגמה, ולשני רק דוגמה שסווגה "
            "נכון. מחלקה שיש בה שלוש דוגמאות תורמת את המשקל שלה שלוש פעמים, ומחלקה בלי דוגמאות לא "
            "תורמת כלום.",
        ),
    ],
)

ORDINARY = [
    ([0, 0, 1], [1, 0, 1]),
    ([1, 1, 1, 0], [0, 1, 0, 0]),
    ([0, 1, 0, 0, 1], [0, 0, 0, 0, 1]),
    ([1, 0, 1, 1, 0, 1], [1, 1, 1, 1, 0, 1]),
    ([0, 1, 0, 0, 0, 1, 0], [1, 0, 1, 0, 1, 1, 0]),
]


def weighed(pairs, weights):
    return [Case(*pair, weights) for pair in pairs]


@idea(en="Equal weights give plain Accuracy", he="משקלים שווים נותנים Accuracy רגיל")
def test_equal_weights(answer):
    answer.agrees_on(weighed(ORDINARY, {0: 1, 1: 1}))


@idea(
    en="Weights of 1 over the share give balanced Accuracy",
    he="משקלים של 1 חלקי החלק היחסי נותנים Accuracy מאוזן",
)
def test_balancing_weights(answer):
    answer.agrees_on(
        Case(y_true, y_pred, dict(sorted(class_weights(y_true).items())))
        for y_true, y_pred in ORDINARY
    )


@idea(
    en="With any weights, a sample weighs what its true class weighs",
    he="בכל בחירה של משקלים, דוגמה מקבלת את המשקל של המחלקה האמיתית שלה",
)
def test_any_weights(answer):
    answer.agrees_on([*weighed(ORDINARY, {0: 1, 1: 4}), *weighed(ORDINARY, {0: 5, 1: 2})])


@edge(en="One or two samples", he="דוגמה אחת או שתיים")
def test_tiny(answer):
    answer.agrees_on(weighed(all_pairs([0, 1], 2), {0: 2, 1: 3}))


@edge(en="Fractional, tiny or huge weights", he="משקלים לא שלמים, זעירים או ענקיים")
def test_awkward_weights(answer):
    pairs = [(0.25, 0.75), (1, 2.5), (0.02, 0.01), (1e-12, 3e-12), (3 * 10**9, 10**9)]
    answer.agrees_on(Case(*ORDINARY[2], dict(enumerate(pair))) for pair in pairs)


@edge(en="Weights listed in any order", he="משקלים שרשומים בסדר שרירותי")
def test_unsorted_weights(answer):
    answer.agrees_on(weighed(ORDINARY[:3], {1: 6, 0: 1}))


@edge(en="A weight for a class with no samples", he="משקל למחלקה שאין לה דוגמאות")
def test_absent_class(answer):
    pairs = [
        ([0, 1, 1], [0, 1, 0]),
        ([0, 2, 2], [0, 0, 2]),
        ([1, 2, 1, 2], [1, 0, 0, 2]),
        ([0, 0, 1], [2, 0, 1]),
        ([2, 2, 2], [2, 1, 2]),
    ]
    answer.agrees_on(weighed(pairs, {0: 1, 1: 4, 2: 9}))


@edge(en="Three or more classes", he="שלוש מחלקות או יותר")
def test_many_classes(answer):
    pairs = [([0, 1, 2, 3], [0, 2, 1, 3]), ([3, 0, 2, 1, 0, 2, 0], [3, 1, 2, 0, 0, 3, 0])]
    answer.agrees_on(weighed(pairs, {0: 2, 1: 7, 2: 1, 3: 4}))


@edge(en="Negative, large or scattered labels", he="תוויות שליליות, גדולות או לא רצופות")
def test_any_integers(answer):
    answer.agrees_on(
        [
            Case([1, 2, 2], [1, 2, 1], {1: 3, 2: 1}),
            Case([-1, 1, 1], [1, 1, -1], {-1: 5, 1: 2}),
            Case([1000, -3, 0, 1000], [1000, 0, 0, -3], {-3: 4, 0: 1, 1000: 2}),
        ]
    )


@edge(en="Labels that are strings", he="תוויות שהן מחרוזות")
def test_strings(answer):
    answer.agrees_on(
        [
            Case(["no", "yes", "no"], ["no", "no", "no"], {"no": 1, "yes": 3}),
            Case(["cat", "cats", "cat"], ["cats", "cats", "cat"], {"cat": 2, "cats": 5}),
            Case(["red", "red"], ["red", "red soil"], {"red": 2, "red soil": 3}),
            Case(["a", "A", "b"], ["A", "A", "b"], {"A": 1, "a": 4, "b": 2}),
            Case(["1", "01", "2"], ["1", "1", "2"], {"01": 6, "1": 1, "2": 3}),
        ]
    )


@edge(en="Hundreds of samples", he="מאות דוגמאות")
def test_long(answer):
    answer.agrees_on(weighed(random_pairs([0] * 9 + [1], [311]), {0: 1, 1: 9}))


def weight_of(labels, weights):
    return sum(weights[label] for label in labels)


def hits(y_true, y_pred):
    return [true for true, predicted in zip(y_true, y_pred) if true == predicted]


def weighted_rates(y_true, y_pred, weights):
    correct, labels = hits(y_true, y_pred), list(y_true)
    return sum(
        weights[label] * correct.count(label) / labels.count(label) for label in sorted(set(labels))
    )


@as_if(
    en="it adds up the weight of the wrong predictions: that is the weighted error. The numerator "
    "is the weight of the right ones, so a perfect classifier gets 1.",
    he="היא סוכמת את משקל החיזויים השגויים, וכך מתקבל שיעור הטעויות הממושקל. במונה צריך להיות משקל "
    "החיזויים הנכונים, כדי שמסווג מושלם יקבל 1.",
    see="weighted",
)
def weighted_error(y_true, y_pred, weights):
    return 1 - weighted_accuracy(y_true, y_pred, weights)


@as_if(
    en="a sample weighs what its predicted class weighs. The model would then set the price of its "
    "own errors. The true class sets the weight.",
    he="משקל הדוגמה נקבע לפי החיזוי שלה. כך המודל קובע בעצמו את מחיר הטעויות שלו. המשקל צריך "
    "להיקבע לפי המחלקה האמיתית.",
    see="weighted",
)
def weighs_by_prediction(y_true, y_pred, weights):
    return weight_of(hits(y_true, y_pred), weights) / weight_of(y_pred, weights)


@as_if(
    en="it ignores `weights` and returns plain Accuracy. Each sample should count by its true "
    "class's weight, in the numerator and in the denominator.",
    he="היא מתעלמת מ-`weights` ומחזירה Accuracy רגיל. כל דוגמה צריכה להיספר לפי משקל המחלקה "
    "האמיתית שלה, גם במונה וגם במכנה.",
    see="weighted",
)
def ignores_weights(y_true, y_pred, weights):
    return accuracy(y_true, y_pred)


@as_if(
    en="it always gives the classes an equal say: that is balanced Accuracy. Use the `weights` "
    "that you are given, which need not come from `class_weights`.",
    he="היא נותנת תמיד השפעה שווה לכל המחלקות, וזה Accuracy מאוזן. השתמשו במשקלים שקיבלתם "
    "ב-`weights`; הם לא בהכרח אלה ש-`class_weights` מחשבת.",
    see="weighted",
)
def always_balanced(y_true, y_pred, weights):
    return weighted_accuracy(y_true, y_pred, class_weights(y_true))


@as_if(
    en="it divides by the number of samples, so it can exceed 1. The denominator is the total "
    "weight of the samples.",
    he="היא מחלקת במספר הדוגמאות, ולכן התוצאה יכולה להיות גדולה מ-1. במכנה צריך להיות המשקל הכולל "
    "של הדוגמאות.",
    see="weighted",
)
def divides_by_count(y_true, y_pred, weights):
    return weight_of(hits(y_true, y_pred), weights) / len(y_true)


@as_if(
    en="it divides by the sum of the values in `weights`, once for each class. The denominator "
    "adds a weight for each sample, so a class with three samples counts three times.",
    he="היא מחלקת בסכום הערכים שב-`weights`, פעם אחת לכל מחלקה. במכנה סוכמים את המשקלים של כל "
    "הדוגמאות, ולכן מחלקה שיש בה שלוש דוגמאות נספרת שלוש פעמים.",
    see="weighted",
)
def divides_by_class_weights(y_true, y_pred, weights):
    return weight_of(hits(y_true, y_pred), weights) / sum(weights.values())


@as_if(
    en="it returns the weight of the correct predictions without dividing. The result is their "
    "share of the weight of all the samples, from 0 to 1.",
    he="היא מחזירה את משקל החיזויים הנכונים בלי לחלק. התוצאה צריכה להיות החלק היחסי של המשקל הזה "
    "מתוך משקל כל הדוגמאות, מספר בין 0 ל-1.",
    see="weighted",
    kind="convention",
)
def never_divides(y_true, y_pred, weights):
    return weight_of(hits(y_true, y_pred), weights)


@as_if(
    en="each correct prediction adds 1 to the numerator, and only the denominator is weighted. A "
    "correct prediction adds its sample's weight.",
    he="כל חיזוי נכון מוסיף 1 למונה, ורק המכנה ממושקל. חיזוי נכון צריך להוסיף את משקל הדוגמה שלו.",
    see="weighted",
)
def unweighted_hits(y_true, y_pred, weights):
    return len(hits(y_true, y_pred)) / weight_of(y_true, weights)


@as_if(
    en="it scores each class separately and takes a weighted average of those scores. The weights "
    "belong to samples: a class with more samples adds its weight more times.",
    he="היא מחשבת תוצאה לכל מחלקה בנפרד, ואז ממוצע ממושקל של התוצאות. המשקלים ניתנים לדוגמאות: "
    "מחלקה שיש בה יותר דוגמאות תורמת את המשקל שלה יותר פעמים.",
    see="weighted",
)
def weighs_class_scores(y_true, y_pred, weights):
    return weighted_rates(y_true, y_pred, weights) / weight_of(np.unique(y_true), weights)


@as_if(
    en="it takes a weighted average of one score for each class in `weights`, with 0 for an absent "
    "class. The weights belong to samples: a class adds its weight once for each sample that it "
    "has.",
    he="היא מחשבת תוצאה לכל מחלקה שב-`weights` (0 למחלקה שלא מופיעה בנתונים), ואז ממוצע ממושקל של "
    "התוצאות. המשקלים ניתנים לדוגמאות: מחלקה תורמת את המשקל שלה פעם אחת על כל דוגמה שיש בה.",
    see="weighted",
)
def weighs_listed_class_scores(y_true, y_pred, weights):
    return weighted_rates(y_true, y_pred, weights) / sum(weights.values())


@as_if(
    en="a sample weighs 1 over the value in `weights`. Those values are already weights, not "
    "shares: use them as they are.",
    he="משקל הדוגמה הוא 1 חלקי הערך שב-`weights`. הערכים האלה הם כבר משקלים ולא חלקים יחסיים, ולכן "
    "השתמשו בהם כמו שהם.",
    see="weighted",
)
def inverts_weights(y_true, y_pred, weights):
    inverted = {label: 1 / weight for label, weight in weights.items()}
    return weighted_accuracy(y_true, y_pred, inverted)


@as_if(
    en="it divides the weight of the correct predictions by the weight of the wrong ones. The "
    "denominator is the weight of all the samples.",
    he="היא מחלקת את משקל החיזויים הנכונים במשקל החיזויים השגויים. במכנה צריך להיות המשקל של כל "
    "הדוגמאות.",
    see="weighted",
)
def divides_by_errors(y_true, y_pred, weights):
    errors = [true for true, predicted in zip(y_true, y_pred) if true != predicted]
    correct = weight_of(hits(y_true, y_pred), weights)
    return correct / weight_of(errors, weights) if errors else np.nan


@as_if(
    en="it takes the values of `weights` by position. The dict may be in any order and may list "
    "absent classes, so look each weight up by its label.",
    he="היא שולפת את הערכים של `weights` לפי המיקום שלהם. המילון יכול להיות כתוב בכל סדר ולכלול "
    "מחלקות שלא מופיעות בנתונים, ולכן שולפים כל משקל לפי התווית שלו.",
)
def weights_by_position(y_true, y_pred, weights):
    return weighted_accuracy(y_true, y_pred, dict(zip(sorted(set(y_true)), weights.values())))


@as_if(
    en="it cuts the weights down to whole numbers, as an array of integers does. A weight may be a "
    "fraction, so store the weights as floats.",
    he="היא קוטמת את המשקלים למספרים שלמים, כמו שקורה במערך של שלמים. משקל יכול להיות שבר, ולכן "
    "שמרו את המשקלים כערכי float.",
)
def whole_weights(y_true, y_pred, weights):
    return weighted_accuracy(y_true, y_pred, {label: int(w) for label, w in weights.items()})
