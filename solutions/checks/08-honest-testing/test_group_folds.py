from random import Random

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.cases import draw
from solutions.honest_testing import group_folds, leaked_share

exercise = Exercise(
    group_folds,
    points=2.5,
    legal=lambda groups, k: len({*map(type, groups)}) == 1 and 2 <= k <= len(set(groups)),
    examples=[
        Case(["Noa", "Avi", "Noa", "Tal", "Dan", "Avi"], 3),
        Case([0, 0, 1, 1, 2, 2, 3], 2),
        Case([12, 4, 30, 4, 8, 12], 3),
    ],
    hints=[
        Text(
            en="What is dealt here, rows or groups? Settle each group's fold before any row's.",
            he="מה מחלקים כאן, שורות או קבוצות? קבעו קודם את ה-fold של כל קבוצה, ורק אז את זה של "
            "כל שורה.",
        ),
        Text(
            en="List the groups in order, each once. A group's fold depends only on its place in "
            "that list. Which operator turns 0, 1, 2, 3, 4 into 0, 1, 2, 0, 1?",
            he="הכינו רשימה ממוינת שבה כל קבוצה מופיעה פעם אחת. ה-fold של קבוצה תלוי רק במקום שלה "
            "ברשימה. איזו פעולה הופכת את `0, 1, 2, 3, 4` ל-`0, 1, 2, 0, 1`?",
        ),
        Text(
            en="Build a dict from each group to its fold, with the help of `sorted`, `set` and "
            "`enumerate`. Then go through the rows as they were given, and look each one up.",
            he="בעזרת `sorted`, `set` ו-`enumerate`, בנו מילון שנותן לכל קבוצה את ה-fold שלה. אחר "
            "כך עברו על השורות בסדר המקורי, ושלפו מהמילון את ה-fold של כל אחת.",
        ),
    ],
)

test_in_order = idea(
    en="Groups are dealt to the folds in turn",
    he="הקבוצות מחולקות ל-folds לפי התור",
    cases=[Case([0, 0, 1, 2, 2], 2), Case([0, 1, 1, 1, 2, 3, 3, 4], 3), Case([0, 1, 1, 2, 3], 2)],
)
test_any_names = idea(
    en="A group's place in sorted order sets its fold",
    he="מקומה של הקבוצה בסדר הממוין קובע את ה-fold שלה",
    cases=[Case([6, 6, 2, 4, 4], 2), Case([7, 1, 1, 9, 4, 4, 3], 3), Case([5, 5, 8, 1, 2, 2], 3)],
)
test_scattered = idea(
    en="A group's rows need not be together",
    he="השורות של קבוצה לא חייבות להיות רצופות",
    cases=[Case(draw(Random(n), [1, 3, 4, 6, 8, 9], n), 2 + n % 3) for n in range(9, 15)],
)
test_strings = edge(
    en="Strings as group names",
    he="שמות קבוצות שהם מחרוזות",
    cases=[Case([*"cabcdba"], 3), Case(["eli", "ben", "elia", "ada", "ben", "zoe"], 2)],
)
test_any_integers = edge(
    en="Negative and large numbers as group names",
    he="שמות קבוצות שהם מספרים שליליים או גדולים",
    cases=[Case([100, 9, 20, 9, 3], 3), Case([-1, 5, -7, 0, -1], 2), Case([1000, 64, 8, 64], 2)],
)
test_extremes = edge(
    en="A group for each fold, or a row for each group",
    he="קבוצה אחת בכל fold, או שורה אחת בכל קבוצה",
    cases=[Case([1, 0], 2), Case([2, 7, 5, 2, 7], 3), Case([4, 2, 3, 0, 1], 2)],
)
test_long = edge(
    en="Hundreds of rows", he="מאות שורות", cases=[Case(draw(Random(1), range(10), 300), 7)]
)


def places(groups):
    return group_folds(groups, len(groups))


@as_if(
    en="it deals rows, so one group can land in several folds. Deal the groups, and give each row "
    "its group's fold.",
    he="היא מחלקת שורות, ולכן קבוצה אחת עלולה להתפזר בין כמה folds. חלקו את הקבוצות, ותנו לכל "
    "שורה את ה-fold של הקבוצה שלה.",
    kind="formula",
)
def deals_rows(groups, k):
    return group_folds(range(len(groups)), k)


@as_if(
    en="it deals the groups in the order in which they first appear. Sort them, so that "
    "reordering the rows cannot change the split.",
    he="היא מחלקת את הקבוצות לפי סדר הופעתן. מיינו אותן, כדי שהחלוקה לא תהיה תלויה בסדר השורות.",
    kind="convention",
)
def order_of_appearance(groups, k):
    return group_folds([list(groups).index(group) for group in groups], k)


@as_if(
    en="it deals the groups as they come out of a `set`, which has no fixed order. Sort them.",
    he="היא מחלקת את הקבוצות לפי הסדר שבו הן יוצאות מ-`set`, וזה אינו סדר קבוע. מיינו אותן.",
    kind="rule",
)
def order_of_a_set(groups, k):
    return group_folds([list(set(groups)).index(group) for group in groups], k)


@as_if(
    en="it takes the group's own number modulo `k`, which can leave a fold empty and cannot work "
    "for strings. Use the group's place in the sorted list.",
    he="היא מחשבת את שם הקבוצה עצמו מודולו `k`. כך אחד ה-folds עלול להישאר ריק, ועם מחרוזות זה לא "
    "עובד. השתמשו במקום של הקבוצה ברשימה הממוינת.",
    kind="rule",
)
def name_modulo_k(groups, k):
    return [group % k for group in groups]


with_repeats = as_if(
    en="the sorted list still held repeats, so a large group uses up several turns. List each "
    "group once.",
    he="נשארו כפילויות ברשימה הממוינת, ולכן קבוצה גדולה תופסת בה כמה מקומות. כל קבוצה צריכה להופיע "
    "בה פעם אחת.",
    kind="rule",
)


@with_repeats
def first_among_repeats(groups, k):
    return np.searchsorted(sorted(groups), groups) % k


@with_repeats
def last_among_repeats(groups, k):
    return (np.searchsorted(sorted(groups), groups, side="right") - 1) % k


@as_if(
    en="each group had a fold of its own. After fold `k - 1`, go back to fold 0.",
    he="לכל קבוצה יש fold משלה. אחרי fold מספר `k - 1` חוזרים ל-0.",
    kind="formula",
)
def never_wraps(groups, k):
    return places(groups)


@as_if(
    en="it puts `k` groups in a fold before it starts the next. `k` is the number of folds, and "
    "the remainder of a division, `%`, goes round them.",
    he="היא ממלאת כל fold ב-`k` קבוצות לפני שהיא עוברת לבא אחריו. הערך `k` הוא מספר ה-folds, וכדי "
    "לעבור עליהם לפי התור משתמשים בשארית החילוק, `%`.",
    kind="formula",
)
def quotient_for_remainder(groups, k):
    return places(groups) // k


@as_if(
    en="the folds were numbered from 1. They run from 0 to `k - 1`.",
    he="מספור ה-folds מתחיל ב-1. המספרים צריכים להיות מ-0 עד `k - 1`.",
    kind="convention",
)
def counts_from_one(groups, k):
    return np.add(group_folds(groups, k), 1)


@as_if(
    en="it sorts the rows too, so the folds no longer line up with them. Keep the rows' order.",
    he="היא ממיינת גם את השורות, ולכן ה-folds כבר לא מתאימים להן. שמרו על סדר השורות המקורי.",
    kind="convention",
)
def sorts_rows(groups, k):
    return group_folds(sorted(groups), k)


by_group = as_if(
    en="it returns a fold for each group. Return a list or an array with one for each row.",
    he="היא מחזירה fold לכל קבוצה. צריך להחזיר רשימה או מערך עם fold לכל שורה.",
    kind="convention",
)


@by_group
def list_of_groups(groups, k):
    return group_folds(sorted(set(groups)), k)


@by_group
def dict_of_groups(groups, k):
    return dict(zip(groups, group_folds(groups, k)))


def is_sound_split(folds, groups, k):
    is_whole = len(folds) == len(groups) and leaked_share(groups, folds) == 0
    is_other = list(folds) != list(group_folds(groups, k))
    return is_whole and set(folds) == set(range(k)) and is_other


@mistake(
    en="Your folds keep every group whole, but are not the ones asked for. Sort the groups and "
    "deal them one at a time, like cards.",
    he="אצלכם כל קבוצה נשארת שלמה, אבל זו לא החלוקה שביקשנו. מיינו את הקבוצות, "
    "וחלקו אותן אחת-אחת, כמו קלפים.",
    kind="convention",
    sign=is_sound_split,
)
def another_deal(groups, k):
    return places(groups) * k // len(set(groups))
