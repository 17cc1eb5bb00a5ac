from random import Random

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.cases import draw, same_length
from solutions.checks.honest_testing_cases import folds_by_group, share, split
from solutions.honest_testing import leaked_share

exercise = Exercise(
    leaked_share,
    points=2.5,
    legal=lambda groups, folds: same_length(groups, folds) and min(folds) >= 0,
    examples=[
        Case(["Avi", "Avi", "Avi", "Dan", "Noa", "Noa", "Tal", "Tal"], [0, 0, 1, 1, 2, 2, 0, 0]),
        Case([7, 3, 7, 3, 5, 5, 9, 9, 9], [0, 1, 0, 1, 2, 2, 1, 1, 1]),
        Case([4, 6, 4, 6, 4, 8, 9, 9, 6, 4], [1, 1, 2, 3, 3, 2, 1, 1, 1, 1]),
    ],
    hints=[
        Text(
            en="Can some of a group's rows be leaked while the others are not?",
            he="האם ייתכן שחלק מהשורות של קבוצה דולפות, והאחרות לא?",
        ),
        Text(
            en="Find the different folds in which each group appears. How many make a leak?",
            he="מצאו לכל קבוצה את ה-folds השונים שהיא מופיעה בהם. כמה כאלה צריך כדי שתהיה דליפה?",
        ),
        Text(
            en="Make two passes. First fill a dict from each group to a `set` of its folds. Then "
            "count rows, judging each by its group's set.",
            he="עברו על הנתונים פעמיים. בפעם הראשונה מלאו מילון ששומר לכל קבוצה `set` של ה-folds "
            "שלה. בפעם השנייה ספרו את השורות הדולפות: בדקו כל שורה לפי ה-`set` של הקבוצה שלה.",
        ),
    ],
)


test_one_group = idea(
    en="Every row of a divided group counts",
    he="כל השורות של קבוצה מפוצלת נספרות",
    cases=[split("0001", "11", "0"), split("01", "000", "11", "1"), split("00111", "00")],
)
test_several_groups = idea(
    en="Several divided groups, and more than two folds",
    he="יותר מקבוצה מפוצלת אחת, ויותר משני folds",
    cases=[
        split("012", "1122", "00", "2"),
        split("0112", "02", "111", "3", "33"),
        split("01", "12222", "0123", "00"),
        split("0122", "11", "22", "0", "0"),
    ],
)
test_none_or_all = edge(
    en="No leak at all, or nothing but leaks",
    he="אף שורה לא דולפת, או שכל השורות דולפות",
    cases=[split("00", "111", "0"), split("0"), split("00", "0"), split("01"), split("012", "110")],
)
test_names = edge(
    en="Strings and any numbers as group names",
    he="שמות קבוצות שהם מחרוזות או מספרים כלשהם",
    cases=[
        Case(["eli", "elia", "eli", "ben", "ben", "eli", "ada"], [0, 1, 1, 0, 0, 0, 1]),
        Case([-3, 500, 40, -3, 500, 40, 40], [0, 1, 1, 0, 1, 0, 1]),
    ],
)
test_fold_numbers = edge(
    en="Folds that are not numbered 0, 1, 2, ...",
    he="מספרי folds שאינם רצופים או שאינם מתחילים ב-0",
    cases=[split("122", "11", "2"), split("59", "555", "99"), split("0227", "77", "0")],
)
test_long = edge(
    en="Hundreds of rows",
    he="מאות שורות",
    cases=[Case(draw(Random(1), range(150), 301), draw(Random(2), range(3), 301))],
)


@as_if(
    en="it measures the share of the groups that are divided. Count rows: a large group leaks "
    "more than a small one.",
    he="היא מודדת איזה חלק מהקבוצות מפוצל. ספרו שורות: בקבוצה גדולה דולפות יותר שורות מאשר בקבוצה "
    "קטנה.",
)
def share_of_groups(groups, folds):
    return np.mean([len(set(own)) > 1 for own in folds_by_group(groups, folds)])


@as_if(
    en="it counts each divided group once, and divides by the rows. Count all of its rows.",
    he="היא סופרת כל קבוצה מפוצלת פעם אחת, ומחלקת במספר השורות. ספרו את כל השורות של הקבוצה.",
)
def groups_over_rows(groups, folds):
    return share(lambda own: len(set(own)) > 1, groups, folds)


@as_if(
    en="any other row of the group were a leak. Rows in the same fold are tested together, so only "
    "a row in another fold is.",
    he="כל שורה נוספת מאותה קבוצה היא דליפה. שורות שנמצאות באותו fold נבחנות יחד, ולכן רק שורה "
    "ב-fold אחר גורמת לדליפה.",
)
def counts_own_fold(groups, folds):
    return leaked_share(groups, range(len(groups)))


@as_if(
    en="the rows in a group's first fold were safe. They are leaked too: when their fold is "
    "tested, the group's other rows are in training.",
    he="השורות שב-fold הראשון של הקבוצה אינן דולפות. גם הן דולפות: כשה-fold שלהן נבחן, שאר "
    "השורות של הקבוצה נמצאות בסט האימון.",
)
def spares_first_fold(groups, folds):
    return share(lambda own: len(own) - own.count(own[0]), groups, folds)


@as_if(
    en="it compares each row only with the rows before it. A later row can be in training too.",
    he="היא משווה כל שורה רק לשורות שלפניה. גם שורה שמופיעה אחריה יכולה להיות בסט האימון.",
)
def looks_back_only(groups, folds):
    return share(lambda own: sum(len({*own[: i + 1]}) > 1 for i in range(len(own))), groups, folds)


@as_if(
    en="it counts a row again for each of its group's rows in another fold. Count it once.",
    he="היא סופרת את אותה שורה שוב ושוב, פעם לכל שורה מהקבוצה שלה שנמצאת ב-fold אחר. ספרו כל שורה "
    "פעם אחת.",
)
def counts_pairs(groups, folds):
    return share(lambda own: sum(mine != other for mine in own for other in own), groups, folds)


@as_if(
    en="a group had to be in every fold to leak. Two folds are enough.",
    he="קבוצה דולפת רק אם היא מופיעה בכל ה-folds. מספיק שהיא מופיעה בשניים.",
)
def needs_every_fold(groups, folds):
    return share(lambda own: len(own) * (len(set(own)) == len(set(folds)) > 1), groups, folds)


@as_if(
    en="it averages the folds' own shares. Folds can differ in size, so take one share of all the "
    "rows.",
    he="היא מחשבת את החלק היחסי של השורות הדולפות בכל fold בנפרד, ואז את הממוצע. ה-folds לא תמיד "
    "שווים בגודלם, ולכן צריך לחשב יחס אחד, מתוך כל השורות.",
    kind="rule",
)
def averages_folds(groups, folds):
    groups, folds = np.asarray(groups), np.asarray(folds)
    return np.mean([np.isin(groups[folds == f], groups[folds != f]).mean() for f in set(folds)])
