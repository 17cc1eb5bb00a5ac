import pytest

from autograder.course.errors import Refusal
from autograder.gradebook.students import Student
from autograder.lms.systems import READERS
from tests.lms.canvas_samples import files_named, gradebook_csv

ONE = "onestudent_5512_880431_hw.ipynb"


@pytest.fixture
def listed(read):
    return read(gradebook_csv()).students


def download(*names, students=()):
    files, known = files_named(*names), {student.id: student for student in students}
    return next(filter(None, (read(files, known) for read in READERS)), None)


@pytest.mark.parametrize("wrapper", ["", "submissions/", "intro_2027_1_hw/submissions (1)/"])
def test_a_download(listed, wrapper):
    names = [
        "onestudent_5512_880440_data.csv",
        ONE,
        "שניסטודנט_LATE_5513_880502_תרגיל 1-1.ipynb",
        "threestudent_5514_text.html",
        "לדוגמהתלמיד_9999_880001_hw.ipynb",  # the gradebook's Test Student, translated
    ]
    found = download(*(wrapper + name for name in names), students=listed)
    assert [
        (a.student, [file.name for file in a.files], a.serial, a.address, bool(a.doubt))
        for a in found.attempts
    ] == [
        ("012345674", ["hw.ipynb", "data.csv"], 880440, "5512_880440", False),
        ("312345622", ["תרגיל 1-1.ipynb"], 880502, "5513_880502", True),
        ("5514", ["text.html"], 0, "", False),
    ]
    assert {(attempt.time, attempt.lms) for attempt in found.attempts} == {(None, "Canvas")}
    assert (list(found.students.values()), found.warnings) == (listed, [])


@pytest.mark.parametrize("has_roster", [True, False])
@pytest.mark.parametrize(
    ("name", "file", "is_late"),
    [
        ("last--first_late_5512_880431_hw.ipynb", "hw.ipynb", True),
        ("de_last2first_5512_880431_my_hw_1.ipynb", "my_hw_1.ipynb", False),
        ("team_3_5512_880431_1_hw.ipynb", "1_hw.ipynb", False),
        ("team_3_LATE_5512_link.html", "link.html", True),
        ("student01_5512_880431_123456782_312345622_hw.py", "123456782_312345622_hw.py", False),
        ("lastfirst_5512_880431_LATE_1_2_hw.ipynb", "LATE_1_2_hw.ipynb", False),
        ("lastfirst_5512_880431_text.html", "text.html", False),
        ("lastfirst_5512_8804_hw.ipynb", "hw.ipynb", False),
        ("lastfirst_5512_880431_timestamp.txt", "_timestamp.txt_", False),
        ("lastfirst_5512_880431_..", "_.._", False),
    ],
)
def test_names(listed, has_roster, name, file, is_late):
    (attempt,) = download(name, students=listed if has_roster else []).attempts
    assert attempt.student == ("012345674" if has_roster else "participant-5512")
    assert ([each.name for each in attempt.files], bool(attempt.doubt)) == ([file], is_late)


def test_two_files_of_one_name_are_both_kept():
    (attempt,) = download(ONE, "onestudent_5512_880432_HW.ipynb").attempts
    assert [file.name for file in attempt.files] == ["hw.ipynb", "880432-HW.ipynb"]


def test_with_no_gradebook():
    found = download(ONE)
    assert found.students["participant-5512"].lms_id == "5512"
    assert "provisional ids such as participant-5512" in found.warnings[0]


@pytest.mark.parametrize("known", [Student("012345674", lms_id="5512"), Student("5512")])
def test_a_student_who_is_known_from_elsewhere(known):
    found = download(ONE, students=[known])
    assert found.students == {known.id: Student(known.id, participant="5512", lms_id="5512")}
    assert found.warnings == []


def test_a_stranger_and_a_stray_file_are_reported(listed):
    names = [ONE, "newstudent_6000_880433_hw.ipynb", "mailed.ipynb", "gradebook.csv"]
    stranger, stray = download(*names, students=listed).warnings
    assert "participant-6000 [newstudent]" in stranger and ": mailed.ipynb;" in stray


def test_a_group_is_told_by_its_name(listed):
    names = ["owls_5512_880431_hw.ipynb", "studentthree_5514_880432_hw.ipynb"]
    (warning,) = download(*names, students=listed).warnings
    assert "only: owls (under 012345674). " in warning and "LESSON ID --with ID`" in warning


@pytest.mark.parametrize("ids", [[], ["012345674", "312345622", "123456782", "123", "456"]])
@pytest.mark.parametrize(
    "names",
    [
        ["012345674_312345622_hw1.ipynb"],
        ["hw1_012345674_312345622.ipynb"],
        ["hw_123_456_final.ipynb"],
        ["תרגיל1_123_456_סופי.ipynb"],
        ["stats_12345674_312345622_final.ipynb"],
        ["one_two_123_456_hw.ipynb"],
        ["012345674_312345622_123456782_hw1.ipynb"],
        ["stats_123_456_a.ipynb", "stats_124_457_a.ipynb", "stats_125_458_a.ipynb"],
        ["intro_2027_1_hw/123.ipynb"],
        [ONE, "123.ipynb", "456.ipynb"],
        ["123/submission_metadata.yml", "456/hw.ipynb"],
    ],
)
def test_names_that_people_type_are_no_download(names, ids):
    assert download(*names, students=map(Student, ids)) is None


def test_typed_names_in_a_canvas_class(listed):
    assert download("stats_5514_312345622_final.ipynb", students=listed) is None
    assert download(f"312345622/{ONE}", students=listed) is None


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["anon_k3Xq9_880431_hw.ipynb", "LATE_anon_12345_880432_hw.ipynb"], "anonymous"),
        (["all/anon_k3Xq9_text.html"], "anonymous"),
        (["lastfirst_7001_990431_hw.ipynb"], "different courses or years"),
        ([ONE, "a_7001_990431_hw.ipynb", "b_7002_990432_hw.ipynb"], r"Most .* \(7001, 7002\)"),
        (["student_5512_880431_feedback.html"], "the feedback that `course export` wrote"),
        (["studenttest_9998_880001_hw.ipynb"], "only the work of Canvas's Test Student"),
        (["submission_101/hw.ipynb", "submission_metadata.yml"], "Gradescope"),
        (
            ["a/assignment_7_export/101.pdf", "a/assignment_7_export/submission_metadata.yml"],
            "Grades",
        ),
        (["export/submission_101/hw.ipynb", "export/submission_102/hw.ipynb"], "Gradescope"),
    ],
)
def test_what_is_refused_by_name(listed, names, cause):
    with pytest.raises(Refusal, match=cause):
        download(*names, students=listed)


def test_a_moodle_worksheet_is_no_roster_for_canvas():
    with pytest.raises(Refusal, match="Moodle worksheet"):
        download(ONE, students=[Student("1", participant="5512", worksheet_row={"a": "b"})])
