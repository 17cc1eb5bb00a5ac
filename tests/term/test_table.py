"""From each lesson's standings to term.csv, the notices and Moodle's file."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from autograder.course.errors import Refusal
from autograder.gradebook.standing import Counted
from autograder.gradebook.students import Student
from autograder.gradebook.term.notices import notices
from autograder.gradebook.term.rule import cautions
from autograder.lms.moodle.grade_import import grade_import
from autograder.lms.term import term_csv
from tests.lms.standings import csv_rows
from tests.term.samples import listed, nothing, term_of, work


def table(term):
    """The ids, the lessons and the total."""
    return [",".join(list(row.values())[:-4]) for row in csv_rows(term_csv(term))]


def told(term):
    return [str(notice).partition(". ")[0] for notice in notices(term)]


def moodle(term):
    return grade_import(term).grades.decode("utf-8-sig").splitlines()


def test_midway_with_missing_work_a_late_joiner_and_a_lesson_that_has_only_a_roster():
    late = work("b", days_late=2, percent_off=20)
    lessons = {"one": [work("a", 4), nothing("b")], "two": [work("a"), late, work("c", 3)]}
    term = term_of(lessons | {"three": [nothing("a")]}, later=["four"])
    assert table(term) == ["a,6,10,,,80", "b,missing,8,,,40", "c,missing,5,,,25"]
    assert term.not_graded == ["three", "four"] and told(term) == []
    assert ["`one`" in caution.en for caution in cautions(term)] == [True]


def test_an_excuse_uses_up_no_drop_and_a_stranger_is_named():
    ids = ["012", "034", "056"]
    lessons = {name: [work(id, code) for id in ids] for name, code in zip("xyz", [8, 4, 0])}
    term = term_of(lessons, best=2, excused={"34": ["x"], "056": [*"xyz"], "99": ["x"]})
    assert table(term) == ["012,10,6,2,80", "034,excused,6,2,60", "056,excused,excused,excused,"]
    assert [row.dropped for row in term.rows] == [["z"], ["z"], []]
    assert told(term) == ["Excused, but not in the class: 99"]
    assert term_of(lessons, later=["w"], best=3).rows[0].final == 60


def test_what_is_not_settled_gives_a_range_unless_it_cannot_matter():
    first = [work("a", 6, None), work("b", status="unreadable"), work("c", status="error")]
    lessons = {"one": first, "two": [work("a", 7), work("b"), work("c", 3)]}
    term = term_of(lessons)
    assert table(term) == ["a,pending,9,", "b,unreadable,10,", "c,error,5,"]
    assert [row.total[:2] for row in term.rows] == [(75, 85), (50, 100), (25, 75)]
    assert told(term) == [
        "No total: the grader failed in one: c",
        "No total: unreadable work in one: b",
        "No total: answers pending in one: a",
    ]
    assert moodle(term)[1:] == []
    assert table(term_of(lessons, best=1)) == [
        "a,pending,9,90",
        "b,unreadable,10,100",
        "c,error,5,",
    ]
    assert told(term_of(lessons, weights={"one": 0})) == []
    assert table(term_of(lessons, autograded_only=True))[0] == "a,6,7,81.25"
    with pytest.raises(Refusal, match="nothing to add up"):
        term_of({"one": first}, later=["two"], weights={"one": 0})


def test_withdrawn_work_has_no_total_unless_it_cannot_matter():
    gone = Counted(is_withdrawn=True)
    first = [work("a", 4, attempt=gone), work("b", 0, 0, attempt=gone)]
    term = term_of({"one": first, "two": [work("a"), work("b")]})
    assert table(term) == ["a,withdrawn,10,", "b,withdrawn,10,50"]
    assert term.rows[0].total[:2] == (50, 80)
    assert told(term) == ["No total: withdrawn work in one: a"]
    assert moodle(term)[1:] == ["b,50"]


def test_a_zero_from_before_a_student_joined_is_pointed_out():
    first, absent, joiner, other = (listed(n, f"0{n}") for n in (12, 34, 56, 78))
    lessons = {
        "one": [work(first), work(other), nothing(absent), nothing(joiner.id)],
        "two": [work(student) for student in (first, absent, joiner, other)],
    }
    (caution,) = cautions(term_of(lessons))
    assert "worksheet of `one`, and get 0 for it: `056`." in caution.en
    assert cautions(term_of(lessons, excused={"056": ["one"]})) == []


def test_flags_drafts_and_uncollected_work_count_but_are_told():
    shown = Student("c", submitted_at=datetime(2027, 1, 1, tzinfo=UTC))
    draft = work(Student("b", is_draft=True), attempt=Counted(partners=("d",)))
    partner = work(Student("d", shows_nothing=True), attempt=Counted(partners=("b",)))
    term = term_of({"one": [work("a", flagged=True), draft, nothing(shown), partner]})
    assert table(term) == ["a,10,100", "b,10,100", "c,missing,0", "d,10,100"]
    assert told(term) == [
        "Counted as 0, though Moodle shows a submission in one: c",
        "Flagged work in one: a",
        "Drafts in one: b, d",
    ]


def test_work_that_a_partner_submitted_is_no_draft():
    draft = work(Student("a", is_draft=True), attempt=Counted(partners=("b",)))
    assert told(term_of({"one": [draft, work("b", attempt=Counted(partners=("a",)))]})) == []


def test_provisional_ids_are_never_joined_and_may_be_anyone_who_is_not_listed():
    blind, known = listed(7, name=""), listed(1, "012")
    lessons = {
        "one": [work(known), nothing(listed(2, "034")), work(blind)],
        "two": [nothing("012"), nothing("034"), work(blind, 4), nothing(listed(8, name=""))],
    }
    term = term_of(lessons)
    assert table(term) == [
        "012,10,unmatched,",
        "034,missing,unmatched,",
        "participant-7,10,,",
        "participant-7,,6,",
    ]
    assert [row.status for row in term.rows] == 2 * ["incomplete"] + 2 * ["provisional"]
    assert told(term) == [
        "Work under provisional ids in one: participant-7; in two: participant-7",
        "No total: no work matched in two: 012, 034",
    ]
    assert [row.final for row in term_of(lessons, weights={"two": 0}).rows] == [100, 0, 100, None]
    assert moodle(term_of({"one": lessons["one"]})) == ["ID number,Term total", "012,100", "034,0"]


@pytest.mark.parametrize(
    "earlier",
    [
        Student("12345674"),
        Student("S01@example.invalid"),
        Student("s01"),
        listed(9, email="s01@example.invalid"),
        listed(9, email="s01@example.invalid", user_name="old-login"),
    ],
)
def test_one_person_under_two_ids_has_one_row(earlier):
    later = listed(1, "012345674", "s01@example.invalid", "s01")
    lessons = {
        "one": [work(earlier, 4), nothing(later.id)],
        "two": [nothing(earlier.id), work(later)],
    }
    assert table(term_of(lessons)) == ["012345674,6,10,80"]
    assert table(term_of(lessons, excused={earlier.id: ["one"]})) == ["012345674,excused,10,100"]


def test_two_people_stay_two_and_two_works_of_one_are_told():
    shared = [work(Student(id, email="office@example.invalid")) for id in ("1", "2")]
    assert len(term_of({"one": shared}).rows) == 2
    assert len(term_of({"one": [work(listed(1, "07")), work(listed(2, "7"))]}).rows) == 2
    term = term_of({"one": [work("7"), work(listed(1, "07"), 4)]})
    assert table(term) == ["07,6,60"]
    assert told(term) == ["One person with work under two ids in one: 07"]


def test_moodle_gets_the_first_field_that_most_have_and_no_more_than_100():
    first, second = listed(1, "012", "a@example.invalid"), listed(2, email="b@example.invalid")
    term = term_of({"one": [work(first, 9), work(second, 4), work("stray")]})
    assert table(term)[0] == "012,11,110"
    rows = ["Email address,Term total", "a@example.invalid,100", "b@example.invalid,60"]
    assert moodle(term) == rows
    assert "Moodle's file: stray." in str(grade_import(term).notices[0])
    most = term_of(
        {"one": [work(first), work(second), work(listed(3, "034", "c@example.invalid"))]}
    )
    assert moodle(most) == ["ID number,Term total", "012,100", "034,100"]
    twin = replace(second, worksheet_row=first.worksheet_row, id="034")
    assert moodle(term_of({"one": [work(first), work(twin)]}))[1:] == []


def test_with_no_worksheet_moodle_gets_the_rosters_ids_or_else_the_files():
    roster = term_of({"one": [work(Student("012", "=Student 01")), work("034")]})
    assert moodle(roster) == ["ID number,Term total", "012,100"]
    assert csv_rows(term_csv(roster))[0]["name"] == "'=Student 01"
    files = term_of({"one": [work("012"), work("034"), work("hw1 final")]})
    assert moodle(files) == ["ID number,Term total", "012,100", "034,100"]
    found = grade_import(files)
    assert not found.notices and "No Moodle worksheet" in found.advice[1]
    assert "Moodle's file: hw1 final." in found.advice[2]
