import numpy as np

from autograder.checks import Text
from autograder.quiz import Question, family
from solutions.accuracy import class_weights, majority_baseline, weighted_accuracy
from solutions.checks.quiz_parts import CLASS, SAMPLES, joined, samples

from .test_majority_baseline import baseline_error_rate, guesses_uniformly, returns_count
from .test_weighted_accuracy import (
    divides_by_count,
    ignores_weights,
    weighs_class_scores,
    weighted_error,
)

HITS = Text("Classified correctly", "מהן סווגו נכון")
WEIGHT = Text("Weight", "משקל")


def with_hits(sizes: list[int], hits: list[int]) -> tuple[list[int], list[int]]:
    """(y_true, y_pred) of three classes, where every error goes to the next class."""
    (a, b, c), (x, y, z) = sizes, hits
    return samples([[x, a - x, 0], [0, y, b - y], [c - z, 0, z]])


@family(en="The baseline", he="קו הבסיס", see="baseline")
def baseline(q: Question) -> None:
    sizes = q.sample(range(2, 41), 4)
    q.require((total := sum(sizes)) % 10 == 0)
    y_true = [label for label, size in enumerate(sizes) for _ in range(size)]
    q.ask(
        en="The table describes a test set. A classifier ignores its input, and gives every sample "
        "the same class. What is the highest Accuracy that it can reach?",
        he="בטבלה מופיע מספר הדוגמאות מכל מחלקה בסט המבחן. נתון מסווג שמתעלם מהקלט ונותן לכל "
        "הדוגמאות אותו חיזוי. מהו ה-Accuracy הגבוה ביותר שהוא יכול להשיג?",
    )
    q.table([CLASS, *"ABCD"], [SAMPLES, *sizes])
    steps = f"`{max(sizes)} / ({joined(sizes)}) = {max(sizes)}/{total}`"
    q.key(
        majority_baseline(y_true),
        en=f"It does best with the largest class, and is right only on that class: {steps}.",
        he=f"הכי משתלם לחזות תמיד את מחלקת הרוב. המסווג צודק אז בדוגמאות שלה, ורק בהן: {steps}.",
        over=total,
    )
    q.wrong(
        guesses_uniformly(y_true),
        en="That is one over the number of classes. It would fit only classes of equal size.",
        he="זה אחד חלקי מספר המחלקות. החישוב הזה מתאים רק כשכל המחלקות באותו גודל.",
    )
    q.wrong(
        baseline_error_rate(y_true),
        en="That is the error rate: the share of the samples outside the largest class.",
        he="זה שיעור הטעויות, כלומר שיעור הדוגמאות שאינן במחלקת הרוב.",
    )
    q.wrong(
        returns_count(y_true),
        en="That is the number of right predictions. Accuracy divides it by the number of samples.",
        he="זה מספר החיזויים הנכונים. כדי לקבל Accuracy צריך לחלק אותו במספר הדוגמאות.",
    )


@family(en="Weighted Accuracy", he="Accuracy ממושקל", see="weighted")
def weighted(q: Question) -> None:
    sizes = sorted(q.sample(range(3, 21), 3), reverse=True)
    hits = [q.integer(1, size - 1) for size in sizes]
    weights = sorted(q.sample(range(1, 7), 3))
    data = *with_hits(sizes, hits), dict(enumerate(weights))
    q.ask(
        en="The table gives a model's results on a test set, and each class's weight. What is its "
        "weighted Accuracy?",
        he="הטבלה מציגה את תוצאות המודל על סט המבחן ואת המשקל של כל מחלקה. מהו ה-Accuracy הממושקל "
        "של המודל?",
    )
    q.table([CLASS, *"ABC"], [SAMPLES, *sizes], [HITS, *hits], [WEIGHT, *weights])
    won, whole = (
        f"`{joined(map('{}×{}'.format, each, weights))} = {np.dot(each, weights)}`"
        for each in (hits, sizes)
    )
    q.key(
        weighted_accuracy(*data),
        en=f"The hits weigh {won}, and all the samples weigh {whole}. Divide the two.",
        he=f"המשקל הכולל של ההצלחות הוא {won}, ושל כל הדוגמאות {whole}. התשובה היא היחס ביניהם.",
        over=np.dot(sizes, weights),
    )
    q.wrong(
        ignores_weights(*data),
        en="That is plain Accuracy, in which every sample weighs the same.",
        he="זה Accuracy רגיל, שבו לכל הדוגמאות אותו משקל.",
    )
    q.wrong(
        divides_by_count(*data),
        en="That divides the hits' weight by the number of samples. Weigh the denominator too.",
        he="זה משקל ההצלחות חלקי מספר הדוגמאות. גם במכנה צריך לסכום משקלים, ולא לספור דוגמאות.",
    )
    q.wrong(
        weighs_class_scores(*data),
        en="That counts a class's weight once for the class. Each of its samples carries it.",
        he="זו התוצאה אם סופרים את המשקל פעם אחת לכל מחלקה. צריך לספור אותו פעם אחת לכל דוגמה.",
    )


@family(en="Balanced Accuracy", he="Accuracy מאוזן", see="weighted")
def balanced(q: Question) -> None:
    sizes = q.sample([q.pick([20, 25, 40, 50]), q.pick([8, 10]), q.pick([4, 5])], 3)
    hits = [q.integer(size // 4, size - 1) for size in sizes]
    y_true, y_pred = with_hits(sizes, hits)
    data = y_true, y_pred, class_weights(y_true)
    q.ask(
        en="The table gives a model's results on a test set. What is its balanced Accuracy?",
        he="בטבלה מופיעות תוצאות המודל על סט המבחן. מהו ה-Accuracy המאוזן של המודל?",
    )
    q.table([CLASS, *"ABC"], [SAMPLES, *sizes], [HITS, *hits])
    steps = f"`({joined(map('{}/{}'.format, hits, sizes))}) / 3`"
    q.key(
        weighted_accuracy(*data),
        en=f"Find what share of each class was recognised, and average the shares: {steps}.",
        he=f"מחשבים את שיעור ההצלחה בכל מחלקה בנפרד, ואז את הממוצע: {steps}.",
    )
    q.wrong(
        ignores_weights(*data),
        en="That is plain Accuracy, where the large class decides. Here all classes count alike.",
        he="זה Accuracy רגיל, שבו המחלקה הגדולה קובעת. ב-Accuracy מאוזן כל המחלקות חשובות באותה "
        "מידה.",
    )
    q.wrong(
        divides_by_count(*data),
        en="That is the sum of the classes' shares. Divide it by the number of classes.",
        he="זה סכום שיעורי ההצלחה של המחלקות. צריך לחלק אותו במספר המחלקות.",
    )
    q.wrong(
        weighted_error(*data),
        en="That averages the classes' shares of errors. Accuracy counts what was right.",
        he="זה הממוצע של שיעורי הטעויות במחלקות. ב-Accuracy סופרים הצלחות, ולא טעויות.",
    )
