import shutil

import pytest

from autograder.runners.support import why_no_isolation
from tests.toy import REPOSITORY, Folder, unavailable


@pytest.fixture(scope="session")
def new_toy(tmp_path_factory):
    """Makes a fresh copy of the built toy course."""
    if reason := why_no_isolation():
        unavailable(f"These tests grade in the sandbox, and {reason}.")
    built = Folder(tmp_path_factory.mktemp("built") / "toy")
    shutil.copytree(REPOSITORY / "tests" / "toy_course", built.root)
    shutil.copy(REPOSITORY / "nbgrader_config.py", built.root)
    built.run("build")

    def copy():
        return Folder(shutil.copytree(built.root, tmp_path_factory.mktemp("toy") / "קורס toy"))

    return copy


@pytest.fixture
def toy(new_toy):
    return new_toy()


@pytest.fixture(scope="session")
def course():
    """The real course. Tests only read it."""
    return Folder(REPOSITORY)
