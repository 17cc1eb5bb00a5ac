"""What the instructor is told about a term: its rule, and what needs a person."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from autograder.gradebook.students import Student, loose_id
from autograder.gradebook.term.table import UNSETTLED, Column, Row, Term
from autograder.kit.text import Text

_NAMED = 25  # on one line of a terminal

# The gravest first.
_NOTICES = {
    "error": Text(
        en="Grading failed in `{lesson}`, so these have no total. Run `course grade {lesson}` "
        "again, or give the scores in `course mark`",
        he="הבדיקה של `{lesson}` נכשלה, ולכן אין להם ציון כולל. הריצו שוב "
        "`course grade {lesson}`, או הזינו את הניקוד ב-`course mark`",
    ),
    "unreadable": Text(
        en="Unreadable in `{lesson}`, so these have no total. Grade a replacement with "
        "`course grade {lesson} FILE --student ID`, or give the scores in `course mark`",
        he="ההגשה ב-`{lesson}` אינה קריאה, ולכן אין להם ציון כולל. בדקו קובץ חלופי בפקודה "
        "`course grade {lesson} FILE --student ID`, או הזינו את הניקוד ב-`course mark`",
    ),
    "ungraded": Text(
        en="Handed in for `{lesson}` but not graded, so these have no total. Run "
        "`course grade {lesson}`",
        he="ההגשה ב-`{lesson}` עוד לא נבדקה, ולכן אין להם ציון כולל. הריצו `course grade {lesson}`",
    ),
    "unnamed": Text(
        en="Work in `{lesson}` is under provisional ids. Run `course grade {lesson} --roster FILE` "
        "with a worksheet that shows who they are (if marking is blind, reveal the identities in "
        "Moodle first)",
        he="ב-`{lesson}` יש הגשות עם מזהה זמני. הריצו `course grade {lesson} --roster FILE` עם "
        "גיליון ציונים שכולל פרטים מזהים (אם הבדיקה אנונימית, חשפו קודם את הזהויות ב-Moodle)",
    ),
    "unmatched": Text(
        en="Unmatched in `{lesson}`: work under a provisional id may be theirs, so these have no "
        "total",
        he="ייתכן שאחת ההגשות עם מזהה זמני ב-`{lesson}` היא שלהם, ולכן אין להם ציון כולל",
    ),
    "pending": Text(
        en="Pending in `{lesson}`, so these have no total. Mark the answers in `course mark`, or "
        "add `--autograded-only`",
        he="תשובות ב-`{lesson}` ממתינות לבדיקה, ולכן אין להם ציון כולל. בדקו אותן "
        "ב-`course mark`, או הוסיפו `--autograded-only`",
    ),
    "twice": Text(
        en="One person has work in `{lesson}` under two ids. Only that of the id shown counts; "
        "compare them with `course attempts {lesson}`",
        he="ב-`{lesson}` יש לאותו אדם הגשות בשני מזהים. רק זו של המזהה המוצג נכללת; "
        "השוו ביניהן בפקודה `course attempts {lesson}`",
    ),
    "uncollected": Text(
        en="Moodle shows a submission for `{lesson}`, but no file was collected, so it counts 0. "
        "Grade it with `course grade {lesson} FILE --student ID`",
        he="לפי Moodle יש הגשה ב-`{lesson}`, אבל לא נאסף קובץ, ולכן היא נחשבת 0. "
        "בדקו אותה בפקודה `course grade {lesson} FILE --student ID`",
    ),
    "flagged": Text(
        en="Flagged in `{lesson}`, and counted as it stands; `course report {lesson}` says why",
        he="הגשות ב-`{lesson}` סומנו לעיון, והניקוד שלהן נכלל כפי שהוא. הסיבות מופיעות בדוח של "
        "`course report {lesson}`",
    ),
    "draft": Text(
        en="A draft in `{lesson}` that was never submitted is counted",
        he="טיוטות ב-`{lesson}` שלא הוגשו סופית נכללות בציון",
    ),
}
_STRANGERS = Text(
    en="`TERM` excuses ids that are not in the class; correct them in `course_config.py`",
    he="ב-`TERM` יש פטור למזהים שאינם ברשימת הסטודנטים; תקנו אותם ב-`course_config.py`",
)

_MEAN = Text(
    en="The total is out of 100: the {mean} of each lesson's score as a share of its maximum, "
    "after any late penalty. Missing work counts 0.",
    he="הציון הכולל הוא מתוך 100: {mean} של אחוז הנקודות בכל שיעור, אחרי הפחתה על איחור. "
    "עבודה שלא הוגשה נחשבת 0.",
)
_PLAIN, _WEIGHTED = Text("mean", "הממוצע"), Text("weighted mean", "הממוצע המשוקלל")
_WEIGHTS = Text(en="The weights: {weights}.", he="המשקלים: {weights}.")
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
    en="Excused work is left out of that student's mean.",
    he="שיעור שניתן עליו פטור אינו נכלל בממוצע של אותו סטודנט.",
)
_STILL_DROPS = Text(en="It does not use up a drop.", he="הפטור אינו בא על חשבון ההשמטה.")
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


class Notice(NamedTuple):
    """One thing to do, for any number of students."""

    what: Text
    students: list[Student]

    def __str__(self) -> str:
        return f"{self.what.en}: {some_of(self.students)}."


def some_of(students: list[Student]) -> str:
    more = f" and {len(students) - _NAMED} more (see the page)" if students[_NAMED:] else ""
    return ", ".join(student.id for student in students[:_NAMED]) + more


def rule_in_words(term: Term) -> list[Text]:
    weights = {column.weight for column in term.columns}
    sentences = [_MEAN.format(mean=_WEIGHTED if len(weights) > 1 else _PLAIN)]
    if len(weights) > 1:
        listed = ", ".join(f"`{column.lesson} × {column.weight:g}`" for column in term.columns)
        sentences.append(_WEIGHTS.format(weights=listed))
    if best := term.rule.best:
        words = _DROPPING if term.drops else _NOT_DROPPING
        sentences.append(words.format(best=best, counted=best + term.drops))
    if term.rule.excused:
        sentences += [_EXCUSED, _STILL_DROPS] if term.drops else [_EXCUSED]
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


def notices(term: Term) -> list[Notice]:
    concerned = defaultdict(list)
    for column in term.columns:
        for row in term.rows:
            for kind, student in _troubles(row, column):
                concerned[kind, column.lesson].append(student)
    found = [
        Notice(what.format(lesson=column.lesson), students)
        for kind, what in _NOTICES.items()
        for column in term.columns
        if (students := concerned[kind, column.lesson])
    ]
    known = {alias for row in term.rows for alias in row.person.aliases}
    strangers = [Student(id) for id in term.rule.excused if loose_id(id) not in known]
    return [*found, Notice(_STRANGERS, strangers)] if strangers else found


def _troubles(row: Row, column: Column) -> Iterator[tuple[str, Student]]:
    """Only what bears on the total."""
    state, standing = row.cells[column.lesson]
    if not column.weight or state == "excused":
        return
    if row.student.is_provisional:
        if not standing:
            return
        yield "unnamed", row.student
    if state in UNSETTLED and row.status == "incomplete":
        yield state, row.student
    if not standing:
        return
    if sum(bool(each.result) for each in row.person.standings(column.lesson)) > 1:
        yield "twice", standing.student
    if state == "missing" and standing.student.submitted_at:
        yield "uncollected", row.student
    is_draft = standing.has_score and standing.student.is_draft
    if is_draft:
        yield "draft", row.student
    # A draft is one of the flags.
    if sum(kind == "flagged" for kind, _ in standing.concerns()) > is_draft:
        yield "flagged", row.student
