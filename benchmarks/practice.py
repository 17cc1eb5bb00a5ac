"""How long a check takes in the page, in Chromium. docs/performance.md explains the method."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles
from threading import Thread
from typing import Any

from playwright.sync_api import Locator, Page, sync_playwright

from autograder.commands.site import build_site
from autograder.course.settings import find_course


class _PlainHost(SimpleHTTPRequestHandler):
    """It knows only the three oldest kinds of file."""

    def guess_type(self, path: Any) -> str:
        known = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
        return known.get(Path(path).suffix, "application/octet-stream")

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def hosted(folder: Path) -> Iterator[str]:
    """Gives the folder's address, which is not the host's root."""
    handler = partial(_PlainHost, directory=str(folder.parent))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{folder.name}"
        server.shutdown()


def card_of(page: Page, name: str) -> Locator:
    return page.locator(f'[data-exercise="{name}"]')


def write(page: Page, name: str, code: str) -> None:
    editor = card_of(page, name).get_by_role("textbox")
    editor.clear()  # or Firefox's driver leaves a blank line
    editor.fill(code)


def check(page: Page, name: str) -> str:
    """Presses the button, and gives the status that follows."""
    card_of(page, name).locator("[data-run]").click()
    done = page.locator(f'[data-exercise="{name}"][data-status]')
    return done.get_attribute("data-status", timeout=180_000) or ""


# From the click until the status is there; a driver's polling would round that up.
_STOPWATCH = """card => {
  window.waited = new Promise(resolve => card.addEventListener("click", ({ timeStamp }) =>
    new MutationObserver(() => card.dataset.status && resolve(performance.now() - timeStamp))
      .observe(card, { attributes: true }), { once: true }));
}"""


def timed(page: Page, name: str, code: str) -> float:
    write(page, name, code)
    card_of(page, name).evaluate(_STOPWATCH)
    check(page, name)
    return float(page.evaluate("waited")) / 1000


def main() -> None:
    first, later = [], []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "site")
        chapters = build_site(find_course(Path(__file__).parent), site, False, "full")
        for chapter in chapters:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            with hosted(site) as address, browser:
                page, exercises = browser.new_page(), chapter.about.exercises
                names = [block.name for block in chapter.blocks if block.kind == "exercise"]
                started = time.perf_counter()
                page.goto(f"{address}/en/{chapter.id}.html")
                timed(page, names[0], exercises[names[0]].mistakes[0].source)
                first.append(time.perf_counter() - started)
                for name in names:
                    codes = [each.source for each in exercises[name].mistakes]
                    codes.append(exercises[name].reference)
                    later += [(timed(page, name, code), name) for code in codes]
    seconds = [each for each, _ in later]
    print(f"From opening a lesson to its first result, in {len(first)} new browsers:")
    print(f"  median {median(first):.1f} s, longest {max(first):.1f} s (aim: 10 s)")
    print(f"Later checks, {len(later)} of them (aim: 1 s):")
    print(f"  median {median(seconds):.2f} s, 95% within {quantiles(seconds, n=20)[-1]:.2f} s")
    slow = [f"{name} {each:.1f}" for each, name in sorted(later, reverse=True) if each > 1]
    print(f"  longest {max(seconds):.2f} s; {len(slow)} over the aim: {', '.join(slow[:12])}")


if __name__ == "__main__":
    main()
