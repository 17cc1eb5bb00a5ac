"""How a term's total is made, in words."""

from autograder.gradebook.term.table import Term
from autograder.kit.text import Text

_MEAN = Text(
    en="The total is out of 100: the {mean} of each lesson's score as a share of its maximum, "
    "after any late penalty. Missing work counts 0.",
    he="הציון הכולל הוא מתוך 100: {mean} של אחוז הנקודות בכל שיעור, אחרי הפחתה על איחור. "
    "עבודה שלא הוגשה נחשבת 0.",
)
_PLAIN, _WEIGHTED = Text("mean", "הממוצע"), Text("weighted mean", "הממוצע המשוקלל")
_WEIGHTS = Text(en="The weights: {weights}.", he="המשקלים: {weights}.")
_OTHERS = Text(en="{weights}, and 1 for the rest", he="{weights}, ולכל השאר משקל 1")
_DROPPING = Text(
    en="The best {best} of {counted} lessons count: for each student, those that give the "
    "highest total.",
    he="נכללים {best} מתוך {counted} שיעורים: לכל סטודנט, אלה שנותנים את הציון הגבוה ביותר.",
)
_NOT_DROPPING = Text(
    en="Nothing is dropped until the number of graded lessons passes {best}.",
    he="שום שיעור לא מושמט עד שמספר השיעורים שנבדקו יעלה על {best}.",
)
_EXCUSED = Text(
    en="Excused work is left out of that student's mean{more}.",
    he="שיעור שניתן עליו פטור אינו נכלל בממוצע של אותו סטודנט{more}.",
)
_STILL_DROPS = Text(
    en=", and they still drop as many lessons as the others",
    he=", ומספר השיעורים שמושמטים לו אינו קטן בשל כך",
)
_CODE_ONLY = Text(en="The written questions are left out.", he="השאלות הפתוחות אינן נכללות.")
_NOT_GRADED = Text(
    en="Not graded yet, and no part of the total: {lessons}.",
    he="עוד לא נבדקו, ואינם נכללים בציון: {lessons}.",
)
_FEW = Text(
    en="Most of the class has nothing in `{lesson}`, and gets 0 for it. If it is still open, give "
    "it the weight 0 in `TERM` for now.",
    he="רוב הסטודנטים לא הגישו את `{lesson}`, ומקבלים עליו 0. אם ההגשה עדיין פתוחה, תנו לו "
    "בינתיים משקל 0 ב-`TERM`.",
)


def rule_in_words(term: Term) -> list[Text]:
    weights = {column.weight for column in term.columns}
    sentences = [_MEAN.format(mean=_WEIGHTED if len(weights) > 1 else _PLAIN)]
    if len(weights) > 1:
        listed = ", ".join(f"`{c.lesson} = {c.weight:g}`" for c in term.columns if c.weight != 1)
        in_full = _OTHERS.format(weights=listed) if 1 in weights else listed
        sentences.append(_WEIGHTS.format(weights=in_full))
    if best := term.rule.best:
        words = _DROPPING if term.drops else _NOT_DROPPING
        sentences.append(words.format(best=best, counted=best + term.drops))
    if term.rule.excused:
        sentences.append(_EXCUSED.format(more=_STILL_DROPS if term.drops else ""))
    if term.autograded_only:
        sentences.append(_CODE_ONLY)
    if term.not_graded:
        listed = ", ".join(f"`{lesson}`" for lesson in term.not_graded)
        sentences.append(_NOT_GRADED.format(lessons=listed))
    return sentences


def cautions(term: Term) -> list[Text]:
    """Grading one early student is enough to put a lesson in everyone's total."""
    return [
        _FEW.format(lesson=lesson)
        for lesson in (column.lesson for column in term.columns if column.weight)
        if 2 * sum(row.cells[lesson].state == "missing" for row in term.rows) > len(term.rows)
    ]
