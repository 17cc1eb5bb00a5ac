from autograder.checks import Text
from autograder.quiz import Question, family
from solutions.checks.quiz_parts import joined
from solutions.honest_testing import leaked_share, select_and_test

from .quiz_stories import SOURCES
from .test_leaked_share import counts_own_fold, share_of_groups, spares_first_fold
from .test_select_and_test import chooses_on_test, reports_validation


def with_hits(hits: list[int], size: int) -> tuple[list[int], list[list[int]]]:
    """The labels, and the predictions of models with these numbers of hits."""
    return [1] * size, [[1] * right + [0] * (size - right) for right in hits]


@family(en="Auditing a split", he="בודקים חלוקה", see="audit")
def leaked_rows(q: Question) -> None:
    names = "ABCDE"
    groups = sorted([*names, *(q.pick(names) for _ in range(q.integer(5, 7)))])
    home = {group: q.integer(0, 2) for group in names}
    folds = [home[group] if q.integer(0, 3) else q.integer(0, 2) for group in groups]
    split = [g for g in names if len({f for each, f in zip(groups, folds) if each == g}) > 1]
    q.require(len(split) == 2 and len(set(folds)) == 3)
    q.ask(
        en="The table gives the speaker and the fold of each recording. What share of the "
        "recordings is tested by a model that was trained on their speaker?",
        he="בטבלה מופיעים הדובר וה-fold של כל הקלטה. מהו שיעור ההקלטות שנבחנות במודל שאומן על "
        "הקלטה אחרת של אותו דובר?",
    )
    q.table([Text("Speaker", "דובר"), *groups], ["Fold", *folds])
    steps = f"`({joined(map(groups.count, split))}) / {len(groups)}`"
    q.key(
        leaked_share(groups, folds),
        en=f"{split[0]} and {split[1]} are in more than one fold, so all their rows leak: {steps}.",
        he=f"הדוברים {split[0]} ו-{split[1]} מופיעים כל אחד ביותר מ-fold אחד, ולכן כל ההקלטות שלהם "
        f"דולפות: {steps}.",
        over=len(groups),
    )
    q.wrong(
        share_of_groups(groups, folds),
        en="That is the share of the speakers who are split. Count their recordings.",
        he="זה שיעור הדוברים שמופיעים ביותר מ-fold אחד. צריך לספור הקלטות, ולא דוברים.",
    )
    q.wrong(
        spares_first_fold(groups, folds),
        en="That spares each speaker's first fold. It is tested too, after training on the others.",
        he="זו התוצאה אם מדלגים על ה-fold הראשון של כל דובר. גם ה-fold הזה נבחן בתורו, במודל שאומן "
        "על כל השאר.",
    )
    q.wrong(
        1 - leaked_share(groups, folds),
        en="That is the share of the recordings that do not leak: those whose speaker is in only "
        "one fold.",
        he="זה שיעור ההקלטות שאינן דולפות, כלומר ההקלטות של דוברים שמופיעים ב-fold אחד בלבד.",
    )
    q.wrong(
        counts_own_fold(groups, folds),
        en="That also counts speakers whose recordings share one fold. Those are held out "
        "together.",
        he="זו התוצאה אם סופרים גם דוברים שכל ההקלטות שלהם באותו fold. ההקלטות האלה יוצאות מסט "
        "האימון יחד, ולכן אינן דולפות.",
    )


@family(en="The best of several models", he="הטוב מבין כמה מודלים", see="best-of-many")
def best_of_four(q: Question) -> None:
    small, large = q.pick([25, 40, 50]), q.pick([60, 80, 100, 200])
    val, test = (q.sample(range(size * 6 // 10, size * 19 // 20), 4) for size in (small, large))
    data = *with_hits(val, small), *with_hits(test, large)
    best, reported = select_and_test(*data)
    q.ask(
        en=f"The table counts four models' right answers on {small} validation samples and {large} "
        "test samples. Choose one model properly. What Accuracy do you report for it?",
        he=f"בטבלה מופיע מספר החיזויים הנכונים של כל אחד מארבעה מודלים, בסט ולידציה של {small} "
        f"דוגמאות ובסט מבחן של {large} דוגמאות. בחרו מודל אחד בשיטה הנכונה. מהו ה-Accuracy שעליו "
        "יש לדווח?",
    )
    rows = [Text("Validation", "ולידציה"), *val], [Text("Test", "מבחן"), *test]
    q.table([Text("Model", "מודל"), *"ABCD"], *rows)
    steps = f"`{test[best]} / {large}`"
    q.key(
        reported,
        en=f"Validation chooses {'ABCD'[best]}, and the test set measures it: {steps}.",
        he=f"בוחרים במודל {'ABCD'[best]} לפי סט הוולידציה, ומדווחים על התוצאה שלו בסט המבחן: "
        f"{steps}.",
        over=large,
    )
    q.wrong(
        chooses_on_test(*data)[1],
        en="That is the best test result. To choose by it is to choose its luck too.",
        he="זו התוצאה הטובה ביותר בסט המבחן. כשבוחרים לפי סט המבחן, חלק מהתוצאה הוא מזל, ולכן היא "
        "אופטימית מדי.",
    )
    q.wrong(
        reports_validation(*data)[1],
        en="That is the winner's result on validation, which is optimistic, since it won by it.",
        he="זו תוצאת הוולידציה של המודל שנבחר. היא אופטימית, כי הוא נבחר בזכותה.",
    )
    q.wrong(
        sum(test) / 4 / large,
        en="That is the four models' mean. Only the chosen one will be used, so report its own.",
        he="זה הממוצע של ארבעת המודלים. נשתמש רק במודל שנבחר, ולכן מדווחים על התוצאה שלו.",
    )


@family(en="Which split fits?", he="איזו חלוקה מתאימה?", see="leakage")
def which_split(q: Question) -> None:
    source, level = q.story(SOURCES), q.integer(0, 2)
    sizes = {"rows": q.integer(20, 60), "small": q.integer(15, 40), "large": q.integer(5, 12)}
    data, use = source.data.format(**sizes), source.uses[level]
    q.ask(
        en=f"{data.en} {use.en} Which split into folds best imitates that use?",
        he=f"{data.he} {use.he} איזו חלוקה ל-folds מדמה את השימוש הזה בצורה הטובה ביותר?",
    )
    new = source.units[level]
    q.key(
        source.split(level),
        en=f"Find the largest unit that will be new to the model in real use: here, the {new.en}. "
        f"Split by that unit, so that each {new.en} in the tested fold is new too.",
        he="בודקים מהי היחידה הגדולה ביותר שתהיה חדשה למודל בשימוש האמיתי. כאן היחידה היא "
        f"{new.he}, ולכן מחלקים לפיה: כך גם ב-fold הנבחן כל {new.he} יהיה חדש למודל.",
    )
    for other in range(level):
        q.wrong(
            source.split(other),
            en=f"That leaks: the same {new.en} can be in both training and test, but in real use "
            f"each {new.en} will be new.",
            he=f"בחלוקה הזאת יש דליפה: אותו {new.he} יכול להופיע גם באימון וגם במבחן, אבל בשימוש "
            f"האמיתי כל {new.he} יהיה חדש.",
        )
    for other in range(level + 1, 3):
        known = source.units[other]
        q.wrong(
            source.split(other),
            en=f"That is too strict: it tests the model on a new {known.en}, but in real use the "
            f"model will already know each {known.en} that it meets.",
            he=f"החלוקה הזאת מחמירה מדי: היא בוחנת את המודל על {known.he} חדש, אבל בשימוש האמיתי "
            f"הוא כבר יכיר כל {known.he} שיפגוש.",
        )
