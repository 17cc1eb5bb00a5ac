import numpy as np

from autograder.checks import AXES, Case, Exercise, Text, edge, idea, mistake
from solutions.cases import same_length
from solutions.roc import plot_roc


def picture(drawn, ax, fpr, tpr):
    """What is on the given axes, or else all that was drawn anywhere."""
    every = [drawn, *drawn["elsewhere"]]
    anywhere = {key: [x for each in every for x in each[key]] for key in ("lines", "markers")}
    for key in ("xlabel", "ylabel"):
        anywhere[key] = next(filter(None, (each[key] for each in every)), "")
    here = _seen(drawn, fpr, tpr)
    whole = _seen(anywhere, fpr, tpr) if drawn["elsewhere"] else here
    return {**whole, "drawn on": "ax" if whole == here else "other axes"}


def _seen(drawn, fpr, tpr):
    """What a reader sees on the axes, however the lines were made, split or ordered."""
    lines = [np.array(line, float) for line in drawn["lines"] if len(line) > 1]
    starts = np.concatenate([np.empty((0, 2)), *(line[:-1] for line in lines)])
    steps = np.concatenate([np.empty((0, 2)), *(np.diff(line, axis=0) for line in lines)])
    squared_lengths = np.maximum((steps**2).sum(axis=1), 1e-30)

    def is_drawn(path):
        """Whether spots all along the path lie on some segment. Its very tips may be missing."""
        path, shares = np.array(path, float), np.linspace(0.02, 0.98, 7)[:, None, None]
        offsets = (path[:-1] + shares * np.diff(path, axis=0)).reshape(-1, 1, 2) - starts
        along = np.clip((offsets * steps).sum(axis=2) / squared_lengths, 0, 1)
        gaps = np.linalg.norm(offsets - along[..., None] * steps, axis=2)
        return (gaps < 1e-6).any(axis=1).all()

    def spell(path):
        return " ".join(f"({x:g}, {y:g})" for x, y in path) or "missing"

    def judge(label, rate, other_rate):
        names = {  # each must start a word; a space after it means that it is the whole word
            "FPR": "fpr |fp |false pos|falsepos|false alarm|fall out|1 specificity|of neg|"
            "of the neg|שווא|חיוביים שגויים|חיוביים כוזבים|החיוביים השגויים|החיוביים הכוזבים",
            "TPR": "tpr |tp |true pos|truepos|recall |sensitivity|hit rate|רגישות|"
            "חיוביים אמיתיים|החיוביים האמיתיים",
        }
        words = " ".join("".join(c if c.isalnum() else " " for c in label.lower()).split())
        named = [k for k in names if any(f" {n}" in f" {words} " for n in names[k].split("|"))]
        if not label.strip():
            return "missing"
        if named == [other_rate]:
            return f"names {other_rate}"
        # Only as the whole label: "1 - TNR" is a fair name for FPR.
        others = {
            "Specificity": "specificity|tnr|true negative rate|סגוליות",
            "the threshold": "threshold|thresholds|decision threshold|ערך סף|ערך הסף",
            "another metric": "precision|accuracy|fnr|false negative rate|miss rate",
        }
        for other, spellings in others.items():
            if words.removesuffix(" fnr").removesuffix(" tnr") in spellings.split("|"):
                return f"names {other}"
        return "same on both axes" if drawn["xlabel"] == drawn["ylabel"] else f"fits {rate}"

    curve = list(zip(fpr, tpr))
    if not is_drawn(curve):
        off_diagonal = [line for line in lines if not np.allclose(line[:, 0], line[:, 1])]
        curve = max(off_diagonal, key=len, default=[])
    marked = [point for points in drawn["markers"] for point in points]
    guides = [[(0, 0), (1, 1)], [(0, 1), (1, 0)], [(0, 0.5), (1, 0.5)]]
    return {
        "curve": spell(curve) if len(curve) or not marked else f"markers at {spell(marked)}",
        "chance line": spell(next(filter(is_drawn, guides), [])),
        "x label": judge(drawn["xlabel"], "FPR", "TPR"),
        "y label": judge(drawn["ylabel"], "TPR", "FPR"),
    }


def _is_roc_curve(ax, fpr, tpr):
    rising = all(list(rates) == sorted(rates) for rates in (fpr, tpr))
    return same_length(fpr, tpr) and rising and (fpr[0], tpr[0], fpr[-1], tpr[-1]) == (0, 0, 1, 1)


exercise = Exercise(
    plot_roc,
    points=1.5,
    legal=_is_roc_curve,
    view=picture,
    examples=[
        Case(AXES, [0, 0.2, 1], [0, 0.7, 1]),
        Case(AXES, np.array([0, 0, 0.5, 1]), np.array([0, 0.6, 1, 1])),
        Case(AXES, [0, 0, 1], [0, 1, 1]),
        Case(AXES, [0, 0.8, 1], [0, 0.3, 1]),
    ],
    hints=[
        Text(
            en="The picture needs two lines and two labels. Which rate runs along the horizontal "
            "axis?",
            he="בשרטוט צריכים להיות שני קווים ושתי כותרות צירים. איזה מדד מוצג בציר האופקי?",
        ),
        Text(
            en="Random scores flag the same share of both classes. Which two points are enough "
            "to draw that line?",
            he="כשה-scores אקראיים, שיעור הדוגמאות המסומנות שווה בשתי המחלקות. אילו שתי נקודות "
            "מספיקות כדי לשרטט את הקו הזה?",
        ),
        Text(
            en="`ax.plot` takes all the x values and then all the y values, not a list of points. "
            "The methods of `ax` that label its axes have names that start with `set_`.",
            he="המתודה `ax.plot` מקבלת את כל ערכי x ואחריהם את כל ערכי y, ולא רשימת נקודות. שמות "
            "המתודות של `ax` שקובעות את כותרות הצירים מתחילים ב-`set_`.",
        ),
    ],
)

STAIRCASES = [
    Case(AXES, [0.0, 0.0, 0.25, 0.25, 1.0], [0.0, 0.4, 0.4, 1.0, 1.0]),
    Case(AXES, [0.0, 1 / 3, 1 / 3, 2 / 3, 1.0, 1.0], [0.0, 0.0, 0.75, 0.75, 0.75, 1.0]),
]


@idea(en="The curve: FPR across, TPR up", he="העקומה: FPR בציר האופקי, TPR באנכי")
def test_curve(answer):
    answer.agrees_on(STAIRCASES, part=lambda seen: seen["curve"])


@idea(en="The chance line", he="קו הניחוש האקראי")
def test_chance_line(answer):
    answer.agrees_on(STAIRCASES, part=lambda seen: seen["chance line"])


@idea(en="A label on each axis", he="כותרת לכל ציר")
def test_labels(answer):
    answer.agrees_on(STAIRCASES, part=lambda seen: [seen["x label"], seen["y label"]])


@edge(en="A curve with sloping segments", he="עקומה עם קטעים משופעים")
def test_slopes(answer):
    sloping = Case(AXES, [0.0, 0.1, 0.1, 0.1, 0.6, 1.0], [0.0, 0.3, 0.3, 0.7, 0.9, 1.0])
    answer.agrees_on([sloping], part=lambda seen: seen["curve"])


@edge(en="A curve below the chance line", he="עקומה שנמצאת מתחת לקו הניחוש האקראי")
def test_below_chance(answer):
    answer.agrees_on([Case(AXES, [0, 1, 1], [0, 0, 1])], part=lambda seen: seen["curve"])


@edge(en="It is drawn on the given `ax`", he="שרטוט על ה-`ax` שהפונקציה קיבלה")
def test_given_axes(answer):
    answer.agrees_on(STAIRCASES, part=lambda seen: seen["drawn on"])


def _draw(ax, x, y, chance=([0, 1], [0, 1]), labels=("FPR", "TPR"), **style):
    ax.plot(x, y, **style)
    ax.plot(*chance)
    ax.set_xlabel(labels[0])
    ax.set_ylabel(labels[1])


@mistake(
    en="Your function draws on other axes than those it was given. Use the methods of `ax`, such "
    "as `ax.plot` and `ax.set_xlabel`, not those of `plt`, and open no figure of your own.",
    he="הפונקציה שלכם משרטטת על מערכת צירים אחרת מזו שקיבלה. השתמשו במתודות של `ax`, כמו "
    "`ax.plot` ו-`ax.set_xlabel`, ולא ב-`plt`, ואל תפתחו figure משלכם.",
    kind="convention",
)
def draws_elsewhere(ax, fpr, tpr):
    import matplotlib.pyplot as plt

    _draw(plt.gca(), fpr, tpr)


@mistake(
    en="Your function labels the axes, but draws no line. Draw the curve and the chance line "
    "with `ax.plot`.",
    he="הפונקציה שלכם נותנת כותרות לצירים, אבל לא משרטטת אף קו. שרטטו את העקומה ואת קו הניחוש "
    "האקראי בעזרת `ax.plot`.",
)
def labels_only(ax, fpr, tpr):
    _draw(ax, [], [], chance=([], []))


@mistake(
    en="Your function draws TPR across and FPR up, which mirrors the curve in the diagonal and "
    "makes a good model look bad. FPR is the x coordinate.",
    he="הפונקציה שלכם משרטטת את TPR בציר האופקי ואת FPR באנכי. כך מתקבל שיקוף של העקומה ביחס "
    "לאלכסון, ומודל טוב נראה גרוע. על ציר x צריך להיות FPR.",
)
def mirrored_curve(ax, fpr, tpr):
    _draw(ax, tpr, fpr)


@mistake(
    en="Your function exchanges the two axes, labels and all. A ROC curve has FPR across and TPR "
    "up, so that the area under it is the AUC.",
    he="הפונקציה שלכם מחליפה בין שני הצירים, כולל הכותרות. בעקומת ROC הציר האופקי הוא FPR "
    "והאנכי הוא TPR, וכך השטח שמתחתיה הוא ה-AUC.",
    kind="convention",
)
def swapped_axes(ax, fpr, tpr):
    _draw(ax, tpr, fpr, labels=("TPR", "FPR"))


@mistake(
    en="Your two axis labels are swapped. The horizontal axis shows FPR and the vertical one TPR.",
    he="כותרות הצירים שלכם התחלפו זו בזו. הציר האופקי מציג את FPR, והאנכי את TPR.",
)
def swapped_labels(ax, fpr, tpr):
    _draw(ax, fpr, tpr, labels=("TPR", "FPR"))


@mistake(
    en="Your horizontal axis is labelled Specificity, but it shows FPR, which is "
    "`1 - Specificity`.",
    he="כותרת הציר האופקי שלכם היא Specificity, אבל הוא מציג את FPR, כלומר `1 - Specificity`.",
    see="rates",
)
def specificity_label(ax, fpr, tpr):
    _draw(ax, fpr, tpr, labels=("Specificity", "Sensitivity"))


@mistake(
    en="Your horizontal axis is labelled as the threshold, but it shows FPR. Each threshold is a "
    "point of the curve, and appears on neither axis.",
    he="לפי הכותרת, הציר האופקי שלכם הוא ערך הסף, אבל הוא מציג את FPR. כל ערך סף הוא נקודה על "
    "העקומה, והוא לא מופיע על אף ציר.",
    see="whole-curve",
)
def threshold_label(ax, fpr, tpr):
    _draw(ax, fpr, tpr, labels=("Threshold", "TPR"))


@mistake(
    en="The label of your horizontal axis names another metric. That axis shows FPR, the share of "
    "the negatives that are flagged.",
    he="כותרת הציר האופקי שלכם היא שם של מדד אחר. הציר הזה מציג את FPR, כלומר שיעור הדוגמאות "
    "השליליות שסומנו.",
    see="rates",
)
def other_metric_across(ax, fpr, tpr):
    _draw(ax, fpr, tpr, labels=("FNR", "TPR"))


@mistake(
    en="The label of your vertical axis names another metric. That axis shows TPR, or Recall, the "
    "share of the positives that are flagged.",
    he="כותרת הציר האנכי שלכם היא שם של מדד אחר. הציר הזה מציג את TPR, כלומר Recall: שיעור "
    "הדוגמאות החיוביות שסומנו.",
    see="rates",
)
def other_metric_up(ax, fpr, tpr):
    _draw(ax, fpr, tpr, labels=("FPR", "Precision"))


@mistake(
    en="Your function leaves both axes without a label. A reader cannot tell a ROC curve from any "
    "other without them; a title or a legend does not replace them.",
    he="הפונקציה שלכם משאירה את שני הצירים בלי כותרת. בלי כותרות לצירים אי אפשר לדעת שזו עקומת "
    "ROC; כותרת ראשית או מקרא אינם תחליף.",
)
def no_labels(ax, fpr, tpr):
    _draw(ax, fpr, tpr, labels=("", ""))


@mistake(
    en="Your horizontal axis has no label. Give it one by calling `ax.set_xlabel`.",
    he="לציר האופקי שלכם אין כותרת. הוסיפו אותה בעזרת `ax.set_xlabel`.",
)
def no_x_label(ax, fpr, tpr):
    _draw(ax, fpr, tpr, labels=("", "TPR"))


@mistake(
    en="Your vertical axis has no label. Give it one by calling `ax.set_ylabel`.",
    he="לציר האנכי שלכם אין כותרת. הוסיפו אותה בעזרת `ax.set_ylabel`.",
)
def no_y_label(ax, fpr, tpr):
    _draw(ax, fpr, tpr, labels=("FPR", ""))


@mistake(
    en="Your picture has no line from `(0, 0)` to `(1, 1)`. That is where random scores would "
    "lie, and the curve is judged against it. Note that `ax.plot` takes the x values and then "
    "the y values, not two points.",
    he="בשרטוט שלכם אין קו מ-`(0, 0)` עד `(1, 1)`. זה הקו שמתקבל מ-scores אקראיים, ואליו משווים את "
    "העקומה. שימו לב ש-`ax.plot` מקבלת את ערכי x ואחריהם את ערכי y, ולא שתי נקודות.",
)
def no_chance_line(ax, fpr, tpr):
    _draw(ax, fpr, tpr, chance=([], []))


@mistake(
    en="Your function draws only the curve. The picture also needs the chance line, from `(0, 0)` "
    "to `(1, 1)`, and a label on each axis.",
    he="הפונקציה שלכם משרטטת רק את העקומה. צריך גם את קו הניחוש האקראי, מ-`(0, 0)` עד `(1, 1)`, "
    "וכותרת לכל ציר.",
    kind="convention",
)
def curve_only(ax, fpr, tpr):
    ax.plot(fpr, tpr)


@mistake(
    en="Your chance line is level, at height 0.5. Chance has an area of 0.5, but its line is "
    "`TPR = FPR`: random scores flag the same share of both classes.",
    he="קו הניחוש האקראי שלכם אופקי, בגובה 0.5. ה-AUC של ניחוש אקראי הוא אכן 0.5, אבל הקו שלו הוא "
    "`TPR = FPR`: שיעור הדוגמאות המסומנות שווה בשתי המחלקות.",
)
def level_chance_line(ax, fpr, tpr):
    _draw(ax, fpr, tpr, chance=([0, 1], [0.5, 0.5]))


@mistake(
    en="Your chance line falls from `(0, 1)` to `(1, 0)`. Random scores flag the same share of "
    "both classes, so it rises from `(0, 0)` to `(1, 1)`.",
    he="קו הניחוש האקראי שלכם יורד מ-`(0, 1)` אל `(1, 0)`. כשה-scores אקראיים, שיעור הדוגמאות "
    "המסומנות שווה בשתי המחלקות, ולכן הקו עולה מ-`(0, 0)` אל `(1, 1)`.",
)
def falling_chance_line(ax, fpr, tpr):
    _draw(ax, fpr, tpr, chance=([0, 1], [1, 0]))


@mistake(
    en="Your function draws steps that go up first and then across, as if the positives won every "
    "tie. Join neighbouring points with a straight line.",
    he="הפונקציה שלכם משרטטת מדרגות שקודם עולות ואז פונות ימינה, כאילו הדוגמאות החיוביות מנצחות "
    "בכל תיקו. חברו נקודות שכנות בקו ישר.",
    see="whole-curve",
)
def steps_up_first(ax, fpr, tpr):
    _draw(ax, fpr, tpr, drawstyle="steps-pre")


@mistake(
    en="Your function draws steps that go across first and then up, as if the positives lost "
    "every tie. Join neighbouring points with a straight line.",
    he="הפונקציה שלכם משרטטת מדרגות שקודם פונות ימינה ואז עולות, כאילו הדוגמאות החיוביות מפסידות "
    "בכל תיקו. חברו נקודות שכנות בקו ישר.",
    see="whole-curve",
)
def steps_across_first(ax, fpr, tpr):
    _draw(ax, fpr, tpr, drawstyle="steps-post")


@mistake(
    en="Your picture has no line through the points. A filled area alone is not the curve: join "
    "the points with `ax.plot`.",
    he="בשרטוט שלכם אין קו שעובר דרך הנקודות. שטח צבוע לבדו אינו העקומה: חברו את הנקודות בעזרת "
    "`ax.plot`.",
)
def no_curve(ax, fpr, tpr):
    _draw(ax, [], [])


@mistake(
    en="Your function marks the points, but does not join them. The curve is the straight lines "
    "between them, and the area under those is the AUC.",
    he="הפונקציה שלכם מסמנת את הנקודות, אבל לא מחברת אותן. העקומה מורכבת מהקטעים הישרים שביניהן, "
    "והשטח שמתחתיהם הוא ה-AUC.",
)
def markers_only(ax, fpr, tpr):
    _draw(ax, fpr, tpr, marker="o", linestyle="")


@mistake(
    en="Your function leaves no line and no label on the axes. Draw with the methods of `ax`, "
    "such as `ax.plot`.",
    he="הפונקציה שלכם לא מוסיפה למערכת הצירים אף קו ואף כותרת. שרטטו בעזרת המתודות של `ax`, כמו "
    "`ax.plot`.",
)
def draws_nothing(ax, fpr, tpr):
    ax.grid()
