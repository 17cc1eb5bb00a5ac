"""From Canvas's download to the files that it imports, on the toy course."""

import zipfile

from tests.lms.canvas_samples import gradebook_csv
from tests.lms.moodle_samples import as_zip
from tests.toy import MIDRANGE, as_bytes, read_csv


def test_an_evening_with_canvas(toy):
    toy.configure('DEADLINES = {"stats": {"due": "2026-03-14 23:59", "percent_per_day": 10}}')
    right, wrong = as_bytes(toy.solved()), as_bytes(toy.solved(mean=MIDRANGE))
    both = {"owls_LATE_5513_880502_hw.ipynb": right, "studenttest_9999_880001_hw.ipynb": right}
    gradebook = gradebook_csv({"HW: stats (7731)": "60.00", "Exam (7732)": "100.00"})
    files = {
        "older.zip": as_zip(both | {"onestudent_5512_880431_hw.ipynb": wrong}),
        "newer.zip": as_zip(both | {"onestudent_5512_880600_hw-1.ipynb": right}),
        "gradebook.csv": gradebook,
        "next-year.csv": b"Student,ID,SIS User ID,SIS Login ID,Section\nStudent 09,6612,909,nine,A",
    }
    for name, data in files.items():
        (toy.root / name).write_bytes(data)

    said = toy.run("grade", "stats", "newer.zip", exit=[1]).stdout
    assert "The class: 2 graded." in said and "provisional ids such as participant-5512" in said

    said = toy.run("grade", "stats", "older.zip", "--roster", "gradebook.csv", exit=[1]).stdout
    assert "older than work that we hold, and change nothing, for: 012345674." in said
    assert "(flagged): Canvas marks this LATE" in said and "moved" not in said
    assert "owls (under 312345622)" in said and "Nothing from: 5514" in said

    said = toy.run("attempts", "stats", "312345622", "--time", "2026-03-16 10:00").stdout
    assert "312345622 moved: 10 -> 7.6" in said
    toy.run("attempts", "stats", "312345622", "--with", "5514")
    assert "another year" in toy.refuses("grade", "stats", "--roster", "next-year.csv")

    toy.run("export", "stats", "--to", "canvas", "-o", "upload")
    assert [list(row.values()) for row in read_csv(toy.root / "upload" / "grades.csv")] == [
        ["    Points Possible", "", "", "", "", "60"],
        ["One, Student", "5512", "012345674", "one@example.org", "A", "50"],
        ["שני, סטודנט", "5513", "312345622", "two", "A and B", "38"],
        ["Three, Student", "5514", "", "three", "B", "38"],
    ]
    with zipfile.ZipFile(toy.root / "upload" / "feedback.zip") as feedback:
        assert {name: feedback.read(name).decode() for name in feedback.namelist()} == {
            "student_5512_880600_feedback.html": toy.feedback("012345674"),
            "student_5513_880502_feedback.html": toy.feedback("312345622"),
        }
