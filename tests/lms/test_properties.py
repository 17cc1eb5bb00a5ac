import html
import io
import re
from contextlib import suppress
from datetime import UTC, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.course.errors import Refusal
from autograder.gradebook.students import safe_id
from autograder.intake.archive import zip_files
from autograder.lms.dates import Dates
from autograder.lms.moodle.download import read_download
from tests.lms import moodle_samples as moodle
from tests.lms.standings import csv_rows, moodle_upload, standing

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
languages = st.sampled_from(["en", "he"])
layouts = st.sampled_from(list(moodle.LAYOUTS))
awkward = st.text("aב1 _-.,;=\"'<&\\/\n", max_size=12)
CLASS = moodle.simulated_class()
FILES = [
    moodle.worksheet_csv(CLASS),
    moodle.worksheet_csv(CLASS, "he"),
    moodle.as_xlsx(moodle.worksheet_rows(CLASS)),
    b"id,name\n12345674,A\n123456782,B\n",
]


@quick
@given(st.sampled_from(FILES), st.floats(0, 1), st.integers(0, 20), st.binary(max_size=8))
def test_a_damaged_roster_is_read_or_refused(read, data, place, lost, junk):
    start = int(place * len(data))
    with suppress(Refusal):
        students = read(data[:start] + junk + data[start + lost :]).students
        ids = [student.id for student in students]
        assert ids and len(set(ids)) == len(ids) and ids == [safe_id(i) for i in ids]
        upload = moodle_upload([standing(student) for student in students], {})
        assert len(csv_rows(upload.grades)) == len(students)


@quick
@given(st.datetimes(datetime(2001, 1, 1), datetime(2099, 1, 1)), languages)
def test_every_date_that_moodle_writes_is_read(moment, language):
    expected = moment.replace(second=0, microsecond=0, fold=0, tzinfo=moodle.ZONE).astimezone(UTC)
    assert Dates([], moodle.ZONE).read(moodle.moodle_date(moment, language)) == expected


@quick
@given(st.lists(st.tuples(awkward, awkward), min_size=1, max_size=4), layouts)
def test_files_reach_their_owners_whatever_the_names(named, layout):
    people = [
        moodle.Person(number, f"A{name}", files={f"{path}x": str(number).encode()})
        for number, (name, path) in enumerate(named)
        if "._" not in path.replace("\n", "")  # macOS clutter
    ]
    entries = zip_files(io.BytesIO(moodle.download_zip(people, layout)), "download.zip")
    attempts = read_download(entries, {}).attempts if people else []
    assert [each.student for each in attempts] == [f"participant-{p.number}" for p in people]
    for student_id, (entry,), *_ in attempts:
        assert student_id == f"participant-{entry.read(1).decode()}"
        assert not {"", ".."} & set(entry.name.split("/"))


@quick
@given(awkward, awkward, awkward, st.integers(0, 80), languages)
def test_any_text_survives_the_upload(read, name, earlier, comment, tenths, language):
    person = moodle.Person(7, name, comment=earlier)
    (student,) = read(moodle.worksheet_csv([person])).students
    one = standing(student, tenths / 10, comment=comment, language=language)
    data = moodle_upload([one], {}).grades
    (row,) = csv_rows(data)
    shown = " ".join(html.unescape(re.sub("<[^>]*>", "", row["Feedback comments"])).split())
    assert float(row["Grade"]) == tenths + 10
    assert " ".join(earlier.split()) in shown
    assert re.sub("[^aב]", "", comment) in re.sub("[^aב]", "", shown)  # the rest may be Markdown
    assert b"\\" not in data
    assert not any(cell.startswith("=") for cell in row.values())
