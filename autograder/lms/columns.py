"""What the columns of a roster are called, in English and in Hebrew."""

import re
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import lru_cache


class Column(Enum):
    """Each value lists a column's headers, the preferred one first."""

    ID = (
        "ID number|מספר זיהוי|תעודת זהות|מספר תעודת זהות|מספר זהות|מס' זהות|"
        "ת.ז.|מספר ת.ז.|מס' ת.ז.|"
        "student ID|student ID number|ID|ID no.|student number|student no.|מספר סטודנט|מס' סטודנט"
    )
    USER_NAME = "Username|login|שם משתמש"
    EMAIL = (
        'Email address|email|mail|דוא"ל|כתובת דוא"ל|דואר אלקטרוני|כתובת דואר אלקטרוני|אימייל|מייל'
    )
    FULL_NAME = "Full name|name|student name|שם מלא|שם|שם הסטודנט|שם סטודנט|שם התלמיד"
    FIRST_NAME = "First name|given name|שם פרטי"
    LAST_NAME = "Last name|surname|family name|שם משפחה"

    IDENTIFIER = "Identifier|מזהה|מספר מזהה"
    STATUS = "Status|מצב"
    DUE = "Due date|עד לתאריך"
    GROUP = "Group|קבוצה"
    GRADE = "Grade|ציונים|ציון"
    MAXIMUM = "Maximum grade|ציון מירבי|ציון מרבי"
    SCALE = "Scale|קנה מידה"
    WORKFLOW = "Marking workflow state|מצב מנגנון בדיקה מתקדם"
    CAN_CHANGE = "Grade can be changed|הציון ניתן לשינוי"
    SUBMITTED_AT = "Last modified (submission)|עדכון אחרון (הגשה)|מועד הגשת מטלה (אחרון)"
    GRADED_AT = "Last modified (grade)|עדכון אחרון (ציון)|תאריך שינוי אחרון (ציון)"
    COMMENTS = "Feedback comments|הערות למשוב"

    @property
    def title(self) -> str:
        return self.value.partition("|")[0]

    def header(self, headers: Iterable[str]) -> str:
        """This column's header among `headers`, or an empty string."""
        return _find(self, tuple(headers))

    def cell(self, row: Mapping[str, str]) -> str:
        return row.get(self.header(row), "")


def is_known(header: str) -> bool:
    return letters(header) in _KNOWN


@lru_cache(maxsize=256)  # every row of a file asks the same questions
def _find(column: Column, headers: tuple[str, ...]) -> str:
    present = {letters(header): header for header in headers}
    names = map(letters, column.value.split("|"))
    return next((present[name] for name in names if name in present), "")


def letters(header: str) -> str:
    """Case, spaces and punctuation vary from one typist to the next."""
    return re.sub(r"[\W_]", "", header).casefold()


_KNOWN = {letters(name) for column in Column for name in column.value.split("|")}
