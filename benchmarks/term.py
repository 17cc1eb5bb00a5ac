"""A term's commands on a small class and a large one. docs/performance.md explains the method."""

import argparse
import csv
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from bench import COURSE, timed

from autograder.build.description import describe
from autograder.course.folder import Course
from autograder.course.settings import load_course
from autograder.course.template import copy_course
from autograder.simulation import write_class

_DIFFERENT = 30  # notebooks in each earlier lesson, which only has to fill the gradebook
_FIRST_ID = 100_000_000


def write_download(course: Course, lesson: str, size: int, different: int) -> list[object]:
    """Moodle's zip and worksheet. Gives the arguments that grade them."""
    folder = course.root / "simulated" / lesson
    write_class(course.released(lesson), describe(course, lesson), folder, different, wrong=0.25)
    notebooks, first = sorted(folder.iterdir()), size * course.lessons.index(lesson) + 1
    download, worksheet = folder.with_suffix(".zip"), folder.with_suffix(".csv")
    rows = []
    with ZipFile(download, "w", ZIP_DEFLATED) as archive:
        for number in range(size):
            name, participant = f"Simulated {number}", first + number
            place = f"{name}_{participant}_assignsubmission_file/hw.ipynb"
            archive.write(notebooks[number % different], place)
            rows.append(
                {
                    "Identifier": f"Participant {participant}",
                    "Full name": name,
                    "ID number": _FIRST_ID + number,
                    "Status": "Submitted for grading",
                    "Grade": "",
                    "Maximum grade": "100.00",
                    "Grade can be changed": "Yes",
                    "Last modified (submission)": "Sunday, 14 March 2027, 2:05 PM",
                    "Last modified (grade)": "-",
                    "Feedback comments": "",
                }
            )
    with worksheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return ["grade", lesson, download, "--roster", worksheet]


def measure(size: int, lessons: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        copy_course(root := Path(folder, "course"))
        course = load_course(root)
        *earlier, lesson = course.lessons[:lessons]
        for each in earlier:
            timed([COURSE, *write_download(course, each, size, _DIFFERENT)], root)
        grading, out = write_download(course, lesson, size, size), ["--autograded-only", "-o"]
        commands: dict[str, list[object]] = {
            "grade, from Moodle's zip": grading,
            "grade, the same zip again": grading,
            "attempts, of one student": ["attempts", lesson, _FIRST_ID],
            "attempts --time": ["attempts", lesson, _FIRST_ID, "--time", "2027-03-15 09:00"],
            "undo": ["undo", lesson],
            "export --to moodle": ["export", lesson, "--to", "moodle", *out, "upload"],
            "report": ["report", lesson],
            f"term, of {lessons} lessons": ["term", *out, "term"],
        }
        times = {label: timed([COURSE, *args], root) for label, args in commands.items()}
        with (root / "term" / "term.csv").open(encoding="utf-8-sig") as file:
            assert [row["status"] for row in csv.DictReader(file)] == ["final"] * size
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, nargs="+", default=[300, 3000])
    parser.add_argument("--lessons", type=int, default=3)
    options = parser.parse_args()
    for size in options.students:
        print(f"{size} simulated students")
        for label, seconds in measure(size, options.lessons).items():
            print(f"  {label}: {seconds:.1f} s", flush=True)


if __name__ == "__main__":
    main()
