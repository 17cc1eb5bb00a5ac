import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.cases import all_pairs, random_pairs, same_length
from solutions.confusion import binary_counts


def legal(y_true, y_pred, positive=1):
    kinds = {isinstance(label, str) for label in [*y_true, *y_pred, positive]}
    return same_length(y_true, y_pred) and len(kinds) == 1


exercise = Exercise(
    binary_counts,
    points=3,
    legal=legal,
    label_arguments=2,
    examples=[
        Case([1, 1, 1, 1, 0, 0], [1, 1, 1, 0, 1, 1]),
        Case([0, 0, 0, 1], [0, 0, 1, 1], positive=0),
        Case(["cat", "dog", "fox", "dog"], ["cat", "fox", "cat", "dog"], positive="cat"),
        Case([-1, -1, 1], [-1, 1, 1]),
        Case([2, 3, 3], [3, 2, 3], positive=5),
    ],
    hints=[
        Text(
            en="Ask two yes-or-no questions about each sample. Which two?",
            he="על כל דוגמה שואלים שתי שאלות של כן או לא. מהן?",
        ),
        Text(
            en="Read the names backwards: the second letter is what the model said, and the first "
            "is whether it was right about that.",
            he="קראו את שמות ארבע הספירות מהסוף להתחלה: האות השנייה מציינת מה המודל אמר, והראשונה "
            "מציינת אם הוא צדק.",
        ),
        Text(
            en="Compare the label with `positive`, and the prediction with `positive`, but never "
            "one with the other. When cats are positive, a dog called a fox is a TN.",
            he="השוו את התווית ל-`positive` ואת החיזוי ל-`positive`, ואל תשוו את התווית לחיזוי. "
            'כשהמחלקה החיובית היא "חתול", כלב שסווג כשועל הוא TN.',
        ),
    ],
)


def with_counts(tp, fp, fn, tn):
    samples = [(1, 1)] * tp + [(0, 1)] * fp + [(1, 0)] * fn + [(0, 0)] * tn
    y_true, y_pred = zip(*samples[1::2], *samples[::2])
    return Case(list(y_true), list(y_pred))


def each_as_positive(labels, seed):
    pairs = random_pairs(labels, [9] * len(labels), seed)
    return [Case(*pair, positive=label) for pair, label in zip(pairs, labels)]


ORDINARY = [
    with_counts(*counts)
    for counts in [(1, 2, 1, 3), (2, 1, 3, 1), (4, 1, 2, 3), (1, 3, 4, 2), (3, 4, 1, 2)]
]


@idea(en="The samples are split into four groups", he="הדוגמאות מתחלקות לארבע קבוצות")
def test_four_groups(answer):
    answer.agrees_on(ORDINARY, part=sorted)


@idea(en="TP is first and TN is last", he="הספירה הראשונה היא TP והאחרונה היא TN")
def test_hits(answer):
    answer.agrees_on(ORDINARY, part=lambda counts: [counts[0], counts[3]])


@idea(en="FP counts false alarms, FN misses", he="אזעקות השווא נספרות ב-FP, וההחמצות ב-FN")
def test_errors(answer):
    answer.agrees_on(ORDINARY, part=lambda counts: [counts[1], counts[2]])


@idea(en="A mix-up between negative classes is a TN", he="בלבול בין מחלקות שליליות הוא TN")
def test_negative_mixups(answer):
    cases = [Case([1, 0, 2, 1, 0], [1, 2, 2, 0, 1]), Case([2, 1, 0, 2, 1, 0], [0, 1, 0, 1, 2, 0])]
    answer.agrees_on(cases, part=sorted)


@edge(en="One or two samples, or hundreds", he="דוגמה אחת או שתיים, או מאות")
def test_sizes(answer):
    answer.agrees_on([*(Case(*pair) for pair in all_pairs([0, 1], 2)), with_counts(9, 14, 5, 273)])


@edge(en="The positive class is 0", he="המחלקה החיובית היא 0")
def test_zero_is_positive(answer):
    pairs = [*all_pairs([0, 1], 1), *random_pairs([0, 1], [5, 8, 11])]
    answer.agrees_on(Case(*pair, positive=0) for pair in pairs)


@edge(
    en="Two classes with other names, or strings",
    he="שתי מחלקות שהתוויות שלהן הן מספרים אחרים או מחרוזות",
)
def test_other_labels(answer):
    for seed, labels in enumerate([[-1, 1], [1, 2], [7, 1000], ["no", "yes"], ["cat", "cats"]]):
        answer.agrees_on(each_as_positive(labels, seed))
    answer.agrees_on(Case(*pair) for pair in random_pairs([1, 2], [6]))


@edge(en="One class against several others", he="מחלקה אחת לעומת כמה מחלקות אחרות")
def test_one_against_the_rest(answer):
    answer.agrees_on([Case([0], [2]), Case([2], [0]), Case([2], [2]), Case([1, 2], [2, 1])])
    for seed, labels in enumerate([[0, 1, 2], [-1, 0, 1, 3], ["damp", "Damp", "very damp"]]):
        answer.agrees_on(each_as_positive(labels, seed))


@edge(en="The positive class never occurs", he="המחלקה החיובית לא מופיעה בכלל")
def test_absent_positive(answer):
    answer.agrees_on(
        [
            Case([0, 0, 0], [0, 0, 0]),
            Case([1, 1], [1, 1], positive=2),
            Case([0, 1], [0, 1], positive=-1),
            Case(["cat", "dog"], ["cat", "dog"], positive="cats"),
        ]
    )


def counts_with_negative(y_true, y_pred, positive, negative):
    samples = list(zip(y_true, y_pred))
    return [samples.count((t, p)) for p in (positive, negative) for t in (positive, negative)]


def negative_mixups(y_true, y_pred, positive):
    return sum(t != p and positive not in (t, p) for t, p in zip(y_true, y_pred))


@as_if(
    en="FP and FN were exchanged. The second letter is the prediction: an FP is a negative sample "
    "predicted positive, a false alarm, and an FN is a positive one that was missed. The order is "
    "`(tp, fp, fn, tn)`.",
    he="FP ו-FN התחלפו. האות השנייה מציינת את החיזוי: FP היא דוגמה שלילית שסווגה כחיובית (אזעקת "
    "שווא), ו-FN היא דוגמה חיובית שהוחמצה. הסדר הוא `(tp, fp, fn, tn)`.",
    see="binary",
    kind="convention",
)
def swaps_fp_and_fn(y_true, y_pred, positive=1):
    return binary_counts(y_pred, y_true, positive)


@as_if(
    en="it returned `(tn, fp, fn, tp)`. That is scikit-learn's order; ours is `(tp, fp, fn, tn)`.",
    he="היא מחזירה `(tn, fp, fn, tp)`. זה הסדר של scikit-learn; אצלנו הסדר הוא `(tp, fp, fn, tn)`.",
    see="binary",
    kind="convention",
)
def scikit_learn_order(y_true, y_pred, positive=1):
    tp, fp, fn, tn = binary_counts(y_true, y_pred, positive)
    return tn, fp, fn, tp


@as_if(
    en="positive and negative had changed places, which gives `(tn, fn, fp, tp)`. The class named "
    "by `positive` is the positive one, and TP comes first.",
    he="המחלקה החיובית והמחלקה השלילית התחלפו, וכך מתקבל `(tn, fn, fp, tp)`. המחלקה שמופיעה "
    "ב-`positive` היא החיובית, ו-TP בא ראשון.",
    see="binary",
    kind="convention",
)
def swaps_the_classes(y_true, y_pred, positive=1):
    return binary_counts(y_true, y_pred, positive)[::-1]


@as_if(
    en="it returned `(tp, tn, fp, fn)`. The counts are right, but the caller unpacks them as `(tp, "
    "fp, fn, tn)`.",
    he="היא מחזירה `(tp, tn, fp, fn)`. הספירות נכונות, אבל מי שקורא לפונקציה מצפה לסדר `(tp, fp, "
    "fn, tn)`.",
    kind="convention",
)
def hits_first(y_true, y_pred, positive=1):
    tp, fp, fn, tn = binary_counts(y_true, y_pred, positive)
    return tp, tn, fp, fn


@as_if(
    en="FN and TN were exchanged. Both were predicted negative: an FN is really positive, and a TN "
    "is really negative. The order is `(tp, fp, fn, tn)`.",
    he="FN ו-TN התחלפו. בשני המקרים החיזוי שלילי: ב-FN הדוגמה בעצם חיובית, וב-TN היא באמת שלילית. "
    "הסדר הוא `(tp, fp, fn, tn)`.",
    kind="convention",
)
def swaps_fn_and_tn(y_true, y_pred, positive=1):
    tp, fp, fn, tn = binary_counts(y_true, y_pred, positive)
    return tp, fp, tn, fn


@as_if(
    en="the positive class were always 1. That is only the default: the argument `positive` may "
    "name any label.",
    he="המחלקה החיובית היא תמיד 1. זו רק ברירת המחדל: הארגומנט `positive` יכול להיות כל תווית.",
)
def ignores_positive(y_true, y_pred, positive=1):
    return binary_counts(y_true, y_pred, 1)


@as_if(
    en="positive always meant 1 and negative always meant 0. The argument `positive` names the "
    "positive class, and every other label is negative.",
    he="התווית החיובית היא תמיד 1 והשלילית היא תמיד 0. הארגומנט `positive` קובע מהי המחלקה "
    "החיובית, וכל תווית אחרת היא שלילית.",
)
def assumes_one_and_zero(y_true, y_pred, positive=1):
    return counts_with_negative(y_true, y_pred, 1, 0)


@as_if(
    en="negative meant the label 0. Negative means any label other than `positive`, so that the "
    "four counts add up to the number of samples.",
    he="התווית השלילית היחידה היא 0. כל תווית שאינה `positive` היא שלילית, וכך ארבע הספירות "
    "מסתכמות למספר הדוגמאות.",
    see="rest",
)
def negative_is_zero(y_true, y_pred, positive=1):
    # With 0 on both sides students' code differs, and a nan matches whatever it does.
    return counts_with_negative(y_true, y_pred, positive, 0) if positive != 0 else [np.nan] * 4


@as_if(
    en="a TN needed the prediction to equal the label, so a mix-up between two negative classes is "
    "counted nowhere. It is a TN: the sample is not positive, and the model did not say it was.",
    he="ב-TN החיזוי חייב להיות שווה לתווית, ולכן בלבול בין שתי מחלקות שליליות לא נספר בכלל. זהו "
    "TN: הדוגמה אינה חיובית, והמודל לא אמר שהיא חיובית.",
    see="rest",
)
def loses_negative_mixups(y_true, y_pred, positive=1):
    tp, fp, fn, tn = binary_counts(y_true, y_pred, positive)
    return tp, fp, fn, tn - negative_mixups(y_true, y_pred, positive)


@as_if(
    en="a mix-up between two negative classes were an FN. No positive sample was missed there, so "
    "it is a TN.",
    he="בלבול בין שתי מחלקות שליליות הוא FN. אף דוגמה חיובית לא הוחמצה במקרה כזה, ולכן זהו TN.",
    see="rest",
)
def negative_mixups_as_fn(y_true, y_pred, positive=1):
    tp, fp, fn, tn = binary_counts(y_true, y_pred, positive)
    mixups = negative_mixups(y_true, y_pred, positive)
    return tp, fp, fn + mixups, tn - mixups


@as_if(
    en="a mix-up between two negative classes were an FP. The model did not predict the positive "
    "class there, so it is a TN.",
    he="בלבול בין שתי מחלקות שליליות הוא FP. במקרה כזה המודל לא חזה את המחלקה החיובית, ולכן זהו "
    "TN.",
    see="rest",
)
def negative_mixups_as_fp(y_true, y_pred, positive=1):
    tp, fp, fn, tn = binary_counts(y_true, y_pred, positive)
    mixups = negative_mixups(y_true, y_pred, positive)
    return tp, fp + mixups, fn, tn - mixups


@as_if(
    en="it divided the counts by the number of samples. TP, FP, FN and TN are numbers of samples, "
    "not shares.",
    he="היא מחלקת את הספירות במספר הדוגמאות. הערכים TP, FP, FN ו-TN הם ספירות של דוגמאות, ולא "
    "חלקים יחסיים.",
    kind="convention",
)
def shares_of_all(y_true, y_pred, positive=1):
    return np.divide(binary_counts(y_true, y_pred, positive), len(y_true))


@as_if(
    en="`positive=0` meant that no class was chosen, and falls back on 1. In a condition 0 counts "
    "as false, but it is a label like any other.",
    he="היא מסיקה מ-`positive=0` שלא נבחרה מחלקה, ומשתמשת ב-1 כברירת מחדל. בתוך `if`, הערך 0 נחשב "
    "`False`, אבל הוא תווית ככל תווית אחרת.",
)
def zero_means_default(y_true, y_pred, positive=1):
    return binary_counts(y_true, y_pred, positive or 1)


@as_if(
    en="every sample that is not an FN were also a TN. An `else` belongs only to the last `if`: "
    "join the cases with `elif`, so that each sample is counted once.",
    he="כל דוגמה שאינה FN נספרת גם כ-TN. ה-`else` שייך רק ל-`if` האחרון: חברו את המקרים עם `elif`, "
    "כדי שכל דוגמה תיספר פעם אחת.",
)
def else_of_last_if(y_true, y_pred, positive=1):
    tp, fp, fn, _ = binary_counts(y_true, y_pred, positive)
    return tp, fp, fn, len(y_true) - fn


@as_if(
    en="every sample were a TN whenever `y_true` holds no positive. The model may still predict "
    "the positive class, and each such prediction is an FP.",
    he="כל הדוגמאות הן TN כשאין ב-`y_true` אף דוגמה חיובית. גם אז המודל יכול לחזות את המחלקה "
    "החיובית, וכל חיזוי כזה הוא FP.",
    see="binary",
)
def no_alarms_without_positives(y_true, y_pred, positive=1):
    return binary_counts(y_true, y_pred if positive in list(y_true) else y_true, positive)
