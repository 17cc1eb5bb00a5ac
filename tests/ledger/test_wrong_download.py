"""A download of another lesson, assignment or year is refused, and changes nothing."""

from tests.ledger.downloads import A, B, C, D, deadline, download, person, scores, state
from tests.lms.moodle_samples import IDENTITY, Person, download_zip, worksheet_csv


def test_another_lessons_files(toy):
    words = toy.notebook(lesson="words", longest="def longest(words):\n    return words[0]")
    toy.run(*download(toy, "right", person(A, toy.solved()), person(B, toy.solved())))
    before = state(toy)
    for numbers in (11, 51):
        people = [person(id, words, 7, first_number=numbers) for id in (A, B)]
        assert "work on words, not on stats" in toy.refuses(*download(toy, "wrong", *people))
    assert "work on words" in toy.refuses("grade", "stats", toy.hand_in({A: words}))
    assert state(toy) == before
    toy.run("export", "stats", "--to", "moodle", "-o", "upload")
    assert "only web pages" in toy.refuses("grade", "stats", "upload/feedback.zip")

    slip = download(toy, "slip", person(A, toy.solved()), person(B, words, 1))
    assert "the notebook of another lesson" in toy.run(*slip, exit=[1]).stdout


def test_another_assignment_or_year(toy):
    work = toy.solved()
    toy.run(*download(toy, "right", person(A, work), person(B, work)))
    before = state(toy)
    again = [person(id, work, first_number=51) for id in (A, B)]
    assert "another assignment" in toy.refuses(*download(toy, "again", *again))
    next_year = {
        "other numbers": [person(id, work, first_number=901) for id in (C, D)],
        "the next numbers": [person(id, work, 365) for id in (C, D)],
        "the same numbers": [person(id, work, first_number=9) for id in (C, D)],
        "one who repeats": [person(id, work, first_number=901) for id in (B, C, D)],
    }
    for people in next_year.values():
        command = download(toy, "next", *people)
        assert "course init" in toy.refuses(*command)
        assert "course init" in toy.refuses("grade", "stats", *command[-2:])
    download(toy, "next", *next_year["other numbers"])
    assert "course init" in toy.refuses("grade", "words", "--roster", "next.csv")
    assert state(toy) == before

    toy.run(*command, "--merge")
    assert scores(toy) == dict.fromkeys([A, B, C, D], "10")


def test_groups_that_are_downloaded_apart_add_up(toy):
    people = [person(id, toy.solved()) for id in (A, B, C, D)]
    toy.run(*download(toy, "one", *people[::2]))
    assert "all are added" in toy.run(*download(toy, "other", *people[1::2]), exit=[1]).stdout
    assert scores(toy) == dict.fromkeys([A, B, C, D], "10")


def test_a_wrong_first_import_is_undone_whole(toy):
    toy.run(*download(toy, "wrong", person(C, toy.solved()), person(D)))
    right = download(toy, "right", *(person(id, toy.solved(), first_number=901) for id in (A, B)))
    assert "course undo" in toy.refuses(*right)
    toy.run("undo", "stats")
    toy.run(*right)
    assert scores(toy) == {A: "10", B: "10"}
    assert (
        "wrong.zip, wrong.csv (attempts: 1, students: 2; undone)"
        in toy.run("attempts", "stats").stdout
    )


def test_under_blind_marking_nobody_of_the_roster_is_missing(toy):
    deadline(toy, extensions={A: "2026-03-20 12:00"})
    (toy.root / "roster.csv").write_text(f"id,name\n{A},Student 01\n{B},Student 02\n")
    toy.run("grade", "stats", "--roster", "roster.csv")
    people = [person(A, toy.solved(), 2), person(B, toy.solved())]
    (toy.root / "blind.zip").write_bytes(download_zip(people, blind="Participant"))
    (toy.root / "blind.csv").write_bytes(worksheet_csv(people, without=IDENTITY))
    said = toy.run("grade", "stats", "blind.zip", "--roster", "blind.csv", exit=[1]).stdout
    assert f"the extensions by id of {A} cannot apply" in said
    assert "Nothing from" not in said and "another year" not in said
    toy.run(*download(toy, "revealed", *people))
    assert scores(toy) == {A: "10", B: "10"}


def test_next_years_class_is_refused_in_a_new_lesson_though_one_repeats(toy):
    def year(*numbers):
        people = [Person(n + sum(numbers), f"Student {n:02}", f"s{n}", files={}) for n in numbers]
        (toy.root / "year.csv").write_bytes(worksheet_csv(people))
        return "--roster", "year.csv"

    toy.run("grade", "stats", *year(1, 2, 3, 4))
    assert "course init" in toy.refuses("grade", "words", *year(4, 5, 6, 7))
    toy.run("grade", "words", *year(2, 3, 4, 5))
