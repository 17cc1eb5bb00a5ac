import numpy as np

from autograder.quiz import Question, family
from solutions.checks.quiz_parts import (
    FALSE_ALARMS,
    MISSES,
    PREDICTED,
    REALLY,
    joined,
    matrix_table,
    samples,
)
from solutions.confusion import binary_counts, normalize_rows

from .test_binary_counts import loses_negative_mixups, swaps_fp_and_fn
from .test_normalize_rows import divides_by_grand_total, normalises_columns, transposed


def three_classes(q: Question) -> np.ndarray:
    return np.reshape(q.integers(1, 7, 9), (3, 3)) + np.diag(q.integers(3, 12, 3))


@family(en="Reading a matrix", he="קוראים מטריצה", see="normalising")
def share_of_a_class(q: Question) -> None:
    matrix, (i, j) = three_classes(q), q.sample(range(3), 2)
    q.require(matrix[i, j] > 1)
    a, b = "ABC"[i], "ABC"[j]
    q.ask(
        en=f"Here is a confusion matrix. What share of class {a} did the model take for {b}?",
        he=f"לפניכם מטריצת בלבול. מבין הדוגמאות של מחלקה {a}, מהו שיעור הדוגמאות שהמודל סיווג "
        f"למחלקה {b}?",
    )
    q.table(*matrix_table(matrix.tolist()))
    steps = f"`{matrix[i, j]} / ({joined(matrix[i])})`"
    q.key(
        normalize_rows(matrix)[i, j],
        en=f"Class {a} is a row. Divide its cell in the column of {b} by the row's sum: {steps}.",
        he=f"הדוגמאות של מחלקה {a} נמצאות בשורה {a}. מחלקים את התא שבעמודה {b} בסכום השורה: "
        f"{steps}.",
        over=matrix[i].sum(),
    )
    q.wrong(
        normalises_columns(matrix)[i, j],
        en=f"That divides by the column: of all that was predicted {b}, the share that is {a}.",
        he=f"זו התוצאה אם מחלקים בסכום העמודה במקום בסכום השורה: שיעור הדוגמאות של מחלקה {a} מבין "
        f"אלה שסווגו למחלקה {b}.",
    )
    q.wrong(
        divides_by_grand_total(matrix)[i, j],
        en=f"That divides by all the samples. The question is only about those of class {a}.",
        he=f"זו התוצאה אם מחלקים במספר כל הדוגמאות. השאלה עוסקת רק בדוגמאות של מחלקה {a}.",
    )
    q.wrong(
        transposed(matrix)[i, j],
        en=f"That is the opposite confusion: the share of class {b} that was taken for {a}.",
        he=f"זה הבלבול בכיוון ההפוך: שיעור הדוגמאות שסווגו למחלקה {a} מבין הדוגמאות של מחלקה {b}.",
    )


@family(en="One class against the rest", he="מחלקה אחת לעומת כל השאר", see="rest")
def true_negatives(q: Question) -> None:
    matrix, i = three_classes(q), q.integer(0, 2)
    data, a = (*samples(matrix.tolist()), i), "ABC"[i]
    tp, fp, fn, tn = binary_counts(*data)
    q.ask(
        en=f"In this confusion matrix, {a} is the positive class and the rest are negative. How "
        "many true negatives (TN) are there?",
        he=f"לפניכם מטריצת בלבול. המחלקה החיובית היא {a}, ושאר המחלקות שליליות. מהו מספר השלילות "
        "הנכונות (TN)?",
    )
    q.table(*matrix_table(matrix.tolist()))
    steps = f"`{joined(np.delete(np.delete(matrix, i, 0), i, 1).flat)}`"
    q.key(
        tn,
        en=f"A TN is neither {a} nor predicted {a}. Strike out that row and column: {steps}.",
        he=f"דוגמה נחשבת TN אם גם התווית שלה וגם החיזוי שלה אינם {a}. מוחקים את השורה ואת העמודה "
        f"של {a}, ומחברים את מה שנשאר: {steps}.",
    )
    q.wrong(
        loses_negative_mixups(*data)[3],
        en="That counts only the diagonal. One negative class taken for another is a TN too.",
        he="זו התוצאה אם סופרים רק תאים שעל האלכסון. גם בלבול בין שתי מחלקות שליליות נחשב TN.",
    )
    q.wrong(
        tn + fp,
        en=f"That is all the negative samples. Those that were predicted {a} are false alarms.",
        he=f"זה מספר כל הדוגמאות השליליות. אבל דוגמה שלילית שסווגה למחלקה {a} היא אזעקת שווא, ולא "
        "TN.",
    )
    q.wrong(
        tn + fn,
        en=f"That is all the negative predictions. Those that really are {a} are misses.",
        he=f"זה מספר כל החיזויים השליליים. אבל כשהתווית היא {a}, חיזוי שלילי הוא החמצה, ולא TN.",
    )
    q.wrong(
        tn + tp,
        en="That is `TP + TN`: it also counts the positive samples that were found.",
        he="זה הסכום `TP + TN`, שכולל גם את הדוגמאות החיוביות שהמודל מצא.",
    )


@family(en="Another layout", he="מטריצה ממקור אחר", see="layouts")
def turned_matrix(q: Question) -> None:
    matrix, i, k = three_classes(q), q.integer(0, 2), q.integer(1, 2)
    data, a = (*samples(matrix.tolist()), i), "ABC"[i]
    counts, asked = binary_counts(*data), [FALSE_ALARMS, MISSES][k - 1]
    q.ask(
        en=f"This confusion matrix comes from a paper. With {a} as the positive class, how many "
        f"{asked.en.lower()} are there?",
        he=f"מטריצת הבלבול שלפניכם לקוחה ממאמר. המחלקה החיובית היא {a}. כמה {asked.he} יש?",
    )
    q.table(*zip(*matrix_table(matrix.tolist())))
    line = [PREDICTED, REALLY][k - 1].format(name=a)
    steps = f"`{joined(np.delete([matrix[:, i], matrix[i]][k - 1], i))}`"
    q.key(
        counts[k],
        en="Read the headings: here the rows are the predictions. Add up the cells of "
        f'"{line.en}" that are off the diagonal: {steps}.',
        he="שימו לב לכותרות: כאן החיזויים נמצאים בשורות. מחברים את התאים של "
        f'"{line.he}" שמחוץ לאלכסון: {steps}.',
    )
    q.wrong(
        swaps_fp_and_fn(*data)[k],
        en="That is the other kind of error. In this table the true labels are in the columns.",
        he="זה מספר הטעויות מהסוג האחר. בטבלה הזאת התוויות נמצאות בעמודות, ולא בשורות.",
    )
    q.wrong(
        counts[k] + counts[0],
        en="That includes the cell on the diagonal, where the model was right.",
        he="זו התוצאה אם סופרים גם את התא שעל האלכסון, שבו המודל צדק.",
    )
    q.wrong(
        counts[1] + counts[2],
        en="That adds both kinds of error. A false alarm has a positive prediction, and a miss has "
        "a positive label.",
        he="זה סכום הטעויות משני הסוגים. באזעקת שווא החיזוי חיובי, ובהחמצה התווית חיובית.",
    )
