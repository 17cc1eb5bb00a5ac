"""A simulated term, played at random: nothing is lost, and the order of downloads is no matter."""

import math
import os
import random
import shutil
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pytest

from autograder.commands import run
from autograder.commands.attempts import undo
from autograder.commands.grade import grade
from autograder.course.settings import load_course
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.records import open_records
from autograder.gradebook.settling import counting_of, stale_warnings
from autograder.gradebook.shelf import files_in, place_of
from autograder.intake.attempt import Attempt, File
from autograder.pages.publish import refresh
from autograder.runners.pool import judge_all
from tests.ledger.downloads import IDS, day, deadline, download, person
from tests.ledger.kills import killed_at
from tests.toy import MIDRANGE, Folder, as_bytes

SEEDS = int(os.environ.get("TERMS", "4"))
DEADLINES = [
    {},
    {"max_percent": 20},
    {"cutoff": "2026-03-17 23:59"},
    {"counts": "best"},
    {"counts": "best", "cutoff": "2026-03-17 23:59", "extensions": {IDS[1]: "2026-03-19 23:59"}},
]


class Work(NamedTuple):
    notebook: dict
    answer: str
    points: float


class Upload(NamedTuple):
    work: Work
    days_late: int
    partner: str


@pytest.fixture(scope="module")
def works(new_toy):
    """Three a student, of which two share their written answer; and what the judge says of each."""
    toy = new_toy()
    kinds = [("one", {}, 10), ("one", {"mean": MIDRANGE}, 8.5), ("two", {}, 10)]
    works = {
        id: [
            Work(toy.solved(written=f"{answer} by {n}", **code), f"{answer} by {n}", points)
            for answer, code, points in kinds
        ]
        for n, id in enumerate(IDS)
    }
    files = {as_bytes(work.notebook) for own in works.values() for work in own}
    attempts = {data: Attempt("", [File("hw", len(data), partial(bytes, data))]) for data in files}
    course = load_course(toy.root)
    return works, dict(judge_all(course, course.released("stats"), attempts, isolated=True))


class Term:
    def __init__(self, toy, works, random):
        self.toy, self.random = toy, random
        self.rule, self.group_size, self.marks, self.given = {}, 2, {}, set()
        self.downloads, moodle = [], {}
        for days_late in range(-2, 6):
            id, partner = random.sample(IDS, 2)
            moodle[id] = Upload(
                random.choice(works[id]), days_late, random.choice([partner, "", ""])
            )
            if days_late >= 0:
                self.downloads.append(dict(moodle))
        for number, uploads in enumerate(self.downloads):
            people = [
                person(id, up.work.notebook, up.days_late, f"hw {up.partner}.ipynb")
                if (up := uploads.get(id))
                else person(id)
                for id in IDS
            ]
            download(toy, str(number), *people)
        self.settings = (toy.root / "course_config.py").read_text("utf-8")
        self.configure()

    def configure(self):
        (self.toy.root / "course_config.py").write_text(self.settings, "utf-8")
        deadline(self.toy, **self.rule)
        self.toy.configure(f"GROUP_SIZE = {self.group_size}")

    def grade(self, number=None, toy=None):
        root = (toy or self.toy).root
        files = [] if number is None else [root / f"{number}.zip", root / f"{number}.csv"]
        grade(load_course(root), "stats", *files)

    def standings(self, toy=None):
        course = load_course((toy or self.toy).root)
        return {s.student.id: s for s in refresh(course, course.released("stats"))}

    def give_a_download(self, number=None):
        number = self.random.randrange(len(self.downloads)) if number is None else number
        if self.random.random() < 0.5:
            killed_at(self.random.randrange(120), partial(self.grade, number))
        if self.random.random() < 0.3:  # in two steps
            course = load_course(root := self.toy.root)
            grade(course, "stats", root / f"{number}.zip")
            grade(course, "stats", roster=root / f"{number}.csv")
        else:
            self.grade(number)
        self.given.add(number)

    def change_a_setting(self):
        self.rule, self.group_size = self.random.choice(DEADLINES), self.random.choice([1, 2, 2])
        self.configure()
        killed_at(self.random.randrange(60), self.grade)
        self.grade()

    def mark(self):
        standing = self.random.choice([s for s in self.standings().values() if s.result])
        score = self.random.choice(sorted({n / 10 for n in range(21)} - {standing.marks[-1].score}))
        self.toy.mark(standing.student.id, "written", score, f"Worth {score}")
        for id in [standing.student.id, *standing.attempt.partners]:
            self.marks[id, standing.result.written["written"]] = score
        self.grade()

    def undo_and_redo(self):
        course = load_course(self.toy.root)
        undo(course, "stats", 1, redo=False, no_sandbox=False)
        undo(course, "stats", 1, redo=True, no_sandbox=False)

    def uploads(self, id):
        seen = [self.downloads[n][id] for n in sorted(self.given) if id in self.downloads[n]]
        return sorted(seen, key=lambda upload: upload.days_late)

    def no_attempt_is_lost(self):
        course = load_course(self.toy.root)
        with open_records(course, lesson := course.released("stats")) as records:
            counting = counting_of(records, Ledger(records.database, course, "stats"))
        assert not stale_warnings(course, lesson)
        for id in IDS:
            own = [offer.version for offer in counting.attempts_of(id) if id in offer.sender]
            places = {v.time: place_of(course, "stats", v.last.content) for v in own}
            kept = {files_in(p)[0].load(): course.local(time) for time, p in places.items()}
            assert kept == {
                as_bytes(up.work.notebook): f"{day(up.days_late):%Y-%m-%d %H:%M}"
                for up in reversed(self.uploads(id))
            }

    def no_mark_is_lost(self):
        for id, standing in self.standings().items():
            score = self.marks.get((id, standing.result and standing.result.written["written"]))
            if score is not None:
                mark = standing.marks[-1]
                assert (mark.score, mark.comment) == (score, f"Worth {score}")
                assert not mark.needs_marking

    def the_latest_counts_from_its_first_time(self):
        for id, standing in self.standings().items():
            if (uploads := self.uploads(id)) and self.rule.keys() <= {"max_percent"}:
                work = uploads[-1].work
                days = max(0, min(up.days_late for up in uploads if up.work == work))
                off = 12 * min(10 * days, self.rule.get("max_percent", 100)) / 100
                assert standing.result.written["written"] == work.answer
                assert math.isclose(
                    standing.score - (standing.marks[-1].score or 0), work.points - off
                )


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_term(toy, works, seed, monkeypatch, tmp_path):
    works, results = works

    def judged_before(course, lesson, attempts, *_):
        yield from ((key, results[each.files[0].load()]) for key, each in attempts.items())

    monkeypatch.setattr(run, "judge_all", judged_before)
    monkeypatch.setattr(run, "isolation_for_grading", lambda *_: True)
    term = Term(toy, works, chance := random.Random(seed))
    in_order = Folder(shutil.copytree(toy.root, tmp_path / "in order"))
    order = chance.sample(range(len(term.downloads)), len(term.downloads))
    steps = [partial(term.give_a_download, number) for number in order[1:]]
    steps += [term.give_a_download, term.change_a_setting, term.undo_and_redo] * 2 + [term.mark] * 5
    for step in [partial(term.give_a_download, order[0]), *chance.sample(steps, len(steps))]:
        step()
        term.no_attempt_is_lost()
        term.no_mark_is_lost()
        term.the_latest_counts_from_its_first_time()

    # Marks may decide which attempt is best, so both courses go on with none.
    toy.sql("UPDATE grade SET manual_score = NULL")
    toy.sql("DELETE FROM course_mark")
    shutil.copy(toy.root / "course_config.py", in_order.root)
    term.grade()
    for number in sorted(order):
        term.grade(number, in_order)
    shuffled, ordered = (
        {
            id: (s.without_written().score, replace(s.attempt, doubts=()))
            for id, s in term.standings(each).items()
        }
        for each in (toy, in_order)
    )
    assert shuffled == ordered
