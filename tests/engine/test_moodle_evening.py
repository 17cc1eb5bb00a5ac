"""From a simulated Moodle download to the files to upload."""

import zipfile
from datetime import datetime

import pytest

from autograder.lms.moodle.worksheet import grade_header, participant
from tests.lms.moodle_samples import Person, as_zip, download_zip, worksheet_csv
from tests.lms.moodle_samples import simulated_group as group
from tests.toy import MIDRANGE, as_bytes, read_csv


@pytest.fixture
def people(toy):
    def files(notebook):
        return {"hw.ipynb": as_bytes(notebook), "timestamp.txt": b"2000-01-01 00:00:00 UTC"}

    late = datetime(2027, 3, 15, 9, 0)
    return [
        Person(11, "Same Name", "012345674", files=files(toy.solved("he", written="קיצוניים"))),
        Person(12, "Same Name", "123456782", submitted_at=late, files=files(toy.solved())),
        Person(13, "Student C", "000123455", files={"hw.pdf": b"%PDF"}),
        Person(14, "Student D", "987654324", status="nothing", submitted_at=None, files={}),
    ]


def download(toy, people, language="en", layout="folders"):
    (toy.root / "submissions.zip").write_bytes(download_zip(people, layout))
    (toy.root / "worksheet.csv").write_bytes(worksheet_csv(people, language, maximum="120.00"))


def upload(toy, *options, exit=(1,)):
    done = toy.run("export", "stats", "--to", "moodle", "-o", "upload", *options, exit=exit)
    rows = read_csv(toy.root / "upload" / "grades.csv")
    return {participant(row): float(row[grade_header(row)]) for row in rows}, done.stdout


@pytest.mark.parametrize(("language", "layout"), [("en", "folders"), ("he", "flat")])
@pytest.mark.always
def test_two_commands(toy, people, language, layout):
    toy.configure('DEADLINES = {"stats": {"due": "2027-03-14 23:59", "percent_per_day": 10}}')
    download(toy, people, language, layout)
    said = toy.run(
        "grade", "stats", "submissions.zip", "--roster", "worksheet.csv", exit=[1]
    ).stdout
    assert "Nothing from: 987654324" in said

    grades, said = upload(toy)
    assert grades == {"12": 88}
    assert "012345674 [Same Name] is left out" in said and "course grade stats FILE" in said
    assert upload(toy, "--autograded-only")[0] == {"11": 120, "12": 108}
    with zipfile.ZipFile(toy.root / "upload" / "feedback.zip") as feedback:
        assert [name.split("_")[1] for name in feedback.namelist()] == ["11", "12"]


def test_a_group_is_marked_once_and_each_member_has_their_own_grade(toy):
    def work(**answers):
        return {"hw.ipynb": as_bytes(toy.solved(**answers))}

    toy.configure('DEADLINES = {"stats": {"due": "2027-03-14 23:59", "percent_per_day": 10}}')
    late = datetime(2027, 3, 15, 9, 0)
    owls = group("Owls_& Co", 13, 11, 12, submitted_at=late, files=work(written="Outliers."))
    owls[1].extended_until = datetime(2027, 3, 16, 12, 0)
    drafts = group("זוג 2", 11, 13, 14, status="draft", files=work(mean=MIDRANGE))
    download(toy, [*owls, *drafts, *group("Default group", None, 15, 16, files=work())], "he")
    command = ["grade", "stats", "submissions.zip"]
    assert "group assignment" in toy.refuses(*command)
    said = toy.run(*command, "--roster", "worksheet.csv", exit=[1]).stdout
    assert "s11+s12, s13+s14, s15+s16" in said and "does not say who of them" in said

    toy.mark("s12", "written", 2, "Well put.")
    toy.run("attempts", "stats", "s15", "--alone", exit=[1])
    assert upload(toy)[0] == {"11": 108, "12": 120, "13": 85, "14": 85, "15": 100}
    assert all("Well put." in toy.feedback(id) for id in ("s11", "s12"))
    assert ["Days late" in toy.feedback(id) for id in ("s11", "s12")] == [True, False]

    grades, said = upload(toy, "--without-drafts")
    assert list(grades) == ["11", "12", "15"]
    assert "cannot deliver a feedback file to s15" in said and "s16" not in said
    with zipfile.ZipFile(toy.root / "upload" / "feedback.zip") as feedback:
        (name,) = feedback.namelist()
        assert name.startswith("group_13_") and b"Well put." in feedback.read(name)


def test_a_worksheet_that_comes_later_gives_lasting_ids_and_keeps_the_marks(toy, people):
    download(toy, people)
    toy.run("grade", "stats", "submissions.zip", exit=[1])
    toy.mark("participant-11", "written", 2)
    toy.run("grade", "stats", "--roster", "worksheet.csv", exit=[1])
    toy.run("grade", "stats", "submissions.zip", exit=[1])
    scores = {id: row["score"] for id, row in toy.grades().items()}
    assert scores == {"012345674": "12", "123456782": "10", "000123455": "", "987654324": ""}
    assert not list(toy.root.glob("*/participant-*"))


def test_a_replacement_stands_until_moodle_has_something_newer(toy, people):
    download(toy, people)
    command = ["grade", "stats", "submissions.zip", "--roster", "worksheet.csv"]
    toy.run(*command, exit=[1])
    toy.grade({"000123455": toy.solved()}, exit=[0])
    assert "keeps the replacement" in toy.run(*command, exit=[1]).stdout
    people[2].files = {"hw.ipynb": as_bytes(toy.solved(mean=MIDRANGE))}
    download(toy, people)
    assert "000123455 moved: 10 -> 8" in toy.run(*command).stdout


def test_one_student_can_be_picked_from_a_download_and_named_loosely(toy, people):
    download(toy, people)
    command = ["grade", "stats", "submissions.zip", "--roster", "worksheet.csv", "--student"]
    assert "after --roster" in toy.refuses("grade", "stats", "worksheet.csv")
    assert "none of 987654324" in toy.refuses(*command, "987654324")
    assert "1 graded now" in toy.run(*command, "12345674").stdout
    (toy.root / "late.zip").write_bytes(as_zip({"123455/hw.ipynb": as_bytes(toy.solved())}))
    toy.run("grade", "stats", "late.zip")
    (toy.root / "fixed.ipynb").write_bytes(as_bytes(toy.solved()))
    assert "--student ID" in toy.refuses("grade", "stats", "fixed.ipynb")
    scores = {id: row["score"] for id, row in toy.grades().items()}
    assert scores == {"012345674": "10", "123456782": "", "000123455": "10", "987654324": ""}


def test_a_download_with_no_participant_numbers_is_no_one_students_work(toy):
    files = {f"{name}_assignsubmission_file/hw.ipynb": as_bytes(toy.solved()) for name in "AB"}
    (toy.root / "class.zip").write_bytes(as_zip(files))
    assert "none of 123" in toy.refuses("grade", "stats", "class.zip", "--student", "123")


def test_nothing_stale_or_foreign_goes_to_moodle_unannounced(toy, people):
    toy.configure('DEADLINES = {"stats": {"due": "2027-03-20 23:59", "percent_per_day": 10}}')
    download(toy, people[1:2])
    toy.run("grade", "stats", "submissions.zip", "--roster", "worksheet.csv")
    toy.mark("123456782", "mean", 0.5)
    people[1].files = {"hw.ipynb": as_bytes(toy.solved(mean=MIDRANGE))}
    download(toy, people[1:2])
    assert "fresh worksheet" in toy.run("grade", "stats", "submissions.zip", exit=[1]).stdout
    assert "changed after it was marked" in upload(toy, "--autograded-only")[1]

    people[1].number = 99
    download(toy, people[1:2])
    assert "another assignment" in toy.refuses("grade", "stats", "--roster", "worksheet.csv")
