from collections import Counter

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.accuracy import majority_baseline
from solutions.cases import same_length
from solutions.checks import accuracy_cases as cases

exercise = Exercise(
    majority_baseline,
    points=2,
    legal=same_length,
    label_arguments=1,
    examples=[
        Case([0, 0, 1, 0, 0]),
        Case(np.array([1, 2, 2, 3, 2, 2, 1, 2, 2, 2])),
        Case(["dog", "cat", "fox", "cat", "owl"]),
        Case([5, -1, -1, 5]),
        Case([7, 7, 7]),
    ],
    hints=[
        Text(
            en="A classifier gives the same answer to every sample. On which samples is it right?",
            he="נניח שמסווג נותן אותה תשובה לכל הדוגמאות. באילו דוגמאות הוא צודק?",
        ),
        Text(
            en="Count the samples of each class. You do not need the name of the largest class, "
            "only its size, so a tie changes nothing.",
            he="ספרו כמה דוגמאות יש בכל מחלקה. לא צריך את השם של המחלקה הגדולה ביותר אלא רק את "
            "הגודל שלה, ולכן שוויון בין מחלקות לא משנה דבר.",
        ),
        Text(
            en="`collections.Counter` counts labels of any type, and so does `np.unique` with "
            "`return_counts=True`; `np.bincount` fails on strings and negative numbers. Then "
            "turn the right count into a share.",
            he="אפשר לספור תוויות מכל סוג בעזרת `collections.Counter`, או בעזרת `np.unique` עם "
            "`return_counts=True`. הפונקציה `np.bincount` נכשלת על מחרוזות ועל מספרים שליליים. "
            "בסוף המירו את הספירה המתאימה לחלק יחסי.",
        ),
    ],
)


@idea(en="The share of the majority class, when it is 0", he="החלק היחסי של מחלקת הרוב, כשהיא 0")
def test_mostly_zeros(answer):
    answer.agrees_on(cases.MOSTLY_ZEROS)


@idea(en="The share of the majority class, when it is 1", he="החלק היחסי של מחלקת הרוב, כשהיא 1")
def test_mostly_ones(answer):
    answer.agrees_on(cases.MOSTLY_ONES)


test_tiny = cases.test_tiny
test_one_class = cases.test_one_class
test_ties = cases.test_ties


@edge(
    en="Three or more classes, where the largest may hold under half",
    he="שלוש מחלקות או יותר, גם כשבגדולה שבהן יש פחות ממחצית הדוגמאות",
)
def test_many_classes(answer):
    answer.agrees_on(cases.MANY_CLASSES)


test_any_integers = cases.test_any_integers
test_strings = cases.test_strings


@edge(en="Hundreds of samples", he="מאות דוגמאות")
def test_long(answer):
    answer.agrees_on(cases.LONG)


def share_of(label, y_true):
    return list(y_true).count(label) / len(y_true)


mistake_of_returning_label = as_if(
    en="it returns the most frequent label. That is the guess; the "
    "baseline is the Accuracy that this guess earns.",
    he="היא מחזירה את התווית הנפוצה ביותר. זה הניחוש עצמו; קו הבסיס "
    "הוא ה-Accuracy שהניחוש הזה משיג.",
    see="baseline",
)


@mistake_of_returning_label
def returns_label(y_true):
    return Counter(y_true).most_common(1)[0][0]


@mistake_of_returning_label
def returns_smallest_majority_label(y_true):
    labels, counts = np.unique(y_true, return_counts=True)
    return labels[np.argmax(counts)]


@as_if(
    en="it returns the size of the largest class. The baseline is an Accuracy: that class's share "
    "of all the samples.",
    he="היא מחזירה את גודל המחלקה הגדולה ביותר. קו הבסיס הוא ערך של Accuracy: החלק היחסי של המחלקה "
    "הזאת מתוך כל הדוגמאות.",
    see="baseline",
    kind="convention",
)
def returns_count(y_true):
    return max(Counter(y_true).values())


@as_if(
    en="it always guesses the rarest class. The constant guess that is hardest to beat is the most "
    "frequent one.",
    he="היא מנחשת תמיד את המחלקה הנדירה ביותר. הניחוש הקבוע שהכי קשה לגבור עליו הוא המחלקה הנפוצה "
    "ביותר.",
    see="baseline",
)
def guesses_rarest(y_true):
    return min(Counter(y_true).values()) / len(y_true)


@as_if(
    en="it returns the share of the samples outside the majority class. The constant guess is "
    "wrong on those; the baseline is how often it is right.",
    he="היא מחזירה את שיעור הדוגמאות שמחוץ למחלקת הרוב. בדוגמאות האלה הניחוש הקבוע טועה; קו הבסיס "
    "הוא שיעור הדוגמאות שבהן הוא צודק.",
    see="baseline",
)
def baseline_error_rate(y_true):
    return 1 - majority_baseline(y_true)


@as_if(
    en="it returns 1 over the number of classes, which is what a fair die earns. Always guessing "
    "the largest class does better whenever the sizes differ.",
    he="היא מחזירה 1 חלקי מספר המחלקות, כמו בניחוש בהטלת קובייה הוגנת. כשהמחלקות שונות בגודלן, מי "
    "שמנחש תמיד את הגדולה שבהן משיג תוצאה טובה יותר.",
    see="baseline",
)
def guesses_uniformly(y_true):
    return 1 / len(set(y_true))


@as_if(
    en="it guesses at random, each class as often as it occurs. The majority baseline gives the "
    "same answer every time: the most frequent class.",
    he="היא מנחשת באקראי, כל מחלקה לפי השכיחות שלה. בקו הבסיס שלנו התשובה קבועה: תמיד המחלקה "
    "הנפוצה ביותר.",
    see="baseline",
)
def guesses_by_shares(y_true):
    return sum(share_of(label, y_true) ** 2 for label in Counter(y_true))


@as_if(
    en="the majority class is always 0. Any label can be the most frequent, so find out which one "
    "by counting.",
    he="מחלקת הרוב היא תמיד 0. כל תווית יכולה להיות הנפוצה ביותר, וצריך לספור כדי לדעת מהי.",
)
def always_guesses_zero(y_true):
    return share_of(0, y_true)


@as_if(
    en="the majority class is always 1. Any label can be the most frequent, so find out which one "
    "by counting.",
    he="מחלקת הרוב היא תמיד 1. כל תווית יכולה להיות הנפוצה ביותר, וצריך לספור כדי לדעת מהי.",
)
def always_guesses_one(y_true):
    return share_of(1, y_true)


@as_if(
    en="it averages the labels. For 0 and 1 that is the share of class 1, which need not be the "
    "majority. Labels are names: count them instead.",
    he="היא מחשבת את ממוצע התוויות. כשהתוויות הן 0 ו-1, זה החלק היחסי של מחלקה 1, שאינה בהכרח "
    "מחלקת הרוב. תוויות הן שמות, ולכן סופרים אותן ולא מחברים אותן.",
    see="baseline",
)
def averages_labels(y_true):
    return np.mean(y_true)


@as_if(
    en="it guesses the label with the highest value, not the one with the most samples. Note that "
    "`max` of a dict compares its keys, not its counts.",
    he="היא מנחשת את התווית שערכה הכי גבוה, ולא את זו שיש לה הכי הרבה דוגמאות. שימו לב ש-`max` על "
    "מילון משווה את המפתחות ולא את הספירות.",
)
def guesses_highest_label(y_true):
    return share_of(max(y_true), y_true)


@as_if(
    en="it guesses the label that sorts first, not the one with the most samples. Note that "
    "`np.unique` orders classes by label, not by size.",
    he="היא מנחשת את התווית הראשונה בסדר המיון, ולא את זו שיש לה הכי הרבה דוגמאות. שימו לב "
    "ש-`np.unique` מסדרת את המחלקות לפי התווית ולא לפי הגודל.",
)
def guesses_lowest_label(y_true):
    return share_of(min(y_true), y_true)


@as_if(
    en="it divides the size of the largest class by the number of classes. A share is taken out of "
    "the number of samples.",
    he="היא מחלקת את גודל מחלקת הרוב במספר המחלקות. כדי לקבל חלק יחסי, מחלקים במספר הדוגמאות "
    "הכולל.",
    see="baseline",
)
def divides_by_classes(y_true):
    return max(Counter(y_true).values()) / len(set(y_true))


@as_if(
    en="it uses the position of the largest count, which is what `argmax` gives. You need the "
    "count itself: the size of the largest class.",
    he="היא משתמשת באינדקס של הספירה הגדולה ביותר, כלומר במה ש-`argmax` מחזירה. צריך את הספירה "
    "עצמה: הגודל של מחלקת הרוב.",
)
def position_of_largest_count(y_true):
    return np.argmax(np.unique(y_true, return_counts=True)[1]) / len(y_true)


@as_if(
    en="it adds up all the classes that tie for first place. A constant guess names one class, and "
    "is right only on the samples of that class.",
    he="היא מחברת את הספירות של כל המחלקות הגדולות ביותר, כשיש ביניהן שוויון. ניחוש קבוע בוחר "
    "מחלקה אחת, וצודק רק בדוגמאות שלה.",
    see="baseline",
)
def adds_tied_classes(y_true):
    sizes = list(Counter(y_true).values())
    return sizes.count(max(sizes)) * max(sizes) / len(y_true)


mistake_of_two_classes = as_if(
    en="there were only two classes. There may be any number, with any "
    "labels: count each label that occurs, and take the largest count.",
    he="יש רק שתי מחלקות. אין הגבלה על מספר המחלקות או על התוויות שלהן: ספרו כל תווית שמופיעה, "
    "וקחו את הספירה הגדולה ביותר.",
    see="baseline",
)


@mistake_of_two_classes
def one_against_the_rest(y_true):
    return max(share_of(1, y_true), 1 - share_of(1, y_true))


@mistake_of_two_classes
def counts_only_0_and_1(y_true):
    return max(share_of(0, y_true), share_of(1, y_true))


@mistake_of_two_classes
def zero_against_the_rest(y_true):
    return max(share_of(0, y_true), 1 - share_of(0, y_true))


@mistake_of_two_classes
def first_against_the_rest(y_true):
    return max(share_of(y_true[0], y_true), 1 - share_of(y_true[0], y_true))


@as_if(
    en="the largest class had one sample fewer than it has. When you meet a label for the first "
    "time, its count is already 1.",
    he="היא סופרת במחלקת הרוב דוגמה אחת פחות ממה שיש בה באמת. כשפוגשים תווית בפעם הראשונה, הספירה "
    "שלה היא כבר 1.",
)
def counts_one_short(y_true):
    return (max(Counter(y_true).values()) - 1) / len(y_true)
