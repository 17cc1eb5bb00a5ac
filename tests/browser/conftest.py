"""Chromium for all the browser tests, and Firefox too for those of the site."""

import shutil
from fnmatch import fnmatch

import pytest
from playwright.sync_api import sync_playwright

from autograder.commands.site import site as write_site
from autograder.course.settings import find_course
from tests.toy import REPOSITORY, unavailable

SITE_TESTS = ("test_site*", "test_practice*", "test_explorer*")
NOT_IN_FIREFOX = {
    "test_a_finger_drags_sideways_and_scrolls_upwards": "the swipe needs Chromium's own protocol",
    "test_a_figure_opens_at_its_drawn_size_by_touch": "the driver's tap gives no click",
    "test_the_page_agrees_with_course_check": "it is long, and Python is the same in both",
    "test_the_sheet_prints_on_one_page": "the driver takes the paper's inches for centimetres",
    "test_the_query_survives_the_way_back": "the driver loses a page that the browser kept",
    "test_the_downloads_are_the_release": "the driver reports no download",
    "test_the_download_is_graded_as_the_notebook": "the driver reports no download",
}


def pytest_generate_tests(metafunc):
    """Runs each of the site's tests with a `page` of each browser; `-k firefox` picks one."""
    file = metafunc.definition.path.name
    if "page" in metafunc.fixturenames and any(fnmatch(file, each) for each in SITE_TESTS):
        reason = NOT_IN_FIREFOX.get(metafunc.function.__name__)
        skip = pytest.mark.skipif(bool(reason), reason=f"Not in Firefox: {reason}.")
        browsers = [pytest.param("browser", id="chromium"), pytest.param("firefox", marks=skip)]
        metafunc.parametrize("page", browsers, indirect=True)


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or unavailable(f"This test needs one of {', '.join(names)} on PATH.")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(
        executable_path=program("chromium", "chromium-browser", "google-chrome"),
        args=["--disable-background-networking", "--disable-component-update"],
    ) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def firefox(playwright):
    """The stock browser, over WebDriver BiDi. It ignores `emulate_media`, and so is never dark."""
    executable = program("firefox-esr", "firefox")
    with playwright.firefox.launch(channel="moz-firefox", executable_path=executable) as firefox:
        yield firefox


@pytest.fixture
def page(request):
    """A fresh page that takes touch as well as a mouse. An uncaught script error fails the test."""
    browser, errors = request.getfixturevalue(getattr(request, "param", "browser")), []
    with browser.new_context(has_touch=True) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    # Firefox may lay out a formula that is only half parsed; test_site.py checks the whole ones.
    assert not [error for error in errors if "Incorrect number of children" not in str(error)]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The real course's site, for reading only."""
    folder = tmp_path_factory.mktemp("site")
    write_site(find_course(REPOSITORY), folder, solutions=False)
    return folder
