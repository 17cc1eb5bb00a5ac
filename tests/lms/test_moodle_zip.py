import io
import zipfile
from dataclasses import replace

import pytest

from autograder.course.errors import Refusal
from autograder.gradebook.students import Student
from autograder.intake.archive import folder_files, zip_files
from autograder.lms.moodle.download import read_download
from tests.lms.moodle_samples import (
    IDENTITY,
    LAYOUTS,
    Person,
    as_zip,
    download_files,
    download_zip,
    simulated_class,
    worksheet_csv,
)

CLASS = simulated_class()


def entries(files):
    """`files` is names, or names with their contents."""
    contents = files if isinstance(files, dict) else dict.fromkeys(files, b"{}")
    return zip_files(io.BytesIO(as_zip(contents)), "download.zip")


def sort_download(files, students):
    return read_download(files, {student.id: student for student in students})


def names(download):
    return {h.student: [entry.name for entry in h.files] for h in download.attempts}


@pytest.fixture
def enrolled(read):
    return read(worksheet_csv(CLASS)).students


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("options", [{}, {"blind": "משתתף"}, {"wrapper": "week_1/הגשות/"}])
def test_each_student_gets_their_own_files(enrolled, layout, options):
    people = [replace(p, files={"_hw 1.ipynb": p.email.encode()}) for p in CLASS[:3]]
    found = entries(download_files(people, layout, **options))
    download = sort_download(found, enrolled)
    assert names(download) == {p.id_number: ["_hw 1.ipynb"] for p in people}
    assert [h.files[0].read(1).decode() for h in download.attempts] == [p.email for p in people]
    assert list(download.students.values()) == enrolled
    assert [h.time for h in download.attempts] == [s.submitted_at for s in enrolled[:3]]
    assert not download.warnings


def test_an_unzipped_download(tmp_path, enrolled):
    person = replace(CLASS[0], files={"work/hw.ipynb": b"{}"})
    zipfile.ZipFile(io.BytesIO(download_zip([person]))).extractall(tmp_path)
    assert names(sort_download(folder_files(tmp_path), enrolled)) == {
        "012345674": ["work/hw.ipynb"]
    }


def test_own_paths_are_safe_and_distinct():
    prefix = "A_1_assignsubmission_"
    files = ["file_../x.py", "file_.DS_Store", "file_/x.py", "onlinetext/onlinetext.html"]
    download = sort_download(entries([prefix + name for name in files]), [])
    assert names(download) == {"participant-1": ["x.py", "copy-2/x.py", "onlinetext.html"]}


def test_clutter_alone_is_no_hand_in():
    assert sort_download(entries(["A_1_assignsubmission_file_.DS_Store"]), []).attempts == []


def test_plain_folders_are_no_download():
    assert not sort_download([], [])
    assert not sort_download(entries(["a/A_1_assignsubmission_file_x.py", "b/x.py", "c.py"]), [])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("class.zip", download_zip(CLASS), "give that zip itself"),
        ("bank.xml", b'<?xml version="1.0"?>\n<quiz>\n<question type="cloze">', "Moodle quiz"),
    ],
    ids=["download", "quiz"],
)
def test_moodles_other_files_are_no_students(name, content, cause):
    with pytest.raises(Refusal, match=f"^{name} .*{cause}"):
        sort_download(entries({name: content, "worksheet.csv": worksheet_csv(CLASS)}), [])
    assert not sort_download(entries({f"123/{name}": content}), [])


def test_a_students_own_zip_is_left_to_the_judge():
    files = {"1.zip": download_zip(CLASS[:1]), "2.zip": download_zip(CLASS)[:99]}
    assert not sort_download(entries(files), [])


def test_no_worksheet_still_grades():
    download = sort_download(entries(download_files(CLASS[:1])), [])
    first = Student("participant-48213", "סטודנט ראשון", participant="48213")
    assert download.students == {first.id: first}
    assert list(names(download)) == ["participant-48213"]
    assert "no worksheet" in download.warnings[0]
    again = sort_download(entries(download_files(CLASS[:2])), [first])
    assert list(again.students) == ["participant-48213", "participant-48207"]


@pytest.mark.parametrize("roster", [[], [Student("a", "First Last")]])
@pytest.mark.parametrize("word", ["Participant", "משתתף"])
def test_blind_marking_is_named(roster, word):
    download = sort_download(entries(download_files(CLASS[:1], blind=word)), roster)
    assert download.students["participant-48213"].is_anonymous
    (note,) = download.warnings
    assert note.startswith("Marking is blind")


def test_names_revealed_after_the_worksheet_was_downloaded(read):
    blind = read(worksheet_csv(CLASS[:2], without=IDENTITY)).students
    assert len(sort_download(entries(download_files(CLASS[:2])), blind).attempts) == 2


def test_the_serial_is_that_of_the_newest_file():
    files = entries(f"A_1_assignsubmission_file/{name}" for name in "abc")
    files = [file._replace(saved=saved) for file, saved in zip(files, [5, 9, 7])]
    assert sort_download(files, []).attempts[0].serial == 9


def test_a_lasting_id_beats_a_provisional_one(enrolled):
    earlier = Student("participant-48213", participant="48213")
    download = sort_download(entries(download_files(CLASS[:1])), [*enrolled, earlier])
    assert list(names(download)) == ["012345674"]


def test_nothing_is_dropped_silently(enrolled):
    files = download_files([CLASS[0], Person(5, "Newcomer")]) | {"stray.ipynb": b"{}"}
    download = sort_download(entries(files), enrolled)
    assert list(names(download)) == ["012345674", "participant-5"]
    no_file, stray, no_row = download.warnings
    assert "no file" in no_file and "123456782" in no_file and "987654324" not in no_file
    assert "participant-5 (Newcomer)" in no_row
    assert "stray.ipynb" in stray


def test_another_assignments_worksheet(enrolled):
    with pytest.raises(Refusal, match="different assignments"):
        sort_download(entries(download_files([replace(CLASS[0], number=9)])), enrolled)


def test_a_plain_roster_joins_by_unique_names_only():
    roster = [Student("a", "כ\"ץ, ג'וני"), Student("b", "Twice Here"), Student("c", "twice here")]
    roster += [Student("d", "Twice There"), Student("e")]
    in_zip = ["ג'וני כ\"ץ", "Twice Here", "Twice There", "Twice There"]
    people = [Person(number, name) for number, name in enumerate(in_zip)]
    download = sort_download(entries(download_files(people)), roster)
    assert list(names(download)) == ["a", "participant-1", "participant-2", "participant-3"]
    assert download.students["a"] == replace(roster[0], participant="0")
    assert "1 of 4 submissions were matched to it by name" in download.warnings[1]


@pytest.mark.parametrize(
    "prefix",
    [
        "Team 3_907",
        "קבוצה א_907",
        "Pair 1_1",
        "Team 3-First Last_48213",
        "Owls-First Last_48213",
        "Owls-Participant_48213",
        "Default group",
        "Default group-A B_48213",
        "קבוצת בררת־המחדל",
    ],
)
def test_a_group_assignment_with_no_worksheet_is_refused(prefix):
    found = entries([f"{prefix}_assignsubmission_file/hw.ipynb"])
    with pytest.raises(Refusal, match=r"This is a group assignment .* give that to --roster"):
        sort_download(found, [Student("a", "First Last")])


def test_a_hyphenated_name_is_no_group():
    roster = [Student("a", "First-Middle Last"), Student("b", "Middle Last")]
    download = sort_download(entries(download_files([Person(1, "First-Middle Last")])), roster)
    assert list(names(download)) == ["a"]
