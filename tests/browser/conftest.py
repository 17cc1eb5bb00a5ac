"""One Chromium for all the browser tests."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from autograder.commands.site import site as write_site
from autograder.course.settings import find_course
from tests.toy import REPOSITORY

NAMES = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def browser():
    executable = next(filter(None, map(shutil.which, NAMES)), None)
    if executable is None:
        give_up = pytest.fail if "CI" in os.environ else pytest.skip
        give_up(f"The browser tests need one of {', '.join(NAMES)} on PATH.")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=executable,
            args=["--disable-background-networking", "--disable-component-update"],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A fresh page that takes touch as well as a mouse. An uncaught script error fails the test."""
    errors = []
    with browser.new_context(has_touch=True) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The real course's site, for reading only."""
    folder = tmp_path_factory.mktemp("site")
    write_site(find_course(REPOSITORY), folder, solutions=False)
    return folder
