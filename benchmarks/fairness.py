"""`make fairness`: how wrong answers are named and scored. docs/performance.md has the method."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from compound import simulated

from autograder.build.description import describe
from autograder.course.settings import load_course

ROOT = Path(__file__).parents[1]
SAMPLES = Path(__file__).with_name("samples")


class Sample(NamedTuple):
    name: str
    kind: str  # right, concept or edge
    fair: int  # of 100
    faults: str
    main: list[str]  # the ids that would name its main fault
    also: list[str]  # other ids that are true of it
    source: str


def samples(folder: Path) -> Iterator[Sample]:
    for path in sorted(folder.glob("*.txt")):
        for block in re.split(r"^### ", path.read_text("utf-8"), flags=re.M)[1:]:
            header, source = block.split("\n", 1)
            name, kind, fair, faults, main, also = map(str.strip, header.split("|"))
            yield Sample(name, kind, int(fair), faults, main.split(), also.split(), source)


def verdicts(answers: list[tuple[str, str]]) -> list[dict[str, Any]]:
    """What `course check` says of each (function, source), handed in alone."""
    with tempfile.TemporaryDirectory() as scratch:
        files = [Path(scratch, f"{number}.py") for number in range(len(answers))]
        for file, (_, source) in zip(files, answers):
            file.write_text(source, "utf-8")
        course = Path(sys.executable).with_name("course")
        reports = json.loads(subprocess.check_output([course, "check", "--json", *files], cwd=ROOT))
    return [
        next(exercise for exercise in report["exercises"] if exercise["name"] == name)
        for report, (name, _) in zip(reports, answers)
    ]


def names(verdict: dict[str, Any]) -> list[str]:
    return [mistake["id"] for mistake in verdict["mistakes"]]


def measure_samples(folder: Path, show: bool) -> None:
    found = list(samples(folder))
    judged = list(zip(found, verdicts([(sample.name, sample.source) for sample in found])))
    gaps = [abs(100 * v["score"] / v["max_score"] - sample.fair) for sample, v in judged]
    untrue = [bool({*names(v)} - {*sample.main, *sample.also}) for sample, v in judged]
    print(f"Rewritten public code, {folder.name}")
    _line(
        "right answers with full marks",
        [v["status"] == "passed" for s, v in judged if s.kind == "right"],
    )
    for kind, title in [("concept", "conceptual mistakes named"), ("edge", "edge slips named")]:
        _line(title, [bool({*names(v)} & {*s.main}) for s, v in judged if s.kind == kind])
    _line("answers with a name that is not labelled true", untrue)
    _line("scores more than 30 from fair", [gap > 30 for gap in gaps])
    print(f"  mean distance from fair: {fmean(gaps):.1f} in 100")
    for (sample, verdict), gap, is_untrue in zip(judged, gaps, untrue):
        if show and (
            gap > 30
            or is_untrue
            or not (sample.kind == "right" or {*names(verdict)} & {*sample.main})
        ):
            print(f"    {sample.name}: {sample.faults} -> {verdict['score']} {names(verdict)}")


def measure_simulated(count: int, seed: int, show: bool) -> None:
    course = load_course(ROOT)
    answers = [
        a for lesson in course.lessons for a in simulated(describe(course, lesson), count, seed)
    ]
    judged = list(zip(answers, map(names, verdicts([(a.name, a.source) for a in answers]))))
    print(f"Simulated compound answers, seed {seed}")
    _line("catalogued mistakes named", [a.main in ids for a, ids in judged if a.main])
    _line("surface faults named", [id in ids for a, ids in judged for id in a.surface])
    _line(
        "answers with a name that was not put in",
        [bool({*ids} - {a.main, *a.surface}) for a, ids in judged],
    )
    for answer, ids in judged:
        if show and {*ids} != {answer.main, *answer.surface} - {""}:
            print(f"    {answer.name}: {answer.main} {answer.surface} -> {ids}")


def _line(title: str, flags: list[bool]) -> None:
    print(f"  {title}: {sum(flags)} of {len(flags)} ({fmean(flags):.0%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=100, help="simulated answers a lesson")
    parser.add_argument("--show", action="store_true", help="list the misses")
    options = parser.parse_args()
    for each in sorted(SAMPLES.glob("*/")):
        measure_samples(each, options.show)
    measure_simulated(options.count, options.seed, options.show)
