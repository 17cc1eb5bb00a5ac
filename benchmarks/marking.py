"""A simulated marker goes through a class in Chromium. docs/performance.md explains the method."""

import argparse
import csv
import re
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

from bench import COURSE, timed
from playwright.sync_api import Page, sync_playwright

from autograder.build.description import describe
from autograder.course.settings import load_course
from autograder.course.template import copy_course
from autograder.simulation import write_class

LESSON = "03-precision-recall"  # its rubric is four items of half a point
ITEMS, ITEM_POINTS, CHANCE_OF_AN_ITEM = "1234", 0.5, 0.7

# From the press of Enter until the frame that shows the next answer has been drawn.
_STOPWATCH = """() => {
  window.waited = new Promise(resolve => addEventListener("keydown", ({ timeStamp }) => {
    const drawn = () => setTimeout(() => resolve((performance.now() - timeStamp) / 1000));
    new MutationObserver((_, observer) => (observer.disconnect(), requestAnimationFrame(drawn)))
      .observe(document.querySelector("#card"), { childList: true });
  }, { once: true }));
}"""


@contextmanager
def marking_page(root: Path) -> Iterator[Page]:
    command = [str(COURSE), "mark", LESSON, "--no-browser"]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as server:
        try:
            addresses = (re.search(r"http\S+", line) for line in server.stdout or [])
            address = next(filter(None, addresses))[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page()
                page.goto(address)
                page.wait_for_selector(".answer")
                yield page
        finally:
            server.terminate()


def keys_for(ticked: str) -> str:
    return "a" if ticked == ITEMS else ticked or "0"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--pause", type=float, default=0, help="seconds spent reading an answer")
    options, random = parser.parse_args(), Random(0)
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder) / "course"
        copy_course(root)
        course = load_course(root)
        about = describe(course, LESSON)
        write_class(course.released(LESSON), about, root / "class", options.students, wrong=0.25)
        timed([COURSE, "grade", LESSON, "class"], root)
        given, presses, waits = Counter[float](), [], []
        with marking_page(root) as page:
            while page.locator(".answer").count():
                time.sleep(options.pause)
                ticked = "".join(item for item in ITEMS if random.random() < CHANCE_OF_AN_ITEM)
                page.keyboard.type(keys_for(ticked))
                page.evaluate(_STOPWATCH)
                page.keyboard.press("Enter")
                waits.append(page.evaluate("waited"))
                presses.append(len(keys_for(ticked)) + 1)
                given[len(ticked) * ITEM_POINTS] += 1
        timed([COURSE, "export", LESSON, "-o", "upload"], root)
        with (root / "upload" / "grades.csv").open(encoding="utf-8-sig") as file:
            assert Counter(float(row["written"]) for row in csv.DictReader(file)) == given
    print(f"{len(waits)} simulated answers marked, and the export has every score")
    print(f"keys an answer: {mean(presses):.1f}, at most {max(presses)}")
    print(
        f"from Enter to the next answer: median {median(waits):.3f} s, "
        f"95 in 100 within {quantiles(waits, n=20)[-1]:.3f} s, longest {max(waits):.3f} s"
    )


if __name__ == "__main__":
    main()
