from autograder.checks import Text
from autograder.quiz import Question, family
from solutions.checks.quiz_parts import matrix_table, samples
from solutions.precision_recall import f1_score, precision, recall

from .quiz_stories import METRICS, STORIES
from .test_f1_score import arithmetic_mean, half_of_f1, jaccard_index
from .test_precision import computes_accuracy, computes_specificity


@family(en="A metric from a matrix", he="מדד מתוך מטריצה", see="precision")
def metric_from_matrix(q: Question) -> None:
    tp, fp, fn, tn = q.integer(3, 20), *q.integers(2, 12, 2), q.integer(10, 40)
    data = samples(matrix := [[tn, fp], [fn, tp]])
    metrics = [
        ("Precision", precision, "TP / (TP + FP)"),
        ("Recall", recall, "TP / (TP + FN)"),
        ("Specificity", computes_specificity, "TN / (TN + FP)"),
        ("Accuracy", computes_accuracy, "(TP + TN) / n"),
    ]
    asked, metric, formula = metrics.pop(k := q.integer(0, 2))
    hits, errors = [(tp, fp), (tp, fn), (tn, fp)][k]
    q.ask(
        en=f"Here is a classifier's confusion matrix. What is its {asked}?",
        he=f"לפניכם מטריצת הבלבול של מסווג. מהו ה-{asked} שלו?",
    )
    q.table(*matrix_table(matrix))
    meant, steps = METRICS[asked], f"{hits} / ({hits} + {errors})"
    q.key(
        metric(*data),
        en=f"{asked} is {meant.en}: `{formula} = {steps}`.",
        he=f"המדד {asked} הוא {meant.he}: `{formula} = {steps}`.",
        over=hits + errors,
    )
    for name, other, its_formula in metrics:
        q.wrong(
            other(*data),
            en=f"That is {name}, `{its_formula}`. {asked} is {meant.en}.",
            he=f"זה {name}, שהנוסחה שלו היא `{its_formula}`. השאלה היא על {asked}, כלומר "
            f"{meant.he}.",
        )


@family(en="F1", he="המדד F1", see="f1")
def f1(q: Question) -> None:
    tp, fp, fn, tn = *q.integers(2, 15, 3), q.integer(20, 60)
    data = samples([[tn, fp], [fn, tp]])
    q.ask(
        en=f"A test set has {tp + fp + fn + tn} samples, and {tp + fn} of them are positive. A "
        f"model raises {tp + fp} alarms, and {tp} of those are right. What is its F1?",
        he=f"בסט המבחן יש {tp + fp + fn + tn} דוגמאות, ו-{tp + fn} מהן חיוביות. המודל סימן "
        f"{tp + fp} דוגמאות כחיוביות, וצדק ב-{tp} מהן. מהו ה-F1 שלו?",
    )
    counts = f"`TP = {tp}`, `FP = {tp + fp} - {tp} = {fp}`, `FN = {tp + fn} - {tp} = {fn}`"
    steps = f"`2TP / (2TP + FP + FN) = {2 * tp} / ({2 * tp} + {fp} + {fn})`"
    q.key(
        f1_score(*data),
        en=f"The counts are {counts}. So F1 is {steps}.",
        he=f"לפי הנתונים `TP = {tp}`. אזעקות השווא הן `FP = {tp + fp} - {tp} = {fp}`, וההחמצות הן "
        f"`FN = {tp + fn} - {tp} = {fn}`. מציבים בנוסחה: {steps}.",
        over=2 * tp + fp + fn,
    )
    q.wrong(
        arithmetic_mean(*data),
        en="That is the plain mean of Precision and Recall. F1 is their harmonic mean.",
        he="זה הממוצע הרגיל של Precision ו-Recall, ואילו F1 הוא הממוצע ההרמוני שלהם.",
    )
    q.wrong(
        jaccard_index(*data),
        en="That is `TP / (TP + FP + FN)`. In F1, TP counts twice, above and below the line.",
        he="זה `TP / (TP + FP + FN)`. בנוסחה של F1 סופרים את TP פעמיים, גם במונה וגם במכנה.",
    )
    q.wrong(
        2 * tp / (3 * tp + fp + fn),
        en="That counts all the alarms as FP, or all the positives as FN. Subtract TP from each "
        "first.",
        he="זו התוצאה אם סופרים את כל האזעקות כ-FP, או את כל הדוגמאות החיוביות כ-FN. בשני המקרים "
        "צריך קודם להחסיר את TP.",
    )
    q.wrong(
        half_of_f1(*data),
        en="That is half of F1: the factor 2 is missing from the numerator.",
        he="זה חצי מהתשובה: צריך לכפול את המונה ב-2.",
    )


@family(en="Which metric fits?", he="איזה מדד מתאים?", see="limits")
def which_metric(q: Question) -> None:
    meant, story, whole = q.story(STORIES)
    cases, target = 100 * q.integer(12, 95), q.integer(80, 98)
    story = story.format(cases=f"{cases:,}", target=target)
    q.ask(
        en=f"{story.en} To flag is to predict positive. Which metric must reach {target}%?",
        he=f"{story.he} סימון נחשב לחיזוי חיובי. איזה מדד צריך להגיע ל-{target}%?",
    )
    q.key(
        Text(meant, meant),
        en=f"Ask what the percentage is taken of: here, {whole.en}. {meant} is "
        f"{METRICS[meant].en}.",
        he=f"בודקים מתוך מה מחושב האחוז. בדרישה הזאת הוא מחושב מתוך {whole.he}, ולכן מתאים המדד "
        f"{meant}: {METRICS[meant].he}.",
    )
    for name, meaning in METRICS.items():
        if name != meant:
            q.wrong(
                Text(name, name),
                en=f"{name} is {meaning.en}. The requirement is a share of {whole.en}.",
                he=f"המדד {name} הוא {meaning.he}. אבל האחוז שבדרישה מחושב מתוך {whole.he}.",
            )
