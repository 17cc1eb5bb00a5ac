"""Simulated Moodle downloads and grading worksheets, laid out as Moodle's source writes them."""

import csv
import io
import re
import zipfile
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

import openpyxl

ZONE = ZoneInfo("Asia/Jerusalem")

# What follows "<name>_<number>_assignsubmission_file" in an entry's name.
LAYOUTS = {"folders": "/", "old-folders": "_/", "flat": "_"}

HEBREW = {
    "Identifier": "מזהה",
    "Full name": "שם מלא",
    "ID number": "מספר זיהוי",
    "Username": "שם משתמש",
    "Email address": 'דוא"ל',
    "Status": "מצב",
    "Due date": "עד לתאריך",
    "Group": "קבוצה",
    "Grade": "ציונים",
    "Maximum grade": "ציון מירבי",
    "Scale": "קנה מידה",
    "Grade can be changed": "הציון ניתן לשינוי",
    "Last modified (submission)": "עדכון אחרון (הגשה)",
    "Last modified (grade)": "עדכון אחרון (ציון)",
    "Feedback comments": "הערות למשוב",
}
IDENTITY = ("Full name", "ID number", "Username", "Email address")
_STATUSES = {
    "submitted": {"en": "Submitted for grading", "he": "הוגש למתן ציון"},
    "draft": {"en": "Draft (not submitted)", "he": "מצב טיוטה ( לא הוגש)"},
    "nothing": {"en": "No submission", "he": "טרם הוגש"},
    "reopened": {"en": "Reopened", "he": "נפתח מחדש"},
}
_EXTENSION = {"en": "Extension granted until: ", "he": "ניתנה הארכת זמן עד: "}
_DAYS = ["שני", "שלישי", "רביעי", "חמישי", "שישי", "שבת", "ראשון"]
_MONTHS = "ינואר פברואר מרץ אפריל מאי יוני יולי אוגוסט ספטמבר אוקטובר נובמבר דצמבר"


@dataclass
class Person:
    """A simulated participant. Times are local, as Moodle shows them."""

    number: int
    name: str
    id_number: str = ""
    email: str = ""
    user_name: str = ""
    status: str = "submitted"  # or "draft", "nothing", "reopened"
    submitted_at: datetime | None = datetime(2027, 3, 14, 14, 5)
    extended_until: datetime | None = None
    graded_at: datetime | None = None
    grade: str = ""
    comment: str = ""
    is_locked: bool = False
    files: dict[str, bytes] = field(default_factory=lambda: {"hw.ipynb": b"{}"})
    group: str = ""  # in a group assignment, every person has one
    group_id: int | None = None  # the default group has none


def simulated_class():
    """On time, extended (with a namesake), a draft, and one who handed in nothing."""
    late, until = datetime(2027, 3, 16, 0, 30), datetime(2027, 3, 21, 23, 59)
    return [
        Person(48213, "סטודנט ראשון", "012345674", "first@example.org"),
        Person(48207, "Student Two", "123456782", "two@example.org", "", "submitted", late, until),
        Person(48220, "Student Two", "000123455", "other@example.org", status="draft"),
        Person(48201, "ג'וני כ\"ץ", "987654324", "none@example.org", "", "nothing", None, files={}),
    ]


def simulated_group(name, group_id, *numbers, **details):
    """Its members. The student whose participant number is 7 has the id `s7`."""
    details.setdefault("files", {"hw.ipynb": f"{name} {group_id}".encode()})
    details |= {"group": name, "group_id": group_id}
    return [Person(n, f"Student {n:02}", f"s{n}", **details) for n in numbers]


def moodle_date(moment, language="en"):
    if moment is None:
        return "-"
    day, month = f"{moment:%A}", f"{moment:%B}"
    if language == "he":
        day, month = f"יום {_DAYS[moment.weekday()]}", _MONTHS.split()[moment.month - 1]
    return f"{day}, {moment.day} {month} {moment.year}, {moment.hour % 12 or 12}:{moment:%M %p}"


def worksheet_rows(people, language="en", *, maximum="100.00", without=("Username",), extra=None):
    """The header and the rows. Blind marking is `without=IDENTITY`.

    `extra` adds or replaces columns: an English header, and a cell for each person.
    """
    rows = [_row(person, language, maximum) for person in people]
    for header, cells in (extra or {}).items():
        for row, cell in zip(rows, cells, strict=True):
            row[header] = cell
    headers = [header for header in rows[0] if header not in without]
    shown = [HEBREW.get(header, header) for header in headers] if language == "he" else headers
    return [shown, *([row[header] for header in headers] for row in rows)]


def worksheet_csv(people, language="en", **options):
    return as_csv(worksheet_rows(people, language, **options))


def as_csv(rows, separator=",", encoding="utf-8-sig", newline="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=newline).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Sheet {index + 1}")
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def download_files(people, layout="folders", *, blind="", wrapper="", per_member=False):
    """Each entry's name and content. `blind` is the word that stands for every name.

    A group has one copy, or with `per_member` one for each member, as before Moodle 4.1.
    """
    files = {}
    for person in people:
        name, number = blind or person.name, person.number
        if person.group and per_member:
            name = f"{person.group}-{name}"
        elif person.group:
            name, number = person.group, person.group_id
        name = re.sub("[&<>\"`|':\\\\/]", "", name.replace("_", " "))
        owner = name if number is None else f"{name}_{number}"
        prefix = f"{wrapper}{owner}_assignsubmission_file{LAYOUTS[layout]}"
        for path, content in person.files.items():
            files[prefix + (path.rpartition("/")[2] if layout == "flat" else path)] = content
    return files


def download_zip(people, layout="folders", **options):
    return as_zip(download_files(people, layout, **options))


def as_zip(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def _row(person, language, maximum):
    until = person.extended_until
    extension = _EXTENSION[language] + moodle_date(until, language) if until else ""
    prefix, yes, no = ("משתתף:", "כן", "לא") if language == "he" else ("Participant ", "Yes", "No")
    return {
        "Identifier": f"{prefix}{person.number}",
        "Full name": person.name,
        "ID number": person.id_number,
        "Username": person.user_name,
        "Email address": person.email,
        "Status": f"{_STATUSES[person.status][language]} - {extension} - ",
        **({"Group": person.group} if person.group else {}),
        "Grade": person.grade,
        "Maximum grade": maximum,
        "Grade can be changed": no if person.is_locked else yes,
        "Last modified (submission)": moodle_date(person.submitted_at, language),
        "Last modified (grade)": moodle_date(person.graded_at, language),
        "Feedback comments": person.comment,
    }
