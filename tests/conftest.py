import shutil

import pytest

from autograder.runners.isolation import why_no_isolation
from tests.toy import REPOSITORY, Folder, unavailable


def pytest_itemcollected(item):
    """A browser, or a course of its own to run commands in, costs a test seconds."""
    is_costly = item.path.parent.name == "browser" or {"toy", "science"} & {*item.fixturenames}
    if is_costly and not item.get_closest_marker("always"):
        item.add_marker(pytest.mark.slow)


def copier(name, tmp_path_factory):
    """Builds a toy course, and gives a function that makes a fresh copy of it."""
    if reason := why_no_isolation():
        unavailable(f"These tests grade in the sandbox, and {reason}.")
    built = Folder(tmp_path_factory.mktemp("built") / name)
    shutil.copytree(REPOSITORY / "tests" / name, built.root)
    shutil.copy(REPOSITORY / "nbgrader_config.py", built.root)
    built.run("build")
    return lambda: Folder(shutil.copytree(built.root, tmp_path_factory.mktemp("toy") / "קורס toy"))


@pytest.fixture(scope="session")
def new_toy(tmp_path_factory):
    return copier("toy_course", tmp_path_factory)


@pytest.fixture(scope="session")
def new_science(tmp_path_factory):
    return copier("toy_science", tmp_path_factory)


@pytest.fixture
def toy(new_toy):
    return new_toy()


@pytest.fixture
def science(new_science):
    """The toy course in one language, with scipy and pandas."""
    return new_science()


@pytest.fixture(scope="session")
def course():
    """The real course. Tests only read it."""
    return Folder(REPOSITORY)
