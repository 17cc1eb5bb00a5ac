"""Moodle's group assignments, from the download to the upload."""

import io
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from autograder.course.errors import Refusal
from autograder.gradebook.standing import Counted
from autograder.intake.archive import zip_files
from autograder.lms.moodle.download import read_download
from autograder.pages.feedback import feedback_page
from tests.lms.moodle_samples import IDENTITY, LAYOUTS, download_zip, worksheet_csv
from tests.lms.moodle_samples import simulated_group as group
from tests.lms.standings import csv_rows, moodle_upload, standing
from tests.pages.samples import COURSE, LESSON

NOTHING = {"status": "nothing", "submitted_at": None, "files": {}}
# Each group's id is also the participant number of someone in another group.
CLASS = [*group("Owls_& Co", 3, 2, 1), *group("זוג ג'", 1, 3, 4), *group("Idle", 2, 5, **NOTHING)]


@pytest.fixture
def sort(read):
    def sort(people, rows=None, language="en", layout="folders", without=(), **options):
        students = read(worksheet_csv(rows or people, language, without=without)).students
        files = zip_files(io.BytesIO(download_zip(people, layout, **options)), "download.zip")
        return read_download(files, {student.id: student for student in students})

    return sort


def credited(download):
    return {attempt.students: attempt.address for attempt in download.attempts}


def standings(download, **changes):
    """What the gradebook makes of it. `changes` are by student."""
    return [
        standing(
            download.students[id], attempt=Counted(address=attempt.address), **changes.get(id, {})
        )
        for attempt in download.attempts
        for id in attempt.students
    ]


def upload(everyone):
    return moodle_upload(everyone, {s.student.id: f"for {s.student.id}" for s in everyone})


def individuals(people):
    return [replace(person, group="") for person in people]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("language", ["en", "he"])
def test_one_attempt_a_group(sort, layout, language):
    download = sort(CLASS, language=language, layout=layout)
    assert credited(download) == {("s1", "s2"): "3", ("s3", "s4"): "1"}
    first = download.attempts[0]
    assert (first.time, first.doubt) == (datetime(2027, 3, 14, 12, 5, tzinfo=UTC), None)
    assert [file.read(1) for file in first.files] == [b"Owls_& Co 3"]
    assert not download.warnings


@pytest.mark.parametrize("per_member", [False, True])
def test_blind_marking(sort, per_member):
    download = sort(CLASS, without=IDENTITY, blind="Participant", per_member=per_member)
    assert next(iter(credited(download))) == ("participant-1", "participant-2")
    assert all(student.is_anonymous for student in download.students.values())


@pytest.mark.parametrize(("in_worksheet", "in_download"), [("A & B", "A amp; B"), ("Why?", "Why*")])
def test_a_name_as_the_download_spells_it(sort, in_worksheet, in_download):
    assert credited(sort(group(in_download, 9, 1), group(in_worksheet, 9, 1))) == {("s1",): "9"}


def test_a_copy_for_each_member_is_one_attempt_and_feedback_goes_to_each(sort):
    people = [*group("Same", 1, 1, 2), *group("Same", 2, 3, 4), *group("Default group", None, 5)]
    download = sort(people, layout="old-folders", per_member=True)
    assert list(credited(download)) == [("s1", "s2"), ("s3", "s4"), ("s5",)]
    result = upload(standings(download))
    assert result.feedback["participant_2_assignsubmission_file_feedback.html"] == "for s2"
    assert (len(result.feedback), result.shared, result.warnings) == (5, {}, [])


@pytest.mark.parametrize("in_download", ["Default group", "קבוצת בררת־המחדל"])
def test_the_default_group_is_credited_with_a_doubt_and_gets_no_file(sort, in_download):
    download = sort(group(in_download, None, 1, 2), group("Default group", None, 1, 2))
    assert credited(download) == {("s1", "s2"): ""}
    assert "does not say who of them" in download.attempts[0].doubt.en
    result = upload(standings(download))
    assert not result.feedback and not result.shared
    rows = csv_rows(result.grades)
    assert [row["Grade"] for row in rows] == ["70", "70"]
    assert "feedback file" not in rows[0]["Feedback comments"]
    assert "cannot deliver a feedback file to s1 (Student 01), s2" in result.warnings[0]


def test_one_student_in_no_group_is_no_doubt(sort):
    assert sort(group("Default group", None, 1)).attempts[0].doubt is None


def test_a_sentence_is_no_group(sort):
    sentence = "Not a member of any group, so unable to make submissions."
    rows = [*CLASS, *group(sentence, None, 8, 9, **NOTHING)]
    download = sort([*CLASS, *group(sentence, 7, 8)], rows)
    assert len(download.attempts) == 2
    assert "no row of the worksheet is in the group" in download.warnings[0]


@pytest.mark.parametrize(
    ("other", "named"),
    [
        (group("A B", 6, 3), "'A B_5' and 'A B_6'"),
        (group("A_B", 6, 3, **NOTHING), "'A B' and 'A_B'"),
    ],
)
def test_groups_with_one_name_are_refused(sort, other, named):
    with pytest.raises(Refusal, match=f"{named}.*rename them in Moodle"):
        sort([*group("A B", 5, 1, 2), *other])


def test_a_namesake_group_that_handed_in_nothing_gets_nothing(sort):
    download = sort([*group("Same", 5, 1, 2), *group("Same", 6, 3, **NOTHING)])
    assert credited(download) == {("s1", "s2"): "5"}
    assert "Not credited" in download.warnings[0] and "s3" in download.warnings[0]


def test_rows_with_different_times_are_a_doubt(sort):
    other = group("Same", 6, 2, submitted_at=datetime(2027, 3, 1, 13, 0), files={})
    assert "different times" in sort([*group("Same", 5, 1), *other]).attempts[0].doubt.en


@pytest.mark.parametrize("without", [(), IDENTITY])
@pytest.mark.parametrize("per_member", [False, True])
def test_a_group_download_with_an_individual_worksheet_is_refused(sort, without, per_member):
    people = [*group("Owls", 3, 1, 2), *group("Larks", 1, 3, 4)]
    blind = "Participant" if without else ""
    with pytest.raises(Refusal, match=r"group assignment.*from the same assignment"):
        sort(people, individuals(people), without=without, blind=blind, per_member=per_member)


@pytest.mark.parametrize("blind", ["", "משתתף"])
def test_an_individual_download_with_a_group_worksheet_is_refused(sort, blind):
    with pytest.raises(Refusal, match=r"worksheet is of a group assignment.*same assignment"):
        sort(individuals(CLASS), CLASS, blind=blind)


def test_each_member_has_a_row_and_the_group_one_file_with_nothing_personal(sort):
    result = upload(standings(sort(CLASS), s1={"days_late": 2, "percent_off": 20}))
    rows = csv_rows(result.grades)
    assert [row["Grade"] for row in rows] == ["50", "70", "70", "70"]
    assert ["late" in row["Feedback comments"] for row in rows] == [True, False, False, False]
    assert not result.feedback and not result.warnings
    assert [name.split("_")[:2] for name in result.shared] == [["group", "3"], ["group", "1"]]
    page = feedback_page(COURSE, LESSON, next(iter(result.shared.values())))
    text = page.partition("<body")[2]
    assert "Owls_&amp; Co" in text and "<b>7</b> / 10" in text and "for the whole group" in text
    assert not any(word in text for word in ["Days late", "s1", "s2", "Student 0"])


def test_a_group_whose_marks_differ_gets_no_file(sort):
    result = upload(standings(sort(CLASS), s1={"comment": "For you alone."}))
    assert list(result.shared) == ["group_1_assignsubmission_file_feedback.html"]
    assert "s1 (Student 01), s2 (Student 02): a group gets one file" in result.warnings[0]


def test_partners_who_are_now_in_different_groups_are_told_so(sort, read):
    first, second, *_ = standings(sort(CLASS))
    (moved,) = read(worksheet_csv(group("Idle", 2, 2, **NOTHING), without=())).students
    (warning,) = upload([first, replace(second, student=moved)]).warnings
    assert "now in different groups" in warning and "`course attempts one ID`" in warning
