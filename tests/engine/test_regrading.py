"""The course's life: grades are never lost and never stale."""

import os
import resource
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

import psutil
import pytest
from filelock import FileLock

from tests.toy import BIN, MIDRANGE, read_csv

EXTRA_EXERCISE = """
from autograder.checks import Case, Exercise
from solutions.stats import count

exercise = Exercise(count, points=1, legal=len, examples=[Case([1])], hints=[])


def test_count(answer):
    answer.agrees_on([Case([1, 2]), Case([1, 2, 3])])
"""


def outcome(toy, student, *options):
    row = toy.grades(*options)[student]
    return row["status"], row["score"]


def test_runs_add_up_and_only_what_changed_is_regraded(toy):
    toy.grade({"a": toy.solved(), "b": toy.solved()})
    assert "0 graded now, 2 unchanged" in toy.run("grade", "stats").stdout
    said = toy.grade({"a": toy.solved(mean=MIDRANGE)}, folder="later").stdout
    assert "1 graded now" in said
    assert "a moved: 10 -> 8.5" in said
    assert {id: row["score"] for id, row in toy.grades().items()} == {"a": "8.5", "b": "10"}
    kept = [path.read_bytes() for path in (toy.root / "attempts").rglob("hw.ipynb")]
    assert (toy.root / "inbox" / "a" / "hw.ipynb").read_bytes() in kept


def test_a_fixed_check_is_regraded_and_an_export_before_that_warns(toy):
    toy.grade(
        {"a": toy.solved(mean="def mean(v):\n    return np.abs(v).mean()"), "b": toy.solved()}
    )
    toy.edit("solutions/checks/stats/test_mean.py", "-31337", "+31337")
    assert "course grade stats" in toy.run("export", "stats", "-o", "upload", exit=[1]).stdout
    said = toy.run("grade", "stats").stdout
    assert "a moved: 9.7 -> 10" in said
    assert "b moved" not in said


def test_a_check_that_is_saved_while_the_class_is_graded_leaves_the_results_stale(toy):
    path = "solutions/checks/stats/test_mean.py"
    toy.edit(path, "exercise = ", "print(end='#', file=open(__file__, 'a'))\nexercise = ")
    toy.grade({"a": toy.solved()})
    assert "course grade stats" in toy.run("export", "stats", "-o", "upload", exit=[1]).stdout


def test_marks_follow_the_answer_that_was_marked(toy):
    toy.grade({"a": toy.solved(written="Outliers")})
    assert outcome(toy, "a") == ("pending", "10")
    assert outcome(toy, "a", "--autograded-only") == ("graded", "10")
    toy.sql("UPDATE comment SET manual_comment = 'A comment, and no score yet'")
    assert toy.grades()["a"]["notes"] == ""
    toy.sql("UPDATE comment SET manual_comment = NULL")
    toy.mark("a", "written", 1.5, "יפה מאוד")
    assert outcome(toy, "a") == ("graded", "11.5")
    assert "יפה מאוד" in toy.feedback("a")

    toy.grade({"a": toy.solved(written="Outliers", mean=MIDRANGE)}, exit=[0])
    assert outcome(toy, "a") == ("graded", "10")
    assert (
        "changed after it was marked" in toy.grade({"a": toy.solved(written="No")}, exit=[1]).stdout
    )
    toy.grade({"a": toy.solved(written="No", mean=MIDRANGE)}, exit=[1])
    assert outcome(toy, "a") == ("pending", "10")
    toy.grade({"a": toy.solved(written="Outliers")}, exit=[0])
    assert outcome(toy, "a") == ("graded", "11.5")


def test_a_score_set_by_hand_does_not_silently_outlive_the_code(toy):
    toy.grade({"a": toy.solved(mean=MIDRANGE)})
    toy.mark("a", "mean", 1)
    assert outcome(toy, "a") == ("graded", "9")
    toy.grade({"a": toy.solved()}, exit=[1])
    assert outcome(toy, "a") == ("pending", "9")
    toy.mark("a", "mean", None)
    assert outcome(toy, "a") == ("graded", "10")


def test_an_unreadable_student_is_settled_by_a_file_or_by_hand(toy):
    toy.grade({"a": {"hw.pdf": b"%PDF"}, "b": {"hw.pdf": b"%PDF"}}, exit=[1])
    replacement = toy.hand_in({"x": toy.solved()}, "mail") / "x" / "hw.ipynb"
    toy.run("grade", "stats", replacement, "--student", "a", exit=[1])
    toy.mark("b", "mean", 2)
    assert [outcome(toy, "a"), outcome(toy, "b")] == [("graded", "10"), ("unreadable", "")]
    for task in ("centred", "hit_rate", "written"):
        toy.mark("b", task, 1)
    toy.run("grade", "stats", exit=[0])
    assert outcome(toy, "b") == ("graded", "5")


def test_moving_a_deadline_moves_the_penalties(toy):
    times = {"early": "21:00", "grace": "22:05", "late": "22:30", "extended": "22:30"}
    toy.grade(
        {
            id: {"hw.ipynb": toy.solved(), "timestamp.txt": f"2027-03-14 {time}:00.000000 UTC"}
            for id, time in times.items()
        }
    )
    assert {row["score"] for row in toy.grades().values()} == {"10"}
    toy.configure(
        'DEADLINES = {"stats": {"due": "2027-03-14 23:59", "percent_per_day": 10, '
        '"grace_minutes": 15, "extensions": {"extended": "2027-03-20 12:00"}}}'
    )
    scores = {id: row["score"] for id, row in toy.grades().items()}
    assert scores == {"early": "10", "grace": "10", "late": "8.8", "extended": "10"}
    with toy.gradebook() as book:
        assert book.find_submission("stats", "late").late_submission_penalty == 1.2
        assert book.find_submission("stats", "late").total_seconds_late == 31 * 60
        assert book.find_submission("stats", "extended").total_seconds_late == 0
    toy.edit("course_config.py", "2027-03-14", "2027-03-15")
    assert outcome(toy, "late") == ("graded", "10")


@pytest.mark.slow
def test_adding_and_removing_an_exercise_after_grading(toy):
    toy.grade({"a": toy.solved(written="Outliers")})
    toy.mark("a", "written", 2)
    checks, cell = (
        toy.root / "solutions/checks/stats/test_count.py",
        '```python exercise="count"\n```',
    )
    checks.write_text(EXTRA_EXERCISE)
    toy.edit(
        "solutions/stats.py", "def mean", "def count(values):\n    return len(values)\n\n\ndef mean"
    )
    toy.edit("source/stats/lesson.md", "import math\n```", f"import math\n```\n\n{cell}")
    assert "course build stats" in toy.refuses("grade", "stats")
    toy.run("build", "stats")
    assert "count was added after the class" in toy.run("grade", "stats", exit=[1]).stdout
    row = toy.grades()["a"]
    assert [row[key] for key in ("status", "score", "count", "max_score")] == [
        "graded",
        "12",
        "0",
        "13",
    ]

    toy.mark("a", "count", 1)
    checks.unlink()
    toy.edit("source/stats/lesson.md", cell, "")
    toy.run("build", "stats")
    assert "given by hand" in toy.refuses("grade", "stats")
    assert outcome(toy, "a") == ("graded", "13")
    toy.mark("a", "count", None)
    toy.run("grade", "stats")
    assert (toy.grades()["a"]["max_score"], outcome(toy, "a")) == ("12", ("graded", "12"))


def slow_class(toy):
    """No two are alike, as identical files are judged only once."""
    loops = {f"s{n}": f"def mean(v):\n    while True: v = {n}" for n in range(8)}
    return toy.hand_in({id: toy.solved(mean=loop) for id, loop in loops.items()})


def wait_for(condition):
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.05)
    pytest.fail("waited a minute")


@pytest.mark.parametrize(
    "stop",
    [
        lambda pid: os.killpg(pid, signal.SIGINT),
        lambda pid: os.kill(pid, signal.SIGKILL),
        lambda pid: os.killpg(pid, signal.SIGKILL),
    ],
    ids=["ctrl-c", "kill", "kill-group"],
)
@pytest.mark.slow
def test_an_interrupted_run_is_finished_by_the_same_command(toy, tmp_path, stop):
    command = [BIN / "course", "grade", "stats", slow_class(toy), "--jobs", "1"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, cwd=toy.root, env=environment, start_new_session=True) as run:
        wait_for((toy.root / "feedback").exists)
        family = psutil.Process(run.pid).children(recursive=True)
        stop(run.pid)
    wait_for(lambda: not any(p.is_running() and p.status() != "zombie" for p in family))
    assert not list(tmp_path.iterdir())
    assert toy.sql("PRAGMA integrity_check") == [("ok",)]
    assert " 0 unchanged" not in toy.run("grade", "stats", "inbox").stdout
    assert [row["score"] for row in toy.grades().values()] == ["8"] * 8


@pytest.mark.parametrize("word", ["spawn_main", "runners.host"], ids=["worker", "host"])
@pytest.mark.slow
def test_a_dead_helper_costs_at_most_an_error_and_never_a_zero(toy, word):
    command = [BIN / "course", "grade", "stats", slow_class(toy), "--jobs", "1"]
    with subprocess.Popen(command, cwd=toy.root) as run:
        wait_for((toy.root / "feedback").exists)
        family = psutil.Process(run.pid).children(recursive=True)  # parents come first
        next(each for each in family if word in " ".join(each.cmdline())).kill()
    outcomes = sorted((row["status"], row["score"]) for row in toy.grades().values())
    # A host that dies between two students costs nobody anything.
    assert outcomes[0] in [("error", ""), ("graded", "8")]
    assert outcomes[1:] == [("graded", "8")] * 7
    toy.run("grade", "stats")
    assert [row["score"] for row in toy.grades().values()] == ["8"] * 8


@pytest.mark.slow
def test_a_second_run_or_a_locked_gradebook_is_refused_with_nothing_lost(toy):
    toy.grade({"a": toy.solved()})
    inbox = toy.hand_in({"b": toy.solved()})
    with FileLock(toy.root / ".course.lock"):
        assert "Another" in toy.refuses("grade", "stats", inbox)
    with closing(sqlite3.connect(toy.root / "gradebook.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "locked" in toy.refuses("grade", "stats", inbox)
    toy.run("grade", "stats", inbox)
    assert [row["score"] for row in toy.grades().values()] == ["10", "10"]


@pytest.mark.slow
def test_a_disk_that_fills_up_leaves_a_state_that_the_same_command_finishes(toy):
    toy.grade({"a": toy.solved()})
    inbox = toy.hand_in({f"s{n}": toy.solved() for n in range(20)})
    size = (toy.root / "gradebook.db").stat().st_size
    full = subprocess.run(
        [BIN / "course", "grade", "stats", inbox],
        cwd=toy.root,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )
    assert (full.returncode, "Traceback" in full.stderr) == (2, False)
    toy.run("grade", "stats", inbox)
    assert [row["score"] for row in toy.grades().values()] == ["10"] * 21


def test_students_text_stays_text_in_the_csv_and_in_formgraders_notebook(toy):
    markup = "<script>alert(1)</script>"
    toy.grade({"=cmd()": {"<img src=x>.ipynb": toy.solved(written=f"</div>\n\n{markup}")}})
    toy.run("export", "stats", "-o", "upload", exit=[1])
    assert read_csv(toy.root / "upload" / "grades.csv")[0]["student_id"] == "'=cmd()"
    assert markup not in toy.feedback("=cmd()")
    assert markup not in (toy.root / "autograded/=cmd()/stats/stats.ipynb").read_text("utf-8")
