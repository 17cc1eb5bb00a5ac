"""How a term's total is made, in words, and the zeros in it that may not be meant."""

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
    he="בציון נכללים {best} מתוך {counted} שיעורים: אלה שנותנים לכל סטודנט את הציון הגבוה ביותר.",
)
_NOT_DROPPING = Text(
    en="Nothing is dropped until the number of graded lessons passes {best}.",
    he="שום שיעור לא מושמט עד שמספר השיעורים שנבדקו יעלה על {best}.",
)
_EXCUSED = Text(
    en="Excused work is left out of that student's mean{more}.",
    he="שיעור שניתן עליו פטור אינו נכלל בממוצע של מי שקיבלו את הפטור{more}.",
)
_STILL_DROPS = Text(en=", on top of the lessons that are dropped", he=", נוסף על השיעורים שמושמטים")
_CODE_ONLY = Text(en="The written questions are left out.", he="השאלות הפתוחות אינן נכללות.")
_NOT_GRADED = Text(
    en="Not graded yet, and no part of the total: {lessons}.",
    he="שיעורים שעוד לא נבדקו, ואינם נכללים בציון: {lessons}.",
)
_FEW = Text(
    en="Most of the class has nothing in `{lesson}`, and gets 0 for it. If it is still open, give "
    "it the weight 0 in `TERM` for now.",
    he="רוב הסטודנטים לא הגישו את `{lesson}`, ומקבלים עליו 0. אם ההגשה עדיין פתוחה, תנו לו "
    "בינתיים משקל 0 בהגדרה `TERM`.",
)
_NOT_LISTED = Text(
    en="These students are not in the worksheet of `{lesson}`, and get 0 for it: {ids}. If they "
    "were not in the course then, you can excuse them in `TERM`.",
    he="יש סטודנטים שאינם בגיליון הציונים של `{lesson}`, וציונם בו 0. אם לא היו אז בקורס, "
    "אפשר לתת להם פטור בהגדרה `TERM`. המזהים: {ids}.",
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
    found = []
    for column in (column for column in term.columns if column.weight):
        cells = {row.student.id: row.cells.get(column.lesson) for row in term.students}
        missing = {id: cell for id, cell in cells.items() if cell and cell.state == "missing"}
        if 2 * len(missing) > len(cells):  # grading one early student puts it in every total
            found.append(_FEW.format(lesson=column.lesson))
        elif column.has_worksheet and (ids := [id for id in missing if not missing[id].is_listed]):
            listed = ", ".join(f"`{id}`" for id in ids)
            found.append(_NOT_LISTED.format(lesson=column.lesson, ids=listed))
    return found
