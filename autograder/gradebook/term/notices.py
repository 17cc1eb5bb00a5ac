"""What in a term needs a person: each kind of trouble once, with everyone whom it concerns."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from autograder.course.errors import some
from autograder.gradebook.students import Student, loose_id
from autograder.gradebook.term.table import UNSETTLED, Column, Row, Term
from autograder.kit.text import Text

# A title and advice by kind, the gravest first.
_WORDS = {
    "error": (
        Text("No total: the grader failed", "אין ציון כולל: תקלה במערכת הבדיקה"),
        Text(
            en="Run `course grade {lesson}` again, or give the scores in `course mark {lesson}`.",
            he="הריצו `course grade {lesson}` שוב, או הזינו את הניקוד בעזרת "
            "`course mark {lesson}`.",
        ),
    ),
    "unreadable": (
        Text("No total: unreadable work", "אין ציון כולל: הגשות לא קריאות"),
        Text(
            en="Run `course grade {lesson} FILE --student ID` on a replacement, or give the scores "
            "in `course mark {lesson}`.",
            he="הריצו `course grade {lesson} FILE --student ID` עם קובץ חלופי, או הזינו את הניקוד "
            "בעזרת `course mark {lesson}`.",
        ),
    ),
    "ungraded": (
        Text("No total: ungraded work", "אין ציון כולל: הגשות שעוד לא נבדקו"),
        Text("Run `course grade {lesson}`.", "הריצו `course grade {lesson}`."),
    ),
    "withdrawn": (
        Text("No total: withdrawn work", "אין ציון כולל: הגשות שבוטלו"),
        Text(
            en="Moodle shows it as removed or reopened. To count it, run "
            "`course attempts {lesson} ID` and then again with `--choose N`; with `--choose 0` "
            "it counts as missing.",
            he="לפי Moodle ההגשה הוסרה או נפתחה מחדש. כדי לכלול אותה, הריצו "
            "`course attempts {lesson} ID` ואז שוב בתוספת `--choose N`; עם `--choose 0` "
            "היא תיחשב כאילו לא הוגשה.",
        ),
    ),
    "unnamed": (
        Text("Work under provisional ids", "הגשות עם מזהה זמני"),
        Text(
            en="Run `course grade {lesson} --roster FILE` with a worksheet that shows ID numbers "
            "or e-mails. If marking is blind, reveal the identities in Moodle first, or give the "
            "lesson the weight 0 in `TERM` until then.",
            he="הריצו `course grade {lesson} --roster FILE` עם גיליון ציונים שכולל מספרי זיהוי או "
            'כתובות דוא"ל. אם הבדיקה אנונימית, חשפו קודם את הזהויות ב-Moodle, או תנו לשיעור '
            "בינתיים משקל 0 בהגדרה `TERM`.",
        ),
    ),
    "unmatched": (
        Text("No total: no work matched", "אין ציון כולל: לא שויכה הגשה"),
        Text(
            en="Work under a provisional id may be theirs.",
            he="ייתכן שהגשה עם מזהה זמני שייכת להם.",
        ),
    ),
    "pending": (
        Text("No total: answers pending", "אין ציון כולל: תשובות שממתינות לבדיקה"),
        Text(
            en="Mark them in `course mark {lesson}`, or add `--autograded-only` to leave the "
            "written questions out.",
            he="בדקו אותן בעזרת `course mark {lesson}`, או הוסיפו `--autograded-only` כדי לחשב את "
            "הציון בלי השאלות הפתוחות.",
        ),
    ),
    "twice": (
        Text("One person with work under two ids", "הגשות של אותו אדם עם שני מזהים שונים"),
        Text(
            en="Only the work of the id shown counts; the notes in `term.csv` give the other id.",
            he="רק ההגשה של המזהה המוצג נכללת בציון; המזהה האחר מופיע בהערות שבקובץ `term.csv`.",
        ),
    ),
    "uncollected": (
        Text("Counted as 0, though Moodle shows a submission", "הציון 0, אף שלפי Moodle יש הגשה"),
        Text(
            en="No file counts for them. Unless that was your decision, run "
            "`course grade {lesson} FILE --student ID` on the work.",
            he="אין קובץ שנכלל בציון. אם זו לא הייתה החלטה שלכם, הריצו "
            "`course grade {lesson} FILE --student ID` עם קובץ העבודה.",
        ),
    ),
    "flagged": (
        Text("Flagged work", "הגשות שסומנו לעיון"),
        Text(
            en="It counts as it stands; `course report {lesson}` gives the reasons.",
            he="הניקוד נכלל כפי שהוא; הפקודה `course report {lesson}` מפרטת את הסיבות.",
        ),
    ),
    "draft": (
        Text("Drafts", "טיוטות"),
        Text(
            en="They count, though never submitted. If one should not, run "
            "`course attempts {lesson} ID --choose 0`.",
            he="הן נכללות בציון, אף שלא הוגשו סופית. כדי לפסול טיוטה, הריצו "
            "`course attempts {lesson} ID --choose 0`.",
        ),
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


def some_of(students: Iterable[Student]) -> str:
    return some([student.id for student in students])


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
    if not (column.weight and (cell := row.cells.get(column.lesson))):
        return
    state, standing = cell
    if row.student.is_provisional:
        yield "unnamed", row.student
    if state in UNSETTLED and row.status == "incomplete":
        yield state, row.student
    if not standing or state == "withdrawn":
        return
    if sum(bool(each.result) for each in row.person.standings(column.lesson)) > 1:
        yield "twice", standing.student
    if state == "missing" and standing.student.submitted_at:
        yield "uncollected", row.student
    if standing.score and standing.student.id in column.drafts:
        yield "draft", row.student
    # Their own draft is one of the flags.
    if sum(kind == "flagged" for kind, _ in standing.concerns()) > standing.is_flagged_draft:
        yield "flagged", row.student
