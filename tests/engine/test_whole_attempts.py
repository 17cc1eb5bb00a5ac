"""What stands around an answer: imports, other cells, files and copies. Judged in process."""

import pytest

from tests.toy import RIGHT, exercise, judging, with_cell


@pytest.fixture(scope="module")
def toy(new_toy):
    return new_toy()


@pytest.fixture
def judged(toy):
    with judging(toy) as judged:
        yield judged


def test_a_star_import_leaves_a_blank_exercise_blank(toy, judged):
    starred = with_cell(toy.solved(mean="mean = tmean"), "from scipy.stats import *", "mean-answer")
    assert exercise(judged(starred), "mean")["mistake"] == "outside-library"
    blank = with_cell(toy.notebook(hit_rate=RIGHT["hit_rate"]), "from pandas import *")
    assert exercise(judged(blank), "mean")["status"] == "not_attempted"
    assert judged(blank, {"b.ipynb": toy.notebook(mean=RIGHT["mean"])})["score"] == 7
