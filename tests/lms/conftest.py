from collections import namedtuple

import pytest

from autograder.lms.roster import read_roster
from tests.lms.moodle_samples import ZONE

Roster = namedtuple("Roster", "students warnings")


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Reads bytes as a roster. The file's name says nothing about its format."""
    path = tmp_path_factory.mktemp("lms") / "roster"

    def read(data):
        path.write_bytes(data)
        return Roster(*read_roster(path, ZONE))

    return read
