from collections import Counter
from itertools import groupby
from random import Random

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea
from solutions.cases import draw, random_pairs, same_length
from solutions.checks.honest_testing_cases import LABEL_SETS, marked
from solutions.honest_testing import accuracy_by_group

exercise = Exercise(
    accuracy_by_group,
    points=2.5,
    legal=same_length,
    label_arguments=2,
    examples=[
        Case([*"aeiaeu"], [*"aeaaiu"], ["Noa", "Noa", "Avi", "Noa", "Noa", "Dan"]),
        Case([0, 1, 1, 0, 1], [0, 0, 1, 0, 0], [0, 0, 1, 1, 1]),
        Case([2, 0, 1, 1, 2, 0], [2, 1, 1, 0, 2, 0], [30, 7, 30, 7, 7, 7]),
    ],
    hints=[
        Text(
            en="Pretend that one group is the whole test set. What is the denominator?",
            he="דמיינו שקבוצה אחת היא כל סט המבחן. מה יהיה המכנה?",
        ),
        Text(
            en="Each group needs two counts: its rows, and its right predictions. With numpy, turn "
            "the arguments into arrays first, and a mask will pick out a group's rows.",
            he="לכל קבוצה צריך שתי ספירות: כמה שורות יש לה, ובכמה מהן החיזוי נכון. אם אתם עובדים "
            "עם numpy, המירו קודם למערכים, ואז מסכה בוליאנית תשלוף את שורות הקבוצה.",
        ),
        Text(
            en="Loop over the distinct groups. Start both counts afresh for each, and store their "
            "ratio under the group's name, even when it is 0.",
            he="עברו בלולאה על הקבוצות השונות. אפסו את שתי הספירות לפני כל קבוצה, ושמרו במילון את "
            "היחס ביניהן, גם כשהוא 0. המפתח הוא שם הקבוצה.",
        ),
    ],
)


test_equal_sizes = idea(
    en="Each group has its own Accuracy",
    he="לכל קבוצה יש Accuracy משלה",
    cases=[marked({0: "++-", 1: "+--"}), marked({0: "+---", 1: "++++", 2: "+++-"})],
)
test_unequal_sizes = idea(
    en="Groups of different sizes",
    he="קבוצות בגדלים שונים",
    cases=[
        marked({0: "++---", 1: "++"}),
        marked({0: "++-", 1: "+++++--", 2: "+"}),
        marked({0: "++++--", 1: "+---", 2: "+++", 3: "+-"}),
    ],
)
test_all_wrong = edge(
    en="A group with no right prediction",
    he="קבוצה שאין בה אף חיזוי נכון",
    cases=[marked({0: "++-", 1: "--"}), marked({0: "-", 1: "+"}), marked({0: "---"})],
)
test_names = edge(
    en="Strings and any numbers as group names",
    he="שמות קבוצות שהם מחרוזות או מספרים כלשהם",
    cases=[marked({"eli": "++-", "elia": "+---", "ben": "+"}), marked({50: "+--", -2: "+++-"})],
)
test_labels = edge(
    en="Other labels, and more than two classes",
    he="תוויות אחרות, ויותר משתי מחלקות",
    cases=[marked({0: "++---", 1: "+++-"}, labels) for labels in LABEL_SETS],
)
test_long = edge(
    en="Hundreds of rows",
    he="מאות שורות",
    cases=[Case(*next(random_pairs([0, 1], [700])), draw(Random(5), [0, 0, 0, 1, 2], 700))],
)


def hits(y_true, y_pred, groups):
    sizes = Counter(groups)
    return {g: value * sizes[g] for g, value in accuracy_by_group(y_true, y_pred, groups).items()}


@as_if(
    en="it divides a group's right predictions by all the rows. Divide by that group's rows.",
    he="היא מחלקת את מספר החיזויים הנכונים של הקבוצה במספר כל השורות. חלקו בגודל הקבוצה.",
    kind="formula",
)
def divides_by_all(y_true, y_pred, groups):
    return {group: count / len(groups) for group, count in hits(y_true, y_pred, groups).items()}


@as_if(
    en="it returns how many predictions were right in each group. Divide by the group's size.",
    he="היא מחזירה את מספר החיזויים הנכונים בכל קבוצה. חלקו אותו בגודל הקבוצה.",
    kind="convention",
)
def counts_hits(y_true, y_pred, groups):
    return hits(y_true, y_pred, groups)


@as_if(
    en="it sorts the rows by their true class, which gives each class's Recall. The rows belong "
    "together by `groups`.",
    he="היא מקבצת את השורות לפי התווית, וכך מתקבל ה-Recall של כל מחלקה. קבצו אותן לפי `groups`.",
    kind="formula",
)
def groups_by_class(y_true, y_pred, groups):
    return accuracy_by_group(y_true, y_pred, y_true)


@as_if(
    en="every group gets the Accuracy of the whole set. Measure each on its own rows.",
    he="כל קבוצה מקבלת את ה-Accuracy של הסט כולו. מדדו כל קבוצה על השורות שלה בלבד.",
    kind="formula",
)
def same_for_all(y_true, y_pred, groups):
    return dict.fromkeys(groups, np.mean(np.equal(y_true, y_pred)))


@as_if(
    en="the counts carry over from one group to the next. Set them back to 0 for each group.",
    he="הספירות ממשיכות להצטבר מקבוצה לקבוצה. אפסו אותן לפני כל קבוצה.",
    kind="formula",
)
def never_resets(y_true, y_pred, groups):
    right = np.equal(y_true, y_pred)
    return {group: right[[name <= group for name in groups]].mean() for group in set(groups)}


@as_if(
    en="it averages the groups into one number, which hides the gaps again. Return the dict.",
    he="היא מחזירה ממוצע אחד של כל הקבוצות, וכך הפערים שוב מוסתרים. החזירו את המילון.",
    kind="formula",
)
def averages_groups(y_true, y_pred, groups):
    return np.mean([*accuracy_by_group(y_true, y_pred, groups).values()])


@as_if(
    en="it returns the values without the groups' names. Return a dict.",
    he="היא מחזירה את הערכים בלי שמות הקבוצות. החזירו מילון.",
    kind="convention",
)
def drops_names(y_true, y_pred, groups):
    return [*accuracy_by_group(y_true, y_pred, groups).values()]


@as_if(
    en="it leaves out a group with no right prediction: the very one that we most need to see. Its "
    "Accuracy is 0.",
    he="היא משמיטה קבוצה שאין בה אף חיזוי נכון, ודווקא אותה הכי חשוב לראות. ה-Accuracy שלה הוא 0.",
)
def drops_failed_group(y_true, y_pred, groups):
    return {g: value for g, value in accuracy_by_group(y_true, y_pred, groups).items() if value}


@as_if(
    en="it numbers the groups from 0 and uses those numbers as keys. Use the names themselves.",
    he="היא ממספרת את הקבוצות החל מ-0, והמספרים האלה משמשים כמפתחות. השתמשו בשמות עצמם.",
)
def positions_as_keys(y_true, y_pred, groups):
    return dict(enumerate(accuracy_by_group(y_true, y_pred, groups).values()))


@as_if(
    en="the groups were always named 0, 1, 2 and so on. Loop over the names that occur.",
    he="שמות הקבוצות הם תמיד 0, 1, 2 וכן הלאה. עברו על השמות שמופיעים בפועל.",
)
def assumes_numbered(y_true, y_pred, groups):
    right = accuracy_by_group(y_true, y_pred, groups)
    return {group: right.get(group, np.nan) for group in range(len(right))}


@as_if(
    en="it turns the names into strings, so the group `0` is filed under `'0'`. Keep their type.",
    he="היא הופכת את השמות למחרוזות, ולכן הקבוצה `0` נשמרת במפתח `'0'`. השאירו אותם כמו שהם.",
    kind="convention",
)
def strings_as_keys(y_true, y_pred, groups):
    return {str(g): value for g, value in accuracy_by_group(y_true, y_pred, groups).items()}


@as_if(
    en="a group's rows were always adjacent, as `itertools.groupby` assumes. They may be anywhere.",
    he="השורות של כל קבוצה רצופות, כמו ש-`itertools.groupby` מניחה. הן יכולות להיות מפוזרות.",
    kind="rule",
)
def last_run_only(y_true, y_pred, groups):
    runs = groupby(zip(groups, np.equal(y_true, y_pred)), lambda row: row[0])
    return {group: np.mean([hit for _, hit in run]) for group, run in runs}
