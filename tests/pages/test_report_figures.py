"""`course report` on a seeded class, held to the exported CSV."""

import re
from random import Random
from statistics import mean, median

import pytest
from markupsafe import Markup

from autograder.course.settings import load_course
from autograder.gradebook.marking.saving import Save
from autograder.gradebook.marks import Basis, Hand
from autograder.gradebook.records import open_records
from tests.toy import MIDRANGE, RIGHT

POINTS = {"mean": 2, "centred": 3, "hit_rate": 5}
RUBRIC = """
[written.outliers]
points = 2
ticked = {en = "Names outliers.", he = "הזכרתם ערכים חריגים."}
[written.vague]
points = -1
ticked = {en = "Too vague.", he = "כללי מדי."}
[written.unused]
points = 1
ticked = {en = "Gives a source.", he = "ציינתם מקור."}
"""


def tick(toy, ticks):
    course = load_course(toy.root)
    with open_records(course, course.released("stats")) as records, records.database.transaction():
        for student, ticked in ticks.items():
            basis = Basis(0, ticks={id: id in ticked for id in ("outliers", "vague")}, is_sum=True)
            Save(records, "marker").give(student, records.questions[0], Hand(0, None, "", 2, basis))


@pytest.fixture(scope="module")
def marked(new_toy):
    """With a pair, late work, a changed answer, unreadable files and someone who sent nothing."""
    toy, random = new_toy(), Random(3)
    (toy.root / "solutions/checks/stats/rubric.toml").write_text(RUBRIC, "utf-8")
    toy.configure("GROUP_SIZE = 2")
    toy.configure(
        'DEADLINES = {"stats": {"due": "2020-01-01 12:00", "percent_per_day": 30, '
        '"cutoff": "2020-01-09 12:00"}}'
    )
    toy.run("build")

    def drawn(number):
        answers = {name: code for name, code in RIGHT.items() if random.random() < 0.7}
        answers |= {"mean": MIDRANGE} if random.random() < 0.4 else {}
        return toy.notebook(**answers, **{"written": f"Answer {number}."} if number % 4 else {})

    def timed(time):
        return {"hw.ipynb": toy.solved(written="Outliers."), "timestamp.txt": f"{time} UTC"}

    students = {f"s{number}": drawn(number) for number in range(14)}
    students |= {"late": timed("2020-01-04 08:00:00"), "too-late": timed("2020-02-01 08:00:00")}
    students |= {"zero": toy.notebook(), "pdf": {"a.pdf": b"%PDF"}, "settled": {"b.pdf": b"%PDF"}}
    roster = toy.root / "roster.csv"
    roster.write_text("\n".join(["id", *students, "absent", "partner"]))
    toy.grade(students, "--roster", roster)
    toy.run("attempts", "stats", "s1", "--with", "partner", exit=(0, 1))
    for task, score in POINTS.items():
        toy.mark("settled", task, score)
        toy.mark(f"s{random.randrange(2, 14)}", task, score)
        toy.mark(f"s{random.randrange(2, 14)}", task, 0.5)
    toy.mark("s5", "written", 1.5)
    tick(toy, {"s1": ["outliers"], "s2": ["outliers", "vague"], "s3": [], "s6": ["vague"]})
    changed = toy.hand_in({"s6": toy.solved(written="Second thoughts.")}, "again")
    toy.run("grade", "stats", changed / "s6" / "hw.ipynb", "--student", "s6", exit=(0, 1))
    toy.run("report", "stats")
    page = (toy.root / "reports" / "stats.html").read_text("utf-8")
    return Markup(page.partition("<body>")[2]).striptags(), list(toy.grades().values())


def shown(number):
    return f"{round(number, 1):g}"


@pytest.mark.slow
def test_the_counts_and_averages_are_the_exports(marked):
    text, rows = marked
    scores = [float(row["score"]) for row in rows if row["score"]]
    statuses = [row["status"] for row in rows]
    assert (len(rows), statuses.count("missing"), len(scores)) == (21, 1, 19)
    assert (
        f"Handed in20 / 21 Median{shown(median(scores))} / 12 Mean{shown(mean(scores))} / 12 "
        f"Await marking{statuses.count('pending')} "
    ) in text
    assert f"Awaiting marking ({statuses.count('pending')})" in text
    assert "no score until you settle it: 1." in text and "who have a score (19)" in text
    assert set(re.findall(r"\d+ of (\d+) ·", text.partition("What to reteach")[2])) == {"19"}


@pytest.mark.parametrize("task", POINTS)
def test_an_exercises_figures_are_its_columns(marked, task):
    text, rows = marked
    column = [float(row[task]) for row in rows if row[task]]
    passed = column.count(POINTS[task]) / len(column)
    assert re.search(rf"{task} {passed:.0%} \d+% \d+% {shown(mean(column))} / {POINTS[task]}", text)


def test_the_written_question_is_its_column(marked):
    text, rows = marked
    column = [float(row["written"]) for row in rows if row["written"]]
    pending = sum(row["status"] == "pending" for row in rows)
    assert (
        f"Mean {shown(mean(column))} / 2 Marked 5 Awaiting a mark {pending} Blank 5 "
        f"Unmarked, after the cut-off 1 The mean is of the answers that have points ({len(column)})"
    ) in text
    assert 5 + pending + 5 + 1 == sum(bool(row["score"]) for row in rows)


def test_items_are_counted_in_the_marks_that_stand(marked):
    text, _ = marked
    assert "+2 Names outliers. 3 of 4 · 75% −1 Too vague. 1 of 4 · 25%" in text
    assert "Gives a source. Marked before this item was added: 4. 0 of 4" in text


def test_the_struggling_are_those_whom_no_mark_can_lift_to_half(marked):
    text, rows = marked
    section = text.partition("Who is struggling")[2].partition("Who needs attention")[0]
    at_best = {
        row["student_id"]: sum(float(row[task] or 2) for task in [*POINTS, "written"])
        for row in rows
        if row["score"]
    }
    named = re.findall(r"(\S+) [\d.]+ / 12", section)
    assert set(named) == {id for id, points in at_best.items() if points < 6}
    assert "zero 0 / 12 Exercises not tried: 3 of 3." in section and "late" not in named


def test_both_languages_are_kept(toy):
    def after(language):
        toy.run("report", "stats", "--language", language)
        pages = (toy.root / "reports").iterdir()
        return {p.name: re.search('<html lang="(..)"', p.read_text("utf-8"))[1] for p in pages}

    both = {"stats.html": "en", "stats.he.html": "he"}
    toy.grade({"a": toy.solved()})
    assert after("he") == {"stats.html": "he", "stats.he.html": "he"}
    (toy.root / "reports" / "stats.he.html").unlink()  # as an older version left it
    assert after("en") == both
    assert after("he") == both
