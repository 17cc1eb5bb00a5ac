"""One submission for several students."""

import pytest

from autograder.course.settings import load_course
from autograder.gradebook.claims import Claims
from autograder.gradebook.students import Student
from autograder.intake.attempt import File
from autograder.lms.folders import Names, read_download
from tests.ledger.downloads import IDS, A, B, C, D, deadline, download, person, scores
from tests.toy import MIDRANGE, REPOSITORY, as_bytes

ROSTER = {id: Student(id) for id in [*IDS, "123", "456", "dana"]}


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("123_456", ("123", "456")),
        ("123-456 hw1", ("123", "456")),
        ("hw1 12345674 and 312345622 (2)", (A, B)),
        ("תרגיל 1 - 31234562-2,01234567-4", (B, A)),
        ("01234567-4", (A,)),
        ("012345674 hw1 2027-03-14", (A,)),
        ("dana+123", ("dana", "123")),
        ("dana_other", ("dana_other",)),
        ("1234560", ("1234560",)),
    ],
)
def test_ids_are_read_from_a_name_as_people_type_them(name, ids):
    assert Names(ROSTER, 2, has_roster=True).ids_in(name) == ids


def test_with_no_roster_long_numbers_are_ids():
    names = Names({}, 1, has_roster=False)
    assert names.ids_in(f"{A}_{B}_20270314") == (A, B)
    assert names.ids_in(f"{A[1:]} {C}") == (A, C)
    assert names.ids_in("team_101_2027") == ("team_101_2027",)


@pytest.mark.parametrize(
    ("paths", "is_zipped", "students"),
    [
        ([f"term/hw1/{A}.ipynb", f"term/hw1/{B}.ipynb"], True, [A, B]),
        ([f"term/hw1/{A}.ipynb", f"term/hw1/{B}/hw.ipynb"], False, [A, B]),
        (["a/b/c/one.ipynb", "a/b/c/two.ipynb"], True, ["one", "two"]),
        ([f"term/hw1/{A}.ipynb"], True, [A]),
        ([f"hw1/{A}/hw.ipynb", f"hw1/{A}/copy.ipynb"], True, [A]),
        (["hw1/one/hw.ipynb", "hw1/one/helper.py"], True, ["one"]),
        (["one/hw.ipynb", "one/copy.ipynb"], False, ["one"]),
        (["one/hw.ipynb", f"one/.replaced/{A}/hw.ipynb", f"one/.replaced/{B}/x"], False, ["one"]),
        ([f"hw/one/{A}.ipynb", f"hw/one/{C}/x.py", f"hw/two/{B}.ipynb"], True, [A, C, B]),
        ([f"term/hw1/{A}.ipynb", f"term/hw1/{B}.ipynb", "term/note"], True, [A, B, "note"]),
        (
            ["one/hw_236756.ipynb", "one/data_10000.csv", "two/hw_236756.ipynb"],
            False,
            ["one", "two"],
        ),
    ],
)
def test_folders_around_a_class_are_unwrapped(paths, is_zipped, students):
    files, course = [File(path, 0, bytes) for path in paths], load_course(REPOSITORY)
    found = read_download(files, Names({}, 1, False), course, "01-accuracy", is_zipped)
    assert [attempt.student for attempt in found.attempts] == students


def test_a_check_digit_set_apart_is_one_student(toy):
    (toy.root / "roster.csv").write_text(f"id,name\n{A},One\n31234562-2,Two\n")
    toy.grade({"01234567-4": toy.solved(), B: toy.solved()}, "--roster", "roster.csv", exit=[0])
    assert list(scores(toy).values()) == ["10", "10"]


@pytest.mark.always
def test_a_pair_is_marked_once_and_each_has_their_own_extension(toy):
    deadline(toy, extensions={B: "2026-03-20 12:00"})
    both = person(A, toy.solved(written="Outliers"), 2, f"{A[1:]}_{B}.ipynb")
    command = download(toy, "class", both, person(B), person(C, toy.solved()))
    said = toy.run(*command, exit=[1]).stdout
    assert f"names {A}, {B}, but GROUP_SIZE is 1" in said

    toy.configure("GROUP_SIZE = 2")
    assert f"Handed in together: {A}+{B}." in toy.run("grade", "stats").stdout
    toy.mark(B, "written", 2, "Good")
    assert scores(toy) == {A: "9.6", B: "12", C: "10"}
    toy.mark(A, "written", 1, "Fair")
    assert scores(toy) == {A: "8.6", B: "11", C: "10"}
    assert "Fair" in toy.feedback(B) and A in toy.feedback(B)
    toy.run("export", "stats", "--to", "moodle", "-o", "upload")

    toy.mark(A, "written", 0.5)
    toy.mark(B, "written", 1.5)
    assert "has another mark for their partner" in toy.grades()[A]["notes"]
    toy.mark(A, "written", 2)
    assert scores(toy) == {A: "9.6", B: "12", C: "10"}


def test_a_partner_who_handed_in_other_work_keeps_it_and_is_flagged(toy):
    toy.configure("GROUP_SIZE = 2")
    people = [person(A, toy.solved(), name=f"{A}-{B}.ipynb"), person(B, toy.solved(mean=MIDRANGE))]
    said = toy.run(*download(toy, "class", *people, person(C)), exit=[1]).stdout
    assert all(f"{id} [Student 0{n}] (flagged): {B} is in" in said for n, id in [(1, A), (2, B)])
    assert scores(toy) == {A: "10", B: "8.5", C: ""}
    assert f"{B} moved: 8.5 -> 10" in toy.run("attempts", "stats", A, "--with", B).stdout
    assert f"{B} moved: 10 -> 8.5" in toy.run("undo", "stats", exit=[1]).stdout
    toy.run("attempts", "stats", A, "--alone")
    toy.run("attempts", "stats", B, "--with", C)
    assert scores(toy) == {A: "10", B: "8.5", C: "8.5"}


def test_pairs_in_a_folder(toy):
    toy.configure("GROUP_SIZE = 2")
    (toy.root / "roster.csv").write_text("\n".join(["id", *IDS]))
    (inbox := toy.root / "inbox").mkdir()
    (inbox / f"{A}_{B} hw1.ipynb").write_bytes(as_bytes(toy.solved()))
    toy.hand_in({f"{C}_999999998": toy.solved(mean=MIDRANGE)})
    said = toy.run("grade", "stats", inbox, "--roster", "roster.csv", exit=[1]).stdout
    assert "names 999999998, which is no id of the class" in said
    assert scores(toy) == {A: "10", B: "10", C: "8.5", D: ""}
    assert "does not count for them" in toy.feedback(C) and "999999998" in toy.feedback(C)
    toy.run("attempts", "stats", C, "--with", D)

    (toy.root / "fixed.ipynb").write_bytes(as_bytes(toy.solved(mean=MIDRANGE)))
    toy.run("grade", "stats", "fixed.ipynb", "--student", B)
    assert scores(toy) == dict.fromkeys(IDS, "8.5")


def test_a_member_who_leaves_a_moodle_group_is_flagged_until_that_is_settled(toy):
    work = toy.solved()
    both = [person(id, work, group="Owls", group_id=7) for id in (A, B)]
    toy.run(*download(toy, "before", *both))
    after = download(toy, "after", both[0], person(B, group="Larks", group_id=8))
    assert f"{B} [Student 02] (flagged)" in toy.run(*after, exit=[1]).stdout
    assert f"{B} moved: 10 -> missing" in toy.run("attempts", "stats", A, "--alone").stdout


def test_a_second_uploads_number_is_no_part_of_an_id():
    assert Claims(IDS).unknown(f"{A[1:]}-1.ipynb", shortest=3) == []


def test_a_roster_that_comes_later_claims_the_files_that_name_its_students(toy):
    toy.grade({f"{A}_hw1": toy.solved(written="Outliers")})
    toy.mark(f"{A}_hw1", "written", 2)
    (toy.root / "roster.csv").write_text(f"id,name\n{A},One\n{B},Two\n")
    toy.run("grade", "stats", "inbox", "--roster", "roster.csv", exit=[0, 1])
    assert scores(toy) == {A: "12", B: ""}


def test_a_user_name_is_a_partners_only_beside_the_senders(toy):
    toy.configure("GROUP_SIZE = 2")
    (toy.root / "roster.csv").write_text("username\none\ntwo\nmax\nred")
    works = {"one": {"max_score.ipynb": toy.solved()}, "two": {"two+red.ipynb": toy.solved()}}
    toy.grade(works, "--roster", "roster.csv", exit=[0])
    assert scores(toy) == {"one": "10", "two": "10", "red": "10", "max": ""}
