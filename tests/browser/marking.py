"""The marking page as `course mark stats` serves it, and a marker at its keyboard."""

import re
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.toy import BIN

expect.set_options(timeout=45_000)


class Server:
    def __init__(self, toy, *options):
        self.toy, self.port = toy, 0
        self.start(*options)

    def start(self, *options):
        """Again, it is on the same port."""
        command = [BIN / "course", "mark", "stats", "--no-browser", f"--port={self.port}", *options]
        self._process = subprocess.Popen(
            command, cwd=self.toy.root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        found = (re.search(r"http://127.0.0.1:(\d+)/\S+", line) for line in self._process.stdout)
        match = next(filter(None, found))
        self.address, self.port = match[0], int(match[1])

    def stop(self, how="terminate"):
        getattr(self._process, how)()
        said = self._process.communicate(timeout=60)[0]
        assert "Traceback" not in said, said


class Marker:
    def __init__(self, page):
        self.page, self.status, self.problem = page, *map(page.locator, ["#status", "#problem"])
        self.work, self.panel = page.locator("#card .work"), page.locator(".panel")

    def visit(self, address):
        self.page.goto(address)
        self.work.wait_for()
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()

    def wait(self):
        self.page.locator("body:not(.busy)").wait_for()

    def type(self, key, text):
        """Into the field that `key` leads to."""
        self.press(key)
        self.page.keyboard.insert_text(text)
        self.press("Escape")

    def click(self, words):
        self.page.get_by_role("button", name=words).click()
        self.wait()

    def choose(self, option):
        self.page.get_by_label(option).click()
        self.wait()

    def go_to(self, student):
        self.page.get_by_label("Names, in order").check()
        self.wait()
        option = self.page.locator("#go option", has_text=re.compile(rf"\b{student}\b"))
        self.page.select_option("#go", option.get_attribute("value"))
        self.wait()

    def write_item(self, **fields):
        """In the open dialog."""
        for name, value in fields.items():
            self.page.fill(f'dialog [name="{name.replace("_", ":")}"]', value)
        self.press("Enter")

    @property
    def answer(self):
        return self.page.inner_text("#card .answer").strip()

    def field(self, name):
        return self.page.locator(f'#card [name="{name}"]')


@contextmanager
def marking(toy, browser, *options):
    """Gives the server, and a function that seats a marker. No page may fail, or ask elsewhere."""
    server, faults = Server(toy, *options), []

    def seat(query="", context=None):
        page = (context or browser.new_context()).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        pages.append(page)
        return Marker(page).visit(server.address + query)

    own, pages = (f"http://127.0.0.1:{server.port}/", "data:"), []
    try:
        yield server, seat
    finally:
        for page in pages:
            page.context.close()
        server.stop()
    assert not faults
