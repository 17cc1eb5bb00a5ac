from itertools import pairwise, product
from math import isfinite
from random import Random

import numpy as np

from autograder.checks import Case, Exercise, Text, as_if, edge, idea, mistake
from solutions.cases import draw, same_length
from solutions.roc import auc

exercise = Exercise(
    auc,
    points=1.5,
    legal=lambda x, y: (
        same_length(x, y)
        and len(x) > 1
        and all(map(isfinite, [*x, *y]))
        and all(left <= right for left, right in pairwise(x))
    ),
    examples=[
        Case([0, 0.2, 1], [0, 0.6, 1]),
        Case(np.array([0, 0, 0.5, 0.5, 1]), np.array([0, 0.5, 0.5, 1, 1])),
        Case([2, 5], [1, 2]),
        Case([0, 1, 1, 3], [4, 4, 1, 0]),
        Case([0, 2], [1, -3]),
    ],
    hints=[
        Text(
            en="Sketch two neighbouring points and drop a vertical line from each to the x axis. "
            "What shape is that, and what is its area?",
            he="שרטטו שתי נקודות שכנות, והורידו מכל אחת אנך לציר x. איזו צורה קיבלתם, ומה שטחה?",
        ),
        Text(
            en="There is one trapezoid fewer than there are points, and each has its own width. A "
            "vertical step has width 0, so it needs no special care.",
            he="מספר הטרפזים קטן באחד ממספר הנקודות, ולכל טרפז רוחב משלו. הרוחב של צעד אנכי הוא 0, "
            "ולכן לא צריך לטפל בו בנפרד.",
        ),
        Text(
            en="Walk along the neighbouring pairs in the order given, keeping a running total. "
            "With numpy, compare an array without its first item to the same array without its "
            "last.",
            he="עברו על זוגות של נקודות שכנות לפי הסדר הנתון, וסכמו את השטחים. ב-numpy אפשר להיעזר "
            "במערך בלי האיבר הראשון שלו ובאותו מערך בלי האיבר האחרון.",
        ),
    ],
)


@idea(en="Trapezoids of equal width", he="טרפזים ברוחב שווה")
def test_even(answer):
    answer.agrees_on(
        [
            Case([0.0, 0.5, 1.0], [0.0, 0.9, 1.0]),
            Case([0.0, 0.25, 0.5, 0.75, 1.0], [0.0, 0.1, 0.2, 0.6, 1.0]),
            Case([0.0, 0.2, 0.4, 0.6, 0.8, 1.0], [0.0, 0.5, 0.7, 0.8, 0.9, 1.0]),
        ]
    )


@idea(en="Trapezoids of different widths", he="טרפזים ברוחב משתנה")
def test_uneven(answer):
    answer.agrees_on(
        [
            Case([0.0, 0.1, 1.0], [0.0, 0.7, 1.0]),
            Case([0.0, 0.6, 0.9, 1.0], [0.0, 0.2, 0.5, 1.0]),
            Case([0.0, 0.05, 0.2, 0.55, 1.0], [0.0, 0.4, 0.75, 0.9, 1.0]),
        ]
    )


@idea(en="The staircase of a ROC curve", he="המדרגות של עקומת ROC")
def test_staircase(answer):
    answer.agrees_on(
        [
            Case([0.0, 0.0, 1.0], [0.0, 1.0, 1.0]),
            Case([0.0, 0.25, 0.25, 1.0], [0.0, 0.0, 1.0, 1.0]),
            Case([0.0, 0.0, 0.4, 0.4, 0.4, 1.0, 1.0], [0.0, 0.2, 0.2, 0.5, 0.7, 0.7, 1.0]),
        ]
    )


@edge(en="Two points, or no width at all", he="שתי נקודות בלבד, או רוחב אפס")
def test_tiny(answer):
    ends = product([[0.0, 1.0], [0.5, 0.5]], product([0.0, 1.0], repeat=2))
    answer.agrees_on(Case(x, list(y)) for x, y in ends)


@edge(en="A curve that also falls", he="עקומה שיש בה גם ירידות")
def test_falling(answer):
    answer.agrees_on(
        [
            Case([0.0, 0.3, 1.0], [1.0, 0.8, 0.1]),
            Case([0.0, 0.2, 0.7, 1.0], [0.0, 0.9, 0.3, 1.0]),
            Case([0.0, 0.3, 0.3, 1.0], [0.0, 0.9, 0.2, 1.0]),
            Case([0.0, 0.0, 0.6, 0.6, 0.6, 1.0], [1.0, 0.4, 0.5, 0.9, 0.1, 0.7]),
        ]
    )


@edge(en="A curve that does not run from corner to corner", he="עקומה שלא מגיעה מפינה לפינה")
def test_any_range(answer):
    answer.agrees_on(
        [
            Case([0.2, 0.7], [0.4, 0.9]),
            Case([0.1, 0.3, 0.8], [0.5, 0.6, 0.8]),
            Case([1.5, 4.0, 10.0], [2.0, 3.5, 8.0]),
            Case([-3.0, -1.0, 0.5], [0.5, 1.0, 4.0]),
        ]
    )


@edge(en="Area below the axis", he="שטח מתחת לציר")
def test_negative(answer):
    answer.agrees_on([Case([0.0, 1.0], [-2.0, -1.0]), Case([0.0, 1.0, 3.0], [-3.0, 1.0, 2.0])])


@edge(en="Integer coordinates", he="קואורדינטות שלמות")
def test_integers(answer):
    answer.agrees_on([Case([0, 1], [0, 1]), Case([0, 1, 4], [1, 2, 5]), Case([0, 3], [0.25, 0.5])])


@edge(en="Very narrow trapezoids", he="טרפזים צרים מאוד")
def test_narrow(answer):
    answer.agrees_on(
        [
            Case([0.0, 0.5, 0.5 + 1e-12, 1.0], [0.0, 0.1, 0.8, 1.0]),
            Case([0.0, 1e-12, 3e-12], [1e12, 2e12, 4e12]),
        ]
    )


@edge(en="Hundreds of points", he="מאות נקודות")
def test_many(answer):
    random, steps = Random(4), [step / 997 for step in range(998)]
    x, y = (sorted(draw(random, steps, 298)) for _ in "xy")
    answer.agrees_on([Case([0.0, *x, 1.0], [0.0, *y, 1.0])])


@as_if(
    en="each strip were a rectangle as high as its first point. Under a sloping line the strip is "
    "a trapezoid, whose height is the mean of both ends.",
    he="כל רצועה היא מלבן בגובה הנקודה הראשונה שלה. מתחת לקו משופע הרצועה היא טרפז, ולכן צריך את "
    "ממוצע הגבהים בשני הקצוות.",
)
def left_rectangles(x, y):
    return np.sum(np.diff(x) * y[:-1])


@as_if(
    en="each strip were a rectangle as high as its second point. Under a sloping line the strip is "
    "a trapezoid, whose height is the mean of both ends.",
    he="כל רצועה היא מלבן בגובה הנקודה השנייה שלה. מתחת לקו משופע הרצועה היא טרפז, ולכן צריך את "
    "ממוצע הגבהים בשני הקצוות.",
)
def right_rectangles(x, y):
    return np.sum(np.diff(x) * y[1:])


@mistake(
    en="Your result is twice the area, as if it adds the two heights of each trapezoid. Take "
    "their mean.",
    he="התוצאה שלכם כפולה מהשטח, כאילו חיברתם את שני הגבהים של כל טרפז. צריך את הממוצע שלהם.",
)
def forgets_half(x, y):
    return 2 * auc(x, y)


@as_if(
    en="it uses the difference between the two heights. That gives only the triangle on top of "
    "each strip; a trapezoid needs their mean.",
    he="היא משתמשת בהפרש בין שני הגבהים. כך מתקבל רק המשולש שבראש כל רצועה; לשטח הטרפז צריך את "
    "ממוצע הגבהים.",
)
def triangles_only(x, y):
    return np.sum(np.diff(x) * np.diff(y)) / 2


@as_if(
    en="it always adds a triangle to a rectangle as high as the first point. Where the curve "
    "falls, that triangle must be taken away. The mean of the two heights serves both ways.",
    he="היא תמיד מוסיפה משולש למלבן שבגובה הנקודה הראשונה. כשהעקומה יורדת צריך לחסר את המשולש. "
    "הממוצע של שני הגבהים מתאים לשני המקרים.",
)
def assumes_rising(x, y):
    return np.sum(np.diff(x) * (y[:-1] + np.abs(np.diff(y)) / 2))


@as_if(
    en="every trapezoid had width 1, so `x` plays no part. The width is the distance between "
    "neighbouring values of `x`.",
    he="הרוחב של כל טרפז הוא 1, ול-`x` אין שום השפעה. הרוחב הוא המרחק בין ערכים שכנים של `x`.",
)
def unit_widths(x, y):
    return auc(range(len(x)), y)


EVEN_WIDTHS = Text(
    en="Your function behaves as if the points were evenly spaced. On a ROC curve they are not: "
    "each trapezoid has its own width.",
    he="הפונקציה שלכם מתנהגת כאילו המרווחים בין הנקודות שווים. בעקומת ROC זה לא כך: לכל טרפז "
    "יש רוחב משלו.",
)


@mistake(en=EVEN_WIDTHS.en, he=EVEN_WIDTHS.he)
def even_widths(x, y):
    return auc(np.linspace(x[0], x[-1], len(x)), y)


@mistake(en=EVEN_WIDTHS.en, he=EVEN_WIDTHS.he)
def first_width_throughout(x, y):
    return (x[1] - x[0]) * auc(range(len(x)), y)


@as_if(
    en="it averages the heights of the points and ignores `x`. A wide strip holds more area than a "
    "narrow one: add up the strips, each with its own width.",
    he="היא מחשבת את ממוצע הגבהים ומתעלמת מ-`x`. רצועה רחבה תורמת יותר שטח מרצועה צרה: סכמו את "
    "שטחי הרצועות, כל אחת לפי הרוחב שלה.",
)
def mean_height(x, y):
    return np.mean(y)


@mistake(
    en="Your result has the wrong sign, as if each width were the earlier `x` minus the later "
    "one. Subtract the other way round.",
    he="הסימן של התוצאה הפוך, כאילו הרוחב הוא ה-`x` של נקודה פחות זה של הנקודה שאחריה. הפכו את סדר "
    "החיסור.",
    kind="convention",
)
def negative_widths(x, y):
    return -auc(x, y)


@as_if(
    en="it stops before the last trapezoid. Every two neighbouring points make one, the last two "
    "included.",
    he="היא עוצרת לפני הטרפז האחרון. כל שתי נקודות שכנות יוצרות טרפז, גם שתי האחרונות.",
)
def skips_last_strip(x, y):
    return auc(x[:-1], y[:-1])


@as_if(
    en="it also joins the last point back to the first, as index `-1` does. There is one trapezoid "
    "fewer than there are points.",
    he="היא מותחת קו גם מהנקודה האחרונה לראשונה, כמו שקורה עם האינדקס `-1`. מספר הטרפזים קטן באחד "
    "ממספר הנקודות.",
)
def wraps_around(x, y):
    return auc([x[-1], *x], [y[-1], *y])


@as_if(
    en="it sorts the points. They already come in the curve's order, and sorting turns a vertical "
    "drop into a rise, which changes the strips on either side.",
    he="היא ממיינת את הנקודות. הן כבר נתונות לפי סדר העקומה, והמיון הופך ירידה אנכית לעלייה ומשנה "
    "את הרצועות שמשני צדדיה.",
)
def sorts_points(x, y):
    return auc(*zip(*sorted(zip(x, y))))


@as_if(
    en="it keeps only the last point for each `x`. A vertical step has no area, but both its ends "
    "matter: one closes a trapezoid and the other opens the next.",
    he="היא שומרת לכל `x` רק את הנקודה האחרונה. לצעד אנכי אין שטח, אבל שני קצותיו חשובים: האחד "
    "סוגר טרפז, והשני פותח את הבא.",
)
def keeps_last_height(x, y):
    return auc(*zip(*dict(zip(x, y)).items()))


@as_if(
    en="it keeps only the first point for each `x`, as `np.unique` does. The trapezoid after a "
    "vertical step starts from the step's other end.",
    he="היא שומרת לכל `x` רק את הנקודה הראשונה, כמו `np.unique`. הטרפז שאחרי צעד אנכי מתחיל מהקצה "
    "השני של הצעד.",
)
def keeps_first_height(x, y):
    distinct, first = np.unique(x, return_index=True)
    return auc(distinct, np.asarray(y)[first])


@as_if(
    en="it adds the corners `(0, 0)` and `(1, 1)` to the curve. It should serve any curve, so use "
    "only the points given.",
    he="היא מוסיפה לעקומה את הפינות `(0, 0)` ו-`(1, 1)`. הפונקציה צריכה להתאים לכל עקומה, ולכן "
    "השתמשו רק בנקודות שקיבלתם.",
)
def adds_corners(x, y):
    return auc([0, *x, 1], [0, *y, 1])


@as_if(
    en="every curve began at `(0, 0)`, which adds a strip before the first point. Start from the "
    "first point given.",
    he="כל עקומה מתחילה ב-`(0, 0)`, וכך נוספת רצועה לפני הנקודה הראשונה. התחילו מהנקודה הראשונה "
    "שקיבלתם.",
)
def starts_at_origin(x, y):
    return auc([0, *x], [0, *y])


@as_if(
    en="it takes the absolute value of the total. As in an integral, area below the x axis counts "
    "as negative.",
    he="היא מחזירה את הערך המוחלט של הסכום. כמו באינטגרל, שטח שמתחת לציר x נספר כשלילי.",
)
def absolute_area(x, y):
    return abs(auc(x, y))
