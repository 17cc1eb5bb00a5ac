"""What in a term needs a person: each kind of trouble once, with everyone whom it concerns."""

from collections.abc import Iterator
from typing import NamedTuple

from autograder.gradebook.students import Student, loose_id
from autograder.gradebook.term.table import UNSETTLED, Column, Row, Term
from autograder.kit.text import Text

_NAMED = 20  # in one list on a terminal

# A title and advice by kind, the gravest first.
_WORDS = {
    "error": (
        Text("No total: the grader failed", "אין ציון כולל: תקלה במערכת הבדיקה"),
        Text(
            en="Run `course grade {lesson}` again, or give the scores in `course mark`.",
            he="הריצו שוב `course grade {lesson}`, או הזינו את הניקוד בעזרת `course mark`.",
        ),
    ),
    "unreadable": (
        Text("No total: unreadable work", "אין ציון כולל: הגשות לא קריאות"),
        Text(
            en="Give the scores in `course mark`, or grade a replacement with "
            "`course grade {lesson} FILE --student ID`.",
            he="הזינו את הניקוד בעזרת `course mark`, או בדקו קובץ חלופי בפקודה "
            "`course grade {lesson} FILE --student ID`.",
        ),
    ),
    "ungraded": (
        Text("No total: handed in but ungraded", "אין ציון כולל: הגשות שעוד לא נבדקו"),
        Text("Run `course grade {lesson}`.", "הריצו `course grade {lesson}`."),
    ),
    "unnamed": (
        Text(
            "Provisional ids, which Moodle cannot import", "מזהים זמניים, שאי אפשר לייבא ל-Moodle"
        ),
        Text(
            en="Run `course grade {lesson} --roster FILE` with a worksheet that shows their ID "
            "numbers or e-mails. If marking is blind, reveal the identities in Moodle first.",
            he="הריצו `course grade {lesson} --roster FILE` עם גיליון ציונים שכולל מספרי זיהוי או "
            'כתובות דוא"ל. אם הבדיקה אנונימית, חשפו קודם את הזהויות ב-Moodle.',
        ),
    ),
    "unmatched": (
        Text("No total: unmatched", "אין ציון כולל: לא שויכה הגשה"),
        Text(
            en="Work under a provisional id may be theirs.",
            he="ייתכן שאחת ההגשות עם מזהה זמני היא שלהם.",
        ),
    ),
    "pending": (
        Text("No total: pending", "אין ציון כולל: תשובות שממתינות לבדיקה"),
        Text(
            en="Mark the answers in `course mark`, or add `--autograded-only`.",
            he="בדקו אותן בעזרת `course mark`, או הוסיפו `--autograded-only`.",
        ),
    ),
    "twice": (
        Text("One person with work under two ids", "הגשות של אותו אדם בשני מזהים"),
        Text(
            en="Only that of the id shown counts; `course attempts {lesson}` lists both.",
            he="רק ההגשה של המזהה המוצג נכללת; הפקודה `course attempts {lesson}` מציגה את שתיהן.",
        ),
    ),
    "uncollected": (
        Text("Counted as 0, though Moodle shows a submission", "נחשב 0, אף שלפי Moodle יש הגשה"),
        Text(
            en="No file was collected; grade it with `course grade {lesson} FILE --student ID`.",
            he="לא נאסף קובץ; בדקו אותו בפקודה `course grade {lesson} FILE --student ID`.",
        ),
    ),
    "flagged": (
        Text("Flagged work", "הגשות שסומנו לעיון"),
        Text(
            en="It counts as it stands; `course report {lesson}` gives the reasons.",
            he="הניקוד נכלל כפי שהוא; הסיבות מופיעות בדוח של `course report {lesson}`.",
        ),
    ),
    "draft": (
        Text("Drafts", "טיוטות"),
        Text("They count, though never submitted.", "הן נכללות בציון, אף שלא הוגשו סופית."),
    ),
}
_STRANGERS = (
    Text("Excused, but not in the class", "פטור למי שאינם ברשימת הסטודנטים"),
    Text(
        en="Correct the ids under `TERM` in `course_config.py`.",
        he="תקנו את המזהים בהגדרה `TERM` שבקובץ `course_config.py`.",
    ),
)


class Notice(NamedTuple):
    title: Text
    advice: Text
    students: dict[str, list[Student]]  # by lesson, or under "" if it is about none

    def __str__(self) -> str:
        lists = (
            f"{lesson and f' in {lesson}'}: {some_of(students)}"
            for lesson, students in self.students.items()
        )
        return f"{self.title.en}{';'.join(lists)}. {self.advice.en}"


def some_of(students: list[Student]) -> str:
    more = f" and {len(students) - _NAMED} more (see the page)" if students[_NAMED:] else ""
    return ", ".join(student.id for student in students[:_NAMED]) + more


def notices(term: Term) -> list[Notice]:
    concerned: dict[str, dict[str, list[Student]]] = {kind: {} for kind in _WORDS}
    for column in term.columns:
        for row in term.rows:
            for kind, student in _troubles(row, column):
                concerned[kind].setdefault(column.lesson, []).append(student)
    found = []
    for kind, (title, advice) in _WORDS.items():
        if students := concerned[kind]:
            lesson = next(iter(students)) if len(students) == 1 else "LESSON"
            found.append(Notice(title, advice.format(lesson=lesson), students))
    known = {alias for row in term.rows for alias in row.person.aliases}
    if strangers := [Student(id) for id in term.rule.excused if loose_id(id) not in known]:
        found.append(Notice(*_STRANGERS, {"": strangers}))
    return found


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
