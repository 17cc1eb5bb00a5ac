"""attempts/ and submitted/, whatever the file system and the names."""

import shutil

import pytest

from autograder.commands.grade import grade
from autograder.course.folder import Course
from autograder.course.limits import Limits
from autograder.course.settings import load_course
from autograder.gradebook.settling import stale_warnings
from autograder.gradebook.shelf import as_kept
from autograder.gradebook.students import loose_id
from autograder.intake.attempt import File
from tests.ledger.downloads import A, download, person, scores
from tests.toy import MIDRANGE


@pytest.fixture
def ignoring_case(monkeypatch):
    """As Windows and macOS do."""

    def folder(course, step, id, lesson):
        alike = [p for p in (course.root / step).glob("*") if p.name.casefold() == id.casefold()]
        return next(iter(alike), course.root / step / id) / lesson

    monkeypatch.setattr(Course, "folder", folder)


def test_a_roster_may_change_the_case_of_an_id(toy, ignoring_case):
    course, roster = load_course(toy.root), toy.root / "roster.csv"
    grade(course, "stats", toy.hand_in({"Dana": toy.solved(mean=MIDRANGE)}, "first"), jobs=1)
    (toy.root / "submitted/Dana/another-lesson").mkdir()
    roster.write_text("id,name\ndana,Dana Levi\n")
    grade(course, "stats", toy.hand_in({"dana": toy.solved()}, "second"), roster, jobs=1)
    assert stale_warnings(course, course.released("stats")) == []
    assert scores(toy) == {"dana": "10"}


def test_an_accent_is_the_same_however_it_is_encoded():
    assert loose_id("Jose\u0301") == loose_id("jos\u00e9")


@pytest.mark.parametrize("is_lost", [True, False])
def test_the_download_mends_a_damaged_shelf(toy, is_lost):
    toy.grade({"a": toy.solved()})
    (kept,) = toy.root.glob("attempts/stats/*/hw.ipynb")
    whole = kept.read_bytes()
    shutil.rmtree(toy.root / "submitted")
    if is_lost:
        kept.unlink()
        toy.run("grade", "stats")
    else:
        kept.write_bytes(whole[:100])
    toy.run("grade", "stats", "inbox")
    toy.run("grade", "stats")
    assert kept.read_bytes() == whole and scores(toy) == {"a": "10"}


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("Timestamp.txt", "_Timestamp.txt"),
        ("timestamp.txt.", "_timestamp.txt"),
        (".sealed/a", "_.sealed/a"),
        ("deep/submission_secret.txt/a/b", "_submission_secret.txt/a/b"),
        ("a/timestamp.txt", "a/timestamp.txt"),
    ],
)
def test_no_file_is_kept_under_a_reserved_name(name, kept):
    assert list(as_kept([File(name, 0, bytes)], Limits())) == [kept]


@pytest.mark.parametrize("name", ["timestamp.txt/a.txt", "timestamp.txt."])
def test_a_reserved_name_in_a_download_is_graded_once(toy, name):
    student = person(A, toy.solved())
    student.files[name] = b"mine"
    toy.run(*download(toy, "class", student))
    assert "0 graded now, 1 unchanged" in toy.run("grade", "stats").stdout


def test_a_shelf_that_already_holds_a_reserved_name_is_graded(toy, monkeypatch):
    student = person(A, toy.solved())
    student.files["timestamp.txt/a.txt"] = b"mine"
    download(toy, "class", student)
    monkeypatch.setattr("autograder.gradebook.shelf.unreserved", str)
    with pytest.raises(OSError):
        grade(load_course(toy.root), "stats", toy.root / "class.zip", toy.root / "class.csv")
    toy.run("grade", "stats")
    assert scores(toy) == {A: "10"}


@pytest.mark.parametrize("options", [[], ["--roster", "roster, new.csv"]])
def test_a_folder_with_a_comma_in_its_name_may_change_back(toy, options):
    (toy.root / "roster, new.csv").write_text("id,name\na,Dana Levi\n")
    for notebook in (toy.solved(), toy.solved(mean=MIDRANGE), toy.solved()):
        toy.grade({"a": notebook}, *options, folder="week 1, stats")
    assert scores(toy) == {"a": "10"}
