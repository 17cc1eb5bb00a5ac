"""`make bench`: this grader beside stock nbgrader. docs/performance.md explains the method."""

import argparse
import csv
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from stock import time_stock

from autograder.build.description import Description, describe
from autograder.course.folder import Course
from autograder.course.lesson import Lesson, load_lesson
from autograder.course.limits import MB
from autograder.course.settings import load_course
from autograder.course.template import copy_course
from autograder.intake.archive import on_disk
from autograder.intake.attempt import Attempt
from autograder.runners.pool import judge_all
from autograder.simulation import filled_in, write_class

LESSON = "04-roc-auc"
COURSE = Path(sys.executable).with_name("course")

Plans = dict[str, dict[str, str]]
Scores = dict[tuple[str, str], float]

_CHECK_CELL = """
import sys, time
exec(sys.argv[1]); exec(sys.argv[2])
started = time.perf_counter()
check(sys.argv[3], globals()[sys.argv[3]])
print(time.perf_counter() - started)
"""


def timed(command: Sequence[object], cwd: Path) -> float:
    started = time.perf_counter()
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return time.perf_counter() - started


def timed_with_memory(command: Sequence[object], cwd: Path) -> tuple[float, float]:
    """Seconds, and the peak in MB of all the processes' resident memory, shared pages each time."""
    started, peak = time.perf_counter(), 0
    run = psutil.Popen(list(map(str, command)), cwd=cwd, stdout=subprocess.DEVNULL)
    while True:
        try:
            assert run.wait(0.5) == 0
            return time.perf_counter() - started, peak / MB
        except psutil.TimeoutExpired:
            with suppress(psutil.Error):
                family = [run, *run.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in family))


def expected_scores(course: Course, lesson: Lesson, about: Description, scratch: Path) -> Scores:
    """Full marks for a right answer; for a mistake, what it earns when graded in a file alone."""
    scores = {(name, "right"): exercise.points for name, exercise in about.exercises.items()}
    files = {}
    for name, exercise in about.exercises.items():
        for mistake in exercise.mistakes:
            path = scratch / f"{name}.{mistake.id}.py"
            path.write_text(mistake.source, "utf-8")
            files[name, mistake.id] = Attempt("", [on_disk(path)])
    for (name, id), result in judge_all(course, lesson, files, isolated=True):
        scores[name, id] = result.score
        assert result.score < scores[name, "right"]
    return scores


def grade_cold(
    root: Path, inbox: Path, plans: Plans, scores: Scores, cores: int
) -> tuple[float, float]:
    """Grade in a new course folder, and check every score."""
    shutil.rmtree(root, ignore_errors=True)
    copy_course(root)
    pinned = ["taskset", "-c", ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))]
    measured = timed_with_memory([*pinned, COURSE, "grade", LESSON, inbox], root)
    timed([COURSE, "export", LESSON, "--autograded-only", "-o", "upload"], root)
    with (root / "upload" / "grades.csv").open(encoding="utf-8-sig") as file:
        rows = {row["student_id"]: row for row in csv.DictReader(file)}
    for student, plan in plans.items():
        assert (root / "feedback" / student / LESSON / f"{LESSON}.html").exists()
        assert all(float(rows[student][name]) == scores[name, did] for name, did in plan.items())
    return measured


def report_start_up(root: Path, lesson: Lesson, about: Description) -> None:
    right = {name: exercise.reference for name, exercise in about.exercises.items()}
    (root / "solved.ipynb").write_text(filled_in(lesson, "en", right), "utf-8")
    for label, args in [
        ("a rerun with nothing changed", ["grade", LESSON]),
        ("course --help", ["--help"]),
        ("course check, one notebook", ["check", "solved.ipynb"]),
    ]:
        print(f"{label}: {median(timed([COURSE, *args], root) for _ in range(5)):.2f} s")
    for name, source in right.items():
        setup = f"{lesson.setup}\nimport IPython.display, matplotlib.pyplot"
        command = [sys.executable, "-c", _CHECK_CELL, setup, source, name]
        seconds = float(subprocess.check_output(command, cwd=lesson.folder).split()[-1])
        print(f"the check cell of {name}: {seconds:.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--stock-sample", type=int, default=10, help="0 skips stock nbgrader")
    parser.add_argument("--no-growth", action="store_true", help="skip the class ten times larger")
    options = parser.parse_args()
    size, cores = options.students, min(2, len(os.sched_getaffinity(0)))
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        copy_course(scratch / "course")
        course = load_course(scratch / "course")
        lesson, about = load_lesson(course.release(LESSON)), describe(course, LESSON)
        scores = expected_scores(course, lesson, about, scratch)
        inbox, root = scratch / "class", scratch / "run"
        plans = write_class(lesson, about, inbox, size, wrong=0.25)

        runs = [[grade_cold(root, inbox, plans, scores, n) for n in (1, cores)] for _ in range(3)]
        (alone, _), (ours, memory) = (sorted(times)[1] for times in zip(*runs))  # the medians
        print(f"{size} simulated submissions of {LESSON}, every score as expected")
        print(f"course grade, {cores} cores: {ours:.1f} s, {memory:.0f} MB")
        print(f"course grade, 1 core: {alone:.1f} s, {alone / ours:.2f} times as long")
        report_start_up(root, lesson, about)
        for processes in [1, cores] if options.stock_sample else []:
            sample = sorted(inbox.iterdir())[: options.stock_sample]
            start_up, each = time_stock(lesson, sample, scratch / f"stock-{processes}", processes)
            stock = start_up + each * size
            print(
                f"stock nbgrader, {processes} at a time, from a sample of {len(sample)}: "
                f"{each:.2f} s a student, so {stock:.0f} s; {stock / ours:.1f} times as long"
            )
        if not options.no_growth:
            plans = write_class(lesson, about, scratch / "large", 10 * size, wrong=0.25)
            large, memory = grade_cold(root, scratch / "large", plans, scores, cores)
            print(
                f"{10 * size} submissions: {large:.1f} s, {large / ours:.1f} times, {memory:.0f} MB"
            )


if __name__ == "__main__":
    main()
